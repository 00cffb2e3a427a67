//! The same seeds with and without a pack.

use super::batch::{Batch, Workers};
use super::stats::{ENOUGH, Rate, Sample, counts};
use super::tally::{Offered, Tally};
use super::watch;
use crate::content::{
    CardId, Content, EncounterId, MapEventId, Named, PackChange, RelicId, SealId, Section,
    TalismanId, Tier,
};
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
    /// What the pack adds, replaces and removes.
    pub pack: Vec<String>,
    /// How each of its cards, relics and encounters fared.
    pub entries: Vec<String>,
    /// The classes played without the pack and with it, if they differ.
    classes: Option<[String; 2]>,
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
        let beneath = without.content.pack_changes.iter().map(|it| it.layer).max().unwrap_or(0);
        let pack = with.content.describe_packs(beneath);
        let entries = fates(with.content, beneath, &pairs.with);
        let classes = [without, with].map(|batch| batch.class_name().escape_debug().to_string());
        let classes = Some(classes).filter(|[old, new]| old != new);
        let Pairs { without, with, gained, lost } = pairs;
        (without, Self { with, gained, lost, changes, pack, entries, classes })
    }

    pub fn verdict(&self) -> String {
        let (wins, gained, lost) = (self.with.wins.estimate(), self.gained, self.lost);
        let changes = match self.changes.len() {
            0 => "Nothing that both games have in common changed beyond noise.",
            _ => "Changed beyond noise:",
        };
        let classes = self.classes.as_ref().map_or(String::new(), |[old, new]| {
            format!("The pack's {new} is set against the {old}. ")
        });
        format!(
            "{classes}With the pack the bot wins {wins}: {gained} seeds are won only with it, \
             and {lost} only without. {}{changes}",
            self.blindness()
        )
    }

    /// The least change of the win rate that these runs could have shown, if that is a large one.
    fn blindness(&self) -> String {
        let (runs, split) = (self.with.wins.tries as f64, (self.gained + self.lost) as f64);
        let points = 100.0 * (WINS_BAR * split.max(6.0).sqrt() + 1.0) / runs;
        if points < 5.0 {
            return String::new();
        }
        format!(
            "These are too few runs to tell a change of under {:.0} points. ",
            points.min(100.0)
        )
    }
}

/// A line for each card, relic and encounter of the packs above `beneath`.
fn fates(content: &Content, beneath: usize, tally: &Tally) -> Vec<String> {
    let wins = |rate: &Rate| match rate.tries {
        0 => "never held".into(),
        tries @ ..ENOUGH => format!("held in {tries} runs, too few to tell"),
        tries => format!("held in {tries} runs, of which {:.0}% were won", rate.percent()),
    };
    let offers = |Offered { picked, held, .. }| {
        format!("taken in {} of {} offers; {}", picked.hits, picked.tries, wins(&held))
    };
    let fate = |change: &PackChange| {
        let (key, table) = (change.key.as_str(), change.table);
        let fate = match table {
            CardId::NAME => offers(tally.cards.of(content.cards.find(key)?)),
            RelicId::NAME => offers(tally.relics.of(content.relics.find(key)?)),
            SealId::NAME => offers(tally.seals.of(content.seals.find(key)?)),
            TalismanId::NAME => {
                format!("used {} times", tally.talismans_used.of(content.talismans.find(key)?))
            }
            MapEventId::NAME => {
                let id = content.events.find(key)?;
                let choices = 0..content.events[id].choices.len();
                let made = choices.map(|index| tally.choices.of((id, index)).tries.to_string());
                format!("its choices were made {} times", Vec::from_iter(made).join(", "))
            }
            EncounterId::NAME => match tally.encounters.of(content.encounters.find(key)?) {
                bouts if bouts.turns.count == 0 => "never met".into(),
                bouts => format!(
                    "{} fights{}, {:.1} turns, {:.0}% of max HP lost, {} deaths",
                    bouts.turns.count,
                    if bouts.turns.count < FEWEST { " (too few to tell)" } else { "" },
                    bouts.turns.mean(),
                    bouts.hp_lost_percent(),
                    bouts.deaths
                ),
            },
            _ => return None,
        };
        Some(format!("{table}.{key}: {fate}"))
    };
    content.pack_changes.iter().filter(|change| change.layer > beneath).filter_map(fate).collect()
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pack.iter().try_for_each(|change| writeln!(out, "The pack {change}"))?;
        self.entries.iter().try_for_each(|fate| writeln!(out, "  {fate}"))?;
        write!(out, "{}", self.verdict())?;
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
