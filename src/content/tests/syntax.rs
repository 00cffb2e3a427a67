//! JSON as editors save it.

use crate::content::json::{MAX_BYTES, MAX_DEPTH, Value, parse};

const PLAIN: &str = "{\n\"name\": \"검 😀\",\n\"value\": [5, -2, true, null]\n}";

fn read(bytes: impl AsRef<[u8]>) -> Value {
    parse("a.json", bytes.as_ref()).unwrap()
}

fn fault(bytes: impl AsRef<[u8]>) -> String {
    parse("a.json", bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_unicode_encoding_reads_the_same_with_or_without_a_mark() {
    for text in [PLAIN.to_string(), format!("\u{feff}{PLAIN}")] {
        let (units, chars) = (text.encode_utf16(), text.chars().map(u32::from));
        let encodings: [Vec<u8>; 5] = [
            text.bytes().collect(),
            units.clone().flat_map(u16::to_le_bytes).collect(),
            units.flat_map(u16::to_be_bytes).collect(),
            chars.clone().flat_map(u32::to_le_bytes).collect(),
            chars.flat_map(u32::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            assert_eq!(read(bytes).get("name").unwrap().as_str(), Some("검 😀"));
        }
    }
}

#[test]
fn comments_escapes_trailing_commas_and_spellings_of_numbers_read_the_same() {
    let loose = r#"// A note.
        { /* "x": 1, */ "name": "\uac80 \ud83d\ude00", "value": [5.0, -0.2e+1, true, null,], }"#;
    assert_eq!(read(loose), read(PLAIN));
}

#[test]
fn lines_count_the_same_under_every_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let value = read(format!("// A note.\n{PLAIN}").replace('\n', end));
        assert_eq!(value.get("value").unwrap().line, 4);
    }
}

#[test]
fn another_encoding_is_named() {
    assert!(
        fault(b"{\n\"name\": \"\xb0\xcb\"}").starts_with("a.json:2: the encoding is not UTF-8")
    );
    assert!(fault(b"{\"name\": \"\xb0\xcb\"}").contains("CP949"));
    assert!(fault(b"{\"name\": \"caf\xe9\"}").contains("Windows-1252"));
    assert!(fault(b"\xff\xfe{\0\x00\xd8").contains("UTF-16"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, words) in [
        ("", "a.json:1: the file is empty"),
        ("{\"a\": 1\n\"b\": 2}", "a.json:1: bad syntax: a comma is missing"),
        ("{\"a\": 1,\n\"a\": 2}", "a.json:2: repeated key \"a\", first on line 1"),
        ("{\n“a”: 1}", "use straight double quotes"),
        ("{\"a\": }", "expected a value"),
        ("{\"a\": sword}", "found sword"),
        ("{\"a\": NaN}", "found NaN"),
        ("{\"a\": \"b\n}", "a.json:1: bad syntax: a string is not closed"),
        ("{\"a\": \"\\ud83d\"}", "escape is broken"),
        ("{\"a\": [1,\n2}", "a.json:2: bad syntax: expected a comma or the ] that closes line 1"),
        ("{} {}", "expected the end of the file"),
        ("{} /* ", "a comment never ends"),
    ] {
        assert!(fault(text).contains(words), "{text}: {}", fault(text));
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for end in 0..PLAIN.len() {
        assert!(parse("a.json", &PLAIN.as_bytes()[..end]).is_err(), "{end}");
    }
}

#[test]
fn size_and_depth_are_limited() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(read(nested(MAX_DEPTH)).as_list().is_some());
    assert!(fault(nested(MAX_DEPTH + 1)).contains("64 levels"));
    assert!(fault("[".repeat(1_000_000)).contains("64 levels"));
    assert!(fault(vec![b' '; MAX_BYTES + 1]).contains("8 MiB"));
}

#[test]
fn what_is_written_reads_back_exactly() {
    let value = Value::object([
        ("ends", Value::list([Value::from(u64::MAX), i64::MIN.into(), 0.25.into()])),
        ("\"\\\n", "\u{0}\u{1f}\t\u{7f}검😀".into()),
        ("empty", Value::list::<bool>([])),
    ]);
    assert_eq!(read(value.to_string()), value);
    assert_eq!(read("18446744073709551615.0").as_int(), Some(u64::MAX));
    assert_eq!(read("18446744073709551615").as_int::<i32>(), None);
}
