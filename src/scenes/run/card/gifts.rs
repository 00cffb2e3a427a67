//! The cards and relics that an event's choice or a boon names.

use super::{Face, Mark};
use crate::content::{Action, Deed, describe};
use crate::rules::Build;
use crate::scenes::Cx;
use crate::ui::Note;

/// What each does, as this build would have it.
pub fn named_gifts<'d>(
    cx: &Cx,
    build: &Build,
    deeds: impl IntoIterator<Item = &'d Deed>,
) -> Vec<Note> {
    let mut notes = Vec::new();
    for deed in deeds {
        let face = match deed.action {
            Action::Card(card) => {
                Face::taking(cx, build, build.slot(card).map_or(card, |slot| slot.card))
            }
            Action::Relic(Some(relic)) => Face::relic(cx, relic),
            _ => continue,
        };
        let name = describe::literal(&face.name);
        let title =
            if let Mark::Change(_, level) = face.mark { format!("{name} {level}") } else { name };
        let note = Note::new(title, face.body).icon(face.icon);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}
