//! The corners of the village where a lost soul hides.

use super::{Profile, Refusal, grow};
use crate::content::{Named, named};

/// What each is worth.
pub const NOOK_SOULS: i32 = 5;

named! {
    Nook {
        Pavilion = "pavilion",
        StoneLamp = "stoneLamp",
        Pine = "pine",
        Jar = "jar",
        Library = "library",
    }
}

impl Profile {
    pub fn has_searched(&self, nook: Nook) -> bool {
        self.nooks.contains(nook.name())
    }

    pub(super) fn search(&mut self, nook: Nook) -> Result<(), Refusal> {
        if !self.nooks.insert(nook.name().into()) {
            return Err(Refusal::AlreadyOwned);
        }
        grow(&mut self.souls, NOOK_SOULS);
        Ok(())
    }
}
