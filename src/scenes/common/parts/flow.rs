//! Layout that runs down a page: each piece cuts what it needs off the top of an area.

use crate::ui::{Id, Picture, Rect, Style, Ui, color, vec2};

pub const GAP: f32 = 8.0;
/// A quiet paragraph on night.
pub const NOTE: Style = Style::body().size(14.0).color(color::LILAC);
/// An area at least this wide holds two columns.
pub const TWO_COLUMNS: f32 = 540.0;

/// A region that scrolls through whatever `draw` cuts off its area.
pub fn page(ui: &mut Ui, id: impl Into<Id>, window: Rect, draw: impl FnOnce(&mut Ui, &mut Rect)) {
    ui.scroll(id, window, |ui, start| {
        let mut area = start.inset(3.0);
        draw(ui, &mut area);
        area.y - start.y - GAP + 3.0
    });
}

/// Draws parts 0 and 1 side by side where there is room, and else one after the other.
pub fn pair(ui: &mut Ui, area: &mut Rect, mut draw: impl FnMut(&mut Ui, &mut Rect, usize)) {
    if area.w < TWO_COLUMNS {
        return (0..2).for_each(|part| draw(ui, area, part));
    }
    let mut bottom = area.y;
    for (part, mut column) in area.columns(2, 14.0).enumerate() {
        draw(ui, &mut column, part);
        bottom = bottom.max(column.y);
    }
    area.cut_top(bottom - area.y);
}

/// Places for `count` cells, as many to a row as fit at `least_width`.
pub fn grid(area: &mut Rect, count: usize, least_width: f32, height: f32) -> Vec<Rect> {
    const BETWEEN: f32 = 6.0;
    let across = (((area.w + BETWEEN) / (least_width + BETWEEN)) as usize).max(1);
    let row = |_| Rect { h: height, ..area.cut_top(height + BETWEEN) }.columns(across, BETWEEN);
    let cells = (0..count.div_ceil(across)).flat_map(row).take(count).collect();
    area.cut_top(GAP - BETWEEN);
    cells
}

/// A gold heading with a rule after it, and perhaps a count at its end.
pub fn heading(ui: &mut Ui, area: &mut Rect, text: &str, count: &str) {
    let mut row = area.cut_top(24.0 * ui.text_scale);
    area.cut_top(4.0);
    let style = Style::new(15.0).color(color::LILAC).right();
    ui.text(row.cut_right(ui.text_width(count, style) + 6.0), count, style);
    let taken = ui.text(row, text, Style::new(17.0).color(color::GOLD).left());
    row.cut_left((taken.w + 8.0).min(row.w));
    ui.fill(row.centered(row.w, 1.5), color::GOLD.alpha(0.5)).fade_right(color::GOLD.alpha(0.0));
}

/// A paragraph on its own sheet of paper.
pub fn paper_text(ui: &mut Ui, area: &mut Rect, text: &str) {
    let height = ui.text_height(text, area.w - 20.0, Style::on_paper());
    let sheet = area.cut_top(height + 16.0);
    area.cut_top(GAP);
    ui.paper(sheet);
    ui.text(sheet.pad(10.0, 8.0), text, Style::on_paper());
}

/// Tiles that each show an icon, a label and a figure.
pub fn figures(ui: &mut Ui, area: &mut Rect, figures: &[(Picture, &str, String)]) {
    let places = grid(area, figures.len(), 140.0, 46.0 * ui.text_scale.sqrt());
    for (mut tile, (icon, label, figure)) in places.into_iter().zip(figures) {
        ui.round(tile, 10.0, color::PLATE.alpha(0.6));
        ui.stroke(tile, 10.0, 1.0, color::VIOLET.alpha(0.45));
        ui.icon(*icon, tile.cut_left(40.0).center() + vec2(1.0, 0.0), 30.0);
        let mut lines = tile.pad(2.0, 3.0);
        ui.text(lines.cut_top(lines.h * 0.44), label, Style::new(14.0).color(color::LILAC).left());
        ui.text(lines, figure, Style::new(19.0).left());
    }
}

/// A dim icon over a line that says why there is nothing to show yet.
pub fn empty(ui: &mut Ui, area: &mut Rect, icon: impl Into<Picture>, text: &str) {
    let center = area.cut_top(150.0).at(0.5, 0.6);
    ui.glow(Rect::square(center, 170.0), color::VIOLET.alpha(0.5));
    ui.icon(icon, center, 84.0);
    ui.flow(area, text, NOTE.size(16.0).center(), GAP);
}
