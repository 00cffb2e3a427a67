//! The modder's and the playtester's tools, in the real window.

use super::display::{drag, wait_for, xdotool};
use super::game::Game;
use crate::{Ran, wickbound};
use std::fs;
use std::path::Path;

/// Goes to the first fight, and leaves it saved.
fn reach_a_fight(home: &Path) {
    Game::in_a_fight(home).save_where("the fight", |save| save.enemy_hp() > 0);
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
    let save = |file: &str, text: &str| fs::write(pack.path().join(file), text).unwrap();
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
    let layout = home.path().join("layout.json");
    let mut command = crate::binary();
    // With no configuration, ALSA has no device to open.
    command.env("ALSA_CONFIG_PATH", "/dev/null").arg("--home").arg(home.path());
    let mut process = command.arg("--layout").arg(&layout).spawn().unwrap();
    let shows = |id: &str| fs::read_to_string(&layout).is_ok_and(|text| text.contains(id));
    wait_for("the village", || shows("\"adventurer\"").then_some(()));
    xdotool("mousemove 50 50 key Escape");
    wait_for("the pause menu", || shows("\"resume\"").then_some(()));
    let running = process.try_wait().unwrap().is_none();
    process.kill().and_then(|()| process.wait()).unwrap();
    assert!(running && !home.path().join("crash.txt").exists());
}
