//! The pieces of JSON text: space, comments, strings, numbers and words.

use super::decode::composed;
use super::{Fault, Json};
use crate::content::problem::shorten;

pub(super) struct Scanner<'a> {
    rest: &'a str,
    pub line: u32,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub fn fault(&self, cause: impl AsRef<str>) -> Fault {
        Fault { line: self.line, cause: format!("bad syntax: {}", cause.as_ref()) }
    }

    /// The next character that is not space or comment, left unread.
    pub fn peek(&mut self) -> Result<Option<char>, Fault> {
        // Nearly every token follows plain spaces or nothing, and bytes are quicker than characters.
        for (at, &byte) in self.rest.as_bytes().iter().enumerate() {
            match byte {
                b' ' => {}
                b'\n' => self.line += 1,
                _ => {
                    self.rest = &self.rest[at..];
                    if byte.is_ascii_graphic() && byte != b'/' {
                        return Ok(Some(byte.into()));
                    }
                    return self.peek_past_anything();
                }
            }
        }
        self.rest = "";
        Ok(None)
    }

    fn peek_past_anything(&mut self) -> Result<Option<char>, Fault> {
        loop {
            self.take_while(is_space);
            if self.rest.starts_with("//") {
                self.take_while(|c| c != '\n');
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let end = comment.find("*/").ok_or_else(|| self.fault("a comment never ends"))?;
                self.take(end + "/**/".len());
            } else {
                return Ok(self.rest.chars().next());
            }
        }
    }

    /// Reads this ASCII mark if it comes next.
    pub fn eat(&mut self, mark: char) -> Result<bool, Fault> {
        let found = self.peek()? == Some(mark);
        self.rest = &self.rest[usize::from(found)..];
        Ok(found)
    }

    /// Says what was expected and what stands there instead.
    pub fn expected(&self, what: &str) -> Fault {
        let word = self.rest.split(|c| !in_word(c)).next().unwrap_or_default();
        self.fault(match self.rest.chars().next() {
            None => format!("expected {what}, but the file ends"),
            Some(quote @ ('\'' | '“' | '”' | '‘' | '’')) => {
                format!("expected {what}, found {quote}; use straight double quotes (\")")
            }
            Some('#') => format!("expected {what}, found #; a comment starts with //"),
            Some(_) if !word.is_empty() => format!("expected {what}, found {}", shorten(word)),
            Some(other) => format!("expected {what}, found {other:?}"),
        })
    }

    /// The rest of a string whose opening quote has been read.
    pub fn string(&mut self) -> Result<String, Fault> {
        let mut text = String::new();
        loop {
            let plain = self.rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n'));
            let run;
            (run, self.rest) = self.rest.split_at(plain.unwrap_or(self.rest.len()));
            // Most strings are one run, which is copied at its exact size.
            text = if text.is_empty() { run.into() } else { text + run };
            match self.next() {
                Some('"') => return Ok(composed(text)),
                Some('\\') => text.push(self.escape()?),
                _ => return Err(self.fault("a string is not closed on its line")),
            }
        }
    }

    /// A number, `true`, `false` or `null`.
    pub fn word(&mut self) -> Result<Json, Fault> {
        let word = self.rest.split(|c| !in_word(c)).next().unwrap_or_default();
        let value = match word {
            "true" => Some(Json::Bool(true)),
            "false" => Some(Json::Bool(false)),
            "null" => Some(Json::Null),
            _ => number(word),
        };
        let value = value.ok_or_else(|| self.expected("a value (text goes in double quotes)"))?;
        self.take(word.len());
        Ok(value)
    }

    fn escape(&mut self) -> Result<char, Fault> {
        Ok(match self.next() {
            Some(plain @ ('"' | '\\' | '/')) => plain,
            Some('n') => '\n',
            Some('t') => '\t',
            Some('r') => '\r',
            Some('b') => '\u{8}',
            Some('f') => '\u{c}',
            Some('u') => self.unicode().ok_or_else(|| self.fault("a \\u escape is broken"))?,
            _ => return Err(self.fault("unknown escape; write a backslash as \\\\")),
        })
    }

    fn unicode(&mut self) -> Option<char> {
        let first = self.hex()?;
        char::from_u32(first.into()).or_else(|| {
            self.rest = self.rest.strip_prefix("\\u")?;
            char::decode_utf16([first, self.hex()?]).next()?.ok()
        })
    }

    fn hex(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.next()?.to_digit(16)? as u16))
    }

    /// One character, which is never counted as a line end: a string cannot hold one.
    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !test(c)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u32;
        taken
    }
}

/// Includes what editors leave unseen: byte order marks, zero-width spaces and DOS's end mark.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '+' | '-' | '.' | '_')
}

fn number(word: &str) -> Option<Json> {
    /// Below this, every whole number is exact as a float.
    const EXACT: f64 = (1u64 << 53) as f64;
    let whole = word.split_once('.').filter(|(_, tail)| tail.bytes().all(|digit| digit == b'0'));
    if let Ok(number) = whole.map_or(word, |(head, _)| head).parse() {
        return Some(Json::Int(number));
    }
    let number = word.parse::<f64>().ok().filter(|number| number.is_finite())?;
    let is_whole = number.fract() == 0.0 && number.abs() < EXACT;
    Some(if is_whole { Json::Int(number as i128) } else { Json::Float(number) })
}
