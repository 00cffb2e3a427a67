//! The ways that a run begins.

use super::{HeldThread, OFFERS, Phase, Play, Run};
use crate::content::{Content, EncounterId, Id, Stat, Trigger};
use crate::rules::engine::EffectContext;
use crate::rules::{
    Build, Destination, EffectIndex, EventLog, Fight, Jump, Map, PendingReward, RunState, SLOTS,
    Setup, Source,
};

/// What starting an act later stands in for: the hearts that a run would have grown by then.
const CATCH_UP_QUARTERS: i32 = 2;

impl Run {
    pub fn new(content: &Content, setup: Setup) -> Self {
        let mut run = Self::at_stage(content, setup);
        if run.setup.first {
            run.state.deal_lesson(content, &run.effect_index.stock);
        }
        let log = &mut EventLog::off();
        let mut play = Play::new(content, &mut run, log);
        play.catch_up();
        play.offer_boons();
        run
    }

    pub fn jump(content: &Content, jump: &Jump) -> Self {
        let mut run = Self::at_stage(content, jump.setup.clone());
        for &(card, level) in &jump.cards {
            let mut build = run.build.clone();
            build.grant(content, card, level);
            if build.actives.len() <= SLOTS && build.passives.len() <= SLOTS {
                run.build = build;
            }
        }
        for &seal in &jump.seals {
            let mut cards = run.build.actives.iter().map(|slot| slot.card);
            if let Some(card) =
                cards.find(|&card| run.build.seals_for(content, card).contains(&seal))
            {
                run.build.stamp(card, seal);
            }
        }
        jump.talismans.iter().for_each(|&talisman| run.state.hero.pouch.add(talisman));
        run.rearm(content);
        run.state.bag.clear();
        run.state.deal(content, &run.effect_index.stock);
        let log = &mut EventLog::off();
        let mut play = Play::new(content, &mut run, log);
        jump.relics.iter().for_each(|&relic| play.gain_relic(relic));
        play.engine().change_gold(jump.gold);
        play.engine().grow_hearts(jump.quarters.clamp(0, 100));
        play.run.state.pending.clear();
        match jump.to {
            Destination::Boon => play.offer_boons(),
            Destination::Map => {}
            Destination::Node(kind) => play.visit(kind),
            Destination::Encounter(encounter) => play.meet(encounter),
            Destination::MapEvent(map_event) => play.run.phase = Phase::MapEvent(map_event),
            Destination::Pick => {
                let needed = content.rules.xp_needed(1);
                play.engine().gain_xp(needed);
                play.advance();
            }
            Destination::Seal => {
                let bare = play.run.build.actives.iter().find(|slot| slot.seal.is_none());
                bare.map(|slot| slot.card).into_iter().for_each(|card| play.offer_seals(card));
            }
            Destination::BossReward => play.offer_boss_reward(),
        }
        run
    }

    /// On the map of its first act, holding what the bosses before that would have given.
    pub(super) fn at_stage(content: &Content, setup: Setup) -> Self {
        let mut run = Self {
            act: setup.stage,
            map: Map { nodes: Vec::new(), boss: EncounterId::new(0), trail: Vec::new() },
            phase: Phase::Map,
            build: Build::from_deck(&content.classes[setup.class].deck),
            state: RunState::new(setup.seed, content.rules.rerolls),
            fight: Fight::default(),
            encounters_met: Vec::new(),
            events_met: Vec::new(),
            threads: setup.threads.iter().copied().map(HeldThread::carried).collect(),
            pity: 0,
            best_chain: None,
            effect_index: EffectIndex::default(),
            setup,
        };
        run.rearm(content);
        run.state.deal(content, &run.effect_index.stock);
        let log = &mut EventLog::off();
        let mut play = Play::new(content, &mut run, log);
        play.draw_map();
        let cards = play.run.build.slots().map(|slot| Source::Card(slot.card));
        let sources: Vec<_> =
            play.run.setup.sources(content).into_iter().map(|(s, _)| s).chain(cards).collect();
        for source in sources {
            play.engine().trigger_source(source, Trigger::Gained, 1, &EffectContext::default());
        }
        for _ in 0..play.run.act.index() {
            play.gain_relic(content.rules.boss_relic);
            play.engine().grow_hearts(CATCH_UP_QUARTERS);
        }
        run
    }

    /// The souls that the run has earned so far.
    pub fn souls(&self, content: &Content) -> i32 {
        use crate::content::{RunStat, Tier};
        let (rules, run_stat) =
            (&content.rules, |run_stat| i64::from(self.state.stats.get(run_stat)));
        let normal =
            run_stat(RunStat::Fights) - run_stat(RunStat::Elites) - run_stat(RunStat::Bosses);
        let fights = [
            (Tier::Normal, normal),
            (Tier::Elite, run_stat(RunStat::Elites)),
            (Tier::Boss, run_stat(RunStat::Bosses)),
        ];
        let for_fights: i64 =
            fights.iter().map(|&(tier, won)| won * i64::from(rules.souls.of(tier))).sum();
        // Departing and giving up at once earns nothing.
        let tried = i64::from(run_stat(RunStat::Fights) > 0 || self.state.hero.hp == 0);
        let souls = for_fights
            + tried * i64::from(rules.run_souls)
            + run_stat(RunStat::Won) * i64::from(rules.win_souls);
        self.query(content).scaled(crate::rules::bounded(souls), Stat::SoulsPercent).max(0)
    }
}

impl Play<'_> {
    fn catch_up(&mut self) {
        let rules = &self.content.rules;
        let skipped = self.run.act.index() as i32;
        for _ in 0..skipped * rules.catch_up_relics {
            self.run.state.add_pending(PendingReward::Relic(None));
        }
        for _ in 0..skipped * rules.catch_up_picks {
            let needed = rules.xp_needed(self.run.state.hero.level);
            self.engine().gain_xp(needed);
        }
        for _ in 1..skipped {
            self.run.state.add_pending(PendingReward::Chest { relic: false });
        }
    }

    fn offer_boons(&mut self) {
        let content = self.content;
        let pool = self.run.finder(content).pool(content.boons.ids(), content.rules.other_odds);
        let boons = pool.deal(OFFERS, &mut self.run.state.streams.rewards);
        if self.run.setup.first || boons.is_empty() {
            return self.advance();
        }
        self.hand_over_gifts();
        self.run.phase = Phase::Boon(boons);
    }
}
