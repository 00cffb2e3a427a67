//! The village played as a player would, with no window.

mod board_pages;
mod finding;
mod fit;
mod languages;
mod long_game;
mod panels;
mod seeds;
mod settings;
mod street;

use crate::app::Driver;
use crate::content::Content;
use crate::host::{Device, InputEvent, Key, Launch};
use crate::rules::{Phase, Profile, Run};
use crate::save::Memory;
use crate::shots::village::{Life, stage};
use std::sync::Arc;

/// The game as it starts on this disk.
fn start(device: &str, disk: &Arc<Memory>, launch: Launch) -> Driver {
    let screen = Device::named(device).unwrap().screen;
    Driver::launch(Content::built_in().clone(), screen, disk.clone(), launch)
}

fn phone() -> Launch {
    Launch { touch: true, can_leave: true, ..Launch::default() }
}

fn desktop() -> Launch {
    Launch { can_leave: true, can_full_screen: true, ..Launch::default() }
}

/// A small phone with a profile that has this much of a past, after these taps.
fn lived(life: Life, taps: &[&str]) -> Driver {
    let mut driver = Driver::on("phone-small");
    stage(&mut driver, life, &[]);
    taps.iter().for_each(|id| driver.tap(id));
    driver
}

fn profile(driver: &Driver) -> &Profile {
    &driver.game().profile
}

#[track_caller]
fn run(driver: &Driver) -> &Run {
    driver.game().active().expect("a run")
}

fn key_down(driver: &mut Driver, key: Key) {
    driver.send(&[InputEvent::KeyDown { key, shift: false, repeat: false }]);
}

/// Tabs to a target and presses Enter.
#[track_caller]
fn choose_by_key(driver: &mut Driver, id: &str) {
    assert!(driver.wait(|driver| driver.has(id)), "no {id} among {:?}", driver.ids());
    for _ in 0..80 {
        driver.key(Key::Tab);
        if driver.focus() == Some(id) {
            return driver.key(Key::Enter);
        }
    }
    panic!("Tab never reaches {id}");
}

/// Goes from a first run's map into its first fight.
fn walk_into_a_fight(driver: &mut Driver, choose: fn(&mut Driver, &str)) {
    let node = format!("node-{}", run(driver).map.exits()[0].0);
    choose(driver, &node);
    assert!(driver.wait(|driver| run(driver).phase == Phase::Combat && driver.has("end-turn")));
}

/// Ends turns without ever striking, and stops in the frame in which the hero falls.
fn stand_until_slain(driver: &mut Driver, end_turn: fn(&mut Driver)) {
    for _ in 0..300 {
        end_turn(driver);
        if driver.game().active().is_none() {
            return;
        }
        driver.run(0.3);
    }
    panic!("the hero is still standing");
}
