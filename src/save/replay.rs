//! A run as its start and its moves, one JSON line each, so that recording only ever appends.

mod check;
#[cfg(test)]
mod tests;
mod verify;

pub use check::Check;
pub use verify::Spot;

use super::persist::{Fault, Persist, member};
use super::snapshot;
use crate::content::json::{self, Value};
use crate::content::{Content, Named, Pack, load_released, named};
use crate::rules::{Move, Outcome, Run};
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

impl Ending {
    pub fn of(outcome: Outcome) -> Option<Ending> {
        match outcome {
            Outcome::Ongoing => None,
            Outcome::Won => Some(Ending::Won),
            Outcome::Lost => Some(Ending::Lost),
        }
    }

    pub fn line(self) -> String {
        format!("{}\n", Value::object([("end", self.name().into())]))
    }
}

impl ReplayStep {
    pub fn line(&self, content: &Content) -> String {
        let members = [("move", self.made.save(content)), ("check", self.check.save(content))];
        format!("{}\n", Value::object(members))
    }
}

impl Replay {
    pub fn starting_at(content: &Content, run: &Run) -> Replay {
        let first_check = Check::of(content, run);
        Replay { start: run.clone(), first_check, steps: Vec::new(), ending: None }
    }

    pub fn encode(&self, content: &Content) -> String {
        let setup = &self.start.setup;
        let start = if self.start == Run::new(content, setup.clone()) {
            ("setup", setup.save(content))
        } else {
            ("run", self.start.save(content))
        };
        let header = Value::object([
            ("wickbound", "replay".into()),
            ("version", VERSION.into()),
            ("content", fingerprint(content).into()),
            start,
            ("check", self.first_check.save(content)),
        ]);
        let steps = self.steps.iter().map(|step| step.line(content));
        format!("{header}\n") + &steps.chain(self.ending.map(Ending::line)).collect::<String>()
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

    fn begin(content: &Content, header: &Value) -> Result<Replay, Fault> {
        let run = match member(header, "run", content)? {
            Some(run) => run,
            None => Run::new(content, member(header, "setup", content)?),
        };
        let (start, first_check) =
            (snapshot::revive(content, run)?, member(header, "check", content)?);
        Ok(Replay { start, first_check, steps: Vec::new(), ending: None })
    }

    fn add(&mut self, content: &Content, line: &Value) -> Result<(), Fault> {
        if self.ending.is_some() || self.steps.last().is_some_and(|step| step.check.is_none()) {
            return Err(Fault::new("nothing can follow the end, or a move without a check"));
        }
        if let Some(word) = member::<Option<String>>(line, "end", content)? {
            let unknown = || Fault::new(format!("end: expected {}", Ending::NAMES.join(", ")));
            self.ending = Some(Ending::from_name(&word).ok_or_else(unknown)?);
        } else {
            let (made, check) = (member(line, "move", content)?, member(line, "check", content)?);
            self.steps.push(ReplayStep { made, check });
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
