//! The planner's choices between fights.

use super::draft::{Draft, PICK, RELIC};
use super::notebook::{Notebook, Trust};
use super::view::PlayerView;
use crate::content::{Alteration, EffectAction};
use crate::rules::{Item, Move, NodeId, NodeKind, Phase};

pub fn choice(view: &PlayerView, notebook: &mut Notebook) -> Option<Move> {
    let mut choices = Vec::from_iter(view.choices());
    if choices.len() < 2 || *view.phase() == Phase::Map {
        return step(view, choices);
    }
    let mut draft = Draft::new(view, notebook);
    let mut worths = Vec::from_iter(choices.iter().map(|made| worth(view, &mut draft, made)));
    // Old notes may rule a choice out, but the one that is taken has been tried lately.
    draft.trust = Trust::Fresh;
    loop {
        let best = first_best(&worths)?;
        let checked = worth(view, &mut draft, &choices[best]);
        if checked.total_cmp(&std::mem::replace(&mut worths[best], checked)).is_ge() {
            return Some(choices.swap_remove(best));
        }
    }
}

/// The first step of the best road on the map.
pub fn step(view: &PlayerView, mut choices: Vec<Move>) -> Option<Move> {
    if choices.len() < 2 {
        return choices.pop();
    }
    let worths = Vec::from_iter(choices.iter().map(|made| match *made {
        Move::Go(node) => road(view, node, view.health(), view.hero().gold),
        _ => 0.0,
    }));
    Some(choices.swap_remove(first_best(&worths)?))
}

fn first_best(worths: &[f32]) -> Option<usize> {
    (0..worths.len()).rev().max_by(|&a, &b| worths[a].total_cmp(&worths[b]))
}

fn worth(view: &PlayerView, draft: &mut Draft, made: &Move) -> f32 {
    let content = view.content;
    let actions = |draft: &Draft, actions: &[EffectAction]| {
        actions.iter().map(|d| draft.action(d)).sum::<f32>()
    };
    match (view.phase(), made) {
        (Phase::Boon(boons), &Move::Choose(index)) => {
            actions(draft, &content.boons[boons[index]].actions)
        }
        (Phase::Pick(pick), &Move::Choose(index)) => draft.item(pick.offers[index]),
        (Phase::Crossroads, Move::Continue) => PICK,
        (Phase::Pick(_), Move::Reroll) => 0.6 * PICK,
        (Phase::Pick(_), Move::Skip) => draft.gold(content.rules.skip_gold),
        (Phase::BossReward(prizes) | Phase::Seal(prizes), &Move::Choose(index)) => {
            draft.item(prizes[index])
        }
        (Phase::Chest(_), &Move::Card(card)) => draft.awakening(card),
        (&Phase::Alter(how), &Move::Card(card)) => draft.alteration(how, card),
        (Phase::Rest, &Move::Card(card)) => draft.alteration(Alteration::Level, card),
        (Phase::Rest, Move::Heal) => draft.healing(view.sim().query().rest_healing()),
        (Phase::Shop(shop_items), &Move::Buy(index, card)) => {
            let shop_item = shop_items[index];
            let gain = match (shop_item.item, card) {
                (Item::Alter(how), Some(card)) => draft.alteration(how, card),
                (item, _) => draft.item(item),
            };
            (gain - 0.6 * draft.gold(shop_item.price)) / (shop_item.price + 20) as f32
        }
        (&Phase::MapEvent(map_event), &Move::Choose(index)) => {
            let choice = &content.events[map_event].choices[index];
            let odds: f32 = choice.outcomes.iter().map(|outcome| outcome.weight as f32).sum();
            let outcomes = choice.outcomes.iter().map(|to| {
                let later = to.thread.map_or(0.0, |thread| draft.thread(thread));
                to.weight as f32 * (actions(draft, &to.actions) + later)
            });
            let sum: f32 = outcomes.sum();
            sum / odds - draft.gold(choice.price)
        }
        _ => 0.0,
    }
}

/// The worth of the best road through a node, given the health and gold expected on reaching it.
fn road(view: &PlayerView, id: NodeId, health: f32, gold: i32) -> f32 {
    let node = view.map().node(id);
    let risk = |safe: f32| 90.0 * (safe - health).max(0.0);
    let (worth, change, gold) = match node.kind {
        NodeKind::Fight => (PICK - risk(0.45), -0.08, gold + 25),
        NodeKind::Elite => (1.6 * PICK + RELIC - risk(0.85), -0.25, gold + 60),
        NodeKind::Shop => ((0.07 * gold as f32).min(2.0 * RELIC), 0.0, gold / 4),
        NodeKind::Rest if health < 0.7 => (0.0, 0.3, gold),
        NodeKind::Rest => (PICK, 0.0, gold),
        NodeKind::Chest => (RELIC + 2.0, 0.0, gold + 25),
        NodeKind::Event => (0.9 * PICK, 0.0, gold),
        NodeKind::Boss => (30.0 * health, 0.0, gold),
    };
    let health = (health + change).min(1.0);
    let onward = node.next.iter().map(|&next| road(view, next, health, gold));
    worth + onward.max_by(f32::total_cmp).unwrap_or(0.0)
}
