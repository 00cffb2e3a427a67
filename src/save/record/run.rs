//! A run: its map, its build, and what lasts from fight to fight.

use super::best_chain::BestChainRecord;
use super::fight::{EffectRefRecord, FightRecord};
use super::json::Members;
use super::phase::PendingRecord;
use super::tagged::tagged;
use super::tale::HeldThreadRecord;
use super::{AsText, BlockRecord, Fault, PhaseRecord, Saved, SetupRecord, Word, unless_default};
use crate::content::{Content, Named, RunStat};
use crate::rules::{
    Build, CardSlot, Hero, Map, Node, NodeId, NodeKind, Pouch, Rng, Run, RunState, RunStats,
    Streams, Terms,
};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RunRecord {
    pub setup: SetupRecord,
    pub act: String,
    pub map: MapRecord,
    pub phase: PhaseRecord,
    pub build: BuildRecord,
    #[nserde(rename = "field")]
    pub state: RunStateRecord,
    pub fight: FightRecord,
    #[nserde(rename = "encountersMet")]
    pub encounters_met: Vec<String>,
    #[nserde(rename = "eventsMet")]
    pub events_met: Vec<String>,
    pub threads: Option<Vec<HeldThreadRecord>>,
    pub pity: Option<i32>,
    #[nserde(rename = "bestChain")]
    pub best_chain: Option<BestChainRecord>,
}

impl Saved for Run {
    type Record = RunRecord;

    fn save(&self, content: &Content) -> RunRecord {
        RunRecord {
            setup: self.setup.save(content),
            act: self.act.save(content),
            map: self.map.save(content),
            phase: self.phase.save(content),
            build: self.build.save(content),
            state: self.state.save(content),
            fight: self.fight.save(content),
            encounters_met: self.encounters_met.save(content),
            events_met: self.events_met.save(content),
            threads: unless_default(self.threads.save(content)),
            pity: unless_default(self.pity),
            best_chain: self.best_chain.as_deref().map(BestChainRecord::of),
        }
    }

    fn load(record: &RunRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            setup: Saved::load(&record.setup, content)?,
            act: Saved::load(&record.act, content)?,
            map: Saved::load(&record.map, content)?,
            phase: Saved::load(&record.phase, content)?,
            build: Saved::load(&record.build, content)?,
            state: Saved::load(&record.state, content)?,
            fight: Saved::load(&record.fight, content)?,
            encounters_met: Saved::load(&record.encounters_met, content)?,
            events_met: Saved::load(&record.events_met, content)?,
            threads: Option::load(&record.threads, content)?.unwrap_or_default(),
            pity: record.pity.unwrap_or_default(),
            best_chain: record.best_chain.as_ref().and_then(BestChainRecord::read),
            effect_index: Default::default(),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RunStateRecord {
    pub hero: HeroRecord,
    pub board: Vec<BlockRecord>,
    pub bag: Vec<String>,
    pub streams: StreamsRecord,
    pub rerolls: i32,
    pub spent: Vec<EffectRefRecord>,
    #[nserde(rename = "owed")]
    pub pending: Vec<PendingRecord>,
    pub terms: Option<TermsRecord>,
    #[nserde(rename = "feats")]
    pub stats: Members<i32>,
    pub counters: Option<Members<i32>>,
}

impl Saved for RunState {
    type Record = RunStateRecord;

    fn save(&self, content: &Content) -> RunStateRecord {
        RunStateRecord {
            hero: self.hero.save(content),
            board: self.board.save(content),
            bag: self.bag.save(content),
            streams: self.streams.save(content),
            rerolls: self.rerolls,
            spent: self.spent.save(content),
            pending: self.pending.save(content),
            terms: unless_default(self.terms).save(content),
            stats: self.stats.save(content),
            counters: self.counters.save(content),
        }
    }

    fn load(record: &RunStateRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            hero: Saved::load(&record.hero, content)?,
            board: Saved::load(&record.board, content)?,
            bag: Saved::load(&record.bag, content)?,
            streams: Saved::load(&record.streams, content)?,
            rerolls: record.rerolls,
            spent: Saved::load(&record.spent, content)?,
            counters: Saved::load(&record.counters, content)?,
            pending: Saved::load(&record.pending, content)?,
            terms: Option::load(&record.terms, content)?.unwrap_or_default(),
            stats: Saved::load(&record.stats, content)?,
        })
    }
}

tagged!(TermsRecord {
    "free" => Free,
    "binding" => Binding,
});

impl Saved for Terms {
    type Record = TermsRecord;

    fn save(&self, _: &Content) -> TermsRecord {
        match self {
            Self::Free => TermsRecord::Free,
            Self::Binding => TermsRecord::Binding,
        }
    }

    fn load(record: &TermsRecord, _: &Content) -> Result<Self, Fault> {
        Ok(match record {
            TermsRecord::Free => Self::Free,
            TermsRecord::Binding => Self::Binding,
        })
    }
}

type Pocket = (u8, String);

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct HeroRecord {
    pub hp: i32,
    #[nserde(rename = "maxHp")]
    pub max_hp: i32,
    pub gold: i32,
    pub level: i32,
    pub xp: i32,
    pub oil: Option<i32>,
    /// The talismans, by their pockets from 0.
    pub pouch: Option<Vec<Pocket>>,
}

