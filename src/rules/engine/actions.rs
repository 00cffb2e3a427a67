//! The interpreter of actions, and what they do to the player.

use super::imps::Call;
use super::{Caster, EffectContext, Engine};
use crate::content::{Content, Correction, EffectAction, Holders, RunStat, Stat, Target, Verb};
use crate::rules::{
    CombatEvent, Fighter, HEART, Harm, Held, MAX_HEARTS, Outcome, PendingReward, QUARTER,
    TOP_HERO_LEVEL, grow, percent_of,
};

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
            (Verb::Devour, Some(enemy)) => self.devour(enemy),
            (Verb::WindUp | Verb::Transform(_) | Verb::Devour | Verb::Collect(_), _) => {}
            (Verb::Summon(kind), _) => self.summon(kind),
            (Verb::SwapRows, _) => self.swap_rows(),
            (Verb::Place(hazard), _) => {
                self.place(hazard, amount, action.turns, self.marked_by(caster))
            }
            (Verb::Imp(kind), master) => {
                let (count, cells) = (amount, self.marked_by(caster));
                if let Some(master) = master.or(self.fight.front()) {
                    self.call_imps(Call { kind, master, count, cells });
                }
            }

            (Verb::Oil, Some(_)) => self.gain_oil(-amount),
            (Verb::Oil, None) => self.gain_oil(amount),
            (Verb::Flip, _) => self.flip(),
            (Verb::Snuff, _) => self.snuff_lowest(amount),
            (Verb::Banish, _) => self.banish_lowest(amount),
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
            (Verb::Talisman(id), _) => self.state.add_pending(PendingReward::Talisman(id)),
            (Verb::Pick, _) => self.state.add_pending(PendingReward::Pick(None)),
            (Verb::Chest, _) => self.state.add_pending(PendingReward::Chest { relic: true }),
            (Verb::Alter(how), _) => self.state.add_pending(PendingReward::Alter(how)),
            (Verb::Fight(encounter), _) => self.state.add_pending(PendingReward::Fight(encounter)),
            (Verb::Count(id), _) => self.set_counter(id, self.query().counter(id) + amount),
            (Verb::Reset(id), _) => self.set_counter(id, 0),
            (Verb::Damage, _) => self.affect(action, caster, context, |engine, whom, _| {
                engine.damage(whom, amount, caster)
            }),
            (Verb::LoseHp, _) => {
                self.affect(action, caster, context, |engine, whom, _| match whom {
                    Fighter::Player => engine.drain_player(amount, caster.harm()),
                    Fighter::Enemy(index) => engine.harm_enemy(index, amount, caster.harm(), true),
                })
            }
            (Verb::Wound, _) => {
                self.affect(action, caster, context, |engine, whom, _| match whom {
                    Fighter::Player if amount > 0 => {
                        engine.hurt_player(amount, caster.harm(), true)
                    }
                    Fighter::Player => {}
                    Fighter::Enemy(index) => engine.harm_enemy(index, amount, caster.harm(), true),
                })
            }
            (Verb::Heal, _) => self
                .affect(action, caster, context, |engine, whom, _| engine.heal(whom, |_| amount)),
            (Verb::HealPercent, _) => self.affect(action, caster, context, |engine, whom, _| {
                engine.heal(whom, |max_hp| percent_of(max_hp, amount))
            }),
            (Verb::Defend, _) => {
                self.affect(action, caster, context, |engine, whom, _| engine.defend(whom, amount))
            }
            (Verb::LoseDefense, _) => {
                self.affect(action, caster, context, |engine, whom, _| engine.defend(whom, -amount))
            }
            (Verb::Status(id), _) => {
                self.affect(action, caster, context, |engine, whom, context| {
                    engine.give_status(
                        whom,
                        Held { id, amount, turns: action.turns },
                        caster,
                        context,
                    )
                })
            }
            (Verb::Cure(only), _) => {
                self.affect(action, caster, context, |engine, whom, _| engine.cure(whom, only))
            }
        }
    }

    /// Does something to each fighter that an action is aimed at, as many times as it says.
    fn affect(
        &mut self,
        action: &EffectAction,
        caster: Caster,
        context: &EffectContext,
        act: impl Fn(&mut Self, Fighter, &EffectContext),
    ) {
        let target = caster.target(self.content, action);
        for _ in 0..action.times.max(1) {
            if target == Target::Player {
                act(self, Fighter::Player, context);
                continue;
            }
            for index in self.aimed_at(action.verb, target, caster, context) {
                if self.fight.is_on() && self.fight.enemies[index].is_alive() {
                    let context = EffectContext { enemy: Some(index), ..*context };
                    act(self, Fighter::Enemy(index), &context);
                }
            }
        }
    }

    fn damage(&mut self, whom: Fighter, amount: i32, caster: Caster) {
        match (whom, caster.enemy) {
            (Fighter::Enemy(index), _) => self.harm_enemy(index, amount, caster.harm(), false),
            // An attacker may be felled between two blows; only its dying blow lands regardless.
            (Fighter::Player, Some(enemy)) => {
                if self.fight.is_on()
                    && (!caster.is_intent() || self.fight.enemies[enemy].is_alive())
                {
                    self.attack_player(enemy, amount);
                }
            }
            (Fighter::Player, None) if self.fight.is_on() => {
                self.hurt_player(amount, caster.harm(), false)
            }
            (Fighter::Player, None) => self.drain_player(amount, caster.harm()),
        }
    }

    /// Heals an amount that may depend on the fighter's max HP.
    fn heal(&mut self, whom: Fighter, amount: impl Fn(i32) -> i32) {
        match whom {
            Fighter::Player => _ = self.heal_player(amount(self.state.hero.max_hp)),
            Fighter::Enemy(index) => {
                self.heal_enemy(index, amount(self.fight.enemies[index].max_hp))
            }
        }
    }

    fn defend(&mut self, whom: Fighter, amount: i32) {
        match whom {
            Fighter::Player => self.change_defense(amount),
            Fighter::Enemy(index) => self.change_enemy_defense(index, amount),
        }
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
        let cap = self.content.rules.refund_cap + self.query().stat(Stat::RefundCap);
        let player = &mut self.fight.player;
        let mut amount = amount.max(-player.energy);
        if amount > 0
            && (player.chains > 0 || !context.chain.path.is_empty() || context.enemy.is_some())
        {
            amount = amount.min(cap - player.refunded).max(0);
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

impl Caster {
    /// Unless an action says otherwise, help goes to the caster and harm to its opponent.
    pub(super) fn target(&self, content: &Content, action: &EffectAction) -> Target {
        use Verb::*;
        let by_enemy = self.enemy.is_some();
        let (own, opponent) =
            if by_enemy { (Target::Own, Target::Player) } else { (Target::Player, Target::Other) };
        match (action.target, action.verb) {
            (Some(Target::Own), _) => own,
            (Some(target), _) => target,
            (None, Damage | Wound) => opponent,
            (None, Heal | HealPercent) if self.is_intent() => Target::Weakest,
            (None, Heal | HealPercent | Defend | Cure(_)) => own,
            (None, Status(id)) => match content.statuses[id].on {
                Holders::Player => Target::Player,
                Holders::Enemy if by_enemy => Target::Own,
                Holders::Enemy => Target::Other,
                Holders::Both if content.statuses[id].harmful => opponent,
                Holders::Both => own,
            },
            (None, WindUp | Transform(_) | Summon(_) | SwapRows | Count(_) | Reset(_)) => own,
            (
                None,
                LoseHp | LoseDefense | Energy | Gold | Place(_) | Imp(_) | Devour | Oil
                | Collect(_) | Shatter(_) | Convert(..) | Spark | Keep | Quarters | Xp | Rerolls
                | Flip | Snuff | Banish | Relic(_) | Card(_) | Talisman(_) | Pick | Chest
                | Alter(_) | Fight(_),
            ) => Target::Player,
        }
    }

    fn harm(&self) -> Harm {
        self.status.map_or(Harm::Effect, |(id, _)| Harm::Status(id))
    }
}
