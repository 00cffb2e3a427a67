//! JSON Schemas for editors, and the page of limits, both from the shapes that the reader expects.

use crate::content::json::{self, Value};
use crate::content::{
    Content, Expect, MAX_ENTRIES, Shapes, TABLE_NAMES, load_shapes, value_ranges,
};
use std::collections::BTreeSet;

/// A sentence for each key: under its place, such as `cards.*.cost`, or else under the key alone.
const MEANINGS: &str = include_str!("meanings.json");

pub struct Schemas {
    shapes: Shapes,
    meanings: Value,
}

/// A place's ranges, joined.
fn span<T: Ord + Copy>(ranges: impl Iterator<Item = (T, T)>) -> Option<(T, T)> {
    ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

impl Schemas {
    pub fn new() -> Self {
        let meanings = json::parse("meanings.json", MEANINGS.as_bytes()).expect("it is built in");
        Self { shapes: load_shapes(), meanings }
    }

    pub fn kinds() -> impl Iterator<Item = &'static str> {
        TABLE_NAMES.iter().copied().chain(["rules", "modes"])
    }

    /// The schema of one kind of file, such as `cards`.
    pub fn of(&self, kind: &str, content: &Content) -> Value {
        let root = format!("{kind}-file");
        let (mut wanted, mut defined) = (BTreeSet::from([root.clone()]), Vec::new());
        while let Some(name) =
            wanted.iter().find(|it| defined.iter().all(|(done, _)| done != *it)).cloned()
        {
            let shape = self.object(&name, content, &mut wanted);
            defined.push((name, shape));
        }
        Value::object([
            ("$schema", "http://json-schema.org/draft-07/schema#".into()),
            ("title", format!("Wickbound {kind}").as_str().into()),
            ("allOf", Value::list([reference(&root)])),
            ("definitions", Value::object(defined)),
        ])
    }

    fn object(&self, name: &str, content: &Content, wanted: &mut BTreeSet<String>) -> Value {
        let is_file = name.ends_with("-file");
        let mut properties = Vec::from_iter(self.shapes.keys(name).map(|(key, _)| {
            let place = Shapes::member(name, key);
            let meaning = ("description", self.meaning(&place, key).unwrap_or_default().into());
            (key, Value::object([meaning, ("anyOf", self.options(&place, content, wanted))]))
        }));
        properties.extend(is_file.then(|| ("$schema", typed("string", []))));
        // A pack's rules and modes give only the keys that they change.
        let required = self.shapes.keys(name).filter(|&(_, required)| required && !is_file);
        typed(
            "object",
            [
                ("properties", Value::object(properties)),
                ("required", Value::list(required.map(|(key, _)| key))),
                ("additionalProperties", false.into()),
            ],
        )
    }

    fn meaning(&self, place: &str, key: &str) -> Option<&str> {
        self.meanings.get(place).or(self.meanings.get(key))?.as_str()
    }

    fn numbers(&self, place: &str) -> Option<(i32, i32)> {
        let items = format!("{place}[]");
        let levels = self.shapes.at(&items).filter(|_| self.has_levels(place));
        span(self.shapes.at(place).chain(levels).filter_map(|expect| match *expect {
            Expect::Int(low, high) => Some((low, high)),
            _ => None,
        }))
    }

    fn lengths(&self, place: &str) -> Option<(usize, usize)> {
        span(self.shapes.at(place).filter(|_| !self.has_levels(place)).filter_map(|expect| {
            match *expect {
                Expect::List(least, most) => Some((least, most.min(MAX_ENTRIES))),
                _ => None,
            }
        }))
    }

    fn has_levels(&self, place: &str) -> bool {
        self.shapes.at(place).any(|expect| *expect == Expect::Levels)
    }

    /// The forms that a value can take.
    fn options(&self, place: &str, content: &Content, wanted: &mut BTreeSet<String>) -> Value {
        let list = |(least, most): (usize, usize), items| {
            let bounds = [("minItems", least), ("maxItems", most)];
            typed(
                "array",
                bounds
                    .map(|(key, it)| (key, (it as i32).into()))
                    .into_iter()
                    .chain([("items", items)]),
            )
        };
        let any_of = |options| Value::object([("anyOf", options)]);
        let mut forms = Vec::new();
        if let Some((low, high)) = self.numbers(place) {
            let number = typed("integer", [("minimum", low.into()), ("maximum", high.into())]);
            forms.extend(self.has_levels(place).then(|| list((5, 5), number.clone())));
            forms.push(number);
        }
        if let Some(lengths) = self.lengths(place) {
            forms.push(list(lengths, any_of(self.options(&format!("{place}[]"), content, wanted))));
        }
        let expects = self.shapes.at(place);
        let is_told =
            |it: &Expect| matches!(it, Expect::Words(_) | Expect::Id(_) | Expect::Text(_));
        for expect in expects.clone() {
            match expect {
                Expect::Flag => forms.push(typed("boolean", [])),
                Expect::String if !expects.clone().any(is_told) => forms.push(typed("string", [])),
                Expect::Words(words) => {
                    forms.push(typed(
                        "string",
                        [("enum", Value::list(words.iter().map(String::as_str)))],
                    ));
                }
                // A pack may name entries of its own, so the loaded ones are only suggested.
                Expect::Id(table) => {
                    forms
                        .push(typed("string", [("examples", Value::list(content.keys_of(table)))]));
                }
                &Expect::Text(longest) => {
                    let words = typed("string", [("maxLength", (longest as i32).into())]);
                    forms.extend([
                        words.clone(),
                        typed("object", [("additionalProperties", words)]),
                    ]);
                }
                Expect::Map => {
                    let members = any_of(self.options(&Shapes::within(place), content, wanted));
                    forms.push(typed("object", [("additionalProperties", members)]));
                }
                Expect::Object(name) => {
                    wanted.insert(name.clone());
                    forms.push(reference(name));
                }
                Expect::String | Expect::Int(..) | Expect::Levels | Expect::List(..) => {}
            }
        }
        Value::list(forms)
    }

    /// `docs/limits.md`.
    pub fn limits(&self) -> String {
        let mut page = String::from(
            "# Limits\n\n`wickbound check --limits` prints this page from the checker's own tables. A `*` stands for an id. A name has\n\
             60 letters at most, any other text 2,000, and an id 48. Where a limit depends on other keys, this is the widest.\n\n\
             | In | Limits |\n|---|---|\n",
        );
        for name in self.shapes.names() {
            let limits = Vec::from_iter(self.shapes.keys(name).filter_map(|(key, _)| {
                let place = Shapes::member(name, key);
                let inner = [format!("{place}[]"), Shapes::within(&place)];
                let numbers = self.numbers(&place).or(inner.iter().find_map(|it| self.numbers(it)));
                let numbers = numbers.map(|(low, high)| format!("{low} to {high}"));
                let lengths = self.lengths(&place).filter(|&(_, most)| most < MAX_ENTRIES);
                let lengths = lengths.map(|(least, most)| match least == most {
                    true => format!("{most} items"),
                    false => format!("{least} to {most} items"),
                });
                let both = Vec::from_iter(lengths.into_iter().chain(numbers)).join(" of ");
                (!both.is_empty() && place.starts_with(name)).then(|| format!("`{key}` {both}"))
            }));
            if !limits.is_empty() {
                page +=
                    &format!("| `{}` | {} |\n", name.replace("-file", ".json"), limits.join("; "));
            }
        }
        for (title, mut ranges) in ["an action", "a stat"].into_iter().zip(value_ranges()) {
            page += &format!("\n| The `value` of {title} | Range |\n|---|---|\n");
            ranges.sort_by_key(|(_, range)| (*range.start(), *range.end()));
            for group in ranges.chunk_by(|a, b| a.1 == b.1) {
                let words = Vec::from_iter(group.iter().map(|(word, _)| format!("`{word}`")));
                page += &format!(
                    "| {} | {} to {} |\n",
                    words.join(" "),
                    group[0].1.start(),
                    group[0].1.end()
                );
            }
        }
        page
    }
}

fn typed(kind: &str, more: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    Value::object([("type", kind.into())].into_iter().chain(more))
}

fn reference(name: &str) -> Value {
    Value::object([("$ref", format!("#/definitions/{name}").as_str().into())])
}

#[cfg(test)]
mod tests;
