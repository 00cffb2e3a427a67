//! Players for the simulator and the tests. They see only what a player sees.

mod draft;
mod drill;
mod greedy;
mod judge;
mod plan;
mod random;
mod route;
mod search;
#[cfg(test)]
mod tests;
mod view;

use crate::content::{Content, named};
use crate::rules::{Cell, Move, Phase, Rng, Run, Sight};
use judge::Pace;
use view::View;

named! {
    Style {
        /// Any legal move.
        Random = "random",
        /// The chain that does most right now, and the first card offered.
        Greedy = "greedy",
        /// Plans the turn, reads intents, keeps the board for later and drafts toward awakenings.
        Planner = "planner",
        /// The planner, but dragging fights out to farm them.
        Staller = "staller",
    }
}

#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    /// For its own whims; the run's streams are hidden from it.
    rng: Rng,
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, rng: Rng(seed ^ 0xB07) }
    }

    /// A move that the run will accept, or nothing once it is over.
    pub fn choose(&mut self, content: &Content, run: &Run) -> Option<Move> {
        let view = View::of(content, run);
        if *view.phase() != Phase::Combat {
            return match self.style {
                Style::Random => random::choice(&view, &mut self.rng),
                Style::Greedy => greedy::choice(&view),
                Style::Planner | Style::Staller => route::choice(&view),
            };
        }
        let sketch = view.sketch();
        let chain = match self.style {
            Style::Random => random::chain(&sketch, &mut self.rng),
            Style::Greedy => greedy::chain(&sketch),
            Style::Planner => plan::chain(&sketch, Pace::Brisk),
            Style::Staller => plan::chain(&sketch, Pace::Stalling),
        };
        Some(chain.map_or(Move::EndTurn, Move::Chain))
    }
}

/// A good chain to play now, if any chain can be played.
pub fn hint(sight: Sight) -> Option<Vec<Cell>> {
    if !sight.fight.is_on() {
        return None;
    }
    let sketch = sight.sketch();
    plan::chain(&sketch, Pace::Brisk).or_else(|| greedy::chain(&sketch))
}
