//! What a replay is made of: a run's setup, and its moves.

use super::tagged::tagged;
use super::{AsText, Fault, Saved, unless_default};
use crate::content::Content;
use crate::rules::{Cell, Mode, Move, NodeId, PoolEntry, Setup};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct SetupRecord {
    pub seed: AsText<u64>,
    pub mode: ModeRecord,
    pub class: String,
    pub stage: String,
    pub traits: Vec<String>,
    pub equipment: Vec<String>,
    pub twist: Option<String>,
    pub threads: Option<Vec<String>>,
    pub tales: Option<i32>,
    pub first: bool,
    pub locked: Option<Vec<String>>,
}

impl Saved for Setup {
    type Record = SetupRecord;

    fn save(&self, content: &Content) -> SetupRecord {
        SetupRecord {
            seed: AsText(self.seed),
            mode: self.mode.save(content),
            class: self.class.save(content),
            stage: self.stage.save(content),
            traits: self.traits.save(content),
            equipment: self.equipment.save(content),
            twist: self.twist.save(content),
            threads: unless_default(self.threads.save(content)),
            tales: unless_default(self.tales),
            first: self.first,
            locked: unless_default(self.locked.iter().map(|entry| entry.key(content)).collect()),
        }
    }

    fn load(record: &SetupRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            seed: record.seed.0,
            mode: Saved::load(&record.mode, content)?,
            class: Saved::load(&record.class, content)?,
            stage: Saved::load(&record.stage, content)?,
            traits: Saved::load(&record.traits, content)?,
            equipment: Saved::load(&record.equipment, content)?,
            twist: Saved::load(&record.twist, content)?,
            threads: Option::load(&record.threads, content)?.unwrap_or_default(),
            tales: record.tales.unwrap_or_default(),
            first: record.first,
            // An entry that is gone cannot be drawn, so its lock is not missed.
            locked: record
                .locked
                .iter()
                .flatten()
                .filter_map(|key| PoolEntry::find(content, key))
                .collect(),
        })
    }
}

tagged!(ModeRecord {
    "normal" => Normal,
    "hard" => Hard,
    "ascension" => Ascension(level: i32),
    "daily" => Daily(day: i32),
    "seeded" => Seeded,
    "practice" => Practice,
});

impl Saved for Mode {
    type Record = ModeRecord;

    fn save(&self, _: &Content) -> ModeRecord {
        match self {
            Self::Normal => ModeRecord::Normal,
            Self::Hard => ModeRecord::Hard,
            Self::Ascension(level) => ModeRecord::Ascension(*level),
            Self::Daily(day) => ModeRecord::Daily(*day),
            Self::Seeded => ModeRecord::Seeded,
            Self::Practice => ModeRecord::Practice,
        }
    }

    fn load(record: &ModeRecord, _: &Content) -> Result<Self, Fault> {
        Ok(match record {
            ModeRecord::Normal => Self::Normal,
            ModeRecord::Hard => Self::Hard,
            ModeRecord::Ascension(level) => Self::Ascension(*level),
            ModeRecord::Daily(day) => Self::Daily(*day),
            ModeRecord::Seeded => Self::Seeded,
            ModeRecord::Practice => Self::Practice,
        })
    }
}

tagged!(MoveRecord {
    "chain" => Chain(cells: Vec<AsText<Cell>>),
    "power" => Power(aim: Vec<AsText<Cell>>),
    "talisman" => Talisman(pocket: u8, aim: Vec<AsText<Cell>>),
    "endTurn" => EndTurn,
    "go" => Go(node: u8),
    "choose" => Choose(index: usize),
    "card" => Card(card: String),
    "buy" => Buy(index: usize, card: Option<String>) = 2,
    "heal" => Heal,
    "reroll" => Reroll,
    "skip" => Skip,
    "continue" => Continue,
});

impl Saved for Move {
    type Record = MoveRecord;

    fn save(&self, content: &Content) -> MoveRecord {
        match self {
            Self::Chain(cells) => MoveRecord::Chain(cells.iter().copied().map(AsText).collect()),
            Self::Power(aim) => MoveRecord::Power(aim.iter().copied().map(AsText).collect()),
            Self::Talisman(pocket, aim) => {
                MoveRecord::Talisman(*pocket, aim.iter().copied().map(AsText).collect())
            }
            Self::EndTurn => MoveRecord::EndTurn,
            Self::Go(node) => MoveRecord::Go(node.0),
            Self::Choose(index) => MoveRecord::Choose(*index),
            Self::Card(card) => MoveRecord::Card(card.save(content)),
            Self::Buy(index, card) => MoveRecord::Buy(*index, card.save(content)),
            Self::Heal => MoveRecord::Heal,
            Self::Reroll => MoveRecord::Reroll,
            Self::Skip => MoveRecord::Skip,
            Self::Continue => MoveRecord::Continue,
        }
    }

    fn load(record: &MoveRecord, content: &Content) -> Result<Self, Fault> {
        Ok(match record {
            MoveRecord::Chain(cells) => Self::Chain(cells.iter().map(|cell| cell.0).collect()),
            MoveRecord::Power(aim) => Self::Power(aim.iter().map(|cell| cell.0).collect()),
            MoveRecord::Talisman(pocket, aim) => {
                Self::Talisman(*pocket, aim.iter().map(|cell| cell.0).collect())
            }
            MoveRecord::EndTurn => Self::EndTurn,
            MoveRecord::Go(node) => Self::Go(NodeId(*node)),
            MoveRecord::Choose(index) => Self::Choose(*index),
            MoveRecord::Card(card) => Self::Card(Saved::load(card, content)?),
            MoveRecord::Buy(index, card) => Self::Buy(*index, Saved::load(card, content)?),
            MoveRecord::Heal => Self::Heal,
            MoveRecord::Reroll => Self::Reroll,
            MoveRecord::Skip => Self::Skip,
            MoveRecord::Continue => Self::Continue,
        })
    }
}
