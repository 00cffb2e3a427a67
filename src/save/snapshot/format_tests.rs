//! Real files of every format open whole, and the format can grow.

use super::*;
use crate::content::json::Json;
use crate::rules::tests::wander::wander;
use crate::rules::{Outcome, PoolEntry};
use crate::save::released;

fn tree(text: &str) -> Value {
    json::parse("", text.as_bytes()).unwrap()
}

/// Every value that is no list or object, by its path, such as `.run.field.board.0`. Null is no value.
fn fields(value: &Value) -> Vec<(String, Value)> {
    let children: Vec<(String, &Value)> = match &value.kind {
        Json::Null => return Vec::new(),
        Json::List(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        Json::Object(members) => {
            members.iter().map(|(key, member)| (key.clone(), member)).collect()
        }
        _ => return vec![(String::new(), value.clone())],
    };
    let below = |(key, child): (String, &Value)| {
        fields(child).into_iter().map(move |(path, field)| (format!(".{key}{path}"), field))
    };
    children.into_iter().flat_map(below).collect()
}

fn at<'v>(value: &'v Value, path: &str) -> Option<&'v Value> {
    path.split('.').skip(1).try_fold(value, |value, key| match key.parse::<usize>() {
        Ok(index) => value.as_list()?.get(index),
        Err(_) => value.get(key),
    })
}

/// What a field of format 1 comes to in today's file. This is worked out apart from the migration.
fn counterpart(new: &Value, path: &str) -> Option<Value> {
    if let Some(setting) = path.strip_prefix(".profile.settings") {
        return at(new, &format!(".settings{setting}")).cloned();
    }
    if let Some(field) = at(new, path) {
        return Some(field.get("index").unwrap_or(field).clone());
    }
    let (holder, key) = path.rsplit_once('.')?;
    let (fighter, name, figure) = match key {
        "amount" | "turns" => {
            holder.rsplit_once('.').map(|(fighter, name)| (fighter, name, key))?
        }
        _ => (holder, key, "amount"),
    };
    let statuses = at(new, fighter)?.get("statuses")?.as_list()?;
    let held = |id: &str, turns: Option<i32>| {
        statuses.iter().find(|status| {
            status.get("id") == Some(&id.into())
                && turns.is_none_or(|turns| status.get("turns") == Some(&turns.into()))
        })
    };
    let status = match name {
        "stun" => {
            let stun = ["stunned", "wary"].into_iter().find(|id| held(id, None).is_some());
            return Some(stun.unwrap_or("clear").into());
        }
        "evadeFading" => held("evade", Some(1)),
        "evadeFresh" => held("evade", Some(2)),
        _ => held(name, None),
    };
    status.map_or(Some(0.into()), |status| status.get(figure).cloned())
}

/// Loads a save of format 1, and finds each of its fields in the save that is written for it.
fn assert_whole(content: &Content, name: &str, text: &str) -> Progress {
    let Loaded { progress, run_fault, in_run } = decode(content, text).unwrap();
    assert_eq!(run_fault, None, "{name}");
    let Progress { game, settings, waiting } = &progress;
    let written = SaveRecord::of(content, game, *settings, waiting).encode(in_run);
    let new = tree(&written);
    for (path, old) in fields(&tree(text)).into_iter().filter(|(path, _)| path != ".version") {
        assert_eq!(counterpart(&new, &path), Some(old), "{name}: {path}");
    }
    assert_eq!(decode(content, &written).unwrap().progress, progress, "{name}");
    progress
}

#[test]
fn every_released_save_opens_whole_field_by_field() {
    for (name, text) in released::all("saves") {
        let content = released::content_for(&name);
        let profile = assert_whole(&content, &name, &text).game.profile;
        let acts = profile.history.iter().flat_map(|run| [&run.stage, &run.act]);
        for act in acts.chain([&profile.furthest_act]) {
            assert!(act.key.is_some() && act.position(&content) as i32 == act.index, "{name}");
        }
    }
}

#[test]
fn a_released_profile_is_credited_once_with_its_runs_and_keeps_all_that_it_has_seen() {
    let mut credited = 0;
    for (name, text) in released::all("saves") {
        let content = released::content_for(&name);
        let progress = decode(&content, &text).unwrap().progress;
        let profile = &progress.game.profile;
        let whole = profile.history.iter().filter(|run| run.stage.index == 0);
        let known: i32 = whole.map(|run| run.score(&content).total()).sum();
        assert!(profile.score >= known, "{name}");
        credited += usize::from(profile.score > 0 && !profile.standings.is_empty());
        let cards = profile.seen_cards.iter().filter_map(|key| content.cards.find(key));
        let relics = profile.seen_relics.iter().filter_map(|key| content.relics.find(key));
        let mut seen = cards.map(PoolEntry::Card).chain(relics.map(PoolEntry::Relic));
        assert!(seen.all(|entry| !profile.is_locked(&content, entry)), "{name}");
        assert_eq!(decode(&content, &progress.encode(&content)).unwrap().progress, progress);
    }
    assert!(credited > 0);
}

