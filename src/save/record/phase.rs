//! What a run is waiting for, and what is due after that.

use super::tagged::tagged;
use super::{Fault, Saved, Word, unless_default};
use crate::content::{Alteration, Content};
use crate::rules::{
    Aftermath, Chest, Item, Ledger, Measure, Outcome, PendingReward, Phase, Pick, ShopItem,
};
use nanoserde::{DeJson, SerJson};

tagged!(PhaseRecord {
    "map" => Map,
    "boon" => Boon(boons: Vec<String>),
    "combat" => Combat,
    "pick" => Pick(pick: PickRecord),
    "chest" => Chest(chest: ChestRecord),
    "alter" => Alter(how: Word<Alteration>),
    "shop" => Shop(items: Vec<ShopItemRecord>),
    "rest" => Rest,
    "event" => MapEvent(event: String),
    "aftermath" => Aftermath(aftermath: AftermathRecord),
    "bossReward" => BossReward(prizes: Vec<ItemRecord>),
    "crossroads" => Crossroads,
    "seal" => Seal(seals: Vec<ItemRecord>),
    "over" => Over(outcome: Word<Outcome>),
});

impl Saved for Phase {
    type Record = PhaseRecord;

    fn save(&self, content: &Content) -> PhaseRecord {
        match self {
            Self::Map => PhaseRecord::Map,
            Self::Boon(boons) => PhaseRecord::Boon(boons.save(content)),
            Self::Combat => PhaseRecord::Combat,
            Self::Pick(pick) => PhaseRecord::Pick(pick.save(content)),
            Self::Chest(chest) => PhaseRecord::Chest(chest.save(content)),
            Self::Alter(how) => PhaseRecord::Alter(Word(*how)),
            Self::Shop(items) => PhaseRecord::Shop(items.save(content)),
            Self::Rest => PhaseRecord::Rest,
            Self::MapEvent(event) => PhaseRecord::MapEvent(event.save(content)),
            Self::Aftermath(aftermath) => PhaseRecord::Aftermath(aftermath.save(content)),
            Self::BossReward(prizes) => PhaseRecord::BossReward(prizes.save(content)),
            Self::Crossroads => PhaseRecord::Crossroads,
            Self::Seal(seals) => PhaseRecord::Seal(seals.save(content)),
            Self::Over(outcome) => PhaseRecord::Over(Word(*outcome)),
        }
    }

    fn load(record: &PhaseRecord, content: &Content) -> Result<Self, Fault> {
        Ok(match record {
            PhaseRecord::Map => Self::Map,
            PhaseRecord::Boon(boons) => Self::Boon(Saved::load(boons, content)?),
            PhaseRecord::Combat => Self::Combat,
            PhaseRecord::Pick(pick) => Self::Pick(Saved::load(pick, content)?),
            PhaseRecord::Chest(chest) => Self::Chest(Saved::load(chest, content)?),
            PhaseRecord::Alter(how) => Self::Alter(how.0),
            PhaseRecord::Shop(items) => Self::Shop(Saved::load(items, content)?),
            PhaseRecord::Rest => Self::Rest,
            PhaseRecord::MapEvent(event) => Self::MapEvent(Saved::load(event, content)?),
            PhaseRecord::Aftermath(aftermath) => Self::Aftermath(Saved::load(aftermath, content)?),
            PhaseRecord::BossReward(prizes) => Self::BossReward(Saved::load(prizes, content)?),
            PhaseRecord::Crossroads => Self::Crossroads,
            PhaseRecord::Seal(seals) => Self::Seal(Saved::load(seals, content)?),
            PhaseRecord::Over(outcome) => Self::Over(outcome.0),
        })
    }
}

tagged!(ItemRecord {
    "card" => Card(card: String),
    "relic" => Relic(relic: String),
    "seal" => Seal(card: String, seal: String),
    "talisman" => Talisman(talisman: String),
    "gold" => Gold(gold: i32),
    "heal" => Heal(hp: i32),
    "heart" => Heart,
    "alter" => Alter(how: Word<Alteration>),
});

impl Saved for Item {
    type Record = ItemRecord;

    fn save(&self, content: &Content) -> ItemRecord {
        match self {
            Self::Card(card) => ItemRecord::Card(card.save(content)),
            Self::Relic(relic) => ItemRecord::Relic(relic.save(content)),
            Self::Seal(card, seal) => ItemRecord::Seal(card.save(content), seal.save(content)),
            Self::Talisman(talisman) => ItemRecord::Talisman(talisman.save(content)),
            Self::Gold(gold) => ItemRecord::Gold(*gold),
            Self::Heal(hp) => ItemRecord::Heal(*hp),
            Self::Heart => ItemRecord::Heart,
            Self::Alter(how) => ItemRecord::Alter(Word(*how)),
        }
    }

