//! Benchmarks: whole runs, and the searches on the worst board.

use super::batch::{Batch, Workers};
use crate::bots::{self, Bot, Style};
use crate::content::{Content, Family, Named, Tier};
use crate::rules::{Block, Cell, CombatQuery, Destination, EventLog, Fight, Jump, Move, Rng, Run};
use cpu_time::{ProcessTime, ThreadTime};
use std::hint::black_box;
use std::time::{Duration, Instant};

const BOARDS: u64 = 100;
const ENERGY: i32 = 20;
/// Steps of the slow search that stands in for the best chain, as 20 links cannot be tried in full.
const CLIMB_STEPS: usize = 20_000;

pub fn measure(batch: &Batch, workers: &Workers) -> String {
    let (clock, cpu) = (Instant::now(), ProcessTime::now());
    let turns = batch.play(workers).bouts(batch.content, None).turns.sum as f64;
    let (clock, cpu) = (clock.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64());
    let resident = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem);
    let mut lines = vec![
        batch.to_string(),
        format!("turns a second on {} threads: {:.0}", workers.threads, turns / clock),
        format!("turns a second of CPU time: {:.0}", turns / cpu),
        format!("resident afterwards: {:.1} MB", resident as f64 / 1e6),
        format!("{BOARDS} red boards with {ENERGY} energy, slowest in CPU time:"),
    ];
    lines.extend(worst_boards(batch.content));
    lines.join("\n")
}

fn worst_boards(content: &Content) -> Vec<String> {
    let runs: Vec<Run> = (0..BOARDS).map(|seed| worst_board(content, seed)).collect();
    let slowest = |name: &str, job: &dyn Fn(&Run)| {
        let time = |run| {
            let start = ThreadTime::now();
            job(run);
            start.elapsed()
        };
        let most: Duration = runs.iter().map(time).max().unwrap_or_default();
        format!("  {name}: {:.3} ms", most.as_secs_f64() * 1000.0)
    };
    let mut lines = vec![
        slowest("hint", &|run| _ = black_box(bots::hint(run.query(content)))),
        slowest("auto end turn", &|run| _ = black_box(run.query(content).links().any_chain())),
    ];
    let best: Vec<i32> = runs.iter().map(|run| climb(&run.query(content))).collect();
    for style in [Style::Greedy, Style::Planner] {
        let choose = |run: &Run| Bot::new(style, 0).choose(content, run);
        let shares = runs.iter().zip(&best).map(|(run, &best)| {
            let found = turn_damage(content, run.clone(), style);
            f64::from(found) / f64::from(best.max(found).max(1))
        });
        let percent = 100.0 * shares.sum::<f64>() / BOARDS as f64;
        let time = slowest(style.name(), &|run| _ = black_box(choose(run)));
        lines.push(format!("{time}, its turn dealing {percent:.1}% of the best chain known"));
    }
    lines
}

/// A boss that cannot die, and a board of nothing but three red cards.
fn worst_board(content: &Content, seed: u64) -> Run {
    let bosses = content.encounters.matching(|_, met| met.tier == Tier::Boss);
    let to = bosses.first().map_or(Destination::Map, |&boss| Destination::Encounter(boss));
    let mut run = Run::jump(content, &Jump::new(seed, to));
    let mut rng = Rng(seed);
    let mut reds = content.cards.matching(|id, card| {
        card.family == Family::Attack && card.is_block() && run.build.can_take(content, id)
    });
    rng.shuffle(&mut reds);
    reds.truncate(3);
    for block in &mut run.state.board.0 {
        *block = rng.pick(&reds).map_or(*block, Block::plain);
    }
    run.fight.enemies.iter_mut().for_each(|enemy| (enemy.hp, enemy.max_hp) = (100_000, 100_000));
    (run.fight.player.energy, run.fight.player.turn_energy) = (ENERGY, ENERGY);
    run
}

/// A bot may split its energy among chains, so its whole turn is what counts.
fn turn_damage(content: &Content, mut run: Run, style: Style) -> i32 {
    while let Some(made @ Move::Chain(_)) = Bot::new(style, 0).choose(content, &run)
        && run.play(content, &made, &mut EventLog::off()).is_ok()
    {}
    wounds(&run.fight)
}

fn wounds(fight: &Fight) -> i32 {
    fight.enemies.iter().map(|enemy| enemy.max_hp - enemy.hp).sum()
}

fn damage(query: &CombatQuery, path: &[Cell]) -> i32 {
    let mut sim = query.sim();
    _ = sim.play(&Move::Chain(path.to_vec()));
    wounds(&sim.fight)
}

/// The most damage found by cutting a chain and regrowing it at random, many times over.
fn climb(query: &CombatQuery) -> i32 {
    let (links, mut rng) = (query.links(), Rng(0));
    let (mut path, mut current, mut best) = (Vec::new(), 0, 0);
    for _ in 0..CLIMB_STEPS {
        path.reverse();
        let mut tried = path[..rng.below(path.len())].to_vec();
        let Ok(mut wick) = links.trace(&tried) else { continue };
        while let Some(cell) = links.candidates(&wick).sample(1, &mut rng).iter().next()
            && let Some(longer) = links.afford(&wick, cell)
        {
            wick = longer;
            tried.push(cell);
        }
        let dealt = damage(query, &tried);
        // Taking a slightly worse chain lets the search leave a poor corner.
        if dealt >= current - current / 100 {
            (path, current, best) = (tried, dealt, best.max(dealt));
        }
    }
    best
}
