//! What each screen does with a tap.

use super::{CHEST, run};
use crate::app::{Driver, faults};
use crate::content::{ActId, Content, Id, Lang};
use crate::host::{DEVICES, InputEvent, Key};
use crate::rules::{Destination, Item, Jump, NodeKind, Phase};
use crate::shots::run::{edit, ready};

fn at(to: Destination, gold: i32) -> Driver {
    let mut driver = Driver::on("phone-small");
    driver.jump(Jump { gold, ..Jump::new(7, to) });
    driver
}

fn offers(driver: &Driver) -> Vec<Item> {
    let Phase::Pick(pick) = &run(driver).phase else { panic!("not in a pick") };
    pick.offers.clone()
}

#[test]
fn a_pick_takes_two_steps_and_gives_the_card_selected_last() {
    let mut driver = at(Destination::Pick, 0);
    let (before, Item::Card(card)) = (run(&driver).clone(), offers(&driver)[2]) else { panic!() };
    for id in ["confirm", "card-0", "card-2", "card-2"] {
        driver.tap(id);
        driver.run(1.0);
        assert!(*run(&driver) == before, "{id} took a card");
    }
    driver.tap("confirm");
    driver.tap("skip");
    driver.run(1.0);
    assert_eq!(run(&driver).build, before.build.taking(driver.content(), card));
    assert_eq!(run(&driver).state.hero.gold, 0);
}

#[test]
fn rerolls_run_out_and_skipping_pays_gold() {
    let mut driver = at(Destination::Pick, 0);
    for _ in 0..run(&driver).state.rerolls {
        let old = offers(&driver);
        driver.tap("reroll");
        assert_ne!(offers(&driver), old);
    }
    let last = offers(&driver);
    driver.tap("reroll");
    assert_eq!(offers(&driver), last);
    driver.tap("skip");
    assert_eq!(run(&driver).state.hero.gold, driver.content().rules.skip_gold);
}

#[test]
fn only_the_first_pick_teaches() {
    let mut driver = at(Destination::Pick, 0);
    assert!(driver.shows("First select a card"));
    driver.tap("card-0");
    assert!(driver.shows("Now press Confirm"));
    driver.tap("confirm");
    driver.run(1.0);
    driver.jump(Jump::new(8, Destination::Pick));
    driver.tap("continue");
    driver.run(0.1);
    assert!(driver.shows("Lv.2") && !driver.shows("First select a card"));
}

#[test]
fn the_keyboard_goes_from_a_selected_card_to_confirm() {
    let mut driver = at(Destination::Pick, 0);
    [Key::Down, Key::Down, Key::Enter].into_iter().for_each(|key| driver.key(key));
    assert_eq!(driver.focus(), Some("confirm"));
}

#[test]
fn a_shop_says_why_it_refuses() {
    let mut driver = at(Destination::Node(NodeKind::Shop), 1);
    let before = run(&driver).clone();
    let Phase::Shop(shop_items) = &before.phase else { panic!("not in a shop") };
    let tonic =
        shop_items.iter().position(|shop_item| matches!(shop_item.item, Item::Heal(_))).unwrap();
    let short = format!("Need {} more gold", shop_items[0].price - 1);
    for (index, reason) in [(0, short.as_str()), (tonic, "Already at full HP")] {
        driver.tap(&format!("tile-{index}"));
        assert!(driver.shows(reason), "{reason}");
        driver.tap("confirm");
    }
    assert!(*run(&driver) == before);

    edit(&mut driver, |_, run| run.state.hero.gold = 999);
    ["tile-0", "confirm", "tile-0"].into_iter().for_each(|id| driver.tap(id));
    assert!(driver.shows("Sold out"));
    assert_eq!(run(&driver).state.hero.gold, 999 - shop_items[0].price);
}

#[test]
fn back_leaves_the_choice_of_a_card_without_spending_the_rest() {
    let mut driver = at(Destination::Node(NodeKind::Rest), 0);
    driver.tap("choice-1");
    driver.tap("tile-0");
    driver.back();
    assert!(driver.has("choice-0") && driver.panels() == 0);
    assert_eq!(run(&driver).phase, Phase::Rest);
}

#[test]
fn with_several_cards_ready_the_chest_awakens_the_one_chosen() {
    let mut driver = Driver::on("phone-small");
    driver.jump(ready(&driver, CHEST, 3));
    let cards = run(&driver).build.ready(driver.content());
    ["open", "tile-1", "confirm"].into_iter().for_each(|id| driver.tap(id));
    let awakened = run(&driver).build.actives.iter().filter(|slot| slot.is_awakened());
    assert_eq!(Vec::from_iter(awakened.map(|slot| slot.base)), [cards[1].from]);
}

