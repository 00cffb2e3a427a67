//! A run that was put aside: how it stands, Continue and Abandon.

use crate::content::Str;
use crate::rules::Run;
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, heading, page, pair};
use crate::scenes::common::viewer::{list_cards, list_rules};
use crate::scenes::common::{art, words};
use crate::scenes::menu::run_summary::{confirm_abandon, run_banner};
use crate::scenes::village::sheet::footer;
use crate::ui::{Art, Button, Rect, Ui};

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
