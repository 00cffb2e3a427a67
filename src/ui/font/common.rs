//! The letters of the game's own texts, which `build.rs` cuts from the font. A browser starts with
//! these, as the whole font would be a third of all that it may wait for.

use super::Glyph;
use ab_glyph::{FontArc, GlyphId};
use std::sync::LazyLock;

static LETTERS: &[(char, u16)] = include!(concat!(env!("OUT_DIR"), "/common_letters.rs"));
static FONT: LazyLock<FontArc> =
    LazyLock::new(|| super::parse(include_bytes!(concat!(env!("OUT_DIR"), "/common.otf"))));

pub fn glyph(letter: char) -> Option<Glyph<'static>> {
    let index = LETTERS.binary_search_by_key(&letter, |&(each, _)| each).ok()?;
    Some((&FONT, GlyphId(LETTERS[index].1)))
}

#[test]
fn each_letter_is_just_as_the_whole_font_has_it() {
    use ab_glyph::Font;
    let looks = |(font, id): Glyph| {
        let sizes = [super::em(font), font.h_advance_unscaled(id)];
        format!("{sizes:?} {:?}", font.outline(id))
    };
    assert!(glyph('한').is_some() && glyph('…').is_some() && glyph('뷁').is_none());
    for &(letter, _) in LETTERS {
        assert_eq!(glyph(letter).map(looks), super::built_in(letter).map(looks), "{letter}");
    }
}
