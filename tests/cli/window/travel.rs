//! The steps by which progress goes from one game to another.

use super::display::answer_dialog;
use super::game::Game;
use std::path::Path;

/// Strikes once in a new game, opens Settings, and gives the HP that the enemy has left.
pub fn make_progress(game: &Game) -> i32 {
    game.go_to_a_fight();
    game.strike();
    game.open_progress_settings();
    game.save_where("the fight", |_| true).enemy_hp()
}

pub fn accept_import(game: &Game, enemy_hp: i32) {
    game.layout_where("the question", |layout| layout.shows("will replace"));
    game.tap("yes");
    game.save_where("the imported fight", |save| save.enemy_hp() == enemy_hp);
}

/// Exports from one game and imports into another. `start` opens a game in a home, and the titles
/// match the system's dialogs, which take a path as `spell` writes it.
pub fn travel_by_dialogs(
    start: impl Fn(&Path) -> Game,
    [save, open]: [&str; 2],
    spell: fn(&str) -> String,
) {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = spell(from.path().join("mine.json").to_str().unwrap());
    let game = start(from.path());
    let enemy_hp = make_progress(&game);
    answer_dialog(save, || game.tap("export-progress"), Some(&file));
    game.layout_where("where the file went", |layout| layout.shows("mine.json"));
    drop(game);

    let game = start(to.path());
    game.open_progress_settings();
    answer_dialog(open, || game.tap("import-progress"), None);
    answer_dialog(open, || game.tap("import-progress"), Some(&file));
    accept_import(&game, enemy_hp);
}
