//! How often to draw: at once for input, smoothly for animation, seldom for a still picture.

use crate::host::InputEvent;

/// Bounds the frame rate during a drag on a display with no vertical sync.
const WITH_INPUT: f64 = 1.0 / 150.0;
/// Just under a sixtieth of a second, so that a 60 Hz display sets the pace where there is one.
const ANIMATING: f64 = 0.0155;
/// Timers in the app, such as the hint's, still need a frame now and then.
const STILL: f64 = 0.5;
const OUT_OF_FOCUS: f64 = 1.0;
/// How long after input the full rate is kept, as more tends to follow.
const ALERT: f64 = 0.5;

/// The timing of frames, in seconds on the host's clock.
#[derive(Default)]
pub struct Pace {
    /// The display paces motion. A timer beside it would judder at 90 or 120 Hz.
    vsync: bool,
    last_frame: f64,
    last_input: f64,
    busy: bool,
    unfocused: bool,
}

impl Pace {
    pub fn new(vsync: bool) -> Self {
        Self { vsync, ..Self::default() }
    }

    /// How much longer the next frame can wait.
    pub fn time_left(&self, now: f64, events: &[InputEvent]) -> f64 {
        let moving = self.busy || self.last_frame < self.last_input + ALERT;
        let interval = if self.vsync && (moving || !events.is_empty()) {
            0.0
        } else if !events.is_empty() {
            WITH_INPUT
        } else if moving {
            ANIMATING
        } else if self.unfocused {
            OUT_OF_FOCUS
        } else {
            STILL
        };
        (self.last_frame + interval - now).max(0.0)
    }

    /// Starts a frame, and gives the time since the last one.
    pub fn begin(&mut self, now: f64, events: &[InputEvent]) -> f32 {
        if !events.is_empty() {
            self.last_input = now;
        }
        (now - std::mem::replace(&mut self.last_frame, now)) as f32
    }

    pub fn end(&mut self, busy: bool, focused: bool) {
        (self.busy, self.unfocused) = (busy, !focused);
    }

    /// Leaves the time spent parked out of the next frame's step.
    pub fn skip_to(&mut self, now: f64) {
        self.last_frame = now;
    }
}

#[test]
fn a_still_picture_is_drawn_seldom_until_input_comes() {
    let mut pace = Pace::default();
    pace.begin(8.0, &[]);
    pace.end(false, true);
    assert_eq!(pace.time_left(8.0, &[]), STILL);
    assert_eq!(pace.time_left(8.125, &[InputEvent::Back]), 0.0);

    assert_eq!(pace.begin(8.125, &[InputEvent::Back]), 0.125);
    assert!(pace.time_left(8.125, &[]) < 1.0 / 60.0);

    pace.begin(16.0, &[]);
    pace.end(true, true);
    assert!(pace.time_left(16.0, &[]) < 1.0 / 60.0);
    pace.end(false, false);
    assert_eq!(pace.time_left(16.0, &[]), OUT_OF_FOCUS);
}

#[test]
fn with_vsync_no_timer_holds_motion_back_and_a_still_picture_still_rests() {
    let mut pace = Pace::new(true);
    pace.begin(8.0, &[]);
    pace.end(true, true);
    assert_eq!(pace.time_left(8.0, &[]), 0.0);
    pace.end(false, true);
    assert_eq!([pace.time_left(8.0, &[]), pace.time_left(8.0, &[InputEvent::Back])], [STILL, 0.0]);
}
