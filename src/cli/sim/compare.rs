//! The same seeds with and without a pack.

use super::batch::{Batch, Workers};
use super::stats::{Sample, counts};
use super::tally::Tally;
use super::watch;
use crate::content::{Content, Named, Tier};
use std::fmt;

/// Standard errors that count as beyond noise: for the win rate, and for the many lesser figures,
/// among which chance alone would otherwise find a few.
const WINS_BAR: f64 = 1.96;
const DETAIL_BAR: f64 = 3.5;
/// A mean of fewer fights than this is not judged.
const FEWEST: u64 = 10;

counts! {
    Pairs {
        without: Tally,
        with: Tally,
        /// Seeds won only with the pack, and only without it.
        gained: u64,
        lost: u64,
    }
}

pub struct Comparison {
    pub with: Tally,
    pub gained: u64,
    pub lost: u64,
    /// Only what moved beyond noise.
    pub changes: Vec<Change>,
}

pub struct Change {
    pub what: String,
    pub without: f64,
    pub with: f64,
}

impl Comparison {
    /// Also returns the tally without the pack.
    pub fn play(without: &Batch, with: &Batch, workers: &Workers) -> (Tally, Self) {
        let pairs: Pairs = workers.share(without, |index, pairs: &mut Pairs| {
            let before = watch::play(without, index, &mut pairs.without);
            let after = watch::play(with, index, &mut pairs.with);
            pairs.gained += u64::from(after && !before);
            pairs.lost += u64::from(before && !after);
        });
        let changes = pairs.wins().into_iter().chain(pairs.details(without.content, with.content));
        let changes = changes.collect();
        let Pairs { without, with, gained, lost } = pairs;
        (without, Self { with, gained, lost, changes })
    }

    pub fn verdict(&self) -> String {
        let (wins, gained, lost) = (self.with.wins.estimate(), self.gained, self.lost);
        let changes = match self.changes.len() {
            0 => "Nothing changed beyond noise.",
            _ => "Changed beyond noise:",
        };
        format!(
            "With the pack the bot wins {wins}: {gained} seeds are won only with it, \
             and {lost} only without. {changes}"
        )
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n{}", self.verdict())?;
        self.changes.iter().try_for_each(|Change { what, without, with }| {
            write!(out, "\n  {what}: {without:.1} -> {with:.1}")
        })
    }
}

impl Pairs {
    /// McNemar's test: only the seeds that ended differently say anything.
    fn wins(&self) -> Option<Change> {
        let gap = self.gained.abs_diff(self.lost) as f64 - 1.0;
        (gap > WINS_BAR * ((self.gained + self.lost) as f64).sqrt()).then(|| Change {
            what: "win rate, in percent".into(),
            without: self.without.wins.percent(),
            with: self.with.wins.percent(),
        })
    }

    fn details(&self, old: &Content, new: &Content) -> Vec<Change> {
        let (without, with) = (&self.without, &self.with);
        let tiers = Tier::ALL.iter().map(|&tier| {
            let name = format!("all {} fights", tier.name());
            (name, without.bouts(old, Some(tier)), with.bouts(new, Some(tier)))
        });
        let encounters = old.encounters.ids().filter_map(|id| {
            let key = old.encounters.key(id);
            let after = with.encounters.of(new.encounters.find(key)?);
            Some((key.to_string(), without.encounters.of(id), after))
        });
        let fights = tiers.chain(encounters).flat_map(|(name, before, after)| {
            [
                moved(format!("turns in {name}"), &before.turns, &after.turns),
                moved(format!("HP lost in {name}"), &before.hp_lost, &after.hp_lost),
            ]
        });
        let runs = [
            moved("turns a win".into(), &without.win_turns, &with.win_turns),
            moved("awakenings a win".into(), &without.win_awakenings, &with.win_awakenings),
            moved("souls a run".into(), &without.souls, &with.souls),
        ];
        runs.into_iter().chain(fights).flatten().collect()
    }
}

fn moved(what: String, without: &Sample, with: &Sample) -> Option<Change> {
    let noise = DETAIL_BAR * (without.doubt() + with.doubt()).sqrt();
    let beyond =
        without.count.min(with.count) >= FEWEST && (with.mean() - without.mean()).abs() > noise;
    beyond.then(|| Change { what, without: without.mean(), with: with.mean() })
}
