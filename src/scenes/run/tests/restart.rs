//! Closing the game and opening it again changes no offer, and pays nothing twice.

use super::hands::Hands;
use super::run;
use super::script::{Step, WIN, departure};
use crate::app::Driver;
use crate::content::Content;
use crate::host::{DEVICES, Launch};
use crate::rules::{Move, Phase, Run};
use crate::save::Memory;
use crate::ui::audio::Sfx;
use std::sync::Arc;

/// A game stopped before one move of the winning run.
struct Paused {
    disk: Arc<Memory>,
    driver: Driver,
    step: &'static Step,
    after: &'static Run,
}

fn open(disk: &Arc<Memory>) -> Driver {
    Driver::launch(Content::built_in().clone(), DEVICES[0].screen, disk.clone(), Launch::default())
}

impl Paused {
    fn before(wanted: impl Fn(&Step) -> bool) -> Paused {
        let index = WIN.steps.iter().position(wanted).unwrap();
        let disk = Arc::new(Memory::default());
        let mut driver = open(&disk);
        driver.with(|cx| {
            cx.apply(departure(WIN.seed)).unwrap();
            WIN.steps[..index].iter().for_each(|step| drop(cx.play(step.made.clone()).unwrap()));
            cx.enter_run();
        });
        Paused { disk, driver, step: &WIN.steps[index], after: &WIN.steps[index + 1].before }
    }

    fn restart(self) -> Paused {
        let Paused { disk, mut driver, step, after } = self;
        driver.app.flush();
        drop(driver);
        let mut driver = open(&disk);
        driver.with(|cx| cx.enter_run());
        Paused { disk, driver, step, after }
    }

    fn texts(&mut self) -> Vec<String> {
        self.driver.run(1.0);
        self.driver.app.list().texts.iter().map(|shown| shown.text.clone()).collect()
    }

    /// Restarts with something selected, then makes the move, then restarts again.
    fn check(mut self, selection: &str) {
        let offered = self.texts();
        self.driver.tap(selection);
        self = self.restart();
        assert_eq!(self.texts(), offered);
        assert!(*run(&self.driver) == self.step.before);

        Hands::Taps.perform(&mut self.driver, self.step);
        self = self.restart();
        self.driver.run(2.0);
        assert!(run(&self.driver) == self.after);
    }
}

#[test]
fn a_restart_in_a_pick_offers_the_same_cards_and_gives_one() {
    let picks =
        |step: &Step| matches!((&step.before.phase, &step.made), (Phase::Pick(_), Move::Choose(_)));
    Paused::before(picks).check("card-1");
}

#[test]
fn a_restart_in_a_shop_offers_the_same_wares_and_sells_once() {
    Paused::before(|step| matches!(step.made, Move::Buy(..))).check("tile-1");
}

#[test]
fn a_restart_while_a_chest_opens_brings_back_the_same_chest() {
    Paused::before(|step| step.awakens).check("open");
}

#[test]
fn a_restart_in_an_awakening_keeps_it_and_pays_the_chest_once() {
    let mut paused = Paused::before(|step| step.awakens);
    Hands::Taps.perform(&mut paused.driver, paused.step);
    paused.driver.run(0.6);
    assert!(paused.driver.sounds.contains(&Sfx::Awakening) && paused.driver.ids().is_empty());

    paused = paused.restart();
    paused.driver.run(5.0);
    assert!(run(&paused.driver) == paused.after);
    assert!(!paused.driver.sounds.contains(&Sfx::Awakening));
}
