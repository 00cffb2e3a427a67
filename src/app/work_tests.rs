//! The rules are run once for a move, and not at all for a frame in which nothing changes.

use super::Driver;
use crate::bots::{Bot, Style};
use crate::content::{Content, Lang};
use crate::host::DEVICES;
use crate::playtest::tests::{depart, memory, start};
use crate::rules::{ENGINES_STARTED, EventLog};
use crate::shots::Shot;

fn engines_started(work: impl FnOnce()) -> usize {
    let before = ENGINES_STARTED.get();
    work();
    ENGINES_STARTED.get() - before
}

#[test]
fn a_move_is_played_once() {
    let mut driver = start(&memory());
    depart(&mut driver, 7);
    driver.with(|cx| {
        let (mut bot, mut total) = (Bot::new(Style::Greedy, 1), 0);
        for _ in 0..30 {
            let mut run = cx.run().unwrap().clone();
            let made = bot.choose(cx.content, &run).unwrap();
            let bare =
                engines_started(|| run.play(cx.content, &made, &mut EventLog::off()).unwrap());
            assert_eq!(engines_started(|| _ = cx.play(made).unwrap()), bare);
            total += bare;
        }
        assert!(total >= 30);
    });
}

#[test]
fn a_screen_left_alone_does_not_run_the_rules() {
    for name in ["rest", "shop", "event", "card-pick", "boss-reward", "combat"] {
        let shot = Shot::named(name).unwrap();
        let mut driver = shot.take(Content::built_in().clone(), DEVICES[0].screen, Lang::ENGLISH);
        let frame = |driver: &mut Driver| engines_started(|| driver.send(&[]));
        // A preview may take many frames to play out every way that chance could fall.
        assert!((0..200).any(|_| frame(&mut driver) + frame(&mut driver) == 0), "{name}");
    }
}
