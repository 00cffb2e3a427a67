//! The page that `--report` writes.

use super::batch::{Batch, Workers};
use super::charts::Scale;
use super::compare::Comparison;
use super::entries::{self, PERCENT, mark, name};
use super::stats::{Merge, Rate};
use super::tally::Tally;
use crate::cli::html::{self, Escaped, section, table};
use crate::content::{Content, Encounter, Named, Tier};
use crate::rules::Mode;

/// Each other class and mode is played this many times less than the one asked for.
const SIDE_SHARE: u32 = 4;

/// The batch that was asked for, and the further runs that the page needs.
pub struct Survey<'a> {
    batch: Batch<'a>,
    tally: &'a Tally,
    /// Wins by class, then by mode.
    grid: Vec<Vec<(Batch<'a>, Rate)>>,
    /// Runs with random picks: of every class, unless one was asked for.
    trial: Tally,
}

impl<'a> Survey<'a> {
    pub fn play(asked: &Batch<'a>, tally: &'a Tally, every_class: bool, workers: &Workers) -> Self {
        let content = asked.content;
        let classes = content.classes.matching(|id, _| every_class || id == asked.class);
        let top = match asked.mode {
            Mode::Ascension(level) => level,
            _ => content.modes.ascension.len().max(1) as i32,
        };
        let cell = |class, mode| {
            if (class, mode) == (asked.class, asked.mode) {
                return (*asked, tally.wins.clone());
            }
            let batch =
                Batch { class, mode, runs: asked.runs.div_ceil(SIDE_SHARE), ..asked.unweighed() };
            (batch, batch.play(workers).wins)
        };
        let modes = [Mode::Normal, Mode::Hard, Mode::Ascension(top)];
        let grid = content.classes.ids().map(|class| modes.map(|mode| cell(class, mode)).into());
        let grid = grid.collect();
        let mut trial = Tally::default();
        let runs = asked.runs.div_ceil(classes.len() as u32);
        for (&class, offset) in classes.iter().zip(0..) {
            let seed = asked.seed.wrapping_add(offset);
            trial.merge(
                Batch { class, runs, seed, random_picks: true, ..asked.unweighed() }.play(workers),
            );
        }
        Self { batch: *asked, tally, grid, trial }
    }

    pub fn page(&self, comparison: Option<&Comparison>) -> String {
        let mut figures = vec![(format!("{:.1}%", self.tally.wins.percent()), "of runs won")];
        figures.extend(self.tally.headlines(self.batch.content));
        let body = [
            packs(self.batch.content, comparison),
            comparison.map(compared).unwrap_or_default(),
            html::figures(&figures),
            self.wins(),
            self.deaths(),
            self.encounters(),
            entries::sections(self.batch.content, &self.trial),
        ];
        html::page("Wickbound balance", &self.batch.to_string(), &body.concat())
    }

    fn wins(&self) -> String {
        let scale = Scale { width: 340.0, ..PERCENT };
        let rows = self.grid.iter().flat_map(|modes| {
            modes.iter().zip(["good", "gold", "bad"]).map(|((batch, wins), colour)| {
                let wins = wins.estimate();
                vec![
                    format!(
                        "{}{}",
                        Escaped(batch.class_name()),
                        mark(batch.content, &batch.content.classes, batch.class)
                    ),
                    batch.mode_name(),
                    format!("{}{:.1}%", scale.interval(colour, wins), wins.value),
                    format!("{:.0} to {:.0}", wins.low, wins.high),
                    batch.runs.to_string(),
                ]
            })
        });
        let table = table(&["Class", "Mode", "Won, 0 to 100%", "Interval", "Runs"], rows);
        section("Win rate by class and mode", "Whiskers are 95% confidence intervals.", &table)
    }

