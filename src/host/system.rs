//! What the window loop needs from the system it runs on.

use super::{Haptic, InputEvent, Insets};

/// How the system wants the window's pixels used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// Pixels per dp.
    pub density: f32,
    /// In pixels.
    pub insets: Insets,
    pub font_scale: f32,
}

impl Metrics {
    pub const fn plain(density: f32) -> Self {
        Self { density, insets: Insets::NONE, font_scale: 1.0 }
    }
}

/// What the system lets the game play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Off,
    /// Another app is playing music.
    EffectsOnly,
    All,
}

/// A desktop, a phone or a browser. What one of them lacks does nothing there.
pub trait Host {
    /// Seconds since the game started.
    fn now(&self) -> f64;

    fn metrics(&self) -> Metrics;

    /// The system's language, if it has changed since the last call.
    fn take_system_lang(&mut self) -> Option<String> {
        None
    }

    /// Input since the last call that miniquad has no way to report.
    fn take_events(&mut self) -> Vec<InputEvent> {
        Vec::new()
    }

    /// The PC scan code of each key event since the last call, where miniquad names keys by the
    /// layout and not by their place.
    fn take_scan_codes(&mut self) -> Vec<u8> {
        Vec::new()
    }

    /// The text on the clipboard.
    fn clipboard(&mut self) -> Option<String> {
        None
    }

    fn set_clipboard(&mut self, _text: &str) {}

    /// Whether showing a frame is sure to wait for the display.
    fn has_vsync(&self) -> bool {
        false
    }

    /// Blocks for at most this long, and less if input arrives.
    fn wait(&mut self, _seconds: f64) {}

    /// Where nothing may block: asks for a frame after this long, or at the next input.
    fn schedule(&mut self, _seconds: f64) {}

    /// Asked once at the end of each frame: whether the game must fall silent, save and `park`.
    fn must_park(&mut self) -> bool {
        false
    }

    /// Holds the next frame back until the game is in sight again.
    fn park(&mut self) {}

    /// Called at the start of that frame.
    fn unparked(&mut self) {}

    fn sound(&self) -> Sound {
        Sound::All
    }

    fn haptic(&mut self, _haptic: Haptic) {}

    /// Keeps edge gestures out of this `[x, y, w, h]` in pixels.
    fn guard_edges(&mut self, _area: Option<[f32; 4]>) {}

    /// Starts handing a file to the player.
    fn export(&mut self, name: &str, bytes: &[u8]);

    /// Where the last exported file went, or why it did not.
    fn take_exported(&mut self) -> Option<Result<String, String>>;

    /// Starts asking the player for a file.
    fn import(&mut self) {}

    /// The file that the player chose, or why it cannot be read. A cancelled choice gives nothing.
    fn take_imported(&mut self) -> Option<Result<Vec<u8>, String>> {
        None
    }

    fn toggle_full_screen(&mut self) {}

    /// Puts the game away, and says whether the loop must end.
    fn leave(&mut self) -> bool {
        false
    }

    /// Whether a script has asked to be told what is on screen.
    fn wants_layout(&self) -> bool {
        false
    }

    /// Tells that script, in the format of `shot --layout`.
    fn publish_layout(&mut self, _json: &str) {}
}

/// A number that differs at every call, from the system's randomness.
#[cfg(not(target_arch = "wasm32"))]
pub fn entropy() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(std::time::SystemTime::now())
}
