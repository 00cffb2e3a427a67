//! Storage in a folder on disk.

use super::{Claim, Storage};
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

/// Far more than any file of ours; a larger one is not read into memory.
const MAX_BYTES: u64 = 64 << 20;

/// A folder, created at the first write.
pub struct Files {
    folder: PathBuf,
}

impl Files {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    fn create(&self, name: &str, options: &mut OpenOptions) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        options.create(true).write(true).open(self.folder.join(name))
    }
}

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.folder.join(name)) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            opened => opened?,
        };
        let mut bytes = Vec::new();
        if file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.create(name, OpenOptions::new().truncate(true))?.write_all(text.as_bytes())
    }

    fn append(&self, name: &str, text: &str) -> io::Result<()> {
        self.create(name, OpenOptions::new().append(true))?.write_all(text.as_bytes())
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        // Windows syncs only a file that is open for writing.
        OpenOptions::new().write(true).open(self.folder.join(name))?.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder.join(from), self.folder.join(to))?;
        // Makes the new name durable where a folder can be synced; elsewhere the rename must do.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    fn claim(&self, name: &str) -> Option<Claim> {
        // Without locks (a read-only folder, Android) play goes on: a slot also looks before it writes.
        let Ok(file) = self.create(&format!("{name}.lock"), &mut OpenOptions::new()) else {
            return Some(Box::new(()));
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Box::new(file)),
        }
    }

    fn locate(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    fn is_slow(&self) -> bool {
        true
    }
}
