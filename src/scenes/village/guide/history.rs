//! Past runs, each with its score, seed and build.

use crate::content::{Id, Str};
use crate::rules::{Summary, seed_code};
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, pair};
use crate::scenes::common::{art, words};
use crate::scenes::village::result::{self, ResultCard};
use crate::ui::{Art, Color, Rect, Style, Ui, color, vec2};

const LINE: f32 = 20.0;
const PAD: f32 = 8.0;

pub fn frame(ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
    let history = &cx.profile().history;
    if history.is_empty() {
        return parts::empty(ui, area, Art::UiHourglass, cx.text(Str::VillageNoHistory));
    }
    let mut tapped = None;
    for first in (0..history.len()).step_by(2) {
        pair(ui, area, |ui, area, part| {
            let Some(run) = history.get(first + part) else { return };
            let rect = run_card(ui, cx, area, run);
            let response = ui.target(("run", first + part), rect);
            if response.hovered || response.held {
                ui.stroke(rect.inset(-2.0), 10.0, 2.0, color::LANTERN);
            }
            tapped = tapped.or(response.clicked.then_some(first + part));
        });
    }
    if let Some(index) = tapped {
        cx.open(ResultCard::past(index));
    }
}

/// Cuts a finished run's card off `area`, and returns where it lies.
pub fn run_card(ui: &mut Ui, cx: &Cx, area: &mut Rect, run: &Summary) -> Rect {
    let (line, count) = (LINE * ui.text_scale, run.cards.len() + run.relics.len());
    let rect =
        area.cut_top(3.0 * line + parts::build_height(count, area.w - 2.0 * PAD) + PAD + 2.0);
    area.cut_top(PAD);
    if !ui.is_visible(rect) {
        return rect;
    }
    ui.paper(rect);
    let mut inner = rect.inset(PAD);
    let mut lines = inner.cut_top(3.0 * line + 4.0).shift(0.0, -2.0);
    let seat = lines.cut_left(62.0).center() - vec2(4.0, 0.0);
    let class = cx.content.classes.find(&run.class).unwrap_or(Id::new(0));
    ui.disc(seat, 26.0, if run.won { color::EMBER } else { color::DUSK });
    parts::round_crop(ui, art::hero(cx.content, class), vec2(0.42, 0.38), seat, 26.0);

    let (dark, soft) = (Style::new(14.0).color(color::UMBER).left(), Color::hex(0x6B4A3A));
    let (word, ink) = match run.won {
        true => (Str::VillageVictory, color::GREEN),
        false => (Str::VillageFell, color::CRIMSON),
    };
    let mut top = lines.cut_top(line + 2.0);
    ui.text(top.cut_left(top.w * 0.3), cx.text(word), dark.size(18.0).color(ink));
    ui.text(top, &words::mode(cx, run.mode), dark.right());
    let place = match run.stage.index {
        ..=0 => words::past_place(cx, &run.act, run.floor),
        stage => {
            let [from, to] = [stage, run.act.index].map(|act| act.saturating_add(1));
            cx.format(Str::VillageActsPlayed, &[("from", &from), ("to", &to)])
        }
    };
    ui.text(lines.cut_top(line), &place, dark);
    let score = words::grouped(run.score(cx.content).total());
    ui.text(lines.cut_right(ui.text_width(&score, dark) + 1.0), &score, dark);
    ui.icon(Art::UiStar, lines.cut_right(22.0).center(), 18.0);
    ui.text(lines, &seed_code(run.code()), dark.color(soft));
    parts::build_strip(ui, &mut inner, &result::build(cx, run));
    rect
}
