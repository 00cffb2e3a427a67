//! The save file: all of a player's progress as one versioned JSON snapshot.

#[cfg(test)]
mod format_tests;
#[cfg(test)]
mod tests;

use super::record::{Fault, ProfileRecord, RunRecord, Saved, SettingsRecord, read_record};
use super::{Settings, WaitingRun, migrate, soundness};
use crate::content::Content;
use crate::content::json::{self, Value};
use crate::rules::{Game, Profile, Run};
use nanoserde::SerJson;

/// A new key needs no new version. `docs/saves.md` says what does.
pub const VERSION: i32 = 2;

/// All that a save holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub game: Game,
    pub settings: Settings,
    /// The earliest first.
    pub waiting: Vec<WaitingRun>,
}

#[derive(Debug, PartialEq)]
pub struct Loaded {
    pub progress: Progress,
    /// Why the file's run cannot be played. If content is absent, the run has joined the waiting
    /// ones. If it is damaged, it is left out, and the file must be kept.
    pub run_fault: Option<Fault>,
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

/// The file. It is read a part at a time, so that a fault in one costs no other.
#[derive(SerJson)]
pub struct SaveRecord {
    /// What kind of file an exported one is.
    pub wickbound: Option<String>,
    version: i32,
    settings: SettingsRecord,
    profile: ProfileRecord,
    run: Option<RunRecord>,
    pub trial: Option<RunRecord>,
    waiting: Option<Vec<WaitingRun>>,
    #[nserde(rename = "inRun")]
    in_run: Option<bool>,
}

impl SaveRecord {
    pub fn of(content: &Content, game: &Game, settings: Settings, waiting: &[WaitingRun]) -> Self {
        Self {
            wickbound: None,
            version: VERSION,
            settings: settings.into(),
            profile: game.profile.save(content),
            run: game.run.save(content),
            trial: game.trial.save(content),
            waiting: (!waiting.is_empty()).then(|| waiting.into()),
            in_run: None,
        }
    }

    pub fn encode(self, in_run: bool) -> String {
        Self { in_run: in_run.then_some(true), ..self }.serialize_json()
    }
}

impl Progress {
    /// The save of a player who is in the village.
    pub fn encode(&self, content: &Content) -> String {
        SaveRecord::of(content, &self.game, self.settings, &self.waiting).encode(false)
    }
}

impl From<Game> for Progress {
    fn from(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}

pub fn decode(content: &Content, text: &str) -> Result<Loaded, LoadError> {
    let file = json::parse("", text.as_bytes());
    load(content, file.map_err(|problem| LoadError::Damaged(problem.cause))?)
}

pub(super) fn load(content: &Content, mut file: Value) -> Result<Loaded, LoadError> {
    let version = match file.get("version").and_then(Value::as_int::<i128>) {
        Some(version) if version > VERSION.into() => return Err(LoadError::Newer),
        Some(version @ 1..) => version as i32,
        _ => return Err(LoadError::Damaged("version: there is no such format version".into())),
    };
    migrate::profile(version, &mut file);
    let null = Value::default();
    let part = |key| file.get(key).unwrap_or(&null);

    // A profile that is missing must not pass for a new one.
    let profile = read_record(part("profile")).map_err(|fault| fault.within("profile"))?;
    let profile = Profile::load(&profile, content)?;
    soundness::check_profile(&profile)?;
    let settings = SettingsRecord::read(part("settings")).into();
    let waiting = part("waiting").as_list().unwrap_or_default().iter().map(WaitingRun::read);
    let mut waiting = waiting.collect::<Result<Vec<_>, _>>()?;

    let saved_run = migrate::run(version, part("run"));
    let (run, run_fault) = match load_run(content, &saved_run) {
        Ok(run) => (run, None),
        Err(fault) => (None, Some(fault.within("run"))),
    };
    if let (Ok(run), Some(Fault::Absent(_))) = (&saved_run, &run_fault) {
        waiting.push(WaitingRun::for_its_pack(run));
    }
    // A trial earns nothing, so one that cannot be loaded is no loss.
    let trial = load_run(content, &migrate::run(version, part("trial"))).unwrap_or_default();
    let in_run = part("inRun").as_bool() == Some(true) && run.is_some();
    let progress = Progress { game: Game { profile, run, trial }, settings, waiting };
    Ok(Loaded { progress, run_fault, in_run })
}

fn load_run(content: &Content, saved: &Result<Value, Fault>) -> Result<Option<Run>, Fault> {
    let record = read_record(saved.as_ref().map_err(Fault::clone)?)?;
    Option::load(&record, content)?.map(|run| soundness::revive(content, run)).transpose()
}
