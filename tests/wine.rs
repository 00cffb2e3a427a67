//! The Windows build under wine, on an X display with no window manager. `.ci/run wine` builds
//! the game, prepares `WINEPREFIX` and runs these in turn.

#[allow(dead_code)]
#[path = "cli/window"]
mod window {
    pub mod display;
    pub mod game;
    pub mod travel;
}

use std::path::Path;
use std::process::Command;
use std::{env, fs};
use window::display::{
    WindowManager, drop_on_game, hold, keys, run, wait_for, wait_for_size, window_size, xdotool,
};
use window::game::Game;
use window::travel::{accept_import, travel_by_dialogs};

const PHONE: &[&str] = &["--device", "phone-notch"];

fn exe() -> String {
    env::var("WICKBOUND_EXE").expect("WICKBOUND_EXE names wickbound.exe")
}

fn binary() -> Command {
    let mut wine = Command::new("wine");
    wine.arg(exe());
    wine
}

/// Windows' display scale, for as long as this lives.
struct Scale;

impl Scale {
    fn set(percent: u32) -> Self {
        let dpi = (96 * percent / 100).to_string();
        let setting = [r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d"];
        let mut reg = Command::new("wine");
        assert!(
            reg.args(["reg", "add"]).args(setting).args([&dpi, "/f"]).status().unwrap().success()
        );
        // A running wine keeps the old scale.
        run("wineserver --wait");
        Self
    }
}

impl Drop for Scale {
    fn drop(&mut self) {
        std::mem::forget(Self::set(100));
    }
}

#[test]
fn a_dragged_chain_lowers_the_enemys_hp() {
    let (home, _manager) = (tempfile::tempdir().unwrap(), WindowManager::start());
    let game = Game::start(home.path(), &[]);
    game.go_to_a_fight();
    assert_eq!(game.strike(), 15, "three swords deal 5 each");
    game.layout_where("the enemy's HP", |layout| layout.shows("15") && !layout.shows("-15"));
    let picture = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine.png");
    assert!(
        Command::new("import").args(["-window", "root"]).arg(picture).status().unwrap().success()
    );
}

#[test]
fn the_command_line_prints_to_a_pipe_and_to_a_console() {
    let piped = binary().arg("--version").output().unwrap().stdout;
    assert!(String::from_utf8(piped).unwrap().contains(env!("CARGO_PKG_VERSION")));
    let refused = binary().args(["--data", "no-such-pack", "check"]).output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no-such-pack"));

    // `script` gives cmd a terminal, which wine makes a console of.
    let mut script = Command::new("script");
    script.args(["--quiet", "--command", "wine cmd /c wickbound.exe --version", "/dev/null"]);
    let shown = script.current_dir(Path::new(&exe()).parent().unwrap()).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&shown).contains(env!("CARGO_PKG_VERSION")), "{shown:?}");
}

#[test]
fn at_150_percent_the_size_outlasts_restarts_and_full_screen() {
    let (home, _manager) = (tempfile::tempdir().unwrap(), WindowManager::start());
    let _scale = Scale::set(150);
    fs::write(home.path().join("window.txt"), "1001 701 window").unwrap();
    for _ in 0..2 {
        let game = Game::start(home.path(), &[]);
        game.layout_where("a scale of 150%", |layout| layout.safe[2].round() == 667.0);
        assert_eq!(window_size(), [1001, 701]);
        keys("F11");
        game.layout_where("full screen", |layout| layout.safe[2] > 900.0);
        keys("F11");
        wait_for_size([1001, 701]);
        game.close();
    }
}

#[test]
fn a_release_outside_the_window_ends_the_drag() {
    let (home, _manager) = (tempfile::tempdir().unwrap(), WindowManager::start());
    let game = Game::start(home.path(), &[PHONE, &["--playtest"]].concat());
    game.go_to_a_fight();
    let count = |phase: &str| {
        let touches = fs::read_to_string(home.path().join("touches.jsonl")).unwrap_or_default();
        touches.matches(&format!("\"{phase}\"")).count()
    };
    hold(&game.attack());
    wait_for("the press", || (count("down") > count("up")).then_some(()));
    xdotool("mousemove_relative 500 0 sleep 0.2 mouseup 1");
    wait_for("the release", || (count("down") == count("up")).then_some(()));
}

#[test]
fn a_dropped_folder_is_refused_and_a_dropped_file_is_offered() {
    let [other, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let _manager = WindowManager::start();
    let game = Game::start(other.path(), PHONE);
    game.go_to_a_fight();
    let enemy_hp = game.save_where("the fight", |_| true).enemy_hp();
    game.close();

    let game = Game::start(home.path(), PHONE);
    drop_on_game(other.path(), || game.shows("is a directory"));
    game.tap("yes");
    drop_on_game(&other.path().join("save.json"), || game.shows("will replace"));
    accept_import(&game, enemy_hp);
}

#[test]
fn progress_travels_through_the_file_dialogs() {
    let _manager = WindowManager::start();
    travel_by_dialogs(
        |home| Game::start(home, PHONE),
        ["^Save", "^Open"],
        |path| format!("Z:{}", path.replace('/', r"\")),
    );
}
