//! An environment's rain, fog or ash: a tile named `weather/ID-MOTION` that slides over the backdrop.

use crate::content::{Content, EnvironmentId};
use crate::ui::{Picture, Rect, Ui, Vec2, vec2};

/// The last word of a tile's name, and the tiles that it travels in a second.
const MOTIONS: [(&str, Vec2); 5] = [
    ("pours", vec2(-0.45, 1.8)),
    ("falls", vec2(-0.05, 0.16)),
    ("blows", vec2(-1.1, 0.3)),
    ("drifts", vec2(-0.05, 0.0)),
    ("rises", vec2(0.02, -0.1)),
];
/// The tile's side and opacity, far and then near.
const LAYERS: [(f32, f32); 2] = [(150.0, 0.5), (230.0, 0.9)];

pub fn find(content: &Content, environment: EnvironmentId) -> Option<(Picture, Vec2)> {
    let key = content.environments.key(environment);
    MOTIONS.into_iter().find_map(|(word, velocity)| {
        Some((Picture::find(&content.pack_art, "weather", &format!("{key}-{word}"))?, velocity))
    })
}

/// Covers `window`, and reaches past it: the caller clips.
pub fn draw(ui: &mut Ui, (tile, velocity): (Picture, Vec2), window: Rect) {
    let travelled = if ui.motion.reduced { Vec2::ZERO } else { velocity * ui.ambient };
    for (side, opacity) in LAYERS {
        let first = window.at(0.0, 0.0) + (travelled - travelled.ceil()) * side;
        let count = ((window.at(1.0, 1.0) - first) / side).ceil();
        for row in 0..count.y as usize {
            for column in 0..count.x as usize {
                let corner = first + vec2(column as f32, row as f32) * side;
                ui.sprite(tile, Rect::new(corner.x, corner.y, side, side)).alpha(opacity);
            }
        }
    }
}

#[test]
fn every_environment_has_weather() {
    let content = Content::built_in();
    for id in content.environments.ids() {
        assert!(find(content, id).is_some(), "{}", content.environments.key(id));
    }
}
