//! The bot that makes any legal move.

use super::search::{Effort, Search};
use super::view::PlayerView;
use crate::rules::{Cell, CombatSim, Move, Rng};

const EFFORT: Effort = Effort { starts: 4, retreats: 1 };

pub fn chain(sim: &CombatSim, rng: &mut Rng) -> Option<Vec<Cell>> {
    let (mut chosen, mut seen) = (None, 0);
    Search::new(&sim.query()).chains(EFFORT, |_, found| {
        seen += 1;
        if rng.below(seen) == 0 {
            chosen = Some(found.path.to_vec());
        }
    });
    chosen
}

pub fn choice(view: &PlayerView, rng: &mut Rng) -> Option<Move> {
    let choices = view.choices();
    choices.get(rng.below(choices.len())).cloned()
}
