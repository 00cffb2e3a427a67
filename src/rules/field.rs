//! What lasts from one fight to the next and can change during one.

use super::{Block, Board, CELLS, EffectRef, Streams, grow};
use crate::content::{Alteration, CardId, EncounterId, Feat, Named, RelicId};

/// HP in one heart.
pub const HEART: i32 = 100;
pub const QUARTER: i32 = HEART / 4;
pub const MAX_HEARTS: i32 = 5;
pub const TOP_HERO_LEVEL: i32 = 999;
/// More than any honest content owes at once; the limit stops a pack from queueing without end.
const MAX_OWED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub level: i32,
    /// Toward the next level.
    pub xp: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub hero: Hero,
    pub board: Board,
    /// Drawn from the end. Its order is a secret: show only what it holds.
    pub bag: Vec<CardId>,
    pub streams: Streams,
    pub rerolls: i32,
    /// Effects that work once a run and have done so.
    pub spent: Vec<EffectRef>,
    pub owed: Vec<Owed>,
    pub terms: Terms,
    pub feats: Feats,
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
pub enum Owed {
    /// With the level that earned it, if one did.
    Pick(Option<i32>),
    Chest {
        relic: bool,
    },
    Alter(Alteration),
    Relic(Option<RelicId>),
    Card(CardId),
    Fight(EncounterId),
    BossReward,
    Crossroads,
}

impl Owed {
    /// Whether it needs no choice, and so is handed over at once.
    pub(super) fn is_gift(&self) -> bool {
        matches!(self, Self::Relic(_) | Self::Card(_))
    }
}

impl Field {
    /// A new hero beside a board that is yet to be dealt.
    pub(super) fn new(seed: u64, rerolls: i32) -> Self {
        Self {
            hero: Hero { hp: HEART, max_hp: HEART, gold: 0, level: 1, xp: 0 },
            board: Board([Block::Stone; CELLS]),
            bag: Vec::new(),
            streams: Streams::new(seed),
            rerolls,
            spent: Vec::new(),
            owed: Vec::new(),
            terms: Terms::Free,
            feats: Feats::default(),
        }
    }

    pub(super) fn owe(&mut self, owed: Owed) {
        if self.owed.len() < MAX_OWED || owed == Owed::Crossroads {
            self.owed.push(owed);
        }
    }
}

/// A number for each `Feat`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats([i32; Feat::ALL.len()]);

impl Feats {
    pub fn get(&self, feat: Feat) -> i32 {
        self.0[feat as usize]
    }

    pub fn add(&mut self, feat: Feat, amount: i32) {
        grow(&mut self.0[feat as usize], amount);
    }

    /// Keeps the higher of the old figure and this one.
    pub fn reach(&mut self, feat: Feat, value: i32) {
        self.0[feat as usize] = self.get(feat).max(value);
    }
}
