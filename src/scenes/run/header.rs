//! The row at the top of the map, shops and events: level, hearts, gold, the viewer and pause.

use crate::content::Str;
use crate::rules::Run;
use crate::scenes::Cx;
use crate::scenes::common::card::unscaled;
use crate::scenes::common::viewer::open_viewer;
use crate::scenes::common::{TOP_ROW, TopRow};
use crate::ui::{Art, Note, Rect, Style, Ui, Vec2, color, vec2};

const PAUSE: f32 = 56.0;
const VIEWER: f32 = 46.0;

/// The safe area under the row.
pub fn below(ui: &Ui) -> Rect {
    let mut area = ui.safe;
    area.cut_top(TOP_ROW);
    area
}

pub fn frame(ui: &mut Ui, cx: &mut Cx, run: &Run) {
    let hero = run.state.hero;
    let mut row = Rect { h: TOP_ROW, ..ui.safe };
    let purse = if ui.wide { 92.0 } else { 66.0 };
    unscaled(ui, |ui| {
        TopRow { spare: VIEWER + purse, ..TopRow::new(hero) }.frame(ui, cx, row);
        row.cut_right(PAUSE);
        viewer_button(ui, cx, row.cut_right(VIEWER).center());
        let gold = ui.follow("gold", hero.gold as f32, 240.0).round() as i32;
        let mut purse = row.cut_right(purse).centered(purse - 2.0, 28.0);
        ui.plate(purse);
        ui.icon(Art::IconsCoin, purse.cut_left(22.0).center() + vec2(1.5, 0.0), 21.0);
        let text = if gold < 10_000 { gold.to_string() } else { format!("{}k", gold / 1000) };
        ui.text(purse.pad(1.5, 0.0).shift(-1.5, 0.0), &text, Style::new(18.0).color(color::GOLD));
    });
}

/// The target `build`, which opens the viewer.
pub fn viewer_button(ui: &mut Ui, cx: &mut Cx, center: Vec2) {
    let response = ui.round_button("build", center, Art::UiBag);
    if response.clicked {
        open_viewer(cx);
    } else if response.explain {
        ui.tooltip(Rect::square(center, VIEWER), &[Note::new("", cx.text(Str::RunViewerTip))]);
    }
}
