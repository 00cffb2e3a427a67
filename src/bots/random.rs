//! The bot that makes any legal move.

use super::search::{Effort, Search};
use super::view::View;
use crate::rules::{Cell, Move, Rng, Sketch};

const EFFORT: Effort = Effort { starts: 4, retreats: 1 };

pub fn chain(sketch: &Sketch, rng: &mut Rng) -> Option<Vec<Cell>> {
    let (mut chosen, mut seen) = (None, 0);
    Search::new(&sketch.sight()).chains(EFFORT, |_, found| {
        seen += 1;
        if rng.below(seen) == 0 {
            chosen = Some(found.path.to_vec());
        }
    });
    chosen
}

pub fn choice(view: &View, rng: &mut Rng) -> Option<Move> {
    let choices = view.choices();
    choices.get(rng.below(choices.len())).cloned()
}
