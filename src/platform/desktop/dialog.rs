//! The system's dialogs for choosing a file. Each call blocks until its dialog closes.

use std::cell::Cell;
use std::path::PathBuf;

/// Linux has a dialog only through a desktop portal or zenity.
#[derive(Debug)]
pub struct NoDialog;

/// The player's choice, if they made one.
pub type Choice = Result<Option<PathBuf>, NoDialog>;

pub fn choose_to_open() -> Choice {
    choose(rfd::FileDialog::pick_file)
}

pub fn choose_to_save(name: &str) -> Choice {
    // With a filter, Windows puts the extension back on a name that the player types.
    choose(|dialog| dialog.add_filter("JSON", &["json"]).set_file_name(name).save_file())
}

fn choose(show: impl FnOnce(rfd::FileDialog) -> Option<PathBuf>) -> Choice {
    if log::set_logger(&FailureLog).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let path = show(rfd::FileDialog::new());
    if FAILED.take() { Err(NoDialog) } else { Ok(path) }
}

thread_local! {
    static FAILED: Cell<bool> = const { Cell::new(false) };
}

/// rfd gives `None` both for a cancelled dialog and for none at all, and only its log tells which.
struct FailureLog;

impl log::Log for FailureLog {
    fn enabled(&self, entry: &log::Metadata) -> bool {
        // The modules below this one report the portal's failure, after which zenity is still tried.
        entry.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, entry: &log::Record) {
        FAILED.set(FAILED.get() || self.enabled(entry.metadata()));
    }

    fn flush(&self) {}
}
