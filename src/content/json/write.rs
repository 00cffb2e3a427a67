//! A value tree to strict JSON: `{}` writes one line, and `{:#}` indents.

use super::{Json, Value};
use nanoserde::SerJson;
use std::fmt::{Display, Formatter, Result};

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write_value(self, out.alternate().then_some(0), out)
    }
}

fn write_value(value: &Value, indent: Option<usize>, out: &mut Formatter) -> Result {
    match &value.kind {
        Json::Bool(flag) => write!(out, "{flag}"),
        Json::Int(number) => write!(out, "{number}"),
        Json::Float(number) if number.is_finite() => write!(out, "{number:?}"),
        Json::Null | Json::Float(_) => out.write_str("null"),
        Json::String(text) => out.write_str(&text.serialize_json()),
        Json::List(items) => {
            write_items(['[', ']'], items.iter().map(|item| (None, item)), indent, out)
        }
        Json::Object(members) => {
            let members = members.iter().map(|(key, value)| (Some(key), value));
            write_items(['{', '}'], members, indent, out)
        }
    }
}

fn write_items<'a>(
    [open, close]: [char; 2],
    items: impl ExactSizeIterator<Item = (Option<&'a String>, &'a Value)>,
    indent: Option<usize>,
    out: &mut Formatter,
) -> Result {
    let indent = indent.filter(|_| items.len() > 0);
    let inner = indent.map(|width| width + 2);
    write!(out, "{open}")?;
    for (index, (key, value)) in items.enumerate() {
        out.write_str(if index == 0 { "" } else { "," })?;
        new_line(inner, out)?;
        if let Some(key) = key {
            write!(out, "{}:{}", key.serialize_json(), if indent.is_some() { " " } else { "" })?;
        }
        write_value(value, inner, out)?;
    }
    new_line(indent, out)?;
    write!(out, "{close}")
}

fn new_line(indent: Option<usize>, out: &mut Formatter) -> Result {
    indent.map_or(Ok(()), |width| write!(out, "\n{:width$}", ""))
}
