//! Breaks text into lines, by Unicode's rules.

use super::font::{self, Letter};
use std::cell::OnceCell;
use std::ops::Range;

/// The byte offsets at which a new line may start, ending with the text's length.
pub(super) fn break_points(text: &str) -> impl Iterator<Item = usize> {
    let offsets = unicode_linebreak::linebreaks(text).map(|(offset, _)| offset);
    offsets.filter(|&offset| !holds_together(&text[..offset], &text[offset..]))
}

/// Unicode lets Hangul break between any two syllables, but it reads better in whole words.
fn holds_together(before: &str, after: &str) -> bool {
    let is_hangul = |letter| matches!(letter, '가'..='힣' | 'ㄱ'..='ㆎ');
    let mut back = before.chars().rev();
    match (back.next(), after.chars().next()) {
        (None | Some('\n'), _) | (_, None) => false,
        // It writes `피해 +5` for "+5 damage", and the number alone on a line says nothing.
        (Some(' '), Some(next)) => matches!(next, '+' | '-') && back.next().is_some_and(is_hangul),
        (Some(last), Some(next)) => is_hangul(last) || is_hangul(next),
    }
}

/// A measured text, which can be broken at any width.
pub(super) struct Paragraph {
    pub letters: Vec<Letter>,
    /// The words, each with the spaces after it. Most texts fit their line and never need them.
    words: OnceCell<Vec<Range<usize>>>,
}

impl Paragraph {
    pub fn new(letters: Vec<Letter>) -> Paragraph {
        Paragraph { letters, words: OnceCell::new() }
    }

    fn words(&self) -> &[Range<usize>] {
        self.words.get_or_init(|| {
            let text = String::from_iter(self.letters.iter().map(|letter| letter.char));
            let (mut offset, mut index) = (0, 0);
            let words = break_points(&text).map(|next| {
                let word = index..index + text[offset..next].chars().count();
                (offset, index) = (next, word.end);
                word
            });
            words.collect()
        })
    }

    pub fn width(&self, range: Range<usize>) -> f32 {
        font::width(&self.letters[range])
    }

    /// The width of the widest piece that has neither a space nor a break point in it.
    pub fn widest_word(&self) -> f32 {
        let words = self.words().iter().map(|word| &self.letters[word.clone()]);
        let pieces = words.flat_map(|word| word.split(|letter| letter.char.is_whitespace()));
        pieces.map(font::width).fold(0.0, f32::max)
    }

    /// The lines as they were written.
    pub fn unwrapped(&self) -> Vec<Range<usize>> {
        let mut start = 0;
        let lines = self.letters.split_inclusive(|letter| letter.char == '\n').map(|line| {
            let range = start..start + line.iter().filter(|letter| letter.char != '\n').count();
            start += line.len();
            range
        });
        if self.letters.is_empty() { vec![Range::default()] } else { lines.collect() }
    }

    /// Lines no wider than `limit`. A word is split only if it fills a line.
    pub fn wrapped(&self, limit: f32) -> Vec<Range<usize>> {
        let limit = limit + 0.001;
        let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
        for word in self.words() {
            let shown = self.trimmed(word.clone());
            if word.start > start && used + self.width(shown.clone()) > limit {
                lines.push(self.trimmed(start..word.start));
                (start, used) = (word.start, 0.0);
            }
            for index in word.clone() {
                let Letter { char, width, .. } = self.letters[index];
                if char == '\n' {
                    lines.push(self.trimmed(start..index));
                    (start, used) = (index + 1, 0.0);
                } else if used + width > limit && index > start && index < shown.end {
                    lines.push(start..index);
                    (start, used) = (index, width);
                } else {
                    used += width;
                }
            }
        }
        if start < self.letters.len() || lines.is_empty() {
            lines.push(self.trimmed(start..self.letters.len()));
        }
        lines
    }

    /// Without the spaces at its end, which take no room at the end of a line.
    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        let last = range.clone().rfind(|&index| !self.letters[index].char.is_whitespace());
        range.start..last.map_or(range.start, |last| last + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With every letter 1 wide.
    fn lines(text: &str, limit: f32) -> Vec<String> {
        let letters = text.chars().map(|char| Letter { char, accented: false, width: 1.0 });
        let text = Paragraph::new(letters.collect());
        let line = |range: Range<usize>| text.letters[range].iter().map(|l| l.char).collect();
        text.wrapped(limit).into_iter().map(line).collect()
    }

    #[test]
    fn korean_breaks_between_words() {
        assert_eq!(lines("적에게 피해를 12 준다", 6.0), ["적에게", "피해를 12", "준다"]);
        assert_eq!(lines("체력의 50%를 잃는다", 7.0), ["체력의", "50%를", "잃는다"]);
    }

    #[test]
    fn a_korean_stat_keeps_its_number() {
        assert_eq!(lines("적에게 피해 +12", 7.0), ["적에게", "피해 +12"]);
    }

    #[test]
    fn japanese_and_chinese_break_between_letters_but_keep_punctuation_and_numbers() {
        assert_eq!(lines("敵を斬る。次のターン", 4.0), ["敵を斬", "る。次の", "ターン"]);
        assert_eq!(lines("造成125点「火焰」伤害", 4.0), ["造成", "125点", "「火焰」", "伤害"]);
    }

    #[test]
    fn french_punctuation_stays_with_its_word() {
        assert_eq!(lines("Quel coup !", 9.0), ["Quel", "coup !"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_split() {
        assert_eq!(lines("가나다라마\n\n바", 2.0), ["가나", "다라", "마", "", "바"]);
    }
}
