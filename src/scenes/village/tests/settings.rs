//! Every setting can be changed, and lasts.

use super::*;
use crate::content::Lang;
use crate::host::Request;
use crate::save::Settings;

#[test]
fn every_setting_changes_by_touch_and_outlives_a_restart() {
    let disk = Arc::new(Memory::default());
    let mut driver = start("phone-small", &disk, phone());
    let controls = "pause settings text-size-more hp-number left-hand music effects haptics \
        speed-more flash reduced-motion auto-end-turn hints capture language-more playtest";
    controls.split(' ').for_each(|id| driver.tap(id));
    driver.app.flush();

    let driver = start("phone-small", &disk, phone());
    // A tap on the middle of a slider sets the middle of its range.
    let capture_radius = driver.settings().capture_radius;
    let expected = Settings {
        lang: Some(Lang::of("ko")),
        music: 50,
        effects: 50,
        haptics: false,
        animation_speed: 150,
        flash: 50,
        reduced_motion: true,
        text_size: 110,
        left_hand: true,
        auto_end_turn: false,
        hp_number: false,
        hints: false,
        playtest: true,
        capture_radius,
    };
    assert_eq!(driver.settings(), expected);
    assert!((44..=46).contains(&capture_radius) && driver.shows("모험가"));
    assert!(driver.find("stick").unwrap().x > driver.find("swing").unwrap().x);
}

#[test]
fn the_keyboard_turns_the_music_off_goes_full_screen_and_quits() {
    let mut driver = start("desktop", &Arc::default(), desktop());
    driver.back();
    ["settings", "music"].iter().for_each(|id| choose_by_key(&mut driver, id));
    (0..12).for_each(|_| driver.key(Key::Left));
    assert_eq!(driver.settings().music, 0);
    choose_by_key(&mut driver, "full-screen");
    driver.back();
    choose_by_key(&mut driver, "quit");
    assert!(driver.requests.ends_with(&[Request::ToggleFullScreen, Request::Leave]));
}

#[test]
fn a_phone_offers_neither_full_screen_nor_quit() {
    let mut driver = start("phone-small", &Arc::default(), phone());
    driver.tap("pause");
    assert!(!driver.has("quit"));
    driver.tap("settings");
    assert!(driver.has("music") && !driver.has("full-screen"));
}
