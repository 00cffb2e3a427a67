//! A batch's figures as JSON, free of anything that depends on the machine.

use super::batch::Batch;
use super::compare::Comparison;
use super::stats::{Each, Estimate};
use super::tally::{Bouts, Offered, Tally};
use crate::content::json::Value;
use crate::content::{Id, Named, Table, Tier};
use crate::rules::Mode;

pub fn of(batch: &Batch, tally: &Tally, comparison: Option<&Comparison>) -> Value {
    let content = batch.content;
    let all = tally.bouts(content, None);
    let tiers =
        Tier::ALL.iter().map(|&tier| (tier.name(), bouts(tally.bouts(content, Some(tier)))));
    let members = [
        ("bot", batch.bot.name().into()),
        ("class", content.classes.key(batch.class).into()),
        ("mode", if batch.mode == Mode::Hard { "hard" } else { "normal" }.into()),
        ("ascension", batch.mode.ascension().into()),
        ("seed", batch.seed.into()),
        ("runs", tally.wins.tries.into()),
        ("wins", tally.wins.hits.into()),
        ("fights", all.turns.count.into()),
        ("turns", all.turns.sum.into()),
        ("stalemates", tally.stalemates.into()),
        ("winPercent", estimate(tally.wins.estimate())),
        ("turnsPerWin", rounded(tally.win_turns.mean())),
        ("levelPerWin", rounded(tally.win_levels.mean())),
        ("awakeningsPerWin", rounded(tally.win_awakenings.mean())),
        ("awakenedByAct2Percent", rounded(tally.awakened_early.percent())),
        ("noAttackPercent", rounded(tally.no_attack.percent())),
        ("nothingUsefulPercent", rounded(tally.nothing_useful.percent())),
        ("soulsPerRun", rounded(tally.souls.mean())),
        ("deathsByAct", by_key(&content.acts, &tally.deaths, |deaths| Some(deaths.into()))),
        ("tiers", Value::object(tiers)),
        (
            "encounters",
            by_key(&content.encounters, &tally.encounters, |met| {
                (met.turns.count > 0).then(|| bouts(met))
            }),
        ),
        ("cards", by_key(&content.cards, &tally.cards, offered)),
        ("relics", by_key(&content.relics, &tally.relics, offered)),
    ];
    Value::object(members.into_iter().chain(comparison.map(|with| ("compare", compared(with)))))
}

fn rounded(value: f64) -> Value {
    // Adding zero turns -0.0 into 0.0.
    ((value * 100.0).round() / 100.0 + 0.0).into()
}

fn estimate(Estimate { value, low, high }: Estimate) -> Value {
    Value::object([("value", rounded(value)), ("low", rounded(low)), ("high", rounded(high))])
}

fn by_key<I: Id, T, C: Clone + Default>(
    table: &Table<I, T>,
    counts: &Each<C>,
    value: impl Fn(C) -> Option<Value>,
) -> Value {
    Value::object(table.ids().filter_map(|id| Some((table.key(id), value(counts.of(id))?))))
}

fn bouts(bouts: Bouts) -> Value {
    Value::object([
        ("fights", bouts.turns.count.into()),
        ("meanTurns", rounded(bouts.turns.mean())),
        ("meanHpLost", rounded(bouts.hp_lost.mean())),
        ("deaths", bouts.deaths.into()),
    ])
}

fn offered(counts: Offered) -> Option<Value> {
    let members = [
        ("offered", counts.picked.tries.into()),
        ("picked", counts.picked.hits.into()),
        ("held", counts.held.tries.into()),
        ("heldWins", counts.held.hits.into()),
    ];
    let effect = counts.effect().map(|effect| ("effect", estimate(effect)));
    let met = counts.picked.tries + counts.held.tries > 0;
    met.then(|| Value::object(members.into_iter().chain(effect)))
}

fn compared(comparison: &Comparison) -> Value {
    let changes = comparison.changes.iter().map(|change| {
        let what = change.what.as_str().into();
        Value::object([
            ("what", what),
            ("without", rounded(change.without)),
            ("with", rounded(change.with)),
        ])
    });
    Value::object([
        ("wins", comparison.with.wins.hits.into()),
        ("winPercent", estimate(comparison.with.wins.estimate())),
        ("wonOnlyWith", comparison.gained.into()),
        ("wonOnlyWithout", comparison.lost.into()),
        ("changes", Value::list(changes)),
    ])
}
