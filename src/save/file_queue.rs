//! Writes files in order, and off the frame where storage is slow.

use crate::save::{Claim, Storage};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// The writer of one family of files. Dropping it finishes every write.
pub struct FileQueue {
    storage: Arc<dyn Storage>,
    /// What the names of its files start with.
    pub stem: String,
    queue: Option<Sender<Job>>,
    failed: Arc<AtomicBool>,
    _claim: Option<Claim>,
}

impl FileQueue {
    /// If another running copy of the game has this stem, takes one of its own.
    pub fn new(storage: Arc<dyn Storage>, stem: &str) -> FileQueue {
        let mut stems = std::iter::once(stem.to_owned()).chain(unused_copies(&*storage, stem));
        let claimed = stems.find_map(|stem| Some((Some(storage.claim(&stem)?), stem)));
        drop(stems);
        let (_claim, stem) = claimed.unwrap_or((None, format!("{stem}.copy")));
        let queue = storage.is_slow().then(|| {
            let (queue, jobs) = mpsc::channel::<Job>();
            thread::spawn(move || jobs.into_iter().for_each(|job| job()));
            queue
        });
        FileQueue { storage, stem, queue, failed: Arc::default(), _claim }
    }

    /// Whether this is a disk. A browser has about 5 MB in all, which the save must always fit in.
    pub fn has_room(&self) -> bool {
        self.storage.is_slow()
    }

    pub fn run(&self, work: impl FnOnce(&dyn Storage) -> io::Result<()> + Send + 'static) {
        let (storage, failed) = (self.storage.clone(), self.failed.clone());
        let job = move || _ = failed.fetch_or(work(&*storage).is_err(), Ordering::Relaxed);
        match &self.queue {
            Some(queue) => _ = queue.send(Box::new(job)),
            None => job(),
        }
    }

    /// Whether a write has failed since this was last asked.
    pub fn take_failure(&self) -> bool {
        self.failed.swap(false, Ordering::Relaxed)
    }

    /// Returns once all earlier work is done.
    pub fn flush(&self) {
        if let Some(queue) = &self.queue {
            let (done, wait) = mpsc::channel::<()>();
            _ = queue.send(Box::new(move || drop(done)));
            _ = wait.recv();
        }
    }

    /// A file with all earlier work in it; empty if there is none.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.flush();
        self.storage.read(name).map(Option::unwrap_or_default)
    }

    /// A file's name that no other copy of the game has written to.
    pub fn unused_file(&self) -> String {
        let unused = unused_copies(&*self.storage, &self.stem).next();
        format!("{}.jsonl", unused.unwrap_or_else(|| format!("{}.copy", self.stem)))
    }
}

fn unused_copies(storage: &dyn Storage, stem: &str) -> impl Iterator<Item = String> {
    let stems = (1..100).map(move |number| format!("{stem}.copy-{number}"));
    stems.filter(|stem| matches!(storage.read(&format!("{stem}.jsonl")), Ok(None)))
}

impl Drop for FileQueue {
    fn drop(&mut self) {
        self.flush();
    }
}
