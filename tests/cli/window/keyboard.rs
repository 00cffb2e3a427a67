//! Keys, typing and pasting under other layouts than the US one.

use super::display::{copy, keys, run, try_run, wait_for};
use super::game::Game;

/// X's numbers for the keys that a US layout calls so.
const A: u8 = 38;
const E: u8 = 26;
const Q: u8 = 24;
const V: u8 = 55;
const B: u8 = 56;

/// A keyboard layout, for as long as this lives.
struct KeyLayout;

impl KeyLayout {
    fn set(name: &str) -> Self {
        // The server hands the layout only to keyboards that it knows, as xdotool's is after a key.
        run("xdotool key shift");
        run(&format!("setxkbmap {name}"));
        Self
    }
}

impl Drop for KeyLayout {
    fn drop(&mut self) {
        try_run("setxkbmap us");
    }
}

fn at_the_seed_pad(home: &std::path::Path) -> Game {
    let game = Game::start(home, &["--device", "phone-notch"]);
    game.tap_until("erase", &["seed", "mode-3", "tab-1", "adventurer"]);
    game
}

#[test]
#[ignore = "needs a display"]
fn with_a_russian_layout_the_key_at_e_ends_the_turn() {
    let (home, _layout) = (tempfile::tempdir().unwrap(), KeyLayout::set("ru"));
    let game = Game::in_a_fight(home.path());
    let turn = game.save_where("the fight", |_| true).turn();
    // A key counts only once the fight has settled, and End Turn may ask first.
    wait_for("the next turn", || {
        keys(&format!("{E} sleep 0.7"));
        (game.save_where("the fight", |_| true).turn() > turn).then_some(())
    });
}

#[test]
#[ignore = "needs a display"]
fn with_a_french_layout_text_is_what_the_keys_are_labelled() {
    let (home, _layout) = (tempfile::tempdir().unwrap(), KeyLayout::set("fr"));
    let game = at_the_seed_pad(home.path());
    // French has A and Q the other way round, and no code has a Q.
    keys(&format!("{B} {Q} {B} {A} {E}"));
    game.layout_where("the typed code", |layout| layout.shows("BABE"));
}

#[test]
#[ignore = "needs a display"]
fn a_code_is_pasted_by_either_shortcut_under_a_russian_layout() {
    let (home, _layout) = (tempfile::tempdir().unwrap(), KeyLayout::set("ru"));
    let game = at_the_seed_pad(home.path());
    for (code, shortcut) in [("BAKO-MITU", &*format!("ctrl+{V}")), ("MITU-BAKO", "shift+Insert")] {
        let _clipboard = copy(&format!("{code}\n"));
        keys(shortcut);
        game.layout_where(code, |layout| layout.shows(code));
        keys(&["BackSpace"; 8].join(" "));
        game.layout_where("an empty pad", |layout| !layout.shows(&code[..4]));
    }
}
