//! The small parts of a card: its labels, block, colour mix and partner line.

use super::partner::Partner;
use super::{CornerMark, Face, Kind, unscaled};
use crate::content::{Content, Family, Named, Rarity};
use crate::scenes::common::{art, draw_card_block};
use crate::ui::{Art, Color, Rect, Style, Ui, color, vec2};
use std::f32::consts::FRAC_PI_4;

/// Always the least size, whatever the setting.
const SMALL: Style = Style::new(0.0);
const PARTNER: Style = SMALL.wrap().left();
const PARTNER_ICON: f32 = 23.0;
const FAINT_INK: Color = Color::hex(0x64463E);

/// The kind at the left and the mark at the right.
pub fn head(ui: &mut Ui, face: &Face, mut row: Rect) {
    unscaled(ui, |ui| {
        let mut chip = row.cut_left(ui.text_width(&face.kind_word, SMALL) + 31.0);
        let radius = if face.kind == Kind::Passive { chip.h } else { 5.0 };
        ui.round(chip, radius, face.colors()[0]);
        ui.icon(
            face.family.map_or(face.kind.icon(), art::tile),
            chip.cut_left(23.0).at(0.56, 0.5),
            18.0,
        );
        ui.text(chip.shift(0.5, 0.0), &face.kind_word, SMALL.left());
        match &face.mark {
            CornerMark::None => {}
            CornerMark::New(word) => {
                ribbon(ui, row.cut_right(ui.text_width(word, SMALL) + 22.0), word)
            }
            CornerMark::Plain(text) => {
                _ = ui.text(row, text, Style::new(16.0).color(FAINT_INK).right())
            }
            CornerMark::Change(from, to) => change(ui, row, from, to),
        }
    });
}

fn ribbon(ui: &mut Ui, rect: Rect, word: &str) {
    const TILT: f32 = 0.07;
    ui.round(rect.inset(-1.0), 4.0, color::INK).rotate(TILT);
    ui.round(rect.inset(1.0), 2.0, color::GOLD).fade_down(color::LANTERN).rotate(TILT);
    ui.text(rect, word, Style::new(15.0).color(color::UMBER).tilt(TILT));
}

fn change(ui: &mut Ui, mut row: Rect, from: &str, to: &str) {
    let (old, new, arrow) = if row.w > 104.0 { (16.0, 18.0, 20.0) } else { (14.0, 14.0, 14.0) };
    let (old, new) =
        (Style::new(old).color(FAINT_INK), Style::new(new).color(Color::hex(0x11603C)));
    ui.text(row.cut_right(ui.text_width(to, new)), to, new);
    ui.icon(Art::ChromeArrow, row.cut_right(arrow).center(), arrow - 2.0).tint(color::UMBER);
    ui.text(row.cut_right(ui.text_width(from, old)), from, old);
}

/// An active's block and its cost in energy, in the picture's top left corner.
pub fn block(ui: &mut Ui, content: &Content, face: &Face, window: Rect) {
    let Some(card) = face.block else { return };
    let center = window.at(0.0, 0.0) + vec2(18.0, 18.0);
    let mut cost = Rect::new(center.x + 6.0, center.y - 13.0, 42.0, 20.0);
    ui.round(cost, 10.0, color::PLATE.alpha(0.85));
    draw_card_block(ui, content, card, center, 31.0);
    cost.cut_left(9.0);
    ui.icon(Art::UiStatusEnergy, cost.cut_left(16.0).center(), 17.0);
    ui.text(cost.shift(-1.5, 0.0), &content.cards[card].cost.to_string(), SMALL);
}

/// One gem down the picture's right edge for a common card, two for an uncommon one and three for a rare.
pub fn gems(ui: &mut Ui, face: &Face, window: Rect, size: f32) {
    let (count, tint) = match face.rarity {
        None | Some(Rarity::Special) => return,
        Some(Rarity::Common) => (1, color::PAPER),
        Some(Rarity::Uncommon) => (2, color::TEAL),
        Some(Rarity::Rare) => (3, color::GOLD),
    };
    for nth in 0..count {
        let gem =
            Rect::square(window.at(1.0, 0.0) + vec2(-1.1, 1.3 + 1.7 * nth as f32) * size, size);
        ui.round(gem.inset(-1.5), 2.0, color::INK).rotate(FRAC_PI_4);
        ui.round(gem, 1.0, tint).rotate(FRAC_PI_4);
    }
}

