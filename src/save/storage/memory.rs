//! Storage that lasts only as long as the process, and can be made to fail.

use super::{Claim, Storage};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Files in memory. It has no locks.
#[derive(Default)]
pub struct Memory(Mutex<Disk>);

#[derive(Default)]
struct Disk {
    files: BTreeMap<String, Vec<u8>>,
    /// How many writes, syncs and renames have been tried.
    steps: usize,
    failing: Range<usize>,
    /// A file, and how many more reads of it will fail.
    held: Option<(String, usize)>,
}

impl Disk {
    fn step(&mut self) -> io::Result<()> {
        let fails = self.failing.contains(&self.steps);
        self.steps += 1;
        if fails { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    /// Adds to a file; a failure leaves half of the text, as a full disk may.
    fn extend(&mut self, name: &str, text: &str) -> io::Result<()> {
        let outcome = self.step();
        let length = if outcome.is_ok() { text.len() } else { text.len() / 2 };
        self.files.entry(name.into()).or_default().extend(&text.as_bytes()[..length]);
        outcome
    }
}

impl Memory {
    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fails these writes, syncs and renames, counting from the next one as 0.
    #[cfg(test)]
    pub fn fail(&self, steps: Range<usize>) {
        let mut disk = self.disk();
        (disk.steps, disk.failing) = (0, steps);
    }

    /// Fails the next reads of this file, as when another program has it open.
    #[cfg(test)]
    pub fn hold(&self, name: &str, reads: usize) {
        self.disk().held = Some((name.into(), reads));
    }

    /// The writes, syncs and renames tried since `fail`.
    #[cfg(test)]
    pub fn steps(&self) -> usize {
        self.disk().steps
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut disk = self.disk();
        if let Some((held, reads @ 1..)) = &mut disk.held
            && held == name
        {
            *reads -= 1;
            return Err(ErrorKind::ResourceBusy.into());
        }
        Ok(disk.files.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let mut disk = self.disk();
        disk.files.remove(name);
        disk.extend(name, text)
    }

    fn append(&self, name: &str, text: &str) -> io::Result<()> {
        self.disk().extend(name, text)
    }

    fn sync(&self, _name: &str) -> io::Result<()> {
        self.disk().step()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut disk = self.disk();
        disk.step()?;
        let bytes = disk.files.remove(from).ok_or(ErrorKind::NotFound)?;
        disk.files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.disk().files.remove(name);
        Ok(())
    }

    fn claim(&self, _name: &str) -> Option<Claim> {
        Some(Box::new(()))
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}
