//! A batch's figures as `--json` prints them, free of anything that depends on the machine.

use super::batch::Batch;
use super::compare::Comparison;
use super::stats::{Each, Estimate, Spread};
use super::tally::{Bouts, Offered, Tally};
use crate::cli::json::{self, Keyed};
use crate::content::{Id, Named, Table, Tier};
use crate::rules::Mode;
use nanoserde::SerJson;

#[derive(SerJson)]
pub struct BatchRecord {
    bot: String,
    class: String,
    mode: String,
    ascension: i32,
    seed: u64,
    runs: u64,
    wins: u64,
    fights: u64,
    turns: u64,
    stalemates: u64,
    #[nserde(rename = "winPercent")]
    win_percent: EstimateRecord,
    #[nserde(rename = "turnsPerWin")]
    turns_per_win: f64,
    #[nserde(rename = "levelPerWin")]
    level_per_win: f64,
    #[nserde(rename = "awakeningsPerWin")]
    awakenings_per_win: f64,
    #[nserde(rename = "awakenedByAct2Percent")]
    awakened_by_act2_percent: f64,
    #[nserde(rename = "noAttackPercent")]
    no_attack_percent: f64,
    #[nserde(rename = "nothingUsefulPercent")]
    nothing_useful_percent: f64,
    #[nserde(rename = "notStrongestFirstPercent")]
    not_strongest_first_percent: Option<f64>,
    #[nserde(rename = "beatFirstBossPercent")]
    beat_first_boss_percent: f64,
    #[nserde(rename = "soulsPerRun")]
    souls_per_run: f64,
    #[nserde(rename = "deathsByAct")]
    deaths_by_act: Keyed<u64>,
    tiers: Keyed<FightsRecord>,
    #[nserde(rename = "bossesByAct")]
    bosses_by_act: Keyed<FightsRecord>,
    encounters: Keyed<FightsRecord>,
    cards: Keyed<OfferRecord>,
    relics: Keyed<OfferRecord>,
    seals: Keyed<OfferRecord>,
    #[nserde(rename = "talismansUsed")]
    talismans_used: Keyed<u64>,
    /// For each event that was met, how often each choice was made.
    events: Keyed<Vec<u64>>,
    #[nserde(rename = "relicsHeld")]
    relics_held: SpreadRecord,
    #[nserde(rename = "biggestHitOfAWin")]
    biggest_hit_of_a_win: SpreadRecord,
    compare: Option<ComparisonRecord>,
}

#[derive(SerJson)]
struct EstimateRecord {
    value: f64,
    low: f64,
    high: f64,
}

#[derive(SerJson)]
struct SpreadRecord {
    median: Option<i32>,
    p95: Option<i32>,
    most: Option<i32>,
}

#[derive(SerJson)]
struct FightsRecord {
    fights: u64,
    #[nserde(rename = "meanTurns")]
    mean_turns: f64,
    #[nserde(rename = "meanHpLost")]
    mean_hp_lost: f64,
    #[nserde(rename = "meanHpLostPercent")]
    mean_hp_lost_percent: f64,
    deaths: u64,
}

#[derive(SerJson)]
struct OfferRecord {
    offered: u64,
    picked: u64,
    held: u64,
    #[nserde(rename = "heldWins")]
    held_wins: u64,
    effect: Option<EstimateRecord>,
}

#[derive(SerJson)]
struct ComparisonRecord {
    wins: u64,
    #[nserde(rename = "winPercent")]
    win_percent: EstimateRecord,
    #[nserde(rename = "wonOnlyWith")]
    won_only_with: u64,
    #[nserde(rename = "wonOnlyWithout")]
    won_only_without: u64,
    changes: Vec<ChangeRecord>,
    /// What the pack adds, replaces and removes, and how its entries fared, as lines of text.
    pack: Vec<String>,
    entries: Vec<String>,
}

#[derive(SerJson)]
struct ChangeRecord {
    what: String,
    without: f64,
    with: f64,
}

