//! Types a seed's code, on a pad of its letters or on the keyboard.

use crate::content::Str;
use crate::rules::{SEED_LETTERS, parse_seed, seed_code};
use crate::scenes::Cx;
use crate::scenes::village::sheet::footer;
use crate::ui::audio::Sfx;
use crate::ui::{Action, Art, Button, Rect, Style, Ui, color, ease};

/// As many letters as the longest code has.
const LONGEST: usize = 22;
/// As many as the shortest has; fewer would be half of one.
const SHORTEST: usize = 8;
const KEYS_ACROSS: usize = 6;

pub struct SeedPad {
    /// Capitals, or else digits, with no dashes.
    typed: String,
    /// The seed that stands until something is typed.
    before: u64,
}

fn whole_seed(text: &str) -> Option<u64> {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    parse_seed(text).filter(|_| letters == 0 || letters >= SHORTEST)
}

impl SeedPad {
    pub fn new(before: u64) -> SeedPad {
        SeedPad { typed: String::new(), before }
    }

    /// A code alternates consonants and vowels; a plain number is all digits.
    fn accepts(&self, letter: char) -> bool {
        let is_number = self.typed.starts_with(|first: char| first.is_ascii_digit());
        let fits = match u8::try_from(letter) {
            Ok(b'0'..=b'9') => is_number || self.typed.is_empty(),
            Ok(byte) => !is_number && SEED_LETTERS[self.typed.len() % 2].contains(&byte),
            Err(_) => false,
        };
        fits && self.typed.len() < LONGEST
    }

    fn push(&mut self, ui: &mut Ui, letter: char) {
        if self.accepts(letter) {
            self.typed.push(letter);
            ui.sound(Sfx::Link(self.typed.len().div_ceil(2)));
        } else {
            ui.sound(Sfx::Refuse);
        }
    }

    pub fn seed(&self) -> Option<u64> {
        if self.typed.is_empty() { Some(self.before) } else { whole_seed(&self.typed) }
    }

    /// A paste that holds a whole code, even inside a sentence, replaces what was there.
    fn take_text(&mut self, ui: &mut Ui, text: &str) {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        // A plain word, such as "generate", can spell a code; the game writes its own with dashes.
        let dashed = words.filter(|word| word.contains('-'));
        let mut codes = dashed.chain([text]).filter(|word| word.contains(char::is_alphabetic));
        if let Some(seed) = codes.find_map(whole_seed) {
            self.typed = seed_code(seed).replace('-', "");
            return ui.sound(Sfx::Confirm);
        }
        for letter in text.chars().filter(|&letter| letter != '-' && !letter.is_whitespace()) {
            self.push(ui, letter.to_ascii_uppercase());
        }
    }

    /// Returns the seed once the player is done.
    pub fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, mut body: Rect) -> Option<u64> {
        let text = ui.typed().to_owned();
        if !text.is_empty() {
            self.take_text(ui, &text);
            ui.set_focus("done");
        }
        let note = match self.seed() {
            None if self.typed.len() < SHORTEST && self.typed.len().is_multiple_of(2) => {
                Str::VillageSeedTooShort
            }
            None if self.typed.len() < LONGEST - 2 => Str::VillageSeedVowel,
            None => Str::VillageSeedTooLong,
            Some(_) => Str::VillageSeedHow,
        };
        let mut buttons = footer(ui, &mut body, cx.text(note));
        let mut pad = body.centered(440.0, 290.0);
        self.display(ui, pad.cut_top((pad.h * 0.24).max(44.0)).pad(2.0, 3.0));
        pad.cut_top(6.0);
        ui.repeating(|ui| self.keys(ui, pad));

        let random = Button::plain(cx.text(Str::VillageRandom)).size(16.0).icon(Art::UiReroll);
        if ui.button("random", buttons.cut_left(140.0), random) {
            *self = SeedPad::new(cx.new_seed());
        }
        buttons.cut_left(8.0);
        ui.enter_presses("done");
        let done = Button::gold(cx.text(Str::CommonOk)).enabled(self.seed().is_some());
        ui.button("done", buttons, done).then(|| self.seed()).flatten()
    }

    fn display(&self, ui: &mut Ui, rect: Rect) {
        ui.paper(rect);
        let style = Style::new(26.0).color(color::UMBER);
        if self.typed.is_empty() {
            let faint = style.color(color::UMBER.alpha(0.68));
            ui.text(rect.pad(8.0, 0.0), &seed_code(self.before), faint);
            return;
        }
        let letters: Vec<char> = self.typed.chars().collect();
        let group = if letters[0].is_ascii_digit() { LONGEST } else { 4 };
        let code = letters.chunks(group).map(String::from_iter).collect::<Vec<_>>().join("-");
        let taken = ui.text(rect.pad(8.0, 0.0), &code, style);
        let caret = Rect::new(taken.right() + 2.0, taken.y, 2.0, taken.h);
        ui.fill(caret, color::CRIMSON.alpha(0.7 + 0.3 * ease::wave(ui.ambient, 1.0)));
    }

    fn keys(&mut self, ui: &mut Ui, pad: Rect) {
        let letters = SEED_LETTERS.concat();
        let rows = (letters.len() + 1).div_ceil(KEYS_ACROSS);
        let mut places = pad.rows(rows, 3.0).flat_map(|row| row.columns(KEYS_ACROSS, 3.0));
        for (letter, place) in letters.into_iter().map(char::from).zip(&mut places) {
            let label = letter.to_string();
            let key = Button::plain(&label).size(21.0).enabled(self.accepts(letter));
            if ui.button(("key", letter), place, key) {
                self.push(ui, letter);
            }
        }
        let erased = places.next().is_some_and(|place| {
            let tapped = ui.button("erase", place, Button::danger(""));
            ui.icon(Art::ChromeArrow, place.at(0.5, 0.46), 28.0).flip(true).tint(color::PAPER);
            tapped
        });
        if erased || ui.asked(Action::Erase) {
            self.typed.pop();
            ui.sound(Sfx::Unlink);
        }
    }
}
