//! Seals: what an active takes as it grows, stamped on all of its blocks.

use super::{Card, Families, Modified, Perk, Text, named};

named! {
    /// One of the numbers that a block gives.
    BlockNumber {
        Damage = "damage",
        Block = "block",
        Heal = "heal",
        Gold = "gold",
    }
}

#[derive(Clone, Debug)]
pub struct Seal {
    /// Its effects count as if they were the card's own.
    pub perk: Perk,
    pub modified: Modified,
    /// Its `desc` with the placeholders left in, for what it has counted.
    pub template: Text,
    pub weight: u32,
    /// It suits a card with one of these numbers; if empty, any card.
    pub suits: Vec<BlockNumber>,
    /// Further families whose chains the blocks can be part of.
    pub joins: Families,
    pub leaps: bool,
    /// A wick's first block costs no energy.
    pub free_first: bool,
    pub never_melts: bool,
}

impl Seal {
    /// Whether it would do something for this card.
    pub fn suits(&self, card: &Card) -> bool {
        let has = |number: &BlockNumber| match number {
            BlockNumber::Damage => card.damage.at(1) > 0,
            BlockNumber::Block => card.block.at(1) > 0,
            BlockNumber::Heal => card.heal.at(1) > 0,
            BlockNumber::Gold => card.gold.at(1) > 0,
        };
        (self.suits.is_empty() || self.suits.iter().any(has))
            && (self.joins.is_empty() || card.links.shared(self.joins) != self.joins)
            && !(self.leaps && card.leaps)
    }

    /// Whether it changes which chains can be drawn.
    pub fn bends_links(&self) -> bool {
        self.leaps || self.free_first || !self.joins.is_empty()
    }
}
