//! A screen of small cards, with the selected one shown in full: shops, and choosing a held card.

use super::card::{Face, PICTURE_SHAPE, circle_with_wick, unscaled};
use super::clock::Clock;
use super::{backdrop, hand, header};
use crate::platform::Haptic;
use crate::rules::Run;
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Color, Note, Picture, Rect, Style, Ui, color, ease, vec2};

const LABEL: f32 = 22.0;
const GAP: f32 = 8.0;
const WICK_SECONDS: f32 = 0.3;

/// One thing on the shelf.
pub struct Tile {
    pub face: Face,
    /// Its price, level or copies.
    pub label: String,
    pub label_icon: Option<Art>,
    pub label_color: Color,
    /// Whether it is gone, or cannot be had.
    pub dull: bool,
}

/// What a shelf shows.
pub struct Stock<'a> {
    pub picture: Picture,
    pub title: &'a str,
    /// Shown in the card's place until something is selected.
    pub prompt: &'a str,
    pub tiles: Vec<Tile>,
    /// The label of the button `leave`, if there is a way out.
    pub leave: Option<&'a str>,
    /// The label of the button `confirm`; an error is why it cannot be pressed.
    pub confirm: Result<String, String>,
}

pub enum Answer {
    Take(usize),
    Leave,
}

#[derive(Default)]
pub struct Shelf {
    pub selected: Option<usize>,
    age: Clock,
    wick: Clock,
}

struct Layout {
    banner: Rect,
    tiles: Rect,
    detail: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(area: Rect, wide: bool, count: usize) -> Layout {
        if wide {
            let mut area = area.pad(8.0, 4.0).centered(880.0, 430.0);
            let mut left = area.cut_left((area.w * 0.48).max(340.0));
            area.cut_left(14.0);
            let detail =
                left.cut_bottom(if left.h > 380.0 { 172.0 } else { 154.0 }).shift(0.0, -4.0);
            left.cut_bottom(16.0);
            let buttons = area.cut_bottom(52.0);
            area.cut_bottom(GAP);
            return Layout { banner: left, tiles: area, detail, buttons };
        }
        let mut area = area.pad(10.0, 4.0).centered(420.0, 740.0);
        let buttons = area.cut_bottom(54.0);
        let spare = ((area.h - 506.0) / 140.0).clamp(0.0, 1.0);
        area.cut_bottom(12.0 + 4.0 * spare);
        let detail = area.cut_bottom(152.0 + 12.0 * spare);
        area.cut_bottom(10.0 + 4.0 * spare);
        let rows = if count > 4 { 2.0 } else { 1.2 };
        let tiles = area.cut_bottom((92.0 + 20.0 * spare) * rows);
        area.cut_bottom(12.0);
        Layout { banner: area, tiles, detail, buttons }
    }
}

/// The grid that gives `count` tiles the largest pictures, each row centred.
fn grid(area: Rect, count: usize) -> Vec<Rect> {
    let cell = |columns: usize| {
        let rows = count.div_ceil(columns).max(1) as f32;
        let (w, h) = ((area.w + GAP) / columns as f32 - GAP, (area.h + GAP) / rows - GAP);
        let w = w.min(h - LABEL).min(110.0);
        vec2(w, h.min(w / PICTURE_SHAPE + LABEL))
    };
    let cost = |&columns: &usize| (-cell(columns).x as i32, count.div_ceil(columns));
    let columns = (1..=count).min_by_key(cost).unwrap_or(1);
    let (size, rows) = (cell(columns), count.div_ceil(columns));
    let step = vec2((area.w / columns as f32).clamp(size.x + GAP, size.x + 22.0), size.y + GAP);
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let in_row = (count - row * columns).min(columns);
        let offset =
            vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32 - (rows - 1) as f32 / 2.0);
        Rect::around(area.center() + offset * step, size.x, size.y)
    };
    (0..count).map(place).collect()
}

