//! The cards and relics that an event's choice or a boon names.

use super::{CornerMark, Face, Kind};
use crate::content::{BoonId, EffectAction, Verb, describe};
use crate::rules::Build;
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::{Art, Note};

/// What each does, as this build would have it.
pub fn named_gifts<'d>(
    cx: &Cx,
    build: &Build,
    actions: impl IntoIterator<Item = &'d EffectAction>,
) -> Vec<Note> {
    let mut notes = Vec::new();
    for action in actions {
        let face = if let Verb::Card(card) = action.verb {
            Face::taking(cx, build, build.slot(card).map_or(card, |slot| slot.card))
        } else if let Verb::Relic(Some(relic)) = action.verb {
            Face::relic(cx, relic)
        } else {
            continue;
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

impl Face {
    /// A boon apart from any run.
    pub fn boon(cx: &Cx, id: BoonId) -> Face {
        Face::boon_for(cx, &Build::default(), id)
    }

    pub fn boon_for(cx: &Cx, build: &Build, id: BoonId) -> Face {
        let boon = &cx.content.boons[id];
        let mut body = describe::text(&boon.desc, cx.lang());
        for gift in named_gifts(cx, build, &boon.actions) {
            body += &format!("\n[{}] · {}", gift.title, gift.body);
        }
        let icon = art::named(cx.content, &boon.art);
        Face::new(cx, Kind::Boon, Art::CardsBlankGuard, icon, cx.say(&boon.name), body)
    }
}
