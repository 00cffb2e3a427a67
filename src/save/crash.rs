//! Leaves a report beside the save when the game panics, and finds it at the next start.

use crate::save::Storage;
use std::fmt::Display;
use std::sync::{Arc, Mutex};
use std::{env, panic, thread};

pub const REPORT: &str = "crash.txt";
/// The run up to the crash.
pub const REPLAY: &str = "crash-replay.jsonl";
/// Exists from a crash until the player has been told of it.
const UNSEEN: &str = "crash.unseen";

/// The replay that a crash would leave. It grows a line at a time, as it can be megabytes long.
struct CrashReplay {
    finished: String,
    unfinished_move: String,
}

static CRASH_REPLAY: Mutex<CrashReplay> =
    Mutex::new(CrashReplay { finished: String::new(), unfinished_move: String::new() });

fn change_replay(change: impl FnOnce(&mut CrashReplay)) {
    if let Ok(mut replay) = CRASH_REPLAY.lock() {
        change(&mut replay);
    }
}

/// Has a crash leave this replay, in place of any earlier one.
pub fn set_replay(text: &str) {
    change_replay(|replay| text.clone_into(&mut replay.finished));
}

/// Adds a line for good, in place of any unfinished move.
pub fn extend_replay(line: &str) {
    change_replay(|replay| {
        replay.finished += line;
        replay.unfinished_move.clear();
    });
}

/// The line of the move that the rules are making; empty when they are making none.
pub fn set_unfinished_move(line: String) {
    change_replay(|replay| replay.unfinished_move = line);
}

/// Reports any later panic that ends the game, which runs on the calling thread.
pub fn watch(storage: Arc<dyn Storage>) {
    let (game, previous) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        previous(panic);
        if cfg!(panic = "abort") || thread::current().id() == game {
            // Waiting for the lock could hang a thread that panicked while holding it.
            let replay = CRASH_REPLAY.try_lock();
            let replay = replay.map(|held| held.finished.clone() + &held.unfinished_move);
            report(&*storage, panic, &replay.unwrap_or_default());
        }
    }));
}

/// Writes what it can: there is nobody left to tell of a failure.
fn report(storage: &dyn Storage, cause: impl Display, replay: &str) {
    let (version, os, arch) = (env!("CARGO_PKG_VERSION"), env::consts::OS, env::consts::ARCH);
    let mut text = format!("Wickbound {version} ({os} {arch})\n{cause}\n");
    // An earlier crash's replay must not pass for this one's.
    let _ = storage.remove(REPLAY);
    if !replay.is_empty() && storage.write(REPLAY, replay).is_ok() {
        text += &format!("See also {}\n", storage.locate(REPLAY));
    }
    let _ = storage.write(REPORT, &text).and_then(|()| storage.write(UNSEEN, ""));
}

/// Where the report is, on the first start after a crash.
pub fn take_unseen(storage: &Arc<dyn Storage>) -> Option<String> {
    storage.read(UNSEEN).ok()??;
    // On a read-only disk the player is merely told again.
    let _ = storage.remove(UNSEEN);
    Some(storage.locate(REPORT))
}

/// The last report with its replay below it, to be handed over as one file; empty if there is none.
pub fn whole_report(storage: &dyn Storage) -> Vec<u8> {
    let read = |name| storage.read(name).ok().flatten();
    read(REPORT)
        .map(|report| [report, read(REPLAY).unwrap_or_default()].concat())
        .unwrap_or_default()
}

#[test]
fn a_crash_leaves_its_files_and_is_announced_once() {
    let storage: Arc<dyn Storage> = Arc::new(crate::save::Memory::default());
    assert_eq!(take_unseen(&storage), None);
    report(&*storage, "out of wick", "{}");

    let text = String::from_utf8(storage.read(REPORT).unwrap().unwrap()).unwrap();
    assert!(text.contains("out of wick") && text.contains(REPLAY), "{text}");
    assert_eq!(storage.read(REPLAY).unwrap().unwrap(), b"{}");
    assert_eq!([take_unseen(&storage), take_unseen(&storage)], [Some(REPORT.into()), None]);
}
