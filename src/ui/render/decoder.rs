//! Decodes baked pictures on a thread, so that one which turns up mid-fight does not stall a frame.

use super::bitmap::Bitmap;
use crate::ui::{Art, Picture, Vec2};
use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};

/// A picture and its level.
type Job = (Art, u8);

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
            for (art, level) in queue {
                // The renderer is gone only if the queue is about to end too.
                let _ = finish.send(((art, level), decode(art.into(), &art.file().bytes(), level)));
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

/// Each level is smaller than the last by the square root of two.
pub fn size_at(picture: Picture, level: u8) -> Vec2 {
    (picture.size() * 0.5_f32.powf(f32::from(level) / 2.0)).ceil()
}

pub fn decode(picture: Picture, png: &[u8], level: u8) -> Option<Bitmap> {
    let size = size_at(picture, level);
    Some(Bitmap::decode(png)?.shrunk(size.x as usize, size.y as usize))
}
