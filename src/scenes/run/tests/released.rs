//! Every save of the first release plays on through the scenes, by touch.

use super::hands::Hands;
use super::script::Step;
use crate::app::Driver;
use crate::bots::{Bot, Style};
use crate::host::{DEVICES, Launch};
use crate::playtest::tests::memory;
use crate::rules::Phase;
use crate::save::released;
use std::collections::HashSet;
use std::mem::discriminant;

/// Enough to leave the phase that was saved, and most often the node.
const MOVES: usize = 8;

#[test]
fn every_released_save_plays_on_through_the_scenes() {
    let mut phases = HashSet::new();
    for (name, text) in released::all("saves") {
        let storage = memory();
        storage.write("save.json", &text).unwrap();
        let launch = Launch { touch: true, ..Launch::default() };
        let start = || {
            let content = released::content_for(&name);
            Driver::launch(content, DEVICES[1].screen, storage.clone(), launch.clone())
        };
        let mut driver = start();
        phases.extend(driver.game().run.as_ref().map(|run| discriminant(&run.phase)));
        go_to_the_run(&mut driver);
        let mut bot = Bot::new(Style::Greedy, 1);
        for _ in 0..MOVES {
            let Some(before) = driver.game().run.clone() else { break };
            let made = bot.choose(driver.content(), &before).unwrap();
            Hands::Taps.perform(&mut driver, &Step { before, made, awakens: false });
        }
        assert!(!storage.has("save.kept-1.json"), "{name}");
        assert!(start().game() == driver.game(), "{name}");
    }
    assert_eq!(phases.len(), 12, "all but the end of a run, which is never stored");
    assert!(phases.contains(&discriminant(&Phase::Crossroads)));
}

fn go_to_the_run(driver: &mut Driver) {
    if driver.game().profile.result_waiting {
        return driver.tap("again");
    }
    if driver.game().trial.is_some() {
        ["end-turn", "pause", "leave"].iter().for_each(|id| driver.tap(id));
    }
    driver.tap("adventurer");
    driver.tap(if driver.game().run.is_some() { "continue" } else { "depart" });
}
