//! The schemas and the checker must agree.

use super::*;
use crate::content::json::Json;
use crate::content::{Pack, list_problems, load, read_folder};
use std::path::Path;
use std::sync::LazyLock;

static SCHEMAS: LazyLock<Schemas> = LazyLock::new(Schemas::new);

/// As much of JSON Schema as is written here.
fn fits(value: &Value, rule: &Value, root: &Value) -> bool {
    let fit = |value: &Value, rule: &Value| fits(value, rule, root);
    let (items, members) =
        (value.as_list().unwrap_or_default(), value.as_object().unwrap_or_default());
    rule.as_object().is_some_and(|checks| {
        checks.iter().all(|(keyword, it)| {
            let (list, bound) = (it.as_list().unwrap_or_default(), it.as_int::<i64>().unwrap_or(0));
            match keyword.as_str() {
                "type" => matches!(
                    (it.as_str().unwrap(), &value.kind),
                    ("object", Json::Object(_))
                        | ("array", Json::List(_))
                        | ("string", Json::String(_))
                        | ("integer", Json::Int(_))
                        | ("boolean", Json::Bool(_))
                ),
                "$ref" => {
                    let name = it.as_str().unwrap().rsplit('/').next().unwrap();
                    fit(value, root.get("definitions").unwrap().get(name).unwrap())
                }
                "allOf" => list.iter().all(|rule| fit(value, rule)),
                "anyOf" => list.iter().any(|rule| fit(value, rule)),
                "enum" => list.contains(value),
                "minimum" => value.as_int::<i64>() >= Some(bound),
                "maximum" => value.as_int::<i64>() <= Some(bound),
                "minItems" => items.len() as i64 >= bound,
                "maxItems" => items.len() as i64 <= bound,
                "maxLength" => value.as_str().unwrap_or_default().chars().count() as i64 <= bound,
                "items" => items.iter().all(|item| fit(item, it)),
                "required" => list.iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
                "additionalProperties" => members.iter().all(|(key, member)| {
                    fit(
                        member,
                        rule.get("properties").and_then(|known| known.get(key)).unwrap_or(it),
                    )
                }),
                _ => true,
            }
        })
    })
}

fn accepts(kind: &str, file: &[u8]) -> bool {
    let schema = SCHEMAS.of(kind, Content::built_in());
    fits(&json::parse(kind, file).unwrap(), &schema, &schema)
}

#[test]
fn every_file_that_the_checker_accepts_fits_its_schema() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let fixtures = std::fs::read_dir(root.join("tests/fixtures/packs")).unwrap();
    let folders = fixtures.map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for folder in folders.chain(["data", "examples/packs/scarecrow"].map(|name| root.join(name))) {
        let files = read_folder(&folder).unwrap();
        if !folder.ends_with("data") && crate::content::load_packs(&[Pack::of(&files)]).is_err() {
            continue;
        }
        for (name, bytes) in &files {
            let kind = name.split(['/', '.']).next().unwrap();
            if Schemas::kinds().any(|known| known == kind) {
                assert!(accepts(kind, bytes), "{}/{name}", folder.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn both_refuse_a_wrong_key_word_type_or_number_and_accept_the_limits() {
    let card = |keys: &str| {
        format!(
            r#"{{"$schema": "x", "cards": {{"x": {{"name": "X", "kind": "Attack", "damage": 1, {keys}}}}}}}"#
        )
    };
    let effect = |keys: &str| {
        card(&format!(r#""effects": [{{"when": "chain", "do": "damage", "value": 1, {keys}}}]"#))
    };
    let cases = [
        (card(r#""cost": 9"#), true),
        (card(r#""cost": 10"#), false),
        (card(r#""cots": 1"#), false),
        (card(r#""family": "pink""#), false),
        (card(r#""pierce": 1"#), false),
        (card(r#""heal": [1, 2, 3, 4, 5]"#), true),
        (card(r#""heal": [1, 2, 3]"#), false),
        (card(r#""desc": {"en": "A", "ko": "B"}"#), true),
        (card(r#""unlock": {"runs": 0}"#), false),
        (effect(r#""times": 9"#), true),
        (effect(r#""times": 10"#), false),
        (effect(r#""if": {"minLength": 2}"#), false),
        (effect(r#""if": {"justAfter": "sword", "mixed": 9}"#), true),
        (effect(r#""per": {"targetStatus": "burn"}"#), true),
        (r#"{"cards": {"x": {"kind": "Attack", "damage": 1}}}"#.into(), false),
    ];
    for (file, is_sound) in cases {
        let loaded =
            load(&[("cards.json".into(), file.clone().into())]).map_err(|all| list_problems(&all));
        assert_eq!(loaded.is_ok(), is_sound, "{file}: {:?}", loaded.err());
        assert_eq!(accepts("cards", file.as_bytes()), is_sound, "{file}");
    }
}

#[test]
fn every_key_has_a_type_and_a_meaning_and_every_meaning_a_key() {
    let shapes = &SCHEMAS.shapes;
    let keys = shapes.names().flat_map(|name| shapes.keys(name).map(move |(key, _)| (name, key)));
    let keys = Vec::from_iter(keys.map(|(name, key)| (Shapes::member(name, key), key)));
    let lacking = keys.iter().filter(|(place, key)| {
        shapes.at(place).next().is_none() || SCHEMAS.meaning(place, key).is_none()
    });
    assert_eq!(Vec::from_iter(lacking), [] as [&(String, &str); 0]);
    for (told, _) in SCHEMAS.meanings.as_object().unwrap() {
        assert!(keys.iter().any(|(place, key)| place == told || key == told), "{told}");
    }
}

#[test]
fn the_page_of_limits_is_current() {
    let page = include_str!("../../../../docs/limits.md").replace('\r', "");
    assert!(page == SCHEMAS.limits(), "run `wickbound check --limits > docs/limits.md`");
}
