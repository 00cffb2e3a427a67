//! A run whose pack comes and goes, as the player meets it.

use crate::app::Driver;
use crate::content::json;
use crate::host::{DEVICES, Launch};
use crate::playtest::tests::{depart, memory, play, start};
use crate::rules::{Command, Game};
use crate::save::{Storage, released};
use std::sync::Arc;

fn with_pack(storage: &Arc<dyn Storage>) -> Driver {
    let content = released::content_for("pack.json");
    Driver::launch(content, DEVICES[0].screen, storage.clone(), Launch::default())
}

fn dismiss(driver: &mut Driver, words: &str) {
    assert!(driver.wait(|driver| driver.shows(words)), "{words}");
    driver.tap("yes");
}

/// The released save of a fight with a pack's enemy, opened without the pack; and its game with it.
fn without_its_pack() -> (Arc<dyn Storage>, Driver, Game) {
    let [storage, other] = [memory(), memory()];
    for storage in [&storage, &other] {
        storage.write("save.json", &released::text("saves/pack.json")).unwrap();
    }
    let mut driver = start(&storage);
    dismiss(&mut driver, "waits in your save");
    (storage, driver, with_pack(&other).game().clone())
}

#[test]
fn a_run_waits_while_its_pack_is_away_and_returns_with_it() {
    let (storage, driver, whole) = without_its_pack();
    assert!(driver.game().run.is_none() && driver.game().profile == whole.profile);
    assert!(!storage.has("save.kept-1.json"));
    let mut again = start(&storage);
    assert_eq!(again.panels(), 0, "it is told once");
    ["pause", "settings", "waiting-run"].iter().for_each(|id| again.tap(id));
    dismiss(&mut again, "waits in your save");

    let mut back = with_pack(&storage);
    dismiss(&mut back, "is back");
    assert!(*back.game() == whole && back.app.session.waiting.is_empty());
    assert_eq!(with_pack(&storage).game(), &whole);
}

#[test]
fn another_run_can_be_played_meanwhile_and_neither_is_lost() {
    let (storage, mut driver, whole) = without_its_pack();
    let waiting = || {
        let save = json::parse("", &storage.read("save.json").unwrap().unwrap()).unwrap();
        save.get("waiting").unwrap().to_string()
    };
    let untouched = waiting();
    depart(&mut driver, 7);
    play(&mut driver, 3);
    assert_eq!(waiting(), untouched);

    let mut driver = with_pack(&storage);
    let meanwhile = driver.game().run.clone();
    assert!(driver.wait(|driver| driver.shows("Switch to it")) && meanwhile.is_some());
    driver.tap("no");
    let mut driver = with_pack(&storage);
    assert!(driver.panels() == 0 && driver.game().run == meanwhile, "it is asked once");
    ["pause", "settings", "waiting-run", "yes"].iter().for_each(|id| driver.tap(id));
    dismiss(&mut driver, "is back");
    assert_eq!(driver.game().run, whole.run);

    // When that run is over and its result has been seen, the other comes back by itself.
    let mut driver = with_pack(&storage);
    driver.with(|cx| cx.apply(Command::Abandon)).unwrap();
    assert!(driver.game().run.is_none() && driver.game().profile.result_waiting);
    driver.with(|cx| cx.apply(Command::DismissResult)).unwrap();
    dismiss(&mut driver, "is back");
    assert!(driver.game().run == meanwhile && driver.game().profile.runs == whole.profile.runs + 1);
}

#[test]
fn a_waiting_run_goes_with_an_exported_file() {
    let (_, driver, whole) = without_its_pack();
    let file = crate::save::progress::export(driver.content(), &driver.app.progress());
    let mut elsewhere = with_pack(&memory());
    elsewhere.app.offer_import(Ok(file.into()));
    elsewhere.tap("yes");
    dismiss(&mut elsewhere, "is back");
    assert_eq!(*elsewhere.game(), whole);
}
