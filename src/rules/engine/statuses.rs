//! Giving statuses, setting off their effects, and wearing them down, all as their data says.

use super::{Caster, EffectContext, Engine, MAX_DEPTH, MAX_FIRINGS};
use crate::content::{
    Correction, Decay, DecayMoment, EffectKind, Renewal, Stacking, Stat, StatusId, Trigger,
};
use crate::rules::{CombatEvent, Fighter, Held, bounded, percent_of};

/// A status can set off an effect at every depth, and be set off by it.
const MAX_STATUS_DEPTH: u8 = MAX_DEPTH + 2;
const MAX_TURNS: u8 = 99;

impl Engine<'_> {
    /// Gives a status as an action does: with the giver's potency, and telling of it.
    pub(super) fn give_status(
        &mut self,
        holder: Fighter,
        gift: Held,
        caster: Caster,
        context: &EffectContext,
    ) {
        let (status, mut amount) = (gift.id, gift.amount);
        let kind = &self.content.statuses[status];
        if amount < 0 && !kind.signed {
            return self.lessen_status(holder, status, -amount);
        }
        if caster.enemy.is_none() {
            let context = EffectContext { giving: Some(status), ..*context };
            amount += self.query().stat_for(Stat::Potency, &context);
        }
        if kind.takes_chain_bonus && !context.chain.path.is_empty() {
            amount = percent_of(amount, context.chain.bonus);
        }
        let amount = if kind.signed { bounded(amount) } else { bounded(amount).max(0) };
        // A gift that modifiers bring down to nothing still takes an older one's place.
        let is_empty = if kind.stacking == Stacking::Replace { gift.amount } else { amount } == 0;
        if !is_empty && self.stack(holder, Held { amount, ..gift }) {
            self.tell(CombatEvent::Status { holder, status, amount });
        }
    }

    /// Joins a gift to what is held, and says whether it took.
    fn stack(&mut self, holder: Fighter, gift: Held) -> bool {
        let (kinds, statuses) = (&self.content.statuses, self.fight.statuses_mut(holder));
        let kind = &kinds[gift.id];
        let fits = match holder {
            Fighter::Player => kind.on.include_player(),
            Fighter::Enemy(_) => kind.on.include_enemies(),
        };
        if !fits || statuses.iter().any(|held| kinds[held.id].blocks.contains(&gift.id)) {
            return false;
        }
        let turns = if kind.turns == 0 { 0 } else { gift.turns.max(1) };
        let joins = |held: &Held| {
            held.id == gift.id && (kind.stacking != Stacking::Separate || held.turns == turns)
        };
        let found = statuses.iter().find(joins);
        let old = found.unwrap_or(Held { amount: 0, turns: 0, ..gift });
        let amount = match kind.stacking {
            Stacking::Add | Stacking::Separate => bounded(old.amount + gift.amount),
            Stacking::Strongest => old.amount.max(gift.amount),
            Stacking::Ignore if found.is_some() => return false,
            Stacking::Ignore => gift.amount,
            Stacking::Replace => {
                if !self.replaced.contains(&(holder, gift.id)) {
                    self.replaced.push((holder, gift.id));
                } else if gift.amount < old.amount && self.content.has(Correction::BestBoost) {
                    return false;
                }
                gift.amount
            }
        };
        let turns = match kind.renewal {
            _ if kind.stacking == Stacking::Separate => turns,
            Renewal::Restart => turns,
            Renewal::Longest => turns.max(old.turns),
            Renewal::Extend => turns.saturating_add(old.turns).min(MAX_TURNS),
        };
        statuses.retain(|held| !joins(held));
        (kind.signed && amount == 0) || statuses.put(Held { id: gift.id, amount, turns })
    }

    /// Takes some of a status away, from what would run out first.
    fn lessen_status(&mut self, holder: Fighter, status: StatusId, most: i32) {
        let mut taken = 0;
        self.fight.statuses_mut(holder).retain(|held| {
            if held.id != status {
                return true;
            }
            let part = held.amount.min(most - taken);
            held.amount -= part;
            taken += part;
            held.amount > 0
        });
        if taken > 0 {
            self.tell(CombatEvent::Status { holder, status, amount: -taken });
        }
    }

    /// Ends one status, or every harmful one.
    pub(super) fn cure(&mut self, holder: Fighter, only: Option<StatusId>) {
        let (kinds, statuses) = (&self.content.statuses, self.fight.statuses_mut(holder));
        let ends = |id| only.map_or(kinds[id].harmful, |only| only == id);
        if statuses.iter().any(|held| ends(held.id)) {
            statuses.retain(|held| !ends(held.id));
            self.tell(CombatEvent::Cured(holder));
        }
    }

    #[inline]
    pub(super) fn trigger_statuses(
        &mut self,
        holder: Fighter,
        when: Trigger,
        context: &EffectContext,
    ) {
        let (kinds, statuses) = (&self.content.statuses, self.fight.statuses(holder));
        if statuses.iter().any(|held| kinds[held.id].answers(when)) {
            for held in { *statuses }.iter() {
                self.fire_status(holder, held, when, context);
            }
        }
    }

    fn fire_status(&mut self, holder: Fighter, held: Held, when: Trigger, context: &EffectContext) {
        let caster = Caster::status(holder, held);
        for effect in &self.content.statuses[held.id].effects {
            if let EffectKind::Triggered { when: its_trigger, action, .. } = &effect.kind
                && *its_trigger == when
                && self.status_nesting.depth < MAX_STATUS_DEPTH
                && self.status_nesting.firings < MAX_FIRINGS
                && self.goes_off(effect, None, caster, context)
            {
                self.status_nesting.firings += 1;
                self.status_nesting.depth += 1;
                self.perform(action, caster, context);
                self.status_nesting.depth -= 1;
            }
        }
    }

    /// Each status in turn ticks and wears down. One that is gained meanwhile waits for the next round.
    pub(super) fn tick_statuses(&mut self, holder: Fighter) {
        let (kinds, statuses) = (&self.content.statuses, self.fight.statuses(holder));
        let ticks = |id| {
            kinds[id].answers(Trigger::Tick) || kinds[id].decay_at(DecayMoment::Tick).is_some()
        };
        if !statuses.iter().any(|held| ticks(held.id)) {
            return;
        }
        let context = EffectContext::about(holder);
        for gifts in { *statuses }.as_slice().chunk_by(|a, b| a.id == b.id) {
            gifts.iter().for_each(|&held| self.fire_status(holder, held, Trigger::Tick, &context));
            self.decay_status(holder, gifts[0].id, DecayMoment::Tick);
        }
    }

    #[inline]
    pub(super) fn decay_statuses(&mut self, holder: Fighter, moment: DecayMoment) {
        let (kinds, statuses) = (&self.content.statuses, self.fight.statuses(holder));
        if statuses.iter().any(|held| kinds[held.id].decay_at(moment).is_some()) {
            for gifts in { *statuses }.as_slice().chunk_by(|a, b| a.id == b.id) {
                self.decay_status(holder, gifts[0].id, moment);
            }
        }
    }

    /// Wears down everyone's statuses, even the dead's, since they may rise again.
    pub(super) fn decay_all_statuses(&mut self, moment: DecayMoment) {
        self.decay_statuses(Fighter::Player, moment);
        (0..self.fight.enemies.len())
            .for_each(|index| self.decay_statuses(Fighter::Enemy(index), moment));
    }

    fn decay_status(&mut self, holder: Fighter, id: StatusId, moment: DecayMoment) {
        let kinds = &self.content.statuses;
        let Some(decay) = kinds[id].decay_at(moment) else { return };
        let (statuses, mut ended) = (self.fight.statuses_mut(holder), false);
        statuses.retain(|held| {
            let stays = held.id != id || held.survives(decay);
            ended |= !stays;
            stays
        });
        if let Some(next) = kinds[id].becomes.filter(|_| ended && statuses.get(id).is_none()) {
            self.stack(
                holder,
                Held { id: next, amount: kinds[next].value, turns: kinds[next].turns },
            );
        }
    }
}

impl Held {
    /// Takes a loss, and says whether anything is left.
    fn survives(&mut self, decay: Decay) -> bool {
        match decay {
            Decay::Turn => {
                self.turns = self.turns.saturating_sub(1);
                return self.turns > 0;
            }
            Decay::One => self.amount -= self.amount.signum(),
            Decay::Half => self.amount /= 2,
            Decay::All => self.amount = 0,
        }
        self.amount != 0
    }
}
