//! One page of the codex: a picture and a name, then whatever there is to tell.

use super::subject::Subject;
use super::{card, enemy, picture};
use crate::content::{CardRole, Rarity, StoryId, Str, Tier, describe};
use crate::scenes::Cx;
use crate::scenes::village::parts::{NOTE, heading, pair, paper_text};
use crate::ui::{Color, Rect, Style, Ui, color};

pub fn name(cx: &Cx, subject: Subject) -> String {
    let name = cx.say(subject.texts(cx.content).0);
    if subject.is_known(cx) { describe::literal(name) } else { cx.text(Str::VillageUnknown).into() }
}

/// What it does, or how to come to know it.
pub fn summary(cx: &Cx, subject: Subject) -> String {
    match subject {
        _ if !subject.is_known(cx) => cx.text(Str::VillageNotMet).into(),
        Subject::Card(id) => card::at_first(cx, id),
        _ => describe::text(subject.texts(cx.content).1, cx.lang()),
    }
}

pub fn frame(ui: &mut Ui, cx: &Cx, area: &mut Rect, subject: Subject) {
    pair(ui, area, |ui, area, part| match subject {
        _ if part == 0 => introduce(ui, cx, area, subject),
        Subject::Card(id) => card::details(ui, cx, area, id),
        _ if !subject.is_known(cx) => {}
        Subject::Enemy(id) => enemy::details(ui, cx, area, id),
        Subject::Story(id) => choices(ui, cx, area, id),
        _ => {}
    });
}

fn introduce(ui: &mut Ui, cx: &Cx, area: &mut Rect, subject: Subject) {
    let is_landscape = matches!(subject, Subject::Act(_) | Subject::Story(_));
    let mut top = area.cut_top(if is_landscape { 190.0 } else { 140.0 });
    area.cut_top(10.0);
    let frame = match subject {
        _ if is_landscape => top.cut_top(150.0),
        Subject::Card(_) => top.cut_left(114.0),
        _ => top.cut_left(134.0),
    };
    picture(ui, cx, subject, frame);
    let title = Style::new(23.0).color(color::GOLD).wrap().left();
    if is_landscape {
        ui.text(top.shift(0.0, 5.0), &name(cx, subject), title.center());
    } else {
        top.cut_left(12.0);
        let (kind, fill) = kind(cx, subject);
        let width = ui.text_width(cx.text(kind), Style::new(14.0)) + 22.0;
        ui.tag(top.cut_top(24.0).cut_left(width.min(top.w)), cx.text(kind), fill);
        ui.text(top.cut_top(62.0), &name(cx, subject), title);
        match subject {
            Subject::Card(id) if subject.is_known(cx) => card::facts(ui, cx, top, id),
            Subject::Enemy(id) if subject.is_known(cx) => enemy::facts(ui, cx, top, id),
            _ => {}
        }
    }
    let summary = summary(cx, subject);
    if !summary.is_empty() {
        paper_text(ui, area, &summary);
    }
}

fn kind(cx: &Cx, subject: Subject) -> (Str, Color) {
    const PURPLE: Color = Color::hex(0x6446B8);
    const AMBER: Color = Color::hex(0xA3520F);
    match subject {
        Subject::Card(id) => match cx.content.cards[id].role {
            CardRole::Active => (Str::VillageActives, color::RED),
            CardRole::Passive => (Str::VillagePassives, PURPLE),
            CardRole::Supply => (Str::VillageSupply, color::GREEN),
            CardRole::Awakening => (Str::VillageAwakened, AMBER),
        },
        Subject::Relic(id) => match cx.content.relics[id].rarity {
            Rarity::Common => (Str::VillageCommon, color::BLUE),
            Rarity::Rare => (Str::VillageRare, PURPLE),
            Rarity::Special => (Str::VillageSpecial, AMBER),
        },
        Subject::Enemy(id) => match cx.content.enemies[id].tier {
            Tier::Normal => (Str::VillageEnemy, color::BLUE),
            Tier::Elite => (Str::VillageElite, PURPLE),
            Tier::Boss => (Str::VillageBoss, color::RED),
        },
        Subject::Environment(_) => (Str::VillageEnvironments, color::BLUE),
        Subject::Boon(_) => (Str::VillageBoons, color::GREEN),
        Subject::Twist(_) => (Str::VillageTwist, color::RED),
        Subject::Act(_) | Subject::Story(_) => (Str::VillageWorld, PURPLE),
    }
}

fn choices(ui: &mut Ui, cx: &Cx, area: &mut Rect, story: StoryId) {
    heading(ui, area, cx.text(Str::VillageChoices), "");
    for choice in &cx.content.events[story].choices {
        ui.flow(area, cx.say(&choice.name), Style::new(16.0).wrap().left(), 0.0);
        ui.flow(area, &describe::text(&choice.desc, cx.lang()), NOTE, 8.0);
    }
}
