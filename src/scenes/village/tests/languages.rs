//! A pack's languages, as the player meets them.

use super::*;
use crate::content::{self, Lang};
use crate::host::DEVICES;
use crate::scenes::menu::{HowToPlay, SettingsPanel};
use crate::ui::font;
use std::path::Path;

fn example() -> Content {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packs/languages");
    content::load(&content::read_folder(&folder).unwrap()).unwrap()
}

fn settings(content: &Content, disk: &Arc<Memory>, system_lang: &str) -> Driver {
    let launch = Launch { system_lang: system_lang.into(), ..phone() };
    let mut driver = Driver::launch(content.clone(), DEVICES[0].screen, disk.clone(), launch);
    driver.with(|cx| cx.open(SettingsPanel));
    driver.run(0.5);
    driver
}

#[test]
fn a_chosen_language_waits_while_its_pack_is_away() {
    let (content, disk) = (example(), Arc::new(Memory::default()));
    let mut driver = settings(&content, &disk, "pl_PL.UTF-8");
    assert!(driver.shows("Ustawienia"));
    driver.tap("languages");
    driver.tap("language-ja");
    assert!(driver.shows("設定") && driver.shows("Vibration"));
    driver.app.flush();
    drop(driver);

    let mut driver = settings(Content::built_in(), &disk, "ko-KR");
    assert!(driver.shows("설정") && !driver.has("languages"));
    driver.tap("hp-number");
    driver.app.flush();
    drop(driver);

    let mut driver = settings(&content, &disk, "ko-KR");
    assert!(driver.shows("設定"));
    driver.tap("language-more");
    assert!(driver.shows("설정"));
}

#[test]
fn choosing_the_saved_language_outranks_the_one_asked_for_at_launch() {
    let launch = Launch { lang: Some("en".into()), ..phone() };
    let mut driver = start("phone-small", &Arc::new(Memory::default()), launch);
    driver.with(|cx| {
        let mut settings = cx.settings();
        settings.lang = Some(Lang::of("ko"));
        cx.set_settings(settings);
        cx.open(SettingsPanel);
    });
    driver.run(0.5);
    assert!(driver.shows("Settings"));
    driver.tap("language-more");
    assert!(driver.shows("설정"));
}

#[test]
fn japanese_is_drawn_with_the_packs_font_and_fits() {
    let mut driver = Driver::new(example(), DEVICES[0].screen, Lang::of("ja"));
    driver.with(|cx| cx.open(HowToPlay));
    driver.run(0.5);
    assert!(driver.shows("同じ色") && !font::can_draw('色', &Default::default()));
    assert_eq!(crate::app::faults(driver.app.list()), [""; 0]);
}

#[test]
fn forty_languages_with_long_names_fit_and_can_each_be_chosen() {
    let tags = Vec::from_iter((0..40).map(|region| format!("es-{region:03}")));
    let name = format!(r#"{{"name": "{}"}}"#, "Español de muy lejos ".repeat(2));
    let manifest = |tag| (format!("languages/{tag}/language.json"), name.clone().into_bytes());
    let content = content::load(&Vec::from_iter(tags.iter().map(manifest))).unwrap();
    let mut driver = settings(&content, &Arc::new(Memory::default()), "es");
    assert_eq!(crate::app::faults(driver.app.list()), [""; 0]);
    driver.tap("languages");
    driver.run(0.5);
    assert_eq!(crate::app::faults(driver.app.list()), [""; 0]);
    driver.tap("language-es-039");
    assert_eq!(driver.with(|cx| cx.lang()), Lang::of("es-039"));
}
