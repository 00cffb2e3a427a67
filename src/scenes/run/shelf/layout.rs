//! Where the parts of a shelf lie.

use super::tile::{GAP, LABEL};
use crate::scenes::common::card::PICTURE_SHAPE;
use crate::ui::{MIN_TARGET, Rect, vec2};

pub struct Layout {
    pub banner: Rect,
    pub tiles: Rect,
    pub detail: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(area: Rect, wide: bool, count: usize, named: bool) -> Layout {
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
        let rows = if named {
            2.2
        } else if count > 4 {
            2.0
        } else {
            1.2
        };
        let least = if named { count.div_ceil(2) as f32 * (MIN_TARGET + 4.0) } else { 0.0 };
        let tiles = area.cut_bottom(((92.0 + 20.0 * spare) * rows).max(least));
        area.cut_bottom(12.0);
        Layout { banner: area, tiles, detail, buttons }
    }
}

/// The grid that gives `count` tiles the largest pictures, each row centred.
pub fn grid(area: Rect, count: usize) -> Vec<Rect> {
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

/// Two columns of low, wide tiles, which have room for names.
pub fn list(area: Rect, count: usize) -> Vec<Rect> {
    let (rows, gap) = (count.div_ceil(2).max(1), if area.h > 260.0 { GAP } else { 4.0 });
    let area = area.centered(area.w, rows as f32 * 88.0);
    area.rows(rows, gap).flat_map(|row| row.columns(2, gap)).take(count).collect()
}
