//! A value tree to strict JSON: `{}` writes one line, and `{:#}` indents.

use super::{Json, Value};
use nanoserde::SerJson;
use std::fmt::{Display, Formatter, Result, Write};

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> Result {
        // A save is written within a frame, and a formatter is slow to take it piece by piece.
        let mut text = String::new();
        write_value(self, out.alternate().then_some(0), &mut text)?;
        out.write_str(&text)
    }
}

fn write_value(value: &Value, indent: Option<usize>, out: &mut String) -> Result {
    match &value.kind {
        Json::Bool(flag) => write!(out, "{flag}"),
        Json::Int(number) => write!(out, "{number}"),
        Json::Float(number) if number.is_finite() => write!(out, "{number:?}"),
        Json::Null | Json::Float(_) => out.write_str("null"),
        Json::String(text) => write_text(text, out),
        Json::List(items) => {
            write_items(['[', ']'], items.iter().map(|item| (None, item)), indent, out)
        }
        Json::Object(members) => {
            let members = members.iter().map(|(key, value)| (Some(key), value));
            write_items(['{', '}'], members, indent, out)
        }
    }
}

fn write_text(text: &String, out: &mut String) -> Result {
    if !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return out.write_str(&text.serialize_json());
    }
    out.extend(["\"", text, "\""]);
    Ok(())
}

fn write_items<'a>(
    [open, close]: [char; 2],
    items: impl ExactSizeIterator<Item = (Option<&'a String>, &'a Value)>,
    indent: Option<usize>,
    out: &mut String,
) -> Result {
    let indent = indent.filter(|_| items.len() > 0);
    let inner = indent.map(|width| width + 2);
    out.push(open);
    for (index, (key, value)) in items.enumerate() {
        out.push_str(if index == 0 { "" } else { "," });
        new_line(inner, out)?;
        if let Some(key) = key {
            write_text(key, out)?;
            out.push_str(if indent.is_some() { ": " } else { ":" });
        }
        write_value(value, inner, out)?;
    }
    new_line(indent, out)?;
    out.write_char(close)
}

fn new_line(indent: Option<usize>, out: &mut String) -> Result {
    indent.map_or(Ok(()), |width| write!(out, "\n{:width$}", ""))
}
