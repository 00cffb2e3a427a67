//! Brings the game to one of the run's screens, in a chosen state.

use crate::app::Driver;
use crate::content::{CardId, Content, RelicId};
use crate::rules::{Destination, Jump, NodeKind, Run};
use crate::shots::run::edit;
pub(super) use crate::shots::run::sate;

pub const REST: Destination = Destination::Node(NodeKind::Rest);
pub const SHOP: Destination = Destination::Node(NodeKind::Shop);

pub fn card(key: &str) -> CardId {
    Content::built_in().cards.find(key).unwrap()
}

pub fn relic(key: &str) -> RelicId {
    Content::built_in().relics.find(key).unwrap()
}

pub fn event(key: &str) -> Destination {
    Destination::MapEvent(Content::built_in().events.find(key).unwrap())
}

/// A player past the lessons, with 60 of 200 HP and 300 gold, after `change`.
pub fn at(to: Destination, change: impl FnOnce(&Content, &mut Run)) -> Driver {
    let mut driver = Driver::on("phone-notch");
    driver.jump(Jump { gold: 300, quarters: 4, ..Jump::new(7, to) });
    edit(&mut driver, |content, run| {
        run.state.hero.hp = 60;
        change(content, run);
        run.rearm(content);
    });
    driver.run(1.0);
    driver
}

pub fn as_it_is(_: &Content, _: &mut Run) {}

#[track_caller]
pub fn assert_shows(driver: &Driver, parts: &[&str]) {
    let texts = Vec::from_iter(driver.app.list().texts.iter().map(|shown| &shown.text));
    parts.iter().for_each(|part| assert!(driver.shows(part), "no {part:?} among {texts:?}"));
}

pub fn taps(driver: &mut Driver, ids: &[&str]) {
    for id in ids {
        driver.tap(id);
        driver.run(1.0);
    }
}
