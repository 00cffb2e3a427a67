//! The layout checks, on what a single shot cannot show: every page, and the whole street.

use super::*;
use crate::app::faults;
use crate::content::Lang;
use crate::host::{DEVICES, Insets, Screen};
use crate::shots::village::SHOTS;
use std::collections::BTreeSet;

/// Runs `visit` on the tightest screens, and fails on any fault that it gathers.
fn on_tight_screens(visit: impl Fn(Screen, Lang, &mut BTreeSet<String>)) {
    let mut report = BTreeSet::new();
    for screen in [DEVICES[0].screen, Screen::new(640.0, 360.0, Insets::NONE)] {
        for lang in Content::built_in().languages.langs() {
            let mut found = BTreeSet::new();
            visit(Screen { font_scale: 2.0, ..screen }, lang, &mut found);
            report.extend(found.iter().map(|fault| format!("{} wide: {fault}", screen.width)));
        }
    }
    assert!(report.is_empty(), "\n{}", Vec::from_iter(report).join("\n"));
}

/// Checks a panel a screenful at a time, down to its end.
fn page_through(driver: &mut Driver, report: &mut BTreeSet<String>) {
    loop {
        report.extend(faults(driver.app.list()));
        let texts =
            |driver: &Driver| Vec::from_iter(driver.app.list().texts.iter().map(|t| t.rect));
        let before = texts(driver);
        driver.key(Key::PageDown);
        if texts(driver) == before {
            return;
        }
    }
}

#[test]
fn every_panel_fits_to_its_end() {
    on_tight_screens(|screen, lang, report| {
        for shot in SHOTS.iter().filter(|shot| !shot.name.starts_with("lobby")) {
            page_through(&mut shot.take(Content::built_in().clone(), screen, lang), report);
        }
    });
}

#[test]
fn every_page_of_the_codex_fits() {
    on_tight_screens(|screen, lang, report| {
        let mut driver = Driver::new(Content::built_in().clone(), screen, lang);
        stage(&mut driver, Life::Endless, &["librarian"]);
        for tab in 0..5 {
            driver.tap(&format!("tab-{tab}"));
            driver.run(0.2);
            let pages = driver.ids().iter().filter(|id| id.starts_with("entry-")).count();
            driver.tap("entry-0");
            for _ in 0..pages {
                driver.tap("next");
                page_through(&mut driver, report);
            }
        }
    });
}

#[test]
fn the_desktops_longer_menus_fit() {
    on_tight_screens(|screen, lang, report| {
        let launch = Launch { system_lang: lang.tag().into(), ..desktop() };
        let mut driver = Driver::launch(
            Content::built_in().clone(),
            screen,
            Arc::new(Memory::default()),
            launch,
        );
        for id in ["pause", "close", "adventurer", "depart", "pause", "settings"] {
            driver.tap(id);
            driver.run(0.4);
            page_through(&mut driver, report);
        }
    });
}

#[test]
fn every_villager_has_a_sound_target_from_everywhere_in_the_street() {
    let smallest = Screen::new(640.0, 360.0, Insets::NONE);
    for screen in DEVICES.iter().map(|device| device.screen).chain([smallest]) {
        let mut driver = Driver::new(Content::built_in().clone(), screen, Lang::ENGLISH);
        let stick = driver.find("stick").unwrap();
        driver.touch(crate::host::PointerPhase::Down, stick);
        for (pull, frames) in [(-80.0, 60), (80.0, 180)] {
            for _ in 0..frames {
                driver.touch(crate::host::PointerPhase::Move, stick + crate::ui::vec2(pull, 0.0));
                assert_eq!(faults(driver.app.list()), [""; 0], "{screen:?}");
                assert!(
                    ["guide", "adventurer", "merchant", "librarian"]
                        .iter()
                        .all(|id| driver.has(id))
                );
            }
        }
    }
}
