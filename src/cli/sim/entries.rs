//! The report's tables of what a run can hold or choose. All come from runs with random picks.

use super::charts::Scale;
use super::stats::{ENOUGH, Estimate, Rate};
use super::tally::{Offered, Tally};
use crate::cli::html::{Escaped, section, table};
use crate::content::{CardId, CardRole, Content, Lang, Rarity, Section, Table, Text};

pub const PERCENT: Scale = Scale { least: 0.0, most: 100.0, width: 150.0 };
const POINTS: Scale = Scale { least: -30.0, most: 30.0, width: 240.0 };
const TOO_FEW: &str = "<span class=\"dim\">too few to tell</span>";
const MOST_PAIRS: usize = 15;

pub fn name(text: &Text) -> String {
    Escaped(text.get(Lang::ENGLISH)).to_string()
}

/// The tag of an entry that comes from a pack.
pub fn mark<I: Section, T>(content: &Content, table: &Table<I, T>, id: I) -> &'static str {
    if content.is_from_pack(table, id) { " <span class=\"pack\">pack</span>" } else { "" }
}

pub fn sections(content: &Content, trial: &Tally) -> String {
    let parts = [cards, pairs, relics, masks, seals, talismans, awakenings, events];
    parts.map(|part| part(content, trial)).concat()
}

fn card(content: &Content, id: CardId) -> String {
    name(&content.cards[id].name) + mark(content, &content.cards, id)
}

fn cards(content: &Content, trial: &Tally) -> String {
    let picks =
        content.cards.matching(|_, card| matches!(card.role, CardRole::Active | CardRole::Passive));
    let note = format!(
        "In {} further runs a quarter of the picks were made at random. The effect is the win \
         rate after chance took the card, less that after chance passed it over. It needs \
         {ENOUGH} draws each way.",
        trial.wins.tries
    );
    section(
        "Cards",
        &note,
        &effects("Card", picks.iter().map(|&id| (card(content, id), trial.cards.of(id)))),
    )
}

fn pairs(content: &Content, trial: &Tally) -> String {
    let all = trial.pairs.0.iter().filter(|((first, second), _)| first != second);
    let mut found = Vec::from_iter(all.filter_map(|(&(first, second), both)| {
        let [a, b] = [first, second].map(|card| trial.pairs.of((card, card)));
        let one = Rate {
            tries: a.tries + b.tries - 2 * both.tries,
            hits: a.hits + b.hits - 2 * both.hits,
        };
        let gain = both.less(&one).filter(|_| both.tries.min(one.tries) >= ENOUGH)?;
        Some((first, second, both, gain))
    }));
    found.sort_by(|a, b| b.3.low.total_cmp(&a.3.low));
    let rows = found.iter().take(MOST_PAIRS).map(|&(first, second, both, gain)| {
        let names = format!("{} and {}", card(content, first), card(content, second));
        vec![names, both.tries.to_string(), percentage("good", both), points(gain)]
    });
    let note = "Runs that entered the third act with both cards, against those with one of the two. \
                The best of many pairs is flattered by luck, so try one with --favour.";
    let headings = ["Pair", "Runs", "Won", "Against one of them, -30 to +30 points"];
    let body = if found.is_empty() { format!("<p>{TOO_FEW}</p>") } else { table(&headings, rows) };
    section("Cards that win together", note, &body)
}

fn relics(content: &Content, trial: &Tally) -> String {
    let relics = &content.relics;
    let drawn = relics.iter().filter(|(_, it)| it.draw.rarity != Rarity::Special && !it.is_mask);
    let drawn = drawn
        .map(|(id, it)| (name(&it.perk.name) + mark(content, relics, id), trial.relics.of(id)));
    let note = "Picked is among a boss's rewards. The effect is the win rate after a chest held \
                the relic, less that after a chest held another.";
    section("Relics", note, &effects("Relic", drawn))
}

fn masks(content: &Content, trial: &Tally) -> String {
    let masks = content.relics.iter().filter(|(_, relic)| relic.is_mask);
    let masks = masks.map(|(id, it)| {
        (name(&it.perk.name) + mark(content, &content.relics, id), trial.relics.of(id))
    });
    chosen("Masks", "Mask", masks)
}

fn seals(content: &Content, trial: &Tally) -> String {
    let seals = content.seals.iter();
    let seals = seals.map(|(id, it)| {
        (name(&it.perk.name) + mark(content, &content.seals, id), trial.seals.of(id))
    });
    chosen("Seals", "Seal", seals)
}

