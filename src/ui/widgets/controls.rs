//! Tabs, switches, sliders and steppers.

use super::MIN_TARGET;
use crate::ui::audio::Sfx;
use crate::ui::{Action, Art, Color, Id, Rect, Style, Ui, color, ease, vec2};

const LABEL: Style = Style::new(16.0).left().wrap();

impl Ui {
    /// A row of tabs named `ID-0`, `ID-1` and so on. Returns whether the choice changed.
    pub fn tabs(&mut self, id: &str, rect: Rect, labels: &[&str], chosen: &mut usize) -> bool {
        let before = *chosen;
        self.round(rect, 11.0, color::PLATE.alpha(0.7));
        for (index, (tab, label)) in rect.columns(labels.len(), 0.0).zip(labels).enumerate() {
            let response = self.target((id, index), tab);
            if response.clicked {
                *chosen = index;
                self.sound(Sfx::Select);
            }
            if index == before {
                self.round(tab.inset(3.0), 8.0, color::GOLD).fade_down(Color::hex(0xF59A2E));
            } else if response.hovered {
                self.round(tab.inset(3.0), 8.0, color::VIOLET.alpha(0.3));
            }
            let ink = if index == before { color::UMBER } else { color::LILAC };
            self.text(tab.pad(5.0, 0.0), label, Style::new(16.0).color(ink));
        }
        *chosen != before
    }

    /// A labelled switch that fills `row`. Returns whether it was flipped.
    pub fn toggle(&mut self, id: impl Into<Id>, row: Rect, label: &str, on: &mut bool) -> bool {
        let id = id.into();
        let clicked = self.target(id.clone(), row).clicked;
        if clicked {
            *on = !*on;
            self.sound(Sfx::Select);
        }
        let mut row = row;
        let track = row.cut_right(62.0).centered(56.0, 30.0);
        self.text(row, label, LABEL);
        let slide = ease::smooth(self.follow(id, f32::from(*on), 8.0));
        self.round(track.inset(-1.5), 17.0, color::INK);
        self.round(track, 15.0, Color::hex(0x3A3274).mix(Color::hex(0xF59A2E), slide));
        let knob = vec2(ease::lerp(track.x + 15.0, track.right() - 15.0, slide), track.center().y);
        self.disc(knob, 13.5, color::INK);
        self.disc(knob, 12.0, color::LILAC.mix(color::PAPER, slide));
        self.icon(Art::ChromeTick, knob, 17.0).tint(color::UMBER).alpha(slide);
        clicked
    }

    /// A labelled slider from 0 to `most`. Returns whether it moved.
    pub fn slider(
        &mut self,
        id: impl Into<Id>,
        row: Rect,
        label: &str,
        value: &mut u32,
        most: u32,
    ) -> bool {
        let (mut row, before) = (row, *value);
        let control = row.cut_right(control_width(row));
        self.text(row, label, LABEL);
        let response = self.add_target(id.into(), control, true, true);
        let track = control.centered(control.w - 30.0, 8.0);
        if let Some(at) = response.pointer.filter(|_| response.clicked || self.is_sliding()) {
            *value = (ease::span(at.x, track.x, track.w) * most as f32).round() as u32;
        }
        if response.focused {
            let step = i32::from(self.asked(Action::More)) - i32::from(self.asked(Action::Less));
            *value = value.saturating_add_signed(step).min(most);
        }
        let share = *value as f32 / most.max(1) as f32;
        self.bar(track, share, color::LANTERN);
        self.disc(track.at(share, 0.5), 13.5, color::INK);
        self.disc(track.at(share, 0.5), 11.5, color::PAPER).fade_down(color::GOLD);
        if *value != before {
            self.sound(Sfx::Select);
        }
        *value != before
    }

    /// A labelled value between the buttons `ID-less` and `ID-more`. Returns -1, 0 or 1.
    pub fn stepper(&mut self, id: &str, row: Rect, label: &str, value: &str) -> i32 {
        let mut row = row;
        let mut control = row.cut_right(if label.is_empty() { row.w } else { control_width(row) });
        self.text(row, label, LABEL);
        self.round(control.centered(control.w, 38.0), 19.0, color::PLATE.alpha(0.7));
        let ends = [
            ("less", -1, control.cut_left(MIN_TARGET)),
            ("more", 1, control.cut_right(MIN_TARGET)),
        ];
        self.text(control, value, Style::new(16.0).color(color::GOLD));
        let mut change = 0;
        for (name, step, end) in ends {
            let response = self.repeating(|ui| ui.target((id, name), end));
            self.icon(
                Art::ChromeButtonRound,
                end.center(),
                if response.held { 35.0 } else { 38.0 },
            );
            self.icon(Art::ChromeChevron, end.center(), 22.0).flip(step < 0);
            if response.clicked {
                self.sound(Sfx::Select);
                change = step;
            }
        }
        change
    }
}

fn control_width(row: Rect) -> f32 {
    (row.w * 0.56).clamp(170.0, 240.0)
}
