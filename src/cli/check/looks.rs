//! Warnings about how content would look: texts that cannot be drawn or may not fit, and blocks
//! that cannot be told apart.

use crate::content::{CardId, Content, Lang, Problem, TextRow};
use crate::ui::{Picture, Style, Ui, font};
use std::collections::{BTreeMap, BTreeSet};

/// The layout test proves that the shipped texts fit, and most places have this much to spare.
const SLACK: f32 = 1.3;

pub type Texts = [(String, TextRow)];

fn warning(path: &str, cause: String) -> Problem {
    Problem { file: String::new(), line: 0, path: path.into(), cause }
}

/// Texts that stand in the same places: `cards.name`, or an interface string by itself.
fn sort_of(key: &str) -> String {
    let steps = Vec::from_iter(key.split('.').map(|step| step.split('[').next().unwrap_or(step)));
    [&steps[..1], steps.get(2..).unwrap_or_default()].concat().join(".")
}

pub fn texts(content: &Content, texts: &Texts, shipped: &Texts) -> Vec<Problem> {
    let mut ui = Ui::default();
    ui.text_scale = 1.0;
    let width = |words: &str| ui.text_width(&words.replace('\n', " "), Style::new(14.0));
    let mut widest = BTreeMap::<String, f32>::new();
    for (key, row) in shipped {
        let most = widest.entry(sort_of(key)).or_default();
        *most = row.text.iter().map(|(_, words)| width(words)).fold(*most, f32::max);
    }
    let mut found = Vec::new();
    for (key, row) in texts {
        for (lang, words) in row.text.iter() {
            let (fonts, tag) = (&content.languages.get(lang).fonts, lang.tag());
            let lacking =
                words.chars().filter(|&it| !it.is_control() && !font::can_draw(it, fonts));
            let lacking = String::from_iter(BTreeSet::from_iter(lacking));
            if !lacking.is_empty() {
                let cause = format!(
                    "no font for \"{tag}\" has the letters {lacking}, so they show as boxes; put a font in languages/{tag}/"
                );
                found.push(warning(key, cause));
            }
            // A single interface string has only its own translations to go by.
            let spare = if key.contains('.') { 0.0 } else { 80.0 };
            let room = widest.get(&sort_of(key)).map_or(f32::MAX, |most| most * SLACK + spare);
            if width(words) > room {
                let percent = (100.0 * width(words) / room - 100.0).ceil();
                let cause = format!(
                    "in \"{tag}\" it is about {percent}% longer than its place is known to hold, and may be cut off"
                );
                found.push(warning(key, cause));
            }
        }
    }
    found
}

pub fn stand_ins(content: &Content) -> Vec<Problem> {
    let has_icon = |id| Picture::find(&content.pack_art, "icons", content.cards.key(id)).is_some();
    let bare = content.cards.matching(|id, card| card.is_block() && !has_icon(id));
    let twin = |(index, &id): (usize, &CardId)| {
        let twin = bare[..index]
            .iter()
            .find(|&&it| content.cards[it].family == content.cards[id].family)?;
        let (key, twin) = (content.cards.key(id), content.cards[*twin].name.get(Lang::ENGLISH));
        let cause =
            format!("its block looks just like that of \"{twin}\"; give it art/icons/{key}.png");
        Some(warning(&format!("cards.{key}"), cause))
    };
    bare.iter().enumerate().filter_map(twin).collect()
}
