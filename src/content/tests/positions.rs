//! Reading `fight` files.

use super::*;

fn faults(text: &str) -> Vec<String> {
    let problems = read_position("f.json", text.as_bytes(), &[]).err().unwrap_or_default();
    problems.iter().map(Problem::to_string).collect()
}

#[test]
fn a_position_is_read_in_full() {
    let text = r#"{"seed": 18446744073709551615, "rules": {"energy": 5}, "par": 3,
        "player": {"hp": 80, "levels": {"might": 2}},
        "back": [{"maxHp": 30, "hp": 20, "armor": 2, "intents": [{"kind": "Attack", "value": 9}]}],
        "steps": [{"board": ["sword+frost stone", "spark bomb:2:15"]}, {"drag": "a1 b1 c2"}],
        "expect": {"outcome": "won"}}"#;
    let (content, position, expect) = read_position("f.json", text.as_bytes(), &[]).unwrap();
    let id = |key| content.cards.find(key).unwrap();
    assert_eq!((position.seed, content.rules.energy, position.par), (u64::MAX, 5, Some(3)));
    assert_eq!((position.hp, &position.levels[..]), (Some(80), &[(id("might"), 2)][..]));
    assert_eq!(
        (position.back[0].hp, content.enemies[position.back[0].kind].statuses[0].1),
        (Some(20), 2)
    );
    let [PositionStep::Board(rows), PositionStep::Drag(cells)] = &position.steps[..] else {
        panic!("{position:?}")
    };
    assert_eq!(
        rows[0],
        [WrittenBlock::Card(id("sword"), Some(Hazard::Frost)), WrittenBlock::Stone]
    );
    assert_eq!(rows[1], [WrittenBlock::Spark, WrittenBlock::Bomb { turns: 2, damage: 15 }]);
    assert_eq!(cells, &[(0, 0), (1, 0), (2, 1)]);
    assert_eq!(expect.to_string(), r#"{"outcome":"won"}"#);
}

#[test]
fn each_fault_in_a_step_is_named() {
    for (step, words) in [
        (r#"{"chain": ["swrod"]}"#, r#"steps[0].chain[0]: unknown card "swrod""#),
        (r#"{"chain": ["might"]}"#, "is a passive"),
        (r#"{"chain": ["sword+ice"]}"#, "only +frost or +curse"),
        (r#"{"board": ["bomb:0:5"]}"#, "bomb:TURNS:DAMAGE"),
        (r#"{"drag": "a1 i9"}"#, r#""i9" is not a cell"#),
        (r#"{"endTurn": false}"#, "can only be true"),
        (r#"{"endTurn": true, "drag": "a1"}"#, "a step has one of"),
    ] {
        assert_only(
            &faults(&format!(r#"{{"front": [{{"id": "orc"}}], "steps": [{step}]}}"#)),
            words,
        );
    }
}

#[test]
fn each_fault_in_the_setup_is_named() {
    for (members, words) in [
        (r#""front": []"#, "no enemy"),
        (r#""front": [{"id": "ork"}]"#, r#"the nearest is "orc""#),
        (r#""front": [{"id": "orc", "hp": 0}]"#, "out of range"),
        (r#""front": [{"maxHp": 5, "hp": 6, "intents": [{"kind": "WindUp"}]}]"#, "1 to 5"),
        (r#""front": [{"id": "orc"}], "rules": {"enrgy": 3}"#, "f.json:1: rules.enrgy"),
        (r#""front": [{"id": "orc"}], "player": {"levels": {"might": 6}}"#, "1 to 5"),
        (r#""front": [{"id": "orc"}], "seed": -1"#, "expected a whole number"),
        (r#""front": [{"id": "orc"}], "expect": 1"#, "expected an object"),
    ] {
        assert_only(&faults(&format!(r#"{{{members}, "steps": []}}"#)), words);
    }
}
