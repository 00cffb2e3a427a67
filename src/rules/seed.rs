//! Seeds as short codes that are easy to read aloud, such as `BAKO-MITU`.

const CONSONANTS: &[u8] = b"BDGHKMNPRSTZ";
const VOWELS: &[u8] = b"AEIOU";
const SYLLABLES: u64 = (CONSONANTS.len() * VOWELS.len()) as u64;
const SHORTEST: u32 = 4;

/// The letters that a code is made of: each syllable is one from the first, then one from the second.
pub const SEED_LETTERS: [&[u8]; 2] = [CONSONANTS, VOWELS];

/// Folds any number into a seed whose code has only four syllables.
pub fn short_seed(entropy: u64) -> u64 {
    super::Rng(entropy).next() % SHORT_SEEDS
}

/// A Daily's code starts with `HARU`, which is Korean for a day.
const DAILY_MARK: u64 = 15 * SYLLABLES + 44;
const SHORT_SEEDS: u64 = SYLLABLES.pow(SHORTEST);
/// Days are spread over the short codes by the first and found again by the second, its inverse,
/// so that a mistyped code is seldom another day's.
const SCATTER: [u64; 2] = [8_009_719, 583_879];
/// Into the 22nd century.
const CODED_DAYS: u64 = 50_000;

/// The seed whose code starts this day's Daily, with its class and twist.
pub fn code_of_day(day: i32) -> u64 {
    DAILY_MARK * SHORT_SEEDS + u64::from(day.unsigned_abs()) * SCATTER[0] % SHORT_SEEDS
}

pub fn day_of_code(seed: u64) -> Option<i32> {
    let day = seed % SHORT_SEEDS * SCATTER[1] % SHORT_SEEDS;
    (seed / SHORT_SEEDS == DAILY_MARK && day < CODED_DAYS).then_some(day as i32)
}

pub fn seed_code(mut seed: u64) -> String {
    let mut syllables = Vec::new();
    while seed > 0 || syllables.len() < SHORTEST as usize {
        let digit = (seed % SYLLABLES) as usize;
        let letters = [CONSONANTS[digit / VOWELS.len()], VOWELS[digit % VOWELS.len()]];
        syllables.insert(0, letters.map(char::from).iter().collect::<String>());
        seed /= SYLLABLES;
    }
    syllables.chunks(2).map(<[String]>::concat).collect::<Vec<_>>().join("-")
}

/// Reads a code in any case, with or without dashes and spaces, or a plain number.
pub fn parse_seed(text: &str) -> Option<u64> {
    if let Ok(number) = text.trim().parse() {
        return Some(number);
    }
    let letters: Vec<u8> =
        text.to_ascii_uppercase().bytes().filter(|b| !b"- ".contains(b)).collect();
    if letters.is_empty() {
        return None;
    }
    letters.chunks(2).try_fold(0_u64, |seed, syllable| {
        let consonant = CONSONANTS.iter().position(|c| Some(c) == syllable.first())?;
        let vowel = VOWELS.iter().position(|v| Some(v) == syllable.get(1))?;
        seed.checked_mul(SYLLABLES)?.checked_add((consonant * VOWELS.len() + vowel) as u64)
    })
}
