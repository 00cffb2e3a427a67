//! Creatures on the board. `I` is the test's imp, which belongs to the first enemy.

use super::bout::*;
use crate::rules::{Cells, Refusal, Span};

fn against(imp: &str) -> Plan {
    arena().with(ALL_MECHANICS).imp(imp).front([foe(200)])
}

#[test]
fn a_wick_enters_once_it_is_long_enough_for_no_energy_and_goes_on_in_its_colour() {
    let mut fight = against(r#""number": 3"#).board("s s s I s d");
    let links = fight.arena.query().links();
    assert_eq!(links.trace(&path("b1 c1 d1")), Err(Refusal::ImpTooStrong));
    assert_eq!(links.trace(&path("d1")), Err(Refusal::ImpTooStrong));
    assert_eq!(links.trace(&path("a1 b1 c1 d1 d2")), Err(Refusal::WrongFamily));
    assert_eq!(fight.preview("a1 b1 c1 d1 e1").imps_killed, cells("d1"));
    fight.chain("a1 b1 c1 d1 e1");
    assert_eq!((fight.imps(), fight.player().energy), (Cells::NONE, 4));
    assert_eq!(fight.enemy_hp(), [175], "four swords, with the bonus of five links");
}

#[test]
fn one_that_melts_strikes_so_digging_beneath_it_hurries_it() {
    let map = "w \n w \n w \n w \n w \n w \n I \n s s s";
    let mut fight = against(r#""number": 9, "strikePercent": 150"#).board(map);
    assert_eq!(fight.preview("").incoming, Span::exactly(10));
    assert_eq!(fight.preview("a8 b8 c8").incoming, Span::exactly(25));
    fight.chain("a8 b8 c8").end_turn();
    assert_eq!((fight.hp(), fight.imps()), (75, Cells::NONE));
}

#[test]
fn they_leave_with_their_master() {
    let plan = arena().with(ALL_MECHANICS).imp(r#""number": 9"#).front([foe(5), foe(99)]);
    assert_eq!(plan.board("s s s w I").chain("a1 b1 c1").imps(), Cells::NONE);
}

#[test]
fn each_habit_follows_its_one_rule() {
    let after = |habit: &str, map: &str| {
        let mut fight = against(&format!(r#""number": 9, "habit": {habit}"#))
            .player(r#""gold": 10"#)
            .board(map);
        fight.arena.fight.enemies[0].hp = 100;
        fight.end_turn();
        fight
    };
    assert_eq!(after(r#""eat", "value": 2"#, "I").imps(), cells("a4"));
    assert_eq!(after(r#""breed""#, "w \n I w w I").imps(), cells("a2 a3 d3"), "one birth a turn");
    assert_eq!(after(r#""climb", "value": 3"#, "w \n w \n w \n I").imps(), cells("a2"));
    let escaped = after(r#""climb", "value": 3"#, "w \n w \n I");
    assert_eq!((escaped.imps(), escaped.hp()), (Cells::NONE, 80));
    assert_eq!(after(r#""shield", "value": 5"#, "I").arena.fight.enemies[0].defense, 10);
    assert_eq!(after(r#""mend", "value": 5"#, "I").enemy_hp(), [110]);
    let robbed = after(r#""pocket", "value": 4"#, "I \n c");
    assert_eq!((robbed.arena.state.hero.gold, robbed.imps()), (6, cells("a3")));
    assert_eq!(after(r#""freeze""#, "I").imps(), cells("a1"));
}

#[test]
fn those_that_are_called_come_after_the_candle_and_in_their_rows() {
    let intent = r#"{"kind": "Imp", "imp": "test", "value": 20}"#;
    let plan = arena().with(ALL_MECHANICS).imp(r#""number": 3, "rows": [6, 7]"#);
    let mut fight = plan.front([foe_doing(99, intent)]).board("s");
    let imps = fight.end_turn().imps();
    assert_eq!((imps.len(), imps & Cells::rows(5, 6), fight.hp()), (12, imps, 100));
}

#[test]
fn a_body_dies_from_the_cut_to_its_tail() {
    let mut fight = against(r#""body": [2, 2, 2, 2]"#).board("I I I I \n w w s s");
    assert_eq!(fight.preview("d2 c2 b1").imps_killed, cells("a1 b1"));
    assert_eq!(fight.chain("d2 c2 b1").imps().len(), 2);
}

#[test]
fn killing_one_and_losing_one_do_what_its_entry_says() {
    let imp = r#""number": 2, "strikePercent": 0, "killed": [{"do": "gold", "value": 7}],
        "escaped": [{"kind": "Defend", "value": 9}]"#;
    let mut fight = against(imp).board("d d I \n w \n w \n w \n w \n w \n w \n I");
    fight.chain("a1 b1 c1").end_turn();
    assert_eq!((fight.arena.state.hero.gold, fight.arena.fight.enemies[0].defense), (7, 9));
}

#[test]
fn a_master_can_count_its_own_imps() {
    let master = foe_with(99, r#""effects": [{"stat": "armor", "value": 4, "per": "imp"}]"#);
    let plan = arena().with(ALL_MECHANICS).imp(r#""number": 3"#).front([master]);
    let mut fight = plan.board("s s s I w I I");
    assert_eq!(fight.chain("a1 b1 c1 d1").enemy_hp(), [91], "16, less the two that are left");
}

#[test]
fn none_comes_to_a_fight_that_does_not_ask_for_them() {
    let intent = r#"{"kind": "Imp", "imp": "test", "value": 2}"#;
    let mut fight = arena().imp(r#""number": 3"#).front([foe_doing(99, intent)]).board("s");
    assert_eq!(fight.end_turn().imps(), Cells::NONE);
}

#[test]
fn a_cut_spares_another_body_that_lies_alongside() {
    let fight = against(r#""body": [2, 2, 2, 2]"#).board("I I I w \n I I I s \n w w w s");
    assert_eq!(fight.preview("d3 d2 c2").imps_killed, cells("a2 b2 c2"));
}

#[test]
fn ice_that_has_just_left_with_its_master_no_longer_stops_the_candle() {
    let dying = foe_doing(5, r#"{"kind": "LoseHp", "value": 99, "target": "self"}"#);
    let plan = arena().with(ALL_MECHANICS).imp(r#""number": 5, "habit": "freeze""#);
    let mut fight = plan.front([dying, foe(99)]).board("I s");
    assert_eq!(fight.end_turn().card_at("b2"), "sword");
}
