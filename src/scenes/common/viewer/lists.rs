//! The viewer's pages of cards and relics. Each returns the height that it took.

use crate::content::{Str, describe};
use crate::rules::{Run, SLOTS};
use crate::scenes::Cx;
use crate::scenes::common::card::{CornerMark, Face, PICTURE_SHAPE};
use crate::scenes::common::keywords;
use crate::ui::{Art, Rect, Style, Ui, color};

const PICTURE: f32 = 66.0;
const PAD: f32 = 7.0;
const GAP: f32 = 6.0;
/// A page this wide has two columns.
const TWO_COLUMNS: f32 = 560.0;

/// One card, relic or rule, with what is said after its name.
pub struct Row {
    pub face: Face,
    pub tag: String,
    pub ready: bool,
}

impl Row {
    fn lines(&self) -> Vec<(String, Style)> {
        let name = format!("{}  [{}]", describe::literal(&self.face.name), self.tag);
        let mut lines = vec![
            (name, Style::body().size(16.0)),
            (self.face.body.clone(), Style::body().size(14.0)),
        ];
        lines.extend(self.face.partner.iter().map(|partner| {
            let ink = if partner.hinted { color::GOLD } else { color::LILAC };
            (describe::literal(&partner.text), Style::body().size(14.0).color(ink))
        }));
        lines
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        let width = width - PICTURE * PICTURE_SHAPE - 3.5 * PAD;
        let text: f32 =
            self.lines().iter().map(|(text, style)| ui.text_height(text, width, *style)).sum();
        text.max(PICTURE) + 2.0 * PAD
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        ui.round(rect, 10.0, color::PLATE.alpha(0.55));
        let mut area = rect.inset(PAD);
        let picture = Rect { h: PICTURE, ..area.cut_left(PICTURE * PICTURE_SHAPE) };
        self.face.draw_small(ui, picture);
        if self.ready {
            ui.stroke(rect, 10.0, 2.0, color::GOLD);
            ui.icon(Art::UiStar, picture.at(0.92, 0.08), 22.0);
        }
        area.cut_left(1.5 * PAD);
        for (text, style) in self.lines() {
            ui.flow(&mut area, &text, style, 0.0);
        }
    }
}

pub fn draw_rows(ui: &mut Ui, cx: &Cx, area: &mut Rect, rows: &[Row]) {
    let columns = if area.w >= TWO_COLUMNS { 2 } else { 1 };
    let width = (area.w + GAP) / columns as f32 - GAP;
    for line in rows.chunks(columns) {
        let height = line.iter().map(|row| row.height(ui, width)).fold(0.0, f32::max);
        for (row, place) in line.iter().zip(area.cut_top(height).columns(columns, GAP)) {
            if ui.is_visible(place) {
                row.draw(ui, place);
                let meanings = keywords::notes(cx, &row.face.body);
                if !meanings.is_empty()
                    && ui.target(("keywords", row.face.name.as_str()), place).explain
                {
                    ui.tooltip(place, &meanings);
                }
            }
        }
        area.cut_top(GAP);
    }
}

pub fn heading(ui: &mut Ui, area: &mut Rect, text: &str) {
    ui.flow(area, text, Style::body().size(16.0).color(color::LILAC), 4.0);
}

pub fn cards(ui: &mut Ui, cx: &Cx, run: &Run, mut area: Rect) -> f32 {
    let (top, build) = (area.y, &run.build);
    for (kind, slots) in
        [(Str::RunKindActive, &build.actives), (Str::RunKindPassive, &build.passives)]
    {
        heading(ui, &mut area, &format!("{}  [{}/{SLOTS}]", cx.text(kind), slots.len()));
        let rows = slots.iter().flat_map(|slot| {
            let face = Face::held(cx, build, slot);
            let mut tag =
                if let CornerMark::Plain(level) = &face.mark { level } else { &face.kind_word }
                    .clone();
            if slot.copies > 0 {
                tag += &format!("  ×{}", slot.copies);
            }
            let seal = slot.seal.map(|seal| Row {
                face: Face::seal(cx, seal),
                tag: describe::literal(&face.name),
                ready: false,
            });
            [Row { face, tag, ready: build.is_ready(cx.content, slot) }].into_iter().chain(seal)
        });
        draw_rows(ui, cx, &mut area, &rows.collect::<Vec<_>>());
        area.cut_top(GAP);
    }
    area.y - top
}

pub fn relics(ui: &mut Ui, cx: &Cx, run: &Run, mut area: Rect) -> f32 {
    let (top, held) = (area.y, &run.build.relics);
    let talismans = run.state.hero.pouch.iter().map(|(_, id)| Row {
        face: Face::talisman(cx, id),
        tag: String::new(),
        ready: false,
    });
    let (count, most) = (run.build.different_relics().count(), cx.content.rules.most_relics);
    if count > 0 && most > 0 {
        let carried = cx.format(Str::RunRelicsCarried, &[("count", &count), ("most", &most)]);
        ui.flow(&mut area, &carried, Style::body().color(color::LILAC).center(), GAP);
    }
    let rows = run.build.different_relics().map(|relic| {
        let face = Face::held_relic(cx, run, relic);
        let tag =
            if let CornerMark::Plain(mark) = &face.mark { mark.clone() } else { String::new() };
        Row { face, tag, ready: false }
    });
    draw_rows(ui, cx, &mut area, &talismans.chain(rows).collect::<Vec<_>>());
    if held.is_empty() {
        ui.icon(Art::UiChestClosed, area.cut_top(110.0).center(), 96.0).alpha(0.6);
        ui.flow(
            &mut area,
            cx.text(Str::RunNoRelics),
            Style::body().color(color::LILAC).center(),
            0.0,
        );
    }
    area.y - top
}
