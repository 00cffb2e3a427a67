//! `wickbound bench`: measures the game beside a bare window.
//!
//! A process can open only one window, so each measurement is a run of this binary with `--probe`.

mod figures;
mod probe;
mod thumb;

use super::{Failure, Global, Outcome, json, print};
use clap::ValueEnum;
use figures::Figures;
use nanoserde::DeJson;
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
    let figures = Figures {
        start_ms: median_start(&game),
        bare_start_ms: median_start(&bare),
        bare_resident_mb: bare[0].figures.bare_resident_mb,
        ..measure(Probe::Play, global)?.figures
    };
    print(if args.json { json::indented(&figures) } else { figures.table() })
}

struct Measurement {
    start_ms: f64,
    figures: Figures,
}

fn median_start(runs: &[Measurement]) -> u32 {
    percentile(runs.iter().map(|run| run.start_ms).collect(), 50).round() as u32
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
    let figures = Figures::deserialize_json(&last_line)
        .map_err(|_| Failure::bad("the window was closed before the benchmark ended"))?;
    Ok(Measurement { start_ms, figures })
}

#[test]
fn a_percentile_is_the_nearest_rank() {
    let samples: Vec<f64> = (1..=200).rev().map(f64::from).collect();
    assert_eq!([50, 99, 100].map(|p| percentile(samples.clone(), p)), [100.0, 198.0, 200.0]);
    assert_eq!(percentile(vec![7.0], 99), 7.0);
}
