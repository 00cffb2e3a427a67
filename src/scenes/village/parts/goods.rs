//! Classes, traits and equipment, as the Merchant and the Adventurer both show them.

use super::{Badge, Entry};
use crate::content::{BodyPart, Str, describe};
use crate::platform::Haptic;
use crate::rules::{Command, Good, Refusal};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::audio::Sfx;
use crate::ui::{Ui, color};

/// A good with its price, or a word for how it is held.
pub fn good_entry(cx: &Cx, good: Good) -> Entry {
    let (content, profile) = (cx.content, cx.profile());
    let icon = art::icon(content, good.key(content));
    let (perk, icon, in_use) = match good {
        Good::Class(id) => (&content.classes[id].perk, art::hero(content, id), Str::VillageChosen),
        Good::Trait(id) => (&content.traits[id].perk, icon, Str::VillageHeld),
        Good::Equipment(id) => (&content.equipment[id].perk, icon, Str::VillageWorn),
    };
    let badge = if profile.is_equipped(content, good) {
        Badge::done(cx.text(in_use))
    } else if profile.owns(content, good) {
        Badge(None, cx.text(Str::VillageOwned).into(), color::BLUE)
    } else {
        let price = Badge::souls(good.price(content));
        if profile.souls < good.price(content) {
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
pub fn equip(ui: &mut Ui, cx: &mut Cx, good: Good) {
    let Err(refusal) = cx.apply(Command::Equip(good)) else {
        ui.haptic(Haptic::Tick);
        return ui.sound(Sfx::Confirm);
    };
    ui.sound(Sfx::Refuse);
    cx.toast(match refusal {
        Refusal::NoRoom => {
            cx.format(Str::VillageTraitsFull, &[("most", &cx.content.rules.trait_slots)])
        }
        _ => cx.format(Str::VillageSoldAt, &[("price", &good.price(cx.content))]),
    });
}
