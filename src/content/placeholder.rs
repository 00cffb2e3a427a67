//! The placeholders in a text: `{n}` for a value, and `{n|one:# turn|other:# turns}` for the words
//! that go with a number.

use super::problem::{shorten, unknown};
use super::{Lang, plural};

/// A stretch of a text.
enum Piece<'a> {
    Plain(&'a str),
    /// The name between a pair of braces, and the plural forms after it, if any.
    Placeholder(&'a str, Option<&'a str>),
}

/// Splits a text; `{{` and `}}` are single braces, and so is a `{` that is never closed.
fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?.len_utf8();
        let (piece, length) = if rest.starts_with("{{") || rest.starts_with("}}") {
            (Piece::Plain(&rest[..1]), 2)
        } else if let Some((inner, _)) = rest.strip_prefix('{').and_then(|s| s.split_once('}')) {
            let plural = inner.split_once('|').map(|(name, forms)| (name.trim(), Some(forms)));
            let (name, forms) = plural.unwrap_or((inner, None));
            (Piece::Placeholder(name, forms), inner.len() + 2)
        } else {
            // Two searches for one letter each are far faster than one for either.
            let next = |brace, end| rest[first..end].find(brace).map_or(end, |at| first + at);
            let end = next('}', next('{', rest.len()));
            (Piece::Plain(&rest[..end]), end)
        };
        rest = &rest[length..];
        Some(piece)
    })
}

/// Each form's category and words; a form with no colon has no category.
fn forms_in(forms: &str) -> impl Iterator<Item = (&str, &str)> {
    let parts = forms.split('|').map(|form| form.split_once(':').unwrap_or(("", form)));
    parts.map(|(category, words)| (category.trim(), words.trim()))
}

/// The names that a text refers to.
pub(super) fn names(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Placeholder(name, _) => Some(name),
        Piece::Plain(_) => None,
    })
}

/// A text in `lang` with each placeholder filled; what is put in is never searched again.
/// One that has no value stays, so that the layout tests see it.
pub fn fill(text: &str, lang: Lang, value_of: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::with_capacity(text.len());
    for piece in pieces(text) {
        match piece {
            Piece::Plain(words) => filled += words,
            Piece::Placeholder(name, forms) => match (value_of(name), forms) {
                (None, _) => filled.extend(["{", name, "}"]),
                (Some(value), None) => filled += &value,
                (Some(value), Some(forms)) => {
                    let form = |wanted| forms_in(forms).find(|(category, _)| *category == wanted);
                    let chosen = form(plural::category(lang, &value)).or_else(|| form("other"));
                    filled += &chosen.unwrap_or_default().1.replace('#', &value);
                }
            },
        }
    }
    filled
}

/// What is wrong with the placeholders of a text in `lang`, given the names that it may use.
pub(super) fn faults(text: &str, lang: Lang, known: &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    for piece in pieces(text) {
        let Piece::Placeholder(name, forms) = piece else { continue };
        if !known.contains(&name) {
            faults.push(unknown("placeholder", name, known.iter().copied()));
        }
        faults.extend(forms.and_then(|forms| plural_fault(forms, lang)));
    }
    faults
}

fn plural_fault(forms: &str, lang: Lang) -> Option<String> {
    let mut given = Vec::new();
    for (category, words) in forms_in(forms) {
        if category.is_empty() || words.contains('{') {
            return Some("write a plural as {n|one:# turn|other:# turns}, with no { inside".into());
        } else if !plural::has_category(lang, category) {
            let all = plural::CATEGORIES.iter().filter(|each| plural::has_category(lang, each));
            let (all, category) = (Vec::from_iter(all.copied()).join(", "), shorten(category));
            return Some(format!("{} has no plural form \"{category}\", only {all}", lang.tag()));
        } else if given.contains(&category) {
            return Some(format!("the plural form \"{category}\" is given twice"));
        }
        given.push(category);
    }
    (!given.contains(&"other")).then(|| "a plural needs the form \"other\"".into())
}
