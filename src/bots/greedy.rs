//! The bot that takes what looks best right now.

use super::search::{Effort, Search};
use super::view::View;
use crate::rules::{Cell, Move, Phase, Rng, Sketch};

const EFFORT: Effort = Effort { starts: 3, retreats: 1 };
/// Below this share of its HP, it heals at a rest.
const HURT: f32 = 0.7;

/// The chain with the most damage, useful defense or useful healing.
pub fn chain(sketch: &Sketch) -> Option<Vec<Cell>> {
    let sight = sketch.sight();
    let (hero, fight) = (&sketch.field.hero, &sketch.fight);
    let life: i32 = fight.living().map(|i| fight.enemies[i].hp + fight.enemies[i].defense).sum();
    let room = (sight.defense_cap() - fight.player.defense).max(0);
    let missing = if fight.is_night() { 0 } else { hero.max_hp - hero.hp };
    let (mut chosen, mut best) = (Vec::with_capacity(16), None);
    Search::new(&sight).chains(EFFORT, |_, found| {
        let bonus = i64::from(sight.content.rules.chain_bonus(found.path.len()));
        let useful =
            |amount: i32, most: i32| (i64::from(amount) * bonus).min(i64::from(most) * 100);
        let worth = found.worth;
        let score = useful(worth.damage, life)
            + useful(worth.defense, room)
            + useful(worth.healing, missing);
        // Among equals it pays least and leaves potions be.
        let rank = Some((score, -worth.healing, -found.wick.cost));
        if rank > best {
            best = rank;
            chosen.clear();
            chosen.extend(found.path);
        }
    });
    best.map(|_| chosen)
}

/// The first thing offered, and any road.
pub fn choice(view: &View, rng: &mut Rng) -> Option<Move> {
    let choices = view.choices();
    let index = match view.phase() {
        Phase::Map => rng.below(choices.len()),
        Phase::Rest if view.health() >= HURT => 1,
        _ => 0,
    };
    choices.get(index).or(choices.first()).cloned()
}
