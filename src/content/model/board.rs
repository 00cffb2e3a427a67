//! What fights on the board besides the blocks: the mechanics' switches, omens' shapes, imps and powers.

use super::{EffectAction, Named, Shape, Text, named};

named! {
    /// A part of the fight on the board. Each can be switched off.
    Mechanic {
        Candle = "candle",
        Omens = "omens",
        Imps = "imps",
        Rings = "rings",
        Oil = "oil",
    }
}

/// The mechanics that a fight is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mechanics(u8);

impl Mechanics {
    pub fn has(self, mechanic: Mechanic) -> bool {
        self.0 >> mechanic as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Mechanic> {
        Mechanic::ALL.iter().copied().filter(move |&mechanic| self.has(mechanic))
    }
}

impl FromIterator<Mechanic> for Mechanics {
    fn from_iter<I: IntoIterator<Item = Mechanic>>(mechanics: I) -> Self {
        Self(mechanics.into_iter().fold(0, |bits, mechanic| bits | 1 << mechanic as u8))
    }
}

/// Some cells as a file draws them, such as `["x..", ".x.", "..x"]`. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Eight bits to a row, from the top left.
    pub bits: u64,
    pub width: u8,
    pub height: u8,
}

/// The numbers that an imp can wear.
pub const IMP_NUMBERS: std::ops::RangeInclusive<u8> = 2..=9;

/// A creature that fills a cell and belongs to an enemy, its master.
#[derive(Clone, Debug)]
pub struct ImpKind {
    pub name: Text,
    pub desc: Text,
    /// The links that a wick needs before it can enter.
    pub number: u8,
    /// What it strikes for on leaving the board, as a share of its master's first attack.
    pub strike_percent: i32,
    pub habit: Option<Habit>,
    /// What its habit's rule counts.
    pub value: i32,
    /// The first and last row that it comes to, from 0.
    pub rows: (u8, u8),
    /// With this, its kind comes side by side as one body, with these numbers from tail to head.
    pub body: Vec<u8>,
    /// Done by the player on killing it, with its master as the enemy involved.
    pub killed: Vec<EffectAction>,
    /// Done by its master when it melts or climbs off the board.
    pub escaped: Vec<EffectAction>,
}

named! {
    /// What an imp does after each enemy turn.
    Habit {
        /// Eats `value` blocks below it, and so sinks faster.
        Eat = "eat",
        /// Turns a block beside it into another of its kind.
        Breed = "breed",
        /// Rises `value` rows, and escapes over the top.
        Climb = "climb",
        /// Gives its master defense: `value` percent of the master's max HP.
        Shield = "shield",
        /// Heals its master by as much.
        Mend = "mend",
        /// Takes the coins around it, and `value` gold from the player.
        Pocket = "pocket",
        /// Stops the candle.
        Freeze = "freeze",
    }
}

/// What a full lantern lets a class do.
#[derive(Clone, Debug)]
pub struct Power {
    pub name: Text,
    pub desc: Text,
    pub action: PowerAction,
    /// The oil that fills the lantern.
    pub oil: i32,
}

/// A shape is taken from the cell that is aimed at, which belongs to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerAction {
    /// Every block fires, with no chain bonus; imps, omens and hazards burn.
    Fire(Shape),
    /// Every card's block becomes the card that is aimed at.
    Paint(Shape),
    /// Any two cells change places.
    Swap,
    /// The 3 x 3 square around a cell makes a quarter turn clockwise.
    Turn,
}

impl PowerAction {
    /// How many cells the player names.
    pub fn aims(self) -> usize {
        if self == Self::Swap { 2 } else { 1 }
    }
}
