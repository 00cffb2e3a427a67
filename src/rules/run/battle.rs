//! Starting a fight within a run, and settling it.

use super::{Item, Phase, Play};
use crate::content::{
    Correction, EncounterId, EnemyId, Goal, Mechanics, RunStat, Shape, Stat, Tier, Trigger,
};
use crate::rules::{
    CombatEvent, Event, Fight, Mode, Move, NodeKind, Outcome, PendingReward, Place, Refusal,
    percent_of,
};

pub const HIGHEST_PAR: i32 = 10;
/// Far more than a run has; it ends a pack whose every win starts another fight.
const MOST_EXTRA_FIGHTS: usize = 500;

impl Play<'_> {
    pub(super) fn meet(&mut self, id: EncounterId) {
        let encounter = &self.content.encounters[id];
        if !self.run.encounters_met.contains(&id) {
            self.run.encounters_met.push(id);
        }
        let front = encounter.front.iter().copied().zip(Place::FRONT);
        let enemies: Vec<_> =
            front.chain(encounter.back.iter().copied().zip(Place::BACK)).collect();
        let par = encounter.par.map_or(self.content.rules.par.of(encounter.tier), i32::from);
        let fight = Fight {
            encounter: Some(id),
            tier: encounter.tier,
            environment: encounter.environment,
            goal: encounter.goal,
            par: Some(par).filter(|_| !matches!(encounter.goal, Goal::Survive(_))),
            ..Fight::default()
        };
        self.begin(fight, &enemies);
    }

    pub(super) fn begin(&mut self, fight: Fight, enemies: &[(EnemyId, Place)]) {
        self.gamble();
        self.run.phase = Phase::Combat;
        // A newcomer's very first fight teaches chains alone.
        let is_first = self.run.setup.first && self.run.state.stats.get(RunStat::Fights) == 0;
        let mechanics = if is_first { Mechanics::default() } else { self.content.rules.mechanics };
        self.set_fight(
            fight.played_with(mechanics, self.content.classes[self.run.setup.class].power),
        );
        let purse = self.reward(self.content.acts[self.run.act].purse);
        let mut engine = self.engine();
        let query = engine.query();
        let par = query.fight.par.map(|par| (par + query.stat(Stat::Par)).clamp(1, HIGHEST_PAR));
        let purse = (purse + query.stat(Stat::Purse)).max(0);
        let enemies = enemies.iter().map(|&(kind, place)| engine.spawn(kind, place)).collect();
        (engine.fight.par, engine.fight.purse, engine.fight.enemies) = (par, purse, enemies);
        engine.begin_fight();
        match self.content.has(Correction::RewardsOnEntry) {
            true => self.settle_and_advance(),
            false => self.settle(),
        }
    }

    pub(super) fn play_in_fight(&mut self, made: &Move) -> Result<(), Refusal> {
        self.engine().play(made)?;
        self.settle_and_advance();
        Ok(())
    }

    fn settle_and_advance(&mut self) {
        self.settle();
        if self.run.phase == Phase::Map {
            self.advance();
        }
    }

    fn set_fight(&mut self, fight: Fight) {
        let weather_changes = fight.environment != self.run.fight.environment;
        self.run.fight = fight;
        if weather_changes {
            self.run.rearm(self.content);
        }
    }

    /// An act's figure for a normal fight, raised for this fight's tier.
    fn reward(&self, amount: i32) -> i32 {
        percent_of(amount, self.content.rules.reward_percent.of(self.run.fight.tier))
    }

    /// If the fight is over, ends the run or pays out and returns to the map.
    fn settle(&mut self) {
        match self.run.fight.outcome {
            Outcome::Ongoing => {}
            Outcome::Won if self.run.setup.mode != Mode::Practice => self.win(),
            outcome => self.run.phase = Phase::Over(outcome),
        }
    }

    fn win(&mut self) {
        let (tier, night) = (self.run.fight.tier, self.run.fight.is_night());
        let under_par = self.run.fight.par.map_or(0, |par| (par - self.run.fight.turn).max(0));
        self.count_win(under_par);
        let ends_act = match self.run.map.here() {
            // An effect of the boss's rewards may start another fight on its node.
            Some(node) => {
                node.kind == NodeKind::Boss
                    && !self.run.state.pending.contains(&PendingReward::Crossroads)
            }
            None => tier == Tier::Boss,
        };
        if ends_act && self.run.act >= self.content.last_open_act() {
            self.run.state.stats.reach(RunStat::Won, 1);
            let is_secret = self.content.acts[self.run.act].is_secret();
            self.run.state.stats.add(RunStat::SecretActs, is_secret.into());
            if self.run.act_ahead(self.content).is_none() {
                return self.run.phase = Phase::Over(Outcome::Won);
            }
        }
        self.pay(under_par);
        self.age_threads();
        self.clear_board(night);
        self.set_fight(Fight::default());
        self.run.phase = Phase::Map;
        self.find_talisman(tier);
        if tier != Tier::Normal {
            self.run.state.add_pending(PendingReward::Chest { relic: tier == Tier::Elite });
        }
        if ends_act {
            self.gain_relic(self.content.rules.boss_relic);
            let healing =
                percent_of(self.run.state.hero.max_hp, self.content.rules.boss_heal_percent);
            self.engine().heal_player(healing);
            self.run.state.add_pending(PendingReward::BossReward);
            self.run.state.add_pending(PendingReward::Crossroads);
        }
        if self.run.state.stats.get(RunStat::Fights) as usize > MOST_EXTRA_FIGHTS {
            self.run.state.pending.retain(|pending| !matches!(pending, PendingReward::Fight(_)));
        }
    }

    fn find_talisman(&mut self, tier: Tier) {
        let (percent, state) = (self.content.rules.talisman_percent.of(tier), &mut self.run.state);
        if percent > 0
            && state.streams.rewards.below(100) < percent as usize
            && state.hero.pouch.has_room()
        {
            self.draw_talismans(1).into_iter().for_each(|found| self.take(Item::Talisman(found)));
        }
    }

    fn count_win(&mut self, under_par: i32) {
        let (fight, stats) = (&self.run.fight, &mut self.run.state.stats);
        let boss = fight.tier == Tier::Boss;
        for (run_stat, counts) in [
            (RunStat::Fights, true),
            (RunStat::Elites, fight.tier == Tier::Elite),
            (RunStat::Bosses, boss),
            (RunStat::FlawlessBosses, boss && fight.player.hp_lost == 0),
            (RunStat::UnderPar, under_par > 0),
        ] {
            stats.add(run_stat, counts.into());
        }
    }

    fn pay(&mut self, under_par: i32) {
        let act = &self.content.acts[self.run.act];
        let xp = percent_of(
            self.reward(act.xp),
            100 + under_par * self.content.rules.under_par_xp_percent,
        );
        let xp = self.query().scaled(xp, Stat::XpPercent);
        let gold = self.query().scaled(self.reward(act.gold), Stat::GoldPercent).max(0);
        self.log.push(|| Event::Spoils { xp, gold, under_par });
        let mut engine = self.engine();
        engine.change_gold(gold);
        engine.gain_xp(xp);
        engine.announce(Trigger::FightWon);
    }

    /// Hazards end with the fight. After nightfall so does the board, or stalling could set it up.
    fn clear_board(&mut self, night: bool) {
        if night {
            self.run.state.deal(self.content, &self.run.effect_index.stock);
            self.engine().tell(CombatEvent::Shuffled);
        } else {
            let mut engine = self.engine();
            engine.dismiss_imps(engine.state.board.imps());
            engine.shatter(Shape::Board, 0, &[]);
            engine.fall();
        }
    }
}
