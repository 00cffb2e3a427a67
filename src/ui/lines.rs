//! Breaks text into lines, by Unicode's rules.

use super::font::{self, Letter};
use crate::content::Fonts;
use rustc_hash::FxHashMap;
use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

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
        // A seed's code is to be copied out, as in `BAKO-MITU`.
        (Some('-'), Some('A'..='Z')) => back.next().is_some_and(|last| last.is_ascii_uppercase()),
        (Some(last), Some(next)) => is_hangul(last) || is_hangul(next),
    }
}

/// The texts measured lately, as a screen shows the same ones frame after frame.
#[derive(Default)]
pub(super) struct Paragraphs {
    /// Without markup and with it.
    by_text: RefCell<[FxHashMap<String, Rc<Paragraph>>; 2]>,
}

impl Paragraphs {
    /// More than any one screen shows.
    const MOST: usize = 512;

    pub fn get(&self, text: &str, markup: bool, fonts: &Fonts) -> Rc<Paragraph> {
        let known = &mut self.by_text.borrow_mut()[usize::from(markup)];
        if let Some(paragraph) = known.get(text) {
            return paragraph.clone();
        }
        if known.len() == Self::MOST {
            known.clear();
        }
        let paragraph = Rc::new(Paragraph::new(font::letters(text, markup, fonts)));
        // A browser only guesses a letter's width while its font is on the way.
        if !cfg!(target_arch = "wasm32") || font::has_arrived(text, fonts) {
            known.insert(text.into(), paragraph.clone());
        }
        paragraph
    }
}

/// A stretch of a paragraph's letters, without the spaces at its end.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub letters: Range<usize>,
    /// At a size of 1.
    pub width: f32,
}

/// The letters between two break points.
struct Word {
    shown: Line,
    /// The width of the spaces after it.
    gap: f32,
    ends_line: bool,
}

/// A measured text, which can be broken at any width.
pub(super) struct Paragraph {
    pub letters: Vec<Letter>,
    /// The lines as they were written.
    pub unwrapped: Vec<Line>,
    /// With the width of the widest. Most texts fit their line and never need them.
    words: OnceCell<(Vec<Word>, f32)>,
}

impl Paragraph {
    pub fn new(letters: Vec<Letter>) -> Paragraph {
        let mut start = 0;
        let lines = letters.split_inclusive(|letter| letter.char == '\n').map(|line| {
            let shown = &line[..line.iter().filter(|letter| letter.char != '\n').count()];
            let range = start..start + shown.len();
            start += line.len();
            Line { letters: range, width: font::width(shown) }
        });
        let unwrapped = if letters.is_empty() { vec![Line::default()] } else { lines.collect() };
        Paragraph { letters, unwrapped, words: OnceCell::new() }
    }

    fn words(&self) -> &(Vec<Word>, f32) {
        self.words.get_or_init(|| {
            let text = String::from_iter(self.letters.iter().map(|letter| letter.char));
            let (mut offset, mut index) = (0, 0);
            let words = Vec::from_iter(break_points(&text).map(|next| {
                let (start, written) = (index, &text[offset..next]);
                (offset, index) = (next, start + written.chars().count());
                let end = start + written.trim_end().chars().count();
                let shown = Line { letters: start..end, width: self.width(start..end) };
                Word { shown, gap: self.width(end..index), ends_line: written.ends_with('\n') }
            }));
            let whole = words.iter().map(|word| &self.letters[word.shown.letters.clone()]);
            let pieces = whole.flat_map(|word| word.split(|letter| letter.char.is_whitespace()));
            let widest = pieces.map(font::width).fold(0.0, f32::max);
            (words, widest)
        })
    }

    pub fn width(&self, range: Range<usize>) -> f32 {
        font::width(&self.letters[range])
    }

    /// The width of the widest piece that has neither a space nor a break point in it.
    pub fn widest_word(&self) -> f32 {
        self.words().1
    }

    /// Lines no wider than `limit`. A word is split only if it fills a line.
    pub fn wrapped(&self, limit: f32) -> Vec<Line> {
        let limit = limit + 0.001;
        let (mut lines, mut gap) = (Vec::<Line>::new(), None);
        for Word { shown, gap: next_gap, ends_line } in &self.words().0 {
            match (lines.last_mut(), gap) {
                (Some(line), Some(gap)) if line.width + gap + shown.width <= limit => {
                    line.letters.end = shown.letters.end;
                    line.width += gap + shown.width;
                }
                _ if shown.width <= limit => lines.push(shown.clone()),
                _ => self.split(shown.letters.clone(), limit, &mut lines),
            }
            gap = (!ends_line).then_some(*next_gap);
        }
        if lines.is_empty() { vec![Line::default()] } else { lines }
    }

    fn split(&self, word: Range<usize>, limit: f32, lines: &mut Vec<Line>) {
        for index in word.clone() {
            let width = self.letters[index].width;
            match lines.last_mut() {
                Some(line) if index > word.start && line.width + width <= limit => {
                    line.letters.end += 1;
                    line.width += width;
                }
                _ => lines.push(Line { letters: index..index + 1, width }),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With every letter 1 wide.
    fn lines(text: &str, limit: f32) -> Vec<String> {
        let letters = text.chars().map(|char| Letter { char, accented: false, width: 1.0 });
        let text = Paragraph::new(letters.collect());
        let line = |line: Line| text.letters[line.letters].iter().map(|l| l.char).collect();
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
    fn a_hyphen_breaks_a_word_but_not_a_seed() {
        assert_eq!(lines("a one-time gift", 7.0), ["a one-", "time", "gift"]);
        assert_eq!(lines("Seed BAKO-MITU", 11.0), ["Seed", "BAKO-MITU"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_split() {
        assert_eq!(lines("가나다라마\n\n바", 2.0), ["가나", "다라", "마", "", "바"]);
    }
}
