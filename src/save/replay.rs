//! A run as its start and its moves, one JSON line each, so that recording only ever appends.

#![allow(clippy::question_mark, reason = "nanoserde's derive spells out each `Option`")]

mod check;
#[cfg(test)]
mod tests;
mod verify;

pub use check::Check;
pub use verify::Spot;

use super::record::{AsText, Fault, MoveRecord, RunRecord, Saved, SetupRecord, Word, read_record};
use super::{migrate, snapshot, soundness};
use crate::content::json::{self, Value};
use crate::content::{Content, Pack, load_released, named};
use crate::rules::{Move, Outcome, Run};
use nanoserde::{DeJson, SerJson};
use std::fmt;

/// Raise this for any change to this format, or to the part of a run's saved form that the checks hash.
pub const VERSION: i32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub start: Run,
    /// The check of `start` where it was recorded.
    pub first_check: Check,
    pub steps: Vec<ReplayStep>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayStep {
    pub made: Move,
    /// The state after the move; missing if the game crashed while making it.
    pub check: Option<Check>,
}

named! {
    Ending {
        Won = "won",
        Lost = "lost",
        Abandoned = "abandoned",
    }
}

#[derive(Debug, PartialEq)]
pub enum ReadError {
    OtherContent,
    /// With the line, from 1.
    Damaged(usize, String),
}

/// The first line, with either a setup or a whole run.
#[derive(SerJson, DeJson)]
#[nserde(default)]
struct Header {
    wickbound: String,
    version: i32,
    content: String,
    setup: Option<SetupRecord>,
    /// The version of the save format that `run` is in; 1 if there is none.
    #[nserde(rename = "runVersion")]
    run_version: Option<i32>,
    run: Option<RunRecord>,
    check: Option<AsText<Check>>,
}

/// A later line: a move, or the end.
#[derive(Default, SerJson, DeJson)]
struct Line {
    #[nserde(rename = "move")]
    made: Option<MoveRecord>,
    check: Option<AsText<Check>>,
    end: Option<Word<Ending>>,
}

impl Ending {
    pub fn of(outcome: Outcome) -> Option<Ending> {
        match outcome {
            Outcome::Ongoing => None,
            Outcome::Won => Some(Ending::Won),
            Outcome::Lost => Some(Ending::Lost),
        }
    }

    pub fn line(self) -> String {
        Line { end: Some(Word(self)), ..Line::default() }.serialize_json() + "\n"
    }
}

impl ReplayStep {
    pub fn line(&self, content: &Content) -> String {
        let (made, check) = (Some(self.made.save(content)), self.check.map(AsText));
        Line { made, check, end: None }.serialize_json() + "\n"
    }
}

impl Replay {
    pub fn starting_at(content: &Content, run: &Run) -> Replay {
        let first_check = Check::of(content, run);
        Replay { start: run.clone(), first_check, steps: Vec::new(), ending: None }
    }

    pub fn encode(&self, content: &Content) -> String {
        let setup = &self.start.setup;
        let is_fresh = self.start == Run::new(content, setup.clone());
        let header = Header {
            wickbound: "replay".into(),
            version: VERSION,
            content: fingerprint(content),
            setup: is_fresh.then(|| setup.save(content)),
            run_version: (!is_fresh).then_some(snapshot::VERSION),
            run: (!is_fresh).then(|| self.start.save(content)),
            check: Some(AsText(self.first_check)),
        };
        let steps = self.steps.iter().map(|step| step.line(content));
        header.serialize_json()
            + "\n"
            + &steps.chain(self.ending.map(Ending::line)).collect::<String>()
    }

    /// A replay with the content that it was played on: `today`, or an earlier release's under these packs.
    pub fn open(
        today: Content,
        packs: &[Pack],
        bytes: &[u8],
    ) -> Result<(Content, Replay), ReadError> {
        for content in std::iter::once(today).chain(load_released(packs)) {
            match Replay::decode(&content, bytes) {
                Err(ReadError::OtherContent) => {}
                read => return Ok((content, read?)),
            }
        }
        Err(ReadError::OtherContent)
    }

    pub fn decode(content: &Content, bytes: &[u8]) -> Result<Replay, ReadError> {
        let mut lines = json_lines(bytes);
        let (number, header) = lines.next().unwrap_or((1, Err("the file is empty".into())));
        let damaged = |cause| ReadError::Damaged(number, cause);
        let header = header.map_err(|cause| damaged(format!("this is not a replay: {cause}")))?;
        check_header(&header, "replay", VERSION).map_err(damaged)?;
        if header.get("content").and_then(Value::as_str) != Some(&fingerprint(content)) {
            return Err(ReadError::OtherContent);
        }
        let mut replay = Replay::begin(content, &header).map_err(|f| damaged(f.to_string()))?;
        for (number, line) in lines {
            line.and_then(|line| replay.add(content, &line).map_err(|fault| fault.to_string()))
                .map_err(|cause| ReadError::Damaged(number, cause))?;
        }
        Ok(replay)
    }

    fn begin(content: &Content, line: &Value) -> Result<Replay, Fault> {
        let header: Header = read_record(line)?;
        let run = match (header.run.and(line.get("run")), &header.setup) {
            (Some(run), _) => {
                let run = migrate::run(header.run_version.unwrap_or(1), run)?;
                Run::load(&read_record(&run)?, content)?
            }
            (None, Some(setup)) => Run::new(content, Saved::load(setup, content)?),
            (None, None) => return Err(Fault::damaged("expected a setup or a run")),
        };
        let first_check = header.check.ok_or(Fault::damaged("expected a check"))?.0;
        let start = soundness::revive(content, run)?;
        Ok(Replay { start, first_check, steps: Vec::new(), ending: None })
    }

    fn add(&mut self, content: &Content, line: &Value) -> Result<(), Fault> {
        if self.ending.is_some() || self.steps.last().is_some_and(|step| step.check.is_none()) {
            return Err(Fault::damaged("nothing can follow the end, or a move without a check"));
        }
        match read_record(line)? {
            Line { end: Some(Word(ending)), .. } => self.ending = Some(ending),
            Line { made: Some(made), check, .. } => {
                let (made, check) = (Move::load(&made, content)?, check.map(|check| check.0));
                self.steps.push(ReplayStep { made, check });
            }
            Line { .. } => return Err(Fault::damaged("expected a move or the end")),
        }
        Ok(())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OtherContent => out.write_str(
                "the content differs from what this run was played with; \
                 use the same --data, and the release that recorded it or a later one",
            ),
            Self::Damaged(line, cause) => write!(out, "line {line}: {cause}"),
        }
    }
}

fn fingerprint(content: &Content) -> String {
    format!("{:016x}", content.fingerprint)
}

/// Each line that is not blank, with its number.
pub(super) fn json_lines(bytes: &[u8]) -> impl Iterator<Item = (usize, Result<Value, String>)> {
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
    lines
        .filter(|(_, line)| !line.trim_ascii().is_empty())
        .map(|(number, line)| (number, json::parse("", line).map_err(|problem| problem.cause)))
}

/// Accepts a first line that names this kind of file and this version.
pub(super) fn check_header(header: &Value, kind: &str, version: i32) -> Result<(), String> {
    if header.get("wickbound").and_then(Value::as_str) != Some(kind) {
        return Err(format!("this is not a {kind}"));
    }
    match header.get("version").and_then(Value::as_int::<i64>) {
        Some(found) if found == version.into() => Ok(()),
        Some(found) if found > version.into() => {
            Err(format!("this {kind} is from a newer version of the game"))
        }
        _ => Err("there is no such format version".into()),
    }
}
