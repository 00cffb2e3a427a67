//! Stone, frost, curse and bomb.

use super::bout::*;
use crate::content::Hazard;

#[test]
fn a_chain_breaks_the_stones_that_it_touches() {
    let mut fight = arena().front([foe(99)]).board(
        "
        s s s w #
        w w w # w",
    );
    assert_eq!(fight.preview("a1 b1 c1").cleared, path("d2").into_iter().collect());
    assert_eq!(fight.chain("a1 b1 c1").hazards(Hazard::Stone), 1);
}

#[test]
fn frost_costs_energy() {
    let mut fight = arena().front([foe(99)]).board("s~ s~ s");
    assert_eq!(fight.chain("a1 b1 c1").player().energy, 3);
    assert_eq!(fight.enemy_hp(), [84]);
}

#[test]
fn a_curse_costs_hp_past_defense_but_never_the_last() {
    let mut fight = arena().front([foe(99)]).player(r#""hp": 11, "defense": 9"#).board("s! s! s");
    assert_eq!(fight.chain("a1 b1 c1").hp(), 3);
    assert_eq!(fight.lay("s! s s").chain("a1 b1 c1").hp(), 1);
}

#[test]
fn a_bomb_goes_off_when_its_count_ends_unless_touched() {
    let foes = [foe_doing(99, r#"{"kind": "WindUp"}"#)];
    let mut fight = arena().front(foes).player(r#""defense": 5"#).board("s s s @ w w @");
    fight.chain("a1 b1 c1").end_turn();
    assert_eq!((fight.hp(), fight.preview("").incoming.max), (100, 15));
    assert_eq!((fight.end_turn().hp(), fight.hazards(Hazard::Bomb)), (85, 0));
}

#[test]
fn enemies_place_hazards_but_leave_room_to_play() {
    let intent = r#"{"kind": "Stone", "value": 3, "and": [{"kind": "Frost", "value": 4},
        {"kind": "Curse", "value": 2}, {"kind": "Bomb", "value": 1, "turns": 9}]}"#;
    let mut fight = arena().front([foe_doing(99, intent)]).board("s");
    fight.end_turn();
    let placed =
        [Hazard::Stone, Hazard::Frost, Hazard::Curse, Hazard::Bomb].map(|kind| fight.hazards(kind));
    assert_eq!(placed, [3, 4, 2, 1]);
    for _ in 0..7 {
        fight.end_turn();
    }
    assert!(fight.count(|block| block.is_plain()) >= 24);
}

#[test]
fn shattering_takes_the_most_urgent_hazard_first() {
    let shatter =
        r#""effects": [{"when": "chain", "do": "shatter", "shape": "board", "value": 1}]"#;
    let mut fight = arena().front([foe(99)]).card(shatter).board("x x x w # s~ @");
    fight.chain("a1 b1 c1");
    assert_eq!(
        [Hazard::Stone, Hazard::Frost, Hazard::Bomb].map(|kind| fight.hazards(kind)),
        [1, 1, 0]
    );
}
