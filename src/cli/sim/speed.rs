//! Benchmarks: whole runs, and the searches on the worst board.

use super::batch::{Batch, Workers};
use super::strongest::{climb, taken};
use crate::bots::{self, Bot, Style};
use crate::content::{Content, Family, Named, Tier};
use crate::rules::{Block, Cells, Destination, EventLog, Imp, Jump, Move, Omens, Rng, Run};
use cpu_time::{ProcessTime, ThreadTime};
use std::hint::black_box;
use std::time::{Duration, Instant};

const BOARDS: u64 = 100;
const ENERGY: i32 = 20;
const OMENS: i32 = 9;
const IMPS: i32 = 9;
/// Steps of the slow search that stands in for the best chain, as 20 links cannot be tried in full.
const CLIMB_STEPS: usize = 20_000;
const SEARCHERS: [Style; 2] = [Style::Greedy, Style::Planner];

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
        format!(
            "{BOARDS} red boards with {ENERGY} energy, bare and with omens, imps and a full lantern; slowest in CPU time:"
        ),
    ];
    lines.extend(worst_boards(batch.content));
    lines.join("\n")
}

fn worst_boards(content: &Content) -> Vec<String> {
    let plain: Vec<Run> = (0..BOARDS).map(|seed| red_board(content, seed)).collect();
    let beset = plain.iter().zip(0..).map(|(run, seed)| beset(content, run.clone(), seed));
    let runs: Vec<Run> = beset.chain(plain.iter().cloned()).collect();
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
        slowest("hint", &|run| _ = black_box(bots::hint_move(run.query(content)))),
        slowest("preview", &|run| {
            _ = black_box(run.foresee(content, &longest_chain(content, run)))
        }),
        slowest("auto end turn", &|run| _ = black_box(run.query(content).links().any_chain())),
    ];
    // With omens and imps about, the most damage is not what a bot should be after.
    // Nor is it quite with room for defense, so the share is taken with full defense too.
    let guarded = Vec::from_iter(plain.iter().cloned().map(|mut run| {
        run.fight.player.defense = run.query(content).defense_cap();
        run
    }));
    let shares = [&plain, &guarded].map(|runs| damage_shares(content, runs));
    for (nth, style) in SEARCHERS.into_iter().enumerate() {
        let time =
            slowest(style.name(), &|run| _ = black_box(Bot::new(style, 0).choose(content, run)));
        let [bare, guarded] = shares.map(|percents| percents[nth]);
        lines.push(format!(
            "{time}, its turn dealing {bare:.1}% of the best chain known, or {guarded:.1}% with full defense"
        ));
    }
    lines
}

/// What each searcher's turn deals on average, in percent of the best chain known.
fn damage_shares(content: &Content, runs: &[Run]) -> [f64; SEARCHERS.len()] {
    let best =
        Vec::from_iter(runs.iter().map(|run| climb(&run.query(content), Vec::new(), CLIMB_STEPS)));
    SEARCHERS.map(|style| {
        let shares = runs.iter().zip(&best).map(|(run, &best)| {
            let found = turn_damage(content, run.clone(), style);
            f64::from(found) / f64::from(best.max(found).max(1))
        });
        100.0 * shares.sum::<f64>() / runs.len() as f64
    })
}

/// A boss that cannot die, and a board of nothing but three red cards.
fn red_board(content: &Content, seed: u64) -> Run {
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
    run.fight.enemies.iter_mut().for_each(|enemy| {
        (enemy.hp, enemy.max_hp, enemy.omens) = (100_000, 100_000, Omens::default())
    });
    (run.fight.player.energy, run.fight.player.turn_energy) = (ENERGY, ENERGY);
    run
}

/// Adds omens, imps of every kind in turn, and one of the powers with the oil for it.
fn beset(content: &Content, mut run: Run, seed: u64) -> Run {
    let mut rng = Rng(seed);
    if let Some(boss) = run.fight.enemies.first_mut() {
        boss.omens = Omens::new(Cells::ALL.sample(OMENS, &mut rng));
    }
    let kinds = content.imps.ids().collect::<Vec<_>>().into_iter().cycle().skip(seed as usize);
    for (cell, kind) in Cells::ALL.sample(IMPS, &mut rng).iter().zip(kinds) {
        let number = content.imps[kind].number;
        run.state.board[cell] = Block::Imp(Imp { kind, number, master: 0, gone: false });
    }
    run.fight.power = rng.pick(&content.powers.ids().collect::<Vec<_>>());
    run.state.hero.oil = run.query(content).lantern().map_or(0, |lantern| lantern.capacity);
    run
}

/// Found in a few microseconds, which the preview's time includes.
fn longest_chain(content: &Content, run: &Run) -> Move {
    Bot::new(Style::Novice, 0).choose(content, run).unwrap_or(Move::EndTurn)
}

/// A bot may split its energy among chains, so its whole turn is what counts.
fn turn_damage(content: &Content, mut run: Run, style: Style) -> i32 {
    let before = run.fight.clone();
    while let Some(made @ (Move::Chain(_) | Move::Power(_) | Move::Talisman(..))) =
        Bot::new(style, 0).choose(content, &run)
        && run.play(content, &made, &mut EventLog::off()).is_ok()
    {}
    taken(&before, &run.fight)
}
