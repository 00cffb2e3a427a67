//! Counters, multipliers, chance, uses, enemies' modifiers and the order of the wick.

use super::bout::*;
use crate::rules::*;

const ROW: &str = "a1 b1 c1";

#[test]
fn a_counter_and_uses_last_as_long_as_they_say() {
    for (period, expected) in [("turn", 1 + 2 + 1), ("fight", 1 + 2 + 3)] {
        let plan = || {
            let counters = format!(r#"{{"counters": {{"n": {{"lasts": "{period}"}}}}}}"#);
            arena().file("counters.json", counters).front([foe(99)])
        };
        let gold = |plan: Plan| {
            let mut fight = plan.board("w");
            fight.chain(ROW).lay("w").chain(ROW).end_turn().lay("w").chain(ROW).gold()
        };
        let counting = r#"{"when": "chain", "do": "count", "counter": "n"},
            {"when": "chain", "do": "gold", "value": 1, "per": {"counter": "n"}}"#;
        assert_eq!(gold(plan().relic(counting)), expected);
        let limited = format!(
            r#"{{"when": "chain", "do": "gold", "value": 1, "uses": 2, "each": "{period}"}}"#
        );
        assert_eq!(gold(plan().relic(&limited)), if period == "turn" { 3 } else { 2 });
    }
}

#[test]
fn percentages_that_multiply_do_not_add_up() {
    let effects = r#"{"stat": "damagePercent", "value": 100},
        {"stat": "damagePercent", "value": 100, "multiply": true},
        {"stat": "damagePercent", "value": 50, "multiply": true}"#;
    let mut fight = arena().card(r#""effects": []"#).relic(effects).front([foe(99)]).board("x x x");
    assert_eq!(fight.chain(ROW).enemy_hp(), [99 - 15 * 2 * 2 * 3 / 2]);
}

#[test]
fn chance_is_previewed_as_a_range_and_rolled_only_when_it_matters() {
    let effect = r#"{"when": "chain", "do": "gold", "value": 5, "chance": 50, "uses": 1, "if": {"maxLength": 3}}"#;
    let mut fight = arena().relic(effect).front([foe(99)]).board("w");
    assert_eq!(fight.preview(ROW).gold, Span { min: 0, max: 5 });
    let unrolled = fight.arena.state.streams.combat;
    assert!(!fight.preview("a1 b1 c1 d1").chance);
    assert_eq!(fight.chain("a1 b1 c1 d1").arena.state.streams.combat, unrolled);

    // A failed roll spends no use.
    let (start, mut results) = (fight.arena.state.clone(), Vec::new());
    for seed in 0..20 {
        (fight.arena.state, fight.arena.fight.player.energy) = (start.clone(), 3);
        fight.arena.state.streams.combat = Rng(seed);
        results.push((fight.lay("w").chain(ROW).gold(), fight.arena.state.spent.len()));
    }
    results.sort_unstable();
    results.dedup();
    assert_eq!(results, [(0, 0), (5, 1)]);
}

#[test]
fn an_enemys_modifiers_change_what_it_takes_and_deals() {
    let effects = r#""effects": [{"stat": "takenPercent", "value": -50, "if": {"maxLength": 3}},
        {"stat": "armor", "value": 1, "per": "enemy"}, {"stat": "damagePercent", "value": 100, "if": {"alone": true}},
        {"stat": "hitDamage", "value": 1, "per": "turn"}]"#;
    let mut fight = arena().card(r#""effects": []"#).front([foe_with(99, effects)]).board("x x x");
    assert_eq!(fight.chain(ROW).enemy_hp(), [99 - (7 - 1)]);
    assert_eq!(fight.lay("x x x x").chain("a1 b1 c1 d1").enemy_hp(), [93 - (22 - 1)]);
    assert_eq!(fight.arena.query().intent(0).next().unwrap().amount, 21);
    assert_eq!(fight.end_turn().hp(), 100 - 21);
}

#[test]
fn a_block_counts_by_its_place_in_the_wick_and_the_hit_is_still_one() {
    // With this a sword deals 6, so that it can be told from `x`, which deals 5.
    let sharper = r#"{"stat": "damage", "value": 1, "if": {"card": "sword"}}"#;
    let cases = [
        (r#""first": true"#, "x s s", 10 + 12),
        (r#""last": true"#, "x s x", 5 + 6 + 10),
        (r#""last": true"#, "x x s", 10 + 6),
        (r#""after": "sword""#, "s x x", 6 + 20),
        (r#""justAfter": "sword""#, "s x x", 6 + 10 + 5),
        (r#""afterThis": true"#, "x s s", 5 + 24),
        (r#""justAfterThis": true"#, "x s s", 5 + 12 + 6),
        (r#""justBeforeThis": true"#, "s s x", 6 + 12 + 5),
        (r#""startsWith": "sword", "endsWith": "x""#, "s x x", 6 + 20),
    ];
    for (condition, map, expected) in cases {
        let effects = format!(
            r#""effects": [{{"stat": "damagePercent", "value": 100, "multiply": true, "if": {{{condition}}}}}]"#
        );
        let mut fight = arena().card(&effects).relic(sharper).front([foe(99)]).board(map);
        assert_eq!(fight.chain(ROW).enemy_hp(), [99 - expected], "{condition}");
        let hits = fight.steps.iter().filter(|step| matches!(step.what, CombatEvent::Hit { .. }));
        assert_eq!(hits.count(), 1);
    }
    let rising =
        r#""hits": "separate", "effects": [{"stat": "damage", "value": 10, "per": "before"}]"#;
    let mut fight = arena().card(rising).front([foe(99)]).board("x x x");
    assert_eq!(fight.chain(ROW).enemy_hp(), [99 - 5 - 15 - 25]);
}
