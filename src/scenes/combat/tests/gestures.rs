//! Drawing a chain, and all that can go wrong while doing so.

use super::{arena, arena_with, cells};
use crate::host::{Device, Haptic, InputEvent, Key, PointerPhase, Request};
use crate::rules::Block;
use crate::ui::audio::Sfx;
use crate::ui::vec2;

const CELL: f32 = 44.0;

#[test]
fn a_drag_plays_its_chain_with_a_rising_note_and_a_tick_for_each_link() {
    let mut driver = arena();
    driver.chain("b2 c2 d3 d4");
    assert_eq!(driver.played(), cells("b2 c2 d3 d4"));
    assert_eq!((driver.energy(), driver.fight_run().fight.enemies[0].hp), (4, 478));
    let notes: Vec<_> = driver.sounds.iter().filter(|sfx| matches!(sfx, Sfx::Link(_))).collect();
    assert_eq!(notes, [1, 2, 3, 4].map(Sfx::Link).each_ref());
    assert_eq!(driver.requests.iter().filter(|&r| *r == Request::Haptic(Haptic::Tick)).count(), 4);
}

#[test]
fn a_drag_that_the_system_takes_over_spends_nothing_and_the_next_one_works() {
    let mut driver = arena();
    let (before, points) = (driver.game().clone(), driver.points("a4 b4 c4 d4"));
    for interruption in [driver.pointer(0, PointerPhase::Cancel, points[3]), InputEvent::FocusLost]
    {
        driver.hold(&points);
        driver.send(&[interruption]);
        driver.touch(PointerPhase::Up, points[3]);
        assert_eq!(*driver.game(), before);
    }
    driver.chain("a1 b1 c1");
    assert_eq!(driver.played(), cells("a1 b1 c1"));
}

#[test]
fn a_diagonal_that_strays_by_a_quarter_cell_takes_no_side_neighbour() {
    for side in [-1.0, 1.0] {
        let mut driver = arena();
        let stray = vec2(1.0, -1.0).normalize() * side * CELL / 4.0;
        let points: Vec<_> = driver.points("b2 c3 d4 e5").iter().map(|&at| at + stray).collect();
        driver.drag(&points);
        assert_eq!(driver.played(), cells("b2 c3 d4 e5"));
    }
}

#[test]
fn the_capture_radius_comes_from_the_settings() {
    let mut driver = arena();
    driver.adjust(|settings| settings.capture_radius = 60);
    let points: Vec<_> = driver.points("b2 d4").iter().map(|&at| at + vec2(8.0, -8.0)).collect();
    driver.drag(&points);
    assert_eq!(driver.played(), cells("b2 c2 c3 d3 d4"));
}

#[test]
fn a_swipe_gives_the_same_chain_in_2_samples_as_in_200() {
    for ends in ["a1 g1", "b2 g7", "a2 g5", "h8 f3"] {
        let chains = [2, 200].map(|samples| {
            let mut driver = arena();
            let [from, to] = driver.points(ends)[..] else { unreachable!() };
            let at = |i: usize| from.lerp(to, i as f32 / (samples - 1) as f32);
            let mut events = vec![driver.pointer(0, PointerPhase::Down, from)];
            events.extend((1..samples).map(|i| driver.pointer(0, PointerPhase::Move, at(i))));
            events.push(driver.pointer(0, PointerPhase::Up, to));
            driver.send(&events);
            driver.played()
        });
        assert!(chains[0].len() >= 6, "{ends}: {:?}", chains[0]);
        assert_eq!(chains[0], chains[1], "{ends}");
    }
}

#[test]
fn a_second_finger_neither_extends_nor_ends_the_chain() {
    let mut driver = arena();
    let points = driver.points("b2 c2 d2 e2 f2");
    driver.hold(&points[..3]);
    let buttons = ["end-turn", "end-turn", "pause"].map(|id| driver.find(id).unwrap());
    for palm in [points[3]].into_iter().chain(buttons) {
        for phase in [PointerPhase::Down, PointerPhase::Move, PointerPhase::Up] {
            driver.send(&[driver.pointer(1, phase, palm)]);
        }
    }
    assert_eq!((driver.energy(), driver.turn(), driver.panels()), (8, 1, 0));
    driver.touch(PointerPhase::Up, points[2]);
    assert_eq!(driver.played(), cells("b2 c2 d2"));
}

#[test]
fn tapping_block_by_block_and_the_last_again_plays_the_same_chain() {
    let (mut dragged, mut tapped) = (arena(), arena());
    dragged.chain("b2 c3 d3 d4");
    tapped.tap_cells("h8 b2 c3 d3 e3 d3 d4");
    assert_eq!(tapped.energy(), 8);
    tapped.tap_cells("d4");
    assert_eq!(tapped.game(), dragged.game());
}

#[test]
fn the_keyboard_alone_plays_a_chain_and_ends_the_turn() {
    let mut driver = arena();
    use Key::{Backspace, Down, Enter, Right, Space};
    for key in [Right, Enter, Right, Space, Right, Enter, Backspace, Down, Enter, Enter] {
        driver.key(key);
    }
    assert_eq!(driver.played(), cells("d4 e4 f5"));
    assert!((0..6).any(|_| {
        driver.key(Key::Tab);
        driver.focus() == Some("end-turn")
    }));
    [Enter, Enter].into_iter().for_each(|key| driver.key(key));
    assert_eq!(driver.turn(), 2);
}

#[test]
fn dragging_back_undoes() {
    let mut driver = arena();
    driver.chain("b2 c2 d2 e2 d2 c2 c3");
    assert_eq!(driver.played(), cells("b2 c2 c3"));
}

#[test]
fn letting_go_short_cancels() {
    let mut driver = arena();
    driver.chain("b2 c2");
    assert!(driver.energy() == 8 && driver.shows("Link 3 or more"));
}

#[test]
fn a_chain_stops_at_a_stone_and_at_the_energy_left() {
    let mut driver = arena_with(|run| run.state.board[cells("d1")[0]] = Block::Stone);
    driver.chain("b1 c1 d1 e1");
    assert_eq!(driver.energy(), 8);
    driver.chain("a3 h3 h4 g4");
    assert_eq!(driver.played(), cells("a3 b3 c3 d3 e3 f3 g3 h3"));
    assert!(driver.shows("Not enough energy"));
}

#[test]
fn turning_the_screen_mid_drag_changes_nothing_and_touches_follow_the_new_layout() {
    let mut driver = arena();
    let (before, points) = (driver.game().clone(), driver.points("b2 c2 d2"));
    driver.hold(&points);
    driver.screen = Device::named("desktop").unwrap().screen;
    driver.touch(PointerPhase::Up, points[2]);
    assert_eq!(*driver.game(), before);
    driver.chain("f6 g6 h7");
    assert_eq!(driver.played(), cells("f6 g6 h7"));
}

#[test]
fn back_pauses_the_fight_and_drops_the_drag() {
    let mut driver = arena();
    let points = driver.points("b2 c2 d2");
    driver.hold(&points);
    driver.back();
    assert_eq!(driver.panels(), 1);
    driver.back();
    driver.touch(PointerPhase::Up, points[2]);
    assert_eq!((driver.panels(), driver.energy()), (0, 8));
}
