//! Players for the simulator and the tests. They see only what a player sees.

#[cfg(test)]
mod clone_tests;
mod draft;
mod drill;
mod greedy;
mod judge;
mod plan;
mod random;
mod route;
mod search;
mod statuses;
#[cfg(test)]
mod tests;
mod view;

use crate::content::{Content, named};
use crate::rules::{Cell, CombatQuery, Move, Phase, Rng, Run};
use judge::Pace;
use view::PlayerView;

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
        let view = PlayerView::of(content, run);
        if *view.phase() != Phase::Combat {
            return match self.style {
                Style::Random => random::choice(&view, &mut self.rng),
                Style::Greedy => greedy::choice(&view),
                Style::Planner | Style::Staller => route::choice(&view),
            };
        }
        let sim = view.sim();
        let chain = match self.style {
            Style::Random => random::chain(&sim, &mut self.rng),
            Style::Greedy => greedy::chain(&sim),
            Style::Planner => plan::chain(&sim, Pace::Brisk),
            Style::Staller => plan::chain(&sim, Pace::Stalling),
        };
        Some(chain.map_or(Move::EndTurn, Move::Chain))
    }
}

/// A good chain to play now, if any chain can be played.
pub fn hint(query: CombatQuery) -> Option<Vec<Cell>> {
    if !query.fight.is_on() {
        return None;
    }
    let sim = query.sim();
    plan::chain(&sim, Pace::Brisk).or_else(|| greedy::chain(&sim))
}
