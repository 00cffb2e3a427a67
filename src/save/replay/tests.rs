//! The format, its checks, and damaged files.

use super::*;
use crate::playtest::mutation::{damaged, swept};
use crate::rules::{Destination, Jump, NodeKind, Setup};
use crate::scenes::playtest::bot_replay;

const FIXTURE: &str = include_str!("../../../tests/fixtures/replay-v1.jsonl");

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
    replay.start.field.hero.gold += 1;
    assert_eq!(replay.verify(content).unwrap_err().step, 0);
}

#[test]
fn the_check_is_fnv_1a() {
    assert_eq!(Check::of_text("foobar"), Check(0xbf9c_f968));
}

/// The fixture's checks hold only for the content of its day, so this takes that as given.
#[test]
fn the_fixture_of_the_format_is_written_back_as_it_was() {
    let content = Content { fingerprint: 0x0123_4567_89ab_cdef, ..Content::built_in().clone() };
    let replay = Replay::decode(&content, FIXTURE.as_bytes()).unwrap();
    assert_eq!((replay.start.setup.seed, replay.ending), (7, Some(Ending::Abandoned)));
    assert_eq!(replay.encode(&content), FIXTURE);
}

#[test]
fn other_content_and_newer_versions_are_told_apart() {
    let decode = |text: &str| Replay::decode(Content::built_in(), text.as_bytes()).unwrap_err();
    assert_eq!(decode(FIXTURE), ReadError::OtherContent);
    assert!(
        decode(&FIXTURE.replace("\"version\":1", "\"version\":2")).to_string().contains("newer")
    );
}

#[test]
fn a_damaged_replay_gives_an_error_or_plays() {
    let content = Content::built_in();
    let from_setup = bot_replay(content, Setup::plain(5), 25);
    let jumped = Run::jump(content, &Jump::new(5, Destination::Node(NodeKind::Boss)));
    let mut from_state = Replay::starting_at(content, &jumped);
    from_state.steps = vec![Step { made: Move::EndTurn, check: Some(Check(0)) }; 4];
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
