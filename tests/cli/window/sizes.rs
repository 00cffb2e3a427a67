//! The window's size: resized, in full screen, and from one start to the next.

use super::display::{
    WindowManager, hover, keys, on_window, run, wait_for, wait_for_size, window_size,
};
use super::game::Game;
use std::fs;

fn screen_size() -> [u32; 2] {
    let sides = run("xdotool getdisplaygeometry");
    let (width, height) = sides.split_once(' ').unwrap();
    [width, height].map(|side| side.parse().unwrap())
}

#[test]
#[ignore = "needs a display"]
fn a_resized_window_is_laid_out_anew_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let game = Game::start(home.path(), &[]);
    on_window("windowsize 400 700");
    game.layout_where("the new size", |layout| layout.safe[2..] == [400.0, 700.0]);
    keys("Escape");
    game.tap("quit");
    game.wait_for_the_end();
    let layout = Game::start(home.path(), &[]).layout_where("a frame", |_| true);
    assert_eq!(layout.safe[2..], [400.0, 700.0]);
}

#[test]
#[ignore = "needs a display"]
fn a_remembered_size_larger_than_the_screen_is_cut_to_fit() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("window.txt"), "5000 600 window").unwrap();
    let _game = Game::start(home.path(), &[]);
    wait_for_size([screen_size()[0], 600]);
}

#[test]
#[ignore = "needs a display"]
fn the_window_cannot_be_made_too_small_to_read() {
    let (home, _manager) = (tempfile::tempdir().unwrap(), WindowManager::start());
    let _game = Game::start(home.path(), &[]);
    wait_for("the least size", || {
        hover((50.0, 50.0));
        on_window("windowsize 100 100");
        (window_size() == [360, 360]).then_some(())
    });
}

#[test]
#[ignore = "needs a display"]
fn full_screen_outlasts_a_restart_and_then_gives_the_size_back() {
    let (home, _manager) = (tempfile::tempdir().unwrap(), WindowManager::start());
    let remembered = || fs::read_to_string(home.path().join("window.txt")).unwrap();
    fs::write(home.path().join("window.txt"), "900 600 window").unwrap();
    let game = Game::start(home.path(), &[]);
    keys("F11");
    wait_for_size(screen_size());
    game.close();
    assert_eq!(remembered(), "900 600 full\n");

    let game = Game::start(home.path(), &[]);
    wait_for_size(screen_size());
    keys("F11");
    wait_for_size([900, 600]);
    game.close();
    assert_eq!(remembered(), "900 600 window\n");
}
