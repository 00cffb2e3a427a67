//! What effects remember: counters, and the uses that they have spent.

use super::{CombatQuery, Engine};
use crate::content::{CounterId, Limit, MAX_AMOUNT, Memory, Period, shown_counter, shown_limit};
use crate::rules::{EffectRef, Source};

impl CombatQuery<'_> {
    pub fn counter(&self, id: CounterId) -> i32 {
        match self.content.counters[id].lasts {
            Period::Run => self.state.counters.get(id),
            Period::Turn | Period::Fight => self.fight.counters.get(id),
        }
    }

    pub fn memory(&self, source: Source) -> Memory {
        let effects = source.effects(self.content);
        let spent = |(index, limit): (u16, Limit)| {
            i32::from(limit.uses) - self.uses_left(EffectRef { source, index }, limit)
        };
        Memory {
            count: shown_counter(effects).map_or(0, |id| self.counter(id)),
            spent: shown_limit(effects).map_or(0, spent),
        }
    }

    /// Whether none of its effects will work again in this run.
    pub fn is_used_up(&self, source: Source) -> bool {
        let effects = source.effects(self.content);
        !effects.is_empty()
            && (0..).zip(effects).all(|(index, effect)| {
                let limit = effect.limit().filter(|limit| limit.each == Period::Run);
                limit.is_some_and(|limit| self.uses_left(EffectRef { source, index }, limit) == 0)
            })
    }

    pub(super) fn uses_left(&self, effect: EffectRef, Limit { uses, each }: Limit) -> i32 {
        let spent = match each {
            Period::Run => self.state.spent.iter().filter(|&&spent| spent == effect).count(),
            Period::Turn | Period::Fight => {
                self.fight.spent.iter().filter(|&&spent| spent == (effect, each)).count()
            }
        };
        (i32::from(uses) - spent as i32).max(0)
    }
}

impl Engine<'_> {
    pub(super) fn set_counter(&mut self, id: CounterId, count: i32) {
        let counter = self.content.counters[id];
        let counters = match counter.lasts {
            Period::Run => &mut self.state.counters,
            Period::Turn | Period::Fight => &mut self.fight.counters,
        };
        counters.set(id, count.clamp(0, counter.max.unwrap_or(MAX_AMOUNT)));
    }

    pub(super) fn spend(&mut self, effect: EffectRef, limit: Limit) {
        match limit.each {
            Period::Run => self.state.spent.push(effect),
            Period::Turn | Period::Fight => self.fight.spent.push((effect, limit.each)),
        }
    }

    /// Drops what is remembered only for a turn.
    pub(super) fn forget_turn(&mut self) {
        let counters = &self.content.counters;
        self.fight.spent.retain(|&(_, each)| each != Period::Turn);
        self.fight.counters.retain(|id| counters[id].lasts != Period::Turn);
    }
}
