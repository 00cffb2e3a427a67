//! Seals, second awakenings, late cards and masks in a run.

use super::*;
use crate::content::MAX_LEVEL;
use crate::rules::{Chest, Item, Jump, NodeKind, Phase, Pick};

fn holding(cards: &[(&str, u8)], to: Destination) -> Run {
    let cards = cards.iter().map(|&(key, level)| (card(key), level)).collect();
    Run::jump(shipped(), &Jump { cards, ..Jump::new(3, to) })
}

fn pick(run: &mut Run, key: &str) {
    run.phase = Phase::Pick(Pick { level: None, offers: vec![Item::Card(card(key))] });
    play(shipped(), run, Move::Choose(0)).unwrap();
}

#[test]
fn an_active_takes_one_of_three_seals_at_its_third_level_and_no_more() {
    let mut run = holding(&[], Destination::Map);
    pick(&mut run, "sword");
    assert_eq!(run.phase, Phase::Map);
    pick(&mut run, "sword");
    let &[_, Item::Seal(sword, seal), _] = run.phase.offers().unwrap() else { panic!() };
    play(shipped(), &mut run, Move::Choose(1)).unwrap();
    pick(&mut run, "sword");
    assert_eq!((&run.phase, Vec::from_iter(run.build.seals())), (&Phase::Map, vec![(sword, seal)]));
    assert!(!run.build.seals_for(shipped(), card("shield")).contains(&seal));
}

#[test]
fn with_both_partners_a_chest_awakens_the_way_that_is_chosen_and_holds_no_relic() {
    let cards = [("sword", MAX_LEVEL), ("might", 1), ("crescendo", 1)];
    for (named, into) in [("sword", "moonblade"), ("seven-star-sword", "seven-star-sword")] {
        let mut run = holding(&cards, Destination::Node(NodeKind::Chest));
        assert!(matches!(run.phase, Phase::Chest(Chest { relic: None, .. })));
        play(shipped(), &mut run, Move::Card(card(named))).unwrap();
        assert_eq!(run.build.actives[0].card, card(into));
        assert!(run.build.ready(shipped()).is_empty());
    }
}

#[test]
fn a_new_card_starts_higher_in_a_grown_build_but_below_the_top() {
    let level = |cards: &[(&str, u8)]| {
        let mut run = holding(cards, Destination::Map);
        pick(&mut run, "venom");
        run.build.level(card("venom"))
    };
    let grown = ["sword", "shield", "greatsword", "bow", "axe", "might", "echo", "flint", "greed"];
    assert_eq!([level(&[]), level(&grown.map(|key| (key, MAX_LEVEL)))], [1, MAX_LEVEL - 1]);
}

#[test]
fn masks_come_from_bosses_and_from_nowhere_else() {
    let content = shipped();
    for seed in 0..40 {
        let masks = |to| {
            let items = match Run::jump(content, &Jump::new(seed, to)).phase {
                Phase::Shop(wares) => wares.iter().map(|ware| ware.item).collect(),
                Phase::Chest(chest) => Vec::from_iter(chest.relic.map(Item::Relic)),
                phase => phase.offers().unwrap().to_vec(),
            };
            items
                .iter()
                .filter(|item| matches!(item, Item::Relic(id) if content.relics[*id].is_mask))
                .count()
        };
        let [shop, chest] = [NodeKind::Shop, NodeKind::Chest].map(Destination::Node);
        assert_eq!([Destination::BossReward, shop, chest].map(masks), [2, 0, 0]);
    }
}