#[test]
fn every_status_and_optional_key_of_format_1_comes_along() {
    let with = |name: &str, changes: &[(&str, &str)]| {
        let text = changes.iter().fold(released::text(name), |text, (from, to)| {
            assert!(text.contains(from), "{from}");
            text.replace(from, to)
        });
        assert_whole(Content::built_in(), name, &text)
    };
    for stun in [r#""stun":"stunned""#, r#""stun":"wary""#] {
        with(
            "saves/ascension.json",
            &[
                (r#"{"amount":0,"turns":0},"boost""#, r#"{"amount":25,"turns":1},"boost""#),
                (r#"{"amount":0,"turns":0},"poison""#, r#"{"amount":9,"turns":3},"poison""#),
                (r#"{"amount":0,"turns":0},"sapped":0"#, r#"{"amount":30,"turns":1},"sapped":8"#),
                (r#"{"amount":0,"turns":0}"#, r#"{"amount":40,"turns":2}"#),
                (r#""energyNext":0"#, r#""energyNext":-2"#),
                (r#""strength":0,"thorns":0"#, r#""strength":3,"thorns":4"#),
                (r#""armor":0,"strength":0"#, r#""armor":5,"strength":6"#),
                (r#""poison":0"#, r#""poison":7"#),
                (r#""evadeFresh":0"#, r#""evadeFresh":20"#),
                (r#""stun":"clear""#, stun),
            ],
        );
    }
    with(
        "saves/aftermath.json",
        &[
            (r#""owed":"#, r#""terms":"binding","owed":"#),
            (r#""gifts":"#, r#""ledger":[["gold",-20],["hp",5]],"gifts":"#),
            (r#""floor":8,"#, r#""floor":8,"first":true,"#),
            (r#""trial":null"#, r#""trial":null,"inRun":true"#),
            (r#""furthestAct":4"#, r#""furthestAct":6"#),
        ],
    );
}

#[test]
fn the_sample_of_format_1_opens_whole_and_plays_on() {
    let content = Content::built_in();
    let text = include_str!("../../../tests/fixtures/saves/v1.json");
    let run = assert_whole(content, "v1.json", text).game.run.unwrap();
    assert_ne!(wander(content, run, |_, _| {}).outcome(), Outcome::Ongoing);
}

#[test]
fn every_key_has_a_default_and_an_unknown_one_is_passed_over() {
    let mut tried = std::collections::BTreeSet::new();
    for (name, text) in released::all("saves") {
        let content = released::content_for(&name);
        let file = tree(&decode(&content, &text).unwrap().progress.encode(&content));
        for part in ["profile", "run"] {
            let Some(saved) = file.get(part) else { continue };
            let paths = fields(saved).into_iter().map(|(path, _)| path);
            let keys = paths.flat_map(|path| Vec::from_iter(path.split('.').map(String::from)));
            let is_key = |key: &String| key.starts_with(char::is_alphabetic);
            for key in keys.filter(is_key).filter(|key| tried.insert((part, key.clone()))) {
                let renamed =
                    tree(&saved.to_string().replace(&format!("\"{key}\":"), "\"later\":"));
                let fault = match part {
                    "run" => read_record::<RunRecord>(&renamed).err(),
                    _ => read_record::<ProfileRecord>(&renamed).err(),
                };
                assert_eq!(fault, None, "{name}: {part} without {key}");
            }
        }
    }
    assert!(tried.len() > 100);
}

/// A key that is added to a run must be left out at its default, or it would move replay checks.
#[test]
fn files_of_format_2_keep_every_field_gain_none_in_a_run_and_play_on() {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let packs = crate::content::read_packs(&[fixtures.join("saves/v2/pack")]).unwrap();
    let with_pack = crate::content::load_packs(&packs).unwrap();
    let files =
        std::fs::read_dir(fixtures.join("saves/v2")).unwrap().map(|file| file.unwrap().path());
    let files = Vec::from_iter(files.filter(|path| path.extension() == Some("json".as_ref())));
    assert!(files.len() >= 5);
    for path in files {
        let (old, name) = (tree(&std::fs::read_to_string(&path).unwrap()), path.display());
        let Loaded { progress, run_fault, in_run } = load(&with_pack, old.clone()).unwrap();
        assert_eq!(run_fault, None, "{name}");
        let Progress { game, settings, waiting } = progress;
        let new = tree(&SaveRecord::of(&with_pack, &game, settings, &waiting).encode(in_run));
        for (path, field) in fields(&old).iter().filter(|(path, _)| path != ".wickbound") {
            assert_eq!(at(&new, path), Some(field), "{name}: {path}");
        }
        assert_eq!(new.get("run"), old.get("run"), "{name}");
        let waiting = waiting.iter().map(|run| run.load(&with_pack).unwrap());
        for run in game.run.into_iter().chain(game.trial).chain(waiting) {
            assert_ne!(wander(&with_pack, run, |_, _| {}).outcome(), Outcome::Ongoing, "{name}");
        }
    }
}
