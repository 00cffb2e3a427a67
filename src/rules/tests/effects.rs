//! The vocabulary of effects, and the limits that keep it finite.

use super::bout::*;
use crate::content::MAX_AMOUNT;
use crate::rules::*;

const ROW: &str = "a1 b1 c1";

fn on_chain(action: &str) -> Plan {
    arena().card(&format!(r#""effects": [{{"when": "chain", {action}}}]"#))
}

#[test]
fn a_leaping_block_links_over_one_cell() {
    let mut fight = arena().front([foe(99)]).card(r#""leaps": true"#).board("s d x d s d s");
    assert_eq!(fight.try_chain("c1 e1 g1"), Err(Refusal::NotTouching));
    assert_eq!(fight.chain("a1 c1 e1").enemy_hp(), [84]);
}

#[test]
fn a_joining_block_goes_with_either_family_but_does_not_bridge_them() {
    let mut fight = arena().front([foe(99)]).card(r#""joins": ["blue"]"#).board("s x d d");
    assert_eq!(fight.try_chain(ROW), Err(Refusal::WrongFamily));
    assert_eq!((fight.chain("b1 c1 d1").enemy_hp(), fight.player().defense), (vec![94], 10));
}

#[test]
fn collected_blocks_fire_free_and_without_the_bonus() {
    let plan = on_chain(r#""do": "collect", "shape": "row", "family": "red""#);
    let mut fight = plan.front([foe(99)]).board("x x x x d s s");
    assert_eq!(fight.preview("a1 b1 c1 d1").swept, path("f1 g1").into_iter().collect());
    assert_eq!(fight.chain("a1 b1 c1 d1").enemy_hp(), [99 - 22 - 10]);
    assert_eq!((fight.player().energy, fight.player().defense), (4, 0));
}

#[test]
fn shapes_are_drawn_from_the_end_of_the_chain() {
    use crate::content::Shape::*;
    let sizes = [Touching, Around, Row, Column, Diagonals, Ray, Board]
        .map(|shape| Cells::shaped(shape, &path("a1 b2 c3")).len());
    assert_eq!(sizes, [14, 8, 7, 7, 11, 5, 64]);
}

#[test]
fn conversion_takes_the_blocks_nearest_the_end() {
    let plan = on_chain(
        r#""do": "convert", "shape": "touching", "family": "blue", "card": "x", "value": 2"#,
    );
    let mut fight = plan.front([foe(99)]).board(
        "
        x x x d
        d d d w",
    );
    let (x, shield) = (fight.block("a1"), fight.block("a2"));
    fight.chain(ROW);
    assert_eq!(["d1", "c2", "b2", "a2"].map(|cell| fight.block(cell)), [x, x, shield, shield]);
}

#[test]
fn a_kept_block_stays_and_a_spark_can_be_left_early() {
    let effects = r#""effects": [{"when": "chain", "do": "keep", "value": 1}, {"when": "chain", "do": "spark"}]"#;
    let mut fight = arena().front([foe(99)]).card(effects).board("x~ x x");
    let x = fight.block("b1");
    fight.chain(ROW);
    assert_eq!([fight.block("a1"), fight.block("c1")], [x, Block::Spark]);
}

#[test]
fn refunds_stop_at_the_cap_each_turn() {
    let mut fight =
        on_chain(r#""do": "energy", "value": 1, "per": "block""#).front([foe(999)]).board("s");
    assert_eq!([(); 3].map(|()| fight.lay("x x x").chain(ROW).player().energy), [8, 8, 5]);
    assert_eq!(fight.end_turn().lay("x x x").chain(ROW).player().energy, 8);
}

#[test]
fn separate_hits_trigger_on_hit_effects_more_often() {
    let poisoned = |map: &str| {
        let plan = arena().front([foe(99)]).relic(r#"{"when": "hit", "do": "poison", "value": 1}"#);
        plan.board(map).chain(ROW).end_turn().enemy_hp()
    };
    assert_eq!([poisoned("s s s"), poisoned("k k k")], [[83], [81]]);
}

#[test]
fn conditions_read_the_shape_of_the_wick() {
    let damage = |condition: &str, cells: &str| {
        let relic = format!(r#"{{"stat": "damagePercent", "value": 100, "if": {{{condition}}}}}"#);
        let fight = arena().front([foe(99)]).relic(&relic).board("s s s s\ns s s s");
        fight.preview(cells).enemies[0].hp_lost.max
    };
    for (condition, meets, misses) in [
        (r#""straight": true"#, "a1 b1 c1 d1", "a1 b1 c1 d2"),
        (r#""diagonal": true"#, "a1 b2 c1 d2", "a1 b2 c1 d1"),
        (r#""loop": true"#, "a1 b1 b2 a2", "a1 b1 b2 c2"),
    ] {
        assert_eq!([damage(condition, meets), damage(condition, misses)], [44, 22], "{condition}");
    }
}

#[test]
fn amounts_grow_with_a_count_up_to_their_max() {
    let plan = on_chain(r#""do": "damage", "value": 2, "per": "defense", "every": 5, "max": 9"#);
    let mut fight = plan.front([foe(99)]).player(r#""defense": 14"#).board("x x x");
    assert_eq!(fight.chain(ROW).enemy_hp(), [99 - 15 - 4]);
    fight.arena.fight.player.defense = 30;
    assert_eq!(fight.lay("x x x").chain(ROW).enemy_hp(), [80 - 15 - 9]);
}

#[test]
fn piercing_ignores_armor_and_exposure_adds_a_quarter() {
    let members = r#""pierce": true, "effects": [{"when": "chain", "do": "expose", "turns": 1}]"#;
    let mut fight = arena().front([foe_with(99, r#""armor": 5"#)]).card(members).board("x x x");
    assert_eq!(fight.chain(ROW).enemy_hp(), [84]);
    assert_eq!(fight.lay("s s s").chain(ROW).enemy_hp(), [84 - (18 - 5)]);
}

#[test]
fn thorns_and_sapping_last_one_enemy_turn() {
    let effects = r#""effects": [{"when": "chain", "do": "thorns", "value": 7}, {"when": "chain", "do": "sap", "value": 4}]"#;
    let mut fight = arena().front([foe(99)]).card(effects).board("x x x");
    assert_eq!((fight.chain(ROW).end_turn().hp(), fight.enemy_hp()), (94, vec![77]));
    assert_eq!((fight.end_turn().hp(), fight.enemy_hp()), (84, vec![77]));
}

#[test]
fn an_enemy_cannot_be_stunned_twice_running() {
    let mut fight = on_chain(r#""do": "stun""#).front([foe(999)]).board("s");
    assert_eq!([(); 3].map(|()| fight.lay("x x x").chain(ROW).end_turn().hp()), [100, 90, 90]);
}

#[test]
fn a_rescue_from_death_works_once_a_run_even_at_night() {
    let rescue = r#"{"when": "lethal", "do": "heal", "value": 15, "once": "run"}"#;
    let mut fight =
        arena().front([foe(99)]).relic(rescue).with(r#""par": 1"#).player(r#""hp": 15"#).board("s");
    assert_eq!(
        [(); 4].map(|()| if fight.arena.fight.is_on() { fight.end_turn().hp() } else { -1 }),
        [5, 15, 1, 0]
    );
}

#[test]
fn effects_that_set_each_other_off_come_to_an_end() {
    let hydra = foe_with(
        1,
        r#""effects": [{"when": "died", "do": "summon", "enemy": "other"},
        {"when": "died", "do": "summon", "enemy": "other"}]"#,
    );
    let plan = arena().other(hydra).front([r#"{"id": "other"}"#.into()]);
    let mut fight = plan
        .relic(r#"{"when": "kill", "do": "damage", "value": 9, "target": "all", "times": 9}"#)
        .board("k k k");
    assert!(fight.chain(ROW).arena.fight.enemies.len() <= 8);
    assert!(fight.steps.len() < 20_000);
}

#[test]
fn huge_numbers_saturate() {
    let mut fight = arena().front([foe(9999)]).relic(r#"{"stat": "damagePercent", "value": 1000, "per": "gold"},
        {"stat": "damage", "value": 1000, "per": "gold"}, {"stat": "chainBonus", "value": 1000, "per": "gold"}"#)
        .player(r#""gold": 9999999"#).board("s s s");
    let hit = fight.chain(ROW).steps.iter().find_map(|step| match step.what {
        CombatEvent::Hit { amount, .. } => Some(amount),
        _ => None,
    });
    assert_eq!(hit, Some(MAX_AMOUNT));
}
