//! Chains that close, and burn what they enclose.

use super::bout::*;
use crate::rules::{Cells, Refusal, enclosed};

const RING: &str = "b1 c2 b3 a2 b1";

fn round(middle: &str) -> Bout {
    let plan = arena().with(ALL_MECHANICS).imp(r#""number": 9"#).front([foe(99)]);
    plan.board(&format!("w s w \n s {middle} s \n w s w"))
}

#[test]
fn a_ring_costs_and_hits_as_its_blocks_do() {
    let mut fight = round("d");
    fight.chain(RING);
    assert_eq!((fight.player().energy, fight.player().defense), (4, 0));
    assert_eq!(fight.enemy_hp(), [77]);
}

#[test]
fn it_burns_an_imp_of_any_number_an_omen_a_hazard_and_a_block_for_oil() {
    assert_eq!(round("I").chain(RING).imps(), Cells::NONE);
    assert_eq!(round("d!").chain(RING).arena.state.board.hazards(), Cells::NONE);
    let mut fight = round("d");
    fight.omens(0, "b2 h5");
    let preview = fight.preview(RING);
    assert_eq!([preview.enclosed, preview.snuffed], [cells("b2"); 2]);
    assert_eq!(preview.falls, Some(cells("b1 a2 b2 c2 b3")));
    assert_eq!(fight.chain(RING).arena.state.hero.oil, 2, "the block, and the omen");
}

#[test]
fn it_spares_a_spark() {
    assert_eq!(round("*").preview(RING).falls, Some(cells("b1 a2 c2 b3")));
}

#[test]
fn it_must_be_closed_at_its_first_block_and_go_round_something() {
    let fight = arena().with(ALL_MECHANICS).front([foe(99)]).board("s s s \n s s s");
    let links = fight.arena.query().links();
    assert_eq!(links.trace(&path("a1 b1 b2 a2 a1")), Err(Refusal::EmptyRing));
    assert_eq!(links.trace(&path("a1 b1 b2 a1")), Err(Refusal::UsedTwice));
    assert_eq!(links.trace(&path("a1 b1 b2 c2 a1")), Err(Refusal::NotTouching));
    assert_eq!(links.trace(&path("a1 b1 c1 c2 b2 b1")), Err(Refusal::UsedTwice));
    let plain = arena().front([foe(99)]).board("w s w \n s d s \n w s w");
    assert_eq!(plain.arena.query().links().trace(&path(RING)), Err(Refusal::UsedTwice));
}

#[test]
fn what_is_enclosed_follows_the_line_and_not_blocks_that_merely_touch() {
    assert_eq!(enclosed(&path("b1 c1 d2 d3 c4 b4 a3 a2")), cells("b2 c2 b3 c3"));
    assert_eq!(enclosed(&path("a2 a3 b4 c4 d3 d2 c1 b1")), cells("b2 c2 b3 c3"));
    // Out along a bend and back along its outside: the bend's own middle is no part of it.
    assert_eq!(enclosed(&path("c2 b3 c4 d3 d4 c5 b4 a3 b2")), Cells::NONE);
}
