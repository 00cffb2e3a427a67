//! Proves that there is a way out of wherever the monkey has got to.

use crate::app::Driver;
use crate::host::{DEVICES, InputEvent, Request};
use crate::scenes::progress::LeaveQuestion;

/// More layers than any screen has.
const MOST_BACKS: usize = 12;

/// Backs out to the village and asks to leave the game; then returns to any run.
pub fn to_the_village_and_back(driver: &mut Driver) {
    driver.screen = DEVICES[1].screen;
    driver.send(&[InputEvent::FocusLost]);
    driver.requests.clear();
    let (was_in_run, trial) = (driver.in_run(), driver.game().trial.clone());
    for _ in 0..MOST_BACKS {
        if driver.requests.contains(&Request::Leave) {
            break;
        }
        // A panel holds up any animation under it.
        if driver.panels() == 0 {
            driver.settle();
        }
        // A menu that is scrolled out of sight comes back when the panel is opened again.
        let way_home = ["village", "leave"].into_iter().find(|id| driver.find(id).is_some());
        match way_home.filter(|_| driver.panels() == 1 && driver.in_run()) {
            // A menu that is still gliding may carry it off; the next round tries again.
            Some(id) => _ = driver.try_tap(id),
            // Where saves fail, Back from the street asks first.
            None if driver.app.screen_name() == LeaveQuestion::NAME => driver.tap("yes"),
            None => back(driver),
        }
    }
    assert!(driver.requests.contains(&Request::Leave), "no way out of {:?}", driver.ids());
    // Leaving ended any trial, which the monkey is not done with.
    driver.app.session.game.trial = trial;
    if was_in_run && driver.game().active().is_some() {
        driver.with(|cx| cx.enter_run());
    }
}

/// Back must close one layer at most, and leave the game only from the bare village.
fn back(driver: &mut Driver) {
    let (panels, in_run) = (driver.panels(), driver.in_run());
    driver.back();
    assert!(driver.panels() + 1 >= panels, "Back closed {panels} panels at once");
    let left = driver.requests.contains(&Request::Leave);
    let watching = driver.app.session.watching;
    assert!(
        !left || watching || (panels == 0 && !in_run),
        "Back left the game from a run or panel"
    );
}
