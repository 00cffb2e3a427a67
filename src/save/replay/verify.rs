//! Plays a replay through the rules, and finds where it parts from what was recorded.

use super::{Check, Ending, Replay, ReplayStep};
use crate::content::{Content, Id, Named};
use crate::rules::{EventLog, Phase, Run};
use std::fmt;

/// Where in a run something happened; each number counts from 1, and is 0 before the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub act: u32,
    pub floor: u32,
    /// 0 outside a fight.
    pub turn: u32,
}

impl Spot {
    pub fn of(run: &Run) -> Spot {
        let turn = if run.phase == Phase::Combat { run.fight.turn.unsigned_abs() } else { 0 };
        Spot { act: run.act.index() as u32 + 1, floor: run.map.trail.len() as u32, turn }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "act {}, floor {}", self.act, self.floor)?;
        if self.turn > 0 { write!(out, ", turn {}", self.turn) } else { Ok(()) }
    }
}

/// The first difference between a replay and its recording.
#[derive(Debug, PartialEq)]
pub struct Split {
    /// The move's number from 1, or 0 for the start.
    pub step: usize,
    pub spot: Spot,
    cause: String,
}

impl fmt::Display for Split {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.step {
            0 => write!(out, "differs at the start ({}): {}", self.spot, self.cause),
            step => write!(out, "differs first at {} (move {step}): {}", self.spot, self.cause),
        }
    }
}

impl Replay {
    /// The run as the replay leaves it, if every check holds.
    pub fn verify(&self, content: &Content) -> Result<Run, Split> {
        const OTHER_STATE: &str = "the state is not the recorded one";
        let mut run = self.start.clone();
        let mut split = Split { step: 0, spot: Spot::of(&run), cause: OTHER_STATE.into() };
        if Check::of(content, &run) != self.first_check {
            return Err(split);
        }
        for step in &self.steps {
            (split.step, split.spot) = (split.step + 1, Spot::of(&run));
            if let Err(why) = run.play(content, &step.made, &mut EventLog::off()) {
                return Err(Split { cause: format!("the move is refused: {why}"), ..split });
            }
            if step.check.is_some_and(|check| check != Check::of(content, &run)) {
                return Err(split);
            }
        }
        let reached = Ending::of(run.outcome()).unwrap_or(Ending::Abandoned);
        match self.ending.filter(|&recorded| recorded != reached) {
            Some(ending) => {
                Err(Split { cause: format!("the run is not {}", ending.name()), ..split })
            }
            None => Ok(run),
        }
    }

    /// How many moves can be made before the rules refuse one.
    pub fn reach(&self, content: &Content) -> usize {
        let mut run = self.start.clone();
        let accepted =
            |step: &&ReplayStep| run.play(content, &step.made, &mut EventLog::off()).is_ok();
        self.steps.iter().take_while(accepted).count()
    }

    /// The run after this many moves, leaving out any that the rules refuse.
    pub fn run_after(&self, content: &Content, moves: usize) -> Run {
        let mut run = self.start.clone();
        for step in self.steps.iter().take(moves) {
            _ = run.play(content, &step.made, &mut EventLog::off());
        }
        run
    }
}
