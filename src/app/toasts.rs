//! Short messages that pass over any screen.

use crate::ui::{Rect, Style, Ui, color, ease};
use std::collections::VecDeque;

const FADE: f32 = 0.2;

/// The messages waiting, and how long the first has shown.
#[derive(Default)]
pub struct Toasts {
    queue: VecDeque<String>,
    shown: f32,
}

impl Toasts {
    pub fn push(&mut self, text: String) {
        if !self.queue.contains(&text) {
            self.queue.push_back(text);
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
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
                ui.text(rect, text, style);
            });
        });
        if self.shown > seconds {
            self.queue.pop_front();
            self.shown = 0.0;
        }
    }
}
