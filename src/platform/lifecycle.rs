//! The handshake between Android's UI thread and the game thread.
//!
//! miniquad spins once it is told that its surface is gone, and aborts if it is handed one that
//! has died since. So it is never told: the game thread parks here between two frames, and the UI
//! thread holds on to the surface until it has.

#[cfg(test)]
mod tests;

use crate::host::{InputEvent, Metrics, Sound};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A frame under way may have missed what miniquad has just been sent; the one after it cannot.
const FRAMES_TO_CATCH_UP: u8 = 2;

/// What the two threads share.
pub struct Lifecycle {
    state: Mutex<State>,
    changed: Condvar,
}

/// What the UI thread has to say that miniquad cannot carry.
#[cfg_attr(not(target_os = "android"), allow(dead_code))]
pub struct News {
    pub metrics: Metrics,
    /// What other apps leave to the game.
    pub sound: Sound,
    pub lang: Option<String>,
    /// The mouse's wheel and hovering.
    pub events: Vec<InputEvent>,
    pub exported: Option<Result<String, String>>,
    pub imported: Option<Result<Vec<u8>, String>>,
}

struct State {
    resumed: bool,
    has_surface: bool,
    /// Whether a frame has run, so that there may be something to save.
    started: bool,
    parked: bool,
    /// Frames that must run at once, even while paused. The surface lives until they have.
    owed: u8,
    /// Something has happened that the game should not sleep through.
    stirred: bool,
    news: News,
}

impl State {
    fn in_front(&self) -> bool {
        self.resumed && self.has_surface
    }

    fn must_run(&self) -> bool {
        self.in_front() || self.owed > 0
    }

    fn at_rest(&self) -> bool {
        self.parked && !self.must_run()
    }

    /// A move that is on its way through miniquad is then played and saved before the game parks.
    fn owe_last_frames(&mut self) {
        if self.in_front() {
            self.owed = FRAMES_TO_CATCH_UP;
        }
    }
}

/// Called by the UI thread.
impl Lifecycle {
    pub const fn new() -> Self {
        let news = News {
            metrics: Metrics::plain(1.0),
            sound: Sound::Off,
            lang: None,
            events: Vec::new(),
            exported: None,
            imported: None,
        };
        let state = State {
            resumed: false,
            has_surface: false,
            started: false,
            parked: false,
            owed: 0,
            stirred: false,
            news,
        };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Ends an idle wait, since input is on its way.
    pub fn stir(&self) {
        self.change(|_| {});
    }

    /// Leaves news for the game, and wakes it if it is idle.
    pub fn post(&self, write: impl FnOnce(&mut News)) {
        self.change(|state| write(&mut state.news));
    }

    pub fn resume(&self) {
        self.change(|state| state.resumed = true);
    }

    /// Sends the game to park, and says whether it has nothing unsaved by the end of the wait.
    pub fn pause(&self, patience: Duration) -> bool {
        self.change(|state| {
            state.owe_last_frames();
            state.resumed = false;
        });
        let saved = |state: &State| !state.started || state.at_rest();
        saved(&self.wait_until(patience, saved))
    }

    /// Has the game draw on a surface that miniquad has been sent, new or resized.
    pub fn change_surface(&self) {
        self.change(|state| (state.has_surface, state.owed) = (true, FRAMES_TO_CATCH_UP));
    }

    /// Sends the game to park, and waits for that however long it takes, as Android demands: the
    /// surface dies when this returns.
    pub fn lose_surface(&self) {
        self.change(|state| {
            state.owe_last_frames();
            state.has_surface = false;
        });
        drop(self.changed.wait_while(self.state(), |state| !state.at_rest()));
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        change(&mut state);
        state.stirred = true;
        self.changed.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until(&self, limit: Duration, done: fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waited = self.changed.wait_timeout_while(self.state(), limit, |state| !done(state));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

/// Called by the game thread.
impl Lifecycle {
    /// Counts a frame, and says whether the game must park once it is shown.
    pub fn end_frame(&self) -> bool {
        let mut state = self.state();
        (state.started, state.owed) = (true, state.owed.saturating_sub(1));
        !state.must_run()
    }

    /// Blocks until there is a frame to draw.
    pub fn park(&self) {
        let mut state = self.state();
        state.parked = true;
        self.changed.notify_all();
        let woken = self.changed.wait_while(state, |state| !state.must_run());
        woken.unwrap_or_else(PoisonError::into_inner).parked = false;
    }

    /// Sleeps for at most `limit`, and says whether something ended the sleep.
    pub fn idle(&self, limit: Duration) -> bool {
        let mut state = self.wait_until(limit, |state| state.stirred || state.owed > 0);
        std::mem::take(&mut state.stirred) || state.owed > 0
    }

    pub fn sound(&self) -> Sound {
        let state = self.state();
        if state.in_front() { state.news.sound } else { Sound::Off }
    }

    pub fn news<T>(&self, read: impl FnOnce(&mut News) -> T) -> T {
        read(&mut self.state().news)
    }
}
