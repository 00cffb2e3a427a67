//! Marks on the board that carry shares of an enemy's move.

use super::bout::*;
use crate::content::Hazard;
use crate::rules::{Cells, Odds, Span};

fn marking(intent: &str) -> Plan {
    arena().with(ALL_MECHANICS).front([foe_doing(999, intent)])
}

const CLAW: &str = r#"{"kind": "Attack", "value": 20, "omen": ["x..", ".x.", "..x"]}"#;

#[test]
fn a_wick_of_any_colour_snuffs_the_share_that_it_passes_through() {
    let mut fight = marking(CLAW).board("p p p");
    fight.omens(0, "c1 d2 e3");
    assert_eq!(fight.arena.query().omen_share(0).unwrap().amount, 6);
    let preview = fight.preview("a1 b1 c1");
    assert_eq!((preview.snuffed, preview.incoming), (cells("c1"), Span::exactly(14)));
    assert_eq!(fight.chain("a1 b1 c1").end_turn().hp(), 86);
}

#[test]
fn marks_stay_where_they_are_while_blocks_fall_through() {
    let mut fight = marking(CLAW).board("w \n w \n w \n s s s");
    fight.omens(0, "a1 b2 c3").chain("a4 b4 c4");
    assert_eq!(fight.arena.fight.enemies[0].omens.left, cells("a1 b2 c3"));
}

#[test]
fn with_all_snuffed_the_enemy_loses_its_defense_and_its_whole_move() {
    let intent = r#"{"kind": "Attack", "value": 20, "omen": ["xxx"], "and": [{"kind": "Stone", "value": 3}, {"kind": "Defend", "value": 9}]}"#;
    let mut fight = marking(intent).board("s");
    fight.end_turn().lay("p p p").omens(0, "a1 b1 c1");
    assert_eq!(fight.arena.fight.enemies[0].defense, 9);
    assert_eq!(fight.preview("a1 b1 c1").intents[0].stunned, Odds::Yes);
    let hp = fight.chain("a1 b1 c1").hp();
    fight.end_turn();
    assert_eq!((fight.hp(), fight.hazards(Hazard::Stone)), (hp, 0));
    assert_eq!(fight.arena.fight.enemies[0].defense, 0);
}

#[test]
fn hazards_land_on_the_omens_that_are_left() {
    let intent = r#"{"kind": "Stone", "value": 3, "omen": ["xxx"]}"#;
    let mut fight = marking(intent).board("s s s");
    fight.omens(0, "c1 d4 h2").chain("a1 b1 c1").end_turn();
    assert_eq!(fight.arena.state.board.hazards(), cells("d5 h3"), "a row lower, for the candle");
}

#[test]
fn a_devourer_takes_the_blocks_under_its_omens() {
    let intent = r#"{"kind": "Attack", "value": 2, "omen": ["x"], "and": [{"kind": "Devour"}]}"#;
    let mut fight = marking(intent).board("d \n s \n k");
    fight.omens(0, "a2").end_turn();
    assert_eq!(["a3", "a4"].map(|cell| fight.card_at(cell)), ["shield", "knife"]);
}

#[test]
fn they_are_cast_in_their_shape_apart_from_others_and_one_is_always_in_reach() {
    for seed in 0..60 {
        let plan = arena().with(ALL_MECHANICS).with(&format!(r#""seed": {seed}"#));
        let mut fight = plan.front([foe_doing(99, CLAW), foe_doing(99, CLAW)]).unlaid();
        for _ in 0..2 {
            let [one, other] = [0, 1].map(|index| fight.arena.fight.enemies[index].omens.left);
            assert_eq!(one & other, Cells::NONE);
            for omens in [one, other] {
                let marks = Vec::from_iter(omens.iter());
                assert_eq!(
                    Vec::from_iter(marks.iter().map(|cell| cell.index() - marks[0].index())),
                    [0, 9, 18]
                );
                assert!(fight.arena.query().links().any_chain_through(omens));
            }
            fight.end_turn();
        }
    }
}

#[test]
fn a_dead_enemy_leaves_no_marks() {
    let mut fight = arena().with(ALL_MECHANICS).front([foe_doing(5, CLAW), foe(99)]).board("s s s");
    fight.omens(0, "f5").chain("a1 b1 c1");
    assert_eq!(fight.arena.fight.enemies[0].omens.left, Cells::NONE);
}

#[test]
fn without_the_mechanic_the_move_comes_whole_and_unmarked() {
    let mut fight = arena().front([foe_doing(99, CLAW)]).unlaid();
    assert_eq!(fight.arena.fight.enemies[0].omens.cast, 0);
    assert_eq!(fight.end_turn().hp(), 80);
}
