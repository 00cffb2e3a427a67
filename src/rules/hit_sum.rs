//! How a chain's damage came to be what it was.

use super::{Source, bounded};
use crate::content::{CardId, StatusId};

/// Something that has a say in a hit, in the order that they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// The printed damage of this card's blocks.
    Blocks(CardId),
    ChainBonus,
    /// A card's own rule, a seal, a passive, a relic, or the enemy that is hit.
    Source(Source),
    /// Whatever multiplies a whole chain's hits.
    Boost,
    Status(StatusId),
}

/// What each term added, on top of those before it, over all of a chain's hits. They add up to
/// the hits' amounts, before armor and defense.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HitSum(pub Vec<(Term, i32)>);

impl HitSum {
    pub(super) fn add(&mut self, term: Term, amount: i32) {
        match self.0.iter_mut().find(|(known, _)| *known == term) {
            Some((_, sum)) => *sum = bounded(*sum + amount),
            None if amount == 0 => {}
            None => self.0.push((term, amount)),
        }
        self.0.sort_by_key(|(term, _)| term.rank());
    }

    /// Each term with the total before it and after it.
    pub fn steps(&self) -> impl Iterator<Item = (Term, i32, i32)> {
        self.0.iter().scan(0, |total, &(term, amount)| {
            let before = *total;
            *total = bounded(before + amount);
            Some((term, before, *total))
        })
    }

    pub fn total(&self) -> i32 {
        self.steps().last().map_or(0, |(_, _, total)| total)
    }
}

impl Term {
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Blocks(_) => 0,
            Self::ChainBonus => 1,
            Self::Source(Source::Seal(_)) => 2,
            Self::Source(Source::Card(_)) => 3,
            Self::Source(Source::Enemy(..)) => 7,
            Self::Source(_) => 4,
            Self::Boost => 5,
            Self::Status(_) => 6,
        }
    }
}
