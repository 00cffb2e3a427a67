//! Each kind of fault gets one message that names it.

use super::*;

/// The problems of a pack that holds one entry, `x`, with a name and these members.
fn entry(section: &str, members: &str) -> Vec<String> {
    let name = if section == "encounters" { "" } else { r#""name": "X","# };
    let text = format!(r#"{{"{section}": {{"x": {{{name} {members}}}}}}}"#);
    problems(&pack(&[(&format!("{section}.json"), &text)]))
}

/// Checks a table whose rows are `JSON => the words of its one problem`.
#[track_caller]
fn assert_each(rows: &str, problems: impl Fn(&str) -> Vec<String>) {
    for row in rows.trim().lines() {
        let (json, words) = row.split_once(" => ").unwrap();
        assert_only(&problems(json), words);
    }
}

#[test]
fn all_problems_come_at_once_with_file_line_path_and_cause() {
    let cards = r#"{"cards": {"jab": {
        "name": "Jab", "kind": "Attack",
        "cost": 0,
        "damge": 4, "cost": 1 }},
      "starterDeck": ["jab", "sheild"]}"#;
    let files = [("cards.json", cards), ("enemies.json", "{"), ("rules.json", r#"{"enrgy": 9}"#)];
    assert_eq!(
        problems(&pack(&files)),
        [
            "cards.json:3: cards.jab.cost: 0 is out of range: it must be 1 to 9",
            r#"cards.json:4: repeated key "cost", first on line 3"#,
            r#"cards.json:4: cards.jab.damge: unknown key "damge"; the nearest is "damage""#,
            r#"cards.json:5: starterDeck[1]: unknown card "sheild"; the nearest is "shield""#,
            "enemies.json:1: bad syntax: expected a key in double quotes or }, but the file ends",
            r#"rules.json:1: enrgy: unknown key "enrgy"; the nearest is "energy""#,
        ]
    );
}

#[test]
fn ids_from_a_file_that_cannot_be_parsed_are_not_called_unknown() {
    let mut files = example_pack();
    files.iter_mut().find(|(name, _)| name == "enemies.json").unwrap().1.truncate(40);
    assert_only(&problems(&files), "enemies.json");
}

#[test]
fn faults_in_cards() {
    let rows = r#"
        "kind": "attack", "damage": 1 => the nearest is "Attack"
        "damage": 1 => "kind" is missing
        "kind": "Attack" => does nothing
        "kind": "Attack", "damage": 1.5 => expected a whole number
        "kind": "Attack", "damage": "4" => found the text "4"
        "kind": "Attack", "damage": 99999999999999999999 => out of range
        "kind": "Attack", "damage": [1, 2] => expected 5 items, found 2
        "kind": "Attack", "damage": 1, "target": "player" => unknown word "player"
        "kind": "Attack", "damage": 1, "desc": "{dmg}" => placeholder "dmg"; the valid ones are cost, damage
        "kind": "Attack", "damage": 1, "desc": {"kr": "x"} => the nearest is "ko"
        "kind": "Skill", "block": 1, "pierce": true => without "damage"
        "kind": "Passive", "effects": [], "cost": 1 => a passive is not a block
        "kind": "Skill", "role": "supply", "gold": [1, 2, 3, 4, 5] => only actives and passives
        "kind": "Skill", "block": 1, "awakens": {"partner": "might", "into": "moonblade"} => same card
    "#;
    assert_each(rows, |members| entry("cards", members));
}

#[test]
fn faults_in_effects() {
    let rows = r#"
        "value": 1 => either "stat" or "when"
        "stat": "damagePercnt", "value": 1 => the nearest is "damagePercent"
        "stat": "enemyHpPercent", "value": -100 => out of range
        "stat": "energy", "value": 1, "if": {"minLength": 5} => about a chain
        "stat": "damage", "value": 1, "if": {"minLenght": 5} => the nearest is "minLength"
        "stat": "damage", "value": 1, "if": {"minLength": 6, "maxLength": 5} => never holds
        "stat": "damage", "value": 1, "if": {"card": "might"} => is a passive
        "stat": "damage", "value": 1, "max": 5 => needs "per"
        "stat": "damage", "value": 1, "per": "gold", "every": 0 => out of range
        "stat": "damage", "value": 1, "per": "amount" => only a triggered effect
        "when": "died", "do": "heal", "value": 1 => only an enemy has
        "when": "chain", "do": "windUp" => only an enemy can
        "when": "chain", "do": "burn", "value": 1 => "turns" is missing
        "when": "chain", "do": "heal", "value": 1, "turns": 2 => "heal" does not take
        "when": "chain", "do": "damage", "value": 1, "times": 10 => out of range
        "when": "chain", "do": "stun", "target": "player" => only on enemies
        "when": "chain", "do": "armor", "value": 1 => needs a "target"
        "when": "chain", "do": "pick" => cannot be done during a fight
        "when": "hit", "do": "collect", "shape": "row" => needs "when": "chain"
        "when": "turnStart", "do": "shatter", "shape": "row" => about a chain
        "when": "rested", "do": "defend", "value": 1 => only during a fight
        "when": "fightWon", "do": "fight", "encounter": "orc" => only an event
        "when": "gained", "do": "relic", "relic": "x" => loop without end
    "#;
    assert_each(rows, |effect| entry("relics", &format!(r#""effects": [{{{effect}}}]"#)));
}

#[test]
fn faults_in_enemies() {
    let intents = r#"
        [] => intents: the list is empty
        [{"kind": "Atack", "value": 1}] => the nearest is "Attack"
        [{"kind": "Attack"}] => "value" is missing
        [{"kind": "Attack", "value": -1}] => out of range
        [{"kind": "Attack", "value": 1, "target": "all"}] => attacks only the player
        [{"kind": "Summon", "enemy": "slim"}] => the nearest is "slime"
        [{"kind": "WindUp", "and": [{"kind": "Bomb", "value": 9}]}] => "turns" is missing
    "#;
    assert_each(intents, |list| entry("enemies", &format!(r#""maxHp": 9, "intents": {list}"#)));
    let effects = r#"
        "stat": "damage", "value": 1 => an enemy's stats are
        "when": "chain", "do": "heal", "value": 1 => an enemy's triggers are
        "when": "struck", "do": "spark" => an enemy cannot
        "when": "rage", "do": "strength", "value": 1 => needs "phaseTwo"
        "when": "fightStart", "do": "transform", "enemy": "x" => without end
    "#;
    let enemy = r#""maxHp": 9, "intents": [{"kind": "WindUp"}]"#;
    assert_each(effects, |effect| {
        entry("enemies", &format!(r#"{enemy}, "effects": [{{{effect}}}]"#))
    });
}

#[test]
fn faults_in_encounters_events_and_acts() {
    let encounters = r#"
        "front": [] => no enemy
        "front": ["slime", "slime", "slime"] => expected 0 to 2 items
        "front": ["slime"], "floors": [4, 2] => comes after the last
        "front": ["slime"], "goal": {"leader": "orc"} => not in this fight
        "front": ["slime"], "par": 11 => out of range
    "#;
    assert_each(encounters, |members| entry("encounters", members));
    let priced = r#""choices": [{"name": "Pay", "price": 5, "outcomes": [{}]}]"#;
    assert_only(&entry("events", priced), "one choice at least");
    let boon = r#""art": "ui/stra", "deeds": [{"do": "pick"}]"#;
    assert_only(&entry("boons", boon), r#"the nearest is "ui/star""#);
    let bare_act = entry("acts", r#""floors": 5, "xp": 1, "gold": 1, "purse": 1"#).join("\n");
    for lack in ["no boss", "no elite", "no normal encounter for floor 1"] {
        assert!(bare_act.contains(lack), "{bare_act}");
    }
}

#[test]
fn faults_in_whole_files() {
    let rows = r#"
        cards.json {"starterDeck": []} => starterDeck: the list is empty
        cards.json {"starterDeck": ["might"]} => is a passive, but this needs an active
        cards.json {"starterDeck": ["sword", "shield", "bow", "axe", "fire", "ram", "gong"]} => 6 slots
        cards.json {"card": {}} => the nearest is "cards"
        cards.json [] => expected an object
        relics.json {"relics": {"../x": {"name": "X"}}} => an id is
        relics.json {"relics": {"x": {"name": "a\u001b[0m"}}} => control character
        classes.json {"classes": {"lamplighter": {"name": "X", "price": 5}}} => out of range
        rules.json {"chainBonusPercent": []} => the list is empty
        rules.json {"par": {"normal": 4, "elite": 6}} => "boss" is missing
        card.json {} => the nearest is "cards.json"
        cards.json.txt {} => the nearest is "cards.json"
        translations.json {"cards.swrod.name": "X"} => the nearest is "cards.sword.name"
        translations.json {"cards.sword.desc": "{heal}"} => unknown placeholder
        strings/a.json {"game-titel": "X"} => the nearest is "game-title"
        strings/a.json {"game-title": "{name}"} => unknown placeholder
        art/cast/slime.png text => not a sound PNG
        art/cast/slime.jpg text => must be a PNG
    "#;
    assert_each(rows, |row| problems(&pack(&[row.trim().split_once(' ').unwrap()])));
}

#[test]
fn art_must_be_whole_and_belong_to_an_entry() {
    let png = example_pack().into_iter().find(|(name, _)| name.ends_with(".png")).unwrap().1;
    let art = |name: &str, bytes: &[u8]| problems(&[(name.into(), bytes.into())]);
    assert_eq!(art("art/cast/slime.png", &png), [""; 0]);
    assert_only(&art("art/cast/slim.png", &png), r#"the nearest is "cast/slime""#);
    assert_only(&art("art/cast/slime.png", &png[..png.len() / 2]), "not a sound PNG");

    let mut wide = Vec::new();
    png::Encoder::new(&mut wide, 9000, 1)
        .write_header()
        .unwrap()
        .write_image_data(&[0; 9000])
        .unwrap();
    assert_only(&art("art/cast/slime.png", &wide), "9000 x 1");
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    let keys: String = (0..3000).map(|n| format!("\"key{n}\": 1,")).collect();
    let found = problems(&pack(&[("rules.json", &format!("{{{keys}}}"))]));
    assert_eq!((found.len(), found[500].as_str()), (501, "and 2500 more problems"));
}

#[test]
fn faults_in_statuses() {
    let rows = r#"
        "turns": 2 => needs a "decay" that takes a "turn"
        "stacking": "separate" => needs a "decay" that takes a "turn"
        "stacking": "replace", "signed": true => only amounts that add up
        "skipsMove": true => only an enemy can lose a move
        "becomes": "burn" => never wears off
        "decay": {"tick": "all"}, "becomes": "weak" => not all who hold
        "on": "enemy", "decay": {"attack": "all"} => never comes
        "look": {"art": "ui/status-brun"} => the nearest is "ui/status-burn"
        "effects": [{"stat": "par", "value": 1}] => lasts only while a fight does
        "effects": [{"when": "tick", "do": "spark"}] => an enemy cannot
        "effects": [{"when": "tick", "do": "heal", "value": 1, "once": "run"}] => a status has no uses
        "on": "player", "effects": [{"when": "struck", "do": "cure"}] => only an enemy has
    "#;
    assert_each(rows, |members| entry("statuses", members));
}

#[test]
fn faults_in_effects_that_remember_gamble_or_mind_the_order() {
    let rows = r#"
        "when": "hit", "do": "status", "status": "brun" => the nearest is "burn"
        "when": "hit", "do": "status", "status": "poison", "turns": 2 => does not count turns
        "when": "hit", "do": "status", "status": "weak", "target": "all" => only on the player
        "when": "hit", "do": "cure", "if": {"has": "stunned"} => the player never holds
        "when": "hit", "do": "cure", "if": {"has": "burn", "lacks": "burn"} => both has and lacks
        "when": "tick", "do": "cure" => only a status has this trigger
        "stat": "damage", "value": 1, "per": "stacks" => only a status has stacks
        "when": "rested", "do": "count", "counter": "n" => does not outlast a fight
        "when": "hit", "do": "cure", "if": {"counter": "n"} => needs "minCount" or "maxCount"
        "when": "hit", "do": "cure", "if": {"counter": "n", "minCount": 4} => never holds
        "when": "hit", "do": "cure", "each": "turn" => needs "uses"
        "when": "gained", "do": "pick", "uses": 2 => gained only once
        "when": "rested", "do": "pick", "chance": 50 => rolled only in fights
        "stat": "energy", "value": 1, "chance": 50 => always counts
        "stat": "energy", "value": 1, "multiply": true => takenPercent multiply
        "when": "chain", "do": "cure", "if": {"last": true} => no one block is in question
        "stat": "damage", "value": 1, "if": {"afterThis": true} => only a block's modifier
    "#;
    assert_each(rows, |effect| {
        let relics =
            format!(r#"{{"relics": {{"x": {{"name": "X", "effects": [{{{effect}}}]}}}}}}"#);
        let counters = r#"{"counters": {"n": {"lasts": "fight", "max": 3}}}"#;
        problems(&pack(&[("relics.json", &relics), ("counters.json", counters)]))
    });
}
