//! How one thing on a shelf looks: a small card over its label, or beside its name.

use crate::scenes::common::card::{Face, PICTURE_SHAPE};
use crate::ui::{Art, Color, Rect, Style, Ui, color, vec2};

pub const GAP: f32 = 8.0;
pub const LABEL: f32 = 22.0;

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

impl Tile {
    /// What lights up when it is selected.
    pub fn outline(mut place: Rect, named: bool) -> Rect {
        place.cut_bottom(if named { 0.0 } else { LABEL });
        place
    }

    pub fn draw(&self, ui: &mut Ui, mut place: Rect) {
        let label = place.cut_bottom(LABEL);
        self.draw_picture(ui, place);
        let pill = Rect::around(
            label.center() + vec2(0.0, 1.0),
            (self.label_width(ui) + 8.0).min(label.w + GAP),
            LABEL,
        );
        ui.plate(pill);
        self.draw_label(ui, pill.pad(4.0, 0.0));
    }

    pub fn draw_named(&self, ui: &mut Ui, place: Rect) {
        ui.round(place, 8.0, color::DUSK).fade_down(color::PLATE);
        ui.stroke(place, 8.0, 1.0, color::VIOLET.alpha(0.7));
        let mut area = place.inset(3.0);
        let height = (area.h - 4.0).min(area.w * 0.3 / PICTURE_SHAPE);
        self.draw_picture(ui, area.cut_left(height * PICTURE_SHAPE).centered(area.w, height));
        area.cut_left(height * 0.11);
        let mut area = area.centered(area.w, 62.0);
        let mut label = area.cut_bottom(20.0);
        self.draw_label(ui, label.cut_left(self.label_width(ui)));
        let style = Style::new(16.0).left().wrap().color(if self.dull {
            color::LILAC
        } else {
            color::PAPER
        });
        ui.text(area, &ui.elided(area, &self.face.name, style), style);
    }

    fn draw_picture(&self, ui: &mut Ui, place: Rect) {
        self.face.draw_small(ui, place);
        if self.dull {
            ui.round(place, 7.0, color::NIGHT.alpha(0.68));
        }
    }

    /// The label's style, and the room for its icon.
    fn label_look(&self) -> (Style, f32) {
        let (size, icon) = if self.label_icon.is_some() { (18.0, 18.0) } else { (15.0, 0.0) };
        (Style::new(size).color(self.label_color), icon)
    }

    fn label_width(&self, ui: &Ui) -> f32 {
        let (style, icon) = self.label_look();
        ui.text_width(&self.label, style) + icon + 4.0
    }

    fn draw_label(&self, ui: &mut Ui, mut line: Rect) {
        let (style, icon) = self.label_look();
        if let Some(art) = self.label_icon {
            ui.icon(art, line.cut_left(icon).center(), icon);
        }
        ui.text(line, &self.label, style);
    }
}
