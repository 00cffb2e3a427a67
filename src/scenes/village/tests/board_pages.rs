//! What the pages outside a fight say of omens, imps and powers.

use super::*;
use crate::content::{Content, Lang, Mechanic};
use crate::host::Key;
use crate::rules::{Destination, Jump, Setup};
use crate::scenes::common::viewer::open_viewer;
use crate::scenes::menu::HowToPlay;
use crate::ui::{Shape, color};

fn scrolls_to(driver: &mut Driver, words: &str) -> bool {
    (0..12).any(|_| {
        driver.run(0.5);
        driver.shows(words) || {
            driver.key(Key::PageDown);
            false
        }
    })
}

#[test]
fn the_codex_draws_the_omens_of_each_move_and_lists_the_imps() {
    let mut driver = Driver::on("desktop");
    let enemies = &driver.content().enemies;
    let toadstool = enemies.find("toadstool").unwrap();
    let shapes = enemies[toadstool].intents.iter().filter_map(|intent| intent.omen);
    let omens: u32 = shapes.map(|shape| shape.bits.count_ones()).sum();
    let entry = format!("entry-{}", enemies.ids().position(|id| id == toadstool).unwrap());
    stage(&mut driver, Life::Endless, &["librarian", "tab-3", &entry]);
    driver.run(0.5);
    let items = driver.app.list().items.iter();
    let drawn = items
        .filter(|item| matches!(item.shape, Shape::Round { .. }) && item.colors[0] == color::HURT);
    assert_eq!((drawn.count() as u32, omens > 0), (omens, true));
    assert!(scrolls_to(&mut driver, "breeds each turn") && driver.shows("strikes for"));
}

#[test]
fn the_class_page_and_the_build_viewer_show_the_power() {
    let content = Content::built_in();
    for (nth, (id, class)) in content.classes.iter().enumerate() {
        let power = &content.powers[class.power.unwrap()];
        let mut driver = Driver::on("desktop");
        stage(&mut driver, Life::New, &["adventurer", &format!("class-{nth}")]);
        assert!(driver.wait(|driver| driver.shows(power.name.get(Lang::ENGLISH))));

        let mut driver = Driver::on("desktop");
        let setup = Setup { class: id, ..Setup::plain(1) };
        driver.jump(Jump { setup, ..Jump::new(1, Destination::Map) });
        driver.edit(|_, game| game.trial.as_mut().unwrap().state.hero.oil = 3);
        driver.with(open_viewer);
        driver.run(0.5);
        driver.tap("tab-4");
        assert!(driver.wait(|driver| driver.shows(power.name.get(Lang::ENGLISH))));
        assert!(driver.shows(&format!("3/{}", power.oil)));
    }
}

#[test]
fn how_to_play_leaves_out_a_mechanic_that_is_not_played() {
    for rings in [true, false] {
        let mut content = Content::built_in().clone();
        let played =
            content.rules.mechanics.iter().filter(|&each| rings || each != Mechanic::Rings);
        content.rules.mechanics = played.collect();
        let screen = Device::named("desktop").unwrap().screen;
        let mut driver = Driver::new(content, screen, Lang::ENGLISH);
        driver.with(|cx| cx.open(HowToPlay));
        assert_eq!(scrolls_to(&mut driver, "back to its first block"), rings);
    }
}
