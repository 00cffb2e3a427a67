//! A run in progress as pause and the Adventurer both show it: its banner, and giving it up.

use crate::content::Str;
use crate::rules::{Command, Run, seed_code};
use crate::scenes::Cx;
use crate::scenes::common::{Confirm, parts, words};
use crate::ui::{Rect, Style, Ui, color};

/// The hero in the run's act, with the place, the mode and the seed.
pub fn run_banner(ui: &mut Ui, cx: &Cx, run: &Run, rect: Rect) {
    let across = (rect.h * 0.5 / rect.w).min(0.24);
    parts::hero_on_stage(ui, cx.content, run.setup.class, run.act, rect, across);
    let mut side = rect.inset(8.0);
    side.cut_left(rect.w * across * 2.0 - 8.0);
    let plate = side.centered(210.0, 84.0);
    ui.round(plate, 10.0, color::PLATE.alpha(0.78));
    let place = words::place(cx, run);
    let mut lines = plate.pad(5.0, 4.0);
    let small = Style::new(14.0).color(color::LILAC);
    ui.text(lines.cut_bottom(18.0), &seed_code(run.setup.seed), small);
    ui.text(lines.cut_bottom(18.0), &words::mode(cx, run.setup.mode), small);
    ui.text(lines, &place, Style::new(17.0).color(color::GOLD).wrap());
}

/// Asks before giving up the run.
pub fn confirm_abandon(cx: &mut Cx) {
    let earning = cx.run().filter(|_| cx.game().trial.is_none());
    let souls = earning.map_or(0, |run| run.souls(cx.content));
    let body = cx.format(Str::VillageAbandonBody, &[("souls", &souls)]);
    let (title, yes) = (cx.text(Str::VillageAbandonTitle), cx.text(Str::VillageAbandon));
    cx.open(Confirm::new(title, &body, yes, |cx| _ = cx.apply(Command::Abandon)));
}
