//! Colours, and the game's palette.

/// A colour with straight alpha, each part from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Color {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Color {
        let [_, r, g, b] = rgb.to_be_bytes();
        Color { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: 1.0 }
    }

    /// This colour with its opacity multiplied.
    pub const fn alpha(self, factor: f32) -> Color {
        Color { a: self.a * factor, ..self }
    }

    pub fn mix(self, other: Color, t: f32) -> Color {
        let part = |from: f32, to: f32| from + (to - from) * t;
        let (r, g) = (part(self.r, other.r), part(self.g, other.g));
        Color { r, g, b: part(self.b, other.b), a: part(self.a, other.a) }
    }
}

pub const WHITE: Color = Color::hex(0xFFFFFF);
pub const BLACK: Color = Color::hex(0x000000);
pub const INK: Color = Color::hex(0x1A1026);
pub const NIGHT: Color = Color::hex(0x140F2C);
pub const SKY: Color = Color::hex(0x100D30);
pub const DUSK: Color = Color::hex(0x282268);
pub const PLATE: Color = Color::hex(0x120D26);
/// The edges of plates and slots.
pub const VIOLET: Color = Color::hex(0x6C60B0);
/// Secondary text on night.
pub const LILAC: Color = Color::hex(0xC4BBEE);
pub const PAPER: Color = Color::hex(0xFFF4D6);
pub const GOLD: Color = Color::hex(0xFFCB45);
pub const LANTERN: Color = Color::hex(0xFFB347);
pub const EMBER: Color = Color::hex(0xFF7A2F);
/// Text on paper and on gold.
pub const UMBER: Color = Color::hex(0x3A1620);
/// Numbers that matter, on paper.
pub const CRIMSON: Color = Color::hex(0xA81E28);
/// Damage, defense, healing and curses, as text on night.
pub const HURT: Color = Color::hex(0xFF7A6B);
pub const GUARD: Color = Color::hex(0x92D3FF);
pub const HEAL: Color = Color::hex(0xAEEF86);
pub const HEX: Color = Color::hex(0xD2A6FF);
/// Fills that carry light text.
pub const RED: Color = Color::hex(0xC92F3E);
pub const BLUE: Color = Color::hex(0x2757B8);
pub const GREEN: Color = Color::hex(0x17734A);
pub const TEAL: Color = Color::hex(0x39B9C9);