impl Saved for Hero {
    type Record = HeroRecord;

    fn save(&self, content: &Content) -> HeroRecord {
        let pouch = self.pouch.iter().map(|(pocket, talisman)| (pocket, talisman.save(content)));
        HeroRecord {
            hp: self.hp,
            max_hp: self.max_hp,
            gold: self.gold,
            level: self.level,
            xp: self.xp,
            oil: unless_default(self.oil),
            pouch: unless_default(pouch.collect()),
        }
    }

    fn load(record: &HeroRecord, content: &Content) -> Result<Self, Fault> {
        let mut pouch = Pouch::default();
        for (pocket, key) in record.pouch.iter().flatten() {
            let pocket = pouch.0.get_mut(usize::from(*pocket));
            *pocket.ok_or(Fault::damaged("the pouch has no such pocket"))? =
                Some(Saved::load(key, content)?);
        }
        Ok(Self {
            hp: record.hp,
            max_hp: record.max_hp,
            gold: record.gold,
            level: record.level,
            xp: record.xp,
            oil: record.oil.unwrap_or(0),
            pouch,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct StreamsRecord {
    pub map: AsText<u64>,
    pub bag: AsText<u64>,
    pub rewards: AsText<u64>,
    pub combat: AsText<u64>,
}

impl Saved for Streams {
    type Record = StreamsRecord;

    fn save(&self, _: &Content) -> StreamsRecord {
        StreamsRecord {
            map: AsText(self.map.0),
            bag: AsText(self.bag.0),
            rewards: AsText(self.rewards.0),
            combat: AsText(self.combat.0),
        }
    }

    fn load(record: &StreamsRecord, _: &Content) -> Result<Self, Fault> {
        Ok(Self {
            map: Rng(record.map.0),
            bag: Rng(record.bag.0),
            rewards: Rng(record.rewards.0),
            combat: Rng(record.combat.0),
        })
    }
}

/// Only the figures above 0 are written.
impl Saved for RunStats {
    type Record = Members<i32>;

    fn save(&self, _: &Content) -> Members<i32> {
        let reached = RunStat::ALL.iter().filter(|&&stat| self.get(stat) > 0);
        Members(reached.map(|&stat| (stat.name().into(), self.get(stat))).collect())
    }

    fn load(record: &Members<i32>, _: &Content) -> Result<Self, Fault> {
        let mut stats = Self::default();
        for (name, figure) in &record.0 {
            if let Some(stat) = RunStat::from_name(name) {
                stats.reach(stat, *figure);
            }
        }
        Ok(stats)
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct BuildRecord {
    pub actives: Vec<CardSlotRecord>,
    pub passives: Vec<CardSlotRecord>,
    pub relics: Vec<String>,
}

impl Saved for Build {
    type Record = BuildRecord;

    fn save(&self, content: &Content) -> BuildRecord {
        BuildRecord {
            actives: self.actives.save(content),
            passives: self.passives.save(content),
            relics: self.relics.save(content),
        }
    }

    fn load(record: &BuildRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            actives: Saved::load(&record.actives, content)?,
            passives: Saved::load(&record.passives, content)?,
            relics: Saved::load(&record.relics, content)?,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct CardSlotRecord {
    pub card: String,
    pub base: String,
    pub level: u8,
    pub copies: u8,
    pub seal: Option<String>,
}

impl Saved for CardSlot {
    type Record = CardSlotRecord;

    fn save(&self, content: &Content) -> CardSlotRecord {
        CardSlotRecord {
            card: self.card.save(content),
            base: self.base.save(content),
            level: self.level,
            copies: self.copies,
            seal: self.seal.save(content),
        }
    }

    fn load(record: &CardSlotRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            card: Saved::load(&record.card, content)?,
            base: Saved::load(&record.base, content)?,
            level: record.level,
            copies: record.copies,
            seal: Saved::load(&record.seal, content)?,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct MapRecord {
    pub nodes: Vec<NodeRecord>,
    pub boss: String,
    pub trail: Vec<u8>,
}

impl Saved for Map {
    type Record = MapRecord;

    fn save(&self, content: &Content) -> MapRecord {
        MapRecord {
            nodes: self.nodes.save(content),
            boss: self.boss.save(content),
            trail: self.trail.iter().map(|node| node.0).collect(),
        }
    }

    fn load(record: &MapRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            nodes: Saved::load(&record.nodes, content)?,
            boss: Saved::load(&record.boss, content)?,
            trail: record.trail.iter().copied().map(NodeId).collect(),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct NodeRecord {
    pub floor: u8,
    pub lane: u8,
    pub kind: Word<NodeKind>,
    pub next: Vec<u8>,
}

impl Saved for Node {
    type Record = NodeRecord;

    fn save(&self, _: &Content) -> NodeRecord {
        NodeRecord {
            floor: self.floor,
            lane: self.lane,
            kind: Word(self.kind),
            next: self.next.iter().map(|node| node.0).collect(),
        }
    }

    fn load(record: &NodeRecord, _: &Content) -> Result<Self, Fault> {
        Ok(Self {
            floor: record.floor,
            lane: record.lane,
            kind: record.kind.0,
            next: record.next.iter().copied().map(NodeId).collect(),
        })
    }
}