/// Things that only the bot's own choice brings.
fn chosen(title: &str, kind: &str, entries: impl Iterator<Item = (String, Offered)>) -> String {
    let rows = entries.map(|(name, Offered { picked, held, .. })| {
        vec![name, percentage("cool", &picked), held.tries.to_string(), percentage("good", &held)]
    });
    let note = "The bot chose these, so the wins show what goes with winning, not what causes it.";
    section(title, note, &table(&[kind, "Picked when offered", "Runs", "Won"], rows))
}

fn talismans(content: &Content, trial: &Tally) -> String {
    let rows = content.talismans.iter().map(|(id, talisman)| {
        let name = name(&talisman.name) + mark(content, &content.talismans, id);
        vec![
            name,
            trial.talismans_used.of(id).to_string(),
            percentage("good", &trial.talismans.of(id)),
        ]
    });
    let note =
        "The bot keeps a talisman for trouble, so the runs that use one are the harder ones.";
    section(
        "Talismans",
        note,
        &table(&["Talisman", "Times used", "Won, of runs that used it"], rows),
    )
}

fn awakenings(content: &Content, trial: &Tally) -> String {
    let ids = content.cards.matching(|_, card| card.role == CardRole::Awakening);
    let mut held = Vec::from_iter(ids.into_iter().map(|id| (id, trial.cards.of(id).held)));
    held.sort_by_key(|(_, wins)| std::cmp::Reverse(wins.tries));
    let scale = Scale::fitting(held.iter().map(|(_, wins)| wins.tries as f64), 240.0);
    let rows = held.iter().map(|(id, wins)| {
        let runs = format!("{}{}", scale.bar("gold", wins.tries as f64), wins.tries);
        vec![card(content, *id), runs, percentage("good", wins)]
    });
    let note = "A run must live long to awaken a card, so these show which builds occur and can \
                win, not what causes winning.";
    section("Awakenings", note, &table(&["Awakening", "Runs", "Won"], rows))
}

fn events(content: &Content, trial: &Tally) -> String {
    let rows = content.events.iter().flat_map(|(id, event)| {
        let after = move |index| trial.choices.of((id, index));
        let met = (0..event.choices.len()).map(|index| after(index).tries).sum();
        event.choices.iter().enumerate().map(move |(index, choice)| {
            let title = name(&event.name) + mark(content, &content.events, id);
            let title = if index == 0 { format!("{title} ({met})") } else { String::new() };
            let share = Rate { tries: met, hits: after(index).tries };
            vec![
                title,
                name(&choice.name),
                percentage("cool", &share),
                percentage("good", &after(index)),
            ]
        })
    });
    let note = "Each with how often it was met. A choice that is never made is a poor offer, or one that the bot misjudges.";
    section("Events", note, &table(&["Event", "Choice", "Made", "Won afterwards"], rows))
}

fn percentage(colour: &str, rate: &Rate) -> String {
    match rate.tries {
        0 => "-".into(),
        1..ENOUGH => format!("<span class=\"dim\">{} of {}</span>", rate.hits, rate.tries),
        _ => format!("{}{:.0}%", PERCENT.bar(colour, rate.percent()), rate.percent()),
    }
}

fn points(effect: Estimate) -> String {
    let colour = match (effect.low > 0.0, effect.high < 0.0) {
        (true, _) => "good",
        (_, true) => "bad",
        _ => "dim",
    };
    format!("{}{:+.1}", POINTS.interval(colour, effect), effect.value)
}

/// Pick rates and effects on winning: the best first, and last those with too few draws.
fn effects(kind: &str, entries: impl Iterator<Item = (String, Offered)>) -> String {
    let effect =
        |it: &Offered| it.effect().filter(|_| it.given.tries.min(it.withheld.tries) >= ENOUGH);
    let rank = |counts: &Offered| effect(counts).map_or(f64::MIN, |effect| effect.value);
    let mut entries = Vec::from_iter(entries);
    entries.sort_by(|a, b| rank(&b.1).total_cmp(&rank(&a.1)));
    let rows = entries.into_iter().map(|(name, counts)| {
        let effect = effect(&counts).map_or(TOO_FEW.into(), points);
        vec![name, percentage("cool", &counts.picked), effect, counts.given.tries.to_string()]
    });
    table(&[kind, "Picked when offered", "Effect on winning, -30 to +30 points", "Draws"], rows)
}
