//! Descriptions ready to draw: placeholders filled, and each number in `[..]` for highlighting.

use super::template::Numbers;
use super::{
    Amount, Card, Effect, EffectKind, Lang, Leveled, Memory, Relic, Seal, StatusKind, Text,
};

/// What a card does at a level.
pub fn card(card: &Card, level: u8, lang: Lang) -> String {
    upgrade(card, level, level, lang)
}

/// What a card does, with each number that changes between two levels as `[old→new]`.
pub fn upgrade(card: &Card, from: u8, to: u8, lang: Lang) -> String {
    remembering(card, from, to, Memory::default(), lang)
}

/// The same for a card in a run, with what it remembers there.
pub fn remembering(card: &Card, from: u8, to: u8, memory: Memory, lang: Lang) -> String {
    highlight(&Numbers::of_card(card, memory).fill(&card.desc, lang, from, to))
}

/// Any description but a card's; those have no levels, so loading filled their placeholders.
pub fn text(desc: &Text, lang: Lang) -> String {
    highlight(desc.get(lang))
}

/// What `count` of one relic do together. Modifiers add up; anything else happens that many times.
pub fn relic(relic: &Relic, count: usize, memory: Memory, lang: Lang) -> String {
    let fill = |effects: &[Effect]| {
        highlight(&Numbers::of_item(effects, memory).fill(&relic.template, lang, 1, 1))
    };
    if count <= 1 {
        return fill(&relic.perk.effects);
    }
    let times = |each: Leveled| Leveled(each.0.map(|value| value.saturating_mul(count as i32)));
    let summed = |effect: &Effect| {
        let EffectKind::Modifier { stat, amount, multiplies: false, order } = effect.kind else {
            return None;
        };
        let amount = Amount { value: times(amount.value), max: amount.max.map(times), ..amount };
        Some(Effect {
            kind: EffectKind::Modifier { stat, amount, multiplies: false, order },
            conditions: effect.conditions.clone(),
        })
    };
    match relic.perk.effects.iter().map(summed).collect::<Option<Vec<_>>>() {
        Some(effects) => fill(&effects),
        None => format!("{} [×{count}]", fill(&relic.perk.effects)),
    }
}

/// What a seal does, with what it has counted.
pub fn seal(seal: &Seal, memory: Memory, lang: Lang) -> String {
    highlight(&Numbers::of_item(&seal.perk.effects, memory).fill(&seal.template, lang, 1, 1))
}

/// What this much of a status does, with that many turns left.
pub fn status(status: &StatusKind, amount: i32, turns: u8, lang: Lang) -> String {
    let numbers =
        Numbers::of_effects(&status.effects).with("n", amount).with("turns", turns.into());
    highlight(&numbers.fill(&status.desc, lang, 1, 1))
}

/// Whether a text has one of these placeholders; `.now` stands for `1.now`, `2.now` and so on.
pub fn mentions(template: &Text, lang: Lang, wanted: &[&str]) -> bool {
    let mut names = super::placeholder::names(template.get(lang));
    names.any(|name| wanted.contains(&name.trim_start_matches(|c: char| c.is_ascii_digit())))
}

/// Text with its square brackets made round, so that none is taken for a highlight.
pub fn literal(text: &str) -> String {
    text.replace('[', "(").replace(']', ")")
}

fn highlight(text: &str) -> String {
    let text = literal(text);
    let (mut marked, mut rest) = (String::new(), text.as_str());
    while let Some(digit) = rest.find(|c: char| c.is_ascii_digit()) {
        let start = rest[..digit].strip_suffix(['+', '-']).map_or(digit, str::len);
        let end = digit + number_length(&rest[digit..]);
        marked.extend([&rest[..start], "[", &rest[start..end], "]"]);
        rest = &rest[end..];
    }
    marked + rest
}

/// The bytes in a leading number such as `12`, `1.5`, `3-4`, `7+` or `10→20%`.
fn number_length(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        match rest.strip_prefix(['→', '.', ',', '-', '~', '/']) {
            Some(more) if more.starts_with(|c: char| c.is_ascii_digit()) => rest = more,
            _ => return text.len() - rest.strip_prefix(['%', '+']).unwrap_or(rest).len(),
        }
    }
}
