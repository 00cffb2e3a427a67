//! What printing records as JSON needs beyond nanoserde's derives.

use crate::content::json::{self, Value};
use nanoserde::{SerJson, SerJsonState};

/// An object whose keys come from the content, and keep its order.
pub struct Keyed<T>(pub Vec<(String, T)>);

impl<T: SerJson> SerJson for Keyed<T> {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        json::write_object(&self.0, depth, state);
    }
}

/// A record as its readers find it, for looking up its members by key.
pub fn tree(record: &impl SerJson) -> Value {
    json::parse("", record.serialize_json().as_bytes()).expect("a record is valid JSON")
}

/// Adding zero turns -0.0 into 0.0.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals) + 0.0
}

/// A record with a line for each member, as nanoserde writes all on one.
pub fn indented(record: &impl SerJson) -> String {
    let (compact, mut out) = (record.serialize_json(), String::new());
    let (mut depth, mut in_text, mut escaped) = (0, false, false);
    let mut letters = compact.chars().peekable();
    while let Some(letter) = letters.next() {
        let new_line = |depth| format!("\n{}", "  ".repeat(depth));
        match letter {
            _ if in_text => {
                (in_text, escaped) = (escaped || letter != '"', !escaped && letter == '\\');
                out.push(letter);
            }
            '{' | '[' => {
                out.push(letter);
                match letters.next_if(|next| matches!(next, '}' | ']')) {
                    Some(close) => out.push(close),
                    None => {
                        depth += 1;
                        out += &new_line(depth);
                    }
                }
            }
            '}' | ']' => {
                depth -= 1;
                out += &format!("{}{letter}", new_line(depth));
            }
            ',' => out += &format!(",{}", new_line(depth)),
            ':' => out += ": ",
            _ => {
                in_text = letter == '"';
                out.push(letter);
            }
        }
    }
    out
}

#[test]
fn indenting_leaves_texts_and_the_order_of_keys_alone() {
    let texts = vec!["{[,:\"".to_owned(), "검\\".to_owned()];
    let record = Keyed(vec![("z\n".into(), texts), ("a".into(), Vec::new())]);
    let expected = r#"{
  "z\n": [
    "{[,:\"",
    "검\\"
  ],
  "a": []
}"#;
    assert_eq!(indented(&record), expected);
}
