//! Tests of the save format.

use super::*;
use crate::content::json::Json;
use crate::rules::tests::wander::*;
use crate::rules::*;

/// One file for each format version, written by the game and never edited.
const FIXTURES: [&str; 1] = [include_str!("../../../tests/fixtures/saves/v1.json")];

fn reload(content: &Content, game: &Game) -> Game {
    let loaded = decode(content, &encode(content, game)).unwrap();
    assert_eq!(loaded.lost_run, None);
    loaded.game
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
fn a_save_of_every_format_version_opens_whole_and_plays_on() {
    let content = Content::built_in();
    for fixture in FIXTURES {
        let Loaded { game, lost_run, .. } = decode(content, fixture).unwrap();
        assert_eq!(lost_run, None);
        let profile = &game.profile;
        assert!(profile.souls > 0 && !profile.history.is_empty() && !profile.worn.is_empty());
        assert_ne!(profile.settings, Settings::default());
        let run = game.run.unwrap();
        assert!(run.phase == Phase::Combat && !run.state.board.hazards().is_empty());
        assert_ne!(wander(content, run, |_, _| {}).outcome(), Outcome::Ongoing);
    }
}

#[test]
fn a_newer_or_cut_off_save_is_refused() {
    let content = Content::built_in();
    assert_eq!(decode(content, r#"{"version": 999, "profile": 1}"#), Err(LoadError::Newer));
    let whole = FIXTURES[0].trim();
    for end in (0..whole.len()).step_by(97).filter(|&end| whole.is_char_boundary(end)) {
        assert!(matches!(decode(content, &whole[..end]), Err(LoadError::Damaged(_))), "{end}");
    }
}

#[test]
fn a_run_that_names_a_missing_card_is_left_out_but_the_profile_opens() {
    let content = Content::built_in();
    let loaded = decode(content, &FIXTURES[0].replace("\"greatsword\"", "\"gone\"")).unwrap();
    assert!(loaded.lost_run.unwrap().contains("\"gone\""));
    assert!(loaded.game.run.is_none() && loaded.game.profile.seen_cards.contains("gone"));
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
        let mut game = decode(content, FIXTURES[0]).unwrap().game;
        game.run = Some(any_run(content, seed));
        let mut snapshot = json::parse("", encode(content, &game).as_bytes()).unwrap();
        (0..=rng.below(3)).for_each(|_| mutate(&mut snapshot, rng));
        let Ok(Loaded { mut game, lost_run: None, .. }) = decode(content, &snapshot.to_string())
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