pub fn of(batch: &Batch, tally: &Tally, comparison: Option<&Comparison>) -> BatchRecord {
    let content = batch.content;
    let all = tally.bouts(content, None);
    let tier = |&tier: &Tier| (tier.name().into(), fights(tally.bouts(content, Some(tier))));
    let bosses = |act| (content.acts.key(act).into(), fights(tally.bosses(content, act)));
    let deaths = |act| (content.acts.key(act).into(), tally.deaths.of(act));
    let weighed = &tally.not_strongest_first;
    BatchRecord {
        bot: batch.bot.name().into(),
        class: content.classes.key(batch.class).into(),
        mode: if batch.mode == Mode::Hard { "hard" } else { "normal" }.into(),
        ascension: batch.mode.ascension(),
        seed: batch.seed,
        runs: tally.wins.tries,
        wins: tally.wins.hits,
        fights: all.turns.count,
        turns: all.turns.sum,
        stalemates: tally.stalemates,
        win_percent: estimate(tally.wins.estimate()),
        turns_per_win: rounded(tally.win_turns.mean()),
        level_per_win: rounded(tally.win_levels.mean()),
        awakenings_per_win: rounded(tally.win_awakenings.mean()),
        awakened_by_act2_percent: rounded(tally.awakened_early.percent()),
        no_attack_percent: rounded(tally.no_attack.percent()),
        nothing_useful_percent: rounded(tally.nothing_useful.percent()),
        not_strongest_first_percent: (weighed.tries > 0).then(|| rounded(weighed.percent())),
        beat_first_boss_percent: rounded(tally.beat_first_boss.percent()),
        souls_per_run: rounded(tally.souls.mean()),
        deaths_by_act: Keyed(batch.acts().map(deaths).collect()),
        tiers: Keyed(Tier::ALL.iter().map(tier).collect()),
        bosses_by_act: Keyed(batch.acts().map(bosses).collect()),
        encounters: by_key(&content.encounters, &tally.encounters, |met| {
            (met.turns.count > 0).then(|| fights(met))
        }),
        cards: by_key(&content.cards, &tally.cards, offer),
        relics: by_key(&content.relics, &tally.relics, offer),
        seals: by_key(&content.seals, &tally.seals, offer),
        talismans_used: by_key(&content.talismans, &tally.talismans_used, Some),
        events: Keyed(Vec::from_iter(content.events.ids().filter_map(|id| {
            let choices = 0..content.events[id].choices.len();
            let made = Vec::from_iter(choices.map(|index| tally.choices.of((id, index)).tries));
            made.iter().any(|&count| count > 0).then(|| (content.events.key(id).into(), made))
        }))),
        relics_held: spread(&tally.relics_held),
        biggest_hit_of_a_win: spread(&tally.win_biggest_hits),
        compare: comparison.map(compared),
    }
}

fn rounded(value: f64) -> f64 {
    json::rounded(value, 2)
}

fn estimate(Estimate { value, low, high }: Estimate) -> EstimateRecord {
    EstimateRecord { value: rounded(value), low: rounded(low), high: rounded(high) }
}

fn spread(spread: &Spread) -> SpreadRecord {
    SpreadRecord { median: spread.at(50), p95: spread.at(95), most: spread.at(100) }
}

fn by_key<I: Id, T, C: Clone + Default, R>(
    table: &Table<I, T>,
    counts: &Each<C>,
    record: impl Fn(C) -> Option<R>,
) -> Keyed<R> {
    let member = |id| Some((table.key(id).into(), record(counts.of(id))?));
    Keyed(table.ids().filter_map(member).collect())
}

fn fights(bouts: Bouts) -> FightsRecord {
    FightsRecord {
        fights: bouts.turns.count,
        mean_turns: rounded(bouts.turns.mean()),
        mean_hp_lost: rounded(bouts.hp_lost.mean()),
        mean_hp_lost_percent: rounded(bouts.hp_lost_percent()),
        deaths: bouts.deaths,
    }
}

fn offer(counts: Offered) -> Option<OfferRecord> {
    (counts.picked.tries + counts.held.tries > 0).then(|| OfferRecord {
        offered: counts.picked.tries,
        picked: counts.picked.hits,
        held: counts.held.tries,
        held_wins: counts.held.hits,
        effect: counts.effect().map(estimate),
    })
}

fn compared(comparison: &Comparison) -> ComparisonRecord {
    let changes = comparison.changes.iter().map(|change| ChangeRecord {
        what: change.what.clone(),
        without: rounded(change.without),
        with: rounded(change.with),
    });
    ComparisonRecord {
        wins: comparison.with.wins.hits,
        win_percent: estimate(comparison.with.wins.estimate()),
        won_only_with: comparison.gained,
        won_only_without: comparison.lost,
        changes: changes.collect(),
        pack: comparison.pack.clone(),
        entries: comparison.entries.clone(),
    }
}
