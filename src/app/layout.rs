//! A frame's layout in dp, as `shot --layout` writes it.

use crate::ui::{DrawList, Rect, TextBox};
use nanoserde::SerJson;

#[derive(SerJson)]
struct Layout {
    safe: [f32; 4],
    targets: Vec<Target>,
    texts: Vec<Text>,
}

#[derive(SerJson)]
struct Target {
    id: String,
    rect: [f32; 4],
}

#[derive(SerJson)]
struct Text {
    text: String,
    size: f32,
    rect: [f32; 4],
}

/// Sixteenths add up exactly, so that edges which touch never seem to overlap.
fn dp(list: &DrawList, units: f32) -> f32 {
    (units * list.canvas.scale * 16.0).round() / 16.0
}

fn area(list: &DrawList, rect: Rect) -> [f32; 4] {
    let [left, top, right, bottom] =
        [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| dp(list, edge));
    [left, top, right - left, bottom - top]
}

pub fn targets(list: &DrawList) -> impl Iterator<Item = (String, [f32; 4])> {
    list.targets
        .iter()
        .filter_map(|target| Some((target.id.to_string(), area(list, target.shown?))))
}

pub fn json(list: &DrawList, toasts: &[TextBox]) -> String {
    let texts = list.texts.iter().chain(toasts).map(|shown| Text {
        text: shown.text.clone(),
        size: dp(list, shown.size),
        rect: area(list, shown.rect),
    });
    let targets = targets(list).map(|(id, rect)| Target { id, rect }).collect();
    Layout { safe: area(list, list.canvas.safe), targets, texts: texts.collect() }.serialize_json()
}
