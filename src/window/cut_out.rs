//! Paints what a real phone would cover, over a screen that stands in for it.

use super::placement::Placement;
use crate::host::Insets;
use macroquad::prelude::*;

const GESTURE_BAR: Color = Color::new(1.0, 1.0, 1.0, 0.7);

/// Paints the camera cut-out, the gesture bar, and the window around the screen.
pub fn paint(view: Placement) {
    let (width, height) = (view.screen.width, view.screen.height);
    let Insets { left, top, bottom, .. } = view.screen.insets;
    // macroquad's default camera counts in points.
    let points = |area| view.to_pixels(area).map(|pixels| pixels / screen_dpi_scale());
    if top > 0.0 {
        let size = [(top * top / 20.0).min(width / 3.0), top * 0.62];
        pill(points([(width - size[0]) / 2.0, top * 0.22, size[0], size[1]]), BLACK);
    }
    if left > 0.0 {
        pill(points([left * 0.22, height * 0.36, left * 0.62, height * 0.28]), BLACK);
    }
    if bottom > 0.0 {
        let [x, y, w, h] = points([width / 2.0 - 66.0, height - 12.0, 132.0, 4.0]);
        draw_rectangle(x, y, w, h, GESTURE_BAR);
    }
    let [x, y, w, h] = points([0.0, 0.0, width, height]);
    draw_rectangle(0.0, 0.0, x, screen_height(), BLACK);
    draw_rectangle(0.0, 0.0, screen_width(), y, BLACK);
    draw_rectangle(x + w, 0.0, screen_width(), screen_height(), BLACK);
    draw_rectangle(0.0, y + h, screen_width(), screen_height(), BLACK);
}

fn pill([x, y, w, h]: [f32; 4], color: Color) {
    let radius = w.min(h) / 2.0;
    draw_poly(x + radius, y + radius, 48, radius, 0.0, color);
    draw_poly(x + w - radius, y + h - radius, 48, radius, 0.0, color);
    draw_line(x + radius, y + radius, x + w - radius, y + h - radius, 2.0 * radius, color);
}
