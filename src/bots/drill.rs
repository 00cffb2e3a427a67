//! Measures a build by playing its bag through the rules, in a few set chains.

use super::judge::{remaining, threat};
use super::moments::MOMENTS;
use super::statuses;
use super::view::PlayerView;
use crate::content::{CardId, Content, Family, Mechanic, Named, Period, Stat};
use crate::rules::{
    Block, Board, Build, CELLS, CardSlot, CombatQuery, CombatSim, Enemy, EventLog, Fight, Fighter,
    Move, Phase, Place, Run, RunState,
};
use rustc_hash::FxHashMap;

/// Enough HP that no drill kills a sparring partner.
const STURDY: i32 = 100_000;

/// What a run's counters are expected to gain over a whole run, on average while it lasts.
const GROWTH: f32 = 16.0;
/// The share of the attacks that one omen carries.
const MARK: f32 = 0.12;
/// What a bag gains if all of it leaps, which no set chain can show.
const LEAP: f32 = 0.4;
/// The energy that a drop of oil is worth.
const OIL: f32 = 0.3;

/// What a chain or a turn achieves.
#[derive(Clone, Copy, Default)]
struct Yield {
    damage: f32,
    /// HP saved or restored.
    guard: f32,
    energy: f32,
}

impl Yield {
    fn less(self, other: Self) -> Self {
        Self {
            damage: self.damage - other.damage,
            guard: self.guard - other.guard,
            energy: self.energy - other.energy,
        }
    }
}

pub struct Drill<'a> {
    content: &'a Content,
    run: Run,
    state: RunState,
    fight: Fight,
}

impl<'a> Drill<'a> {
    /// Spars with a pair of the act's enemies.
    pub fn new(view: &PlayerView<'a>) -> Self {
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
        Self { content, state: run.state.clone(), run, fight }
    }

    /// A figure in proportion to how much fighting the build can get through.
    pub fn power(&mut self, build: Build) -> f32 {
        self.run.build = build;
        self.run.rearm(self.content);
        let stock = &self.run.effect_index.stock;
        // An even scatter of the bag, so that blocks which take others along find some.
        let scattered =
            |n: usize| Block::plain(stock[(n * 27 + n / 8 * 8) % CELLS * stock.len() / CELLS]);
        self.run.state =
            RunState { board: Board(std::array::from_fn(scattered)), ..self.state.clone() };
        (self.run.fight, self.run.phase) = (self.fight.clone(), Phase::Combat);
        self.run.state.hero.hp = STURDY;
        let before = tally(&self.run.query(self.content));
        // One idle turn shows what the build does unaided.
        _ = self.run.play(self.content, &Move::EndTurn, &mut EventLog::off());
        self.run.state.hero.hp = self.run.state.hero.max_hp * 2 / 3;
        let query = self.run.query(self.content);
        let opened = query.sim();
        let energy = opened.fight.player.energy as f32 + OIL * opened.state.hero.oil as f32;
        let danger: f32 = (0..query.fight.enemies.len()).map(|index| threat(&query, index)).sum();
        let upkeep = tally(&opened.query());
        let rate = self.rate(&opened, danger);
        let damage = energy * rate.damage + (upkeep.damage - before.damage).max(0.0);
        let evaded = opened.query().evade() as f32 / 100.0 * danger;
        let guard = energy * rate.guard + opened.fight.player.defense as f32 + evaded;
        let cap = opened.query().defense_cap() as f32;
        let cover = guard / (guard + danger + 0.3 * danger * danger / cap.max(1.0));
        let foes = (100 + query.stat(Stat::EnemyHpPercent)).max(1) as f32;
        let damage = damage * (1.0 + LEAP * self.leaping(&query));
        damage.max(1.0) / (1.0 - 0.9 * cover) / (1.0 - 0.5 * evaded / danger.max(1.0)) / foes
    }

    /// The share of the bag that can leap.
    fn leaping(&self, query: &CombatQuery) -> f32 {
        let (content, index) = (self.content, &self.run.effect_index);
        let leaps = |&&card: &&CardId| {
            content.cards[card].leaps || index.seal(card).is_some_and(|id| content.seals[id].leaps)
        };
        match query.stat(Stat::Leap) {
            1.. => 1.0,
            _ => index.stock.iter().filter(leaps).count() as f32 / index.stock.len() as f32,
        }
    }

