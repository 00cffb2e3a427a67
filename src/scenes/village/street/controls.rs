//! The keys, and the virtual stick with its two buttons.

use super::scenery::{SIGN_ROW, TALL_PAD, WIDE_PAD};
use super::walker::WalkInput;
use crate::content::Str;
use crate::scenes::Cx;
use crate::ui::{Action, Art, Color, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};
use std::f32::consts::FRAC_PI_2;

/// How far the knob travels, and the share of that which does nothing.
const THROW: f32 = 30.0;
const DEAD_ZONE: f32 = 0.2;

/// With nobody near, the keys that speak jump instead.
pub fn keys(ui: &Ui, someone_near: bool) -> WalkInput {
    let held = |action| f32::from(ui.holding(action));
    WalkInput {
        walk: held(Action::WalkRight) - held(Action::WalkLeft),
        jump: ui.asked(Action::Jump) || (ui.asked(Action::Talk) && !someone_near),
        swing: ui.asked(Action::Swing),
    }
}

/// A line of key caps along the bottom of the screen, if it clears the names under the `ground`.
pub fn key_hints(ui: &mut Ui, cx: &Cx, ground: f32) {
    if ui.safe.bottom() - ground < 72.0 {
        return;
    }
    let style = Style::new(14.0).color(color::LILAC).accent(color::GOLD);
    let text = cx.text(Str::VillageKeys);
    let width = ui.text_width(text, style) + 28.0;
    let plate = Rect::around(ui.safe.at(0.5, 1.0) - vec2(0.0, 22.0), width, 28.0);
    ui.plate(plate);
    ui.text(plate, text, style);
}

/// The touch controls, named `stick`, `jump` and `swing`.
#[derive(Clone, Copy, Debug)]
pub struct Pad {
    stick: Rect,
    jump: Rect,
    swing: Rect,
}

impl Pad {
    pub fn new(ui: &Ui, ground: f32, left_hand: bool) -> Pad {
        let safe = ui.safe;
        let spare = safe.bottom() - ground - SIGN_ROW - TALL_PAD;
        let lift = if ui.wide { 0.0 } else { (spare * 0.6).clamp(0.0, 24.0) };
        let place = |from_left: f32, up: f32, w: f32, h: f32| {
            let x = if left_hand { safe.right() - from_left } else { safe.x + from_left };
            Rect::around(vec2(x, safe.bottom() - up - lift), w, h)
        };
        if ui.wide {
            // One low row, which leaves the street clear. The stick only goes sideways anyway.
            let low = |from_left, w| place(from_left, WIDE_PAD / 2.0, w, WIDE_PAD - 1.0);
            let [jump, swing] = [94.0, 32.0].map(|from_right| low(safe.w - from_right, 56.0));
            return Pad { stick: low(68.0, 128.0), jump, swing };
        }
        Pad {
            stick: place(72.0, 55.0, 104.0, 104.0),
            jump: place(safe.w - 136.0, 40.0, 64.0, 64.0),
            swing: place(safe.w - 56.0, 64.0, 80.0, 80.0),
        }
    }

    pub fn places(self) -> [Rect; 3] {
        [self.stick, self.jump, self.swing]
    }

    /// Draws the controls. `down` holds which buttons were down, as each acts when first pressed.
    pub fn frame(self, ui: &mut Ui, weapon: Picture, down: &mut [bool; 2]) -> WalkInput {
        let walk = self.stick(ui);
        let [jump_down, swing_down] = down;
        let (jump, at) = button(ui, "jump", self.jump, [0x554AA0, 0x2F2768, 0x9C90E0], jump_down);
        ui.icon(Art::ChromeArrow, at - vec2(0.0, 5.0), 36.0).rotate(-FRAC_PI_2).tint(color::PAPER);
        ui.line(at + vec2(-8.0, 14.0), at + vec2(8.0, 14.0), 3.0, color::PAPER);
        let (swing, at) =
            button(ui, "swing", self.swing, [0xE8463C, 0xB0263A, 0xFF9166], swing_down);
        let ring = self.swing.w * 0.8;
        ui.stroke(Rect::square(at, ring), ring / 2.0, 1.2, Color::hex(0xFFB08A).alpha(0.5));
        ui.icon(weapon, at, ring * 0.85);
        WalkInput { walk, jump, swing }
    }

    fn stick(self, ui: &mut Ui) -> f32 {
        let center = self.stick.center();
        let pull =
            ui.repeating(|ui| ui.pointer_target("stick", self.stick)).pointer.map(|at| at - center);
        let pull = pull.unwrap_or_default().clamp_length_max(THROW);
        let pull = vec2(pull.x, if ui.wide { 0.0 } else { pull.y });
        ui.round(self.stick, self.stick.h / 2.0, Color::hex(0x0C0922).alpha(0.5));
        ui.stroke(self.stick, self.stick.h / 2.0, 2.0, color::LILAC.alpha(0.5));
        for side in [-1.0, 1.0] {
            let mark = ui.icon(
                Art::ChromeChevron,
                center + vec2(side * (self.stick.w / 2.0 - 12.0), 0.0),
                18.0,
            );
            mark.flip(side < 0.0).alpha(0.7);
        }
        dome(ui, center + pull, 26.0, [0xD9D0F5, 0x9C90D0, 0xFFFFFF]);
        ui.stroke(Rect::square(center + pull, 30.0), 15.0, 1.6, Color::hex(0x9C90D0));
        ease::span(pull.x.abs() / THROW, DEAD_ZONE, 0.6).copysign(pull.x)
    }
}

/// Returns whether it was just pressed, and the middle of its face.
fn button(
    ui: &mut Ui,
    id: &'static str,
    rect: Rect,
    colors: [u32; 3],
    down: &mut bool,
) -> (bool, Vec2) {
    let response = ui.repeating(|ui| ui.pointer_target(id, rect));
    let was_down = std::mem::replace(down, response.pointer.is_some() && !response.clicked);
    let center = rect.center() + vec2(0.0, if *down { 2.0 } else { 0.0 });
    dome(ui, center, rect.w / 2.0 - 1.5, colors);
    (!was_down && (*down || response.clicked), center - vec2(0.0, 1.0))
}

/// An inked round button in its base, shade and rim colours.
fn dome(ui: &mut Ui, center: Vec2, radius: f32, [base, shade, rim]: [u32; 3]) {
    ui.disc(center, radius + 1.5, color::INK);
    ui.disc(center, radius - 1.5, Color::hex(rim)).fade_down(Color::hex(shade));
    ui.disc(center + vec2(0.0, 1.2), radius - 2.7, Color::hex(shade));
    ui.disc(center - vec2(0.0, 0.5), radius - 4.0, Color::hex(base));
}
