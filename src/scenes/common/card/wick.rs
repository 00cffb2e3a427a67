//! The wick that runs round a selected card.

use crate::ui::{Art, Color, Rect, Ui, Vec2, color, ease, vec2};
use std::f32::consts::FRAC_PI_2;

const RADIUS: f32 = 12.0;
const CORNER_STEPS: usize = 3;

/// Lays the wick clockwise from the top left corner, `progress` of the way round, flame first.
pub fn circle_with_wick(ui: &mut Ui, rect: Rect, width: f32, progress: f32) {
    let outline = outline(rect);
    let length: f32 = outline.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let laid = length * if ui.motion.reduced { 1.0 } else { progress };
    let tip = point_along(&outline, laid).0;
    for (thickness, shade) in [(width + 3.0, Color::hex(0x5A1A1C)), (width, Color::hex(0xFFE9B8))] {
        let mut left = laid;
        for pair in outline.windows(2) {
            if left > 0.0 {
                ui.line(pair[0], pair[0].move_towards(pair[1], left), thickness, shade);
            }
            left -= pair[0].distance(pair[1]);
        }
    }
    let spacing = width * 0.95;
    for twist in 0..(laid / spacing) as usize {
        let (at, heading) = point_along(&outline, twist as f32 * spacing);
        ui.icon(Art::ChromeTwist, at, width).rotate(heading);
    }
    let (size, flicker) = (width * 7.0, ease::wave(ui.ambient, 0.5));
    ui.glow(Rect::square(tip, size * 1.7), color::LANTERN.alpha(0.55)).additive();
    ui.icon(Art::UiFlame, tip - vec2(0.0, size * 0.22), size)
        .pivot(0.5, 0.9)
        .rotate(-0.1 + 0.05 * flicker)
        .squash(1.0, 1.0 + 0.04 * flicker);
}

fn outline(rect: Rect) -> Vec<Vec2> {
    let inner = rect.inset(RADIUS);
    let corners = [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    let mut points = vec![vec2(inner.x, rect.y)];
    for (quarter, (u, v)) in corners.into_iter().enumerate() {
        for step in 0..=CORNER_STEPS {
            let turn = quarter as f32 - 1.0 + step as f32 / CORNER_STEPS as f32;
            points.push(inner.at(u, v) + Vec2::from_angle(turn * FRAC_PI_2) * RADIUS);
        }
    }
    points
}

/// The place and heading at this distance along a line.
fn point_along(points: &[Vec2], mut distance: f32) -> (Vec2, f32) {
    for pair in points.windows(2) {
        let link = pair[1] - pair[0];
        if distance <= link.length() {
            return (pair[0].move_towards(pair[1], distance), link.to_angle());
        }
        distance -= link.length();
    }
    (points[0], 0.0)
}
