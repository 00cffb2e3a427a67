//! The bot that plays as a newcomer does.

use super::search::{Effort, Search};
use crate::content::Family;
use crate::rules::{Cell, CombatQuery};

const EFFORT: Effort = Effort { starts: 5, retreats: 3 };

/// The longest red chain, or else the longest of any colour.
pub fn chain(query: &CombatQuery) -> Option<Vec<Cell>> {
    if !Search::is_worth_making(query) {
        return None;
    }
    let (mut chosen, mut best) = (None, (false, 0));
    Search::new(query).chains(EFFORT, |family, found| {
        let rank = (family == Family::Attack, found.path.len());
        if rank > best {
            (chosen, best) = (Some(found.path.to_vec()), rank);
        }
    });
    chosen
}