impl Shelf {
    /// Draws the whole screen, with the targets `tile-N`, `confirm` and `leave`.
    pub fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, stock: &Stock) -> Option<Answer> {
        self.age.tick(ui, 0.7);
        self.wick.tick(ui, WICK_SECONDS);
        let layout = Layout::new(header::below(ui), ui.wide, stock.tiles.len());
        backdrop::night_round(ui, cx, layout.banner);
        backdrop::framed(ui, stock.picture, layout.banner, stock.title);
        let shown = self.selected.and_then(|index| stock.tiles.get(index));
        draw_detail(ui, cx, shown.map(|tile| &tile.face), stock.prompt, layout.detail);
        let places = grid(layout.tiles, stock.tiles.len());
        for (index, (tile, place)) in stock.tiles.iter().zip(places).enumerate() {
            self.tile(ui, index, tile, place);
        }
        ui.prefer_focus(("tile", 0));
        let answer = self.buttons(ui, stock, layout.buttons);
        header::frame(ui, cx, run);
        answer
    }

    fn tile(&mut self, ui: &mut Ui, index: usize, tile: &Tile, place: Rect) {
        let response = ui.target(("tile", index), place);
        if response.clicked && self.selected != Some(index) {
            (self.selected, self.wick) = (Some(index), Clock::default());
            ui.sound(Sfx::Select);
            ui.haptic(Haptic::Tick);
        } else if response.clicked && response.focused {
            ui.set_focus("confirm");
        }
        let (selected, dealt) =
            (self.selected == Some(index), self.age.span(index as f32 * 0.03, 0.24));
        let rise = if ui.motion.reduced { 0.0 } else { 20.0 * (1.0 - ease::back_out(dealt)) };
        let mut picture = place.shift(0.0, rise);
        let label = picture.cut_bottom(LABEL);
        ui.faded(dealt * 2.0, |ui| {
            if selected || response.hovered {
                ui.halo(picture, 8.0, 9.0, if selected { color::LANTERN } else { color::LILAC });
            }
            tile.face.draw_small(ui, picture);
            if tile.dull {
                ui.round(picture, 7.0, color::NIGHT.alpha(0.68));
            }
            if selected {
                circle_with_wick(ui, picture, 4.0, self.wick.span(0.0, WICK_SECONDS));
            }
            unscaled(ui, |ui| draw_label(ui, tile, label));
        });
        if response.explain && !selected {
            ui.tooltip(place, &[Note::new(&tile.face.name, &tile.face.body)]);
        }
    }

    fn buttons(&self, ui: &mut Ui, stock: &Stock, mut row: Rect) -> Option<Answer> {
        let mut answer = None;
        if let Some(label) = stock.leave {
            let place = row.cut_left((row.w * 0.33).max(100.0));
            answer = ui.button("leave", place, Button::plain(label)).then_some(Answer::Leave);
            row.cut_left(GAP);
        }
        let confirm = match &stock.confirm {
            Ok(label) => Button::gold(label),
            Err(reason) => Button::gold(reason).size(16.0).enabled(false),
        };
        if ui.button("confirm", row.centered(280.0, row.h), confirm) {
            ui.haptic(Haptic::Confirm);
            return self.selected.map(Answer::Take);
        }
        answer
    }
}

fn draw_label(ui: &mut Ui, tile: &Tile, place: Rect) {
    let style =
        Style::new(if tile.label_icon.is_some() { 18.0 } else { 15.0 }).color(tile.label_color);
    let icon = if tile.label_icon.is_some() { 18.0 } else { 0.0 };
    let width = ui.text_width(&tile.label, style) + icon + 12.0;
    let pill = Rect::around(place.center() + vec2(0.0, 1.0), width.min(place.w + GAP), 22.0);
    ui.plate(pill);
    let mut line = pill.pad(4.0, 0.0);
    if let Some(art) = tile.label_icon {
        ui.icon(art, line.cut_left(icon).center(), icon);
    }
    ui.text(line, &tile.label, style);
}

fn draw_detail(ui: &mut Ui, cx: &Cx, face: Option<&Face>, prompt: &str, place: Rect) {
    let Some(face) = face else {
        ui.plate(place);
        ui.text(place.inset(16.0), prompt, Style::body().size(16.0).color(color::LILAC).center());
        return;
    };
    face.draw(ui, cx.content, place, true);
    if ui.target("detail", place).explain {
        hand::explain(ui, cx, face, place);
    }
}
