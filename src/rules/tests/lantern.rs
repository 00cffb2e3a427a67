//! Oil, and the four kinds of power.

use super::bout::*;
use crate::rules::{Cells, Move, Refusal, Span};

fn holding(power: &str, oil: i32) -> Plan {
    let plan = arena().with(ALL_MECHANICS).imp(r#""number": 9"#).power(power);
    plan.player(&format!(r#""oil": {oil}"#)).front([foe(99)])
}

const FIRE: &str = r#""do": "fire", "shape": "row""#;

#[test]
fn blocks_that_do_no_good_give_oil_but_overkill_gives_none() {
    let oil = |player: &str, map: &str| {
        holding(FIRE, 0).player(player).board(map).chain("a1 b1 c1").arena.state.hero.oil
    };
    assert_eq!(oil(r#""defense": 30"#, "d d d"), 3);
    assert_eq!(oil(r#""defense": 22"#, "d d d"), 1, "the second block did some good");
    assert_eq!(oil(r#""defense": 15"#, "d d d"), 0);
    assert_eq!(oil(r#""hp": 100"#, "p p p"), 3);
    assert_eq!(oil(r#""hp": 90, "maxHp": 100"#, "p p p"), 2);
    let mut overkill = arena().with(ALL_MECHANICS).front([foe(1), foe(9)]).board("s s s");
    assert_eq!(overkill.chain("a1 b1 c1").arena.state.hero.oil, 0);
}

#[test]
fn the_lantern_holds_one_use() {
    let mut fight = holding(FIRE, 9).board("p p p");
    assert_eq!(fight.arena.query().power_area(&path("a1")), Err(Refusal::NoOil));
    assert_eq!(fight.preview("a1 b1 c1").oil, Span::exactly(1));
    fight.chain("a1 b1 c1").lay("s").power("a1");
    assert_eq!((fight.arena.state.hero.oil, fight.player().energy), (0, 5));
}

#[test]
fn fire_sets_off_a_row_with_no_bonus_and_burns_what_else_is_there() {
    let mut fight = holding(FIRE, 10).board("s s d I # s! k c");
    fight.omens(0, "b1 b2").power("d1");
    assert_eq!(fight.enemy_hp(), [79]);
    assert_eq!((fight.player().defense, fight.hp(), fight.arena.state.hero.gold), (5, 100, 2));
    assert_eq!(fight.imps() | fight.arena.state.board.hazards(), Cells::NONE);
    assert_eq!(fight.arena.fight.enemies[0].omens.left, cells("b2"));
}

#[test]
fn swap_moves_any_two_cells_that_differ() {
    let mut fight = holding(r#""do": "swap""#, 10).board("s s w I");
    assert_eq!(fight.arena.query().power_area(&path("a1 b1")), Err(Refusal::BadAim));
    assert_eq!(fight.arena.query().power_area(&path("a1")), Err(Refusal::BadAim));
    let foreseen = fight.arena.query().preview(&Move::Power(path("a1 d1"))).unwrap().rearranged;
    fight.power("a1 d1");
    assert_eq!((fight.imps(), fight.card_at("d1")), (cells("a1"), "sword"));
    assert_eq!(foreseen, Some(fight.arena.state.board));
}

#[test]
fn turn_moves_a_whole_square_clockwise() {
    let mut fight = holding(r#""do": "turn""#, 10).board("s d \n w k");
    assert_eq!(fight.arena.query().power_area(&path("a2")), Err(Refusal::BadAim));
    fight.power("b2");
    assert_eq!(["c1", "c2", "b2"].map(|cell| fight.card_at(cell)), ["sword", "shield", "knife"]);
}

#[test]
fn paint_makes_a_cross_of_the_card_at_its_middle() {
    let mut fight = holding(r#""do": "paint", "shape": "cross""#, 10).board("w \n w \n w I s");
    assert_eq!(fight.arena.query().power_area(&path("b3")), Err(Refusal::BadAim));
    let sword = fight.power("c3").arena.state.board[path("c3")[0]];
    assert_eq!(
        fight.arena.state.board.cells(|block| block == sword),
        cells("c1 c2 a3 c3 d3 e3 c4 c5")
    );
}
