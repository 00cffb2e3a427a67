//! What was paid for arrives, and what was paid out is earned.

use super::{card, play, relic, roomy, shipped, with_pack};
use crate::content::{Alteration, Card, CardRole, Content, EffectKind, MAX_LEVEL, Verb};
use crate::rules::*;

const SHOP: Destination = Destination::Node(NodeKind::Shop);

fn event(key: &str) -> Run {
    roomy(shipped(), Destination::MapEvent(shipped().events.find(key).unwrap()))
}

fn make(run: &mut Run, moves: impl IntoIterator<Item = Move>) {
    moves.into_iter().for_each(|made| play(shipped(), run, made).unwrap());
}

fn shop_items(run: &mut Run) -> &mut Vec<ShopItem> {
    let Phase::Shop(shop_items) = &mut run.phase else { panic!("not in a shop") };
    shop_items
}

/// A pick in which only this many cards can still be taken.
fn late_pick(seed: u64, cards_left: usize) -> Run {
    let offered = |_, card: &Card| matches!(card.role, CardRole::Active | CardRole::Passive);
    let cards = shipped().cards.matching(offered).into_iter().map(|card| (card, MAX_LEVEL));
    let jump = Jump { cards: cards.collect(), ..Jump::new(seed, Destination::Map) };
    let mut run = Run::jump(shipped(), &jump);
    run.build.actives[..cards_left].iter_mut().for_each(|slot| slot.level = 1);
    run.state.pending.push(PendingReward::Pick(None));
    run.phase = Phase::Shop(Vec::new());
    make(&mut run, [Move::Continue]);
    run
}

#[test]
fn a_reroll_brings_a_new_card_or_is_barred() {
    let offers = |run: &Run| match &run.phase {
        Phase::Pick(pick) => pick.offers.clone(),
        other => panic!("{other:?}"),
    };
    for (seed, cards_left) in (0..20).flat_map(|seed| (0..=SLOTS).map(move |left| (seed, left))) {
        let mut run = late_pick(seed, cards_left);
        let old = offers(&run);
        let result = play(shipped(), &mut run, Move::Reroll);
        if cards_left <= OFFERS {
            assert_eq!(result, Err(Refusal::NoOtherCards));
        } else {
            assert!(offers(&run).iter().any(|offer| !old.contains(offer)), "seed {seed}");
        }
    }
}

#[test]
fn scrap_that_has_been_paid_for_must_be_handed_over() {
    let mut run = event("old-smith");
    make(&mut run, [Move::Choose(2), Move::Continue]);
    assert_eq!(play(shipped(), &mut run, Move::Skip), Err(Refusal::AlreadyPaid));
    make(&mut run, [Move::Card(card("sword"))]);

    run.phase = event("roadside-shrine").phase;
    make(&mut run, [Move::Choose(0), Move::Continue, Move::Skip]);
}

#[test]
fn a_skip_gives_up_one_level_and_no_more() {
    let mut run = event("old-smith");
    make(&mut run, [Move::Choose(0), Move::Continue, Move::Skip]);
    assert_eq!(run.phase, Phase::Alter(Alteration::Level));
}

#[test]
fn the_abacus_lowers_the_prices_of_the_shop_that_sold_it() {
    let mut run = roomy(shipped(), SHOP);
    shop_items(&mut run)[3] =
        ShopItem { item: Item::Relic(relic("abacus")), price: 80, sold: false };
    let before = shop_items(&mut run).clone();
    make(&mut run, [Move::Buy(3, None)]);
    for (old, new) in before.iter().zip(shop_items(&mut run)).filter(|(_, new)| !new.sold) {
        assert_eq!(new.price, old.price * 9 / 10);
    }
}

#[test]
fn a_block_leaves_or_joins_the_bag_that_is_falling() {
    for (how, swords) in [(Alteration::RemoveCopy, 4), (Alteration::AddCopy, 6)] {
        let mut run = roomy(shipped(), Destination::Map);
        (run.phase, run.state.bag) = (Phase::Alter(how), run.effect_index.stock.clone());
        make(&mut run, [Move::Card(card("sword"))]);
        assert_eq!(run.state.bag.iter().filter(|&&block| block == card("sword")).count(), swords);
        assert_eq!(run.state.bag.len(), run.effect_index.stock.len());
    }
}

