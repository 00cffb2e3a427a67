//! Taking up talismans, and using them or not.

use super::cells;
use super::mechanics::field;
use crate::app::Driver;
use crate::content::Content;
use crate::host::Key;
use crate::rules::{Command, Game, Move, Run};

/// Energy in the first pocket, and a blast in the second.
fn carrying(change: impl FnOnce(&Content, &mut Run)) -> Driver {
    field(|content, run| {
        for key in ["vigor", "blast"] {
            run.state.hero.pouch.add(content.talismans.find(key).unwrap());
        }
        change(content, run);
    })
}

fn after(driver: &Driver, pocket: u8, aim: &str) -> Game {
    let mut game = driver.game().clone();
    game.apply(driver.content(), &Command::Move(Move::Talisman(pocket, cells(aim)))).unwrap();
    game
}

#[test]
fn taps_on_the_pouch_go_through_its_talismans_and_spend_none() {
    let mut driver = carrying(|_, _| {});
    let before = driver.game().clone();
    for words in ["Vigor Talisman", "Blast Talisman", "End Turn"] {
        driver.tap("pouch");
        assert!(driver.shows(words), "{words}");
    }
    driver.tap("pouch");
    driver.tap_cells("d3");
    assert!(*driver.game() == before && driver.shows("End Turn"));
}

#[test]
fn a_talisman_is_used_by_touch_or_by_keys_and_no_button_moves() {
    let mut driver = carrying(|_, _| {});
    let (blasted, place) = (after(&driver, 1, "d3"), driver.find("end-turn"));
    driver.tap("pouch");
    driver.tap("pouch");
    driver.tap_cells("d3");
    driver.tap("end-turn");
    assert_eq!(*driver.game(), blasted);
    driver.settle();
    let refreshed = after(&driver, 0, "");
    driver.key(Key::Letter('t'));
    driver.key(Key::Letter('e'));
    assert_eq!(*driver.game(), refreshed);
    driver.settle();
    assert_eq!(driver.find("end-turn"), place);
}

#[test]
fn a_turn_that_could_kill_waits_and_asks_while_a_talisman_is_left() {
    let mut driver = carrying(|_, run| {
        (run.state.hero.hp, run.fight.player.energy, run.fight.player.chains) = (1, 0, 1);
        run.fight.player.defense = 0;
    });
    driver.adjust(|settings| settings.auto_end_turn = true);
    let before = driver.game().clone();
    driver.run(2.0);
    driver.tap("end-turn");
    assert!(*driver.game() == before && driver.shows("you still have a"));
}

#[test]
fn a_talisman_that_would_do_nothing_says_so_and_cannot_be_spent() {
    let mut driver = field(|content, run| {
        run.state.hero.pouch.add(content.talismans.find("remedy").unwrap());
        run.state.hero.hp = run.state.hero.max_hp;
    });
    let before = driver.game().clone();
    driver.tap("pouch");
    assert!(driver.shows("do nothing") && driver.shows("Cancel"));
    driver.tap("end-turn");
    assert_eq!(*driver.game(), before);
}
