//! Classes, traits and equipment, as the Merchant and the Adventurer both show them.

use crate::content::{BodyPart, Str, describe};
use crate::host::Haptic;
use crate::rules::{Command, Refusal, Unlockable};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::scenes::common::parts::{Badge, Entry};
use crate::ui::audio::Sfx;
use crate::ui::{Ui, color};

/// A good with its price, or a word for how it is held.
pub fn unlockable_entry(cx: &Cx, unlockable: Unlockable) -> Entry {
    let (content, profile) = (cx.content, cx.profile());
    let icon = art::icon(content, unlockable.key(content));
    let (perk, icon, in_use) = match unlockable {
        Unlockable::Class(id) => {
            (&content.classes[id].perk, art::hero(content, id), Str::VillageChosen)
        }
        Unlockable::Trait(id) => (&content.traits[id].perk, icon, Str::VillageHeld),
        Unlockable::Equipment(id) => (&content.equipment[id].perk, icon, Str::VillageWorn),
    };
    let badge = if profile.is_equipped(content, unlockable) {
        Badge::done(cx.text(in_use))
    } else if profile.owns(content, unlockable) {
        Badge(None, cx.text(Str::VillageOwned).into(), color::BLUE)
    } else {
        let price = Badge::souls(unlockable.price(content));
        if profile.souls < unlockable.price(content) {
            Badge(price.0, price.1, color::CRIMSON)
        } else {
            price
        }
    };
    let desc = describe::text(&perk.desc, cx.lang());
    Entry { badge: Some(badge), ..Entry::new(icon, cx.say(&perk.name), desc) }
}

pub fn part_name(part: BodyPart) -> Str {
    match part {
        BodyPart::Head => Str::VillageHead,
        BodyPart::Body => Str::VillageBody,
        BodyPart::Hands => Str::VillageHands,
        BodyPart::Feet => Str::VillageFeet,
    }
}

/// Takes a good up or puts it down, or says why it cannot be done.
pub fn equip(ui: &mut Ui, cx: &mut Cx, unlockable: Unlockable) {
    let Err(refusal) = cx.apply(Command::Equip(unlockable)) else {
        ui.haptic(Haptic::Tick);
        return ui.sound(Sfx::Confirm);
    };
    ui.sound(Sfx::Refuse);
    cx.toast(match refusal {
        Refusal::NoRoom => {
            cx.format(Str::VillageTraitsFull, &[("most", &cx.content.rules.trait_slots)])
        }
        _ => cx.format(Str::VillageSoldAt, &[("price", &unlockable.price(cx.content))]),
    });
}
