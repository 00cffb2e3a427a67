//! The save file: the profile and its runs as one versioned JSON snapshot.

mod soundness;
#[cfg(test)]
mod tests;

use super::migrate;
use super::record::{Fault, ProfileRecord, RunRecord, Saved, read_record};
use crate::content::Content;
use crate::content::json::{self, Value};
use crate::rules::{Game, Profile, Run};
use nanoserde::SerJson;

/// An optional key needs no new version. For any other change raise this, add a step from the old one to `decode`, and keep a fixture of it.
pub const VERSION: i32 = 2;

#[derive(Debug, PartialEq)]
pub struct Loaded {
    pub game: Game,
    /// Why a run in the file was left out, as when it names a card that is gone. The file must be kept.
    pub lost_run: Option<String>,
    /// Whether the player was in the run, and not in the village.
    pub in_run: bool,
}

#[derive(Debug, PartialEq)]
pub enum LoadError {
    Newer,
    Damaged(String),
}

impl From<Fault> for LoadError {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault.to_string())
    }
}

#[derive(SerJson)]
pub struct SaveRecord {
    /// What kind of file an exported one is.
    pub wickbound: Option<String>,
    version: i32,
    profile: ProfileRecord,
    run: Option<RunRecord>,
    pub trial: Option<RunRecord>,
    #[nserde(rename = "inRun")]
    in_run: Option<bool>,
}

impl SaveRecord {
    pub fn of(content: &Content, game: &Game) -> Self {
        Self {
            wickbound: None,
            version: VERSION,
            profile: game.profile.save(content),
            run: game.run.save(content),
            trial: game.trial.save(content),
            in_run: None,
        }
    }
}

/// The save of a player who is in the village.
pub fn encode(content: &Content, game: &Game) -> String {
    SaveRecord::of(content, game).serialize_json()
}

pub fn encode_in_run(content: &Content, game: &Game) -> String {
    SaveRecord { in_run: Some(true), ..SaveRecord::of(content, game) }.serialize_json()
}

pub fn decode(content: &Content, text: &str) -> Result<Loaded, LoadError> {
    let snapshot =
        json::parse("", text.as_bytes()).map_err(|problem| LoadError::Damaged(problem.cause))?;
    load(content, &snapshot)
}

pub(super) fn load(content: &Content, snapshot: &Value) -> Result<Loaded, LoadError> {
    let absent = Value::default();
    let member = |key| snapshot.get(key).unwrap_or(&absent);
    let version = read_record(member("version"))?;
    match version {
        1..=VERSION => {}
        ..=0 => return Err(Fault::damaged("there is no such format version").into()),
        _ => return Err(LoadError::Newer),
    }
    let mut profile = Profile::load(&read_record(member("profile"))?, content)?;
    profile.settings = profile.settings.clamped();
    soundness::check_profile(&profile)?;
    let load_run = |key| {
        Option::<Run>::load(&read_record(&migrate::run(version, member(key))?)?, content)?
            .map(|run| revive(content, run))
            .transpose()
    };
    let (run, lost_run) = match load_run("run") {
        Ok(run) => (run, None),
        Err(fault) => (None, Some(fault.to_string())),
    };
    // A trial earns nothing, so one that cannot be loaded is no loss.
    let trial = load_run("trial").unwrap_or_default();
    let in_run = snapshot.get("inRun").and_then(Value::as_bool) == Some(true) && run.is_some();
    Ok(Loaded { game: Game { profile, run, trial }, lost_run, in_run })
}

/// Makes a run that was just loaded ready to play, if it is one that the rules could have made.
pub fn revive(content: &Content, mut run: Run) -> Result<Run, Fault> {
    soundness::check_run(content, &mut run)?;
    run.rearm(content);
    Ok(run)
}
