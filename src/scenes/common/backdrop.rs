//! The night sky that the run's screens stand against, and the light on their prizes.

use crate::scenes::Cx;
use crate::scenes::common::art::{self, STAGE};
use crate::ui::{Art, Color, Picture, Rect, Ui, Vec2, color, ease, vec2};

/// The lanterns' sway, in radians.
const SWAY: f32 = 0.07;

pub fn night(ui: &mut Ui) {
    ui.cover(Art::SceneryPick, ui.full);
}

/// The act's scenery, dimmed, with its ground at the height `ground`.
pub fn roadside(ui: &mut Ui, cx: &Cx, ground: f32) {
    let Some(run) = cx.run() else { return night(ui) };
    let scale = (ui.full.w / STAGE.w).max(ground / -STAGE.y).min(ui.full.w / 240.0);
    let rect = STAGE.times(scale).shift(ui.full.center().x, ground);
    ui.fill(Rect { h: ground, ..ui.full }, color::SKY);
    ui.fill(Rect { y: ground, ..ui.full }, color::NIGHT);
    ui.sprite(art::backdrop(cx.content, run.act, "stage"), rect).tint(Color::hex(0xA8A0C0));
}

/// The act's country, dimmed, with a warm light behind a picture.
pub fn night_round(ui: &mut Ui, cx: &Cx, picture: Rect) {
    match cx.run() {
        Some(run) => {
            _ = ui
                .cover(art::backdrop(cx.content, run.act, "map"), ui.full)
                .tint(Color::hex(0xB0A8C8))
        }
        None => night(ui),
    }
    ui.glow(picture.scale(1.9), color::EMBER.alpha(0.22));
}

/// Slowly turning rays, `size` across.
pub fn rays(ui: &mut Ui, center: Vec2, size: f32, strength: f32) {
    let turn = ui.ambient * 0.08;
    ui.icon(Art::SceneryRays, center, size).rotate(turn).alpha(strength);
}

/// Lanterns hung from the top corners; the large red pair only if `grand`.
pub fn lanterns(ui: &mut Ui, grand: bool) {
    let reach = if ui.wide { (ui.safe.w / 2.0 - 96.0).min(330.0) } else { ui.safe.w / 2.0 - 28.0 };
    let drop = (ui.safe.y - 47.0).max(-22.0);
    for side in [-1.0, 1.0] {
        let x = |inward: f32| ui.safe.center().x + side * (reach - inward);
        let (red, gold) = (vec2(x(0.0), 74.0 + drop), vec2(x(38.0), 44.0 + drop));
        if grand {
            lantern(ui, Art::SceneryLanternRed, red, 107.0, side);
        }
        lantern(ui, Art::SceneryLanternGold, gold, 68.0, side * 2.3);
    }
}

fn lantern(ui: &mut Ui, art: Art, center: Vec2, size: f32, phase: f32) {
    let (rect, sway) = (Rect::square(center, size), SWAY * ease::wave(ui.ambient + phase, 3.4));
    if rect.y > 0.0 {
        ui.line(vec2(center.x, 0.0), rect.at(0.5, 0.0), size / 80.0, Color::hex(0x6A4A6A));
    }
    ui.sprite(art, rect).pivot(0.5, 0.0).rotate(sway);
}

/// A cloud on each side of something `gap` wide.
pub fn clouds(ui: &mut Ui, center: Vec2, gap: f32) {
    let drift = 3.0 * ease::wave(ui.ambient, 6.0);
    for side in [-1.0, 1.0] {
        let at = center + vec2(side * (gap / 2.0 + 58.0 + drift), 0.0);
        ui.sprite(Art::SceneryCloud, Rect::around(at, 108.0, 35.0)).flip(side > 0.0);
    }
}

/// Fills `rect` with a picture, cutting more off its foot than its head, where the faces are.
pub fn cover_from_top(ui: &mut Ui, picture: Picture, rect: Rect) {
    let scale = rect.size() / picture.size();
    let share = scale / scale.max_element();
    let part = Rect::new((1.0 - share.x) / 2.0, (1.0 - share.y) * 0.3, share.x, share.y);
    ui.sprite_part(picture, rect, part);
}

/// A picture in a wooden frame, with its name across the foot.
pub fn framed(ui: &mut Ui, picture: Picture, rect: Rect, name: &str) {
    ui.halo(rect.shift(0.0, 5.0), 12.0, 12.0, color::BLACK.alpha(0.5));
    let mut inner = rect.inset(5.0);
    cover_from_top(ui, picture, inner);
    let foot = inner.cut_bottom(inner.h.min(46.0));
    ui.fill(foot, color::INK.alpha(0.0)).fade_down(color::INK.alpha(0.75));
    ui.wood_frame(rect);
    ui.title(Rect::around(rect.at(0.5, 1.0) - vec2(0.0, 25.0), rect.w - 36.0, 30.0), name, 25.0);
}
