//! The saves that lie beside the one in use: other copies' own, unusable ones, and replaced ones.

use super::Storage;
use std::io;
use std::sync::Arc;

/// Storage cannot be listed, so numbers are tried until this many in a row have no file.
const WIDEST_GAP: usize = 8;
/// Ends the search on a storage where every name seems to be in use.
pub const MAX_NUMBER: u32 = 10_000;

/// A save by the stem of its file, such as `save.copy-1`.
pub struct Spare {
    pub stem: String,
    pub bytes: Vec<u8>,
}

pub struct Spares {
    storage: Arc<dyn Storage>,
    name: &'static str,
}

impl Spares {
    /// Those of the slot with this name.
    pub fn of(storage: Arc<dyn Storage>, name: &'static str) -> Spares {
        Spares { storage, name }
    }

    fn numbered(&self, kind: &str) -> Vec<Spare> {
        let (mut found, mut gap) = (Vec::new(), 0);
        for number in 1..=MAX_NUMBER {
            let stem = format!("{}.{kind}-{number}", self.name);
            match self.storage.read(&format!("{stem}.json")) {
                Ok(Some(bytes)) => {
                    found.push(Spare { stem, bytes });
                    gap = 0;
                }
                _ if gap == WIDEST_GAP => break,
                _ => gap += 1,
            }
        }
        found
    }

    /// What copies of the game that have since been closed saved for themselves.
    pub fn of_closed_copies(&self) -> Vec<Spare> {
        let mut copies = self.numbered("copy");
        copies.retain(|copy| self.storage.claim(&copy.stem).is_some());
        copies
    }

    /// What could not be loaded at some start, and may be by now, with its pack or a newer game.
    pub fn set_aside(&self) -> Vec<Spare> {
        self.numbered("kept")
    }

    /// What the player chose another save over, the latest first.
    pub fn replaced(&self) -> Vec<Spare> {
        self.numbered("replaced").into_iter().rev().collect()
    }

    /// Adds a save to the replaced ones, unless it is among them.
    pub fn keep(&self, text: &str) -> io::Result<()> {
        if self.replaced().iter().any(|kept| kept.bytes == text.as_bytes()) {
            return Ok(());
        }
        let mut names =
            (1..=MAX_NUMBER).map(|number| format!("{}.replaced-{number}.json", self.name));
        let free = names.find(|file| !self.storage.has(file));
        self.storage.replace(&free.ok_or(io::ErrorKind::StorageFull)?, text)
    }

    /// Deletes a spare whose progress is safe in another file. One that stays is merely offered again.
    pub fn remove(&self, stem: &str) {
        _ = self.storage.remove(&format!("{stem}.backup.json"));
        _ = self.storage.remove(&format!("{stem}.json"));
    }
}
