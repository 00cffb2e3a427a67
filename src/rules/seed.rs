//! Seeds as short codes that are easy to read aloud, such as `BAKO-MITU`.

const CONSONANTS: &[u8] = b"BDGHKMNPRSTZ";
const VOWELS: &[u8] = b"AEIOU";
const SYLLABLES: u64 = (CONSONANTS.len() * VOWELS.len()) as u64;
const SHORTEST: u32 = 4;

/// The letters that a code is made of: each syllable is one from the first, then one from the second.
pub const SEED_LETTERS: [&[u8]; 2] = [CONSONANTS, VOWELS];

/// Folds any number into a seed whose code has only four syllables.
pub fn short_seed(entropy: u64) -> u64 {
    super::Rng(entropy).next() % SYLLABLES.pow(SHORTEST)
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
