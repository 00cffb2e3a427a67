//! The start of a fight, the enemy turn and nightfall.

use super::{Caster, EffectContext, Engine};
use crate::content::{Correction, DecayMoment, Goal, RunStat, Trigger};
use crate::rules::{CombatEvent, Fighter, Harm, Held, Outcome, grow, percent_of};

impl Engine<'_> {
    /// Begins the first turn of a fight whose enemies are in place.
    pub fn begin_fight(&mut self) {
        self.in_fight = true;
        self.refresh();
        self.tell(CombatEvent::FightBegan);
        for enemy in self.fight.living() {
            self.trigger_enemy(enemy, Trigger::FightStart, 0);
        }
        self.announce(Trigger::FightStart);
        self.open_turn();
        self.ready_board();
    }

    pub fn end_turn(&mut self) {
        self.enemy_turn();
        if self.fight.is_on() {
            self.next_turn();
            self.ready_board();
        }
    }

    /// What happens between the enemy turn and the player's next move, any reshuffle and the new omens aside.
    pub fn next_turn(&mut self) {
        self.refresh();
        self.darken();
        self.open_turn();
    }

    /// Everything from End Turn up to the player's next turn.
    pub fn enemy_turn(&mut self) {
        self.tell(CombatEvent::TurnEnded);
        self.announce(Trigger::TurnEnd);
        self.decay_statuses(Fighter::Player, DecayMoment::OwnTurn);
        self.replaced.clear();
        // The enemies' first, so that one felled by a status spares the player.
        self.fight.living().for_each(|enemy| self.tick_statuses(Fighter::Enemy(enemy)));
        self.tick_statuses(Fighter::Player);
        self.tick_bombs();
        for enemy in self.fight.living() {
            if self.fight.is_on() && self.fight.enemies[enemy].is_alive() {
                self.act(enemy);
            }
        }
        self.burn_candle();
        self.fall();
        self.answer_calls();
        self.decay_all_statuses(DecayMoment::RoundEnd);
        if matches!(self.fight.goal, Goal::Survive(turns) if self.fight.turn >= turns.into()) {
            self.conclude(Outcome::Won);
        }
        self.end_longest_night();
    }

    fn end_longest_night(&mut self) {
        let is_over = self.fight.is_last_turn();
        if is_over && self.fight.is_on() && self.content.has(Correction::LongestNight) {
            let lost = std::mem::take(&mut self.state.hero.hp);
            grow(&mut self.fight.player.hp_lost, lost);
            self.tell(CombatEvent::Hurt { by: Harm::Effect, absorbed: 0, lost });
            self.conclude(Outcome::Lost);
        }
    }

    fn refresh(&mut self) {
        grow(&mut self.fight.turn, 1);
        self.state.stats.add(RunStat::Turns, 1);
        self.forget_turn();
        let energy = self.query().turn_energy();
        let player = &mut self.fight.player;
        (player.energy, player.turn_energy) = (energy, energy);
        (player.refunded, player.chains) = (0, 0);
        self.decay_all_statuses(DecayMoment::TurnStart);
    }

    fn open_turn(&mut self) {
        self.tell(CombatEvent::TurnBegan);
        for enemy in self.fight.living() {
            self.trigger_enemy(enemy, Trigger::TurnStart, 0);
        }
        self.announce(Trigger::TurnStart);
        self.answer_calls();
    }

    fn ready_board(&mut self) {
        let (mut links, energy) = (self.query().links(), self.fight.player.energy);
        if !links.any_chain() {
            self.state.make_a_chain(self.content, &self.effect_index.stock, energy);
            links = self.query().links();
            self.tell(CombatEvent::Shuffled);
        }
        self.cast_omens(&links);
    }

    /// Past par, every enemy gains a share of its first attack each turn, as the night's statuses.
    fn darken(&mut self) {
        if !self.fight.is_night() {
            return;
        }
        self.state.stats.add(RunStat::Nightfalls, self.fight.night_just_fell().into());
        self.tell(CombatEvent::Nightfall);
        let rules = &self.content.rules;
        for index in self.fight.living() {
            let base = self.query().first_attack(index);
            let amount = percent_of(base, rules.nightfall_percent).max(rules.nightfall_min);
            let (holder, context) = (Fighter::Enemy(index), EffectContext::default());
            for (id, kind) in self.content.statuses.iter().filter(|(_, kind)| kind.given_at_night) {
                let gift = Held { id, amount, turns: kind.turns };
                self.give_status(holder, gift, Caster::enemy(index), &context);
            }
        }
    }
}
