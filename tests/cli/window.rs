//! The real game in a real window. The ignored tests need an X display with no window manager,
//! and must take turns: `.ci/run window` runs them so.

mod display;
mod game;
mod keyboard;
mod kill;
mod kit;
mod progress;
mod sizes;
mod travel;

use crate::wickbound;
use game::Game;
use std::fs;

#[test]
fn with_no_display_the_game_says_so_and_leaves_no_crash_report() {
    let home = tempfile::tempdir().unwrap();
    for command in [&[][..], &["bench"]] {
        let ran = wickbound([command, &["--home", home.path().to_str().unwrap()]].concat());
        assert_eq!(ran.code, 2);
        assert!(ran.stderr.contains("needs a display"), "{ran:?}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_home_that_is_a_file_is_refused() {
    let ran = wickbound(["--home", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")]);
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("Cargo.toml: --home must be a folder"), "{ran:?}");
}

#[test]
#[ignore = "needs a display"]
fn a_dragged_chain_lowers_the_enemys_hp_in_the_save() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(Game::in_a_fight(home.path()).strike(), 15, "three swords deal 5 each");
}

#[test]
#[ignore = "needs a display"]
fn a_fault_saved_into_the_pack_shows_in_the_running_game() {
    let (home, pack) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let below = super::fixture("minimal-pack");
    let [below, top] = [&below, pack.path()].map(|folder| folder.to_str().unwrap());
    let game = Game::start(home.path(), &["--data", below, "--data", top]);
    fs::write(pack.path().join("rules.json"), r#"{ "enrgy": 9 }"#).unwrap();
    game.layout_where("the misspelt key", |layout| layout.shows("enrgy"));
}
