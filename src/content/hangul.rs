//! macOS and some editors store a Korean syllable as its separate letters; the font and ids need it whole.

const FIRST_SYLLABLE: u32 = 0xac00;
const INITIALS: u32 = 19;
const VOWELS: u32 = 21;
/// With none counted as the first.
const FINALS: u32 = 28;

/// The text with each run of conjoining letters made one syllable, as Unicode's NFC does.
pub(super) fn compose(text: String) -> String {
    if !text.contains(|c| ('\u{1161}'..='\u{11c2}').contains(&c)) {
        return text;
    }
    let mut composed = String::new();
    for letter in text.chars() {
        let joined = composed.chars().next_back().and_then(|last| join(last, letter));
        if joined.is_some() {
            composed.pop();
        }
        composed.push(joined.unwrap_or(letter));
    }
    composed
}

fn join(first: char, second: char) -> Option<char> {
    let index = |c: char, start: u32, count| u32::from(c).checked_sub(start).filter(|&n| n < count);
    if let Some(initial) = index(first, 0x1100, INITIALS) {
        let vowel = index(second, 0x1161, VOWELS)?;
        return char::from_u32(FIRST_SYLLABLE + (initial * VOWELS + vowel) * FINALS);
    }
    let open =
        index(first, FIRST_SYLLABLE, INITIALS * VOWELS * FINALS).filter(|n| n % FINALS == 0)?;
    char::from_u32(FIRST_SYLLABLE + open + 1 + index(second, 0x11a8, FINALS - 1)?)
}
