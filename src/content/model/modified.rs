//! Which stats and triggers some effects have a say in, so that the rules can pass over the rest at a glance.

use super::{
    CardId, Condition, Content, Count, Effect, EffectKind, Flag, Named, Order, Per, SealId, Stat,
    Trigger, Verb,
};
use std::ops::BitOr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats(u32);

const _: () = assert!(Stat::ALL.len() <= u32::BITS as usize);
const _: () = assert!(Trigger::ALL.len() <= u32::BITS as usize);

impl Stats {
    pub fn has(self, stat: Stat) -> bool {
        self.0 >> stat as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitOr for Stats {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modified {
    pub stats: Stats,
    /// Those with a modifier that depends on where blocks lie in the wick.
    pub by_place: Stats,
    /// Those with a modifier that reaches other cards' blocks.
    pub reaching: Stats,
    /// A bit for each trigger.
    triggers: u32,
    /// Whether any takes blocks along with a chain.
    pub collects: bool,
    /// Whether any asks if a chain is straight or a loop, or counts its corners.
    pub minds_shape: bool,
}

impl Modified {
    pub const NONE: Self = Self {
        stats: Stats(0),
        by_place: Stats(0),
        reaching: Stats(0),
        triggers: 0,
        collects: false,
        minds_shape: false,
    };

    pub fn by(effects: &[Effect]) -> Self {
        let each = |effect: &Effect| match &effect.kind {
            &EffectKind::Modifier { stat, order, .. } => {
                let from = |least: Order| Stats(u32::from(order >= least) << stat as u32);
                Self {
                    stats: from(Order::Ignored),
                    by_place: from(Order::Matters),
                    reaching: from(Order::ReachesOthers),
                    ..Self::default()
                }
            }
            EffectKind::Triggered { when, action, .. } => Self {
                triggers: 1 << *when as u32,
                collects: matches!(action.verb, Verb::Collect(_)),
                ..Self::default()
            },
        };
        let each = |effect| Self { minds_shape: minds_shape(effect), ..each(effect) };
        effects.iter().map(each).fold(Self::default(), BitOr::bitor)
    }

    /// By a card and its seal.
    pub fn of_block(content: &Content, card: CardId, seal: Option<SealId>) -> Self {
        let own = content.cards[card].modified;
        seal.map_or(own, |seal| own | content.seals[seal].modified)
    }

    pub fn answers(self, when: Trigger) -> bool {
        self.triggers >> when as u32 & 1 == 1
    }
}

fn minds_shape(effect: &Effect) -> bool {
    let asks =
        |condition: &Condition| matches!(condition, Condition::Is(Flag::Straight | Flag::Loop, _));
    effect.conditions.iter().any(asks) || effect.amount().per == Some(Per::Count(Count::Corner))
}

impl BitOr for Modified {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self {
            stats: self.stats | other.stats,
            by_place: self.by_place | other.by_place,
            reaching: self.reaching | other.reaching,
            triggers: self.triggers | other.triggers,
            collects: self.collects | other.collects,
            minds_shape: self.minds_shape | other.minds_shape,
        }
    }
}
