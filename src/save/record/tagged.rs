//! Records with several kinds, spelled `"word"` or `["word", part, ...]`.
//!
//! nanoserde derives `{"word": [...]}`, but this spelling is the one that replays and recordings
//! hold and that checks hash.

use nanoserde::{DeJson, DeJsonErr, DeJsonState, DeJsonTok, SerJson, SerJsonState};
use std::str::Chars;

/// Declares such a record, whose default is its first kind.
///
/// Parts at the end that are `None` are left out, so a kind can gain an `Option` with no change to
/// what is written. `= 2` after a kind has its first two parts written even so.
macro_rules! tagged {
    ($(#[$doc:meta])* $name:ident {
        $($word:literal => $kind:ident $(($($part:ident: $type:ty),*))? $(= $always:literal)?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name { $($kind $(($($type),*))?,)* }

        impl $name {
            pub fn word(&self) -> &'static str {
                match self { $(Self::$kind { .. } => $word,)* }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                let [first, ..] = [$(Self::$kind $(($(<$type>::default()),*))?),*];
                first
            }
        }

        impl nanoserde::SerJson for $name {
            fn ser_json(&self, _: usize, state: &mut nanoserde::SerJsonState) {
                let (parts, always): (&[&dyn nanoserde::SerJson], usize) = match self {
                    $(Self::$kind $(($($part),*))? => (&[$($($part),*)?], 0 $(+ $always)?),)*
                };
                $crate::save::record::tagged::write(state, self.word(), parts, always);
            }
        }

        impl nanoserde::DeJson for $name {
            fn de_json(
                state: &mut nanoserde::DeJsonState,
                input: &mut std::str::Chars,
            ) -> Result<Self, nanoserde::DeJsonErr> {
                let mut parts = $crate::save::record::Parts::open(state, input)?;
                let record = match parts.next::<String>()?.as_str() {
                    $($word => Self::$kind $(($(parts.next::<$type>()?),*))?,)*
                    _ => return Err(parts.expected(concat!("one of" $(, " ", $word)*))),
                };
                parts.close().map(|()| record)
            }
        }
    };
}
pub(super) use tagged;

pub fn write(state: &mut SerJsonState, word: &str, parts: &[&dyn SerJson], always: usize) {
    let start = state.out.len();
    state.label(word);
    let bare = state.out.len();
    let mut end = bare;
    for (index, part) in parts.iter().enumerate() {
        state.conl();
        part.ser_json(0, state);
        if index < always || !state.out.ends_with(",null") {
            end = state.out.len();
        }
    }
    state.out.truncate(end);
    if end > bare {
        state.out.insert(start, '[');
        state.out.push(']');
    }
}

/// Reads a list whose items differ in type. A value that is no list counts as a list of one.
pub struct Parts<'a, 'text> {
    state: &'a mut DeJsonState,
    input: &'a mut Chars<'text>,
    is_list: bool,
    has_more: bool,
}

impl<'a, 'text> Parts<'a, 'text> {
    pub fn open(
        state: &'a mut DeJsonState,
        input: &'a mut Chars<'text>,
    ) -> Result<Self, DeJsonErr> {
        let is_list = state.tok == DeJsonTok::BlockOpen;
        if is_list {
            state.block_open(input)?;
        }
        Ok(Self { has_more: state.tok != DeJsonTok::BlockClose, state, input, is_list })
    }

    pub fn has_more(&self) -> bool {
        self.has_more
    }

    /// Past the end, an `Option` is `None`.
    pub fn next<T: DeJson>(&mut self) -> Result<T, DeJsonErr> {
        if !self.has_more {
            return T::deserialize_json("null").map_err(|_| self.expected("a longer list"));
        }
        let part = T::de_json(self.state, self.input)?;
        if self.is_list {
            self.state.eat_comma_block(self.input)?;
        }
        self.has_more = self.is_list && self.state.tok != DeJsonTok::BlockClose;
        Ok(part)
    }

    pub fn expected(&self, what: &str) -> DeJsonErr {
        self.state.err_token(what)
    }

    pub fn close(self) -> Result<(), DeJsonErr> {
        if self.is_list { self.state.block_close(self.input) } else { Ok(()) }
    }
}

#[test]
fn a_kind_that_gains_a_part_reads_and_writes_what_it_did_until_the_part_is_set() {
    tagged!(Grown {
        "rest" => Rest(mask: Option<String>),
        "go" => Go(node: u8, oil: Option<i32>),
        "pick" => Pick(level: Option<i32>, seal: Option<String>) = 1,
    });
    for (text, record) in [
        (r#""rest""#, Grown::Rest(None)),
        (r#"["rest",",null"]"#, Grown::Rest(Some(",null".into()))),
        (r#"["go",3]"#, Grown::Go(3, None)),
        (r#"["go",3,7]"#, Grown::Go(3, Some(7))),
        (r#"["pick",null]"#, Grown::Pick(None, None)),
        (r#"["pick",null,"leap"]"#, Grown::Pick(None, Some("leap".into()))),
    ] {
        assert_eq!(record.serialize_json(), text);
        assert_eq!(Grown::deserialize_json(text).unwrap(), record);
    }
    for wrong in [r#""go""#, r#"["go",3,7,9]"#, r#"["fly"]"#, "[]", "3"] {
        assert!(Grown::deserialize_json(wrong).is_err(), "{wrong}");
    }
}
