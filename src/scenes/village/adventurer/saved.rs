//! A run that was put aside: how it stands, Continue and Abandon.

use crate::content::{Id, Str};
use crate::rules::{Command, Run, seed_code};
use crate::scenes::Cx;
use crate::scenes::common::{Confirm, art};
use crate::scenes::run::{list_cards, list_rules};
use crate::scenes::village::parts::{self, footer, heading, page, pair};
use crate::scenes::village::words;
use crate::ui::{Art, Button, Rect, Style, Ui, color};

pub fn frame(ui: &mut Ui, cx: &mut Cx, mut body: Rect) {
    let mut buttons = footer(ui, &mut body, cx.text(Str::VillageRunWaits));
    if let Some(run) = cx.run() {
        let picture = (body.h - if ui.wide { 70.0 } else { 300.0 }).clamp(140.0, 210.0);
        page(ui, "saved", body, |ui, area| {
            pair(ui, area, |ui, area, part| match part {
                0 => {
                    run_banner(ui, cx, run, area.cut_top(picture));
                    area.cut_top(10.0);
                }
                _ => standing(ui, cx, run, area),
            });
            area.cut_top(list_cards(ui, cx, run, *area));
            area.cut_top(list_rules(ui, cx, run, *area));
        });
    }
    let abandon = Button::danger(cx.text(Str::VillageAbandon)).size(16.0);
    if ui.button("abandon", buttons.cut_left(112.0), abandon) {
        confirm_abandon(cx);
    }
    buttons.cut_left(8.0);
    if ui.button("continue", buttons, Button::gold(cx.text(Str::VillageContinue)).size(22.0)) {
        cx.enter_run();
    }
    ui.prefer_focus("continue");
}

/// The hero in the run's act, with the place, the mode and the seed.
pub fn run_banner(ui: &mut Ui, cx: &Cx, run: &Run, rect: Rect) {
    let across = (rect.h * 0.5 / rect.w).min(0.24);
    parts::hero_on_stage(ui, cx.content, run.setup.class, run.act, rect, across);
    let mut side = rect.inset(8.0);
    side.cut_left(rect.w * across * 2.0 - 8.0);
    let plate = side.centered(210.0, 84.0);
    ui.round(plate, 10.0, color::PLATE.alpha(0.78));
    let place = words::place(cx, run.act.index() as i32, run.map.trail.len() as i32);
    let mut lines = plate.pad(5.0, 4.0);
    let small = Style::new(14.0).color(color::LILAC);
    ui.text(lines.cut_bottom(18.0), &seed_code(run.setup.seed), small);
    ui.text(lines.cut_bottom(18.0), &words::mode(cx, run.setup.mode), small);
    ui.text(lines, &place, Style::new(17.0).color(color::GOLD).wrap());
}

fn standing(ui: &mut Ui, cx: &Cx, run: &Run, area: &mut Rect) {
    let (content, hero) = (cx.content, run.state.hero);
    let figure = |icon: Art, label, figure| (icon.into(), cx.text(label), figure);
    let figures = [
        figure(Art::UiHeartFull, Str::VillageHp, format!("{}/{}", hero.hp, hero.max_hp)),
        figure(Art::UiStar, Str::VillageLevel, hero.level.to_string()),
        figure(Art::UiTileGold, Str::VillageGold, words::grouped(hero.gold)),
        figure(Art::UiSoul, Str::VillageSoulsSoFar, words::grouped(run.souls(content))),
    ];
    parts::figures(ui, area, &figures);
    if run.build.relics.is_empty() {
        return;
    }
    heading(ui, area, cx.text(Str::VillageRelics), "");
    let relics = run.build.relics.iter().map(|&relic| (art::relic_icon(content, relic), 0));
    parts::build_strip(ui, area, &relics.collect::<Vec<_>>());
}

/// Asks before giving up the run.
pub fn confirm_abandon(cx: &mut Cx) {
    let earning = cx.run().filter(|_| cx.game().trial.is_none());
    let souls = earning.map_or(0, |run| run.souls(cx.content));
    let body = cx.format(Str::VillageAbandonBody, &[("souls", &souls)]);
    let (title, yes) = (cx.text(Str::VillageAbandonTitle), cx.text(Str::VillageAbandon));
    cx.open(Confirm::new(title, &body, yes, |cx| _ = cx.apply(Command::Abandon)));
}
