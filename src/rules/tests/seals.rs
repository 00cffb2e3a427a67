//! What a seal changes about its card's blocks, and the two ways in which a mask bends every link.

use super::bout::*;
use crate::rules::Refusal;

/// Swords bear a seal with these members.
fn sealed(members: &str) -> Plan {
    let seals = format!(r#"{{"seals": {{"test": {{"name": "S", {members}}}}}}}"#);
    arena().file("seals.json", seals).player(r#""seals": {"sword": "test"}"#).front([foe(999)])
}

#[test]
fn only_the_wicks_first_block_is_free() {
    let energy = |chain| sealed(r#""freeFirst": true"#).board("s s k").chain(chain).player().energy;
    assert_eq!([energy("a1 b1 c1"), energy("c1 b1 a1")], [6, 5]);
}

#[test]
fn a_second_colour_and_a_leap_belong_to_the_sealed_card_alone() {
    let joins = |map| sealed(r#""joins": ["blue"]"#).board(map).try_chain("a1 b1 c1").is_ok();
    assert_eq!([joins("d s d"), joins("d k d")], [true, false]);
    let leaps = |map| sealed(r#""leaps": true"#).board(map).try_chain("a1 c1 d1").is_ok();
    assert_eq!([leaps("s d s s"), leaps("k d k k")], [true, false]);
}

#[test]
fn a_seals_effects_count_for_its_own_blocks() {
    let tail = r#""effects": [{"stat": "damagePercent", "value": 200, "multiply": true, "if": {"last": true}}]"#;
    let dealt = |chain| 999 - sealed(tail).board("G s s").chain(chain).enemy_hp()[0];
    assert_eq!([dealt("a1 b1 c1"), dealt("c1 b1 a1")], [12 + 5 + 15, 5 + 5 + 12]);
}

#[test]
fn the_candle_leaves_a_block_that_never_melts() {
    let map = format!("{}s k", "p p\n".repeat(7));
    let mut fight = sealed(r#""neverMelts": true"#).with(ALL_MECHANICS).board(&map);
    fight.end_turn();
    assert_eq!([fight.card_at("a8"), fight.card_at("b8")], ["sword", "potion"]);
}

#[test]
fn a_relic_can_let_every_link_leap_or_a_chain_pass_many_sparks() {
    let with = |stat: &str| {
        arena().relic(&format!(r#"{{"stat": "{stat}", "value": 1}}"#)).front([foe(99)])
    };
    let two_sparks = |stat| with(stat).board("s * d * k").try_chain("a1 b1 c1 d1 e1");
    assert!(two_sparks("manySparks").is_ok() && two_sparks("leap").is_err());
    let leap = |stat| with(stat).board("k d k k").try_chain("a1 c1 d1");
    assert_eq!([leap("leap"), leap("manySparks")], [Ok(()), Err(Refusal::NotTouching)]);
}
