//! What goes wrong for players, on every screen and as they would see it.

use super::Driver;
use crate::content::{self, Content, Lang};
use crate::host::{DEVICES, InputEvent, Launch, PointerPhase, Request};
use crate::playtest::tests::{depart, memory, play, start};
use crate::rules::{CardSlot, Destination, Jump};
use crate::save::{Memory, Storage};
use crate::scenes::common::{Cluster, draw_slot};
use crate::shots::Shot;
use crate::ui::{Picture, Rect, Shape, Ui};
use std::sync::Arc;

/// Every shot that takes the player's input, on an upright phone.
fn every_screen() -> impl Iterator<Item = (&'static str, Driver)> {
    let take =
        |shot: Shot| shot.take(Content::built_in().clone(), DEVICES[1].screen, Lang::ENGLISH);
    let screens = Shot::all().map(move |shot| (shot.name, take(shot)));
    screens.filter(|(_, driver)| !driver.app.session.watching)
}

#[test]
fn on_every_screen_back_closes_one_layer_and_leaves_only_from_the_street() {
    for (name, mut driver) in every_screen() {
        driver.settle();
        let (game, panels, in_run) = (driver.game().clone(), driver.panels(), driver.in_run());
        let before = (driver.ids(), driver.app.screen_name());
        driver.back();
        let left = driver.requests.contains(&Request::Leave);
        assert_eq!(left, panels == 0 && !in_run, "{name}");
        assert!(
            left || (driver.ids(), driver.app.screen_name()) != before,
            "{name}: nothing happened"
        );
        assert!(driver.panels().abs_diff(panels) <= 1, "{name}");
        assert!(driver.game().active() == game.active(), "{name}");
    }
}

#[test]
fn on_every_screen_turning_the_phone_mid_press_changes_nothing() {
    for (name, mut driver) in every_screen() {
        driver.send(&[InputEvent::FocusLost]);
        driver.settle();
        let (game, panels) = (driver.game().clone(), driver.panels());
        let Some((id, _)) = driver.app.targets().pop() else { continue };
        let at = driver.find(&id).unwrap();
        driver.touch(PointerPhase::Down, at);
        driver.screen = DEVICES[2].screen;
        driver.send(&[]);
        driver.touch(PointerPhase::Up, driver.find(&id).unwrap_or(at));
        assert!(*driver.game() == game && driver.panels() == panels, "{name}");
    }
}

#[test]
fn an_unusable_save_is_kept_and_explained() {
    let good = memory();
    depart(&mut start(&good), 7);
    let good = String::from_utf8(good.read("save.json").unwrap().unwrap()).unwrap();
    let cases = [
        (String::new(), "could not be read"),
        (good[..good.len() / 2].into(), "could not be read"),
        (good.replacen("\"version\":", "\"version\":9", 1), "newer version"),
    ];
    for (text, message) in cases {
        let storage = memory();
        storage.write("save.json", &text).unwrap();
        let mut driver = start(&storage);
        assert!(driver.wait(|driver| driver.shows(message)), "{message}");
        depart(&mut driver, 8);
        assert_eq!(storage.read("save.kept-1.json").unwrap().unwrap(), text.as_bytes());
    }
}

#[test]
fn on_a_full_disk_play_goes_on_and_the_player_is_told() {
    let disk = Arc::new(Memory::default());
    let storage: Arc<dyn Storage> = disk.clone();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    let saved = driver.game().clone();
    disk.fail(0..usize::MAX);
    play(&mut driver, 3);
    assert!(driver.wait(|driver| driver.shows("Cannot save")) && *driver.game() != saved);
    assert_eq!(*start(&storage).game(), saved);
}

#[test]
fn the_start_after_a_crash_says_where_the_report_is() {
    let launch = Launch { crash_report: Some("home/crash.txt".into()), ..Launch::default() };
    let mut driver =
        Driver::launch(Content::built_in().clone(), DEVICES[0].screen, memory(), launch);
    assert!(driver.wait(|driver| driver.shows("home/crash.txt")));
}

#[test]
fn active_passive_and_empty_slots_differ_in_shape() {
    let (content, rect) = (Content::built_in(), Rect::new(0.0, 0.0, 32.0, 32.0));
    let build = crate::rules::Run::jump(content, &Jump::new(1, Destination::Map)).build;
    let shapes = |slot: Option<&CardSlot>, kind| {
        let mut ui = Ui::default();
        draw_slot(&mut ui, content, &build, slot, kind, rect);
        Vec::from_iter(ui.list().items.iter().map(|item| item.shape.clone()))
    };
    let active = shapes(build.actives.first(), Cluster::Actives);
    assert_ne!(active, shapes(build.actives.first(), Cluster::Passives));
    assert_ne!(active, shapes(None, Cluster::Actives));
}

#[test]
fn a_reload_mid_fight_keeps_the_fight_and_a_fault_keeps_the_content() {
    let mut driver = Driver::on("phone-small");
    let orc = driver.content().encounters.find("orc").unwrap();
    driver.jump(Jump::new(7, Destination::Encounter(orc)));
    driver.tap("cell-0-0");
    let before = driver.game().active().unwrap().state.board;
    let png = include_bytes!("../../examples/packs/scarecrow/art/cast/scarecrow.png");
    let pack = [
        ("translations.json".into(), br#"{"enemies.orc.name": {"en": "Ogre"}}"#.to_vec()),
        ("art/cast/orc.png".into(), png.to_vec()),
    ];
    driver.app.reload(Ok(content::load(&pack).unwrap()));
    let from_pack =
        |shape: &Shape| matches!(shape, Shape::Sprite { picture: Picture::Pack { .. }, .. });
    let modded =
        |d: &Driver| d.shows("Ogre") && d.app.list().items.iter().any(|i| from_pack(&i.shape));
    assert!(driver.wait(modded));

    driver.app.reload(Err("an earlier fault".into()));
    driver.app.reload(Err("cards.json:3: no good".into()));
    assert!(driver.wait(|driver| driver.shows("cards.json:3")) && driver.panels() == 1);
    driver.tap("yes");
    assert!(driver.wait(modded) && driver.game().active().unwrap().state.board == before);
}
