//! `wickbound bench`: measures the game beside a bare window.
//!
//! A process can open only one window, so each measurement is a run of this binary with `--probe`.

mod probe;
mod thumb;

use super::{Failure, Global, Outcome, print};
use crate::content::json::{self, Value};
use clap::ValueEnum;
use probe::Probe;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Start-up is timed this many times, and the median taken.
const STARTS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[arg(long, hide = true)]
    probe: Option<Probe>,
}

/// The key, the label and the decimals of each figure, in the order printed.
const FIGURES: [(&str, &str, usize); 13] = [
    ("drawCalls", "draw calls in the busiest combat frame", 0),
    ("frameP50Ms", "ms to update and submit a frame, median", 3),
    ("frameP99Ms", "ms to update and submit a frame, 99th percentile", 3),
    ("frameCpuP99Ms", "ms of that in which the thread had a core, 99th percentile", 3),
    ("framesPerSecond", "frames a second in play", 0),
    ("startMs", "ms from start to the first frame", 0),
    ("bareStartMs", "ms for a bare window", 0),
    ("residentMb", "MB resident, at most", 1),
    ("bareResidentMb", "MB for a bare window", 1),
    ("residentGrowthMb", "MB more after showing every scene a second time", 1),
    ("playCpuPercent", "% of a core in play", 1),
    ("idleCpuPercent", "% of a core once untouched for 10 s", 1),
    ("idleCpuRatio", "idle CPU as a share of that in play", 3),
];

pub fn run(args: Args, global: &Global) -> Outcome {
    if let Some(probe) = args.probe {
        return probe.run(global);
    }
    let (mut bare, mut game) = (Vec::new(), Vec::new());
    // In turns, so that a busy moment on the machine falls on both.
    for _ in 0..STARTS {
        bare.push(measure(Probe::Bare, global)?);
        game.push(measure(Probe::Start, global)?);
    }
    let starts = Value::object([
        ("startMs", median_start(&game).into()),
        ("bareStartMs", median_start(&bare).into()),
    ]);
    let sources = [&starts, &bare[0].figures, &measure(Probe::Play, global)?.figures];
    let figures = FIGURES.map(|(key, label, decimals)| {
        let value = sources.iter().find_map(|source| source.get(key)?.as_f64());
        (key, label, format!("{:.decimals$}", value.expect("the probes give every figure")))
    });
    if args.json {
        let members = figures.map(|(key, _, value)| format!("  \"{key}\": {value}"));
        return print(format_args!("{{\n{}\n}}", members.join(",\n")));
    }
    print(figures.map(|(_, label, value)| format!("{value:>8}  {label}")).join("\n"))
}

struct Measurement {
    start_ms: f64,
    figures: Value,
}

fn median_start(runs: &[Measurement]) -> f64 {
    percentile(runs.iter().map(|run| run.start_ms).collect(), 50)
}

fn percentile(mut samples: Vec<f64>, percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

/// Tries twice, since Xvfb restarts when its last client leaves, and may turn the next one away.
fn measure(probe: Probe, global: &Global) -> Outcome<Measurement> {
    run_probe(probe, global).or_else(|_| {
        std::thread::sleep(Duration::from_millis(300));
        run_probe(probe, global)
    })
}

/// Runs a probe, which prints a mark once its first frame shows, and its figures last.
fn run_probe(probe: Probe, global: &Global) -> Outcome<Measurement> {
    let broken = |error| Failure::bad(format!("cannot run the benchmark: {error}"));
    let mut command = Command::new(std::env::current_exe().map_err(broken)?);
    let name = probe.to_possible_value().expect("no probe is skipped");
    command.args(["bench", "--probe", name.get_name()]);
    for pack in &global.data {
        command.arg("--data").arg(pack);
    }
    let started = Instant::now();
    let mut child =
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(broken)?;
    let (mut start_ms, mut last_line) = (0.0, String::new());
    for line in BufReader::new(child.stdout.take().expect("it is piped")).lines() {
        last_line = line.map_err(broken)?;
        if last_line == probe::FIRST_FRAME {
            start_ms = started.elapsed().as_secs_f64() * 1000.0;
        }
    }
    let output = child.wait_with_output().map_err(broken)?;
    if !output.status.success() {
        return Err(Failure::bad(String::from_utf8_lossy(&output.stderr).trim_end()));
    }
    let figures = json::parse("", last_line.as_bytes())
        .map_err(|_| Failure::bad("the window was closed before the benchmark ended"))?;
    Ok(Measurement { start_ms, figures })
}

#[test]
fn a_percentile_is_the_nearest_rank() {
    let samples: Vec<f64> = (1..=200).rev().map(f64::from).collect();
    assert_eq!([50, 99, 100].map(|p| percentile(samples.clone(), p)), [100.0, 198.0, 200.0]);
    assert_eq!(percentile(vec![7.0], 99), 7.0);
}
