//! A hash of all that affects play: blind to layout, key order, comments, text and art.

use super::node::Node;
use super::sources::Sources;
use crate::content::json::{Json, Value};
use crate::content::{Correction, Named};
use std::collections::BTreeMap;

const LOOKS: [&str; 5] = ["name", "desc", "art", "floats", "look"];

pub fn of(sources: &Sources, corrections: usize) -> u64 {
    let mut hash = Fnv(0xcbf2_9ce4_8422_2325);
    // An empty table adds nothing, so that a new table leaves an earlier release's hash alone.
    sources.tables().iter().filter(|table| !table.is_empty()).for_each(|table| hash.table(table));
    sources.starter_deck.iter().for_each(|deck| hash.value(deck.value));
    for layers in [&sources.rules, &sources.modes] {
        hash.members(layers.iter().filter_map(|layer| layer.value.as_object()).flatten());
    }
    Correction::NAMES[..corrections].iter().for_each(|name| hash.piece(name.as_bytes()));
    hash.0
}

/// FNV-1a, which unlike the standard hasher is the same on every platform and release.
struct Fnv(u64);

impl Fnv {
    fn table(&mut self, table: &[(&str, &Node)]) {
        for (key, entry) in table {
            self.piece(key.as_bytes());
            self.value(entry.value);
        }
        self.piece(b"}");
    }

    fn value(&mut self, value: &Value) {
        match &value.kind {
            Json::List(items) => {
                items.iter().for_each(|item| self.value(item));
                self.piece(b"]");
            }
            Json::Object(members) => self.members(members),
            Json::String(text) => self.piece(text.as_bytes()),
            Json::Int(number) => self.piece(&number.to_le_bytes()),
            _ => self.piece(value.to_string().as_bytes()),
        }
    }

    /// Of two members with one key, the later counts.
    fn members<'a>(&mut self, members: impl IntoIterator<Item = &'a (String, Value)>) {
        let sorted: BTreeMap<_, _> = members.into_iter().map(|(k, v)| (k.as_str(), v)).collect();
        for (key, value) in sorted.into_iter().filter(|(key, _)| !LOOKS.contains(key)) {
            self.piece(key.as_bytes());
            self.value(value);
        }
        self.piece(b"}");
    }

    fn piece(&mut self, bytes: &[u8]) {
        for &byte in bytes.iter().chain(&[0xff]) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}
