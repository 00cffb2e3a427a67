//! Cards: the actives that fall as blocks, and the passives.

use super::{CardId, DrawRules, Effect, Families, Family, Leveled, Modified, Target, Text, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRole {
    /// A block that takes a slot and is offered in picks.
    Active,
    /// What some active awakens into; never offered, and always at the top level.
    Awakening,
    /// A block listed in the rules' `supply`: in every bag, with no slot or levels.
    Supply,
    Passive,
}

named! {
    Hits {
        Summed = "summed",
        Separate = "separate",
    }
}

/// A passive uses only its text, role, effects and draw rules.
#[derive(Clone, Debug)]
pub struct Card {
    pub name: Text,
    pub desc: Text,
    pub role: CardRole,
    pub family: Family,
    /// The families whose chains it can be part of: its own, and any it `joins`.
    pub links: Families,
    /// Energy for each block; 1 or more.
    pub cost: i32,
    /// For each block. A card that deals any makes hits.
    pub damage: Leveled,
    /// Defense for each block.
    pub block: Leveled,
    pub heal: Leveled,
    pub gold: Leveled,
    pub hits: Hits,
    /// Front, back, random, all or weakest.
    pub target: Target,
    /// Its hits ignore armor.
    pub pierce: bool,
    /// A link to or from it may pass over one cell, in any of the eight directions.
    pub leaps: bool,
    /// Any chain that touches it takes it along for free, as coins are.
    pub swept: bool,
    /// During a chain, a block's effects count only if it is one of the blocks fired.
    pub effects: Vec<Effect>,
    pub modified: Modified,
    /// One or two for a shipped active, each with its own partner.
    pub awakens: Vec<Awakens>,
    /// For as long as it is not held.
    pub draw: DrawRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Awakens {
    pub partner: CardId,
    pub into: CardId,
}

impl Card {
    pub fn is_block(&self) -> bool {
        self.role != CardRole::Passive
    }
}
