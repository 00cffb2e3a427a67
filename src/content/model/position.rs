//! A set position, as `wickbound fight` reads it.

use super::{
    CardId, EnemyId, EnvironmentId, Goal, Hazard, ImpId, Mechanics, PowerId, RelicId, SealId,
    TalismanId,
};

#[derive(Clone, Debug)]
pub struct Position {
    pub seed: u64,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub defense: i32,
    pub gold: i32,
    pub oil: i32,
    pub mechanics: Mechanics,
    pub power: Option<PowerId>,
    /// Cards held. A block that is played without being listed here is held at Lv.1.
    pub levels: Vec<(CardId, u8)>,
    pub relics: Vec<RelicId>,
    pub seals: Vec<(CardId, SealId)>,
    /// Three at most.
    pub talismans: Vec<TalismanId>,
    /// At most two in each row, and one or more in all.
    pub front: Vec<PlacedEnemy>,
    pub back: Vec<PlacedEnemy>,
    pub environment: Option<EnvironmentId>,
    pub goal: Goal,
    pub par: Option<u8>,
    pub purse: Option<i32>,
    pub steps: Vec<PositionStep>,
}

/// An enemy written in place is added to the content under a key of its own.
#[derive(Clone, Copy, Debug)]
pub struct PlacedEnemy {
    pub kind: EnemyId,
    pub hp: Option<i32>,
    pub defense: i32,
}

#[derive(Clone, Debug)]
pub enum PositionStep {
    /// Lays these blocks in a line, clear of coins, and plays them.
    Chain(Vec<WrittenBlock>),
    /// Sets the board from its top left; every cell not given holds the last block of the supply.
    Board(Vec<Vec<WrittenBlock>>),
    /// Plays a chain through these columns and rows, from 0.
    Drag(Vec<(u8, u8)>),
    /// Aims the power at these cells.
    Power(Vec<(u8, u8)>),
    /// Uses one that is held, aimed at these cells.
    Talisman(TalismanId, Vec<(u8, u8)>),
    /// Puts an enemy's omens on these cells, in place of those that it cast.
    Omens {
        enemy: u8,
        cells: Vec<(u8, u8)>,
    },
    EndTurn,
}

/// A block as a position writes it: `sword`, `sword+frost`, `sword+curse`, `spark`, `stone`,
/// `bomb:TURNS:DAMAGE` or `imp:KIND:NUMBER:MASTER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenBlock {
    Card(CardId, Option<Hazard>),
    Spark,
    Stone,
    Bomb {
        turns: u8,
        damage: i32,
    },
    /// With no number, it has its kind's.
    Imp {
        kind: ImpId,
        number: Option<u8>,
        master: u8,
    },
}
