//! The bot that takes what looks best right now.

use super::route;
use super::search::{Effort, Search};
use super::view::PlayerView;
use crate::rules::{Cell, CombatSim, MIN_CHAIN, Move, Phase};

const EFFORT: Effort = Effort { starts: 3, retreats: 1 };
/// Below this share of its HP, it heals at a rest.
const HURT: f32 = 0.7;

/// The chain with the most damage, useful defense or useful healing.
pub fn chain(sim: &CombatSim) -> Option<Vec<Cell>> {
    if sim.fight.player.energy < MIN_CHAIN as i32 - 1 {
        return None;
    }
    let query = sim.query();
    let (hero, fight) = (&sim.state.hero, &sim.fight);
    let life: i32 = fight.living().map(|i| fight.enemies[i].hp + fight.enemies[i].defense).sum();
    let room = (query.defense_cap() - fight.player.defense).max(0);
    let missing = if fight.is_night() { 0 } else { hero.max_hp - hero.hp };
    let (mut chosen, mut best) = (Vec::with_capacity(16), None);
    Search::new(&query).chains(EFFORT, |_, found| {
        let bonus = i64::from(query.content.rules.chain_bonus(found.path.len()));
        let useful =
            |amount: i32, most: i32| (i64::from(amount) * bonus).min(i64::from(most) * 100);
        let worth = found.worth;
        let score = useful(worth.damage, life)
            + useful(worth.defense, room)
            + useful(worth.healing, missing);
        // Among equals it leaves potions be, and pays least for a gain or clears most without one.
        let size = if score > 0 { -found.wick.cost } else { found.wick.cost };
        let rank = Some((score, -worth.healing, size));
        if rank > best {
            best = rank;
            chosen.clear();
            chosen.extend(found.path);
        }
    });
    best.map(|_| chosen)
}

/// The first card offered, the dearest ware, and a sensible road.
pub fn choice(view: &PlayerView) -> Option<Move> {
    let mut choices = view.choices().into_iter();
    match view.phase() {
        Phase::Map => route::choice(view),
        Phase::Rest if view.health() >= HURT => choices.min_by_key(|made| *made == Move::Heal),
        Phase::Shop(shop_items) => choices.rev().max_by_key(|made| match *made {
            Move::Buy(index, None) => shop_items[index].price,
            // Which copy to add or remove takes more thought than it has.
            Move::Buy(..) => -2,
            _ => -1,
        }),
        _ => choices.next(),
    }
}