    fn load(record: &ItemRecord, content: &Content) -> Result<Self, Fault> {
        Ok(match record {
            ItemRecord::Card(card) => Self::Card(Saved::load(card, content)?),
            ItemRecord::Relic(relic) => Self::Relic(Saved::load(relic, content)?),
            ItemRecord::Seal(card, seal) => {
                Self::Seal(Saved::load(card, content)?, Saved::load(seal, content)?)
            }
            ItemRecord::Talisman(talisman) => Self::Talisman(Saved::load(talisman, content)?),
            ItemRecord::Gold(gold) => Self::Gold(*gold),
            ItemRecord::Heal(hp) => Self::Heal(*hp),
            ItemRecord::Heart => Self::Heart,
            ItemRecord::Alter(how) => Self::Alter(how.0),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PickRecord {
    pub level: Option<i32>,
    pub offers: Vec<ItemRecord>,
}

impl Saved for Pick {
    type Record = PickRecord;

    fn save(&self, content: &Content) -> PickRecord {
        PickRecord { level: self.level, offers: self.offers.save(content) }
    }

    fn load(record: &PickRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self { level: record.level, offers: Saved::load(&record.offers, content)? })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct ChestRecord {
    pub relic: Option<String>,
    pub gold: i32,
}

impl Saved for Chest {
    type Record = ChestRecord;

    fn save(&self, content: &Content) -> ChestRecord {
        ChestRecord { relic: self.relic.save(content), gold: self.gold }
    }

    fn load(record: &ChestRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self { relic: Saved::load(&record.relic, content)?, gold: record.gold })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct ShopItemRecord {
    pub item: ItemRecord,
    pub price: i32,
    pub sold: bool,
}

impl Saved for ShopItem {
    type Record = ShopItemRecord;

    fn save(&self, content: &Content) -> ShopItemRecord {
        ShopItemRecord { item: self.item.save(content), price: self.price, sold: self.sold }
    }

    fn load(record: &ShopItemRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            item: Saved::load(&record.item, content)?,
            price: record.price,
            sold: record.sold,
        })
    }
}

type LedgerEntry = (Word<Measure>, i32);

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct AftermathRecord {
    #[nserde(rename = "event")]
    pub map_event: String,
    pub choice: u8,
    pub outcome: u8,
    pub gifts: Vec<ItemRecord>,
    pub ledger: Option<Vec<LedgerEntry>>,
}

impl Saved for Aftermath {
    type Record = AftermathRecord;

    fn save(&self, content: &Content) -> AftermathRecord {
        AftermathRecord {
            map_event: self.map_event.save(content),
            choice: self.choice,
            outcome: self.outcome,
            gifts: self.gifts.save(content),
            ledger: unless_default(
                self.ledger.0.iter().map(|&(measure, change)| (Word(measure), change)).collect(),
            ),
        }
    }

    fn load(record: &AftermathRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            map_event: Saved::load(&record.map_event, content)?,
            choice: record.choice,
            outcome: record.outcome,
            gifts: Saved::load(&record.gifts, content)?,
            ledger: Ledger(
                record
                    .ledger
                    .iter()
                    .flatten()
                    .map(|&(measure, change)| (measure.0, change))
                    .collect(),
            ),
        })
    }
}

tagged!(PendingRecord {
    "pick" => Pick(level: Option<i32>) = 1,
    "chest" => Chest(relic: bool),
    "alter" => Alter(how: Word<Alteration>),
    "relic" => Relic(relic: Option<String>) = 1,
    "card" => Card(card: String),
    "talisman" => Talisman(talisman: Option<String>) = 1,
    "seal" => Seal(card: String),
    "fight" => Fight(encounter: String),
    "bossReward" => BossReward,
    "crossroads" => Crossroads,
});

impl Saved for PendingReward {
    type Record = PendingRecord;

    fn save(&self, content: &Content) -> PendingRecord {
        match self {
            Self::Pick(level) => PendingRecord::Pick(*level),
            Self::Chest { relic } => PendingRecord::Chest(*relic),
            Self::Alter(how) => PendingRecord::Alter(Word(*how)),
            Self::Relic(relic) => PendingRecord::Relic(relic.save(content)),
            Self::Card(card) => PendingRecord::Card(card.save(content)),
            Self::Talisman(talisman) => PendingRecord::Talisman(talisman.save(content)),
            Self::Seal(card) => PendingRecord::Seal(card.save(content)),
            Self::Fight(encounter) => PendingRecord::Fight(encounter.save(content)),
            Self::BossReward => PendingRecord::BossReward,
            Self::Crossroads => PendingRecord::Crossroads,
        }
    }

    fn load(record: &PendingRecord, content: &Content) -> Result<Self, Fault> {
        Ok(match record {
            PendingRecord::Pick(level) => Self::Pick(*level),
            PendingRecord::Chest(relic) => Self::Chest { relic: *relic },
            PendingRecord::Alter(how) => Self::Alter(how.0),
            PendingRecord::Relic(relic) => Self::Relic(Saved::load(relic, content)?),
            PendingRecord::Card(card) => Self::Card(Saved::load(card, content)?),
            PendingRecord::Talisman(talisman) => Self::Talisman(Saved::load(talisman, content)?),
            PendingRecord::Seal(card) => Self::Seal(Saved::load(card, content)?),
            PendingRecord::Fight(encounter) => Self::Fight(Saved::load(encounter, content)?),
            PendingRecord::BossReward => Self::BossReward,
            PendingRecord::Crossroads => Self::Crossroads,
        })
    }
}
