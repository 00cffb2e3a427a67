//! The cards and relics that an event's choice or a boon names.

use super::{CornerMark, Face};
use crate::content::{EffectAction, Verb, describe};
use crate::rules::Build;
use crate::scenes::Cx;
use crate::ui::Note;

/// What each does, as this build would have it.
pub fn named_gifts<'d>(
    cx: &Cx,
    build: &Build,
    actions: impl IntoIterator<Item = &'d EffectAction>,
) -> Vec<Note> {
    let mut notes = Vec::new();
    for action in actions {
        let face = match action.verb {
            Verb::Card(card) => {
                Face::taking(cx, build, build.slot(card).map_or(card, |slot| slot.card))
            }
            Verb::Relic(Some(relic)) => Face::relic(cx, relic),
            _ => continue,
        };
        let name = describe::literal(&face.name);
        let title = if let CornerMark::Change(_, level) = face.mark {
            format!("{name} {level}")
        } else {
            name
        };
        let note = Note::new(title, face.body).icon(face.icon);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}
