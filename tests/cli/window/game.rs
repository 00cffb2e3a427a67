//! Starts the real game and plays it with xdotool, by its `--layout` file and its save.

use super::display::{Point, Program, drag, hover, run, wait_a_while, wait_for, xdotool};
use crate::binary;
use nanoserde::DeJson;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// The game ignores a tap on a target that has come under the finger more lately than this.
const TIME_TO_AIM: Duration = Duration::from_millis(600);
/// The targets that lead from the village to a fight, nearest first.
const WAY_TO_A_FIGHT: &[&str] = &["node-0", "continue", "depart", "adventurer"];

#[derive(DeJson)]
pub struct Layout {
    pub safe: Vec<f32>,
    targets: Vec<Target>,
    texts: Vec<Text>,
}

#[derive(DeJson)]
struct Target {
    id: String,
    rect: Vec<f32>,
}

#[derive(DeJson)]
struct Text {
    text: String,
}

impl Layout {
    fn ids(&self) -> impl Iterator<Item = &str> {
        self.targets.iter().map(|target| target.id.as_str())
    }

    /// The middle of a target.
    pub fn find(&self, id: &str) -> Option<Point> {
        let rect = &self.targets.iter().find(|target| target.id == id)?.rect;
        Some((rect[0] + rect[2] / 2.0, rect[1] + rect[3] / 2.0))
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts.iter().any(|shown| shown.text.contains(part))
    }
}

#[derive(DeJson)]
pub struct Save {
    run: Run,
}

#[derive(DeJson)]
struct Run {
    field: Field,
    fight: Fight,
}

#[derive(DeJson)]
struct Field {
    board: Vec<String>,
}

#[derive(DeJson)]
struct Fight {
    turn: i32,
    enemies: Vec<Enemy>,
}

#[derive(DeJson)]
struct Enemy {
    hp: i32,
}

impl Save {
    pub fn turn(&self) -> i32 {
        self.run.fight.turn
    }

    pub fn enemy_hp(&self) -> i32 {
        self.run.fight.enemies.iter().map(|enemy| enemy.hp).sum()
    }

    /// Three swords in a row of touching cells, as indices into the board.
    fn swords(&self) -> [usize; 3] {
        let swords = || (0..64).filter(|&cell| self.run.field.board[cell] == "sword");
        let touch = |a: usize, b: usize| (a % 8).abs_diff(b % 8).max((a / 8).abs_diff(b / 8)) == 1;
        let chain = swords().find_map(|middle| {
            let mut ends = swords().filter(|&end| touch(middle, end));
            Some([ends.next()?, middle, ends.next()?])
        });
        chain.expect("the board has three swords together")
    }
}

/// A running game, killed when dropped. It must show one pixel to the dp to be tapped.
pub struct Game {
    pub process: Program,
    home: PathBuf,
    layout_file: tempfile::TempPath,
}

impl Game {
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        Self::start_as(binary(), home, arguments)
    }

    pub fn start_as(mut command: Command, home: &Path, arguments: &[&str]) -> Self {
        let layout_file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        command.args(["--seed", "7", "--lang", "en"]).args(arguments).arg("--home").arg(home);
        // With no bus there is no portal, so file dialogs are zenity's, on the test's own display.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("GDK_BACKEND", "x11");
        let process = Program(command.arg("--layout").arg(&layout_file).spawn().unwrap());
        let game = Self { process, home: home.into(), layout_file };
        game.layout_where("the first frame", |_| true);
        game
    }

    /// Starts on a phone's screen, and goes to the first fight or back to the saved one.
    pub fn in_a_fight(home: &Path) -> Self {
        let game = Self::start(home, &["--device", "phone-notch"]);
        game.go_to_a_fight();
        game
    }

    pub fn go_to_a_fight(&self) {
        self.tap_until("cell-0-0", WAY_TO_A_FIGHT);
    }

    /// Taps the first of `way` that shows, again and again, until the target `goal` shows.
    pub fn tap_until(&self, goal: &str, way: &[&str]) {
        let shows_goal = || self.layout()?.find(goal);
        wait_for(goal, || {
            shows_goal().or_else(|| {
                let layout = self.layout()?;
                self.try_tap(way.iter().find(|id| layout.find(id).is_some())?)?;
                // On a busy machine a second tap could go out before the first has shown its effect.
                wait_a_while(|| self.layout().filter(|now| !now.ids().eq(layout.ids())));
                None
            })
        });
    }

    pub fn tap(&self, id: &str) {
        wait_for(id, || self.try_tap(id));
    }

    /// Taps a target that has stayed in its place for as long as a player needs to aim.
    fn try_tap(&self, id: &str) -> Option<()> {
        let place = self.layout()?.find(id)?;
        std::thread::sleep(TIME_TO_AIM);
        let (x, y) = self.layout()?.find(id)?;
        ((x - place.0).hypot(y - place.1) < 8.0).then(|| drag(&[(x, y)]))
    }

    /// Opens Settings from the village or a run, and scrolls to the buttons for progress.
    pub fn open_progress_settings(&self) {
        self.tap_until("settings", &["pause"]);
        self.tap("settings");
        let layout = self.layout_where("Settings", |layout| layout.find("settings").is_none());
        hover((layout.safe[2] / 2.0, layout.safe[3] / 2.0));
        wait_for("the buttons", || {
            xdotool("click 5 sleep 0.3");
            self.layout()?.find("playtest")
        });
    }

    /// Closes the window as its button does, which needs a window manager.
    pub fn close(self) {
        run("wmctrl -F -c Wickbound");
        self.wait_for_the_end();
    }

    pub fn wait_for_the_end(mut self) {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        assert!(status.success());
    }

    pub fn shows(&self, part: &str) -> bool {
        self.layout().is_some_and(|layout| layout.shows(part))
    }

    pub fn layout(&self) -> Option<Layout> {
        Layout::deserialize_json(&fs::read_to_string(&self.layout_file).ok()?).ok()
    }

    pub fn layout_where(&self, what: &str, ready: impl Fn(&Layout) -> bool) -> Layout {
        wait_for(what, || self.layout().filter(&ready))
    }

    pub fn save_where(&self, what: &str, ready: impl Fn(&Save) -> bool) -> Save {
        let read = || fs::read_to_string(self.home.join("save.json")).ok();
        wait_for(what, || Save::deserialize_json(&read()?).ok().filter(&ready))
    }

    /// Where to drag for an attack.
    pub fn attack(&self) -> [Point; 3] {
        let save = self.save_where("a fight in the save", |save| save.enemy_hp() > 0);
        let layout = self.layout_where("the board", |layout| layout.find("cell-0-0").is_some());
        save.swords().map(|cell| layout.find(&format!("cell-{}-{}", cell % 8, cell / 8)).unwrap())
    }

    /// Drags three swords, and gives the HP that the enemies lose in the save.
    pub fn strike(&self) -> i32 {
        let (attack, before) = (self.attack(), self.save_where("the fight", |_| true).enemy_hp());
        drag(&attack);
        before - self.save_where("the hit", |save| save.enemy_hp() != before).enemy_hp()
    }
}
