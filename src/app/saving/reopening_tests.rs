//! The game reopens where the player was.

use super::REOPENING;
use crate::app::{App, Driver};
use crate::content::Content;
use crate::host::{DEVICES, Launch, Request};
use crate::playtest::tests::{depart, memory, play, start};
use crate::rules::{Destination, Jump, Move};
use crate::save::Storage;
use std::sync::Arc;

fn in_a_fight() -> (Arc<dyn Storage>, Driver) {
    let storage = memory();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    driver.tap("node-0");
    assert!(driver.wait(|driver| driver.has("cell-0-0")));
    (storage, driver)
}

#[test]
fn the_first_frame_is_the_fight_that_was_left_or_the_village() {
    let (storage, driver) = in_a_fight();
    let mut again = start(&storage);
    assert!(again.has("cell-0-0") && again.game() == driver.game());
    ["pause", "village"].iter().for_each(|id| again.tap(id));
    let mut third = start(&storage);
    assert!(third.has("adventurer") && third.game() == driver.game());
    ["adventurer", "continue"].iter().for_each(|id| third.tap(id));
    assert!(start(&storage).has("cell-0-0"));
}

#[test]
fn a_practice_reopens_and_ends_as_it_would_have() {
    let (storage, mut driver) = in_a_fight();
    ["pause", "village", "librarian", "tab-3", "practice"].iter().for_each(|id| driver.tap(id));
    let mut again = start(&storage);
    assert!(again.has("cell-0-0") && again.game().trial.is_some() && again.game() == driver.game());
    while again.game().trial.is_some() {
        again.with(|cx| cx.play(Move::EndTurn)).unwrap();
    }
    assert!(again.wait(|driver| driver.shows("Again")) && again.game().run == driver.game().run);
    assert!(start(&storage).has("adventurer"));
}

#[test]
fn a_playtests_jump_does_not_reopen() {
    let (storage, mut driver) = in_a_fight();
    driver.jump(Jump::new(9, Destination::Map));
    let again = start(&storage);
    assert!(again.has("adventurer") && again.game().trial.is_none() && again.game().run.is_some());
}

fn after_a_crash(storage: &Arc<dyn Storage>) -> Driver {
    let crash_report = Some("/data/private/crash.txt".into());
    let launch = Launch { crash_report, touch: true, ..Launch::default() };
    Driver::launch(Content::built_in().clone(), DEVICES[0].screen, storage.clone(), launch)
}

#[test]
fn after_a_crash_the_village_opens_and_the_run_waits() {
    let (storage, driver) = in_a_fight();
    for again in [after_a_crash(&storage), start(&storage)] {
        assert!(!again.in_run() && again.game() == driver.game());
    }
}

#[test]
fn a_run_that_never_reached_its_first_frame_is_not_reopened() {
    let (storage, driver) = in_a_fight();
    drop(App::new(Content::built_in().clone(), storage.clone(), Launch::default()));
    let mut again = start(&storage);
    assert!(!again.in_run() && again.game() == driver.game() && !storage.has(REOPENING));
    play(&mut again, 1);
    again.with(|cx| cx.enter_run());
    assert!(start(&storage).in_run());
}

#[test]
fn on_a_phone_the_crash_notice_exports_the_report_and_names_no_path() {
    let storage = memory();
    storage.write("crash.txt", "out of wick\n").unwrap();
    storage.write("crash-replay.jsonl", "{}\n").unwrap();
    let mut driver = after_a_crash(&storage);
    driver.tap("export-crash");
    let (name, bytes) = ("wickbound-crash.txt".into(), b"out of wick\n{}\n".into());
    assert!(driver.requests.contains(&Request::Export { name, bytes }));
    assert!(driver.shows("stopped unexpectedly") && !driver.shows("/data"));
}
