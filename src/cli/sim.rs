//! `wickbound sim`: has a bot play whole runs.

mod batch;
mod career;
mod charts;
mod compare;
mod entries;
mod record;
mod report;
mod speed;
mod stats;
mod strongest;
mod tally;
mod watch;

use super::{Failure, Global, Outcome, json, print, write_file};
use crate::bots::Style;
use crate::content::{CardId, ClassId, Content, Id, Named};
use crate::rules::{Mode, TOP_ASCENSION, parse_seed};
use batch::{Batch, Workers};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use compare::Comparison;
use std::path::{Path, PathBuf};
use tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    /// How many runs to play
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Who plays them
    #[arg(long, default_value = "planner", value_parser = styles())]
    bot: Style,
    /// The seed that the runs' seeds come from
    #[arg(long, default_value = "1", value_parser = seed)]
    seed: u64,
    /// The class played [default: the first]
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    /// The mode played
    #[arg(long, default_value = "normal", value_parser = ["normal", "hard"])]
    mode: String,
    /// Play this ascension level
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(i32).range(0..=TOP_ASCENSION.into()))]
    ascension: i32,
    /// Go on into the secret acts, as a profile that has finished every tale would
    #[arg(long)]
    secret: bool,
    /// Take a quarter of the picks at random, to measure what each card does for winning
    #[arg(long)]
    random_picks: bool,
    /// Take these cards and awakenings whenever they are offered, to measure one build
    #[arg(long, value_name = "ID,...", value_delimiter = ',', conflicts_with = "compare")]
    favour: Vec<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write a page of charts; this plays further runs of each class and mode
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Play the same seeds with this pack too, and show what changed beyond noise; repeat it for more
    #[arg(long, value_name = "DIR")]
    compare: Vec<PathBuf>,
    /// Instead, time whole runs and the worst board
    #[arg(long, conflicts_with_all = ["json", "report", "compare"])]
    speed: bool,
    /// Instead, play this many runs in a row from a new profile, buying and unlocking on the way
    #[arg(long, value_name = "RUNS", num_args = 0..=1, default_missing_value = "30")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    #[arg(conflicts_with_all = ["runs", "class", "mode", "ascension", "random_picks"])]
    #[arg(conflicts_with_all = ["report", "compare", "speed"])]
    career: Option<u32>,
}

fn styles() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(Style::NAMES)
        .try_map(|name| Style::from_name(&name).ok_or("no such bot"))
}

fn seed(text: &str) -> Result<u64, &'static str> {
    parse_seed(text).ok_or("a seed is a whole number, or a code such as BAKO-MITU")
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let content = global.content()?;
    let with_compared =
        Global { data: [&global.data[..], &args.compare].concat(), ..global.clone() };
    let changed = (!args.compare.is_empty()).then(|| with_compared.content()).transpose()?;
    let changed = changed.as_ref().map(|content| args.batch(content)).transpose()?;
    let favours = args.favours(&content)?;
    let batch = match (args.batch(&content), changed) {
        // A class that comes with the pack is set against the first.
        (Err(_), Some(changed)) => Batch { content: &content, class: ClassId::new(0), ..changed },
        (batch, _) => Batch { favours: &favours, ..batch? },
    };
    if let Some(runs) = args.career {
        let career = career::Career::play(&Batch { runs, ..batch });
        return print(if args.json { json::indented(&career) } else { career.to_string() });
    }
    let workers = Workers::new(args.threads);
    if args.speed {
        return print(speed::measure(&batch.unweighed(), &workers));
    }
    // A path that cannot be written should fail before the runs, not after them.
    args.report.as_deref().map_or(Ok(()), check_writable)?;
    let (tally, comparison) = match changed {
        Some(changed) => {
            let (tally, comparison) = Comparison::play(&batch, &changed.unweighed(), &workers);
            (tally, Some(comparison))
        }
        None => (batch.play(&workers), None),
    };
    if let Some(path) = &args.report {
        // With a pack to compare, the page is about the game with it.
        let shown = changed.as_ref().zip(comparison.as_ref().map(|comparison| &comparison.with));
        let (batch, tally) = shown.unwrap_or((&batch, &tally));
        let survey = report::Survey::play(batch, tally, args.class.is_none(), &workers);
        write_file(path, survey.page(comparison.as_ref()))?;
    }
    if args.json {
        return print(json::indented(&record::of(&batch, &tally, comparison.as_ref())));
    }
    match comparison {
        Some(comparison) => print(format_args!("{comparison}\n\nWithout the pack:"))?,
        None => content
            .describe_packs(0)
            .iter()
            .try_for_each(|it| print(format_args!("The pack {it}")))?,
    }
    print(summary(&batch, &tally))
}

