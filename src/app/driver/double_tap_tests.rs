//! A second tap on the same spot must never spend, leave or dismiss anything.

use super::Driver;
use crate::content::{Content, Lang};
use crate::host::{Device, InputEvent, PointerPhase, Request};
use crate::rules::Game;
use crate::save::Settings;
use crate::shots::Shot;
use crate::ui::{Vec2, vec2};

/// Seconds from the first tap's lift to the second's press; targets take them in turn.
const GAPS: [f32; 3] = [0.05, 0.16, 0.3];
/// No thumb lands twice on the very same point.
const DRIFT: Vec2 = vec2(3.0, 2.0);

/// All that a stray tap could cost.
#[derive(PartialEq)]
struct Stakes {
    game: Game,
    settings: Settings,
    in_run: bool,
    panels: usize,
    requests: Vec<Request>,
    targets: Vec<String>,
}

impl Stakes {
    /// A target that `repeats` may turn a page or step a setting twice, but do nothing more.
    fn of(driver: &Driver, repeats: bool) -> Stakes {
        let (game, mut settings, mut targets) =
            (driver.game().clone(), driver.settings(), driver.ids());
        if repeats {
            (settings, targets) = (Settings::default(), Vec::new());
        }
        let mut requests = driver.requests.clone();
        requests.retain(|request| !matches!(request, Request::Haptic(_)));
        Stakes {
            game,
            settings,
            in_run: driver.in_run(),
            panels: driver.panels(),
            requests,
            targets,
        }
    }
}

fn tap(driver: &mut Driver, at: Vec2) {
    driver.touch(PointerPhase::Down, at);
    driver.run(0.03);
    driver.touch(PointerPhase::Up, at);
}

fn staged(shot: Shot, device: &str) -> Driver {
    let screen = Device::named(device).unwrap().screen;
    let mut driver = shot.take(Content::built_in().clone(), screen, Lang::ENGLISH);
    // Some shots hold a finger down, and some have just tapped.
    driver.send(&[InputEvent::FocusLost]);
    driver.step = 1.0 / 20.0;
    driver.run(0.5);
    driver
}

/// Taps at 60 frames a second. Gives the stakes just before a second tap is due, and at the end.
fn play(mut driver: Driver, id: &str, gap: f32, twice: bool, wait: f32) -> [Stakes; 2] {
    let (at, repeats) = (driver.find(id).unwrap(), driver.app.list().target(id).unwrap().repeats);
    driver.step = 1.0 / 60.0;
    tap(&mut driver, at);
    driver.run(gap);
    let between = Stakes::of(&driver, repeats);
    if twice {
        tap(&mut driver, at + DRIFT);
    }
    driver.step = 1.0 / 20.0;
    driver.run(wait);
    [between, Stakes::of(&driver, repeats)]
}

/// `WICKBOUND_SHOT=prefix` narrows the shots down.
fn assert_second_taps_are_harmless(device: &str) {
    let only = std::env::var("WICKBOUND_SHOT").unwrap_or_default();
    let mut harmed = Vec::new();
    for shot in Shot::all().filter(|shot| shot.name.starts_with(&only)) {
        let targets = staged(shot, device).app.targets();
        for ((id, _), gap) in targets.into_iter().zip(GAPS.into_iter().cycle()) {
            let [between, after] = play(staged(shot, device), &id, gap, true, 0.8);
            // The first tap may still have been at work, so compare with what it does alone.
            let end = |twice| play(staged(shot, device), &id, gap, twice, 5.0).into_iter().last();
            if between != after && end(true) != end(false) {
                harmed.push(format!("{}: {id}", shot.name));
            }
        }
    }
    assert!(harmed.is_empty(), "a second tap acted on {device}:\n{}", harmed.join("\n"));
}

#[test]
fn a_double_tap_is_one_tap_on_a_small_phone() {
    assert_second_taps_are_harmless("phone-small");
}

#[test]
fn a_double_tap_is_one_tap_on_a_phone_on_its_side() {
    assert_second_taps_are_harmless("phone-landscape");
}

#[test]
fn a_double_tap_is_one_tap_on_a_desktop() {
    assert_second_taps_are_harmless("desktop");
}

#[test]
fn quick_taps_count_on_different_targets_and_on_a_stepper() {
    let mut driver = staged(Shot::named("card-pick").unwrap(), "phone-small");
    let before = driver.game().clone();
    for id in ["card-1", "card-2", "confirm"] {
        let at = driver.find(id).unwrap();
        tap(&mut driver, at);
    }
    assert!(driver.wait(|driver| *driver.game() != before));

    let mut driver = staged(Shot::named("adventurer-endless").unwrap(), "phone-small");
    let less = driver.find("level-less").unwrap();
    (0..3).for_each(|_| tap(&mut driver, less));
    driver.tap("depart");
    assert_eq!(driver.game().run.as_ref().unwrap().setup.mode.ascension(), 9_996);
}
