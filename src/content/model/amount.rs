//! How much an effect gives, and what that can grow with.

use super::{CounterId, Leveled, StatusId, named};

/// No amount in a file or in play goes past this, so that sums cannot overflow.
pub const MAX_AMOUNT: i32 = 9_999_999;

/// `value` at the owner's level, times the whole number of `every`s in what `per` counts.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub value: Leveled,
    pub per: Option<Per>,
    /// 1 or more.
    pub every: i32,
    pub max: Option<Leveled>,
}

/// What an amount can grow with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    Count(Count),
    Counter(CounterId),
    Status(Whose, StatusId),
}

/// The fighter that an amount or a condition asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Player,
    /// The enemy involved; failing that, the front one.
    Target,
}

named! {
    Count {
        /// The owning card's blocks fired; for any other owner, all blocks fired.
        Block = "block",
        Length = "length",
        /// Changes of direction along the wick.
        Corner = "corner",
        /// Blocks taken along for free.
        Swept = "swept",
        /// Chains played earlier this turn.
        Chain = "chain",
        Energy = "energy",
        Defense = "defense",
        Gold = "gold",
        MissingHp = "missingHp",
        Enemy = "enemy",
        Hazard = "hazard",
        /// An enemy counts its own; anyone else, all.
        Imp = "imp",
        /// The omens, the imps and all the cells that the chain burns by passing through or round them.
        Snuffed = "snuffed",
        Slain = "slain",
        Enclosed = "enclosed",
        /// The different cards that the chain links.
        Different = "different",
        Oil = "oil",
        Spark = "spark",
        Turn = "turn",
        /// The blocks of the wick before the one in question.
        Before = "before",
        /// The amount of the status that owns the effect.
        Stacks = "stacks",
        /// The number the trigger is about: damage dealt, HP healed, hazards cleared, ...
        Amount = "amount",
    }
}

impl Amount {
    /// What it comes to at a level, when what `per` counts stands at this.
    pub fn at(&self, level: u8, counted: i32) -> i32 {
        let times = if self.every > 1 { counted / self.every } else { counted };
        let max = i64::from(self.max.map_or(MAX_AMOUNT, |max| max.at(level).abs()));
        (i64::from(self.value.at(level)) * i64::from(times)).clamp(-max, max) as i32
    }
}
