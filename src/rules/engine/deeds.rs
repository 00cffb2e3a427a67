//! The interpreter of deeds, and what they do to the player.

use super::{Cause, Doer, Engine};
use crate::content::{Action, Correction, Deed, Feat, Target};
use crate::rules::{
    HEART, Happening, Harm, MAX_HEARTS, Outcome, Owed, QUARTER, Status, TOP_HERO_LEVEL, Timed,
    grow, percent_of,
};

const WEAK_TURNS: u8 = 2;

impl Engine<'_> {
    /// Does what a boon or an event's outcome says.
    pub fn perform_all(&mut self, deeds: &[Deed]) {
        for deed in deeds {
            self.perform(deed, Doer::default(), &Cause::default());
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

    pub(super) fn perform(&mut self, deed: &Deed, doer: Doer, cause: &Cause) {
        if self.fight.outcome != Outcome::Lost {
            self.perform_for(self.sight().enemy_amount(deed, doer, cause), deed, doer, cause);
        }
    }

    pub(super) fn perform_for(&mut self, amount: i32, deed: &Deed, doer: Doer, cause: &Cause) {
        let path = cause.chain.path;
        match (deed.action, doer.enemy) {
            (Action::WindUp, Some(enemy)) => self.tell(Happening::WindsUp { enemy }),
            (Action::Transform(kind), Some(enemy)) => self.transform(enemy, kind),
            (Action::WindUp | Action::Transform(_) | Action::Collect(_), _) => {}
            (Action::Summon(kind), _) => self.summon(kind),
            (Action::SwapRows, _) => self.swap_rows(),
            (Action::Place(hazard), _) => self.place(hazard, amount, deed.turns),
            (Action::Shatter(shape), _) => self.shatter(shape, amount, path),
            (Action::Convert(area, card), _) => self.convert(area, card, amount, path),
            (Action::Spark, _) => self.leave_spark(path),
            (Action::Keep, _) => self.keep(amount, path),
            (Action::Gold, Some(_)) => self.change_gold(-amount.abs()),
            (Action::Gold, None) => self.change_gold(amount),
            (Action::Energy, _) => self.change_energy(amount, cause),
            (Action::Quarters, _) => self.grow_hearts(amount),
            (Action::Xp, _) => self.gain_xp(amount),
            (Action::Rerolls, _) => grow(&mut self.field.rerolls, amount),
            (Action::Relic(relic), _) => self.field.owe(Owed::Relic(relic)),
            (Action::Card(card), _) => self.field.owe(Owed::Card(card)),
            (Action::Pick, _) => self.field.owe(Owed::Pick(None)),
            (Action::Chest, _) => self.field.owe(Owed::Chest { relic: true }),
            (Action::Alter(how), _) => self.field.owe(Owed::Alter(how)),
            (Action::Fight(encounter), _) => self.field.owe(Owed::Fight(encounter)),
            _ => {
                let target = target_of(deed, doer);
                for _ in 0..deed.times.max(1) {
                    match target {
                        Target::Player => self.affect_player(deed.action, amount, doer, cause),
                        _ => self.affect_enemies(deed, target, amount, doer, cause),
                    }
                }
            }
        }
    }

    fn affect_player(&mut self, action: Action, amount: i32, doer: Doer, cause: &Cause) {
        match (action, doer.enemy) {
            // Thorns may fell an attacker between two blows; only its dying blow lands regardless.
            (Action::Damage, Some(enemy)) => {
                if self.fight.is_on()
                    && (doer.source.is_some() || self.fight.enemies[enemy].is_alive())
                {
                    self.attack_player(enemy, amount);
                }
            }
            (Action::Damage, None) if self.fight.is_on() => self.hurt_player(amount, Harm::Effect),
            (Action::Damage | Action::LoseHp, _) => self.drain_player(amount, Harm::Effect),
            (Action::Heal, _) => _ = self.heal_player(amount),
            (Action::HealPercent, _) => {
                _ = self.heal_player(percent_of(self.field.hero.max_hp, amount))
            }
            (Action::Defend, _) => self.change_defense(amount),
            (Action::LoseDefense, _) => self.change_defense(-amount),
            _ => self.give_status(action, amount, cause),
        }
    }

    fn give_status(&mut self, action: Action, mut amount: i32, cause: &Cause) {
        let player = &mut self.fight.player;
        let add = |counter: &mut i32, status| {
            grow(counter, amount);
            status
        };
        let status = match action {
            Action::Cure if player.poison > 0 || player.weak.turns > 0 => {
                (player.poison, player.weak) = (0, Timed::default());
                Status::Cured
            }
            _ if amount == 0 => return,
            Action::Strength => add(&mut player.strength, Status::Strength),
            Action::Poison => add(&mut player.poison, Status::Poison),
            Action::Evade => add(&mut player.evade_fresh, Status::Evade),
            Action::Thorns => add(&mut player.thorns, Status::Thorns),
            Action::EnergyNext => {
                player.energy_next = crate::rules::bounded(player.energy_next + amount);
                Status::EnergyNext
            }
            Action::Weak => {
                player.weak = Timed { amount: amount.max(player.weak.amount), turns: WEAK_TURNS };
                Status::Weak
            }
            Action::Boost => {
                let Some(boost) = self.boost(amount, cause) else { return };
                amount = boost;
                Status::Boost
            }
            _ => return,
        };
        self.tell(Happening::Status { status, amount });
    }

    /// Returns the HP restored. At night only a rescue from death heals.
    pub fn heal_player(&mut self, amount: i32) -> i32 {
        let in_vain = self.is_limited() && self.fight.is_night() && self.field.hero.hp > 0;
        let hero = &mut self.field.hero;
        let healed = if in_vain { 0 } else { amount.min(hero.max_hp - hero.hp).max(0) };
        hero.hp += healed;
        self.tell(Happening::Healed(healed));
        healed
    }

    pub(super) fn change_defense(&mut self, amount: i32) {
        let before = self.fight.player.defense;
        let cap = self.sight().defense_cap().max(before);
        self.fight.player.defense = (before + amount).clamp(0, cap);
        if amount > 0 || self.fight.player.defense != before {
            self.tell(Happening::Defense(self.fight.player.defense - before));
        }
    }

    /// During a fight, gains come out of its purse.
    pub fn change_gold(&mut self, mut amount: i32) {
        if amount > 0 && self.is_limited() {
            amount = amount.min(self.fight.purse);
            self.fight.purse -= amount;
        }
        let before = self.field.hero.gold;
        grow(&mut self.field.hero.gold, amount);
        self.field.feats.reach(Feat::MostGold, self.field.hero.gold);
        self.tell(Happening::Gold(self.field.hero.gold - before));
    }

    /// Refunds are capped each turn, so that no build can play forever.
    fn change_energy(&mut self, amount: i32, cause: &Cause) {
        let player = &mut self.fight.player;
        let mut amount = amount.max(-player.energy);
        if amount > 0
            && (player.chains > 0 || !cause.chain.path.is_empty() || cause.enemy.is_some())
        {
            amount = amount.min(self.content.rules.refund_cap - player.refunded).max(0);
            player.refunded += amount;
        }
        if amount != 0 {
            grow(&mut player.energy, amount);
            player.turn_energy = player.turn_energy.max(player.energy);
            self.tell(Happening::Energy(amount));
        }
    }

    pub fn grow_hearts(&mut self, quarters: i32) {
        let hero = &mut self.field.hero;
        let max_hp = (hero.max_hp + quarters * QUARTER).clamp(QUARTER, MAX_HEARTS * HEART);
        let growth = max_hp - hero.max_hp;
        self.field.feats.reach(Feat::MaxHp, hero.max_hp);
        hero.max_hp = max_hp;
        hero.hp = (hero.hp + growth.max(0)).min(max_hp);
        self.tell(Happening::MaxHp(growth));
    }

    pub fn gain_xp(&mut self, amount: i32) {
        grow(&mut self.field.hero.xp, amount);
        self.field.feats.add(Feat::Xp, amount);
        while self.field.hero.level < TOP_HERO_LEVEL {
            let hero = &mut self.field.hero;
            let needed = self.content.rules.xp_needed(hero.level);
            if hero.xp < needed {
                break;
            }
            hero.xp -= needed;
            hero.level += 1;
            self.field.owe(Owed::Pick(Some(self.field.hero.level)));
        }
        self.tell(Happening::Xp(amount));
    }
}

/// Unless a deed says otherwise, help goes to the doer and harm to its opponent.
fn target_of(deed: &Deed, doer: Doer) -> Target {
    use Action::*;
    let by_enemy = doer.enemy.is_some();
    match (deed.target, deed.action) {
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
        (None, Heal | HealPercent) if by_enemy && doer.source.is_none() => Target::Weakest,
        (None, _) => {
            if by_enemy {
                Target::Own
            } else {
                Target::Player
            }
        }
    }
}
