//! Slips of the thumb, none of which may spend a move.

use super::{arena, arena_with, cells, novice};
use crate::app::Driver;
use crate::content::Content;
use crate::host::{DEVICES, PointerPhase};
use crate::rules::Block;
use crate::ui::{Vec2, vec2};

/// A board on which no attack is left to ask about.
fn shields() -> Driver {
    let shield = Block::plain(Content::built_in().cards.find("shield").unwrap());
    arena_with(|run| run.state.board.0.fill(shield))
}

/// A tap with no pause before it.
fn jab(driver: &mut Driver, at: Vec2) {
    driver.touch(PointerPhase::Down, at);
    driver.touch(PointerPhase::Up, at);
}

#[test]
fn letting_go_off_the_board_cancels_on_every_screen_and_says_so_first() {
    for device in DEVICES {
        let mut driver = arena();
        driver.screen = device.screen;
        driver.run(0.1);
        let [a1, b1, d8] = driver.points("a1 b1 d8")[..] else { unreachable!() };
        let (cell, end_turn) = (b1.x - a1.x, driver.find("end-turn").unwrap());
        let places = [
            ("d6 d7 d8", end_turn),
            ("b8 c8 d8", vec2(d8.x, d8.y + cell / 2.0 + 16.0).min(vec2(9e9, device.screen.height))),
            ("d1 c1 b1", vec2(b1.x, (b1.y - cell / 2.0 - 17.0).max(0.0))),
            ("c1 b1 a1", vec2(5.0, a1.y)),
            ("f1 g1 h1", vec2(device.screen.width - 5.0, a1.y)),
        ];
        for (chain, off) in places {
            driver.hold(&[driver.points(chain), vec![off]].concat());
            assert!(driver.shows("call the chain off"), "{}: {chain} to {off}", device.name);
            driver.touch(PointerPhase::Up, off);
            assert_eq!((driver.energy(), driver.turn()), (8, 1), "{}: {chain}", device.name);
        }
    }
}

#[test]
fn a_drag_that_overshoots_an_edge_cell_a_little_still_fires() {
    let mut driver = arena();
    let points = driver.points("b3 b2 b1");
    driver.drag(&[&points[..], &[points[2] - vec2(0.0, 28.0)]].concat());
    assert_eq!(driver.played(), cells("b3 b2 b1"));
}

#[test]
fn moving_onto_any_earlier_block_rewinds_to_it() {
    let mut driver = arena();
    driver.chain("c4 d4 d5 c4");
    assert_eq!(driver.energy(), 8);
    driver.chain("b2 c2 d2 d3 c3 c2 b3");
    assert_eq!(driver.played(), cells("b2 c2 b3"));
}

#[test]
fn brushing_past_an_earlier_block_keeps_the_chain_and_letting_go_on_it_fires_nothing() {
    let mut driver = arena();
    let points = driver.points("c4 d4 d5 c5");
    let brush = points[0] + vec2(11.0, 11.0);
    driver.drag(&[points[0], points[1], points[2], brush]);
    assert_eq!(driver.energy(), 8);
    driver.drag(&[points[0], points[1], points[2], brush, points[3]]);
    assert_eq!(driver.played(), cells("c4 d4 d5 c5"));
}

#[test]
fn end_turn_does_nothing_while_the_enemies_move() {
    let mut driver = shields();
    driver.adjust(|settings| settings.animation_speed = 50);
    driver.chain("a1 b1 c1");
    driver.edit(|_, game| {
        let board = &mut game.trial.as_mut().unwrap().state.board;
        *board = crate::rules::Board([board[cells("h8")[0]]; crate::rules::CELLS]);
    });
    driver.run(0.5);
    driver.tap("end-turn");
    assert_eq!(driver.turn(), 2);
    driver.run(0.75);
    driver.tap("end-turn");
    assert_eq!((driver.turn(), driver.energy()), (2, 8));
}

#[test]
fn steady_taps_on_end_turn_end_one_turn_and_no_more() {
    for (speed, pause) in [(50, 0.45), (100, 0.45), (100, 0.7), (150, 0.7), (300, 0.85)] {
        let mut driver = arena();
        driver.adjust(|settings| settings.animation_speed = speed);
        let end_turn = driver.find("end-turn").unwrap();
        for _ in 0..10 {
            jab(&mut driver, end_turn);
            driver.run(pause);
        }
        assert_eq!(driver.turn(), 2, "every {pause} s at {speed}%");
        (0..2).for_each(|_| driver.tap("end-turn"));
        assert_eq!(driver.turn(), 3);
    }
}

#[test]
fn a_finger_rests_beside_a_drag_that_began_as_a_second_tap() {
    let mut driver = arena_with(|run| run.fight.player.energy = 5);
    driver.adjust(|settings| settings.auto_end_turn = false);
    let (first, end_turn) = (driver.points("a1")[0], driver.find("end-turn").unwrap());
    jab(&mut driver, first);
    driver.send(&[driver.pointer(1, PointerPhase::Down, end_turn)]);
    driver.chain("a1 b1 c1");
    driver.send(&[driver.pointer(1, PointerPhase::Up, end_turn)]);
    assert_eq!((driver.turn(), driver.energy()), (1, 2));
}

