//! The modder's and the playtester's tools, in the real window.

use super::display::{drag, keys, wait_for};
use super::game::Game;
use crate::{Ran, wickbound};
use std::fs;
use std::path::Path;

/// Goes to the first fight, and leaves it saved.
fn reach_a_fight(home: &Path) {
    let game = Game::in_a_fight(home);
    game.save_where("the fight", |save| save.enemy_hp() > 0);
    // The replay is written apart from the save, by another thread.
    let has_the_move = || verify(&home.join("replay.jsonl")).stdout.contains("1 move");
    wait_for("the move in the replay", || has_the_move().then_some(()));
}

/// Continues the saved fight with these arguments.
fn resume(home: &Path, arguments: &[&str]) -> Game {
    let game = Game::start(home, &[&["--device", "phone-notch"], arguments].concat());
    game.go_to_a_fight();
    game
}

fn verify(replay: &Path) -> Ran {
    wickbound(["replay", "--verify", replay.to_str().unwrap()])
}

#[test]
#[ignore = "needs a display"]
fn saving_a_pack_mid_fight_changes_the_next_chain_and_a_fault_does_not() {
    let (home, pack) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    reach_a_fight(home.path());
    let game = resume(home.path(), &["--data", pack.path().to_str().unwrap()]);
    // By way of a hidden name, so that the game never meets half a file.
    let save = |file: &str, text: &str| {
        let draft = pack.path().join(".draft");
        fs::write(&draft, text).and_then(|()| fs::rename(&draft, pack.path().join(file))).unwrap();
    };
    save("rules.json", r#"{"chainBonusPercent": [120]}"#);
    fs::create_dir(pack.path().join("strings")).unwrap();
    save("strings/mine.json", r#"{"combat-end-turn": {"en": "Pass"}}"#);
    game.layout_where("the translation", |layout| layout.shows("Pass"));
    save("rules.json", r#"{"chainBonusPercent": "many"}"#);
    game.layout_where("the fault", |layout| layout.shows("rules.json"));
    game.tap("yes");
    assert_eq!(game.strike(), 18, "three swords at 120%");
}

#[test]
#[ignore = "needs a display"]
fn real_play_leaves_a_replay_that_verifies_and_a_recording_that_reports() {
    let home = tempfile::tempdir().unwrap();
    reach_a_fight(home.path());
    let game = resume(home.path(), &["--playtest"]);
    drag(&game.attack());
    let read = |file: &str| fs::read_to_string(home.path().join(file)).unwrap_or_default();
    let both = ["touches.jsonl", "replay.jsonl"];
    wait_for("the chain on disk", || both.iter().all(|f| read(f).contains("chain")).then_some(()));
    drop(game);

    let [touches, replay] = both.map(|file| home.path().join(file));
    let ran = verify(&replay);
    assert!(ran.code == 0 && ran.stdout.contains("2 moves"), "{ran:?}");
    let text = read("replay.jsonl");
    fs::write(&replay, format!("{}00000000\"}}\n", &text[..text.len() - 11])).unwrap();
    let ran = verify(&replay);
    assert!(ran.code == 1 && ran.stderr.contains("floor 1, turn 1 (move 2)"), "{ran:?}");

    let out = home.path().join("report.html");
    let [touches, out] = [&touches, &out].map(|path| path.to_str().unwrap());
    assert_eq!(
        wickbound(["playtest-report", touches, "--out", out, "--capture-radius", "30"]).code,
        0
    );
    assert!(read("report.html").contains("draws 1 of the 1 chains"));
}

#[test]
#[ignore = "needs a display"]
fn with_no_sound_device_the_game_plays_on() {
    let home = tempfile::tempdir().unwrap();
    let mut command = crate::binary();
    // With no configuration, ALSA has no device to open.
    command.env("ALSA_CONFIG_PATH", "/dev/null");
    let mut game = Game::start_as(command, home.path(), &[]);
    game.layout_where("the village", |layout| layout.find("adventurer").is_some());
    keys("Escape");
    game.layout_where("the pause menu", |layout| layout.find("resume").is_some());
    let running = game.process.0.try_wait().unwrap().is_none();
    assert!(running && !home.path().join("crash.txt").exists());
}
