//! What the checker reports.

use std::fmt;

/// One fault in a file, with its place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: String,
    /// From 1; 0 when the fault is the whole file's.
    pub line: u32,
    /// The keys that lead to it, such as `cards.sword.cost`; may be empty.
    pub path: String,
    pub cause: String,
}

impl Problem {
    pub fn in_file(file: &str, cause: impl fmt::Display) -> Self {
        Self { file: file.into(), line: 0, path: String::new(), cause: cause.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = if self.line == 0 { String::new() } else { format!(":{}", self.line) };
        let place = format!("{}{line}", self.file);
        let parts = [&place, &self.path, &self.cause].map(String::as_str);
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        // A file's own text is quoted in problems, and must not steer the terminal.
        out.write_str(&parts.join(": ").replace(char::is_control, "\u{fffd}"))
    }
}

/// The problems, one a line.
pub fn list_problems(problems: &[Problem]) -> String {
    problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n")
}

/// The known word that a word is probably a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Keeps a huge pack full of typos from taking minutes.
    const MOST_COMPARED: usize = 4000;
    let word = shorten(word).to_lowercase();
    let distance = |other: &&str| strsim::osa_distance(&word, &shorten(other).to_lowercase());
    let best = known.into_iter().take(MOST_COMPARED).min_by_key(distance)?;
    (distance(&best) <= (word.chars().count() / 3).max(1) + 1).then_some(best)
}

/// The cause to give for a word that is none of the known ones: a near one, or else all of a few.
pub(super) fn unknown<'a>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    const MOST_LISTED: usize = 70;
    let mut known = Vec::from_iter(known);
    let hint = match nearest(word, known.iter().copied()) {
        Some(near) => format!("; the nearest is \"{near}\""),
        None if known.is_empty() || known.len() > 4 * MOST_LISTED => String::new(),
        None => {
            known.sort_unstable();
            known.dedup();
            let list = Vec::from_iter(known.iter().map(|word| shorten(word))).join(", ");
            if known.len() > MOST_LISTED {
                String::new()
            } else {
                format!("; the valid ones are {list}")
            }
        }
    };
    format!("unknown {what} \"{}\"{hint}", shorten(word))
}

/// Text from a file, cut to a length that can be quoted and compared cheaply.
pub(super) fn shorten(text: &str) -> String {
    const LONGEST: usize = 80;
    // Every key passes here as it is read, and nearly all are short.
    match (text.len() > LONGEST).then(|| text.char_indices().nth(LONGEST)).flatten() {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
