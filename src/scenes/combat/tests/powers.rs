//! Taking up the lantern, aiming, and backing out.

use super::cells;
use super::mechanics::{card, field, lay};
use crate::app::Driver;
use crate::content::{Content, PowerAction};
use crate::host::{Key, PointerPhase};
use crate::rules::{Command, Game, Move, Run};
use crate::ui::{Art, vec2};

const CLASSES: [&str; 4] = ["lamplighter", "huntress", "monk", "shaman"];

/// A full lantern with this class's power, and a shield on d3.
fn full(class: &str, change: impl FnOnce(&Content, &mut Run)) -> Driver {
    field(|content, run| {
        let power = content.classes[content.classes.find(class).unwrap()].power.unwrap();
        (run.fight.power, run.state.hero.oil) = (Some(power), content.powers[power].oil);
        lay(run, "d3", card(content, "shield"));
        change(content, run);
    })
}

fn lamplighter() -> Driver {
    full(CLASSES[0], |_, _| {})
}

impl Driver {
    fn after_power(&self, aim: &str) -> Game {
        let mut game = self.game().clone();
        game.apply(self.content(), &Command::Move(Move::Power(cells(aim)))).unwrap();
        game
    }
}

#[test]
fn each_power_is_aimed_by_tap_or_drag_and_used_only_by_a_further_tap() {
    for (class, aim) in CLASSES.into_iter().zip(["e3", "d3 g6", "e3", "d3"]) {
        let (mut tapped, mut dragged) = (full(class, |_, _| {}), full(class, |_, _| {}));
        let (before, after) = (tapped.game().clone(), tapped.after_power(aim));
        tapped.tap("power");
        tapped.tap_cells(aim);
        dragged.tap("power");
        dragged.chain(&if aim.len() == 2 { format!("g7 {aim}") } else { aim.into() });
        assert!(*tapped.game() == before && *dragged.game() == before, "{class}");
        tapped.tap_cells(&aim[aim.len() - 2..]);
        dragged.tap("end-turn");
        assert!(*tapped.game() == after && *dragged.game() == after, "{class}");
    }
}

#[test]
fn the_keyboard_alone_uses_a_power() {
    let mut driver = lamplighter();
    let after = driver.after_power("d3");
    use Key::{Backspace, Down, Enter, Letter, Up};
    for key in [Letter('p'), Down, Enter, Backspace, Up, Enter] {
        driver.key(key);
    }
    assert!(driver.shows("Use it"));
    driver.key(Enter);
    assert_eq!(*driver.game(), after);
}

#[test]
fn a_double_tap_on_the_board_only_aims() {
    let mut driver = lamplighter();
    let (before, at) = (driver.game().clone(), driver.points("d3")[0]);
    driver.tap("power");
    for _ in 0..3 {
        driver.touch(PointerPhase::Down, at);
        driver.touch(PointerPhase::Up, at);
    }
    assert!(*driver.game() == before && driver.shows("Use it"));
}

#[test]
fn every_way_of_backing_out_keeps_the_oil_and_gives_the_board_back() {
    let ways: [fn(&mut Driver); 5] = [
        Driver::back,
        |driver| driver.tap("power"),
        |driver| driver.key(Key::Letter('p')),
        |driver| (0..2).for_each(|_| driver.key(Key::Backspace)),
        |driver| driver.drag(&[driver.points("d1")[0], driver.points("d1")[0] - vec2(0.0, 70.0)]),
    ];
    for (nth, back_out) in ways.into_iter().enumerate() {
        let mut driver = lamplighter();
        let before = driver.game().clone();
        driver.tap("power");
        driver.tap_cells("d3");
        back_out(&mut driver);
        assert!(*driver.game() == before && driver.panels() == 0, "{nth}");
        driver.chain("a6 b6 c6");
        assert_eq!(driver.played(), cells("a6 b6 c6"), "{nth}");
    }
}

#[test]
fn an_aim_that_changes_nothing_cannot_be_used() {
    let mut driver = full("huntress", |_, _| {});
    let before = driver.game().clone();
    driver.tap("power");
    driver.tap_cells("a1 b1 b1");
    assert!(*driver.game() == before && driver.shows("would change nothing"));
    driver.tap("end-turn");
    assert!(*driver.game() == before && driver.shows("End Turn"));
}

#[test]
fn the_board_shows_what_a_power_would_leave() {
    for (class, aim) in [("huntress", "d3 g6"), ("monk", "e3"), ("shaman", "d3")] {
        let mut driver = full(class, |_, _| {});
        let (after, shield) = (driver.after_power(aim), card(driver.content(), "shield"));
        driver.tap("power");
        driver.tap_cells(aim);
        let shields = after.active().unwrap().state.board.cells(|block| block == shield);
        assert_eq!(
            driver.cells_with(Art::UiTileGuard, 1.0),
            Vec::from_iter(shields.iter()),
            "{class}"
        );
    }
}

#[test]
fn a_square_aimed_at_the_edge_turns_the_nearest_one_on_the_board() {
    let mut driver = full("monk", |content, run| lay(run, "a1", card(content, "shield")));
    let after = driver.after_power("b2");
    driver.tap("power");
    driver.tap_cells("a1 a1");
    assert_eq!(*driver.game(), after);
}

#[test]
fn a_spent_turn_waits_only_for_a_power_that_fires() {
    for class in CLASSES {
        let mut driver = full(class, |_, _| {});
        let action = driver.content().powers[driver.fight_run().fight.power.unwrap()].action;
        driver.chain("a1 h1");
        driver.settle();
        driver.run(0.6);
        assert_eq!(driver.turn() == 1, matches!(action, PowerAction::Fire(_)), "{class}");
    }
}

#[test]
fn end_turn_asks_about_a_full_lantern_only_before_a_fatal_blow() {
    for (hp, asks) in [(1, true), (60, false)] {
        let mut driver = full(CLASSES[0], |_, run| run.state.hero.hp = hp);
        driver.chain("a1 h1");
        driver.settle();
        driver.tap("end-turn");
        assert_eq!((driver.shows("the lantern is full"), driver.turn() == 1), (asks, asks));
    }
}

#[test]
fn the_lantern_shows_the_oil_that_a_chain_would_add_and_takes_up_nothing_until_full() {
    let mut driver = field(|_, _| {});
    let points = driver.points("c2 d3 c4 b3 c2");
    driver.hold(&points);
    assert!(driver.app.list().texts.iter().any(|shown| shown.text == "+1"));
    driver.touch(PointerPhase::Up, points[4]);
    driver.key(Key::Letter('p'));
    assert!(driver.shows("not full") && driver.shows("End Turn"));
}
