//! The bot that makes any legal move.

use super::rings;
use super::search::{Effort, Search};
use super::view::PlayerView;
use crate::rules::{Cell, Cells, CombatQuery, Move, Rng};

const EFFORT: Effort = Effort { starts: 4, retreats: 1 };
/// It takes one in this many chances to use its power or close a ring; among chains they would be lost.
const WHIM: usize = 3;

pub fn fight_move(query: &CombatQuery, rng: &mut Rng) -> Option<Move> {
    if let Some(aim) = aim(query, rng) {
        return Some(Move::Power(aim));
    }
    if let Some(made) = talisman(query, rng) {
        return Some(made);
    }
    let search = Search::new(query);
    let mut closed = Vec::new();
    if rng.below(WHIM) == 0 {
        rings::tightest(&search.links, |path, _| closed.push(path));
    }
    if !closed.is_empty() {
        return Some(Move::Chain(closed.swap_remove(rng.below(closed.len()))));
    }
    let (mut chosen, mut seen) = (None, 0);
    search.chains(EFFORT, |_, found| {
        seen += 1;
        if rng.below(seen) == 0 {
            chosen = Some(found.path.to_vec());
        }
    });
    chosen.map(Move::Chain)
}

fn aim(query: &CombatQuery, rng: &mut Rng) -> Option<Vec<Cell>> {
    let lantern = query.lantern().filter(|lantern| lantern.is_full() && rng.below(WHIM) == 0)?;
    let count = query.content.powers[lantern.power].action.aims();
    let aim = Vec::from_iter(Cells::ALL.sample(count as i32, rng).iter());
    query.power_area(&aim).is_ok().then_some(aim)
}

fn talisman(query: &CombatQuery, rng: &mut Rng) -> Option<Move> {
    let (pocket, id) = query.state.hero.pouch.iter().find(|_| rng.below(WHIM * WHIM) == 0)?;
    let aim =
        Vec::from_iter(Cells::ALL.sample(query.content.talismans[id].aims() as i32, rng).iter());
    query.talisman_area(pocket, &aim).is_ok().then_some(Move::Talisman(pocket, aim))
}

pub fn choice(view: &PlayerView, rng: &mut Rng) -> Option<Move> {
    let choices = Vec::from_iter(view.choices());
    choices.get(rng.below(choices.len())).cloned()
}
