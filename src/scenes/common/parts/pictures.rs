//! Small pictures that the panels share.

use super::{GAP, grid};
use crate::content::{ActId, CardId, ClassId, Content};
use crate::rules::Build;
use crate::scenes::Cx;
use crate::scenes::common::{art, draw_card_block, notes, words};
use crate::ui::{Art, Color, Figure, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};

const SOUL_LIGHT: Color = Color::hex(0xC5FAF2);
/// The side of each icon in a strip.
const STRIP_ICON: f32 = 33.0;

/// The souls held, on a plate with its top left at `corner`.
pub fn purse(ui: &mut Ui, corner: Vec2, souls: i32) -> Rect {
    let style = Style::new(20.0 / ui.text_scale).color(SOUL_LIGHT).right();
    let text = words::grouped(souls);
    let rect = Rect::new(corner.x, corner.y, (ui.text_width(&text, style) + 52.0).max(84.0), 32.0);
    ui.plate(rect);
    let bob = ease::wave(ui.ambient, 2.0);
    ui.icon(Art::UiSoul, corner + vec2(17.0, 14.0 + bob), 34.0);
    ui.text(rect.pad(11.0, 0.0), &text, style);
    rect
}

/// A circle cut from a square picture, about the share `middle` and half as wide as it.
pub fn round_crop(
    ui: &mut Ui,
    picture: impl Into<Picture>,
    middle: Vec2,
    center: Vec2,
    radius: f32,
) {
    const BANDS: usize = 12;
    let picture = picture.into();
    for band in Rect::square(Vec2::ZERO, 2.0).rows(BANDS, 0.0) {
        let half = (1.0 - band.center().y.powi(2)).sqrt();
        let band = Rect { x: -half, w: 2.0 * half, ..band };
        let part = band.times(0.25).shift(middle.x, middle.y);
        ui.sprite_part(picture, band.times(radius).shift(center.x, center.y), part);
    }
    ui.stroke(Rect::square(center, 2.0 * radius + 3.0), radius + 1.5, 3.0, color::GOLD);
}

/// Clips a picture to `rect` and puts a thin gold frame round it.
pub fn framed(ui: &mut Ui, rect: Rect, draw: impl FnOnce(&mut Ui)) {
    ui.clipped(rect.inset(1.5), draw);
    ui.stroke(rect.inset(-1.5), 8.0, 5.0, color::INK);
    ui.stroke(rect, 6.5, 2.0, Color::hex(0xD59A4A));
}

/// An act's backdrop filling `rect`; returns the spot on its ground in the middle.
pub fn stage(ui: &mut Ui, content: &Content, act: ActId, rect: Rect) -> Vec2 {
    let scale = (rect.w / 840.0).max(rect.h / 250.0);
    let size = rect.size() / scale / vec2(840.0, 480.0);
    let part = Rect::new(0.5 - size.x / 2.0, 0.85 - size.y, size.x, size.y);
    ui.sprite_part(art::backdrop(content, act, "stage"), rect, part);
    rect.at(0.5, 0.93)
}

/// A class standing in an act, `across` of the way from left to right.
pub fn hero_on_stage(
    ui: &mut Ui,
    content: &Content,
    class: ClassId,
    act: ActId,
    rect: Rect,
    across: f32,
) {
    framed(ui, rect, |ui| {
        let feet = vec2(rect.at(across, 0.0).x, stage(ui, content, act, rect).y);
        let size = (rect.h * 0.88).min(rect.w * 0.54);
        ui.glow(Rect::around(feet, size * 1.8, size * 0.5), color::EMBER.alpha(0.45)).additive();
        ui.shadow(feet, size * 0.6);
        Figure::idle(ui, art::hero(content, class), 1.0, 0.0).draw(ui, feet, size);
    });
}

/// A class's starting deck: each block with its copies, named `deck-0` and so on.
pub fn deck(ui: &mut Ui, cx: &Cx, area: &mut Rect, deck: &[CardId]) {
    let slots = Build::from_deck(deck).actives;
    for (index, (slot, rect)) in slots.iter().zip(grid(area, slots.len(), 72.0, 46.0)).enumerate() {
        let response = ui.target(("deck", index), rect);
        ui.round(rect, 10.0, color::PLATE.alpha(0.6));
        let mut row = rect;
        draw_card_block(ui, cx.content, slot.card, row.cut_left(44.0).center(), 38.0);
        ui.text(row, &format!("×{}", slot.copies), Style::new(18.0).left());
        if response.explain || response.held {
            ui.tooltip(rect, &[notes::card(cx, slot.card, 1)]);
        }
    }
}

/// The height that [`build_strip`] takes for this many cards and relics.
pub fn build_height(count: usize, width: f32) -> f32 {
    count.div_ceil(((width / STRIP_ICON) as usize).max(1)) as f32 * STRIP_ICON + GAP
}

/// Rows of icons, each with its level unless that is 0.
pub fn build_strip(ui: &mut Ui, area: &mut Rect, icons: &[(Picture, u8)]) {
    let across = ((area.w / STRIP_ICON) as usize).max(1);
    for together in icons.chunks(across) {
        for (&(icon, level), cell) in
            together.iter().zip(area.cut_top(STRIP_ICON).columns(across, 0.0))
        {
            let cell = cell.centered(STRIP_ICON - 2.0, STRIP_ICON - 2.0);
            ui.round(cell, if level == 0 { 16.0 } else { 6.0 }, Color::hex(0x3A3274));
            ui.icon(icon, cell.center(), 27.0);
            if level > 0 {
                let corner = Rect::around(cell.at(0.84, 0.8), 12.0, 14.0);
                ui.text(corner, &level.to_string(), Style::inked(14.0));
            }
        }
    }
    area.cut_top(GAP);
}