    fn deaths(&self) -> String {
        let acts = &self.batch.content.acts;
        let scale = Scale::fitting(acts.ids().map(|act| self.tally.deaths.of(act) as f64), 260.0);
        let mut reached = self.tally.wins.tries;
        let rows = self.batch.acts().map(|id| {
            let fell = Rate { tries: reached, hits: self.tally.deaths.of(id) };
            reached -= fell.hits;
            let bosses = self.tally.bosses(self.batch.content, id);
            let cost = bosses.hp_lost_percent();
            vec![
                name(&acts[id].perk.name) + mark(self.batch.content, acts, id),
                format!("{}{}", scale.bar("bad", fell.hits as f64), fell.hits),
                format!("{:.1}% of {}", fell.percent(), fell.tries),
                match bosses.turns.count {
                    0 => "-".into(),
                    _ => format!("{}{cost:.0}%", PERCENT.bar("gold", cost)),
                },
            ]
        });
        let table =
            table(&["Act", "Deaths", "Of runs that got there", "Max HP lost to the boss"], rows);
        section("Where runs die", "The next table has each encounter's share.", &table)
    }

    fn encounters(&self) -> String {
        let content = self.batch.content;
        let met = self.tally.encounters_met(content);
        let turns = Scale::fitting(met.iter().map(|(.., bouts)| bouts.turns.mean()), 110.0);
        let hp = Scale::fitting(met.iter().map(|(.., bouts)| bouts.hp_lost_percent()), 110.0);
        let deaths = Scale::fitting(met.iter().map(|(.., bouts)| bouts.deaths as f64), 110.0);
        let dead = self.tally.bouts(content, None).deaths;
        let act_name = |met: &Encounter| {
            met.act.map_or("Events".into(), |act| name(&content.acts[act].perk.name))
        };
        let rows = met.iter().map(|(id, bouts)| {
            let (met, lost) = (&content.encounters[*id], bouts.hp_lost_percent());
            let share = Rate { tries: dead, hits: bouts.deaths }.percent();
            let colour = ["dim", "cool", "gold"][met.tier as usize];
            let tier = if met.tier == Tier::Normal { "" } else { met.tier.name() };
            let key = Escaped(content.encounters.key(*id));
            vec![
                format!("{key} <span class=\"{colour}\">{tier}</span>")
                    + mark(content, &content.encounters, *id),
                act_name(met),
                bouts.turns.count.to_string(),
                format!("{}{:.1}", turns.bar("cool", bouts.turns.mean()), bouts.turns.mean()),
                format!("{:.0}", bouts.hp_lost.mean()),
                format!("{}{lost:.0}%", hp.bar("gold", lost)),
                format!("{}{} ({share:.0}%)", deaths.bar("bad", bouts.deaths as f64), bouts.deaths),
            ]
        });
        let table =
            table(&["Encounter", "Act", "Fights", "Turns", "HP lost", "Of max HP", "Deaths"], rows);
        section("Encounters", "Means for each fight. HP lost is before any healing.", &table)
    }
}

/// What the packs do, which a designer wants to see first.
fn packs(content: &Content, comparison: Option<&Comparison>) -> String {
    let lines = match comparison {
        Some(comparison) => [&comparison.pack[..], &comparison.entries].concat(),
        None => content.describe_packs(0),
    };
    let rows = lines.iter().filter_map(|line| line.split_once(": "));
    let rows = rows.map(|(what, how)| {
        vec![Escaped(what).to_string(), format!("<span class=\"wrap\">{}</span>", Escaped(how))]
    });
    match lines.len() {
        0 => String::new(),
        _ => section(
            "The pack",
            "Its entries are marked in the tables below.",
            &table(&["What", ""], rows),
        ),
    }
}

fn compared(comparison: &Comparison) -> String {
    let rows = comparison.changes.iter().map(|change| {
        let scale = Scale::fitting([change.without, change.with], 200.0);
        let cell = |colour, value: f64| format!("{}{value:.1}", scale.bar(colour, value));
        vec![
            Escaped(&change.what).to_string(),
            cell("dim", change.without),
            cell("gold", change.with),
        ]
    });
    let table = match comparison.changes.len() {
        0 => String::new(),
        _ => table(&["Figure", "Without", "With"], rows),
    };
    section("The same seeds with the pack", &comparison.verdict(), &table)
}
