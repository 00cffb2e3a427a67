//! Turns the rules' state into JSON that names content by key, and back.

mod fight;
mod profile;
mod run;

use crate::content::json::{Json, Value};
use crate::content::*;
use std::collections::BTreeSet;
use std::fmt;

pub trait Persist: Sized {
    fn save(&self, content: &Content) -> Value;
    fn load(value: &Value, content: &Content) -> Result<Self, Fault>;
}

/// Why a value cannot be loaded, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    path: String,
    cause: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { path: String::new(), cause: cause.into() }
    }

    fn expected(what: &str, found: &Value) -> Self {
        Self::new(format!("expected {what}, found {}", found.summary()))
    }

    fn within(self, key: impl fmt::Display) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { path: format!("{key}{dot}{}", self.path), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.path.is_empty() { "" } else { ": " };
        out.write_str(&format!("{}{colon}{}", self.path, self.cause).replace(char::is_control, " "))
    }
}

/// Loads an object's member; one that is missing counts as null.
pub fn member<T: Persist>(object: &Value, key: &str, content: &Content) -> Result<T, Fault> {
    object.as_object().ok_or_else(|| Fault::expected("an object", object))?;
    T::load(object.get(key).unwrap_or(&Value::default()), content)
        .map_err(|fault| fault.within(key))
}

/// Saves a struct as an object. The keys are spelled out, so that renaming a field cannot change the format.
macro_rules! record {
    ($type:ty { $($field:ident: $key:literal),* $(,)? } $($derived:ident),*) => {
        impl Persist for $type {
            fn save(&self, content: &Content) -> Value {
                let members = [$(($key, self.$field.save(content))),*];
                Value::object(members.into_iter().filter(|(_, value)| !value.is_null()))
            }

            fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
                Ok(Self { $($field: member(value, $key, content)?,)* $($derived: Default::default(),)* })
            }
        }
    };
}
use record;

/// Saves an enum as a word, or as a list of a word and the variant's fields.
macro_rules! variants {
    ($type:ty { $($word:literal => $variant:ident $(($($part:ident),*))? $({ $($field:ident),* })?),* $(,)? }) => {
        impl Persist for $type {
            fn save(&self, content: &Content) -> Value {
                match self {$(
                    Self::$variant $(($($part),*))? $({ $($field),* })? => {
                        tagged($word, vec![$($($part.save(content)),*)? $($($field.save(content)),*)?])
                    }
                )*}
            }

            fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
                let (word, mut parts) = untag(value)?;
                match word {
                    $($word => {
                        $($(let $part = parts.load(content)?;)*)?
                        $($(let $field = parts.load(content)?;)*)?
                        Ok(Self::$variant $(($($part),*))? $({ $($field),* })?)
                    })*
                    _ => Err(Fault::expected(concat!("one of" $(, " ", $word)*), value)),
                }
            }
        }
    };
}
use variants;

fn tagged(word: &str, parts: Vec<Value>) -> Value {
    if parts.is_empty() { word.into() } else { Value::list([word.into()].into_iter().chain(parts)) }
}

fn untag(value: &Value) -> Result<(&str, Parts<'_>), Fault> {
    let (word, parts) = match value.as_list() {
        Some([word, parts @ ..]) => (word, parts),
        _ => (value, &[][..]),
    };
    Ok((word.as_str().ok_or_else(|| Fault::expected("a word", word))?, Parts(parts.iter())))
}

/// The items of a list, loaded one at a time.
struct Parts<'v>(std::slice::Iter<'v, Value>);

impl Parts<'_> {
    fn load<T: Persist>(&mut self, content: &Content) -> Result<T, Fault> {
        T::load(self.0.next().unwrap_or(&Value::default()), content)
    }
}

/// Saves a value through a plain conversion each way.
macro_rules! plain {
    ($($type:ty: $what:literal, |$this:ident, $content:pat_param| $save:expr, |$value:ident| $load:expr;)*) => {$(
        impl Persist for $type {
            fn save(&self, $content: &Content) -> Value {
                let $this = self;
                $save.into()
            }

            fn load($value: &Value, $content: &Content) -> Result<Self, Fault> {
                $load.ok_or_else(|| Fault::expected($what, $value))
            }
        }
    )*};
}
use plain;

plain! {
    bool: "true or false", |flag, _| *flag, |value| value.as_bool();
    u8: "a number from 0 to 255", |number, _| *number, |value| value.as_int();
    u16: "a number from 0 to 65535", |number, _| *number, |value| value.as_int();
    usize: "an index", |number, _| *number, |value| value.as_int::<u16>().map(usize::from);
    i32: "a number of up to seven digits", |number, _| *number,
        |value| value.as_int().filter(|n| (-MAX_AMOUNT..=MAX_AMOUNT).contains(n));
    // As text, since other JSON tools round large numbers.
    u64: "a whole number as text", |number, _| number.to_string(),
        |value| value.as_str().and_then(|text| text.parse().ok());
    String: "text", |text, _| text.as_str(), |value| value.as_str().map(String::from);
}

macro_rules! keyed {
    ($($id:ty: $table:ident $what:literal),*) => {
        plain! {$(
            $id: $what, |id, content| content.$table.key(*id),
                |value| value.as_str().and_then(|key| content.$table.find(key));
        )*}
    };
}

keyed! {
    CardId: cards "a known card", RelicId: relics "a known relic", EnemyId: enemies "a known enemy",
    ActId: acts "a known act", EncounterId: encounters "a known encounter",
    EnvironmentId: environments "a known environment", MapEventId: events "a known event",
    BoonId: boons "a known boon", ClassId: classes "a known class", TraitId: traits "a known trait",
    EquipmentId: equipment "known equipment", TwistId: twists "a known twist"
}

macro_rules! words {
    ($($type:ty),*) => {
        plain! {$(
            $type: "a known word", |word, _| word.name(), |value| value.as_str().and_then(Self::from_name);
        )*}
    };
}
use words;

words!(Tier, Once, Alteration);

plain! {
    Lang: "a language tag", |lang, _| lang.tag(), |value| value.as_str().and_then(Lang::from_tag);
}

impl<T: Persist> Persist for Option<T> {
    fn save(&self, content: &Content) -> Value {
        self.as_ref().map(|inner| inner.save(content)).into()
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        if value.kind == Json::Null { Ok(None) } else { T::load(value, content).map(Some) }
    }
}

impl<T: Persist> Persist for Vec<T> {
    fn save(&self, content: &Content) -> Value {
        Value::list(self.iter().map(|item| item.save(content)))
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        let items =
            value.as_list().ok_or_else(|| Fault::expected("a list", value))?.iter().enumerate();
        items
            .map(|(index, item)| T::load(item, content).map_err(|fault| fault.within(index)))
            .collect()
    }
}

impl Persist for BTreeSet<String> {
    fn save(&self, _: &Content) -> Value {
        Value::list(self.iter().map(String::as_str))
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        Vec::load(value, content).map(Self::from_iter)
    }
}

impl<A: Persist, B: Persist> Persist for (A, B) {
    fn save(&self, content: &Content) -> Value {
        Value::list([self.0.save(content), self.1.save(content)])
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        let mut parts =
            Parts(value.as_list().ok_or_else(|| Fault::expected("a pair", value))?.iter());
        Ok((parts.load(content)?, parts.load(content)?))
    }
}
