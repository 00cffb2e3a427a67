//! Finding enemies, and what can be done to them and by them.

use super::{Caster, EffectContext, Engine, Trace};
use crate::content::{DecayMoment, EnemyId, Goal, Named, Stat, Target, Trigger, Verb};
use crate::rules::{BoardEvent, CombatEvent, Enemy, Fighter, Foes, Omens, Place, grow};

impl Engine<'_> {
    /// The living enemies that a target means just now; `other` is the one involved, if any.
    pub(super) fn targets(&mut self, target: Target, other: Option<usize>) -> Foes {
        let living = self.fight.living();
        let only = match target {
            Target::All => return living,
            Target::Front => living.clone().next(),
            Target::Back => living.clone().next_back(),
            Target::Weakest => living.clone().min_by_key(|&index| self.fight.enemies[index].hp),
            Target::Other | Target::Own | Target::Player => other.or(living.clone().next()),
            Target::Random => living
                .clone()
                .nth(self.dice.target(living.clone().count(), &mut self.state.streams.combat)),
        };
        only.filter(|&only| living.clone().any(|index| index == only)).into()
    }

    /// The enemies that an action is aimed at. Help for the weakest goes to the one that has lost most.
    pub(super) fn aimed_at(
        &mut self,
        verb: Verb,
        target: Target,
        caster: Caster,
        context: &EffectContext,
    ) -> Foes {
        let helps = matches!(verb, Verb::Heal | Verb::HealPercent | Verb::Defend);
        let (target, other) = match target {
            Target::Own => (target, caster.enemy),
            Target::Weakest if helps => {
                let lost = |&index: &usize| {
                    self.fight.enemies[index].max_hp - self.fight.enemies[index].hp
                };
                (Target::Other, self.fight.living().rev().max_by_key(lost))
            }
            _ => (target, context.enemy),
        };
        self.targets(target, other)
    }

    pub(super) fn change_enemy_defense(&mut self, index: usize, amount: i32) {
        let defense = &mut self.fight.enemies[index].defense;
        let amount = amount.max(-*defense);
        if amount != 0 {
            grow(defense, amount);
            self.tell(CombatEvent::EnemyDefense { enemy: index, amount });
        }
    }

    pub(super) fn heal_enemy(&mut self, index: usize, amount: i32) {
        let enemy = &mut self.fight.enemies[index];
        let amount = amount.min(enemy.max_hp - enemy.hp).max(0);
        enemy.hp += amount;
        self.tell(CombatEvent::EnemyHealed { enemy: index, amount });
    }

    /// A fresh enemy, with the HP that the act and mode give it.
    pub fn spawn(&self, kind: EnemyId, place: Place) -> Enemy {
        let max_hp = self.query().scaled(self.content.enemies[kind].max_hp, Stat::EnemyHpPercent);
        Enemy::new(self.content, kind, place, max_hp.max(1))
    }

    pub(super) fn summon(&mut self, kind: EnemyId) {
        let free = Place::ALL.iter().copied().find(|&place| self.fight.at(place).is_none());
        let Some(place) = free.filter(|_| self.fight.is_on()) else { return };
        let enemy = Enemy { summoned: true, ..self.spawn(kind, place) };
        let enemies = &mut self.fight.enemies;
        let index =
            enemies.iter().position(|old| old.summoned && !old.is_alive()).unwrap_or(enemies.len());
        match enemies.get_mut(index) {
            Some(old) => *old = enemy,
            None => enemies.push(enemy),
        }
        self.tell(CombatEvent::Summoned { enemy: index });
        self.trigger_enemy(index, Trigger::FightStart, 0);
    }

    /// The new form keeps the wounds and statuses of the old; one that has died rises whole.
    pub(super) fn transform(&mut self, index: usize, kind: EnemyId) {
        let old = self.fight.enemies[index];
        if !self.fight.is_on() || self.fight.at(old.place).is_some_and(|there| there != index) {
            return;
        }
        let new = self.spawn(kind, old.place);
        let hp =
            if old.is_alive() { (new.max_hp - (old.max_hp - old.hp)).max(1) } else { new.max_hp };
        let Enemy { defense, mut statuses, summoned, .. } = old;
        let is_its_own = |id| new.statuses.get(id).is_some();
        statuses.retain(|held| {
            !self.content.statuses[held.id].lost_on_transform && !is_its_own(held.id)
        });
        new.statuses.iter().for_each(|held| _ = statuses.put(held));
        self.fight.enemies[index] = Enemy { hp, defense, statuses, summoned, ..new };
        if self.fight.goal == Goal::Leader(old.kind) {
            self.fight.goal = Goal::Leader(kind);
        }
        self.tell(CombatEvent::Transformed { enemy: index });
        self.trigger_enemy(index, Trigger::FightStart, 0);
    }

    pub(super) fn swap_rows(&mut self) {
        for enemy in &mut self.fight.enemies {
            enemy.place = enemy.place.across();
        }
        self.tell(CombatEvent::RowsSwapped);
    }

    /// An enemy does what it showed, then shows its next move.
    pub(super) fn act(&mut self, index: usize) {
        let before = &self.fight.enemies[index];
        let (kind, intent) = (before.kind, before.next_move(self.content));
        let stunned_by = before.stunned_by(self.content);
        if let Some(status) = stunned_by {
            self.trace(Trace::Reeled(index));
            self.tell(CombatEvent::Reels { enemy: index, status });
        } else if before.omens.is_staggered() {
            self.trace(Trace::Reeled(index));
            self.tell_board(BoardEvent::LosesMove { enemy: index });
        } else {
            self.tell(CombatEvent::Acts { enemy: index });
            let context = EffectContext { enemy: Some(index), ..EffectContext::default() };
            for (part, action) in intent.actions.iter().enumerate() {
                if self.fight.is_on() && self.fight.enemies[index].is_alive() {
                    let amount = self.query().intent_amount(index, part, action);
                    self.trace(Trace::EffectAction { enemy: index, part, amount });
                    self.perform_for(amount, action, Caster::enemy(index), &context);
                }
            }
        }
        if !self.fight.enemies[index].is_alive()
            || self.fight.outcome != crate::rules::Outcome::Ongoing
        {
            return;
        }
        self.fight.enemies[index].omens = Omens::default();
        self.decay_statuses(Fighter::Enemy(index), DecayMoment::OwnTurn);
        if stunned_by.is_some() {
            self.decay_statuses(Fighter::Enemy(index), DecayMoment::LostMove);
        }
        let enemy = &mut self.fight.enemies[index];
        if enemy.kind == kind {
            let late = self.content.enemies[enemy.kind].phase_two.as_ref();
            if enemy.raging && !enemy.late_intents && late.is_some_and(|list| !list.is_empty()) {
                (enemy.late_intents, enemy.intent) = (true, 0);
            } else {
                enemy.intent =
                    ((usize::from(enemy.intent) + 1) % enemy.intents(self.content).len()) as u8;
            }
        }
        self.tell(CombatEvent::Intends { enemy: index });
        self.trigger_enemy(index, Trigger::TurnEnd, 0);
    }
}
