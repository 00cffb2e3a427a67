//! Faults in the keys that say when chance brings an entry.

use super::*;

#[test]
fn faults_in_pool_keys() {
    let card = |keys: &str, words| {
        let cards = format!(
            r#"{{"cards": {{"x": {{"name": "X", "kind": "Attack", "damage": 1, {keys}}}}}}}"#
        );
        assert_only(&problems(&pack(&[("cards.json", &cards)])), words);
    };
    card(r#""classes": ["munk"]"#, "unknown class \"munk\"; the nearest is \"monk\"");
    card(r#""class": "monk""#, "the nearest is \"classes\"");
    card(r#""weight": 0"#, "it must be 1 to 10000");
    card(r#""unlock": {}"#, "an unlock needs");
    card(r#""unlock": {"challenge": "x"}"#, "unknown challenge");
    card(r#""role": "supply", "rarity": "rare""#, "only an active or a passive is drawn");

    let file = |name, text, words| assert_only(&problems(&pack(&[(name, text)])), words);
    file("rules.json", r#"{"nodes": ["boss"]}"#, "list neither");
    file("rules.json", r#"{"cardOdds": {"common": 1, "rare": 1}}"#, "\"uncommon\" is missing");
    let boss = r#"{"remove": ["sangun-mother"], "encounters": {"orc": {"act": "lantern-road", "front": ["orc"], "classes": ["monk"]}}}"#;
    file("encounters.json", boss, "the act has no boss encounter that everyone can meet");
}
