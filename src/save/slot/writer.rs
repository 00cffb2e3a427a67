//! The files of a slot, and the order in which they change.

use super::{Notice, Unusable};
use crate::save::spares::MAX_NUMBER;
use crate::save::{Claim, Storage};
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

/// A virus scanner or a backup tool can hold a file for a moment.
const READ_TRIES: usize = 3;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// Does a slot's reading and writing, on whichever thread holds it.
pub struct Writer {
    storage: Arc<dyn Storage>,
    name: String,
    /// The stem of the files being written: `name`, unless another copy has that.
    stem: String,
    claim: Option<Claim>,
    /// What the save file holds, as far as this copy knows.
    on_disk: Option<String>,
    unsaved: Option<String>,
    /// Unusable files, with their new names, that must be moved before any write.
    to_set_aside: Vec<(String, String)>,
    failing: bool,
    notices: Sender<Notice>,
}

fn save_file(stem: &str) -> String {
    format!("{stem}.json")
}

fn backup_file(stem: &str) -> String {
    format!("{stem}.backup.json")
}

impl Writer {
    pub fn open<T>(
        storage: Arc<dyn Storage>,
        name: &str,
        claim: Option<Claim>,
        notices: Sender<Notice>,
        mut decode: impl FnMut(&str) -> Result<T, Unusable>,
    ) -> (Self, Option<T>) {
        let mut writer = Self {
            claim,
            storage,
            name: name.into(),
            stem: name.into(),
            on_disk: None,
            unsaved: None,
            to_set_aside: Vec::new(),
            failing: false,
            notices,
        };
        let (mut found, mut refused, mut unreadable) = (None, Vec::new(), None);
        for file in [save_file(name), backup_file(name)] {
            let text = match writer.read_patiently(&file) {
                Ok(None) => continue,
                Ok(Some(bytes)) => String::from_utf8(bytes).map_err(|error| error.to_string()),
                // These lie in the file, and any other error in the storage.
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::IsADirectory | ErrorKind::FileTooLarge
                    ) =>
                {
                    Err(error.to_string())
                }
                Err(error) => {
                    unreadable.get_or_insert(error.to_string());
                    continue;
                }
            };
            match text.map_err(Unusable::Damaged).and_then(|text| Ok((decode(&text)?, text))) {
                Ok((value, text)) => {
                    writer.on_disk = (file == save_file(name)).then_some(text);
                    found = Some(value);
                    break;
                }
                Err(why) => refused.push((file, why)),
            }
        }
        match unreadable {
            _ if writer.claim.is_none() => writer.step_aside(),
            Some(cause) => {
                writer.take_free_stem();
                writer.tell(Notice::Unreadable { cause });
            }
            None => writer.keep(refused, found.is_some()),
        }
        (writer, found)
    }

    fn read_patiently(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        for _ in 1..READ_TRIES {
            match self.storage.read(file) {
                Err(_) if self.storage.is_slow() => std::thread::sleep(BETWEEN_TRIES),
                Err(_) => {}
                read => return read,
            }
        }
        self.storage.read(file)
    }

    /// Moves unusable files out of harm's way, and tells the player of the first.
    fn keep(&mut self, refused: Vec<(String, Unusable)>, backup_opened: bool) {
        for (file, why) in refused {
            let stem = file.trim_end_matches(".json");
            let kept = |number| format!("{stem}.kept-{number}.json");
            let free = (1..MAX_NUMBER).find(|&number| !self.storage.has(&kept(number)));
            let kept = kept(free.unwrap_or(MAX_NUMBER));
            if self.to_set_aside.is_empty() {
                let kept_as = self.storage.locate(&kept);
                self.tell(Notice::SetAside { kept_as, why, backup_opened });
            }
            self.to_set_aside.push((file, kept));
        }
        // If this fails, each save tries again first, and reports the failure.
        let _ = self.set_aside();
    }

    fn set_aside(&mut self) -> io::Result<()> {
        while let Some((file, kept)) = self.to_set_aside.last() {
            if self.storage.has(file) {
                self.storage.rename(file, kept)?;
            }
            self.to_set_aside.pop();
        }
        Ok(())
    }

    /// Leaves the save to the other copy of the game.
    fn step_aside(&mut self) {
        self.take_free_stem();
        self.tell(Notice::OtherCopy { saving_as: self.storage.locate(&save_file(&self.stem)) });
    }

    fn take_free_stem(&mut self) {
        for number in 1..=MAX_NUMBER {
            self.stem = format!("{}.copy-{number}", self.name);
            // A name that cannot be read may be free: each write looks at its file first.
            if !matches!(self.storage.read(&save_file(&self.stem)), Ok(Some(_))) {
                self.claim = self.storage.claim(&self.stem);
                if self.claim.is_some() {
                    break;
                }
            }
        }
        self.on_disk = None;
    }

    /// Makes this the text that the next `write` saves.
    pub fn offer(&mut self, text: String) {
        self.unsaved = Some(text);
    }

    /// Saves the offered text, keeping it for another try if that fails.
    pub fn write(&mut self) {
        let Some(text) = self.unsaved.take() else { return };
        let outcome = self.commit(&text);
        match (&outcome, self.failing) {
            (Ok(()), true) => self.tell(Notice::SavingAgain),
            (Err(error), false) => self.tell(Notice::CannotSave { cause: error.to_string() }),
            _ => {}
        }
        self.failing = outcome.is_err();
        *(if self.failing { &mut self.unsaved } else { &mut self.on_disk }) = Some(text);
    }

    fn commit(&mut self, text: &str) -> io::Result<()> {
        self.set_aside()?;
        // Browser tabs share storage but no locks, so look for another's writing first.
        let current = self.storage.read(&save_file(&self.stem))?;
        let ours = self.on_disk.as_ref().map(String::as_bytes);
        match current.as_deref() {
            Some(current) if current == text.as_bytes() => return Ok(()),
            Some(current) if Some(current) != ours => self.step_aside(),
            _ => {}
        }
        if let Some(previous) = &self.on_disk {
            self.storage.replace(&backup_file(&self.stem), previous)?;
        }
        self.storage.replace(&save_file(&self.stem), text)
    }

    fn tell(&self, notice: Notice) {
        // Nobody is listening once the slot is being dropped.
        let _ = self.notices.send(notice);
    }
}
