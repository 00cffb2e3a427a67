//! The game in a window on Linux, Windows or macOS.

mod dialog;
mod geometry;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod native;
mod sizer;
mod transfer;
mod watch;
#[cfg(windows)]
mod windows;

pub use geometry::Geometry;
#[cfg(windows)]
pub use system::{attach_console, show_if_unseen};
pub use watch::FolderWatch;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
use windows as system;

use crate::host::{Host, Metrics};
use crate::save::Storage;
use macroquad::conf::Conf;
use macroquad::miniquad::window;
use native::{NativeWindow, PlainWindow};
use sizer::Sizer;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use transfer::Transfers;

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
    let remedy = if cfg!(target_os = "linux") {
        "Set DISPLAY, or run the command under `xvfb-run -a`."
    } else {
        "A newer graphics driver may help."
    };
    Err(format!(
        "cannot open a window: this command needs a display with OpenGL ({})\n{remedy}",
        cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given"),
    ))
}

/// The folder for saves and settings, unless the user names another.
pub fn default_home() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("wickbound"))
}

pub fn system_lang() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// The host of an open window.
pub struct Desktop {
    started: Instant,
    storage: Arc<dyn Storage>,
    window: Box<dyn NativeWindow>,
    sizer: Sizer,
    /// False when the window stands in for a device, whose size is not the player's choice.
    remembers_size: bool,
    transfers: Transfers,
    layout_file: Option<PathBuf>,
}

impl Desktop {
    /// Call this inside the window's future. `import` is offered to the game in its first frame.
    pub fn new(
        storage: Arc<dyn Storage>,
        import: Option<&Path>,
        layout_file: Option<PathBuf>,
    ) -> Self {
        // Closing the window then comes to the loop as a request, so that it can save first.
        macroquad::input::prevent_quit();
        let window: Box<dyn NativeWindow> = match system::native_window() {
            Some(window) => Box::new(window),
            None => Box::new(PlainWindow),
        };
        let transfers = Transfers::new(storage.locate("exports").into());
        if let Some(path) = import {
            transfers.import(path);
        }
        Self {
            started: Instant::now(),
            transfers,
            sizer: Sizer::of(&*window),
            remembers_size: false,
            storage,
            window,
            layout_file,
        }
    }

    /// Makes the window the player's own: fits it to the screen, and remembers its size at the end.
    pub fn keep_size(&mut self, remembered: Option<Geometry>) {
        self.sizer = Sizer::fitting(&mut *self.window, remembered);
        self.remembers_size = true;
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
        self.window.wait(Duration::from_secs_f64(seconds));
    }

    fn take_scan_codes(&mut self) -> Vec<u8> {
        self.window.take_scan_codes()
    }

    fn clipboard(&mut self) -> Option<String> {
        window::clipboard_get()
    }

    fn set_clipboard(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        self.transfers.export(name, bytes);
    }

    fn take_exported(&mut self) -> Option<Result<String, String>> {
        self.transfers.take_exported()
    }

    fn import(&mut self) {
        self.transfers.ask_for_import();
    }

    fn take_imported(&mut self) -> Option<Result<Vec<u8>, String>> {
        if let Some(path) = self.window.take_dropped() {
            self.transfers.import(&path);
        }
        self.transfers.take_imported()
    }

    fn toggle_full_screen(&mut self) {
        self.sizer.toggle_full_screen(&*self.window, window::set_fullscreen);
    }

    fn leave(&mut self) -> bool {
        if self.remembers_size {
            self.sizer.chosen(&*self.window).store(&self.storage);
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