pub fn stamp(ui: &mut Ui, face: &Face, window: Rect) {
    let Some(stamp) = face.stamp else { return };
    let size = (window.size().min_element() * 0.42).min(40.0);
    unscaled(ui, |ui| ui.text(window, stamp, Style::inked(size)));
}

/// The bag's colours after taking the card, along the picture's foot.
pub fn mix(ui: &mut Ui, face: &Face, mut window: Rect) {
    let Some(mix) = &face.mix else { return };
    let strip = window.cut_bottom(44.0).cut_right(window.w.min(122.0));
    let corner = if strip.w < window.w { 6.0 } else { 0.0 };
    let ground = Rect { w: strip.w + corner, h: strip.h + corner, ..strip };
    ui.clipped(strip, |ui| _ = ui.round(ground, corner.max(1.0), color::PLATE.alpha(0.86)));
    let mut strip = strip.pad(3.0, 2.0);
    mix_bar(ui, strip.cut_bottom(6.0).pad(2.0, 0.5), mix.after);
    ui.text(strip.cut_top(16.0), &mix.label, SMALL.color(color::LILAC));
    let (before, after) = mix.shares();
    let text = format!("{before}→{after}%");
    let width = ui.text_width(&text, SMALL);
    let mut line = strip.centered(width + 34.0, strip.h);
    if line.w >= width + 34.0 {
        ui.icon(Art::UiBag, line.cut_left(17.0).center(), 17.0);
    }
    if line.w >= width + 16.0 {
        ui.icon(art::tile(mix.family), line.cut_left(16.0).center(), 14.0);
    }
    ui.text(line, &text, SMALL);
}

/// A bar divided among the five families by their blocks.
pub fn mix_bar(ui: &mut Ui, mut bar: Rect, mix: [i32; 5]) {
    let unit = bar.w / mix.iter().sum::<i32>().max(1) as f32;
    for (&family, count) in Family::ALL.iter().zip(mix).filter(|(_, count)| *count > 0) {
        let part = bar.cut_left(unit * count as f32);
        ui.round(part.pad(0.5, 0.0), 3.0, art::family_color(family));
    }
}

/// The line at the card's foot: why it is barred, or else its partner.
fn foot(face: &Face) -> Option<Partner> {
    let barred = |text| Partner { icon: Art::UiLock.into(), text, held: false, hinted: false };
    face.barred.clone().map(barred).or_else(|| face.partner.clone())
}

pub fn foot_height(ui: &Ui, face: &Face, width: f32) -> f32 {
    let Some(partner) = &foot(face) else { return 0.0 };
    ui.text_height(&partner.text, width - PARTNER_ICON - badge_width(partner), PARTNER) + 2.0
}

fn badge_width(partner: &Partner) -> f32 {
    if partner.hinted || partner.held { 14.0 } else { 0.0 }
}

pub fn draw_foot(ui: &mut Ui, face: &Face, mut row: Rect) {
    let Some(partner) = &foot(face) else { return };
    let ground = row.pad(-2.0, 0.0);
    if partner.hinted {
        ui.round(ground.inset(-1.2), 11.0, Color::hex(0xB4560F));
        ui.round(ground, 10.0, Color::hex(0xFFE07A)).fade_down(color::GOLD);
    } else {
        ui.round(ground, 10.0, Color::hex(0xB8915E).alpha(0.2));
    }
    ui.icon(partner.icon, row.cut_left(PARTNER_ICON).at(0.45, 0.5), 21.0);
    let badge = row.cut_right(badge_width(partner)).center();
    if partner.hinted {
        ui.icon(Art::UiStar, badge, 18.0);
    } else if partner.held {
        ui.icon(Art::UiCheck, badge, 16.0);
    }
    let ink = match (&face.barred, partner.hinted) {
        (Some(_), _) => color::CRIMSON,
        (None, true) => color::UMBER,
        (None, false) => FAINT_INK,
    };
    ui.text(row, &partner.text, PARTNER.color(ink));
}
