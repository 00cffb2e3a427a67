//! What each villager's panel, and pause, lets the player do.

use super::*;
use crate::content::{Id, Lang, Tier};
use crate::rules::{Mode, Setup};

#[test]
fn a_departure_takes_the_class_level_stage_traits_and_equipment_chosen() {
    let taps = ["adventurer", "class-1", "tab-1", "mode-2", "level-more", "stage-more", "tab-2"];
    let mut driver = lived(Life::Settled, &taps);
    ["trait-1", "tab-3", "head-1", "depart"].iter().for_each(|id| driver.tap(id));
    let Setup { class, mode, stage, traits, equipment, .. } = &run(&driver).setup;
    assert_eq!((class.index(), *mode, stage.index()), (1, Mode::Ascension(2), 1));
    assert_eq!((traits.len(), &equipment[..]), (2, &[Id::new(1)][..]));
}

#[test]
fn what_is_locked_cannot_be_chosen_and_says_why() {
    let mut driver = lived(Life::New, &["adventurer", "class-1", "tab-1", "mode-2"]);
    assert!(driver.shows("Each win opens") && !driver.has("stage-more"));
    ["tab-2", "trait-0", "depart"].iter().for_each(|id| driver.tap(id));
    let setup = &run(&driver).setup;
    assert_eq!((setup.class.index(), setup.mode, setup.traits.len()), (0, Mode::Normal, 0));
}

#[test]
fn the_merchant_refuses_the_poor_and_says_how_short_they_are() {
    let driver = lived(Life::New, &["merchant", "trait-0", "buy"]);
    assert!(profile(&driver).traits.is_empty() && driver.shows("more souls"));
}

#[test]
fn the_village_keeps_a_run_and_practice_leaves_it_alone() {
    let mut driver = lived(Life::New, &["adventurer", "depart"]);
    let saved = run(&driver).clone();
    ["pause", "village", "librarian", "tab-3", "practice"].iter().for_each(|id| driver.tap(id));
    assert_eq!(run(&driver).fight.enemies[0].kind, driver.content().active_enemy);
    ["pause", "leave", "guide", "tab-1", "daily", "close"].iter().for_each(|id| driver.tap(id));
    ["adventurer", "abandon", "no", "continue"].iter().for_each(|id| driver.tap(id));
    assert!(driver.in_run() && *run(&driver) == saved && profile(&driver).runs == 0);
}

#[test]
fn the_codex_hides_what_was_not_met_and_practises_what_was() {
    let mut driver = lived(Life::New, &["librarian", "tab-3", "entry-0"]);
    let first = driver.content().enemies[Id::new(0)].name.en.clone();
    assert!(driver.wait(|driver| driver.shows("???")));
    assert!(!driver.shows(&first) && !driver.has("practice"));

    let driver = lived(Life::Endless, &["librarian", "tab-3", "entry-0", "practice"]);
    assert_eq!(run(&driver).fight.enemies[0].kind, Id::new(0));
}

#[test]
fn back_returns_from_a_page_to_its_place_on_the_shelf() {
    let mut driver = lived(Life::Endless, &["librarian", "entry-30"]);
    driver.back();
    driver.run(0.1);
    assert!(driver.panels() == 1 && driver.find("entry-30").is_some());
    assert!(driver.find("entry-0").is_none());
}

#[test]
fn a_packs_enemy_has_a_page() {
    let pack = br#"{"enemies": {"moth-king": {"name": "Moth [King]", "maxHp": 77, "intents": [{"kind": "Attack", "value": 9}]}}}"#;
    let content = crate::content::load(&[("enemies.json".into(), pack.to_vec())]).unwrap();
    let normal = content.enemies.matching(|_, kind| kind.tier == Tier::Normal);
    let screen = Device::named("phone-small").unwrap().screen;
    let mut driver = Driver::new(content, screen, Lang::ENGLISH);
    let last = format!("entry-{}", normal.len() - 1);
    stage(&mut driver, Life::Endless, &["librarian", "tab-3", &last]);
    assert!(driver.wait(|driver| driver.shows("Moth (King)") && driver.shows("77")));
}

#[test]
fn pause_shows_the_cards_held_in_full() {
    let mut driver = Driver::on("desktop");
    driver.with(|cx| cx.learn("awakening"));
    ["adventurer", "depart", "pause"].iter().for_each(|id| driver.tap(id));
    driver.run(0.5);
    assert!(driver.has("resume") && driver.shows("Sword") && driver.shows("Awakens with Might"));
}

#[test]
fn a_later_start_can_have_its_picks_made_for_it() {
    let later = ["adventurer", "tab-1", "stage-more", "stage-more", "depart"];
    let by_hand = lived(Life::Settled, &[&later[..], &["no"]].concat());
    assert!(matches!(run(&by_hand).phase, Phase::Boon(_)));

    let mut driver = lived(Life::Settled, &[&later[..], &["yes"]].concat());
    let levels: u8 = run(&driver).build.slots().map(|slot| slot.level).sum();
    assert!(run(&driver).phase == Phase::Map && levels >= 12, "{levels}");
    walk_into_a_fight(&mut driver, |driver, id| driver.tap(id));
}

#[test]
fn a_lost_practice_offers_another_and_an_abandoned_one_does_not() {
    let mut driver = lived(Life::New, &["librarian", "tab-3", "practice"]);
    stand_until_slain(&mut driver, |driver| driver.key(Key::Letter('e')));
    assert!(driver.wait(|driver| driver.shows("won this time")));
    driver.tap("yes");
    assert_eq!((run(&driver).setup.mode, run(&driver).fight.turn), (Mode::Practice, 1));
    ["pause", "leave"].iter().for_each(|id| driver.tap(id));
    driver.run(2.0);
    assert!(driver.has("adventurer"), "{:?}", driver.ids());
}

#[test]
fn a_practice_left_open_does_not_hide_the_run_after_a_restart() {
    let disk = Arc::new(Memory::default());
    let mut driver = start("phone-small", &disk, phone());
    let taps = ["adventurer", "depart", "pause", "village", "librarian", "tab-3", "practice"];
    taps.iter().for_each(|id| driver.tap(id));
    assert_eq!(run(&driver).setup.mode, Mode::Practice);
    drop(driver);
    let mut driver = start("phone-small", &disk, phone());
    ["pause", "leave", "adventurer", "continue"].iter().for_each(|id| driver.tap(id));
    assert_eq!(run(&driver).setup.mode, Mode::Normal);
}

#[test]
fn pause_offers_the_catching_up_picks_again_until_they_are_made() {
    let taps = ["adventurer", "tab-1", "stage-less", "depart", "close", "pause", "catch-up"];
    let mut driver = lived(Life::Settled, &taps);
    assert_ne!(run(&driver).phase, Phase::Map, "it asks first");
    driver.tap("yes");
    assert_eq!(run(&driver).phase, Phase::Map);
    driver.tap("pause");
    assert!(driver.has("resume") && !driver.has("catch-up"));
}
