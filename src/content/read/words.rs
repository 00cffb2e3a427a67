//! One text in one language: read from its value, and checked.

use super::node::Node;
use crate::content::{Lang, placeholder};

const MAX_NAME_LENGTH: usize = 60;
const MAX_TEXT_LENGTH: usize = 2000;

/// What a text must be like, in every language.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    /// One short line, in which braces are only braces.
    Name,
    /// With only these placeholders.
    Template(&'a [&'a str]),
}

impl Form<'_> {
    /// In letters.
    pub fn longest(self) -> usize {
        if matches!(self, Form::Name) { MAX_NAME_LENGTH } else { MAX_TEXT_LENGTH }
    }

    fn faults(self, words: &str, lang: Lang) -> Vec<String> {
        match self {
            Form::Template(known) => placeholder::faults(words, lang, known),
            Form::Name if words.trim().is_empty() => vec!["the name is empty".into()],
            Form::Name if words.chars().count() > MAX_NAME_LENGTH || words.contains('\n') => {
                vec![format!("a name is one line of {MAX_NAME_LENGTH} letters at most")]
            }
            Form::Name => Vec::new(),
        }
    }

    /// The words that a value holds, with their faults reported.
    pub fn read(self, node: &Node, lang: Lang) -> Option<String> {
        let words = words(node)?;
        self.faults(&words, lang).into_iter().for_each(|fault| node.report(fault));
        Some(words)
    }

    /// A translation must also show every number that the English does.
    pub fn translation_faults(self, words: &str, lang: Lang, english: &str) -> Vec<String> {
        let mut faults = self.faults(words, lang);
        if faults.is_empty() && matches!(self, Form::Template(_)) && lang != Lang::ENGLISH {
            let is_left_out = |name: &&str| placeholder::names(words).all(|each| each != *name);
            let left_out = placeholder::names(english).filter(is_left_out);
            faults.extend(left_out.map(|name| format!("the placeholder {{{name}}} is missing")));
        }
        faults
    }
}

/// A value as text that can be drawn.
pub fn words(node: &Node) -> Option<String> {
    let mut words = node.string()?.to_owned();
    if words.contains(|c: char| c.is_control() || c == '\u{a0}') {
        // Pasted text brings these, and lines would not wrap at them.
        words = words.replace(['\t', '\u{a0}'], " ").replace("\r\n", "\n");
        let printable = !words.contains(|c: char| c.is_control() && c != '\n');
        node.require(printable, "the text holds a control character");
    }
    if words.len() > MAX_TEXT_LENGTH && words.chars().count() > MAX_TEXT_LENGTH {
        node.report(format!("the text is over {MAX_TEXT_LENGTH} letters"));
        return None;
    }
    Some(words)
}
