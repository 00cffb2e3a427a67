//! The format, its checks, and damaged files.

use super::*;
use crate::content::{Correction, Named};
use crate::rules::{Destination, Jump, NodeKind, Setup};
use crate::save::mutation::{damaged, swept};
use crate::save::released;
use crate::shots::playtest::bot_replay;

fn whole_run() -> (&'static Content, Replay) {
    (Content::built_in(), bot_replay(Content::built_in(), Setup::plain(3), usize::MAX))
}

#[test]
fn a_whole_run_reads_back_and_verifies() {
    let (content, replay) = whole_run();
    let text = replay.encode(content);
    assert!(replay.ending.is_some() && text.len() < 80 * replay.steps.len() + 300);
    assert_eq!(Replay::decode(content, text.as_bytes()).as_ref(), Ok(&replay));
    assert_eq!(Ending::of(replay.verify(content).unwrap().outcome()), replay.ending);
    let as_windows_saves_it = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(Replay::decode(content, as_windows_saves_it.as_bytes()), Ok(replay));
}

#[test]
fn the_first_turn_that_differs_is_named() {
    let (content, mut replay) = whole_run();
    let in_turn_two = |&moves: &usize| Spot::of(&replay.run_after(content, moves)).turn == 2;
    let index = (0..replay.steps.len()).find(in_turn_two).unwrap();
    replay.steps[index..].iter_mut().for_each(|step| step.check = Some(Check(0)));
    let split = replay.verify(content).unwrap_err();
    assert_eq!((split.step, split.spot.turn), (index + 1, 2));

    replay.steps[index].made = Move::Heal;
    assert!(replay.verify(content).unwrap_err().to_string().contains("turn 2"));
}

#[test]
fn another_start_or_ending_is_a_difference() {
    let (content, mut replay) = whole_run();
    replay.steps.pop();
    assert!(replay.verify(content).unwrap_err().to_string().contains("the run is not"));
    replay.start.state.hero.gold += 1;
    assert_eq!(replay.verify(content).unwrap_err().step, 0);
}

#[test]
fn the_check_is_fnv_1a() {
    assert_eq!(Check::of_text("foobar"), Check(0xbf9c_f968));
}

#[test]
fn a_check_hashes_a_run_exactly_as_the_first_release_saved_it() {
    for (name, text) in released::all("saves") {
        let content = released::content_for(&name);
        let Some(run) = snapshot::decode(&content, &text).unwrap().progress.game.run else {
            continue;
        };
        let saved = json::parse("", text.as_bytes()).unwrap().get("run").unwrap().to_string();
        assert_eq!(Check::of(&content, &run), Check::of_text(&saved), "{name}");
    }
}

fn open_released(name: &str, text: &str) -> Result<(Content, Replay), ReadError> {
    // Whatever the shipped content is, this stands for a later rebalance of it.
    let rebalanced = Content { fingerprint: 0, ..released::content_for(name) };
    Replay::open(rebalanced, &released::pack_for(name), text.as_bytes())
}

#[test]
fn every_released_replay_opens_whole_on_the_content_of_its_day() {
    for (name, text) in released::all("replays") {
        let (content, replay) = open_released(&name, &text).unwrap();
        let written = replay.encode(&content);
        // A header that holds a whole run is written in today's save format.
        let same_from = usize::from(text.contains("\"run\":"));
        assert!(written.lines().skip(same_from).eq(text.lines().skip(same_from)), "{name}");
        assert_eq!(Replay::decode(&content, written.as_bytes()), Ok(replay), "{name}");
    }
}

/// If this fails, a rule has changed without a `Correction`.
#[test]
fn released_replays_verify_to_their_ends_and_need_the_old_rules_for_it() {
    let mut unmet = Correction::ALL.to_vec();
    for (name, text) in released::all("replays") {
        let (content, replay) = open_released(&name, &text).unwrap();
        assert_eq!(replay.verify(&content).err(), None, "{name}");
        unmet.retain(|&correction| {
            let mut corrected = content.clone();
            corrected.lacks.retain(|&lacked| lacked != correction);
            replay.verify(&corrected).is_ok()
        });
    }
    // These take a nearly finished build and bad luck, or an odd pack, which no fixture has.
    use Correction::{FreshReroll, LongestNight, RewardsOnEntry};
    assert_eq!(unmet, [FreshReroll, RewardsOnEntry, LongestNight]);
}

#[test]
fn other_content_and_newer_versions_are_told_apart() {
    let text = released::text("replays/pack.jsonl");
    let without_its_pack = |text: &str| open_released("", text).unwrap_err();
    assert_eq!(without_its_pack(&text), ReadError::OtherContent);
    let newer = text.replace("\"version\":1", "\"version\":2");
    assert!(without_its_pack(&newer).to_string().contains("newer"));
}

#[test]
fn a_damaged_replay_gives_an_error_or_plays() {
    let content = Content::built_in();
    let from_setup = bot_replay(content, Setup::plain(5), 25);
    let jumped = Run::jump(content, &Jump::new(5, Destination::Node(NodeKind::Boss)));
    let mut from_state = Replay::starting_at(content, &jumped);
    from_state.steps = vec![ReplayStep { made: Move::EndTurn, check: Some(Check(0)) }; 4];
    let files = [from_setup, from_state].map(|replay| replay.encode(content));
    let mut loaded = 0;
    for seed in 0..swept(800) {
        match Replay::decode(content, &damaged(&files[seed as usize % 2], seed)) {
            Ok(replay) => {
                loaded += 1;
                let played = replay.run_after(content, usize::MAX);
                assert!(replay.verify(content).ok().is_none_or(|run| run == played), "seed {seed}");
            }
            Err(ReadError::Damaged(line, cause)) => assert!(line > 0 && !cause.is_empty()),
            Err(ReadError::OtherContent) => {}
        }
    }
    assert!((20..swept(700)).contains(&loaded), "{loaded}");
}
