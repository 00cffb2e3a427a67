//! The game's font and the languages' fallback fonts, and the measuring of letters in them.

#[cfg(any(target_arch = "wasm32", test))]
mod common;

use super::asset::{Asset, asset};
use crate::content::Fonts;
use ab_glyph::{Font, FontArc, GlyphId};
use std::borrow::Cow;
use std::sync::LazyLock;

/// A letter's glyph, and the font that has it.
pub(super) type Glyph<'a> = (&'a FontArc, GlyphId);

/// The glyph that a font gives for a letter that it lacks.
const MISSING: GlyphId = GlyphId(0);

/// From the game's font, or else from the first fallback that has the letter.
/// `None` only in a browser, for a rare letter, while the whole font is on its way.
pub(super) fn glyph(letter: char, fallbacks: &Fonts) -> Option<Glyph<'_>> {
    let own = built_in(letter)?;
    let others = fallbacks.faces.iter().map(|font| (font, font.glyph_id(letter)));
    [own].into_iter().chain(others).find(|&(_, id)| id != MISSING).or(Some(own))
}

/// False only in a browser, until the font for each of these letters is there.
pub(super) fn has_arrived(text: &str, fallbacks: &Fonts) -> bool {
    text.chars().all(|letter| glyph(letter, fallbacks).is_some())
}

fn built_in(letter: char) -> Option<Glyph<'static>> {
    #[cfg(target_arch = "wasm32")]
    if let Some(glyph) = common::glyph(letter) {
        return Some(glyph);
    }
    static FILE: Asset = asset!("fonts/Pretendard-Bold.otf");
    static BYTES: LazyLock<Cow<[u8]>> = LazyLock::new(|| FILE.bytes());
    static WHOLE: LazyLock<FontArc> = LazyLock::new(|| parse(&BYTES));
    FILE.demand().then(|| (&*WHOLE, WHOLE.glyph_id(letter)))
}

fn parse(bytes: &'static [u8]) -> FontArc {
    FontArc::try_from_slice(bytes).expect("the built-in font is valid")
}

/// Font units in one em.
pub(super) fn em(font: &FontArc) -> f32 {
    font.units_per_em().unwrap_or(1000.0)
}

/// How far the pen moves after this character, at a size of 1.
pub(super) fn advance(letter: char, fallbacks: &Fonts) -> f32 {
    static ASCII: LazyLock<[f32; 128]> =
        LazyLock::new(|| std::array::from_fn(|code| measure(built_in(char::from(code as u8)))));
    fn measure(glyph: Option<Glyph>) -> f32 {
        glyph.map_or(1.0, |(font, id)| font.h_advance_unscaled(id) / em(font))
    }
    ASCII.get(letter as usize).copied().unwrap_or_else(|| measure(glyph(letter, fallbacks)))
}

/// Whether the character would show; some fonts map characters that they leave blank.
pub fn can_draw(letter: char, fallbacks: &Fonts) -> bool {
    let shows = |(font, id): Glyph| id != MISSING && font.outline(id).is_some();
    letter.is_whitespace() || glyph(letter, fallbacks).is_some_and(shows)
}

/// A character, ready to be placed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    pub char: char,
    pub accented: bool,
    /// At a size of 1.
    pub width: f32,
}

/// How much larger accented letters are than those around them.
pub(super) const ACCENT_SCALE: f32 = 1.12;

/// Measures each character. With `markup`, brackets are dropped and accent what they hold.
pub(super) fn letters(text: &str, markup: bool, fallbacks: &Fonts) -> Vec<Letter> {
    let mut accented = false;
    let letters = text.chars().filter_map(|char| {
        if markup && matches!(char, '[' | ']') {
            accented = char == '[';
            return None;
        }
        let char = if char.is_control() && char != '\n' { ' ' } else { char };
        let width = advance(char, fallbacks) * if accented { ACCENT_SCALE } else { 1.0 };
        Some(Letter { char, accented, width })
    });
    letters.collect()
}

pub(super) fn width(letters: &[Letter]) -> f32 {
    letters.iter().map(|letter| letter.width).sum()
}

#[test]
fn every_hangul_syllable_has_an_outline() {
    let none = Fonts::default();
    assert!(('가'..='힣').all(|letter| can_draw(letter, &none)));
    assert!(!can_draw('\u{10FFFF}', &none));
}
