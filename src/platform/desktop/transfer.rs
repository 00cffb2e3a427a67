//! Hands files to the player and takes files from them, without holding up a frame.

use super::dialog::{self, NoDialog};
use crate::host::Request;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Far more than any export of progress, and little enough to read a film chosen by mistake.
const MOST_BYTES: u64 = 32 << 20;

#[derive(Default)]
struct State {
    dialog_open: bool,
    exported: Option<Result<String, String>>,
    imported: Option<Result<Vec<u8>, String>>,
}

#[derive(Clone)]
pub struct Transfers {
    /// Where a file goes when the player is not asked.
    exports: PathBuf,
    state: Arc<Mutex<State>>,
}

impl Transfers {
    pub fn new(exports: PathBuf) -> Self {
        Self { exports, state: Arc::default() }
    }

    /// Progress goes where the player says. A playtest's files gather in one folder.
    pub fn export(&self, name: &str, bytes: &[u8]) {
        if name != Request::PROGRESS_FILE {
            return self.write_to_exports(name, bytes);
        }
        let (name, bytes) = (name.to_owned(), bytes.to_vec());
        self.with_dialog(move |this| match dialog::choose_to_save(&name) {
            Ok(Some(path)) => this.report_export(&path, fs::write(&path, bytes)),
            Ok(None) => {}
            Err(NoDialog) => this.write_to_exports(&name, &bytes),
        });
    }

    pub fn ask_for_import(&self) {
        self.with_dialog(|this| match dialog::choose_to_open() {
            Ok(Some(path)) => this.import(&path),
            Ok(None) => {}
            Err(NoDialog) => this.state().imported = Some(Err(Request::NO_FILE_DIALOG.into())),
        });
    }

    pub fn import(&self, path: &Path) {
        let file = read(path).map_err(|error| format!("{}: {error}", path.display()));
        self.state().imported = Some(file);
    }

    pub fn take_exported(&self) -> Option<Result<String, String>> {
        self.state().exported.take()
    }

    pub fn take_imported(&self) -> Option<Result<Vec<u8>, String>> {
        self.state().imported.take()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `job` outside the frame, unless a dialog is open already.
    fn with_dialog(&self, job: impl FnOnce(&Self) + Send + 'static) {
        if std::mem::replace(&mut self.state().dialog_open, true) {
            return;
        }
        let this = self.clone();
        let job = move || {
            job(&this);
            this.state().dialog_open = false;
        };
        #[cfg(target_os = "macos")]
        super::system::run_between_frames(job);
        #[cfg(not(target_os = "macos"))]
        std::thread::spawn(job);
    }

    fn write_to_exports(&self, name: &str, bytes: &[u8]) {
        let path = free_path(&self.exports, name);
        let written = fs::create_dir_all(&self.exports).and_then(|()| fs::write(&path, bytes));
        self.report_export(&path, written);
    }

    fn report_export(&self, path: &Path, written: io::Result<()>) {
        self.state().exported = Some(match written {
            Ok(()) => Ok(path.display().to_string()),
            Err(error) => Err(format!("{}: {error}", path.display())),
        });
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Windows would say that access to a folder is denied.
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// A path in `folder` for this name that overwrites nothing.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name = name.replace(['/', '\\'], "-");
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(&name)).chain(numbered);
    paths.find(|path| !path.exists()).expect("the numbers never end")
}

#[test]
fn a_playtests_export_asks_nothing_and_overwrites_no_earlier_one() {
    let home = tempfile::tempdir().unwrap();
    let transfers = Transfers::new(home.path().join("exports"));
    for expected in ["a-run.json", "2-a-run.json", "3-a-run.json"] {
        transfers.export("a/run.json", expected.as_bytes());
        let path = home.path().join("exports").join(expected);
        assert_eq!(transfers.take_exported(), Some(Ok(path.display().to_string())));
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }
}

#[test]
fn an_import_that_cannot_be_read_names_the_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (transfers, film) = (Transfers::new(PathBuf::new()), folder.path().join("film"));
    File::create(&film).unwrap().set_len(MOST_BYTES + 1).unwrap();
    for (path, cause) in [(folder.path(), "is a directory"), (&film, "file too large")] {
        transfers.import(path);
        assert_eq!(transfers.take_imported(), Some(Err(format!("{}: {cause}", path.display()))));
    }
}
