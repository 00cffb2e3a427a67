//! A run that is kept in the save as it was written, whether or not it can be loaded.

use super::record::{Fault, Saved, read, read_record};
use super::soundness;
use crate::content::Content;
use crate::content::json::{self, Value};
use crate::rules::Run;
use nanoserde::{SerJson, SerJsonState};

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct WaitingRun {
    /// Holds until the player has been told that the pack is back.
    #[nserde(rename = "packIsAway")]
    pub pack_is_away: bool,
    run: RawJson,
}

/// Text that is written as it is, so that no key of it can be lost.
#[derive(Clone, Debug, PartialEq)]
struct RawJson(String);

impl SerJson for RawJson {
    fn ser_json(&self, _: usize, state: &mut SerJsonState) {
        state.out += &self.0;
    }
}

impl WaitingRun {
    /// One that has made way for another run.
    pub fn of(content: &Content, run: &Run) -> Self {
        Self { pack_is_away: false, run: RawJson(run.save(content).serialize_json()) }
    }

    /// One that names content which is not loaded.
    pub(super) fn for_its_pack(run: &Value) -> Self {
        Self { pack_is_away: true, run: RawJson(run.to_string()) }
    }

    /// An entry of a save's list.
    pub(super) fn read(entry: &Value) -> Result<Self, Fault> {
        let run = entry.get("run").ok_or(Fault::damaged("waiting: expected a run"))?;
        let pack_is_away = entry.get("packIsAway").map_or(Ok(false), read)?;
        Ok(Self { pack_is_away, run: RawJson(run.to_string()) })
    }

    pub fn load(&self, content: &Content) -> Result<Run, Fault> {
        let run = json::parse("", self.run.0.as_bytes());
        let run = run.map_err(|problem| Fault::damaged(problem.cause))?;
        soundness::revive(content, Run::load(&read_record(&run)?, content)?)
    }
}
