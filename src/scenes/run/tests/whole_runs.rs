//! Whole runs from the village, by input events alone. The planner only says what to do.

use super::hands::Hands;
use super::run;
use super::script::{Step, WIN};
use crate::app::Driver;
use crate::content::{Content, Id};
use crate::host::{Device, Launch};
use crate::rules::Phase;
use crate::save::Memory;
use std::sync::Arc;

/// Plays the winning run until `enough`, checking after each move that the game has kept in step.
fn play(hands: Hands, device: &str, lang: &str, enough: impl Fn(&Step) -> bool) -> Driver {
    let touch = matches!(hands, Hands::Drags | Hands::Taps);
    let launch =
        Launch { seed: Some(WIN.seed), system_lang: lang.into(), touch, ..Launch::default() };
    let (content, screen) = (Content::built_in().clone(), Device::named(device).unwrap().screen);
    let mut driver = Driver::launch(content, screen, Arc::new(Memory::default()), launch);
    hands.depart(&mut driver);
    for (index, step) in WIN.steps.iter().enumerate() {
        let last = WIN.steps[..index].last().map(|step| &step.made);
        assert!(*run(&driver) == step.before, "the game left the script at move {index}, {last:?}");
        if enough(step) {
            break;
        }
        hands.perform(&mut driver, step);
    }
    driver
}

fn assert_wins(hands: Hands, device: &str, lang: &str) {
    let mut driver = play(hands, device, lang, |_| false);
    let profile = &driver.game().profile;
    assert_eq!((profile.runs, profile.wins), (1, 1));
    assert_eq!(profile.furthest_act.position(driver.content()) + 1, driver.content().open_acts());
    assert!(driver.wait(|driver| driver.has("again")), "no result card among {:?}", driver.ids());
}

#[test]
fn touch_alone_plays_from_the_village_to_the_end_of_the_first_act() {
    let at_crossroads = |step: &Step| step.before.phase == Phase::Crossroads;
    let mut driver = play(Hands::Drags, "phone-small", "en", at_crossroads);
    assert_eq!((&run(&driver).phase, run(&driver).act.index()), (&Phase::Crossroads, 0));

    Hands::Drags.press(&mut driver, "choice-1");
    assert!(!driver.in_run());
    Hands::Drags.press(&mut driver, "adventurer");
    Hands::Drags.press(&mut driver, "continue");
    Hands::Drags.press(&mut driver, "choice-0");
    assert_eq!((&run(&driver).phase, run(&driver).act.index()), (&Phase::Map, 1));
}

#[test]
fn touch_alone_wins_every_act() {
    assert_wins(Hands::Drags, "phone-notch", "ko");
}

#[test]
fn tapping_block_by_block_wins_a_run() {
    assert_wins(Hands::Taps, "phone-small", "en");
}

#[test]
fn the_mouse_alone_wins_a_run() {
    assert_wins(Hands::Mouse, "desktop", "en");
}

#[test]
fn the_keyboard_alone_wins_a_run() {
    assert_wins(Hands::Keyboard, "desktop", "ko");
}
