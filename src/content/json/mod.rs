//! JSON as editors save it, read into a tree that remembers its lines, and written back.

mod decode;
mod parse;
mod scan;
mod write;

pub(super) use decode::composed;

#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use write::write_object;

use super::Problem;

/// A larger file is refused before it is read.
pub const MAX_BYTES: usize = 8 << 20;
pub const MAX_DEPTH: usize = 64;

/// A value and the line that it, or its key, is on. Lines play no part in equality.
#[derive(Clone, Debug, Default)]
pub struct Value {
    /// From 1; 0 for a value made in code.
    pub line: u32,
    pub kind: Json,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    /// Any whole number, however it is spelled; wide enough for both `i64` and `u64`.
    Int(i128),
    Float(f64),
    String(String),
    List(Vec<Value>),
    /// In file order, with no key twice.
    Object(Vec<(String, Value)>),
}

/// Reads one file, or gives its first fault; `file` only names it in that fault.
pub fn parse(file: &str, bytes: &[u8]) -> Result<Value, Problem> {
    let (value, problems) = parse_all(file, bytes);
    problems.into_iter().next().map_or(Ok(value.unwrap_or_default()), Err)
}

/// Reads on past the faults that leave the meaning clear, so that all can be listed at once.
pub(super) fn parse_all(file: &str, bytes: &[u8]) -> (Option<Value>, Vec<Problem>) {
    let (value, faults) = match decode::decode(bytes) {
        Ok(text) => parse::document(&text),
        Err(fault) => (None, vec![fault]),
    };
    let place = |Fault { line, cause }| Problem { line, ..Problem::in_file(file, cause) };
    (value, faults.into_iter().map(place).collect())
}

/// The cause to give for a file of more than `most` bytes.
pub(super) fn too_large(most: usize) -> String {
    format!("the file is larger than {} MiB", most >> 20)
}

struct Fault {
    line: u32,
    cause: String,
}

impl Value {
    pub fn object<K: Into<String>>(members: impl IntoIterator<Item = (K, Value)>) -> Self {
        Json::Object(members.into_iter().map(|(key, value)| (key.into(), value)).collect()).into()
    }

    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Json::List(items.into_iter().map(Into::into).collect()).into()
    }

    /// The member with this key, if this is an object that has one.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.as_object()?.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Json::Bool(flag) = self.kind { Some(flag) } else { None }
    }

    /// The number, if it is whole and fits the type.
    pub fn as_int<T: TryFrom<i128>>(&self) -> Option<T> {
        if let Json::Int(number) = self.kind { number.try_into().ok() } else { None }
    }

    #[cfg(test)]
    pub fn as_f64(&self) -> Option<f64> {
        match self.kind {
            Json::Int(number) => Some(number as f64),
            Json::Float(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Json::String(text) = &self.kind { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Json::List(items) = &self.kind { Some(items) } else { None }
    }

    pub fn as_object(&self) -> Option<&[(String, Value)]> {
        if let Json::Object(members) = &self.kind { Some(members) } else { None }
    }

    /// A few words for this value, for use in a message.
    pub fn summary(&self) -> String {
        match &self.kind {
            Json::List(_) => "a list".into(),
            Json::Object(_) => "an object".into(),
            Json::String(text) => format!("the text \"{}\"", super::problem::shorten(text)),
            _ => self.to_string(),
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl From<Json> for Value {
    fn from(kind: Json) -> Self {
        Self { line: 0, kind }
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}

macro_rules! value_from {
    ($($variant:ident($inner:ty): $($source:ty),*;)*) => {$($(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Json::$variant(<$inner>::from(value)).into()
            }
        }
    )*)*};
}

value_from! {
    Bool(bool): bool;
    Int(i128): u8, u16, u32, u64, i8, i16, i32, i64;
    Float(f64): f32, f64;
    String(String): &str, String;
}

impl From<usize> for Value {
    fn from(value: usize) -> Self {
        (value as u64).into()
    }
}
