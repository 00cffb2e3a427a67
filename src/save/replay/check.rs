//! The hash by which a replay knows that a run is in the recorded state.

use crate::content::Content;
use crate::rules::Run;
use crate::save::migrate;
use crate::save::record::{PhaseRecord, RunRecord, Saved};
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// The figures that the first release kept. A later one would be counted in its replays too.
const FIRST_STATS: [&str; 22] = [
    "won",
    "hard",
    "daily",
    "ascension",
    "level",
    "maxHp",
    "xp",
    "fights",
    "turns",
    "kills",
    "elites",
    "bosses",
    "flawlessBosses",
    "underPar",
    "nightfalls",
    "longestChain",
    "biggestHit",
    "sparksUsed",
    "hazardsCleared",
    "mostGold",
    "awakenings",
    "relics",
];

/// A hash of a run's record as format 1 spells it, which is the same on every platform.
///
/// A key that is added to a record is left out at its default, and so moves no recorded check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check(pub(super) u32);

impl Check {
    pub fn of(content: &Content, run: &Run) -> Check {
        let mut record = run.save(content);
        clear_later_keys(&mut record);
        Check::of_text(&migrate::with_old_fighters(&record))
    }

    /// FNV-1a.
    pub(super) fn of_text(text: &str) -> Check {
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Check(text.bytes().fold(0x811c_9dc5, mix))
    }
}

/// Clears what the first release did not save, but playing its replays sets.
fn clear_later_keys(run: &mut RunRecord) {
    run.state.terms = None;
    run.best_chain = None;
    run.state.stats.0.retain(|(name, _)| FIRST_STATS.contains(&name.as_str()));
    if let PhaseRecord::Aftermath(aftermath) = &mut run.phase {
        aftermath.ledger = None;
    }
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:08x}", self.0)
    }
}

impl FromStr for Check {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Check, ParseIntError> {
        u32::from_str_radix(text, 16).map(Check)
    }
}
