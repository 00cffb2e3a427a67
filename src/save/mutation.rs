//! Seeded damage to files of JSON lines, for the tests of replays and recordings.

use crate::rules::Rng;

const ODD_VALUES: [&str; 14] = [
    "0",
    "1",
    "-1",
    "255",
    "65535",
    "9999999",
    "4294967295",
    "1e308",
    "0.0001",
    "null",
    "[]",
    "\"\"",
    "\"<i>\"",
    "true",
];

/// `count` times `WICKBOUND_SWEEP`.
pub fn swept(count: u64) -> u64 {
    count * std::env::var("WICKBOUND_SWEEP").map_or(1, |times| times.parse().unwrap())
}

/// The file with a few bytes, values or lines changed.
pub fn damaged(file: &str, seed: u64) -> Vec<u8> {
    let rng = &mut Rng(seed);
    let mut lines: Vec<Vec<u8>> = file.lines().map(Vec::from).collect();
    for _ in 0..=rng.below(3) {
        // The first line decides most, so it gets more than its share.
        let at = if rng.below(3) == 0 { 0 } else { rng.below(lines.len()) };
        let other = rng.below(lines.len());
        match rng.below(10) {
            0 => lines.swap(at, other),
            1 => lines[at] = lines[other].clone(),
            2 | 3 => damage_bytes(&mut lines[at], rng),
            _ => replace_value(&mut lines[at], rng),
        }
    }
    lines.join(&b'\n')
}

fn damage_bytes(line: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.below(line.len() + 1);
    match rng.below(3) {
        0 => line.truncate(at),
        1 => line.insert(at, rng.next() as u8),
        _ => _ = line.drain(at..line.len().min(at + rng.below(30))),
    }
}

/// Replaces what lies between two marks of punctuation, so that the line mostly still parses.
fn replace_value(line: &mut Vec<u8>, rng: &mut Rng) {
    let is_mark = |byte: &u8| b"[]{}:,".contains(byte);
    let from = rng.below(line.len() + 1);
    let start = line[..from].iter().rposition(is_mark).map_or(0, |mark| mark + 1);
    let end = line[from..].iter().position(is_mark).map_or(line.len(), |mark| from + mark);
    line.splice(start..end, rng.pick(&ODD_VALUES).unwrap().bytes());
}