    /// What one energy yields when the whole bag is played through.
    fn rate(&self, opened: &CombatSim, danger: f32) -> Yield {
        let pools = self.pools();
        let minds_direction = self.run.effect_index.minds_direction(self.content);
        let (mut total, mut boost) = (Yield::default(), 0.0);
        for (nth, moment) in MOMENTS.iter().enumerate() {
            let staged = moment.stage(opened);
            let idle = settle(&staged, danger);
            // A bag of few cards lays the same chain again and again, and the same from either end.
            let mut known = FxHashMap::default();
            let mut outcome = |cards: Vec<CardId>| {
                *known.entry(cards).or_insert_with_key(|cards| {
                    let (played, energy) = moment.play(&staged, cards)?;
                    let boost =
                        statuses::added(&played.query(), Fighter::Player, Stat::AttackPercent);
                    let mut done = settle(&played, danger).less(idle);
                    done.energy += (energy - staged.fight.player.energy) as f32;
                    Some((done, boost / 100.0))
                })
            };
            for Pool { blocks, density } in &pools {
                let chains = blocks.len().div_ceil(moment.blocks());
                let weight = moment.odds(*density) * (0.4 + density).min(1.0) * blocks.len() as f32
                    / chains as f32;
                for chain in (0..chains).filter(|_| weight > 0.0) {
                    let next = blocks.iter().copied().cycle().skip(nth + chain * moment.blocks());
                    let cards = moment.afford(&staged, next);
                    let back = minds_direction.then(|| cards.iter().rev().copied().collect());
                    let played = std::iter::once(cards).chain(back).filter_map(&mut outcome);
                    let merit = |done: &Yield| (done.damage + done.guard) / done.energy.max(1.0);
                    let Some((done, boosts)) =
                        played.max_by(|a, b| merit(&a.0).total_cmp(&merit(&b.0)))
                    else {
                        continue;
                    };
                    boost += weight * boosts;
                    total.damage += weight * done.damage;
                    total.guard += weight * done.guard;
                    total.energy += weight * done.energy.max(1.0);
                }
            }
        }
        let energy = total.energy.max(1.0);
        let boosted = 1.0 + 8.0 * boost / energy;
        Yield { damage: boosted * total.damage / energy, guard: total.guard / energy, energy: 1.0 }
    }

    /// The bag by the chains that its blocks will be played in: each joins the largest family that it can.
    fn pools(&self) -> Vec<Pool> {
        let (content, stock) = (self.content, &self.run.effect_index.stock);
        let mix = self.run.build.mix(content);
        let kinds = stock.chunk_by(|a, b| a == b).map(|copies| {
            let held = self.run.build.slot(copies[0]).copied();
            (held.unwrap_or(CardSlot::new(copies[0], 1)), copies.len())
        });
        let pool = |&family: &Family| {
            let (mut blocks, mut reach) = (Vec::new(), 0.0);
            for (slot, copies) in kinds.clone().filter(|(slot, _)| slot.links(content).has(family))
            {
                let card = &content.cards[slot.card];
                let lasts = slot.seal.is_some_and(|id| content.seals[id].never_melts);
                reach += copies as f32 * if lasts { 1.25 } else { 1.0 };
                let homes = Family::ALL.iter().rev().filter(|&&home| slot.links(content).has(home));
                if !card.swept && homes.max_by_key(|&&home| mix[home as usize]) == Some(&family) {
                    // Each card's copies are spread evenly among the others.
                    blocks
                        .extend((0..copies).map(|nth| (1000 * (2 * nth + 1) / copies, slot.card)));
                }
            }
            blocks.sort();
            let density = (1.8 * reach / stock.len() as f32).min(1.3);
            Pool { blocks: blocks.into_iter().map(|(_, card)| card).collect(), density }
        };
        Family::ALL.iter().map(pool).filter(|pool| !pool.blocks.is_empty()).collect()
    }
}

/// Blocks that are chained together.
struct Pool {
    blocks: Vec<CardId>,
    /// How easily long chains of them come: 1 for about half of the bag.
    density: f32,
}

/// Counts up, with a guess at what statuses will do in the turns to come.
fn settle(sim: &CombatSim, danger: f32) -> Yield {
    let query = sim.query();
    let hindered = |(index, enemy): (usize, &Enemy)| match enemy.stunned_by(query.content) {
        Some(_) => 0.3 * danger,
        None => (0.8 * statuses::passing_weakness(&query, Fighter::Enemy(index))).min(0.5 * danger),
    };
    let hindered: f32 = sim.fight.enemies.iter().enumerate().map(hindered).sum();
    let now = tally(&query);
    let marks: usize = sim.fight.enemies.iter().map(|enemy| enemy.omens.left.len()).sum();
    Yield {
        damage: now.damage
            + 5.0 * statuses::lasting_strength(&query, Fighter::Player)
            + 1.4 * statuses::retaliation(&query),
        guard: now.guard + hindered - MARK * danger * marks as f32
            + 1.5 * danger * query.evade() as f32 / 100.0,
        energy: -(sim.fight.player.energy as f32
            + OIL * sim.state.hero.oil as f32
            + statuses::added(&query, Fighter::Player, Stat::Energy)),
    }
}

/// Figures that mean something only as differences.
fn tally(query: &CombatQuery) -> Yield {
    let mut enemies = 0..query.fight.enemies.len();
    let front = enemies.next().map_or(0.0, |index| remaining(query, index, 2.5));
    // A third of the fighting is against one enemy alone, so damage to all counts for less than double.
    let others: f32 = enemies.map(|index| remaining(query, index, 2.5)).sum();
    let guard = query.state.hero.hp + query.fight.player.defense;
    Yield { damage: -front - 0.85 * others, guard: guard as f32, energy: 0.0 }
}
