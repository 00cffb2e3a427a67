//! What a player needs to know can be found on the screen.

use super::run;
use super::stage::*;
use crate::app::Driver;
use crate::content::{ActId, Content, EffectAction, Id, Lang, Verb, describe};
use crate::host::{DEVICES, Insets, PointerPhase, Screen};
use crate::rules::{Destination, Item, Jump, Mode, Phase, Pick, Setup};
use crate::ui::vec2;

/// What the cards and relics that some actions name do, in plain words.
fn named<'d>(actions: impl IntoIterator<Item = &'d EffectAction>) -> Vec<String> {
    let content = Content::built_in();
    let words = actions.into_iter().filter_map(|action| match action.verb {
        Verb::Card(card) => Some(describe::card(&content.cards[card], 1, Lang::ENGLISH)),
        Verb::Relic(Some(relic)) => Some(content.relics[relic].perk.desc.en.clone()),
        _ => None,
    });
    words.map(|text| text.replace(['[', ']'], "")).collect()
}

#[test]
fn events_and_boons_show_what_a_named_card_or_relic_does() {
    let content = Content::built_in();
    let events = content.events.iter().map(|(id, map_event)| {
        let outcomes = map_event.choices.iter().flat_map(|choice| &choice.outcomes);
        (Phase::MapEvent(id), named(outcomes.flat_map(|outcome| &outcome.actions)))
    });
    let boons =
        content.boons.iter().map(|(id, boon)| (Phase::Boon(vec![id]), named(&boon.actions)));
    let cases = Vec::from_iter(events.chain(boons).filter(|(_, texts)| !texts.is_empty()));
    assert!(cases.len() >= 7);
    for (phase, texts) in cases {
        let driver = at(Destination::Map, |_, run| run.phase = phase);
        assert_shows(&driver, &Vec::from_iter(texts.iter().map(String::as_str)));
    }
}

#[test]
fn a_new_cards_percentages_are_labelled() {
    let offers = vec![Item::Card(card("ginseng"))];
    let driver =
        at(Destination::Map, |_, run| run.phase = Phase::Pick(Pick { level: None, offers }));
    assert_shows(&driver, &["7→24%", "Bag share"]);
}

#[test]
fn awakening_is_taught_once_before_any_card_speaks_of_it() {
    let mut driver = Driver::on("phone-small");
    driver.jump(Jump::new(7, Destination::Pick));
    driver.run(1.0);
    assert!(driver.has("card-0") && !driver.shows("waken"));
    taps(&mut driver, &["card-0", "confirm"]);

    driver.jump(Jump::new(7, Destination::Pick));
    driver.run(4.0);
    assert_shows(&driver, &["Awakening", "Sword", "Might", "Moonblade", "Bag share"]);
    taps(&mut driver, &["continue"]);
    assert_shows(&driver, &["Awakens with"]);

    driver.jump(Jump::new(7, Destination::Pick));
    driver.run(1.0);
    assert!(driver.has("card-0"));
}

#[test]
fn every_ware_is_named_on_its_tile() {
    let driver = at(SHOP, as_it_is);
    let (content, Phase::Shop(shop_items)) = (driver.content(), &run(&driver).phase) else {
        panic!()
    };
    let names = shop_items.iter().filter_map(|shop_item| match shop_item.item {
        Item::Card(id) => Some(content.cards[id].name.en.as_str()),
        Item::Relic(id) => Some(content.relics[id].perk.name.en.as_str()),
        _ => None,
    });
    assert_shows(
        &driver,
        &Vec::from_iter(names.chain(["Add a Block", "Remove a Block", "Herbal Tonic"])),
    );
}

/// Scrolls the open panel to its end, and says which of the words never came by.
fn never_shown(driver: &mut Driver, words: &[String]) -> Vec<String> {
    let mut unseen = words.to_vec();
    for _ in 0..20 {
        unseen.retain(|part| !driver.shows(part));
        driver.key(crate::host::Key::PageDown);
        driver.run(0.1);
    }
    unseen
}

