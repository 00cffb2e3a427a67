//! What enemies do, and the ways that a fight can be won.

use super::bout::*;
use crate::content::Verb;
use crate::rules::*;

const ROW: &str = "a1 b1 c1";

#[test]
fn a_combined_intent_hits_first_and_then_gains() {
    let intent = r#"{"kind": "Attack", "value": 25, "and": [{"kind": "Strength", "value": 5}]}"#;
    let mut fight = arena().front([foe_doing(99, intent)]).board("s");
    assert_eq!(fight.end_turn().hp(), 75);
    let shown = fight.arena.query().intent(0).next().unwrap();
    assert_eq!((shown.verb, shown.amount), (Verb::Damage, 30));
    assert_eq!(fight.end_turn().hp(), 45);
}

#[test]
fn the_shipped_first_enemies_have_their_fixed_numbers() {
    for (key, hp, attack) in [("slime", 30, 5), ("goblin", 50, 8), ("orc", 150, 15)] {
        let mut fight = arena().front([format!(r#"{{"id": "{key}"}}"#)]).board("s");
        assert_eq!((fight.enemy_hp()[0], 100 - fight.end_turn().hp()), (hp, attack), "{key}");
    }
    let content = crate::content::Content::built_in();
    let goblin = &content.enemies[content.enemies.find("goblin").unwrap()];
    let heavy = goblin.intents.iter().find(|intent| intent.heavy).unwrap();
    assert_eq!(heavy.actions[0].amount.value.at(1), 15);
}

#[test]
fn a_healer_tends_the_ally_that_has_lost_most() {
    let healer = foe_doing(20, r#"{"kind": "Heal", "value": 10}"#);
    let mut fight = arena().front([foe(50)]).back([healer]).board("s s s");
    assert_eq!(fight.chain(ROW).end_turn().enemy_hp(), [45, 20]);
}

#[test]
fn summons_fill_free_places_and_wait_a_turn() {
    let summoner = foe_doing(50, r#"{"kind": "Summon", "enemy": "other"}"#);
    let mut fight = arena().other(foe(7)).back([summoner]).board("s");
    assert_eq!((fight.end_turn().hp(), fight.arena.fight.front()), (100, Some(1)));
    assert_eq!(fight.end_turn().end_turn().end_turn().enemy_hp(), [50, 7, 7, 7]);
}

#[test]
fn a_transformed_enemy_keeps_its_wounds() {
    let effect_index = foe_doing(30, r#"{"kind": "Transform", "enemy": "other"}"#);
    let mut fight = arena().other(foe(80)).front([effect_index]).board("s s s");
    assert_eq!(fight.chain(ROW).end_turn().enemy_hp(), [65]);
    assert_eq!(fight.end_turn().hp(), 90);
}

#[test]
fn swapping_rows_changes_who_is_hit() {
    let mut fight =
        arena().front([foe_doing(50, r#"{"kind": "SwapRows"}"#)]).back([foe(50)]).board("s");
    assert_eq!(fight.end_turn().lay("s s s").chain(ROW).enemy_hp(), [50, 35]);
}

#[test]
fn a_counter_answers_once_a_chain_and_not_from_the_grave() {
    let duelist = foe_with(20, r#""effects": [{"when": "struck", "do": "damage", "value": 6}]"#);
    let mut fight = arena().front([duelist, foe(50)]).board("k k k");
    assert_eq!(fight.preview(ROW).hp, Span::exactly(-6));
    assert_eq!(fight.chain(ROW).hp(), 94);
    assert_eq!(fight.lay("s s s").chain(ROW).hp(), 94);
}

#[test]
fn a_second_phase_begins_once_and_after_the_move_shown() {
    let phase = r#""phaseTwo": [{"kind": "Attack", "value": 20}],
        "effects": [{"when": "rage", "do": "strength", "value": 5}]"#;
    let mut fight = arena().front([foe_with(60, phase)]).board("s s s");
    assert!(!fight.chain(ROW).arena.fight.enemies[0].raging);
    assert_eq!(fight.lay("s s s").chain(ROW).end_turn().hp(), 85);
    assert_eq!(fight.lay("s s s").chain(ROW).end_turn().hp(), 60);
}

#[test]
fn a_thief_takes_no_more_than_there_is() {
    let mut fight = arena()
        .front([foe_doing(50, r#"{"kind": "Steal", "value": 8}"#)])
        .player(r#""gold": 11"#)
        .board("s");
    assert_eq!([(); 2].map(|()| fight.end_turn().gold()), [3, 0]);
}

#[test]
fn surviving_wins_a_survival_fight() {
    let mut fight = arena().front([foe(500)]).with(r#""goal": {"survive": 2}"#).board("s");
    assert_eq!([(); 2].map(|()| fight.end_turn().outcome()), [Outcome::Ongoing, Outcome::Won]);
}

#[test]
fn the_rest_flee_when_the_leader_dies() {
    let plan = arena().other(foe(15)).front([foe(500)]).back([r#"{"id": "other"}"#.into()]);
    let mut fight = plan.with(r#""goal": {"leader": "other"}"#).board("b b b");
    assert_eq!(fight.chain(ROW).outcome(), Outcome::Won);
}

#[test]
fn rain_weakens_fire() {
    let loss = |plan: Plan| 99 - plan.front([foe(99)]).board("f f f").chain(ROW).enemy_hp()[0];
    assert!(loss(arena().with(r#""environment": "rain""#)) < loss(arena()));
}
