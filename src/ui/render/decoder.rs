//! Decodes baked pictures on a thread, so that one which turns up mid-fight does not stall a frame.

use super::bitmap::Bitmap;
use crate::ui::{Art, Picture, Vec2};
use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};

/// One way to keep a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    /// Each level is smaller than the last by the square root of two.
    pub level: u8,
    /// Whether a rigged character stays a sheet of pieces, or is put together.
    pub in_pieces: bool,
}

pub type Job = (Art, Version);

pub struct Decoder {
    jobs: Sender<Job>,
    done: Receiver<(Job, Option<Bitmap>)>,
    asked: HashSet<Job>,
}

impl Decoder {
    /// `None` where there are no threads, as in a browser.
    pub fn start() -> Option<Decoder> {
        let ((jobs, queue), (finish, done)) = (mpsc::channel::<Job>(), mpsc::channel());
        let work = move || {
            for (art, version) in queue {
                let bitmap = decode(art.into(), &art.file().bytes(), version);
                // The renderer is gone only if the queue is about to end too.
                let _ = finish.send(((art, version), bitmap));
            }
        };
        std::thread::Builder::new().name("pictures".into()).spawn(work).ok()?;
        Some(Decoder { jobs, done, asked: HashSet::new() })
    }

    pub fn ask(&mut self, job: Job) {
        if self.asked.insert(job) {
            let _ = self.jobs.send(job);
        }
    }

    pub fn take(&mut self) -> Option<(Job, Option<Bitmap>)> {
        self.done.try_recv().ok().inspect(|(job, _)| _ = self.asked.remove(job))
    }
}

pub fn size_at(picture: Picture, version: Version) -> Vec2 {
    let sheet = picture.rig().filter(|_| version.in_pieces).map(|rig| rig.sheet);
    (sheet.unwrap_or(picture.size()) * 0.5_f32.powf(f32::from(version.level) / 2.0)).ceil()
}

pub fn decode(picture: Picture, png: &[u8], version: Version) -> Option<Bitmap> {
    let (file, size) = (Bitmap::decode(png)?, size_at(picture, version));
    let whole = picture.rig().filter(|_| !version.in_pieces).map(|rig| file.assembled(rig));
    Some(whole.unwrap_or(file).shrunk(size.x as usize, size.y as usize))
}
