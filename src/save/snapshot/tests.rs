//! Tests of the save format.

use super::*;
use crate::content::json::Json;
use crate::content::{ActId, Id};
use crate::rules::tests::wander::*;
use crate::rules::*;

/// A fight with hazards, and a profile with something in each part.
const SAMPLE: &str = include_str!("../../../tests/fixtures/saves/v1.json");

fn encode(content: &Content, game: &Game) -> String {
    SaveRecord::of(content, game, Settings::default(), &[]).encode(false)
}

fn reload(content: &Content, game: &Game) -> Game {
    let loaded = decode(content, &encode(content, game)).unwrap();
    assert_eq!(loaded.run_fault, None);
    loaded.progress.game
}

#[test]
fn a_run_reloaded_after_every_move_ends_as_an_unbroken_one() {
    let content = Content::built_in();
    for seed in sweep(100) {
        let mut unbroken = Game { run: Some(any_run(content, seed)), ..Game::default() };
        let (mut broken, rng) = (unbroken.clone(), &mut Rng(seed));
        while let Some(run) = &unbroken.run {
            let command = Command::Move(random_move(content, run, rng));
            broken = reload(content, &broken);
            assert_eq!(broken.apply(content, &command), unbroken.apply(content, &command));
        }
        assert_eq!(reload(content, &broken), unbroken, "seed {seed}");
    }
}

#[test]
fn a_newer_or_cut_off_save_is_refused() {
    let content = Content::built_in();
    assert_eq!(decode(content, r#"{"version": 999, "profile": 1}"#), Err(LoadError::Newer));
    let whole = SAMPLE.trim();
    for end in (0..whole.len()).step_by(97).filter(|&end| whole.is_char_boundary(end)) {
        assert!(matches!(decode(content, &whole[..end]), Err(LoadError::Damaged(_))), "{end}");
    }
}

#[test]
fn a_run_that_names_a_missing_card_waits_and_the_profile_keeps_the_name() {
    let content = Content::built_in();
    let loaded = decode(content, &SAMPLE.replace("\"greatsword\"", "\"gone\"")).unwrap();
    assert_eq!(loaded.run_fault, Some(Fault::Absent("gone".into())));
    assert!(loaded.progress.game.run.is_none() && loaded.progress.waiting.len() == 1);
    assert!(loaded.progress.game.profile.seen_cards.contains("gone"));
    let restored = loaded.progress.encode(content).replace("\"gone\"", "\"greatsword\"");
    let back = decode(content, &restored).unwrap().progress.waiting[0].load(content);
    assert_eq!(back.ok(), decode(content, SAMPLE).unwrap().progress.game.run);
}

#[test]
fn one_bad_setting_has_its_default_and_costs_nothing_else() {
    let content = Content::built_in();
    let mut good = decode(content, SAMPLE).unwrap();
    good.progress.settings =
        Settings { music: 10, effects: 20, haptics: false, ..good.progress.settings };
    let text = good.progress.encode(content);
    let mut expected = good.progress.clone();
    expected.settings.music = Settings::default().music;
    let huge = "9".repeat(30);
    for bad in ["\"loud\"", "101", "-1", "0.5", "1e99", &huge, "null", "true", "[10]", "{\"a\":1}"]
    {
        let loaded = decode(content, &text.replace("\"music\":10", &format!("\"music\":{bad}")));
        assert_eq!(loaded.unwrap().progress, expected, "{bad}");
    }
    expected.settings = Settings::default();
    let loaded = decode(content, &text.replace("\"settings\":", "\"settings\":7,\"was\":"));
    assert_eq!(loaded.unwrap().progress, expected);
}

#[test]
fn a_fault_is_told_with_its_place() {
    let content = Content::built_in();
    let text = decode(content, SAMPLE).unwrap().progress.encode(content);
    let with = |key: &str, value: &str| {
        decode(
            content,
            &text.replacen(&format!("\"{key}\":"), &format!("\"{key}\":{value},\"was\":"), 1),
        )
    };
    let cause = "profile: souls: expected a whole number";
    assert_eq!(with("souls", "\"many\""), Err(LoadError::Damaged(cause.into())));
    for (key, value, cause) in [
        ("gold", "1.5", "run: field.hero.gold: expected a whole number"),
        (
            "gold",
            "18446744073709551615",
            "run: field.hero.gold: the number has more than seven digits",
        ),
        ("lane", "256", "run: map.nodes.lane: the number is out of range"),
        ("streams", "[]", "run: field.streams: expected an object"),
        ("boss", "\"\"", "run: an id of the encounters is missing"),
    ] {
        assert_eq!(with(key, value).unwrap().run_fault, Some(Fault::Damaged(cause.into())));
    }
}

#[test]
fn the_profile_follows_its_acts_by_key_and_keeps_those_that_are_away() {
    let content = Content::built_in();
    let mut game = Game::default();
    let moved = PastAct { index: 4, ..PastAct::of(content, ActId::new(1)) };
    let away = PastAct { key: Some("dragon-palace".into()), index: 5 };
    for (act, position, found) in [(moved, 1, true), (away, 5, false)] {
        (game.profile.furthest_act, game.run) = (act.clone(), None);
        game.apply(content, &Command::Depart { mode: Mode::Normal, seed: 1, stage: ActId::new(1) })
            .unwrap();
        let kept = reload(content, &game).profile.furthest_act;
        assert_eq!((kept.position(content), kept.find(content).is_some()), (position, found));
        assert_eq!(kept, act);
    }
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    if !matches!(value.kind, Json::List(_) | Json::Object(_)) {
        return vec![value];
    }
    match &mut value.kind {
        Json::List(items) => items.iter_mut().flat_map(leaves).collect(),
        Json::Object(members) => {
            members.iter_mut().flat_map(|(_, member)| leaves(member)).collect()
        }
        _ => Vec::new(),
    }
}

/// Replaces one value with an extreme number, or with another value of the file.
fn mutate(snapshot: &mut Value, rng: &mut Rng) {
    let mut leaves = leaves(snapshot);
    let (target, donor) = (rng.below(leaves.len()), rng.below(leaves.len()));
    let extremes = [0, 1, -1, 4, 7, 255, 9_999_999, -9_999_999, i64::MAX];
    *leaves[target] = match leaves[target].kind {
        Json::Int(_) => extremes[rng.below(extremes.len())].into(),
        Json::Bool(flag) => (!flag).into(),
        _ => leaves[donor].clone(),
    };
}

#[test]
fn a_damaged_save_gives_an_error_or_a_game_that_plays_on() {
    let (content, mut played, mut refused) = (Content::built_in(), 0, 0);
    for seed in sweep(1500) {
        let rng = &mut Rng(seed);
        let mut game = decode(content, SAMPLE).unwrap().progress.game;
        game.run = Some(any_run(content, seed));
        let mut snapshot = json::parse("", encode(content, &game).as_bytes()).unwrap();
        (0..=rng.below(3)).for_each(|_| mutate(&mut snapshot, rng));
        let Ok(Loaded { progress: Progress { mut game, .. }, run_fault: None, .. }) =
            decode(content, &snapshot.to_string())
        else {
            refused += 1;
            continue;
        };
        for _ in 0..60 {
            let Some(run) = &game.run else { break };
            game.apply(content, &Command::Move(random_move(content, run, rng))).unwrap();
        }
        played += 1;
    }
    assert!(played > 200 && refused > 200, "{played} played, {refused} refused");
}
