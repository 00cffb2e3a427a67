//! What lasts from one fight to the next and can change during one.

use super::{Block, Board, CELLS, Counters, EffectRef, Pouch, Streams, grow};
use crate::content::{Alteration, CardId, EncounterId, Named, RelicId, RunStat, TalismanId};

/// HP in one heart.
pub const HEART: i32 = 100;
pub const QUARTER: i32 = HEART / 4;
pub const MAX_HEARTS: i32 = 5;
pub const TOP_HERO_LEVEL: i32 = 999;
/// More than any honest content owes at once; the limit stops a pack from queueing without end.
const MAX_PENDING: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub level: i32,
    /// Toward the next level.
    pub xp: i32,
    /// In the lantern. It lasts from fight to fight.
    pub oil: i32,
    pub pouch: Pouch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunState {
    pub hero: Hero,
    pub board: Board,
    /// Drawn from the end. Its order is a secret: show only what it holds.
    pub bag: Vec<CardId>,
    pub streams: Streams,
    pub rerolls: i32,
    /// An entry for each use of an effect that has only so many a run.
    pub spent: Vec<EffectRef>,
    /// Those that last a run.
    pub counters: Counters,
    pub pending: Vec<PendingReward>,
    pub terms: Terms,
    pub stats: RunStats,
}

/// Whether the owed adding and removing of blocks may be skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terms {
    #[default]
    Free,
    /// They are the player's side of a bargain whose reward has been taken.
    Binding,
}

/// Something due to the player before they go back to the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingReward {
    /// With the level that earned it, if one did.
    Pick(Option<i32>),
    Chest {
        relic: bool,
    },
    Alter(Alteration),
    Relic(Option<RelicId>),
    Card(CardId),
    Talisman(Option<TalismanId>),
    /// A choice of seals for this card.
    Seal(CardId),
    Fight(EncounterId),
    BossReward,
    Crossroads,
}

impl PendingReward {
    /// Whether it needs no choice, and so is handed over at once.
    pub(super) fn is_gift(&self) -> bool {
        matches!(self, Self::Relic(_) | Self::Card(_) | Self::Talisman(_))
    }
}

impl RunState {
    /// A new hero beside a board that is yet to be dealt.
    pub(super) fn new(seed: u64, rerolls: i32) -> Self {
        Self {
            hero: Hero {
                hp: HEART,
                max_hp: HEART,
                gold: 0,
                level: 1,
                xp: 0,
                oil: 0,
                pouch: Pouch::default(),
            },
            board: Board([Block::Stone; CELLS]),
            bag: Vec::new(),
            streams: Streams::new(seed),
            rerolls,
            spent: Vec::new(),
            counters: Counters::default(),
            pending: Vec::new(),
            terms: Terms::Free,
            stats: RunStats::default(),
        }
    }

    /// A copy with no bag and blank streams.
    pub fn without_secrets(&self) -> Self {
        Self {
            bag: Vec::new(),
            streams: Streams::default(),
            spent: self.spent.clone(),
            counters: self.counters.clone(),
            pending: self.pending.clone(),
            ..*self
        }
    }

    pub(super) fn add_pending(&mut self, pending: PendingReward) {
        if self.pending.len() < MAX_PENDING || pending == PendingReward::Crossroads {
            self.pending.push(pending);
        }
    }
}

/// A number for each `RunStat`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunStats([i32; RunStat::ALL.len()]);

impl RunStats {
    pub fn get(&self, run_stat: RunStat) -> i32 {
        self.0[run_stat as usize]
    }

    pub fn add(&mut self, run_stat: RunStat, amount: i32) {
        grow(&mut self.0[run_stat as usize], amount);
    }

    /// Keeps the higher of the old figure and this one.
    pub fn reach(&mut self, run_stat: RunStat, value: i32) {
        self.0[run_stat as usize] = self.get(run_stat).max(value);
    }
}
