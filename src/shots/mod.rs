//! Every screen in a typical state, for `wickbound shot`, the benchmark and the layout test.

mod board;
mod clips;
pub mod combat;
pub mod lessons;
pub mod playtest;
mod progress;
#[cfg(test)]
mod removal_tests;
pub mod run;
pub mod village;

use crate::app::{App, Driver};
use crate::content::{Content, Lang};
use crate::host::{DEVICES, Screen};

/// A named way to bring a new game to some screen.
#[derive(Clone, Copy)]
pub struct Shot {
    pub name: &'static str,
    /// Must cope with any valid content, as a pack may lack the ids that it would like to show.
    pub stage: fn(&mut Driver),
}

impl Shot {
    pub const fn new(name: &'static str, stage: fn(&mut Driver)) -> Shot {
        Shot { name, stage }
    }

    pub fn all() -> impl Iterator<Item = Shot> {
        [
            village::SHOTS,
            run::SHOTS,
            combat::SHOTS,
            board::SHOTS,
            lessons::SHOTS,
            playtest::SHOTS,
            progress::SHOTS,
            clips::SHOTS,
        ]
        .into_iter()
        .flatten()
        .copied()
    }

    pub fn named(name: &str) -> Option<Shot> {
        Shot::all().find(|shot| shot.name == name)
    }

    /// A game staged for this shot and left to settle for a moment.
    pub fn take(self, content: Content, screen: Screen, lang: Lang) -> Driver {
        let mut driver = Driver::new(content, screen, lang);
        (self.stage)(&mut driver);
        driver.run(0.4);
        driver
    }
}

/// The app as the named shot leaves it on a typical phone.
pub fn app(content: Content, name: &str) -> Option<App> {
    Some(Shot::named(name)?.take(content, DEVICES[1].screen, Lang::ENGLISH).app)
}
