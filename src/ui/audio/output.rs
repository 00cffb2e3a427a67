//! What the mixer needs of a sound device.

use super::cues::Clip;

/// How far a clip is from being playable.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(any(target_arch = "wasm32", test)), allow(dead_code))]
pub enum Loading {
    #[default]
    Ready,
    /// Each further call decodes more of it.
    Working,
    /// Its download, or the browser, must finish first, and may never.
    Waiting,
}

/// Something that plays clips.
pub trait Output {
    type Voice;
    /// Decodes a clip, or some of it, unless that has been done.
    fn load(&mut self, clip: Clip) -> Loading;
    /// Frees a clip, which stops its voices.
    fn unload(&mut self, clip: Clip);
    fn start(&mut self, clip: Clip, gain: f32) -> Option<Self::Voice>;
    fn set_gain(&mut self, voice: &Self::Voice, gain: f32);
    fn stop(&mut self, voice: Self::Voice);
    fn set_paused(&mut self, paused: bool);
}
