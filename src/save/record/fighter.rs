//! The player and the enemies in a fight.

use super::{AsText, Fault, Saved, Word};
use crate::content::Content;
use crate::rules::{Cell, Enemy, Held, Omens, Place, Player, Statuses};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PlayerRecord {
    pub energy: i32,
    #[nserde(rename = "turnEnergy")]
    pub turn_energy: i32,
    pub refunded: i32,
    pub chains: i32,
    pub defense: i32,
    #[nserde(rename = "hpLost")]
    pub hp_lost: i32,
    pub statuses: Vec<StatusRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct EnemyRecord {
    #[nserde(rename = "id")]
    pub kind: String,
    pub place: Word<Place>,
    pub hp: i32,
    #[nserde(rename = "maxHp")]
    pub max_hp: i32,
    pub defense: i32,
    pub raging: bool,
    pub intent: u8,
    #[nserde(rename = "lateIntents")]
    pub late_intents: bool,
    pub summoned: bool,
    pub omens: Option<OmensRecord>,
    pub statuses: Vec<StatusRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct StatusRecord {
    pub id: String,
    pub amount: i32,
    /// 0 for one that no count of turns ends.
    pub turns: u8,
}

impl Saved for Player {
    type Record = PlayerRecord;

    fn save(&self, content: &Content) -> PlayerRecord {
        let Self { energy, turn_energy, refunded, chains, defense, hp_lost, statuses } = *self;
        let statuses = statuses.save(content);
        PlayerRecord { energy, turn_energy, refunded, chains, defense, hp_lost, statuses }
    }

    fn load(record: &PlayerRecord, content: &Content) -> Result<Self, Fault> {
        let PlayerRecord { energy, turn_energy, refunded, chains, defense, hp_lost, .. } = *record;
        let statuses = Saved::load(&record.statuses, content)?;
        Ok(Self { energy, turn_energy, refunded, chains, defense, hp_lost, statuses })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct OmensRecord {
    pub left: Vec<AsText<Cell>>,
    pub cast: u8,
}

impl Saved for Enemy {
    type Record = EnemyRecord;

    fn save(&self, content: &Content) -> EnemyRecord {
        EnemyRecord {
            kind: self.kind.save(content),
            place: Word(self.place),
            hp: self.hp,
            max_hp: self.max_hp,
            defense: self.defense,
            raging: self.raging,
            intent: self.intent,
            late_intents: self.late_intents,
            summoned: self.summoned,
            omens: (self.omens.cast > 0).then(|| OmensRecord {
                left: self.omens.left.iter().map(AsText).collect(),
                cast: self.omens.cast,
            }),
            statuses: self.statuses.save(content),
        }
    }

    fn load(record: &EnemyRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            kind: Saved::load(&record.kind, content)?,
            place: record.place.0,
            hp: record.hp,
            max_hp: record.max_hp,
            defense: record.defense,
            raging: record.raging,
            intent: record.intent,
            late_intents: record.late_intents,
            summoned: record.summoned,
            omens: record.omens.as_ref().map_or_else(Omens::default, |omens| Omens {
                left: omens.left.iter().map(|cell| cell.0).collect(),
                cast: omens.cast,
            }),
            statuses: Saved::load(&record.statuses, content)?,
        })
    }
}

impl Saved for Statuses {
    type Record = Vec<StatusRecord>;

    fn save(&self, content: &Content) -> Self::Record {
        let record =
            |Held { id, amount, turns }| StatusRecord { id: id.save(content), amount, turns };
        self.iter().map(record).collect()
    }

    fn load(record: &Self::Record, content: &Content) -> Result<Self, Fault> {
        let mut statuses = Self::default();
        for &StatusRecord { ref id, amount, turns } in record {
            if !statuses.put(Held { id: Saved::load(id, content)?, amount, turns }) {
                return Err(Fault::damaged("a fighter has too many statuses"));
            }
        }
        Ok(statuses)
    }
}
