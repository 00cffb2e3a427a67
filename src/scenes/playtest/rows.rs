//! The rows that the playtest panel is laid out in.

use crate::ui::{Rect, Style, Ui, color};

/// The height of a row, which grows with the text.
pub fn row_height(ui: &Ui) -> f32 {
    (44.0 * ui.text_scale).max(48.0)
}

pub fn heading(ui: &mut Ui, area: &mut Rect, text: &str) {
    area.cut_top(10.0);
    ui.flow(area, text, Style::new(16.0).color(color::GOLD).left().wrap(), 6.0);
}

pub fn note(ui: &mut Ui, area: &mut Rect, text: &str) {
    ui.flow(area, text, Style::new(14.0).color(color::LILAC).left().wrap(), 6.0);
}