#[test]
fn a_relic_that_is_held_is_not_given_again_but_the_bosses_seal_stacks() {
    let mut run = roomy(shipped(), Destination::Map);
    let (pelt, seal) = (relic("tiger-pelt"), shipped().rules.boss_relic);
    run.state
        .pending
        .extend([pelt, pelt, seal, seal].map(|relic| PendingReward::Relic(Some(relic))));
    run.phase = Phase::Shop(Vec::new());
    make(&mut run, [Move::Continue]);
    assert_eq!(run.build.relics, [pelt, seal, seal]);
}

#[test]
fn no_awakening_has_a_smaller_number_than_the_card_that_it_was() {
    let actions = |card: &Card| -> Vec<(Verb, i32)> {
        let action = |effect: &crate::content::Effect| match &effect.kind {
            EffectKind::Triggered { action, .. } => {
                Some((action.verb, action.amount.value.at(MAX_LEVEL)))
            }
            EffectKind::Modifier { .. } => None,
        };
        card.effects.iter().filter_map(action).collect()
    };
    let numbers =
        |card: &Card| [card.damage, card.block, card.heal, card.gold].map(|n| n.at(MAX_LEVEL));
    let ways = shipped()
        .cards
        .iter()
        .flat_map(|(_, base)| base.awakens.iter().map(move |to| (base, to.into)));
    for (base, into) in ways {
        let awakened = &shipped().cards[into];
        // One that comes to hit every foe may hit each for less.
        if awakened.target == crate::content::Target::All && base.target != awakened.target {
            continue;
        }
        let same = |(verb, old): (Verb, i32)| {
            actions(awakened)
                .into_iter()
                .find(|action| action.0 == verb)
                .map(|action| (old, action.1))
        };
        let own = numbers(base).into_iter().zip(numbers(awakened));
        for (old, new) in own.chain(actions(base).into_iter().filter_map(same)) {
            assert!(new >= old, "{} has {new} for {old}", awakened.name.en);
        }
    }
}

fn open_moves(content: &Content, key: &str, change: impl Fn(&mut Hero)) -> Vec<Move> {
    let mut run = roomy(content, Destination::MapEvent(content.events.find(key).unwrap()));
    change(&mut run.state.hero);
    run.choices(content)
}

#[test]
fn a_player_may_walk_away_where_the_bars_would_force_a_price_or_leave_nothing() {
    let unhurt = |hero: &mut Hero| hero.hp = hero.max_hp;
    let spent = |hero: &mut Hero| (hero.hp, hero.gold) = (1, 0);
    let rabbit = [Move::Choose(0), Move::Choose(2), Move::Continue];
    assert_eq!(open_moves(shipped(), "moon-rabbit", unhurt), rabbit);
    assert_eq!(open_moves(shipped(), "wishing-well", spent), [Move::Choose(2)]);
    assert_eq!(open_moves(shipped(), "tiger-toll", spent), [Move::Choose(2)]);

    let actions = r#"[{"do": "loseHp", "value": 30}, {"do": "gold", "value": 5}]"#;
    let choices = format!(r#"[{{"name": "Bleed", "outcomes": [{{"deeds": {actions}}}]}}]"#);
    let file = format!(r#"{{"events": {{"altar": {{"name": "Altar", "choices": {choices}}}}}}}"#);
    let content = with_pack(&[("events.json", &file)]);
    assert_eq!(open_moves(&content, "altar", unhurt), [Move::Choose(0)]);
    assert_eq!(open_moves(&content, "altar", spent), [Move::Continue]);
}

#[test]
fn an_events_ledger_keeps_each_cost_apart_from_each_gain() {
    use Measure::*;
    let ledger = |key, choice| {
        let mut run = event(key);
        make(&mut run, [Move::Choose(choice)]);
        let Phase::Aftermath(after) = run.phase else { panic!("no result") };
        after.ledger.0
    };
    assert_eq!(ledger("moon-rabbit", 0), [(Hp, -35), (Hp, 25), (MaxHp, 25)]);
    assert_eq!(ledger("fortune-teller", 0), [(Rerolls, 2)]);
    assert_eq!(ledger("old-smith", 0), [(Gold, -75)]);
}
