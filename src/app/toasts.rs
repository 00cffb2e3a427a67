//! Short messages that pass over any screen, and the warning that stays on it.

use crate::ui::{Rect, Style, TextBox, Ui, color, ease};
use std::collections::VecDeque;

const FADE: f32 = 0.2;
const WARNING_WIDTH: f32 = 60.0;

/// The messages waiting, and how long the first has shown.
#[derive(Default)]
pub struct Toasts {
    queue: VecDeque<String>,
    shown: f32,
    /// What the last frame drew. It lies over the layers, so it is not among their texts.
    texts: Vec<TextBox>,
}

impl Toasts {
    pub fn push(&mut self, text: String) {
        if !self.queue.contains(&text) {
            self.queue.push_back(text);
        }
    }

    pub fn texts(&self) -> &[TextBox] {
        &self.texts
    }

    pub fn frame(&mut self, ui: &mut Ui, warning: Option<&str>) {
        self.texts.clear();
        self.texts.extend(warning.map(|warning| draw_warning(ui, warning)));
        let Some(text) = self.queue.front() else { return };
        ui.keep_awake();
        self.shown += ui.dt;
        let reading = 1.6 + text.chars().count() as f32 * 0.04;
        let seconds = if self.queue.len() > 1 { reading * 0.7 } else { reading };
        let style = Style::body().center();
        let width = (ui.text_width(text, style) + 2.0).min(ui.safe.w - 56.0).min(420.0);
        let height = ui.text_height(text, width, style);
        let rect = Rect::new(ui.safe.center().x - width / 2.0, ui.safe.y + 66.0, width, height);
        ui.faded(self.shown.min(seconds - self.shown) / FADE, |ui| {
            let rect = rect.shift(0.0, 6.0 * (ease::span(self.shown, 0.0, FADE) - 1.0));
            ui.on_top(|ui| {
                ui.round(rect.pad(-16.0, -9.0), 16.0, color::PLATE.alpha(0.96));
                ui.stroke(rect.pad(-16.0, -9.0), 16.0, 1.5, color::GOLD.alpha(0.8));
                self.texts.push(write(ui, rect, text, style));
            });
        });
        if self.shown > seconds {
            self.queue.pop_front();
            self.shown = 0.0;
        }
    }
}

/// A tab in the top left corner, where it hides only the level, or further right if that would hide a target.
fn draw_warning(ui: &mut Ui, text: &str) -> TextBox {
    let style = Style::new(14.0).wrap();
    let corner = Rect::new(ui.safe.x + 3.0, ui.safe.y + 3.0, WARNING_WIDTH, 0.0);
    let corner = Rect { h: ui.text_height(text, corner.w - 6.0, style) + 4.0, ..corner };
    let places = (0..).map(|step| corner.shift(8.0 * step as f32, 0.0));
    let is_free = |tab: &Rect| {
        let mut targets = ui.list().targets.iter().filter_map(|target| target.shown);
        targets.all(|target| target.intersect(*tab).is_none())
    };
    let in_view = places.take_while(|tab| tab.right() < ui.safe.right()).find(is_free);
    let tab = in_view.unwrap_or(corner);
    ui.on_top(|ui| {
        ui.round(tab.inset(-1.5), 9.5, color::INK);
        ui.round(tab, 8.0, color::RED);
        write(ui, tab.pad(3.0, 0.0), text, style)
    })
}

fn write(ui: &mut Ui, rect: Rect, text: &str, style: Style) -> TextBox {
    TextBox {
        text: text.into(),
        size: style.size,
        rect: ui.text(rect, text, style),
        overflows: false,
    }
}