impl Args {
    fn favours(&self, content: &Content) -> Outcome<Vec<CardId>> {
        let find = |key: &String| {
            content.cards.find(key).ok_or_else(|| Failure::bad(format!("there is no card {key:?}")))
        };
        self.favour.iter().map(find).collect()
    }

    fn batch<'a>(&self, content: &'a Content) -> Outcome<Batch<'a>> {
        let class = match &self.class {
            None => ClassId::new(0),
            Some(key) => content.classes.find(key).ok_or_else(|| {
                let known: Vec<_> =
                    content.classes.ids().map(|id| content.classes.key(id)).collect();
                Failure::bad(format!("there is no class {key:?}; try {}", known.join(", ")))
            })?,
        };
        let mode = match (self.mode == "hard", self.ascension) {
            (false, 0) => Mode::Normal,
            (true, 0) => Mode::Hard,
            (false, level) => Mode::Ascension(level),
            (true, _) => return Err(Failure::bad("a run is on Hard or an ascension, not both")),
        };
        let Self { runs, bot, seed, random_picks, .. } = *self;
        Ok(Batch {
            content,
            bot,
            class,
            mode,
            seed,
            runs,
            random_picks,
            secret: self.secret,
            favours: &[],
            weighs_first_moves: bot.plans(),
        })
    }
}

fn check_writable(path: &Path) -> Outcome {
    let opened = std::fs::OpenOptions::new().create(true).append(true).open(path);
    opened.map(drop).map_err(|error| Failure::in_file(path, error))
}

fn summary(batch: &Batch, tally: &Tally) -> String {
    let wins = tally.wins.estimate();
    let acts = batch.acts().map(|act| tally.deaths.of(act).to_string());
    let mut lines = vec![
        batch.to_string(),
        format!("won {} ({wins:.1})", tally.wins.hits),
        format!("deaths by act: {}", acts.collect::<Vec<_>>().join(", ")),
    ];
    if tally.stalemates > 0 {
        lines.push(format!("given up as endless: {}", tally.stalemates));
    }
    let figures = tally.headlines(batch.content).into_iter();
    lines.extend(figures.map(|(value, label)| format!("{label}: {value}")));
    let (content, acts) = (batch.content, batch.acts());
    let costs = acts.map(|act| tally.bosses(content, act)).map(|bosses| match bosses.turns.count {
        0 => "-".into(),
        _ => format!("{:.1}%", bosses.hp_lost_percent()),
    });
    lines.push(format!(
        "of max HP lost to a boss, by act: {}",
        costs.collect::<Vec<_>>().join(", ")
    ));
    lines.push(encounters(content, tally));
    lines.join("\n")
}

fn encounters(content: &Content, tally: &Tally) -> String {
    let met = tally.encounters_met(content);
    let width = met.iter().map(|&(id, _)| content.encounters.key(id).len()).fold(9, usize::max);
    let rows = met.iter().map(|(id, bouts)| {
        let (key, encounter) = (content.encounters.key(*id), &content.encounters[*id]);
        let act = encounter.act.map_or("-".into(), |act| (act.index() + 1).to_string());
        let (tier, fights, turns) = (encounter.tier.name(), bouts.turns.count, bouts.turns.mean());
        let (lost, deaths) = (bouts.hp_lost_percent(), bouts.deaths);
        format!(
            "\n{key:width$}  {act:>3}  {tier:6}  {fights:6}  {turns:5.1}  {lost:10.1}%  {deaths:6}"
        )
    });
    format!(
        "\n{:width$}  act  tier    fights  turns  max HP lost  deaths{}",
        "encounter",
        rows.collect::<String>()
    )
}
