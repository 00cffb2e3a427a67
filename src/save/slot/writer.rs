//! The files of a slot, and the order in which they change.

use super::{Notice, Unusable};
use crate::save::{Claim, Storage};
use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;

/// How many numbered names are tried before the last is used regardless.
const MAX_NUMBER: u32 = 10_000;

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
        notices: Sender<Notice>,
        mut decode: impl FnMut(&str) -> Result<T, Unusable>,
    ) -> (Self, Option<T>) {
        let mut writer = Self {
            claim: storage.claim(name),
            storage,
            name: name.into(),
            stem: name.into(),
            on_disk: None,
            unsaved: None,
            to_set_aside: Vec::new(),
            failing: false,
            notices,
        };
        let (mut found, mut refused) = (None, Vec::new());
        for file in [save_file(name), backup_file(name)] {
            match writer.load(&file, &mut decode) {
                Ok(Some((text, value))) => {
                    writer.on_disk = (file == save_file(name)).then_some(text);
                    found = Some(value);
                    break;
                }
                Ok(None) => {}
                Err(why) => refused.push((file, why)),
            }
        }
        if writer.claim.is_some() {
            writer.keep(refused, found.is_some());
        } else {
            writer.step_aside();
        }
        (writer, found)
    }

    fn load<T>(
        &self,
        file: &str,
        decode: impl FnOnce(&str) -> Result<T, Unusable>,
    ) -> Result<Option<(String, T)>, Unusable> {
        let bytes = self.storage.read(file).map_err(|e| Unusable::Damaged(e.to_string()))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let text = String::from_utf8(bytes).map_err(|e| Unusable::Damaged(e.to_string()))?;
        let value = decode(&text)?;
        Ok(Some((text, value)))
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

    /// Leaves the save to the other copy of the game, and takes a name that nobody uses.
    fn step_aside(&mut self) {
        for number in 1..=MAX_NUMBER {
            self.stem = format!("{}.copy-{number}", self.name);
            if !self.storage.has(&save_file(&self.stem)) {
                self.claim = self.storage.claim(&self.stem);
                if self.claim.is_some() {
                    break;
                }
            }
        }
        self.on_disk = None;
        self.tell(Notice::OtherCopy { saving_as: self.storage.locate(&save_file(&self.stem)) });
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
