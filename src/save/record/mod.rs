//! The rules' state as plain records that name content by key.
//!
//! A record is read and written with no `Content`; only turning it into the rules' own types needs
//! one. `docs/saves.md` says how a record may grow.

#![allow(clippy::question_mark, reason = "nanoserde's derive spells out each `Option`")]

mod best_chain;
mod board;
mod fight;
mod fighter;
mod json;
mod phase;
mod profile;
mod run;
mod settings;
mod setup;
mod tagged;
mod tale;

pub use board::BlockRecord;
pub use fighter::{EnemyRecord, PlayerRecord, StatusRecord};
pub use json::{AsText, Word, read, read_record};
pub use phase::PhaseRecord;
pub use profile::ProfileRecord;
pub use run::RunRecord;
pub use settings::SettingsRecord;
pub use setup::{MoveRecord, SetupRecord};
pub use tagged::Parts;

use crate::content::{
    ActId, BoonId, CardId, ClassId, Content, CounterId, EncounterId, EnemyId, EnvironmentId,
    EquipmentId, ImpId, MapEventId, PowerId, RelicId, SealId, StatusId, TalismanId, ThreadId,
    TraitId, TwistId,
};
use std::fmt;

/// Something of the rules that has a record.
pub trait Saved: Sized {
    type Record;
    fn save(&self, content: &Content) -> Self::Record;
    fn load(record: &Self::Record, content: &Content) -> Result<Self, Fault>;
}

/// Why a record cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It names content with this key, which is not loaded.
    Absent(String),
    /// With the cause.
    Damaged(String),
}

impl Fault {
    pub fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(cause.to_string().replace(char::is_control, " "))
    }

    /// Says in which part of a file the damage lies.
    pub fn within(self, part: &str) -> Self {
        match self {
            Self::Damaged(cause) => Self::Damaged(format!("{part}: {cause}")),
            absent @ Self::Absent(_) => absent,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Absent(key) => write!(out, "the content has no {key:?}"),
            Self::Damaged(cause) => out.write_str(cause),
        }
    }
}

/// The value of a key that is left out at its default.
fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

macro_rules! saved_by_key {
    ($($id:ty: $table:ident),*) => {$(
        impl Saved for $id {
            type Record = String;

            fn save(&self, content: &Content) -> String {
                content.$table.key(*self).into()
            }

            fn load(key: &String, content: &Content) -> Result<Self, Fault> {
                content.$table.find(key).ok_or_else(|| match key.is_empty() {
                    true => Fault::damaged(concat!("an id of the ", stringify!($table), " is missing")),
                    false => Fault::Absent(key.clone()),
                })
            }
        }
    )*};
}

saved_by_key! {
    CardId: cards, RelicId: relics, EnemyId: enemies, ActId: acts, EncounterId: encounters,
    EnvironmentId: environments, MapEventId: events, BoonId: boons, ClassId: classes,
    TraitId: traits, EquipmentId: equipment, TwistId: twists, ImpId: imps, PowerId: powers,
    StatusId: statuses, CounterId: counters, SealId: seals, TalismanId: talismans, ThreadId: threads
}

impl<T: Saved> Saved for Option<T> {
    type Record = Option<T::Record>;

    fn save(&self, content: &Content) -> Self::Record {
        self.as_ref().map(|inner| inner.save(content))
    }

    fn load(record: &Self::Record, content: &Content) -> Result<Self, Fault> {
        record.as_ref().map(|inner| T::load(inner, content)).transpose()
    }
}

impl<T: Saved> Saved for Vec<T> {
    type Record = Vec<T::Record>;

    fn save(&self, content: &Content) -> Self::Record {
        self.iter().map(|item| item.save(content)).collect()
    }

    fn load(record: &Self::Record, content: &Content) -> Result<Self, Fault> {
        record.iter().map(|item| T::load(item, content)).collect()
    }
}
