//! `wickbound fight`.

use super::{Ran, fixture, wickbound};
use std::fs;

const FOE: &str = r#""front": [{"maxHp": 50, "intents": [{"kind": "Attack", "value": 4}]}]"#;

fn fight(position: &str, options: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("position.json");
    fs::write(&file, position).unwrap();
    wickbound(["fight", file.to_str().unwrap()].iter().chain(options))
}

#[test]
fn every_worked_fight_ends_as_it_expects() {
    let files: Vec<_> = ["fights", "board-fights", "builds"]
        .iter()
        .flat_map(|folder| fs::read_dir(fixture(folder)).unwrap())
        .map(|file| file.unwrap().path())
        .collect();
    assert!(files.len() >= 15);
    for file in files {
        let ran = wickbound(["fight".as_ref(), file.as_os_str()]);
        assert_eq!(ran.code, 0, "{}: {ran:?}", file.display());
    }
}

#[test]
fn the_json_result_has_the_documented_shape() {
    let position = r#"{ "seed": 1, "rules": { "chainBonusPercent": [100] },
      "player": { "hp": 80, "defense": 10, "levels": { "fire": 5, "might": 2 } },
      "front": [ { "id": "goblin", "hp": 20 },
                 { "maxHp": 30, "armor": 2, "intents": [ { "kind": "Attack", "value": 9 } ] } ],
      "back": [], "steps": [ { "chain": ["sword", "knife", "sword"] }, { "endTurn": true } ], "expect": {} }"#;
    let result = r#"{ "outcome": "ongoing", "player": { "hp": 73, "defense": 0, "energy": 8, "gold": 0 },
      "enemies": [ { "hp": 2, "defense": 0, "strength": 0 }, { "hp": 30, "defense": 0, "strength": 0 } ],
      "hits": [ { "target": 0, "amount": 12 }, { "target": 0, "amount": 6 } ] }"#;
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(squeezed(&fight(position, &["--json"]).stdout), squeezed(result));
}

#[test]
fn a_wrong_expectation_is_named_and_exits_1() {
    let steps = r#""steps": [{"chain": ["sword", "sword", "sword"]}]"#;
    for (expect, complaint) in [
        (r#"{"enemies": [{"hp": 36}]}"#, "expect.enemies[0].hp: expected 36, found 35"),
        (r#"{"hits": []}"#, "expect.hits: expected []"),
        (
            r#"{"player": {"hitPoints": 100}}"#,
            "expect.player.hitPoints: the result has no such value",
        ),
    ] {
        let ran = fight(&format!(r#"{{{FOE}, {steps}, "expect": {expect}}}"#), &[]);
        assert_eq!(ran.code, 1, "{ran:?}");
        assert!(ran.stderr.contains(complaint), "{ran:?}");
        assert!(ran.stdout.contains("sword hits enemy 0"), "{ran:?}");
    }
}

#[test]
fn an_illegal_chain_is_refused_with_the_reason() {
    for (chain, reason) in [
        (r#""sword", "sword""#, "3 blocks"),
        (r#""sword", "shield", "sword""#, "one family"),
        (&[r#""greatsword""#; 5].join(","), "energy"),
    ] {
        let ran = fight(&format!(r#"{{{FOE}, "steps": [{{"chain": [{chain}]}}]}}"#), &[]);
        assert_eq!(ran.code, 2, "{ran:?}");
        assert!(ran.stderr.contains("steps[0]") && ran.stderr.contains(reason), "{ran:?}");
    }
}

#[test]
fn the_minimal_pack_fights() {
    let position = r#"{"front": [{"id": "toad"}],
      "steps": [{"chain": ["Jab", "Jab", "Jab"]}, {"chain": ["Brace", "Brace", "Brace"]}, {"endTurn": true}],
      "expect": {"enemies": [{"hp": 28}], "player": {"hp": 100, "defense": 11}}}"#;
    let ran = fight(position, &["--data", fixture("minimal-pack").to_str().unwrap()]);
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
fn the_winning_chain_is_paid_out_of_the_purse() {
    let (position, pack) = (fixture("past-the-purse.json"), fixture("past-the-purse"));
    let ran =
        wickbound(["fight".as_ref(), position.as_os_str(), "--data".as_ref(), pack.as_os_str()]);
    assert_eq!(ran.code, 0, "{ran:?}");
}
