//! Descriptions ready to draw: placeholders filled, and each number in `[..]` for highlighting.

use super::template::Numbers;
use super::{Card, Lang, Text};

/// What a card does at a level.
pub fn card(card: &Card, level: u8, lang: Lang) -> String {
    upgrade(card, level, level, lang)
}

/// What a card does, with each number that changes between two levels as `[old→new]`.
pub fn upgrade(card: &Card, from: u8, to: u8, lang: Lang) -> String {
    highlight(&Numbers::of_card(card).fill(card.desc.get(lang), from, to))
}

/// Any description but a card's; those have no levels, so loading filled their placeholders.
pub fn text(desc: &Text, lang: Lang) -> String {
    highlight(desc.get(lang))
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
