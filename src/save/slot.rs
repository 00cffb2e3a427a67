//! One save and its backup, which no fault, crash or second copy of the game can destroy.

#[cfg(test)]
mod tests;
mod writer;

use super::Storage;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use writer::Writer;

/// Why a file cannot be loaded.
#[derive(Clone, Debug, PartialEq)]
pub enum Unusable {
    /// Empty, cut short or naming something that is gone; with the cause.
    Damaged(String),
    /// Written by a later version of the game.
    Newer,
}

/// Something about saving that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The save could not be loaded, and is kept untouched under another name.
    SetAside { kept_as: String, why: Unusable, backup_opened: bool },
    /// The storage would not give the save. It stays as it is, and this copy writes to a file of its own.
    Unreadable { cause: String },
    /// Saving has begun to fail; the last save is intact, and each move tries again.
    CannotSave { cause: String },
    /// Saving works again.
    SavingAgain,
    /// Another copy of the game has the save, so this one writes to a file of its own.
    OtherCopy { saving_as: String },
}

/// A named save. Dropping it finishes any write.
pub struct SaveSlot {
    worker: Worker,
    notices: Receiver<Notice>,
    was_free: bool,
}

enum Worker {
    Inline(Writer),
    Thread(Background),
}

struct Background {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

enum Job {
    Save(String),
    /// Answered by dropping the sender.
    Flush(Sender<()>),
    Stop,
}

impl SaveSlot {
    /// Opens `NAME.json`, or its backup if `decode` refuses that, and gives what was in it.
    pub fn open<T>(
        storage: Arc<dyn Storage>,
        name: &str,
        decode: impl FnMut(&str) -> Result<T, Unusable>,
    ) -> (Self, Option<T>) {
        let (tell, notices) = mpsc::channel();
        let is_slow = storage.is_slow();
        let claim = storage.claim(name);
        let was_free = claim.is_some();
        let (writer, found) = Writer::open(storage, name, claim, tell, decode);
        let worker = if is_slow {
            let (jobs, queue) = mpsc::channel();
            let thread = Some(thread::spawn(move || work(writer, queue)));
            Worker::Thread(Background { jobs, thread })
        } else {
            Worker::Inline(writer)
        };
        (Self { worker, notices, was_free }, found)
    }

    /// Whether no other running copy of the game had the save when it was opened.
    pub fn was_free(&self) -> bool {
        self.was_free
    }

    /// Saves the text without holding up the frame.
    pub fn save(&mut self, text: String) {
        match &mut self.worker {
            Worker::Inline(writer) => {
                writer.offer(text);
                writer.write();
            }
            Worker::Thread(background) => background.send(Job::Save(text)),
        }
    }

    /// Tries a failed save again without holding up the frame; the result hangs up once that is done.
    pub fn retry(&mut self) -> Receiver<()> {
        let (done, wait) = mpsc::channel();
        match &mut self.worker {
            Worker::Inline(writer) => writer.write(),
            Worker::Thread(background) => background.send(Job::Flush(done)),
        }
        wait
    }

    /// Returns once the latest text is written, or has failed once more.
    pub fn flush(&mut self) {
        let _ = self.retry().recv();
    }

    /// The next thing to tell the player, if any.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }
}

impl Background {
    fn send(&self, job: Job) {
        // The thread listens until it is told to stop, which only `drop` does.
        let _ = self.jobs.send(job);
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.send(Job::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}

/// Writes only the latest of the saves that pile up behind a slow disk.
fn work(mut writer: Writer, queue: Receiver<Job>) {
    let mut stop = false;
    while !stop && let Ok(first) = queue.recv() {
        let mut flushes = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()) {
            match job {
                Job::Save(text) => writer.offer(text),
                Job::Flush(done) => flushes.push(done),
                Job::Stop => stop = true,
            }
        }
        writer.write();
    }
}