#[test]
fn the_viewer_and_pause_show_the_class_traits_equipment_ascensions_and_twist() {
    let content = Content::built_in();
    let (trait_, gear, twist) = (Id::new(1), Id::new(2), Id::new(0));
    let setup = Setup {
        mode: Mode::Ascension(22),
        traits: vec![trait_],
        equipment: vec![gear],
        twist: Some(twist),
        ..Setup::plain(7)
    };
    let own = [
        &content.classes[setup.class].perk,
        &content.traits[trait_].perk,
        &content.equipment[gear].perk,
        &content.twists[twist],
        &content.modes.endless,
    ];
    let perks = own.into_iter().chain(&content.modes.ascension);
    let words = Vec::from_iter(perks.flat_map(|perk| [perk.name.en.clone(), perk.desc.en.clone()]));
    for way in [&["build", "tab-4"][..], &["pause"]] {
        let mut driver = Driver::on("phone-notch");
        driver.jump(Jump { setup: setup.clone(), ..Jump::new(7, Destination::Map) });
        taps(&mut driver, way);
        assert_eq!(never_shown(&mut driver, &words), [""; 0], "by {way:?}");
    }
}

fn hidden_nodes(driver: &Driver) -> Vec<u8> {
    let shown =
        |id: u8| ["node", "far"].iter().any(|kind| driver.find(&format!("{kind}-{id}")).is_some());
    run(driver).map.ids().map(|id| id.0).filter(|&id| !shown(id)).collect()
}

#[test]
fn every_shipped_map_shows_whole_on_the_smallest_screens() {
    for screen in [DEVICES[0].screen, Screen::new(640.0, 360.0, Insets::NONE)] {
        let mut driver = Driver::new(Content::built_in().clone(), screen, Lang::ENGLISH);
        for stage in Content::built_in().acts.ids() {
            driver.jump(Jump {
                setup: Setup { stage, ..Setup::plain(7) },
                ..Jump::new(7, Destination::Map)
            });
            driver.run(0.2);
            assert_eq!(hidden_nodes(&driver), [0; 0], "{stage:?}, {} wide", screen.width);
        }
    }
}

#[test]
fn a_map_too_long_for_the_screen_scrolls_to_its_boss() {
    let mut content = Content::built_in().clone();
    content.acts[ActId::new(0)].floors = 12;
    for screen in [DEVICES[0].screen, Screen::new(640.0, 360.0, Insets::NONE)] {
        let mut driver = Driver::new(content.clone(), screen, Lang::ENGLISH);
        driver.jump(Jump::new(7, Destination::Map));
        driver.run(0.2);
        let mut unseen = hidden_nodes(&driver);
        assert!(!unseen.is_empty());
        for _ in 0..8 {
            driver.drag(&[130.0, 150.0, 200.0, 250.0].map(|y| vec2(screen.width / 2.0, y)));
            let hidden = hidden_nodes(&driver);
            unseen.retain(|id| hidden.contains(id));
        }
        assert_eq!((unseen, run(&driver).map.trail.len()), (Vec::new(), 0));
    }
}

#[test]
fn the_map_warns_of_a_bosss_blow_that_defense_cannot_hold() {
    let content = Content::built_in();
    let told = |boss: &str| {
        let mut driver = Driver::on("phone-small");
        driver.jump(Jump::new(7, Destination::Map));
        let mut map = run(&driver).map.clone();
        map.boss = content.encounters.find(boss).unwrap();
        while !map.node(map.exits()[0]).next.is_empty() {
            map.trail.push(map.exits()[0]);
        }
        let node = format!("node-{}", map.exits()[0].0);
        driver.edit(|_, game| game.trial.as_mut().or(game.run.as_mut()).unwrap().map = map);
        driver.run(3.0);
        let at = driver.find(&node).unwrap();
        driver.touch(PointerPhase::Down, at);
        driver.run(1.0);
        driver.explanation()
    };
    let (tiger, orc) = (told("tiger-lord"), told("orc"));
    assert!(tiger.contains("One blow of 135"), "{tiger}");
    assert!(orc.contains("Each banner") && !orc.contains("One blow"), "{orc}");
}
