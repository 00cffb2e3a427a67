//! What a run scores for, and what a profile unlocks.

use super::{CardId, RelicId, RunStat, Text, Unlock};

/// One line of a run's score.
#[derive(Clone, Debug)]
pub struct ScorePart {
    pub name: Text,
    pub feat: RunStat,
    /// What each `every` of the feat is worth.
    pub worth: Worth,
    /// 1 or more.
    pub every: i32,
    /// The most points that it gives.
    pub max: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Worth {
    Points(i32),
    /// Of all the points of the other kind.
    Percent(i32),
}

/// Cards and relics that are unlocked together.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub name: Text,
    pub needs: Unlock,
    pub cards: Vec<CardId>,
    pub relics: Vec<RelicId>,
}
