//! The time of one animation, at the player's speed.

use crate::ui::{Ui, ease};

/// How much faster an animation runs once the player has shown impatience.
const HURRY: f32 = 4.0;

/// Seconds since something began, as its animation counts them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub now: f32,
    /// The time before the last tick; there is none before the first.
    before: Option<f32>,
    started: bool,
    hurried: bool,
}

impl Clock {
    /// Moves on by a frame, and keeps frames coming for `length` seconds.
    pub fn tick(&mut self, ui: &mut Ui, length: f32) {
        self.before = self.started.then_some(self.now);

        // The press that began the animation does not also hurry it.
        self.hurried |= self.started && ui.hurried();
        self.started = true;
        self.now += ui.dt * ui.motion.speed * if self.hurried { HURRY } else { 1.0 };
        if self.now < length {
            ui.keep_awake();
        }
    }

    /// Whether the last tick reached this moment.
    pub fn passed(&self, moment: f32) -> bool {
        self.started && self.now >= moment && self.before.is_none_or(|before| before < moment)
    }

    pub fn span(&self, start: f32, length: f32) -> f32 {
        ease::span(self.now, start, length)
    }
}
