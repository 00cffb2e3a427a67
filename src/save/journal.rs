//! Keeps a replay of whatever run is being played.
//!
//! It finds its place by the run's state, not by what led there, so that a restart, a lost write
//! and a reload of the content all need no handling of their own.

use super::ProfileOwner;
use super::file_queue::FileQueue;
use crate::content::Content;
use crate::rules::{Command, Event, Game, Refusal, Run};
use crate::save::replay::{Check, Ending, Replay, ReplayStep};
use crate::save::{Storage, crash};
use std::sync::Arc;

/// How many finished runs are kept on a disk, and in a browser.
const KEPT: [usize; 2] = [20, 2];
/// A replay that outgrows this many bytes goes on in a new file.
const LONGEST: [usize; 2] = [2_000_000, 64_000];

pub struct Journal {
    queue: FileQueue,
    /// The run's, and the trial's.
    tapes: [OpenReplay; 2],
    /// Which of them was played last.
    latest: usize,
}

/// A replay, and its file.
struct OpenReplay {
    file: String,
    /// What the file holds.
    text: String,
    /// The content's fingerprint and the run at the end of `text`, while it can go on.
    head: Option<(u64, Run)>,
}

impl Journal {
    pub fn open(storage: Arc<dyn Storage>, owner: ProfileOwner) -> Journal {
        let stem = if owner == ProfileOwner::Owner { "replay" } else { "tester-replay" };
        let queue = FileQueue::new(storage, stem);
        let tapes = ["", "-trial"].map(|kind| {
            let file = format!("{}{kind}.jsonl", queue.stem);
            match queue.read(&file) {
                Ok(bytes) => OpenReplay { file, text: whole_lines(&bytes), head: None },
                // What cannot be read must not be written over.
                Err(_) => OpenReplay { file: queue.unused_file(), text: String::new(), head: None },
            }
        });
        Journal { queue, tapes, latest: 0 }
    }

    /// Makes sure that a replay leads to the game's run as it now stands.
    pub fn follow(&mut self, content: &Content, game: &Game) {
        let Some(run) = game.active() else { return };
        let followed = std::mem::replace(&mut self.latest, usize::from(game.trial.is_some()));
        let failed = self.queue.take_failure();
        if !failed {
            self.give_way();
        }
        let tape = &self.tapes[self.latest];
        let in_step = matches!(&tape.head, Some((print, head)) if *print == content.fingerprint && head == run);
        let full = tape.text.len() > LONGEST[usize::from(!self.queue.has_room())];
        let rewrite = full || !in_step || failed;
        if rewrite {
            let resumed = if full { None } else { tape.cut_to(content, Check::of(content, run)) };
            let replay = resumed.unwrap_or_else(|| {
                self.shelve();
                Replay::starting_at(content, run)
            });
            let tape = &mut self.tapes[self.latest];
            tape.text = replay.encode(content);
            tape.head = Some((content.fingerprint, run.clone()));
            let (file, text) = (tape.file.clone(), tape.text.clone());
            self.queue.run(move |storage| storage.write(&file, &text));
        }
        if rewrite || followed != self.latest {
            crash::set_replay(self.text());
        }
    }

    /// Goes on in a file of its own if another tab has written to this one. On a disk a lock prevents that.
    fn give_way(&mut self) {
        let tape = &mut self.tapes[self.latest];
        let is_anothers = |bytes: Vec<u8>| !tape.text.starts_with(&whole_lines(&bytes));
        if !self.queue.has_room() && self.queue.read(&tape.file).is_ok_and(is_anothers) {
            tape.head = None;
            // A trial's replay is not kept, so it may as well be written anew.
            if self.latest == 0 {
                tape.file = self.queue.unused_file();
            }
        }
    }

    /// Applies a command to the game, and records it unless the rules refuse it.
    pub fn apply(
        &mut self,
        content: &Content,
        game: &mut Game,
        command: &Command,
    ) -> Result<Vec<Event>, Refusal> {
        match (command, game.active()) {
            (Command::Move(made), Some(_)) => {
                self.follow(content, game);
                let step = ReplayStep { made: made.clone(), check: None };
                // Should the rules panic on this move, the crash's replay must hold it.
                crash::set_unfinished_move(step.line(content));
                let result =
                    game.apply_watched(content, command, |run| self.add_step(content, step, run));
                crash::set_unfinished_move(String::new());
                return result;
            }
            (Command::Abandon, Some(_)) => {
                self.follow(content, game);
                self.end(Ending::Abandoned);
            }
            _ => {}
        }
        game.apply(content, command)
    }

    fn add_step(&mut self, content: &Content, step: ReplayStep, after: &Run) {
        let step = ReplayStep { check: Some(Check::of(content, after)), ..step };
        self.append(step.line(content), Some((content.fingerprint, after.clone())));
        if let Some(ending) = Ending::of(after.outcome()) {
            self.end(ending);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.append(ending.line(), None);
    }

    fn append(&mut self, line: String, head: Option<(u64, Run)>) {
        let tape = &mut self.tapes[self.latest];
        tape.text += &line;
        crash::extend_replay(&line);
        tape.head = head;
        let file = tape.file.clone();
        self.queue.run(move |storage| storage.append(&file, &line));
    }

    /// Moves the run's replay to `STEM-1.jsonl`, and each older one a number on. Trials are not kept.
    fn shelve(&self) {
        let tape = &self.tapes[self.latest];
        if self.latest > 0 || tape.text.lines().count() < 2 {
            return;
        }
        let (stem, text) = (self.queue.stem.clone(), tape.text.clone());
        let kept = KEPT[usize::from(!self.queue.has_room())];
        self.queue.run(move |storage| {
            let shelf = |number: usize| format!("{stem}-{number}.jsonl");
            // A place on the shelf may be empty.
            (1..kept)
                .rev()
                .for_each(|number| _ = storage.rename(&shelf(number), &shelf(number + 1)));
            storage.write(&shelf(1), &text)
        });
    }

    /// The replay of the run or trial played last; empty if there has been none.
    pub fn text(&self) -> &str {
        &self.tapes[self.latest].text
    }

    pub fn flush(&self) {
        self.queue.flush();
    }
}

/// A kill can leave half a line.
fn whole_lines(bytes: &[u8]) -> String {
    let end = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    String::from_utf8_lossy(&bytes[..end]).into_owned()
}

impl OpenReplay {
    /// The replay up to its last state with this check, if it has one.
    fn cut_to(&self, content: &Content, check: Check) -> Option<Replay> {
        let mut replay = Replay::decode(content, self.text.as_bytes()).ok()?;
        let moves = match replay.steps.iter().rposition(|step| step.check == Some(check)) {
            Some(index) => index + 1,
            // Another run from the same seed starts alike, and must not erase this one.
            None if replay.first_check == check && replay.steps.len() <= 1 => 0,
            None => return None,
        };
        replay.steps.truncate(moves);
        replay.ending = None;
        Some(replay)
    }
}
