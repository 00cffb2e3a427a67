//! The move that ends a fight: its limits still hold, and the right enemy takes the blame.

use super::bout::*;
use crate::rules::*;

const ROW: &str = "a1 b1 c1";

#[test]
fn the_purse_limits_gold_however_the_fight_is_won() {
    let strike = |when| format!(r#"{{"when": "{when}", "do": "damage", "value": 9}},"#);
    for (when, blow) in [("chain", String::new()), ("hit", String::new())]
        .into_iter()
        .chain(["turnEnd", "attacked", "fightStart"].map(|when| (when, strike(when))))
    {
        let relic = format!(r#"{blow} {{"when": "{when}", "do": "gold", "value": 50}}"#);
        let mut fight = arena().relic(&relic).front([foe(9)]).with(r#""purse": 5"#).unlaid();
        match when {
            "fightStart" => {}
            "chain" | "hit" => _ = fight.lay("s s s").chain(ROW),
            _ => _ = fight.end_turn(),
        }
        assert_eq!((fight.outcome(), fight.gold()), (Outcome::Won, 5), "{when}");
    }
}

#[test]
fn the_winning_chain_heals_by_day_and_not_at_night() {
    let hp_after_win = |par: i32| {
        let plan = arena().player(r#""hp": 50, "relics": ["fox-bead"]"#).front([foe(20)]);
        let mut fight = plan.with(&format!(r#""par": {par}"#)).board("s");
        fight.end_turn().lay("G G G").chain(ROW);
        assert_eq!(fight.outcome(), Outcome::Won);
        fight.hp()
    };
    assert!(hp_after_win(2) > 40);
    assert_eq!(hp_after_win(1), 40);
}

/// The place in the fight of the enemy that is blamed.
fn slayer(fight: &Bout) -> Option<usize> {
    assert_eq!(fight.outcome(), Outcome::Lost);
    let Fight { slayer, enemies, .. } = &fight.arena.fight;
    slayer.map(|kind| enemies.iter().position(|enemy| enemy.kind == kind).unwrap())
}

fn behind_a_bystander(killer: String) -> Plan {
    let bystander = foe_doing(99, r#"{"kind": "Attack", "value": 1}"#);
    arena().front([bystander]).back([killer]).player(r#""hp": 5"#)
}

#[test]
fn the_slayer_is_whoever_struck_the_last_blow() {
    assert_eq!(slayer(behind_a_bystander(foe(99)).board("s").end_turn()), Some(1));
    for (when, hp) in [("struck", 99), ("died", 1)] {
        let effects = format!(r#""effects": [{{"when": "{when}", "do": "damage", "value": 9}}]"#);
        let mut fight = behind_a_bystander(foe_with(hp, &effects)).board("b b b");
        assert_eq!(slayer(fight.chain(ROW)), Some(1), "{when}");
    }
}

#[test]
fn no_enemy_is_blamed_for_poison_a_bomb_or_a_relic() {
    for intent in
        [r#"{"kind": "Poison", "value": 9}"#, r#"{"kind": "Bomb", "value": 9, "turns": 1}"#]
    {
        let mut fight = behind_a_bystander(foe_doing(99, intent)).board("s");
        assert_eq!(slayer(fight.end_turn().end_turn()), None, "{intent}");
    }
    let relic = r#"{"when": "turnEnd", "do": "damage", "value": 9, "target": "player"}"#;
    assert_eq!(slayer(behind_a_bystander(foe(99)).relic(relic).board("s").end_turn()), None);
}

#[test]
fn a_blow_that_the_player_rose_from_is_not_the_last() {
    let rescue = r#"{"when": "lethal", "do": "heal", "value": 3, "once": "run"}"#;
    let intent = r#"{"kind": "Attack", "value": 9, "and": [{"kind": "Poison", "value": 9}]}"#;
    let mut fight = behind_a_bystander(foe_doing(99, intent)).relic(rescue).board("s");
    assert_eq!(slayer(fight.end_turn().end_turn()), None);
}
