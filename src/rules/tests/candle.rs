//! The bottom row melts after each enemy turn.

use super::bout::*;
use crate::content::Hazard;
use crate::rules::Cells;

const ROWS: &str = "
    s
    d
    w
    w
    w
    w
    k
    p c d";

#[test]
fn the_bottom_row_melts_for_nothing_and_all_falls_a_row() {
    let mut fight = arena().with(ALL_MECHANICS).front([foe(99)]).player(r#""hp": 50"#).board(ROWS);
    fight.end_turn();
    assert_eq!(["a2", "a3", "a8"].map(|cell| fight.card_at(cell)), ["sword", "shield", "knife"]);
    let hero = fight.arena.state.hero;
    assert_eq!((hero.hp, hero.gold, hero.oil, fight.player().defense), (40, 0, 0, 0));
}

#[test]
fn a_fight_that_does_not_ask_for_it_has_no_candle() {
    let mut fight = arena().front([foe(99)]).board(ROWS);
    assert_eq!(fight.end_turn().card_at("a8"), "potion");
}

#[test]
fn no_hazard_lands_where_it_would_melt_before_it_could_matter() {
    let intent =
        r#"{"kind": "Stone", "value": 30, "and": [{"kind": "Bomb", "value": 9, "turns": 3}]}"#;
    for seed in 0..40 {
        let plan = arena().with(ALL_MECHANICS).with(&format!(r#""seed": {seed}"#));
        let mut fight = plan.front([foe_doing(99, intent)]).board("s");
        assert_eq!(fight.end_turn().hazards(Hazard::Stone), 30);
        let bombs = fight.arena.state.board.cells(|block| block.hazard() == Some(Hazard::Bomb));
        assert_eq!((bombs & Cells::rows(0, 5)).len(), 1, "it has three turns to go off in");
    }
}
