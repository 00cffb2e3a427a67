//! The corners of the village where a lost soul hides.

use crate::content::named;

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
