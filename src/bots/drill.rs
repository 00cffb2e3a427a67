//! Measures a build in a sparring match: an idle turn, and then its bag in a few set chains.

use super::judge::threat;
use super::trials::{OIL, Trials, tally};
use super::view::PlayerView;
use crate::content::{CardId, Content, Mechanic, Named, Period, Stat};
use crate::rules::{
    Block, Board, Build, CELLS, CombatQuery, Enemy, EventLog, Fight, Move, Phase, Place, Run,
    RunState,
};

/// Enough HP that no drill kills a sparring partner.
const STURDY: i32 = 100_000;

/// What a run's counters are expected to gain over a whole run, on average while it lasts.
const GROWTH: f32 = 16.0;
/// What a bag gains if all of it leaps, which no set chain can show.
const LEAP: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Drill {
    run: Run,
    state: RunState,
    fight: Fight,
    /// The builds that have been tried.
    powers: Vec<(Build, f32)>,
    trials: Trials,
}

impl Drill {
    /// Spars with a pair of the act's enemies.
    pub fn new(view: &PlayerView) -> Self {
        let content = view.content;
        let mut run = view.imagine();
        let boss = &content.encounters[view.map().boss];
        let local = content.encounters.iter().filter(|(_, met)| met.act == Some(view.act()));
        let pair = local.map(|(_, met)| met).find(|met| met.enemies().count() == 2);
        let foes = pair.unwrap_or(boss).enemies().zip([Place::FrontLeft, Place::BackLeft]);
        let enemies = foes.map(|(kind, place)| Enemy::new(content, kind, place, STURDY));
        let fight = Fight { enemies: enemies.collect(), turn: 1, ..Fight::default() }.played_with(
            Mechanic::ALL.iter().copied().filter(|&rule| rule != Mechanic::Candle).collect(),
            content.classes[run.setup.class].power,
        );
        // What grows over a run is judged by what it will have come to.
        for id in content.counters.matching(|_, counter| counter.lasts == Period::Run) {
            let grown = run.state.counters.get(id) + (GROWTH * view.future()) as i32;
            run.state.counters.set(id, grown.min(content.counters[id].max.unwrap_or(grown)));
        }
        run.state.hero.oil = 0;
        run.state.hero.gold = run.state.hero.gold.max(60);
        Self { state: run.state.clone(), run, fight, powers: Vec::new(), trials: Trials::default() }
    }

    /// A figure in proportion to how much fighting the build can get through.
    pub fn power(&mut self, content: &Content, build: &Build) -> f32 {
        if let Some(&(_, power)) = self.powers.iter().rfind(|(old, _)| old == build) {
            return power;
        }
        let power = self.spar(content, build.clone());
        self.powers.push((std::mem::take(&mut self.run.build), power));
        power
    }

    fn spar(&mut self, content: &Content, build: Build) -> f32 {
        self.run.build = build;
        self.run.rearm(content);
        let stock = &self.run.effect_index.stock;
        // An even scatter of the bag, so that blocks which take others along find some.
        let scattered =
            |n: usize| Block::plain(stock[(n * 27 + n / 8 * 8) % CELLS * stock.len() / CELLS]);
        self.run.state =
            RunState { board: Board(std::array::from_fn(scattered)), ..self.state.clone() };
        (self.run.fight, self.run.phase) = (self.fight.clone(), Phase::Combat);
        self.run.state.hero.hp = STURDY;
        let before = tally(&self.run.query(content));
        // One idle turn shows what the build does unaided.
        _ = self.run.play(content, &Move::EndTurn, &mut EventLog::off());
        self.run.state.hero.hp = self.run.state.hero.max_hp * 2 / 3;
        let query = self.run.query(content);
        let opened = query.sim();
        let energy = opened.fight.player.energy as f32 + OIL * opened.state.hero.oil as f32;
        let danger: f32 = (0..query.fight.enemies.len()).map(|index| threat(&query, index)).sum();
        let upkeep = tally(&opened.query());
        let rate = self.trials.rate(&self.run.build, &opened, danger);
        let damage = energy * rate.damage + (upkeep.damage - before.damage).max(0.0);
        let evaded = opened.query().evade() as f32 / 100.0 * danger;
        let guard = energy * rate.guard + opened.fight.player.defense as f32 + evaded;
        let cap = opened.query().defense_cap() as f32;
        let cover = guard / (guard + danger + 0.3 * danger * danger / cap.max(1.0));
        let foes = (100 + query.stat(Stat::EnemyHpPercent)).max(1) as f32;
        let damage = damage * (1.0 + LEAP * leaping(&query));
        damage.max(1.0) / (1.0 - 0.9 * cover) / (1.0 - 0.5 * evaded / danger.max(1.0)) / foes
    }
}

/// The share of the bag that can leap.
fn leaping(query: &CombatQuery) -> f32 {
    let (content, index) = (query.content, query.effect_index);
    let leaps = |&&card: &&CardId| {
        content.cards[card].leaps || index.seal(card).is_some_and(|id| content.seals[id].leaps)
    };
    match query.stat(Stat::Leap) {
        1.. => 1.0,
        _ => index.stock.iter().filter(leaps).count() as f32 / index.stock.len() as f32,
    }
}
