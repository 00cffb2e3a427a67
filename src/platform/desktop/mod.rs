//! The game in a window on Linux, Windows or macOS.

mod geometry;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;
mod watch;

pub use geometry::Geometry;
pub use watch::FolderWatch;

use super::{Host, Metrics, language_of};
use crate::save::Storage;
use macroquad::conf::Conf;
use macroquad::miniquad::window;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use system::InputQueue;

/// The longest sleep that input cannot end.
const BLIND_SLEEP: Duration = Duration::from_millis(50);

/// Runs `frames` in a new window until it ends, or says why there can be no window.
pub fn open(conf: Conf, frames: impl Future<Output = ()> + 'static) -> Result<(), String> {
    // miniquad reports a missing display or driver by panicking, before the first frame.
    static OPENED: AtomicBool = AtomicBool::new(false);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async {
            OPENED.store(true, Ordering::Relaxed);
            frames.await;
        });
    }));
    let Err(panic) = outcome else { return Ok(()) };
    if OPENED.swap(true, Ordering::Relaxed) {
        panic::resume_unwind(panic);
    }
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    Err(format!(
        "cannot open a window: this command needs a display with OpenGL ({})\n\
         On Linux, set DISPLAY, or run the command under `xvfb-run -a`.",
        cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given"),
    ))
}

/// The folder for saves and settings, unless the user names another.
pub fn default_home() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("wickbound"))
}

pub fn system_lang() -> String {
    language_of(&sys_locale::get_locale().unwrap_or_default())
}

/// The host of an open window.
pub struct Desktop {
    started: Instant,
    storage: Arc<dyn Storage>,
    queue: Option<InputQueue>,
    /// Absent when the window stands in for a device, whose size is not the player's choice.
    remembered: Option<Geometry>,
    full_screen: bool,
    exported: Option<Result<String, String>>,
    layout_file: Option<PathBuf>,
}

impl Desktop {
    /// Call this inside the window's future.
    pub fn new(
        storage: Arc<dyn Storage>,
        remembered: Option<Geometry>,
        layout_file: Option<PathBuf>,
    ) -> Self {
        system::quieten_sound_library();
        // Closing the window then comes to the loop as a request, so that it can save first.
        macroquad::input::prevent_quit();
        Self {
            started: Instant::now(),
            storage,
            queue: InputQueue::current(),
            full_screen: remembered.is_some_and(|geometry| geometry.full_screen),
            remembered,
            exported: None,
            layout_file,
        }
    }

    fn remember_size(&mut self) {
        if let Some(geometry) = &mut self.remembered {
            if !self.full_screen {
                *geometry = Geometry::of_window();
            }
            geometry.full_screen = self.full_screen;
        }
    }
}

impl Host for Desktop {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn metrics(&self) -> Metrics {
        Metrics::plain(window::dpi_scale())
    }

    fn wait(&mut self, seconds: f64) {
        let limit = Duration::from_secs_f64(seconds);
        match &self.queue {
            Some(queue) => queue.wait(limit),
            None => std::thread::sleep(limit.min(BLIND_SLEEP)),
        }
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        let path = free_path(Path::new(&self.storage.locate("exports")), name);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all);
        self.exported = Some(match written.and_then(|()| fs::write(&path, bytes)) {
            Ok(()) => Ok(path.display().to_string()),
            Err(error) => Err(format!("{}: {error}", path.display())),
        });
    }

    fn take_exported(&mut self) -> Option<Result<String, String>> {
        self.exported.take()
    }

    fn toggle_full_screen(&mut self) {
        self.remember_size();
        self.full_screen = !self.full_screen;
        window::set_fullscreen(self.full_screen);
    }

    fn leave(&mut self) -> bool {
        self.remember_size();
        if let Some(geometry) = self.remembered {
            geometry.store(&self.storage);
        }
        window::order_quit();
        true
    }

    fn wants_layout(&self) -> bool {
        self.layout_file.is_some()
    }

    fn publish_layout(&mut self, json: &str) {
        let Some(file) = &self.layout_file else { return };
        let draft = file.with_added_extension("tmp");
        if let Err(error) = fs::write(&draft, json).and_then(|()| fs::rename(&draft, file)) {
            eprintln!("{}: {error}", file.display());
            self.layout_file = None;
        }
    }
}

/// A path in `folder` for this name that overwrites nothing.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name = name.replace(['/', '\\'], "-");
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(&name)).chain(numbered);
    paths.find(|path| !path.exists()).expect("the numbers never end")
}

#[test]
fn an_export_overwrites_no_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    for expected in ["a-run.json", "2-a-run.json", "3-a-run.json"] {
        let path = free_path(folder.path(), "a/run.json");
        assert_eq!(path, folder.path().join(expected));
        fs::write(path, "").unwrap();
    }
}
