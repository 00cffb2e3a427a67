//! The traits to hold and the equipment to wear.

use crate::content::{BodyPart, Named, Str};
use crate::rules::Unlockable;
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, Entry, NOTE, heading};
use crate::scenes::village::unlockables;
use crate::ui::{Rect, Ui};

pub fn traits(ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
    let (content, held) = (cx.content, cx.profile().held_traits(cx.content).len());
    let count = format!("{held}/{}", content.rules.trait_slots);
    heading(ui, area, cx.text(Str::VillageTraitsHeld), &count);
    ui.flow(area, cx.text(Str::VillageTraitsNote), NOTE, 8.0);
    choose(ui, cx, area, "trait", content.traits.ids().map(Unlockable::Trait).collect());
}

pub fn equipment(ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
    ui.flow(area, cx.text(Str::VillageEquipmentNote), NOTE, 6.0);
    for &part in BodyPart::ALL {
        let pieces = cx.content.equipment.matching(|_, piece| piece.part == part);
        heading(ui, area, cx.text(unlockables::part_name(part)), "");
        choose(ui, cx, area, part.name(), pieces.into_iter().map(Unlockable::Equipment).collect());
    }
}

/// Lists what is owned first, and the rest dimmed, with its price.
fn choose(ui: &mut Ui, cx: &mut Cx, area: &mut Rect, id: &str, mut unlockables: Vec<Unlockable>) {
    let (content, profile) = (cx.content, cx.profile());
    unlockables.sort_by_key(|&unlockable| !profile.owns(content, unlockable));
    let entry = |&unlockable: &Unlockable| Entry {
        lit: profile.is_equipped(content, unlockable),
        dim: !profile.owns(content, unlockable),
        ..unlockables::unlockable_entry(cx, unlockable)
    };
    let entries: Vec<_> = unlockables.iter().map(entry).collect();
    if let Some(index) = parts::pick_entry(ui, area, id, &entries) {
        unlockables::equip(ui, cx, unlockables[index]);
    }
}
