//! The handshake between Android's UI thread and the game thread.
//!
//! miniquad spins once it is told that its surface is gone. So it is never told: the game
//! thread parks here instead, and the UI thread holds on to the surface until it has.

use super::Metrics;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// What the two threads share.
pub struct Lifecycle {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    resumed: bool,
    has_surface: bool,
    parked: bool,
    /// Something has happened that the game should not sleep through.
    stirred: bool,
    metrics: Metrics,
    new_lang: Option<String>,
    exported: Option<Result<String, String>>,
}

impl State {
    fn in_front(&self) -> bool {
        self.resumed && self.has_surface
    }
}

/// Called by the UI thread.
impl Lifecycle {
    pub const fn new() -> Self {
        let state = State {
            resumed: false,
            has_surface: false,
            parked: false,
            stirred: false,
            metrics: Metrics::plain(1.0),
            new_lang: None,
            exported: None,
        };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Ends an idle wait, since input is on its way.
    pub fn stir(&self) {
        self.change(|_| {});
    }

    pub fn resume(&self) {
        self.change(|state| state.resumed = true);
    }

    /// Sends the game to park, and says whether it did, with its save flushed, in time.
    pub fn pause(&self, patience: Duration) -> bool {
        self.change(|state| state.resumed = false);
        self.wait_until(patience, |state| state.parked).parked
    }

    pub fn gain_surface(&self) {
        self.change(|state| state.has_surface = true);
    }

    /// Sends the game to park, and says whether it stopped drawing in time.
    pub fn lose_surface(&self, patience: Duration) -> bool {
        self.change(|state| state.has_surface = false);
        self.wait_until(patience, |state| state.parked).parked
    }

    pub fn set_metrics(&self, metrics: Metrics) {
        self.change(|state| state.metrics = metrics);
    }

    pub fn set_lang(&self, lang: String) {
        self.change(|state| state.new_lang = Some(lang));
    }

    pub fn set_exported(&self, outcome: Result<String, String>) {
        self.change(|state| state.exported = Some(outcome));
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
    pub fn must_park(&self) -> bool {
        !self.state().in_front()
    }

    /// Blocks until the game is resumed and has a surface.
    pub fn park(&self) {
        let mut state = self.state();
        state.parked = true;
        self.changed.notify_all();
        let woken = self.changed.wait_while(state, |state| !state.in_front());
        woken.unwrap_or_else(PoisonError::into_inner).parked = false;
    }

    /// Sleeps for at most `limit`, and says whether something ended the sleep.
    pub fn idle(&self, limit: Duration) -> bool {
        std::mem::take(&mut self.wait_until(limit, |state| state.stirred).stirred)
    }

    pub fn metrics(&self) -> Metrics {
        self.state().metrics
    }

    pub fn take_lang(&self) -> Option<String> {
        self.state().new_lang.take()
    }

    pub fn take_exported(&self) -> Option<Result<String, String>> {
        self.state().exported.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Insets;
    use std::thread;

    /// Reached only by a test that is about to fail.
    const LONG: Duration = Duration::from_secs(30);
    const SHORT: Duration = Duration::from_millis(20);

    fn in_front() -> Lifecycle {
        let lifecycle = Lifecycle::new();
        lifecycle.resume();
        lifecycle.gain_surface();
        lifecycle.idle(Duration::ZERO);
        lifecycle
    }

    #[test]
    fn a_paused_game_parks_until_it_is_resumed_and_has_a_surface() {
        let lifecycle = in_front();
        assert!(!lifecycle.must_park());
        thread::scope(|scope| {
            let game = scope.spawn(|| {
                assert!(lifecycle.idle(LONG) && lifecycle.must_park());
                lifecycle.park();
            });
            assert!(lifecycle.pause(LONG));
            assert!(lifecycle.lose_surface(Duration::ZERO));
            lifecycle.resume();
            lifecycle.stir();
            thread::sleep(SHORT);
            assert!(!game.is_finished(), "it has no surface to draw on");
            lifecycle.gain_surface();
        });
        assert!(!lifecycle.must_park());
        assert!(!lifecycle.pause(Duration::ZERO), "it must park anew");
    }

    #[test]
    fn a_stuck_game_cannot_hang_the_ui_thread() {
        assert!(!in_front().lose_surface(SHORT));
    }

    #[test]
    fn a_resume_that_overtakes_the_game_leaves_it_running() {
        let lifecycle = in_front();
        lifecycle.pause(Duration::ZERO);
        assert!(lifecycle.must_park());
        lifecycle.resume();
        lifecycle.park();
        assert!(!lifecycle.must_park());
    }

    #[test]
    fn a_touch_just_before_the_wait_is_not_slept_through() {
        let lifecycle = in_front();
        lifecycle.stir();
        assert!(lifecycle.idle(LONG));
        assert!(!lifecycle.idle(SHORT));
    }

    #[test]
    fn new_insets_and_locale_wake_the_game_and_reach_it() {
        let lifecycle = in_front();
        let turned = Metrics { insets: Insets::new(141.0, 0.0, 0.0, 63.0), ..Metrics::plain(3.0) };
        lifecycle.set_metrics(turned);
        lifecycle.set_lang("ko".into());
        assert!(lifecycle.idle(LONG));
        assert_eq!(lifecycle.metrics(), turned);
        assert_eq!([lifecycle.take_lang(), lifecycle.take_lang()], [Some("ko".into()), None]);
    }

    #[test]
    fn the_outcome_of_an_export_reaches_the_game_once() {
        let lifecycle = in_front();
        lifecycle.set_exported(Err("disk full".into()));
        assert!(lifecycle.idle(LONG));
        assert_eq!(
            [(); 2].map(|()| lifecycle.take_exported()),
            [Some(Err("disk full".into())), None]
        );
    }
}
