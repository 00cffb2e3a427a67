//! Hands scanned JSON to nanoserde, and the few kinds of value that its derives cannot spell.

use super::Fault;
use crate::content::json::{Json, Value};
use crate::content::{MAX_AMOUNT, Named};
use nanoserde::{
    DeJson, DeJsonErr, DeJsonErrReason, DeJsonState, DeJsonTok, SerJson, SerJsonState,
};
use std::fmt::Display;
use std::str::{Chars, FromStr};

/// nanoserde can hang or panic on malformed text, so it only ever meets a scanned tree, written anew.
pub fn read<T: DeJson>(value: &Value) -> Result<T, Fault> {
    let text = value.to_string();
    T::deserialize_json(&text).map_err(|error| {
        let cause = match error.msg {
            DeJsonErrReason::UnexpectedToken(_, what) => format!("expected {}", in_words(&what)),
            DeJsonErrReason::CannotParse(what) => format!("this is no valid {what}"),
            DeJsonErrReason::OutOfRange(_) => "the number is out of range".into(),
            other => format!("{other:?}"),
        };
        at(&path_to(&text, error.col), &cause)
    })
}

/// Reads a record of the rules' state, whose every number must lie where amounts do.
pub fn read_record<T: DeJson>(value: &Value) -> Result<T, Fault> {
    match oversized(value) {
        Some(path) => Err(at(&path, "the number has more than seven digits")),
        None => read(value),
    }
}

fn at(path: &[String], cause: &str) -> Fault {
    let colon = if path.is_empty() { "" } else { ": " };
    Fault::damaged(format!("{}{colon}{cause}", path.join(".")))
}

fn in_words(expected: &str) -> &str {
    match expected {
        "{" => "an object",
        "[" => "a list",
        "]" | ", or ]" => "the end of the list",
        "string" => "text",
        "boolean" => "true or false",
        "signed integer" => "a whole number",
        "unsigned integer" => "a whole number from 0",
        "floating point" => "a number",
        words => words,
    }
}

/// The keys that lead to the first number that is too large.
fn oversized(value: &Value) -> Option<Vec<String>> {
    match &value.kind {
        Json::Int(number) => (number.unsigned_abs() > MAX_AMOUNT as u128).then(Vec::new),
        Json::List(items) => items.iter().find_map(oversized),
        Json::Object(members) => members
            .iter()
            .find_map(|(key, member)| Some([vec![key.clone()], oversized(member)?].concat())),
        _ => None,
    }
}

/// The keys that lead to the token at which nanoserde stopped, for it gives only a column.
fn path_to(text: &str, column: usize) -> Vec<String> {
    let (mut state, input) = (DeJsonState::default(), &mut text.chars());
    let mut path = Vec::new();
    state.next(input);
    while state.next_tok(input).is_ok() && state.col < column && state.tok != DeJsonTok::Eof {
        match (&state.tok, path.last_mut()) {
            (DeJsonTok::CurlyOpen, _) => path.push(String::new()),
            (DeJsonTok::CurlyClose, _) => _ = path.pop(),
            (DeJsonTok::Colon, Some(key)) => key.clone_from(&state.strbuf),
            _ => {}
        }
    }
    path
}

/// Reads text that `parse` accepts.
fn parsed<T>(
    state: &mut DeJsonState,
    input: &mut Chars,
    parse: impl FnOnce(&str) -> Option<T>,
    expected: impl FnOnce() -> String,
) -> Result<T, DeJsonErr> {
    let value = state.as_string().ok().and_then(|text| parse(&text));
    let value = value.ok_or_else(|| state.err_token(&expected()))?;
    state.next_tok(input).map(|()| value)
}

/// A value written as text: a cell, or a number so large that other JSON tools would round it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AsText<T>(pub T);

impl<T: Display> SerJson for AsText<T> {
    fn ser_json(&self, _: usize, state: &mut SerJsonState) {
        state.label(&self.0.to_string());
    }
}

impl<T: FromStr> DeJson for AsText<T> {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let expected = || "text that spells a valid value".into();
        parsed(state, input, |text| text.parse().ok(), expected).map(Self)
    }
}

/// One of an enum's words. The first is the default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<T>(pub T);

impl<T: Named> Default for Word<T> {
    fn default() -> Self {
        Self(T::ALL[0])
    }
}

impl<T: Named> SerJson for Word<T> {
    fn ser_json(&self, _: usize, state: &mut SerJsonState) {
        state.label(self.0.name());
    }
}

impl<T: Named> DeJson for Word<T> {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        parsed(state, input, T::from_name, || format!("one of {}", T::NAMES.join(" "))).map(Self)
    }
}

/// An object with any keys, which keep their order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Members<T>(pub Vec<(String, T)>);

impl<T: SerJson> SerJson for Members<T> {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        state.st_pre();
        for (index, (key, value)) in self.0.iter().enumerate() {
            state.out += if index == 0 { "" } else { "," };
            key.ser_json(depth, state);
            state.out.push(':');
            value.ser_json(depth, state);
        }
        state.st_post(depth);
    }
}

impl<T: DeJson> DeJson for Members<T> {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let mut members = Vec::new();
        state.curly_open(input)?;
        while state.tok != DeJsonTok::CurlyClose {
            let key = String::de_json(state, input)?;
            state.colon(input)?;
            members.push((key, T::de_json(state, input)?));
            state.eat_comma_curly(input)?;
        }
        state.curly_close(input).map(|()| Self(members))
    }
}
