//! Players for the simulator and the tests. They see only what a player sees.

mod candidates;
#[cfg(test)]
mod clone_tests;
mod draft;
#[cfg(test)]
mod draft_tests;
mod drill;
mod greedy;
mod guess;
mod judge;
mod moments;
mod notebook;
mod novice;
mod plan;
mod pools;
#[cfg(test)]
mod position_tests;
mod powers;
mod random;
mod rings;
mod route;
mod search;
mod stakes;
mod statuses;
#[cfg(test)]
mod tests;
mod threats;
mod trials;
mod view;

use crate::content::{Content, named};
use crate::rules::{Cell, CombatQuery, CombatSim, Move, Phase, Rng, Run};
use judge::{Judge, Pace};
use notebook::Notebook;
use plan::Care;
use search::Search;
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
        /// The planner, but it sees no omens or imps, and uses no ring or power.
        Blind = "blind",
        /// The longest red chain, or else the longest of any colour, and the first card offered.
        Novice = "novice",
    }
}

impl Style {
    /// Whether it weighs one line against another.
    pub fn plans(self) -> bool {
        match self {
            Self::Planner | Self::Staller | Self::Blind => true,
            Self::Random | Self::Greedy | Self::Novice => false,
        }
    }
}

/// Good for one run: it remembers what it has made of that run's offers.
#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    /// For its own whims; the run's streams are hidden from it.
    rng: Rng,
    notebook: Notebook,
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, rng: Rng(seed ^ 0xB07), notebook: Notebook::default() }
    }

    /// A move that the run will accept, or nothing once it is over.
    pub fn choose(&mut self, content: &Content, run: &Run) -> Option<Move> {
        let view = PlayerView::of(content, run);
        if *view.phase() != Phase::Combat {
            return match self.style {
                Style::Random => random::choice(&view, &mut self.rng),
                Style::Greedy | Style::Novice => greedy::choice(&view),
                Style::Planner | Style::Staller | Style::Blind => {
                    route::choice(&view, &mut self.notebook)
                }
            };
        }
        Some(self.fight_move(view.sim()))
    }

    fn fight_move(&mut self, sim: CombatSim) -> Move {
        let made = match self.style {
            Style::Random => random::fight_move(&sim.query(), &mut self.rng),
            Style::Greedy => greedy::chain(&sim.query()).map(Move::Chain),
            Style::Novice => novice::chain(&sim.query()).map(Move::Chain),
            Style::Planner => plan::first_move(sim, Pace::Brisk, Care::AsNeeded),
            Style::Blind => plan::first_move(view::blinded(sim), Pace::Brisk, Care::AsNeeded),
            Style::Staller => plan::first_move(sim, Pace::Stalling, Care::AsNeeded),
        };
        made.unwrap_or(Move::EndTurn)
    }
}

/// A good chain, ring or use of the power, if there is any.
pub fn hint_move(query: CombatQuery) -> Option<Move> {
    if !query.fight.is_on() {
        return None;
    }
    let mut sim = query.sim();
    // When to spend a talisman is for the player to say.
    sim.state.hero.pouch = Default::default();
    plan::first_move(sim.clone(), Pace::Brisk, Care::Always)
        .or_else(|| greedy::chain(&sim.query()).map(Move::Chain))
}

/// A good chain or ring to play now, the power aside, if any can be played.
pub fn hint(query: CombatQuery) -> Option<Vec<Cell>> {
    let mut sim = query.sim();
    sim.state.hero.oil = 0;
    if let Move::Chain(path) = hint_move(sim.query())? { Some(path) } else { None }
}

/// The best aim of a full lantern, even where it would be wiser to keep the oil.
pub fn hint_aim(query: CombatQuery) -> Option<Vec<Cell>> {
    let sim = query.sim();
    let (query, judge) = (&sim.query(), Judge::new(&sim.query(), Pace::Brisk, 1.0));
    powers::best_aim(query, &Search::new(query), &judge.stakes(query))
}
