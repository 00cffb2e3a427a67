//! The chest and the awakening against the game's clock, and under the motion settings.

use super::{CHEST, run};
use crate::app::Driver;
use crate::host::{Haptic, PointerPhase as Press, Request};
use crate::rules::Phase;
use crate::save::Settings;
use crate::shots::run::ready;
use crate::ui::audio::Sfx;
use crate::ui::{Art, DrawItem, Shape, vec2};

/// Two frames of the driver's clock.
const TOLERANCE: f64 = 0.07;

/// A chest that will awaken one card, just tapped.
fn opening(settings: Settings) -> Driver {
    let mut driver = Driver::on("phone-notch");
    driver.with(|cx| cx.set_settings(settings));
    driver.jump(ready(&driver, CHEST, 1));
    driver.tap("open");
    driver
}

fn awakening(settings: Settings) -> Driver {
    let mut driver = opening(settings);
    assert!(driver.wait(|d| d.sounds.contains(&Sfx::Awakening)));
    driver
}

/// The seconds from `start` until `done`.
fn seconds(driver: &mut Driver, start: f64, done: impl Fn(&Driver) -> bool) -> f64 {
    assert!(driver.wait(done));
    driver.time - start
}

#[track_caller]
fn assert_near(seconds: f64, expected: f64) {
    assert!((seconds - expected).abs() <= TOLERANCE, "{seconds} s, not {expected} s");
}

fn is_opened(driver: &Driver) -> bool {
    !matches!(run(driver).phase, Phase::Chest(_))
}

#[test]
fn a_chest_lifts_its_lid_with_its_sound_and_opens_in_a_second_and_a_half() {
    let mut driver = opening(Settings::default());
    let start = driver.time;
    assert!(driver.sounds.contains(&Sfx::Chest));
    let open = Art::UiChestOpen.into();
    let lid =
        |item: &DrawItem| matches!(item.shape, Shape::Sprite { picture, .. } if picture == open);
    assert_near(seconds(&mut driver, start, |d| d.app.list().items.iter().any(lid)), 0.7);
    assert_near(seconds(&mut driver, start, is_opened), 1.5);
}

#[test]
fn an_awakening_flashes_after_one_second_and_lasts_three() {
    let mut driver = awakening(Settings::default());
    let start = driver.time;
    let flashed = |d: &Driver| d.requests.contains(&Request::Haptic(Haptic::Heavy));
    assert_near(seconds(&mut driver, start, flashed), 1.0);

    let slot = *run(&driver).build.actives.iter().find(|slot| slot.is_awakened()).unwrap();
    let names = [slot.base, slot.card].map(|card| driver.content().cards[card].name.en.clone());
    assert!(names.iter().all(|name| driver.shows(name)));
    assert_near(seconds(&mut driver, start, |d| d.has("continue")), 3.0);
}

#[test]
fn the_speed_setting_shortens_both() {
    let quick = Settings { animation_speed: 200, ..Settings::default() };
    let mut driver = opening(quick);
    let start = driver.time;
    assert_near(seconds(&mut driver, start, is_opened), 0.75);
    let mut driver = awakening(quick);
    let start = driver.time;
    assert_near(seconds(&mut driver, start, |d| d.has("continue")), 1.5);
}

#[test]
fn a_tap_hurries_an_awakening() {
    let mut driver = awakening(Settings::default());
    let start = driver.time;
    driver.touch(Press::Down, vec2(100.0, 300.0));
    driver.touch(Press::Up, vec2(100.0, 300.0));
    assert!(seconds(&mut driver, start, |d| d.has("continue")) < 1.0);
}

#[test]
fn the_flash_follows_its_setting_down_to_none() {
    let brightest = |settings| {
        let (mut driver, mut peak) = (awakening(settings), 0.0_f32);
        for _ in 0..60 {
            driver.send(&[]);
            let list = driver.app.list();
            let light = |item: &&DrawItem| {
                item.shape == Shape::Fill && item.rect == list.canvas.full && item.colors[0].r > 0.9
            };
            peak =
                list.items.iter().filter(light).map(|item| item.colors[0].a).fold(peak, f32::max);
        }
        peak
    };
    let normal = Settings::default();
    assert!(brightest(normal) > 0.9);
    assert!((0.2..=0.3).contains(&brightest(Settings { flash: 30, ..normal })));
    assert_eq!(brightest(Settings { flash: 0, ..normal }), 0.0);
    assert_eq!(brightest(Settings { reduced_motion: true, ..normal }), 0.0);
}

#[test]
fn an_opening_chest_waits_while_the_game_is_paused() {
    let mut driver = opening(Settings::default());
    driver.back();
    driver.run(3.0);
    assert!(driver.panels() == 1 && !is_opened(&driver));
    driver.back();
    assert!(driver.wait(is_opened));
}
