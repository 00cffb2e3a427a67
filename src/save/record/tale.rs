//! The threads that a run holds, and a profile's chronicle.

use super::{Fault, Saved};
use crate::content::Content;
use crate::rules::{Chronicle, HeldThread, Keys};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct HeldThreadRecord {
    pub id: String,
    pub fights: Option<i32>,
}

impl Saved for HeldThread {
    type Record = HeldThreadRecord;

    fn save(&self, content: &Content) -> HeldThreadRecord {
        HeldThreadRecord { id: self.id.save(content), fights: self.fights }
    }

    fn load(record: &HeldThreadRecord, content: &Content) -> Result<Self, Fault> {
        let fights = record.fights.map(|won| won.max(0));
        Ok(Self { id: Saved::load(&record.id, content)?, fights })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct ChronicleRecord {
    pub tales: Keys,
    pub threads: Keys,
    pub acts: Keys,
}

impl From<Chronicle> for ChronicleRecord {
    fn from(Chronicle { tales, threads, acts }: Chronicle) -> Self {
        Self { tales, threads, acts }
    }
}

impl From<ChronicleRecord> for Chronicle {
    fn from(ChronicleRecord { tales, threads, acts }: ChronicleRecord) -> Self {
        Self { tales, threads, acts }
    }
}
