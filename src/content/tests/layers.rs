//! Folders of files, several packs at once, and removal.

use super::*;

type Files<'a> = &'a [(&'a str, &'a str)];

/// Packs named `a`, `b` and so on.
fn layered(packs: &[Files]) -> Result<Content, Vec<String>> {
    let named = |(name, files): (char, &Files)| Pack { name: name.into(), files: pack(files) };
    let packs = Vec::from_iter(('a'..).zip(packs).map(named));
    load_packs(&packs).map_err(|problems| problems.iter().map(Problem::to_string).collect())
}

#[track_caller]
fn refused(packs: &[Files], words: &str) {
    assert_only(&layered(packs).err().unwrap_or_default(), words);
}

fn relics(entries: &[(&str, i32)]) -> String {
    let entry =
        |(key, price): &(&str, i32)| format!(r#""{key}": {{"name": "R", "price": {price}}}"#);
    format!(r#"{{"relics": {{{}}}}}"#, Vec::from_iter(entries.iter().map(entry)).join(","))
}

fn added_relics(content: &Content) -> Vec<(&str, i32)> {
    let added = content.relics.iter().skip(Content::built_in().relics.len());
    added.map(|(id, relic)| (content.relics.key(id), relic.price)).collect()
}

#[test]
fn a_kind_split_into_a_folder_is_the_same_content_as_one_file() {
    let flat = loaded(&[("relics.json", &relics(&[("x", 1), ("y", 2), ("z", 3)]))]);
    let split = loaded(&[
        ("relics.json", &relics(&[("x", 1)])),
        ("relics/1.json", &relics(&[("y", 2)])),
        ("relics/2.json", &relics(&[("z", 3)])),
    ]);
    assert_eq!(added_relics(&split), [("x", 1), ("y", 2), ("z", 3)]);
    assert_eq!(split.fingerprint, flat.fingerprint);
}

#[test]
fn faults_in_a_folder_of_files_are_named() {
    let x = relics(&[("x", 1)]);
    let twice = "relics/b.json:1: relics.x: relics/a.json has this relic too";
    refused(&[&[("relics/a.json", &x), ("relics/b.json", &x)]], twice);
    refused(&[&[("relcs/a.json", &x)]], "unknown folder \"relcs\"; the nearest is \"relics\"");
    refused(&[&[("relics/a.json.txt", &x)]], "a name that ends in .json");
    refused(&[&[("mine/relics/a.json", &x)]], "if \"mine\" is the pack");
    let names_x = ("rules.json", r#"{"bossRelic": "x"}"#);
    refused(&[&[("relics/a.json", "{"), names_x]], "relics/a.json:1: ");
}

#[test]
fn the_later_of_two_packs_wins_and_either_can_name_the_others_entries() {
    let a: Files = &[
        ("relics.json", &relics(&[("x", 1), ("y", 1)])),
        ("rules.json", r#"{"energy": 9, "rerolls": 7, "bossRelic": "z"}"#),
    ];
    let b: Files =
        &[("relics.json", &relics(&[("z", 2), ("x", 2)])), ("rules.json", r#"{"energy": 10}"#)];
    let (ab, ba) = (layered(&[a, b]).unwrap(), layered(&[b, a]).unwrap());
    assert_eq!(added_relics(&ab), [("x", 2), ("y", 1), ("z", 2)]);
    assert_eq!(added_relics(&ba), [("z", 2), ("x", 1), ("y", 1)]);
    assert_eq!([ab.rules.energy, ab.rules.rerolls, ba.rules.energy], [10, 7, 9]);
    assert_eq!(ab.relics.key(ab.rules.boss_relic), "z");
}

#[test]
fn with_several_packs_a_problem_names_its_pack() {
    let packs: [Files; 2] = [
        &[("rules.json", r#"{"energy": 0}"#), ("art/cast/x.png", "")],
        &[("rules.json", "{"), ("relic.json", "{}")],
    ];
    let problems = layered(&packs).err().unwrap();
    let places = Vec::from_iter(problems.iter().map(|problem| problem.split(": ").next().unwrap()));
    assert_eq!(places, ["a/art/cast/x.png", "a/rules.json:1", "b/relic.json", "b/rules.json:1"]);
}

#[test]
fn a_removed_entry_is_gone_and_the_rest_keep_their_order() {
    let remove: Files = &[("relics.json", r#"{"remove": ["abacus"]}"#)];
    let (content, shipped) = (layered(&[remove, remove]).unwrap(), Content::built_in());
    let keys = |content: &Content| {
        Vec::from_iter(content.relics.ids().map(|id| content.relics.key(id).to_owned()))
    };
    let mut expected = keys(shipped);
    expected.retain(|key| key != "abacus");
    assert_eq!((keys(&content), content.relics.find("abacus")), (expected, None));
    assert_ne!(content.fingerprint, shipped.fingerprint);

    let back = layered(&[remove, &[("relics.json", &relics(&[("abacus", 1)]))]]).unwrap();
    assert_eq!(keys(&back).last().unwrap(), "abacus");
}

#[test]
fn what_still_names_a_removed_entry_is_told_where_it_went() {
    let problems = layered(&[&[("cards.json", "{\n\"remove\": [\"reaper\"]}")]]).err().unwrap();
    let cause = "awakens.partner: the card \"reaper\" is removed at cards.json:2";
    assert_only(&problems, cause);
    assert!(problems[0].starts_with("data/cards/"), "{problems:?}");
}

#[test]
fn a_removal_that_leaves_no_game_is_refused() {
    let remove =
        |file, ids: &str| layered(&[&[(file, &format!(r#"{{"remove": [{ids}]}}"#))]]).err();
    let only = |file, ids, words| assert_only(&remove(file, ids).unwrap(), words);
    only("relics.json", r#""abacos""#, "unknown relic \"abacos\"; the nearest is \"abacus\"");
    only("relics.json", "3", "expected text");
    only("classes.json", r#""lamplighter""#, "it can be replaced, not removed");
    only("encounters.json", r#""orc", "sangun-mother""#, "the act has no boss encounter");
    let acts = &Content::built_in().acts;
    let all = Vec::from_iter(acts.ids().map(|id| format!("{:?}", acts.key(id)))).join(",");
    let no_acts = "acts.json:1: every act is removed, and a run needs one".to_owned();
    assert!(remove("acts.json", &all).unwrap().contains(&no_acts));
}

#[test]
fn a_picture_is_no_fault_when_a_later_pack_removes_its_entry() {
    let png = read_file(&project("examples/packs/scarecrow/art/cast/scarecrow.png")).unwrap();
    let mut files = pack(&[("relics.json", &relics(&[("x", 1)]))]);
    files.push(("art/icons/x.png".into(), png));
    let remove = Pack::of(&pack(&[("relics.json", r#"{"remove": ["x"]}"#)]));
    assert!(load_packs(&[Pack::of(&files), remove]).is_ok());
    assert_only(&problems(&files[1..]), "unknown picture \"icons/x\"");
}

#[test]
fn a_pack_older_than_a_shipped_card_can_have_its_own_card_by_that_id() {
    let cards = r#"{"cards": {
        "finisher": {"name": "A partner's id", "kind": "Attack", "damage": 4,
            "awakens": {"partner": "might", "into": "trident"}},
        "trident": {"name": "Its own awakening", "kind": "Attack", "damage": 9},
        "beacon": {"name": "An awakening's id", "kind": "Attack", "damage": 4}}}"#;
    let content = layered(&[&[("cards.json", cards)]]).unwrap();
    let card = |key| &content.cards[content.cards.find(key).unwrap()];
    assert_eq!(
        [card("beacon").role, card("trident").role],
        [CardRole::Active, CardRole::Awakening]
    );
    let ways = ["finisher", "greatsword", "spear", "torch"].map(|key| card(key).awakens.len());
    assert_eq!(ways, [1, 1, 1, 0]);
}
