//! What a status's keys mean, on statuses that the game does not ship.

use super::bout::*;
use crate::rules::*;

const ROW: &str = "a1 b1 c1";

/// Defines the status `y`, and `z`, which does nothing.
fn with_status(members: &str) -> Plan {
    let statuses = format!(r#""y": {{"name": "Y", {members}}}, "z": {{"name": "Z"}}"#);
    arena().file("statuses.json", format!(r#"{{"statuses": {{{statuses}}}}}"#))
}

fn held(fight: &Bout, of: Fighter) -> Vec<(&str, i32, u8)> {
    let statuses = fight.arena.fight.statuses(of).iter();
    statuses.map(|held| (fight.content.statuses.key(held.id), held.amount, held.turns)).collect()
}

#[test]
fn two_gifts_join_as_the_status_says() {
    let gifts = r#"{"when": "fightStart", "do": "status", "status": "y", "value": 5, "turns": 3},
        {"when": "turnStart", "do": "status", "status": "y", "value": 2, "turns": 1}"#;
    let cases: [(&str, &[_]); 7] = [
        (r#""stacking": "add""#, &[("y", 7, 1)]),
        (r#""stacking": "strongest""#, &[("y", 5, 1)]),
        (r#""stacking": "replace""#, &[("y", 2, 1)]),
        (r#""stacking": "separate""#, &[("y", 2, 1), ("y", 5, 3)]),
        (r#""stacking": "ignore""#, &[("y", 5, 3)]),
        (r#""renewal": "longest""#, &[("y", 7, 3)]),
        (r#""renewal": "extend""#, &[("y", 7, 4)]),
    ];
    for (keys, expected) in cases {
        let plan = with_status(&format!(r#"{keys}, "decay": {{"roundEnd": "turn"}}"#));
        let fight = plan.relic(gifts).front([foe(99)]).unlaid();
        assert_eq!(held(&fight, Fighter::Player), expected, "{keys}");
    }
}

#[test]
fn a_status_that_wears_off_becomes_another() {
    let plan = with_status(r#""decay": {"ownTurn": "one"}, "becomes": "z""#);
    let mut fight = plan.front([foe_with(99, r#""statuses": {"y": 2}"#)]).unlaid();
    assert_eq!(held(fight.end_turn(), Fighter::Enemy(0)), [("y", 1, 0)]);
    assert_eq!(held(fight.end_turn(), Fighter::Enemy(0)), [("z", 1, 0)]);
}

#[test]
fn a_status_can_use_itself_up() {
    let ward = r#""on": "player", "effects": [{"stat": "takenPercent", "value": -100},
        {"when": "attacked", "do": "status", "status": "y", "value": -1}]"#;
    let plan = with_status(ward).relic(r#"{"when": "fightStart", "do": "status", "status": "y"}"#);
    let mut fight = plan.front([foe(99), foe(99)]).unlaid();
    assert_eq!(fight.preview("").incoming, Span::exactly(10));
    assert_eq!((fight.end_turn().hp(), fight.status("y")), (90, 0));
}

#[test]
fn an_enemy_can_burn_the_player_and_cure_itself() {
    let intent = r#"{"kind": "Status", "status": "burn", "value": 3, "and": [{"kind": "Cure"}]}"#;
    let sick =
        foe_doing(99, intent).replacen('{', r#"{"statuses": {"poison": 9, "strength": 1},"#, 1);
    let mut fight = arena().player(r#""defense": 9"#).front([sick]).unlaid();
    assert_eq!(held(fight.end_turn(), Fighter::Enemy(0)), [("strength", 1, 0)]);
    assert_eq!(fight.end_turn().hp(), 97);
}

#[test]
fn effects_raise_count_and_test_any_status() {
    let plan = with_status(r#""harmful": true"#).card(
        r#""effects": [{"when": "hit", "do": "status", "status": "y", "value": 2},
            {"stat": "potency", "status": "y", "value": 1},
            {"stat": "hitDamage", "value": 10, "per": {"targetStatus": "y"}},
            {"when": "chain", "do": "defend", "value": 7, "if": {"targetHas": "y", "lacks": "y"}}]"#,
    );
    let mut fight = plan.front([foe(99)]).board("x x x");
    assert_eq!(fight.chain(ROW).lay("x x x").chain(ROW).enemy_hp(), [99 - 15 - 45]);
    assert_eq!(fight.player().defense, 14);
}

#[test]
fn a_full_container_refuses_a_new_status_and_keeps_its_order() {
    let mut statuses = Statuses::default();
    let held = |index, amount| Held { id: crate::content::Id::new(index), amount, turns: 0 };
    assert!((0..MAX_STATUSES).rev().all(|index| statuses.put(held(index, 1))));
    assert!(!statuses.put(held(MAX_STATUSES, 1)) && statuses.put(held(3, 2)));
    assert!(statuses.as_slice().is_sorted_by_key(|held| held.id));
}
