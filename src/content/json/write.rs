//! A value tree back to one line of JSON, for what was read with no record to hold it.

use super::{Json, Value};
use nanoserde::{SerJson, SerJsonState};
use std::fmt::{Display, Formatter, Result, Write};

impl SerJson for Value {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        match &self.kind {
            Json::Bool(flag) => flag.ser_json(depth, state),
            Json::Int(number) => _ = write!(state.out, "{number}"),
            Json::Float(number) if number.is_finite() => number.ser_json(depth, state),
            Json::Null | Json::Float(_) => state.out += "null",
            Json::String(text) => text.ser_json(depth, state),
            Json::List(items) => items.ser_json(depth, state),
            Json::Object(members) => write_object(members, depth, state),
        }
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&self.serialize_json())
    }
}

/// Keeps the members in their order, which nanoserde's maps do not.
pub fn write_object(members: &[(String, impl SerJson)], depth: usize, state: &mut SerJsonState) {
    state.st_pre();
    for (index, (key, value)) in members.iter().enumerate() {
        if index > 0 {
            state.conl();
        }
        key.ser_json(depth, state);
        state.out.push(':');
        value.ser_json(depth + 1, state);
    }
    state.st_post(depth);
}
