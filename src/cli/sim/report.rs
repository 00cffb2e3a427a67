//! The page that `--report` writes.

use super::batch::{Batch, Workers};
use super::charts::Scale;
use super::compare::Comparison;
use super::stats::{Merge, Rate};
use super::tally::{Offered, Tally};
use crate::cli::html::{self, Escaped, section, table};
use crate::content::{CardRole, Encounter, Lang, Named, Rarity, Text, Tier};
use crate::rules::Mode;

const PERCENT: Scale = Scale { least: 0.0, most: 100.0, width: 150.0 };
const POINTS: Scale = Scale { least: -30.0, most: 30.0, width: 240.0 };
/// Each other class and mode is played this many times less than the one asked for.
const SIDE_SHARE: u32 = 4;

/// The batch that was asked for, and the further runs that the page needs.
pub struct Survey<'a> {
    batch: Batch<'a>,
    tally: &'a Tally,
    /// Wins by class, then by mode.
    grid: Vec<Vec<(Batch<'a>, Rate)>>,
    /// Runs with random picks, over the same classes.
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
        let grid =
            classes.iter().map(|&class| modes.map(|mode| cell(class, mode)).into()).collect();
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
            html::figures(&figures),
            comparison.map(compared).unwrap_or_default(),
            self.wins(),
            self.deaths(),
            self.encounters(),
            self.cards(),
            self.relics(),
            self.awakenings(),
        ];
        html::page("Wickbound balance", &self.batch.to_string(), &body.concat())
    }

    fn wins(&self) -> String {
        let scale = Scale { width: 340.0, ..PERCENT };
        let rows = self.grid.iter().flat_map(|modes| {
            modes.iter().zip(["good", "gold", "bad"]).map(|((batch, wins), colour)| {
                let wins = wins.estimate();
                vec![
                    Escaped(batch.class_name()).to_string(),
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
        let rows = acts.iter().map(|(id, act)| {
            let fell = Rate { tries: reached, hits: self.tally.deaths.of(id) };
            reached -= fell.hits;
            let bosses = self.tally.bosses(self.batch.content, id);
            let cost = bosses.hp_lost_percent();
            vec![
                name(&act.perk.name),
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
                format!("{key} <span class=\"{colour}\">{tier}</span>"),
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

    fn cards(&self) -> String {
        let cards = self.batch.content.cards.iter();
        let picks =
            cards.filter(|(_, card)| matches!(card.role, CardRole::Active | CardRole::Passive));
        let note = format!(
            "In {} further runs a quarter of the picks were made at random. The effect is the win \
             rate after chance took the card, less that after chance passed it over.",
            self.trial.wins.tries
        );
        let table = effects("Card", picks.map(|(id, card)| (&card.name, self.trial.cards.of(id))));
        section("Cards", &note, &table)
    }

    fn relics(&self) -> String {
        let relics = self.batch.content.relics.iter();
        let drawn = relics.filter(|(_, relic)| relic.draw.rarity != Rarity::Special);
        let drawn = drawn.map(|(id, relic)| (&relic.perk.name, self.trial.relics.of(id)));
        let note = "Picked is among a boss's rewards. The effect is the win rate after a chest held \
                    the relic, less that after a chest held another.";
        section("Relics", note, &effects("Relic", drawn))
    }

    fn awakenings(&self) -> String {
        let cards = &self.batch.content.cards;
        let ids = cards.matching(|_, card| card.role == CardRole::Awakening);
        let mut held: Vec<_> =
            ids.into_iter().map(|id| (id, self.trial.cards.of(id).held)).collect();
        held.sort_by_key(|(_, wins)| std::cmp::Reverse(wins.tries));
        let scale = Scale::fitting(held.iter().map(|(_, wins)| wins.tries as f64), 240.0);
        let rows = held.iter().map(|(id, wins)| {
            let runs = format!("{}{}", scale.bar("gold", wins.tries as f64), wins.tries);
            vec![name(&cards[*id].name), runs, percentage("good", wins)]
        });
        let note = "From the same runs. A run must live long to awaken a card, so these show which \
                    builds occur and can win, not what causes winning.";
        section("Awakenings", note, &table(&["Awakening", "Runs", "Won"], rows))
    }
}

fn name(text: &Text) -> String {
    Escaped(text.get(Lang::ENGLISH)).to_string()
}

fn percentage(colour: &str, rate: &Rate) -> String {
    match rate.tries {
        0 => "-".into(),
        _ => format!("{}{:.0}%", PERCENT.bar(colour, rate.percent()), rate.percent()),
    }
}

/// Pick rates and effects on winning, the best first.
fn effects<'t>(kind: &str, entries: impl Iterator<Item = (&'t Text, Offered)>) -> String {
    let mut entries: Vec<_> = entries.collect();
    let points = |counts: &Offered| counts.effect().map_or(f64::MIN, |effect| effect.value);
    entries.sort_by(|a, b| points(&b.1).total_cmp(&points(&a.1)));
    let rows = entries.iter().map(|(text, counts)| {
        let effect = counts.effect().map_or("-".into(), |effect| {
            let colour = match (effect.low > 0.0, effect.high < 0.0) {
                (true, _) => "good",
                (_, true) => "bad",
                _ => "dim",
            };
            format!("{}{:+.1}", POINTS.interval(colour, effect), effect.value)
        });
        vec![name(text), percentage("cool", &counts.picked), effect, counts.given.tries.to_string()]
    });
    table(&[kind, "Picked when offered", "Effect on winning, -30 to +30 points", "Draws"], rows)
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
