//! Plays a bag's pools through the rules, one chain in each moment, and counts what they yield.

use super::judge::remaining;
use super::moments::{MOMENTS, Moment};
use super::pools::{Cards, Pool, Setting};
use super::statuses;
use crate::content::Stat;
use crate::rules::{Build, CombatQuery, CombatSim, Enemy, Fighter};
use std::cell::OnceCell;

/// The share of the attacks that one omen carries.
const MARK: f32 = 0.12;
/// The energy that a drop of oil is worth.
pub const OIL: f32 = 0.3;

/// What a chain or a turn achieves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Yield {
    pub damage: f32,
    /// HP saved or restored.
    pub guard: f32,
    energy: f32,
    /// The share that is added to the next attack.
    boost: f32,
}

impl Yield {
    fn less(self, other: Self) -> Self {
        Self {
            damage: self.damage - other.damage,
            guard: self.guard - other.guard,
            energy: self.energy - other.energy,
            boost: self.boost - other.boost,
        }
    }

    fn add(&mut self, other: Self, weight: f32) {
        self.damage += weight * other.damage;
        self.guard += weight * other.guard;
        self.energy += weight * other.energy;
        self.boost += weight * other.boost;
    }
}

/// What a pool's chain yields in some moments, each by its place in `MOMENTS`.
type Results = Vec<(usize, Yield)>;

/// The pools that have been tried. Most changes to a build leave some of them as they were.
#[derive(Clone, Debug, Default)]
pub struct Trials(Vec<(Setting, Results)>);

impl Trials {
    /// What one energy yields when the whole bag is played through.
    pub fn rate(&mut self, build: &Build, opened: &CombatSim, danger: f32) -> Yield {
        let (query, mut total) = (opened.query(), Yield::default());
        let stage = Stage { opened, danger, moments: Default::default() };
        for pool in Pool::all(query.content, build, &query.effect_index.stock) {
            let results = self.results(&pool, pool.setting(build, &query), &stage);
            let all: f32 = MOMENTS.iter().map(|moment| pool.weight(moment)).sum();
            let tried: f32 = results.iter().map(|&(nth, _)| pool.weight(&MOMENTS[nth])).sum();
            for &(nth, done) in results {
                total.add(done, pool.weight(&MOMENTS[nth]) * all / tried);
            }
        }
        let energy = total.energy.max(1.0);
        let boosted = 1.0 + 8.0 * total.boost / energy;
        Yield {
            damage: boosted * total.damage / energy,
            guard: total.guard / energy,
            energy: 1.0,
            boost: 0.0,
        }
    }

    fn results(&mut self, pool: &Pool, setting: Setting, stage: &Stage) -> &Results {
        let place = self.0.iter().rposition(|(old, _)| *old == setting).unwrap_or_else(|| {
            // Every build is tried in the same moments, or the difference would pass for its own.
            let moments = match self.0.iter().find(|(old, _)| old.family == pool.family) {
                Some((_, results)) => results.iter().map(|&(nth, _)| nth).collect(),
                None => pool.moments(),
            };
            self.0.push((setting, stage.try_pool(pool, &moments)));
            self.0.len() - 1
        });
        &self.0[place].1
    }
}

/// One build's fight as its turn begins.
struct Stage<'s, 'a> {
    opened: &'s CombatSim<'a>,
    /// The enemies' harm in an average turn.
    danger: f32,
    /// Each once it is needed, with what it comes to if nothing is played.
    moments: [OnceCell<(CombatSim<'a>, Yield)>; MOMENTS.len()],
}

impl Stage<'_, '_> {
    fn try_pool(&self, pool: &Pool, moments: &[usize]) -> Results {
        let query = self.opened.query();
        let (minds_direction, mut dealer) = (pool.minds_direction(&query), pool.dealer());
        let result = |&nth: &usize| {
            let moment = &MOMENTS[nth];
            let (staged, idle) = self.moments[nth].get_or_init(|| {
                let staged = moment.stage(self.opened);
                let idle = settle(&staged, self.danger);
                (staged, idle)
            });
            let bonus = query.content.rules.chain_bonus(moment.blocks()) as f32;
            let cards = dealer
                .deal(pool.weight(moment).max(0.01) * bonus, |cards| moment.fits(staged, cards));
            let back = Cards::from_iter(cards.iter().rev().copied());
            let back = (minds_direction && back != cards).then_some(back);
            let ways = std::iter::once(cards).chain(back);
            let played = ways.filter_map(|cards| self.play(moment, staged, *idle, &cards));
            let merit = |done: &Yield| (done.damage + done.guard) / done.energy;
            (nth, played.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default())
        };
        moments.iter().map(result).collect()
    }

    fn play(
        &self,
        moment: &Moment,
        staged: &CombatSim,
        idle: Yield,
        cards: &Cards,
    ) -> Option<Yield> {
        let (played, energy) = moment.play(staged, cards)?;
        let done = settle(&played, self.danger).less(idle);
        Some(Yield {
            energy: (done.energy + (energy - staged.fight.player.energy) as f32).max(1.0),
            boost: statuses::added(&played.query(), Fighter::Player, Stat::AttackPercent) / 100.0,
            ..done
        })
    }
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
        boost: 0.0,
    }
}

/// Figures that mean something only as differences.
pub fn tally(query: &CombatQuery) -> Yield {
    let mut enemies = 0..query.fight.enemies.len();
    let front = enemies.next().map_or(0.0, |index| remaining(query, index, 2.5));
    // A third of the fighting is against one enemy alone, so damage to all counts for less than double.
    let others: f32 = enemies.map(|index| remaining(query, index, 2.5)).sum();
    let guard = query.state.hero.hp + query.fight.player.defense;
    Yield { damage: -front - 0.85 * others, guard: guard as f32, ..Yield::default() }
}
