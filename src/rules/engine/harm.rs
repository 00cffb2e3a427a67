//! Damage, death and the end of a fight.

use super::{EffectContext, Engine, Trace};
use crate::content::{Goal, RunStat, Stat, Trigger};
use crate::rules::{CombatEvent, Harm, Omens, Outcome, grow};

impl Engine<'_> {
    /// Takes damage out of an enemy's defense, then its HP. Returns what each lost.
    pub(super) fn wound(&mut self, index: usize, damage: i32) -> (i32, i32) {
        let enemy = &mut self.fight.enemies[index];
        absorb(damage, &mut enemy.defense, &mut enemy.hp)
    }

    /// Damage that is not a hit. One that `pierces` passes armor and defense.
    pub(super) fn harm_enemy(&mut self, index: usize, damage: i32, by: Harm, pierces: bool) {
        if damage <= 0
            || !self.fight.enemies[index].is_alive()
            || self.fight.outcome != Outcome::Ongoing
        {
            return;
        }
        let context =
            EffectContext { enemy: Some(index), amount: damage, ..EffectContext::default() };
        let (absorbed, lost) = match pierces {
            true => absorb(damage, &mut 0, &mut self.fight.enemies[index].hp),
            false => self.wound(
                index,
                damage - self.query().enemy_total(index, Stat::Armor, &context).sum().max(0),
            ),
        };
        self.tell(CombatEvent::Harmed { enemy: index, by, absorbed, lost });
        self.after_wound(index, lost, &context);
    }

    /// An enemy that has just lost HP may die or rage.
    pub(super) fn after_wound(&mut self, index: usize, lost: i32, context: &EffectContext) {
        let enemy = &self.fight.enemies[index];
        if lost > 0 && !enemy.is_alive() {
            let kind = enemy.kind;
            self.state.stats.add(RunStat::Kills, 1);
            self.trace(Trace::Died(index));
            self.fight.enemies[index].omens = Omens::default();
            self.tell(CombatEvent::Died { enemy: index });
            self.dismiss_imps(self.query().imps_of(index));
            self.trigger(Trigger::Kill, context);
            self.trigger_enemy(index, Trigger::Died, 0);
            let led = self.fight.goal == Goal::Leader(kind);
            if led || self.fight.front().is_none() {
                self.conclude(Outcome::Won);
            }
        } else if enemy.is_alive()
            && !enemy.raging
            && enemy.hp * 2 <= enemy.max_hp
            && self.content.enemies[enemy.kind].phase_two.is_some()
        {
            self.fight.enemies[index].raging = true;
            self.tell(CombatEvent::Raged { enemy: index });
            self.trigger_enemy(index, Trigger::Rage, 0);
        }
    }

    pub(super) fn attack_player(&mut self, enemy: usize, damage: i32) {
        let context =
            EffectContext { enemy: Some(enemy), amount: damage, ..EffectContext::default() };
        self.trace(Trace::Blow { enemy, damage });
        let chance = self.query().evade();
        if self.dice.evades(chance, &mut self.state.streams.combat) {
            self.tell(CombatEvent::Evaded { enemy });
            self.trigger(Trigger::Evaded, &context);
            return;
        }
        self.hurt_player(
            damage - self.query().stat_for(Stat::Armor, &context),
            Harm::Attack(enemy),
            false,
        );
        if self.fight.is_on() {
            self.trigger(Trigger::Attacked, &context);
        }
    }

    /// Damage that can kill. One that `pierces` passes defense.
    pub(super) fn hurt_player(&mut self, damage: i32, by: Harm, pierces: bool) {
        if !self.fight.is_on() {
            return;
        }
        let defense = if pierces { &mut 0 } else { &mut self.fight.player.defense };
        let (absorbed, lost) = absorb(damage, defense, &mut self.state.hero.hp);
        grow(&mut self.fight.player.hp_lost, lost);
        self.tell(CombatEvent::Hurt { by, absorbed, lost });
        if self.state.hero.hp > 0 {
            return;
        }
        let slayer =
            if let Harm::Attack(enemy) = by { Some(self.fight.enemies[enemy].kind) } else { None };
        self.trigger(Trigger::Lethal, &EffectContext::default());
        if self.state.hero.hp == 0 {
            self.fight.slayer = slayer;
            self.conclude(Outcome::Lost);
        } else {
            self.trace(Trace::Rescued);
        }
    }

    /// A price in HP, which never takes the last one.
    pub(super) fn drain_player(&mut self, amount: i32, by: Harm) {
        let lost = amount.min(self.state.hero.hp - 1).max(0);
        self.state.hero.hp -= lost;
        grow(&mut self.fight.player.hp_lost, lost);
        self.tell(CombatEvent::Hurt { by, absorbed: 0, lost });
    }

    pub(super) fn conclude(&mut self, outcome: Outcome) {
        if self.fight.outcome == Outcome::Ongoing {
            // An effect of the killing blow may fell the last enemy too; dead is dead.
            self.fight.outcome = if self.state.hero.hp == 0 { Outcome::Lost } else { outcome };
            self.tell(CombatEvent::FightEnded(self.fight.outcome));
        }
    }
}

fn absorb(damage: i32, defense: &mut i32, hp: &mut i32) -> (i32, i32) {
    let absorbed = damage.min(*defense).max(0);
    let lost = (damage - absorbed).min(*hp).max(0);
    *defense -= absorbed;
    *hp -= lost;
    (absorbed, lost)
}
