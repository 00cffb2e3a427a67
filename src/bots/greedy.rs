//! The bot that takes what looks best right now.

use super::route;
use super::search::{Effort, Search, Worth};
use super::view::PlayerView;
use crate::content::Verb;
use crate::rules::{Cell, Cells, CombatQuery, Move, Phase};
use smallvec::SmallVec;

const EFFORT: Effort = Effort { starts: 3, retreats: 1 };
/// Below this share of its HP, it heals at a rest.
const HURT: f32 = 0.7;

/// The chain with the most damage, useful defense or useful healing. An attack's omens count as defense.
pub fn chain(query: &CombatQuery) -> Option<Vec<Cell>> {
    if !Search::is_worth_making(query) {
        return None;
    }
    let (search, most) = (Search::new(query), Worth::useful(query));
    let score = |worth: Worth, length| {
        let bonus = i64::from(query.content.rules.chain_bonus(length));
        let useful =
            |amount: i32, most: i32| (i64::from(amount) * bonus).min(i64::from(most) * 100);
        useful(worth.damage, most.damage)
            + useful(worth.defense, most.defense)
            + useful(worth.healing, most.healing)
    };
    let attacks = SmallVec::<[_; 4]>::from_iter(query.fight.living().filter_map(|index| {
        let part = query.omen_share(index).filter(|part| part.verb == Verb::Damage)?;
        Some((
            query.fight.enemies[index].omens.left,
            i64::from(part.amount) * i64::from(part.times),
        ))
    }));
    let omens = attacks.iter().fold(Cells::NONE, |all, &(omens, _)| all | omens);
    let averted = |cells: Cells| -> i64 {
        if (cells & omens).is_empty() {
            return 0;
        }
        let each = attacks.iter().map(|&(omens, share)| (omens & cells).len() as i64 * share);
        100 * each.sum::<i64>()
    };
    let (mut chosen, best) = (Vec::with_capacity(16), std::cell::Cell::new(None));
    // A group is left if all of it together would not match the best so far, or is the best and wastes nothing.
    let spent = std::cell::Cell::new(Cells::NONE);
    let is_hopeful = |group: Cells| {
        !(group & search.links.sparks()).is_empty()
            || group != spent.get()
                && best.get().is_none_or(|(best, _, _)| {
                    score(search.worth(group), group.len()) + averted(group) >= best
                })
    };
    search.chains_where(EFFORT, is_hopeful, |_, found| {
        let score = score(found.worth, found.path.len()) + averted(found.wick.cells);
        // Among equals it leaves potions be, and pays least for a gain or clears most without one.
        let size = if score > 0 { -found.wick.cost } else { found.wick.cost };
        let rank = Some((score, -found.worth.healing, size));
        if rank > best.get() {
            best.set(rank);
            let bonus = query.content.rules.chain_bonus(found.path.len());
            let wastes =
                i64::from(found.worth.damage) * i64::from(bonus) >= i64::from(most.damage) * 100;
            let is_spent = found.worth.damage > 0
                && !wastes
                && (found.wick.cells.grown() & search.links.imps()).is_empty();
            spent.set(if is_spent { found.wick.cells } else { Cells::NONE });
            chosen.clear();
            chosen.extend(found.path);
        }
    });
    best.get().map(|_| chosen)
}

/// The first card offered, the dearest ware, and a sensible road.
pub fn choice(view: &PlayerView) -> Option<Move> {
    match view.phase() {
        Phase::Map => route::step(view, view.choices().collect()),
        Phase::Rest if view.health() >= HURT => {
            view.choices().min_by_key(|made| *made == Move::Heal)
        }
        Phase::Shop(shop_items) => {
            let mut wares = Vec::from_iter(0..shop_items.len());
            wares.retain(|&index| shop_items[index].price <= view.hero().gold);
            wares.sort_by_key(|&index| -shop_items[index].price);
            // Which copy to add or remove takes more thought than it has.
            let buys = wares.into_iter().map(|index| Move::Buy(index, None));
            buys.chain([Move::Continue]).find(|made| view.allows(made))
        }
        _ => view.choices().next(),
    }
}
