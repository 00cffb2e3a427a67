//! The choice of class, with its rule, weapon and deck.

use crate::content::{ActId, ClassId, Id, Mechanic, Str, describe};
use crate::rules::{Build, CardSlot, Unlockable};
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, Badge, Entry, grid, heading, pair};
use crate::scenes::common::{art, notes};
use crate::scenes::village::unlockables;
use crate::ui::{Art, Rect, Ui, color, vec2};

pub fn frame(ui: &mut Ui, cx: &mut Cx, area: &mut Rect, shown: &mut ClassId) {
    let picture = (area.h - if ui.wide { 74.0 } else { 340.0 }).clamp(100.0, 270.0);
    pair(ui, area, |ui, area, part| match part {
        0 => {
            portrait(ui, cx, area.cut_top(picture), *shown);
            area.cut_top(8.0);
            choices(ui, cx, area, shown);
        }
        _ => details(ui, cx, area, *shown),
    });
}

fn portrait(ui: &mut Ui, cx: &Cx, rect: Rect, class: ClassId) {
    let act = ActId::new(class.index() % cx.content.open_acts());
    let (name, upright) = (cx.say(&cx.content.classes[class].perk.name), rect.h > 190.0);
    parts::hero_on_stage(ui, cx.content, class, act, rect, if upright { 0.5 } else { 0.26 });
    let mut inner = rect.inset(8.0);
    let lines = if upright { inner.cut_top(52.0) } else { inner.cut_right(rect.w * 0.48) };
    ui.title(lines, name, if upright { 30.0 } else { 26.0 });
}

fn choices(ui: &mut Ui, cx: &mut Cx, area: &mut Rect, shown: &mut ClassId) {
    let content = cx.content;
    let least = ((area.w - 18.0) / 4.0 - 0.1).min(90.0);
    for (class, rect) in content.classes.ids().zip(grid(area, content.classes.len(), least, 62.0)) {
        let (unlockable, profile) = (Unlockable::Class(class), cx.profile());
        let owned = profile.owns(content, unlockable);
        let response = ui.option(("class", class.index()), rect, class == *shown);
        ui.clipped(rect.inset(3.0), |ui| {
            let hero = ui.figure(art::hero(content, class), rect.at(0.54, 1.36), 84.0);
            hero.grey(if owned { 0.0 } else { 0.8 }).alpha(if owned { 1.0 } else { 0.6 });
        });
        if !owned || profile.is_equipped(content, unlockable) {
            let mark = if owned { Art::UiCheck } else { Art::UiLock };
            ui.icon(mark, rect.at(1.0, 1.0) - vec2(13.0, 14.0), 24.0);
        }
        if response.explain {
            let perk = &content.classes[class].perk;
            ui.tooltip(rect, &[notes::perk(cx, perk, art::hero(content, class))]);
        }
        if response.clicked {
            *shown = class;
            if owned {
                unlockables::equip(ui, cx, unlockable);
            }
        }
    }
}

fn details(ui: &mut Ui, cx: &Cx, area: &mut Rect, id: ClassId) {
    let (content, class) = (cx.content, &cx.content.classes[id]);
    if !cx.profile().owns(content, Unlockable::Class(id)) {
        let note = cx.format(Str::VillageSoldAt, &[("price", &class.price)]);
        ui.flow(area, &note, parts::NOTE.color(color::GOLD).center(), 6.0);
    }
    parts::paper_text(ui, area, &describe::text(&class.perk.desc, cx.lang()));
    if let Some(id) = class.power.filter(|_| content.rules.mechanics.has(Mechanic::Oil)) {
        let (power, icon) = (&content.powers[id], art::power(content, id));
        let text = notes::power(cx, id, power.oil).body;
        heading(ui, area, cx.text(Str::VillagePower), "");
        parts::entries(ui, area, &[Entry::new(icon, cx.say(&power.name), text)]);
    }
    heading(ui, area, cx.text(Str::VillageDeck), "");
    parts::deck(ui, cx, area, &class.deck);
    let entry = |slot: &CardSlot| {
        let card = &content.cards[slot.card];
        let (icon, desc) = (art::card_icon(content, slot.card), describe::card(card, 1, cx.lang()));
        let weapon = || Badge(None, cx.text(Str::VillageWeapon).into(), color::RED);
        let badge = (slot.card == class.weapon).then(weapon);
        Entry { badge, ..Entry::new(icon, cx.say(&card.name), desc) }
    };
    let entries: Vec<_> = Build::from_deck(&class.deck).actives.iter().map(entry).collect();
    parts::entries(ui, area, &entries);
}