#[test]
fn a_turn_with_nothing_played_ends_only_after_a_question_that_a_burst_of_taps_cannot_answer() {
    let mut driver = shields();
    let end_turn = driver.find("end-turn").unwrap();
    for _ in 0..8 {
        jab(&mut driver, end_turn);
        driver.run(0.2);
    }
    assert!(driver.turn() == 1 && driver.shows("played nothing"));
    driver.tap("end-turn");
    assert_eq!(driver.turn(), 2);
}

#[test]
fn a_tap_just_after_the_turn_ended_by_itself_does_not_end_the_next() {
    for delay in [0.0, 0.4, 0.8, 1.6] {
        let mut driver = shields();
        driver.chain("a1 h1");
        driver.edit(|content, game| {
            let shield = Block::plain(content.cards.find("shield").unwrap());
            game.trial.as_mut().unwrap().state.board.0.fill(shield);
        });
        assert!(driver.wait(|driver| driver.turn() == 2));
        driver.run(delay);
        driver.tap("end-turn");
        assert_eq!(driver.turn(), 2, "after {delay} s");
    }
}

#[test]
fn end_turn_lights_a_tapped_chain_and_leaves_the_turn_open() {
    let mut driver = shields();
    driver.tap_cells("a1 b1 c1 d1");
    driver.tap("end-turn");
    assert_eq!((driver.turn(), driver.fight_run().fight.player.defense), (1, 22));
}

#[test]
fn a_finger_that_rested_on_a_button_during_a_chain_does_nothing_when_it_lifts() {
    for (button, tapped) in [("end-turn", false), ("pause", false), ("end-turn", true)] {
        let mut driver = arena_with(|run| run.fight.player.energy = 5);
        driver.adjust(|settings| settings.auto_end_turn = false);
        let at = driver.find(button).unwrap();
        driver.send(&[driver.pointer(1, PointerPhase::Down, at)]);
        if tapped {
            driver.tap_cells("a1 b1 c1 c1")
        } else {
            driver.chain("a1 b1 c1")
        }
        driver.send(&[driver.pointer(1, PointerPhase::Up, at)]);
        assert_eq!((driver.turn(), driver.energy(), driver.panels()), (1, 2, 0), "{button}");
    }
}

#[test]
fn a_tap_that_slides_links_its_block_and_no_more() {
    for slide in [7.0, 20.0] {
        let mut driver = arena();
        driver.tap_cells("b2 c2");
        let edge = driver.points("d2")[0] + vec2(21.0, 0.0);
        driver.drag(&[edge, edge + vec2(slide, 0.0)]);
        assert_eq!(driver.energy(), 8);
        driver.tap_cells("d2");
        assert_eq!(driver.played(), cells("b2 c2 d2"));
    }
}

#[test]
fn holding_or_double_tapping_the_last_block_of_a_tapped_chain_does_not_fire_it() {
    let mut driver = arena();
    driver.tap_cells("b2 c2 d2");
    let last = driver.points("d2")[0];
    jab(&mut driver, last);
    driver.run(1.0);
    driver.touch(PointerPhase::Down, last);
    driver.run(0.8);
    driver.touch(PointerPhase::Up, last);
    assert_eq!(driver.energy(), 8);
    driver.tap_cells("d2");
    assert_eq!(driver.played(), cells("b2 c2 d2"));
}

#[test]
fn end_turn_lies_in_one_place_with_and_without_a_lesson() {
    for device in DEVICES {
        let mut driver = novice(device.name, "lone-goblin", |_| {});
        let place = |driver: &Driver| driver.app.list().target("end-turn").unwrap().rect;
        let teaching = place(&driver);
        driver.tap("skip-lesson");
        driver.run(0.2);
        assert!(!driver.has("skip-lesson") && place(&driver) == teaching, "{}", device.name);
    }
}

#[test]
fn quick_taps_on_neighbours_and_a_drag_from_the_block_just_tapped_all_count() {
    let mut driver = arena();
    driver.step = 1.0 / 60.0;
    driver.points("a8 b8 c8").into_iter().for_each(|at| jab(&mut driver, at));
    let light = driver.find("end-turn").unwrap();
    jab(&mut driver, light);
    assert_eq!(driver.played(), cells("a8 b8 c8"));

    let start = driver.points("f8")[0];
    jab(&mut driver, start);
    driver.chain("f8 g8 h8");
    assert_eq!(driver.played(), cells("f8 g8 h8"));
}

#[test]
fn tapping_on_through_the_heros_death_does_not_reach_again() {
    let dying = || {
        let mut driver = arena_with(|run| run.state.hero.hp = 3);
        driver.edit(|_, game| game.run = game.trial.take());
        driver.run(1.0);
        (0..2).for_each(|_| driver.tap("end-turn"));
        driver
    };
    let mut patient = dying();
    patient.run(4.0);
    let again = patient.find("again").unwrap();
    for pause in [0.1, 0.3, 0.6, 0.85] {
        let mut driver = dying();
        for _ in 0..20 {
            jab(&mut driver, again);
            driver.run(pause);
        }
        assert!(driver.game().run.is_none() && driver.has("again"), "every {pause} s");
    }
}
