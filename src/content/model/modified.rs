//! Which stats some effects have a say in, so that the rules can pass over the rest at a glance.

use super::{Effect, EffectKind, Named, Order, Stat};
use std::ops::BitOr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats(u32);

const _: () = assert!(Stat::ALL.len() <= u32::BITS as usize);

impl Stats {
    pub fn has(self, stat: Stat) -> bool {
        self.0 >> stat as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modified {
    pub stats: Stats,
    /// Those with a modifier that depends on where blocks lie in the wick.
    pub by_place: Stats,
    /// Those with a modifier that reaches other cards' blocks.
    pub reaching: Stats,
}

impl Modified {
    pub fn by(effects: &[Effect]) -> Self {
        let each = |effect: &Effect| match effect.kind {
            EffectKind::Modifier { stat, order, .. } => {
                let from = |least: Order| Stats(u32::from(order >= least) << stat as u32);
                Self {
                    stats: from(Order::Ignored),
                    by_place: from(Order::Matters),
                    reaching: from(Order::ReachesOthers),
                }
            }
            EffectKind::Triggered { .. } => Self::default(),
        };
        effects.iter().map(each).fold(Self::default(), BitOr::bitor)
    }
}

impl BitOr for Modified {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self {
            stats: Stats(self.stats.0 | other.stats.0),
            by_place: Stats(self.by_place.0 | other.by_place.0),
            reaching: Stats(self.reaching.0 | other.reaching.0),
        }
    }
}
