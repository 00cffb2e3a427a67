//! The X display around the game: the pointer, the keyboard, and other programs' windows.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Reached only by a test that is about to fail.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// Makes the game's window `%1` for the commands that follow.
const FIND_GAME: &str = "search --sync --onlyvisible --name ^Wickbound$";

/// In pixels from the corner of the game's window.
pub type Point = (f32, f32);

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

/// Waits for what may never come.
pub fn wait_a_while<T>(look: impl Fn() -> Option<T>) -> Option<T> {
    (0..100).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        look()
    })
}

/// Runs a command of words with spaces between them, and gives its output if it succeeds.
pub fn try_run(line: &str) -> Option<String> {
    let mut words = line.split(' ');
    let output = Command::new(words.next()?).args(words).output();
    let output = output.unwrap_or_else(|error| panic!("{line}: {error}"));
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

pub fn run(line: &str) -> String {
    try_run(line).unwrap_or_else(|| panic!("{line} failed"))
}

pub fn xdotool(script: &str) -> String {
    run(&format!("xdotool {script}"))
}

/// Runs xdotool's commands on the game's window.
pub fn on_window(script: &str) -> String {
    wait_for(script, || try_run(&format!("timeout 20 xdotool {FIND_GAME} {script}")))
}

pub fn window_size() -> [u32; 2] {
    let geometry = on_window("getwindowgeometry");
    let (width, height) = geometry.rsplit(' ').next().unwrap().split_once('x').unwrap();
    [width, height].map(|side| side.parse().unwrap())
}

pub fn wait_for_size(size: [u32; 2]) {
    wait_for(&format!("a window of {size:?}"), || (window_size() == size).then_some(()));
}

fn move_to((x, y): Point) -> String {
    format!("mousemove --window %1 -- {x:.0} {y:.0}")
}

pub fn hover(point: Point) {
    on_window(&move_to(point));
}

fn press_and_move(points: &[Point]) -> String {
    let mut steps: Vec<_> = points.iter().copied().map(move_to).collect();
    steps.insert(1, "mousedown 1".into());
    steps.join(" ")
}

/// Presses at the first point and moves through the rest, without letting go.
pub fn hold(points: &[Point]) {
    on_window(&press_and_move(points));
}

/// One command, as a slow start of a second would make a long press of a tap.
pub fn drag(points: &[Point]) {
    on_window(&format!("{} mouseup 1", press_and_move(points)));
}

/// Presses keys in the game. With no window manager, the window under the pointer has the keyboard.
pub fn keys(names: &str) {
    hover((5.0, 5.0));
    if WindowManager::is_running() {
        on_window("windowactivate --sync");
    }
    xdotool(&format!("key {names}"));
}

/// A program that is killed when dropped.
pub struct Program(pub Child);

impl Program {
    /// Starts a command of words with spaces between them, and gives it this to read.
    pub fn start(line: &str, input: &str) -> Self {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{line}: {error}"));
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Self(child)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Openbox, for as long as this lives.
pub struct WindowManager(Program);

impl WindowManager {
    pub fn start() -> Self {
        let manager = Self(Program::start("openbox --sm-disable", ""));
        wait_for("openbox", || Self::is_running().then_some(()));
        manager
    }

    fn is_running() -> bool {
        run("xprop -root _NET_WORKAREA").contains('=')
    }
}

impl Drop for WindowManager {
    fn drop(&mut self) {
        let _ = self.0.0.kill().and_then(|()| self.0.0.wait());
        try_run("xprop -root -remove _NET_WORKAREA");
        try_run("xprop -root -remove _NET_SUPPORTING_WM_CHECK");
    }
}

/// Keeps this text on the clipboard for as long as the result lives.
pub fn copy(text: &str) -> Program {
    let owner = Program::start("xclip -quiet -selection clipboard", text);
    let read = || try_run("xclip -out -selection clipboard");
    wait_for("the clipboard", || read().filter(|held| held == text.trim()));
    owner
}

/// Acts until `look` finds something, for a program that gives no sign of when it listens.
fn insist<T>(what: &str, act: impl Fn(), look: impl Fn() -> Option<T>) -> T {
    wait_for(what, || {
        act();
        wait_a_while(&look)
    })
}

/// Has `open` bring up a file dialog whose title matches, and gives it a path or else cancels it.
pub fn answer_dialog(title: &str, open: impl Fn(), path: Option<&str>) {
    // Typing the path would race with the dialog's own completion.
    let _clipboard = path.map(copy);
    let script = path.map_or("Escape", |_| "Home shift+End ctrl+v sleep 1 key Return");
    let find = || try_run(&format!("xdotool search --onlyvisible --name {title}"));
    let dialog = insist("a file dialog", open, find);
    let answer = || {
        try_run(&format!("timeout 10 xdotool windowactivate --sync {dialog} sleep 1 key {script}"));
    };
    insist("the dialog to close", answer, || find().is_none().then_some(()));
}

/// Drags a path onto the game from a small window of Tk's, which offers it as a file manager does.
pub fn drop_on_game(path: &Path, arrived: impl Fn() -> bool) {
    let script = format!(
        "package require tkdnd
        wm title . Files; wm overrideredirect . 1; wm geometry . 60x60+0+940
        tkdnd::drag_source register . {{DND_Files DND_Text}}
        bind . <<DragInitCmd>> {{list copy {{DND_Files DND_Text}} {{{}}}}}
        vwait forever\n",
        path.display()
    );
    let _source = Program::start("wish", &script);
    wait_for("the source", || try_run("xdotool search --onlyvisible --name ^Files$"));
    wait_for("the drop", || {
        xdotool(
            "mousemove 20 960 mousedown 1 sleep 0.2 mousemove 30 970 sleep 0.2 mousemove 45 975",
        );
        for step in 0..4 {
            hover((100.0 + step as f32 * 9.0, 100.0));
            xdotool("sleep 0.2");
        }
        xdotool("mouseup 1 sleep 1");
        arrived().then_some(())
    });
}
