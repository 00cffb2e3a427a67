//! The interpreter of deeds, and what they do to the player.

use super::{Caster, EffectContext, Engine};
use crate::content::{Correction, EffectAction, RunStat, Target, Verb};
use crate::rules::{
    CombatEvent, HEART, Harm, MAX_HEARTS, Outcome, PendingReward, QUARTER, Status, TOP_HERO_LEVEL,
    Timed, grow, percent_of,
};

const WEAK_TURNS: u8 = 2;

impl Engine<'_> {
    /// Does what a boon or an event's outcome says.
    pub fn perform_all(&mut self, actions: &[EffectAction]) {
        for action in actions {
            self.perform(action, Caster::default(), &EffectContext::default());
        }
        self.fall();
    }

    /// Whether the fight's purse and nightfall hold.
    fn is_limited(&self) -> bool {
        if self.content.has(Correction::LimitsPastTheWin) {
            self.in_fight
        } else {
            self.fight.is_on()
        }
    }

    pub(super) fn perform(
        &mut self,
        action: &EffectAction,
        caster: Caster,
        context: &EffectContext,
    ) {
        if self.fight.outcome != Outcome::Lost {
            self.perform_for(
                self.query().enemy_amount(action, caster, context),
                action,
                caster,
                context,
            );
        }
    }

    pub(super) fn perform_for(
        &mut self,
        amount: i32,
        action: &EffectAction,
        caster: Caster,
        context: &EffectContext,
    ) {
        let path = context.chain.path;
        match (action.verb, caster.enemy) {
            (Verb::WindUp, Some(enemy)) => self.tell(CombatEvent::WindsUp { enemy }),
            (Verb::Transform(kind), Some(enemy)) => self.transform(enemy, kind),
            (Verb::WindUp | Verb::Transform(_) | Verb::Collect(_), _) => {}
            (Verb::Summon(kind), _) => self.summon(kind),
            (Verb::SwapRows, _) => self.swap_rows(),
            (Verb::Place(hazard), _) => self.place(hazard, amount, action.turns),
            (Verb::Shatter(shape), _) => self.shatter(shape, amount, path),
            (Verb::Convert(area, card), _) => self.convert(area, card, amount, path),
            (Verb::Spark, _) => self.leave_spark(path),
            (Verb::Keep, _) => self.keep(amount, path),
            (Verb::Gold, Some(_)) => self.change_gold(-amount.abs()),
            (Verb::Gold, None) => self.change_gold(amount),
            (Verb::Energy, _) => self.change_energy(amount, context),
            (Verb::Quarters, _) => self.grow_hearts(amount),
            (Verb::Xp, _) => self.gain_xp(amount),
            (Verb::Rerolls, _) => grow(&mut self.state.rerolls, amount),
            (Verb::Relic(relic), _) => self.state.add_pending(PendingReward::Relic(relic)),
            (Verb::Card(card), _) => self.state.add_pending(PendingReward::Card(card)),
            (Verb::Pick, _) => self.state.add_pending(PendingReward::Pick(None)),
            (Verb::Chest, _) => self.state.add_pending(PendingReward::Chest { relic: true }),
            (Verb::Alter(how), _) => self.state.add_pending(PendingReward::Alter(how)),
            (Verb::Fight(encounter), _) => self.state.add_pending(PendingReward::Fight(encounter)),
            _ => {
                let target = target_of(action, caster);
                for _ in 0..action.times.max(1) {
                    match target {
                        Target::Player => self.affect_player(action.verb, amount, caster, context),
                        _ => self.affect_enemies(action, target, amount, caster, context),
                    }
                }
            }
        }
    }

    fn affect_player(&mut self, verb: Verb, amount: i32, caster: Caster, context: &EffectContext) {
        match (verb, caster.enemy) {
            // Thorns may fell an attacker between two blows; only its dying blow lands regardless.
            (Verb::Damage, Some(enemy)) => {
                if self.fight.is_on()
                    && (caster.source.is_some() || self.fight.enemies[enemy].is_alive())
                {
                    self.attack_player(enemy, amount);
                }
            }
            (Verb::Damage, None) if self.fight.is_on() => self.hurt_player(amount, Harm::Effect),
            (Verb::Damage | Verb::LoseHp, _) => self.drain_player(amount, Harm::Effect),
            (Verb::Heal, _) => _ = self.heal_player(amount),
            (Verb::HealPercent, _) => {
                _ = self.heal_player(percent_of(self.state.hero.max_hp, amount))
            }
            (Verb::Defend, _) => self.change_defense(amount),
            (Verb::LoseDefense, _) => self.change_defense(-amount),
            _ => self.give_status(verb, amount, context),
        }
    }

    fn give_status(&mut self, verb: Verb, mut amount: i32, context: &EffectContext) {
        let player = &mut self.fight.player;
        let add = |counter: &mut i32, status| {
            grow(counter, amount);
            status
        };
        let status = match verb {
            Verb::Cure if player.poison > 0 || player.weak.turns > 0 => {
                (player.poison, player.weak) = (0, Timed::default());
                Status::Cured
            }
            _ if amount == 0 => return,
            Verb::Strength => add(&mut player.strength, Status::Strength),
            Verb::Poison => add(&mut player.poison, Status::Poison),
            Verb::Evade => add(&mut player.evade_fresh, Status::Evade),
            Verb::Thorns => add(&mut player.thorns, Status::Thorns),
            Verb::EnergyNext => {
                player.energy_next = crate::rules::bounded(player.energy_next + amount);
                Status::EnergyNext
            }
            Verb::Weak => {
                player.weak = Timed { amount: amount.max(player.weak.amount), turns: WEAK_TURNS };
                Status::Weak
            }
            Verb::Boost => {
                let Some(boost) = self.boost(amount, context) else { return };
                amount = boost;
                Status::Boost
            }
            _ => return,
        };
        self.tell(CombatEvent::Status { status, amount });
    }

    /// Returns the HP restored. At night only a rescue from death heals.
    pub fn heal_player(&mut self, amount: i32) -> i32 {
        let in_vain = self.is_limited() && self.fight.is_night() && self.state.hero.hp > 0;
        let hero = &mut self.state.hero;
        let healed = if in_vain { 0 } else { amount.min(hero.max_hp - hero.hp).max(0) };
        hero.hp += healed;
        self.tell(CombatEvent::Healed(healed));
        healed
    }

    pub(super) fn change_defense(&mut self, amount: i32) {
        let before = self.fight.player.defense;
        let cap = self.query().defense_cap().max(before);
        self.fight.player.defense = (before + amount).clamp(0, cap);
        if amount > 0 || self.fight.player.defense != before {
            self.tell(CombatEvent::Defense(self.fight.player.defense - before));
        }
    }

    /// During a fight, gains come out of its purse.
    pub fn change_gold(&mut self, mut amount: i32) {
        if amount > 0 && self.is_limited() {
            amount = amount.min(self.fight.purse);
            self.fight.purse -= amount;
        }
        let before = self.state.hero.gold;
        grow(&mut self.state.hero.gold, amount);
        self.state.stats.reach(RunStat::MostGold, self.state.hero.gold);
        self.tell(CombatEvent::Gold(self.state.hero.gold - before));
    }

    /// Refunds are capped each turn, so that no build can play forever.
    fn change_energy(&mut self, amount: i32, context: &EffectContext) {
        let player = &mut self.fight.player;
        let mut amount = amount.max(-player.energy);
        if amount > 0
            && (player.chains > 0 || !context.chain.path.is_empty() || context.enemy.is_some())
        {
            amount = amount.min(self.content.rules.refund_cap - player.refunded).max(0);
            player.refunded += amount;
        }
        if amount != 0 {
            grow(&mut player.energy, amount);
            player.turn_energy = player.turn_energy.max(player.energy);
            self.tell(CombatEvent::Energy(amount));
        }
    }

    pub fn grow_hearts(&mut self, quarters: i32) {
        let hero = &mut self.state.hero;
        let max_hp = (hero.max_hp + quarters * QUARTER).clamp(QUARTER, MAX_HEARTS * HEART);
        let growth = max_hp - hero.max_hp;
        self.state.stats.reach(RunStat::MaxHp, hero.max_hp);
        hero.max_hp = max_hp;
        hero.hp = (hero.hp + growth.max(0)).min(max_hp);
        self.tell(CombatEvent::MaxHp(growth));
    }

    pub fn gain_xp(&mut self, amount: i32) {
        grow(&mut self.state.hero.xp, amount);
        self.state.stats.add(RunStat::Xp, amount);
        while self.state.hero.level < TOP_HERO_LEVEL {
            let hero = &mut self.state.hero;
            let needed = self.content.rules.xp_needed(hero.level);
            if hero.xp < needed {
                break;
            }
            hero.xp -= needed;
            hero.level += 1;
            self.state.add_pending(PendingReward::Pick(Some(self.state.hero.level)));
        }
        self.tell(CombatEvent::Xp(amount));
    }
}

/// Unless a deed says otherwise, help goes to the doer and harm to its opponent.
fn target_of(action: &EffectAction, caster: Caster) -> Target {
    use Verb::*;
    let by_enemy = caster.enemy.is_some();
    match (action.target, action.verb) {
        (Some(Target::Own), _) if !by_enemy => Target::Player,
        (Some(target), _) => target,
        (None, LoseHp | LoseDefense | Weak | EnergyNext) => Target::Player,
        (None, Damage | Poison | Burn | Expose | Sap | Stun) => {
            if by_enemy {
                Target::Player
            } else {
                Target::Other
            }
        }
        (None, Heal | HealPercent) if by_enemy && caster.source.is_none() => Target::Weakest,
        (None, _) => {
            if by_enemy {
                Target::Own
            } else {
                Target::Player
            }
        }
    }
}
