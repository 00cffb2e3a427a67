//! The font, and the measuring and wrapping of text in it.

#[cfg(any(target_arch = "wasm32", test))]
mod common;

use super::asset::{Asset, asset};
use ab_glyph::{Font, FontRef, GlyphId};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

/// A letter's glyph, and the font that has it.
pub(super) type Glyph = (&'static FontRef<'static>, GlyphId);

/// `None` only in a browser, for a rare letter, while the whole font is on its way.
pub(super) fn glyph(letter: char) -> Option<Glyph> {
    #[cfg(target_arch = "wasm32")]
    if let Some(glyph) = common::glyph(letter) {
        return Some(glyph);
    }
    static FILE: Asset = asset!("fonts/Pretendard-Bold.otf");
    static BYTES: LazyLock<Cow<[u8]>> = LazyLock::new(|| FILE.bytes());
    static WHOLE: LazyLock<FontRef> = LazyLock::new(|| parse(&BYTES));
    FILE.demand().then(|| (&*WHOLE, WHOLE.glyph_id(letter)))
}

fn parse(bytes: &[u8]) -> FontRef<'_> {
    FontRef::try_from_slice(bytes).expect("the built-in font is valid")
}

/// Font units in one em.
pub(super) fn em(font: &FontRef) -> f32 {
    font.units_per_em().unwrap_or(1000.0)
}

/// How far the pen moves after this character, at a size of 1.
pub(super) fn advance(letter: char) -> f32 {
    static ASCII: LazyLock<[f32; 128]> =
        LazyLock::new(|| std::array::from_fn(|code| look_up(char::from(code as u8))));
    fn look_up(letter: char) -> f32 {
        glyph(letter).map_or(1.0, |(font, id)| font.h_advance_unscaled(id) / em(font))
    }
    ASCII.get(letter as usize).copied().unwrap_or_else(|| look_up(letter))
}

/// Whether the character would show; some fonts map characters that they leave blank.
#[cfg(test)]
pub fn can_draw(letter: char) -> bool {
    letter.is_whitespace()
        || glyph(letter).is_some_and(|(font, id)| id.0 != 0 && font.outline(id).is_some())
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
pub(super) fn letters(text: &str, markup: bool) -> Vec<Letter> {
    let mut accented = false;
    let letters = text.chars().filter_map(|char| {
        if markup && matches!(char, '[' | ']') {
            accented = char == '[';
            return None;
        }
        let char = if char.is_control() && char != '\n' { ' ' } else { char };
        let width = advance(char) * if accented { ACCENT_SCALE } else { 1.0 };
        Some(Letter { char, accented, width })
    });
    letters.collect()
}

pub(super) fn width(letters: &[Letter]) -> f32 {
    letters.iter().map(|letter| letter.width).sum()
}

/// Breaks at spaces, as both English and Korean do, and inside a word only if it fills a line.
pub(super) fn wrap(letters: &[Letter], limit: f32) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let (mut start, mut used, mut space) = (0, 0.0, None);
    for (i, letter) in letters.iter().enumerate() {
        if letter.char == '\n' {
            lines.push(start..i);
            (start, used, space) = (i + 1, 0.0, None);
            continue;
        }
        if letter.char == ' ' && !joins_a_stat_to_its_change(letters, i) {
            space = Some(i);
        }
        used += letter.width;
        if used > limit + 0.001 && i > start {
            lines.push(start..space.unwrap_or(i));
            start = space.take().map_or(i, |space| space + 1);
            used = width(&letters[start..=i]);
        }
    }
    if start < letters.len() || lines.is_empty() {
        lines.push(start..letters.len());
    }
    lines
}

/// Korean writes `피해 +5` where English has "+5 damage", and the number alone on a line says nothing.
fn joins_a_stat_to_its_change(letters: &[Letter], space: usize) -> bool {
    let char_at = |index: usize| letters.get(index).map(|letter| letter.char);
    matches!(
        (char_at(space.wrapping_sub(1)), char_at(space + 1)),
        (Some('가'..='힣'), Some('+' | '-'))
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, limit: f32) -> Vec<String> {
        let letters = letters(text, true);
        let line = |range: Range<usize>| letters[range].iter().map(|l| l.char).collect();
        wrap(&letters, limit).into_iter().map(line).collect()
    }

    #[test]
    fn korean_breaks_between_words() {
        assert_eq!(lines("적에게 피해를 [12] 준다", 5.0), ["적에게", "피해를 12", "준다"]);
    }

    #[test]
    fn a_korean_stat_keeps_its_number() {
        assert_eq!(lines("적에게 피해 [+12]", 5.5), ["적에게", "피해 +12"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_split() {
        assert_eq!(lines("가나다라마\n바", 2.0), ["가나", "다라", "마", "바"]);
    }

    #[test]
    fn every_hangul_syllable_has_an_outline() {
        assert!(('가'..='힣').all(can_draw));
        assert!(!can_draw('\u{10FFFF}'));
    }
}
