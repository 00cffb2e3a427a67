//! Progress travels from one home to another, through real dialogs and without them.

use super::display::{WindowManager, drop_on_game, wait_for};
use super::game::Game;
use super::travel::{accept_import, make_progress, travel_by_dialogs};
use crate::binary;
use std::fs;
use std::path::Path;

const PHONE: &[&str] = &["--device", "phone-notch"];

#[test]
#[ignore = "needs a display"]
fn progress_travels_through_the_file_dialogs() {
    let _manager = WindowManager::start();
    travel_by_dialogs(|home| Game::start(home, PHONE), ["^zenity$"; 2], str::to_owned);
}

#[test]
#[ignore = "needs a display"]
fn with_no_file_dialog_progress_travels_by_a_drop_or_the_command_line() {
    let [from, by_drop, by_option] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let start = |home: &Path| {
        let mut without_zenity = binary();
        without_zenity.env("PATH", home);
        Game::start_as(without_zenity, home, PHONE)
    };
    let (game, file) = (start(from.path()), from.path().join("exports/wickbound-progress.json"));
    let enemy_hp = make_progress(&game);
    game.tap("export-progress");
    wait_for("the file", || fs::read(&file).ok().filter(|_| game.shows("exports")));
    drop(game);

    let game = start(by_drop.path());
    game.open_progress_settings();
    game.tap("import-progress");
    game.layout_where("the other ways", |layout| layout.shows("Drop the file"));
    game.tap("yes");
    drop_on_game(&file, || game.shows("will replace"));
    accept_import(&game, enemy_hp);
    drop(game);

    let import = [PHONE, &["--import", file.to_str().unwrap()]].concat();
    accept_import(&Game::start(by_option.path(), &import), enemy_hp);
}
