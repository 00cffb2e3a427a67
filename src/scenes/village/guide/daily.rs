//! Today's run, the same for everyone.

use super::history::run_card;
use crate::content::{Str, describe};
use crate::rules::{Command, Mode, Setup, code_of_day, seed_code};
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, Badge, Entry, NOTE, heading, page, pair};
use crate::scenes::common::{art, words};
use crate::scenes::village::adventurer::depart;
use crate::scenes::village::share;
use crate::scenes::village::sheet::footer;
use crate::ui::{Art, Button, Rect, Style, Ui, color};

pub fn frame(ui: &mut Ui, cx: &mut Cx, mut body: Rect) {
    let setup = Setup::daily(cx.content, cx.today());
    let free = cx.game().run.is_none();
    let note = cx.text(if free { Str::VillageDailyNote } else { Str::VillageRunWaits });
    let place = footer(ui, &mut body, note);
    if ui.button("daily", place, Button::gold(cx.text(Str::VillagePlayDaily)).enabled(free)) {
        let Setup { mode, seed, stage, .. } = setup;
        depart(ui, cx, Command::Depart { mode, seed, stage });
    }
    page(ui, "daily", body, |ui, area| {
        pair(ui, area, |ui, area, part| match part {
            0 => poster(ui, cx, area, &setup),
            _ => {
                class(ui, cx, area, &setup);
                best_today(ui, cx, area);
            }
        });
    });
}

fn poster(ui: &mut Ui, cx: &Cx, area: &mut Rect, setup: &Setup) {
    let rect = area.cut_top(if area.h > 300.0 && ui.wide { 200.0 } else { 108.0 });
    area.cut_top(10.0);
    parts::hero_on_stage(ui, cx.content, setup.class, setup.stage, rect, 0.22);
    let mut side = rect.inset(8.0);
    let mut plate = side.cut_right(rect.w * 0.55).centered(170.0, 66.0);
    ui.round(plate, 10.0, color::PLATE.alpha(0.78));
    ui.title(plate.cut_top(40.0).pad(6.0, 0.0), &words::date(cx.today()), 22.0);
    ui.text(
        plate.pad(6.0, 3.0).shift(0.0, -4.0),
        &seed_code(code_of_day(cx.today())),
        Style::new(15.0).color(color::LILAC),
    );
    if let Some(twist) = setup.twist.map(|id| &cx.content.twists[id]) {
        let desc = describe::text(&twist.desc, cx.lang());
        let badge = Some(Badge(None, cx.text(Str::VillageTwist).into(), color::RED));
        parts::entries(
            ui,
            area,
            &[Entry { badge, ..Entry::new(Art::UiCalendar, cx.say(&twist.name), desc) }],
        );
    }
}

fn class(ui: &mut Ui, cx: &Cx, area: &mut Rect, setup: &Setup) {
    let perk = &cx.content.classes[setup.class].perk;
    let desc = describe::text(&perk.desc, cx.lang());
    let entry = Entry::new(art::hero(cx.content, setup.class), cx.say(&perk.name), desc);
    let badge = Some(Badge(None, cx.text(Str::VillageClass).into(), color::BLUE));
    parts::entries(ui, area, &[Entry { badge, ..entry }]);
}

fn best_today(ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
    let today = cx.profile().history.iter().filter(|run| run.mode == Mode::Daily(cx.today()));
    let tries = cx.format(Str::VillageTries, &[("count", &today.clone().count())]);
    heading(ui, area, cx.text(Str::VillageBestToday), &tries);
    match today.max_by_key(|run| run.score(cx.content).total()).cloned() {
        Some(best) => {
            run_card(ui, cx, area, &best);
            share::button(ui, cx, area, &best);
        }
        None => _ = ui.flow(area, cx.text(Str::VillageNoDaily), NOTE, 8.0),
    }
}