#[test]
fn a_chests_relic_is_shown_until_the_player_goes_on() {
    let mut driver = at(CHEST, 0);
    driver.tap("open");
    driver.run(6.0);
    let relic = &driver.content().relics[run(&driver).build.relics[0]];
    assert!(driver.shows(&relic.perk.name.en) && driver.ids() == ["continue"]);
}

#[test]
fn a_node_out_of_reach_is_explained_and_not_entered() {
    let mut driver = at(Destination::Map, 0);
    let map = run(&driver).map.clone();
    let node = |kind| format!("far-{}", map.ids().find(|&id| map.node(id).kind == kind).unwrap().0);
    driver.tap(&node(NodeKind::Rest));
    driver.run(1.0);
    assert!(driver.shows("raise a card") && run(&driver).map == map);

    let boss = driver.find(&node(NodeKind::Boss)).unwrap();
    driver.send(&[InputEvent::Hover { x: boss.x, y: boss.y }]);
    driver.run(0.6);
    assert!(driver.shows("finish the act"));
}

#[test]
fn the_longest_map_a_pack_can_have_keeps_the_next_step_in_view() {
    let mut content = Content::built_in().clone();
    content.acts[ActId::new(0)].floors = 12;
    let mut driver = Driver::new(content, DEVICES[0].screen, Lang::ENGLISH);
    driver.jump(Jump::new(7, Destination::Map));
    while let Some(&next) = run(&driver).map.exits().first() {
        assert!(driver.has(&format!("node-{}", next.0)));
        assert_eq!(faults(driver.app.list()), [""; 0]);
        edit(&mut driver, |_, run| run.map.trail.push(next));
    }
    assert_eq!(run(&driver).map.trail.len(), 12);
}

#[test]
fn the_viewer_opens_from_the_map_a_pick_and_a_shop() {
    for to in [Destination::Map, Destination::Pick, Destination::Node(NodeKind::Shop)] {
        let mut driver = at(to, 0);
        driver.tap("build");
        driver.tap("tab-2");
        let blocks = run(&driver).build.stock(driver.content()).len();
        assert!(driver.shows(&format!("A full bag: {blocks} blocks")));
        driver.back();
        assert!(driver.panels() == 0 && driver.has("build"));
    }
}

#[test]
fn a_tap_left_over_from_the_fight_cannot_skip_a_pick() {
    let mut driver = at(Destination::Pick, 0);
    driver.run(1.0);
    let skip = driver.find("skip").unwrap();
    driver.jump(Jump::new(7, Destination::Pick));
    driver.drag(&[skip]);
    assert!(matches!(run(&driver).phase, Phase::Pick(_)));
}

#[test]
fn the_keyboard_raises_tips_on_cards_far_nodes_and_blocks() {
    let mut driver = at(Destination::Pick, 0);
    edit(&mut driver, |_, _| {});
    driver.run(1.0);
    driver.key(Key::Down);
    driver.run(0.8);
    assert!(!driver.shows("next chest"), "the tip came too soon");
    driver.run(1.0);
    assert!(driver.shows("next chest"));

    let mut driver = at(Destination::Map, 0);
    driver.run(3.0);
    (0..12).for_each(|_| {
        if !driver.shows("finish the act") {
            driver.key(Key::Up);
            driver.run(0.6);
        }
    });
    assert!(driver.shows("finish the act"), "stopped at {:?}", driver.focus());

    driver.tap("build");
    for (tab, block) in [("tab-2", "stock-sword"), ("tab-3", "lying-sword")] {
        driver.tap(tab);
        for _ in 0..12 {
            if driver.focus() != Some(block) {
                driver.key(Key::Tab);
            }
        }
        driver.run(0.6);
        assert!(driver.shows("Sword"), "no tip on {block}");
    }
}

#[test]
fn a_text_too_long_for_its_card_is_cut_short_and_told_in_the_tip() {
    let desc = format!("{}The end.", "Very many words. ".repeat(14));
    let rest = r#""name": {"en": "Long"}, "art": "ui/bag", "deeds": [{"do": "gold", "value": 1}]"#;
    let boon = |key| format!(r#""{key}": {{"desc": {{"en": "{desc}"}}, {rest}}}"#);
    let boons = &Content::built_in().boons;
    let all = Vec::from_iter(boons.ids().map(|id| boon(boons.key(id)))).join(",");
    let pack = [("boons.json".to_owned(), format!(r#"{{"boons": {{{all}}}}}"#).into_bytes())];
    let content = crate::content::load(&pack).unwrap();
    let mut driver = Driver::new(content, DEVICES[0].screen, Lang::ENGLISH);
    driver.jump(Jump::new(7, Destination::Boon));
    driver.run(1.0);
    assert_eq!(faults(driver.app.list()), Vec::<String>::new());
    assert!(driver.shows("…") && !driver.shows("The end."));
    driver.hold(&[driver.find("card-2").unwrap()]);
    driver.run(0.6);
    assert!(driver.shows("The end."));
}
