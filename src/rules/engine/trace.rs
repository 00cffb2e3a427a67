//! What a preview needs to know of a move, and cannot read from the state after it.

use super::Engine;
use crate::rules::{Cell, Cells};

/// Far lighter than a logged event, as a preview plays a move hundreds of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    /// An enemy carried out this part of its move.
    EffectAction {
        enemy: usize,
        part: usize,
        amount: i32,
    },
    /// An enemy attacked, whatever then stopped the blow.
    Blow {
        enemy: usize,
        damage: i32,
    },
    Reeled(usize),
    Died(usize),
    /// The imp in this cell left the board alive, and struck for so much.
    Escaped(Cell, i32),
    /// Blocks were changed at places that chance chose.
    Scattered,
    /// These cells were emptied.
    Fell(Cells),
    /// The player fell, and an effect brought them back.
    Rescued,
}

impl Engine<'_> {
    /// Plays something, and returns its traces.
    pub fn traced(&mut self, play: impl FnOnce(&mut Self)) -> Vec<Trace> {
        self.traces = Some(Vec::new());
        play(self);
        self.traces.take().unwrap_or_default()
    }

    pub(super) fn trace(&mut self, trace: Trace) {
        if let Some(traces) = &mut self.traces {
            traces.push(trace);
        }
    }
}
