//! Text to a value tree.

use super::scan::Scanner;
use super::{Fault, Json, MAX_DEPTH, Value};
use crate::content::problem::shorten;
use std::collections::BTreeMap;

/// Past this many faults, the rest of a file is not worth reading.
const MAX_FAULTS: usize = 100;

struct Parser<'a> {
    scanner: Scanner<'a>,
    /// Faults that reading could go on from.
    faults: Vec<Fault>,
}

/// The file's one value, if it can be made out, and every fault found on the way.
pub(super) fn document(text: &str) -> (Option<Value>, Vec<Fault>) {
    let mut parser = Parser { scanner: Scanner::new(text), faults: Vec::new() };
    let value = parser.only_value().map_err(|fault| parser.faults.push(fault));
    (value.ok(), parser.faults)
}

impl Parser<'_> {
    fn only_value(&mut self) -> Result<Value, Fault> {
        if self.scanner.peek()?.is_none() {
            return Err(Fault { line: 1, cause: "the file is empty".into() });
        }
        let value = self.value(0)?;
        match self.scanner.peek()? {
            None => Ok(value),
            Some(_) => Err(self.scanner.expected("the end of the file")),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        let next = self.scanner.peek()?;
        let line = self.scanner.line;
        if matches!(next, Some('{' | '[')) && depth == MAX_DEPTH {
            return Err(Fault { line, cause: format!("more than {MAX_DEPTH} levels of nesting") });
        }
        let kind = if self.scanner.eat('{')? {
            self.object(depth + 1)?
        } else if self.scanner.eat('[')? {
            self.list(depth + 1)?
        } else if self.scanner.eat('"')? {
            Json::String(self.scanner.string()?)
        } else {
            self.scanner.word()?
        };
        Ok(Value { line, kind })
    }

    fn list(&mut self, depth: usize) -> Result<Json, Fault> {
        let (opened, mut items) = (self.scanner.line, Vec::new());
        while !self.scanner.eat(']')? {
            items.push(self.value(depth)?);
            self.comma(']', opened)?;
        }
        Ok(Json::List(items))
    }

    fn object(&mut self, depth: usize) -> Result<Json, Fault> {
        let (opened, mut members, mut lines) = (self.scanner.line, Vec::new(), BTreeMap::new());
        while !self.scanner.eat('}')? {
            if !self.scanner.eat('"')? {
                return Err(self.scanner.expected("a key in double quotes or }"));
            }
            let (key, line) = (self.scanner.string()?, self.scanner.line);
            if !self.scanner.eat(':')? {
                return Err(self.scanner.expected(&format!(": after \"{}\"", shorten(&key))));
            }
            let value = Value { line, ..self.value(depth)? };
            if let Some(first) = lines.get(&key) {
                let cause = format!("repeated key \"{}\", first on line {first}", shorten(&key));
                self.note(Fault { line, cause })?;
            } else {
                lines.insert(key.clone(), line);
                members.push((key, value));
            }
            self.comma('}', opened)?;
        }
        Ok(Json::Object(members))
    }

    /// Reads what must follow an item: a comma, unless the closing mark is next.
    fn comma(&mut self, close: char, opened: u32) -> Result<(), Fault> {
        let line = self.scanner.line;
        if self.scanner.eat(',')? || self.scanner.peek()? == Some(close) {
            return Ok(());
        }
        let item_follows = matches!(self.scanner.peek()?, Some('"' | '{'));
        if item_follows && self.scanner.line > line {
            return self.note(Fault { line, ..self.scanner.fault("a comma is missing") });
        }
        Err(self.scanner.expected(&format!("a comma or the {close} that closes line {opened}")))
    }

    fn note(&mut self, fault: Fault) -> Result<(), Fault> {
        if self.faults.len() == MAX_FAULTS {
            return Err(fault);
        }
        self.faults.push(fault);
        Ok(())
    }
}
