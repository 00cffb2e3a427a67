//! Starts the real game and plays it with xdotool, by its `--layout` file and its save.

use crate::binary;
use nanoserde::DeJson;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// Reached only by a test that is about to fail.
const PATIENCE: Duration = Duration::from_secs(60);
/// The targets that lead from the village to a fight, nearest first.
const WAY_TO_A_FIGHT: &[&str] = &["node-0", "continue", "depart", "adventurer"];

pub type Point = (f32, f32);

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
    enemies: Vec<Enemy>,
}

#[derive(DeJson)]
struct Enemy {
    hp: i32,
}

impl Save {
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

/// A running game, killed when dropped. Its window is at the display's corner, one pixel to the dp.
pub struct Game {
    pub process: Child,
    home: PathBuf,
    layout_file: tempfile::TempPath,
}

impl Game {
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        let layout_file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let mut command = binary();
        command.args(["--seed", "7", "--lang", "en"]).args(arguments).arg("--home").arg(home);
        let process = command.arg("--layout").arg(&layout_file).spawn().unwrap();
        let game = Self { process, home: home.into(), layout_file };
        game.layout_where("the first frame", |_| true);
        game
    }

    /// Starts on a phone's screen, and goes to the first fight or back to the saved one.
    pub fn in_a_fight(home: &Path) -> Self {
        let game = Self::start(home, &["--device", "phone-notch"]);
        wait_for("a fight", || {
            let layout = game.layout()?;
            if layout.find("cell-0-0").is_some() {
                return Some(());
            }
            drag(&[WAY_TO_A_FIGHT.iter().find_map(|id| layout.find(id))?]);
            std::thread::sleep(Duration::from_millis(100));
            None
        });
        game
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
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn xdotool(script: &str) {
    let status = Command::new("xdotool").args(script.split(' ')).status();
    assert!(status.expect("xdotool is installed").success(), "xdotool {script}");
}

/// Presses at the first point and moves through the rest, without letting go.
pub fn hold(points: &[Point]) {
    let mut steps: Vec<_> =
        points.iter().map(|(x, y)| format!("mousemove {x:.0} {y:.0}")).collect();
    steps.insert(1, "mousedown 1".into());
    xdotool(&steps.join(" "));
}

pub fn drag(points: &[Point]) {
    hold(points);
    xdotool("mouseup 1");
}
