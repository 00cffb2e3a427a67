//! The only code that touches quad-snd.

use super::cues::Clip;
use super::output::{Loading, Output};
#[cfg(target_arch = "wasm32")]
use super::vorbis::Transcoder;
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};
use std::collections::HashMap;
use std::mem::ManuallyDrop;
use std::sync::{Mutex, PoisonError};

/// Set once quad-snd's thread has failed. It is locked around each call into quad-snd, so that
/// the thread cannot finish dying midway, which would make the call print "Audio thread died".
static LOST: Mutex<bool> = Mutex::new(false);

/// Turns the panic that is quad-snd's only report of a missing device into silence.
pub fn watch_for_loss() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let in_backend = panic.location().is_some_and(|at| at.file().ends_with("_snd.rs"));
        // quad-snd's thread has no name; ours has, and may be holding the lock.
        if in_backend && std::thread::current().name().is_none() {
            *LOST.lock().unwrap_or_else(PoisonError::into_inner) = true;
        } else {
            report(panic);
        }
    }));
}

fn unless_lost<T>(call: impl FnOnce() -> T) -> Option<T> {
    let lost = LOST.lock().unwrap_or_else(PoisonError::into_inner);
    (!*lost).then(call)
}

/// Stand-ins for methods that quad-snd has on Android only, where its own take precedence.
#[allow(dead_code)]
trait Elsewhere {
    fn pause(&mut self) {}
    fn resume(&mut self) {}
}

impl Elsewhere for AudioContext {}

/// The sound device and the clips decoded for it.
pub struct Device {
    /// Never dropped: on Android that would panic quad-snd's thread.
    context: ManuallyDrop<AudioContext>,
    sounds: HashMap<&'static str, Sound>,
    #[cfg(target_arch = "wasm32")]
    half_decoded: HashMap<&'static str, Transcoder>,
}

impl Device {
    pub fn open() -> Self {
        Self {
            context: ManuallyDrop::new(AudioContext::new()),
            sounds: HashMap::new(),
            #[cfg(target_arch = "wasm32")]
            half_decoded: HashMap::new(),
        }
    }
}

impl Output for Device {
    type Voice = Playback;

    #[cfg(not(target_arch = "wasm32"))]
    fn load(&mut self, clip: Clip) -> Loading {
        let decode = || Sound::load(&self.context, &clip.file.bytes());
        // With no device there is nothing to wait for either.
        unless_lost(|| _ = self.sounds.entry(clip.name).or_insert_with(decode));
        Loading::Ready
    }

    #[cfg(target_arch = "wasm32")]
    fn load(&mut self, clip: Clip) -> Loading {
        use std::collections::hash_map::Entry;
        if let Some(sound) = self.sounds.get(clip.name) {
            return if sound.is_loaded() { Loading::Ready } else { Loading::Waiting };
        }
        let transcoder = match self.half_decoded.entry(clip.name) {
            Entry::Occupied(begun) => begun.into_mut(),
            Entry::Vacant(place) => match clip.file.bytes() {
                ogg if ogg.is_empty() => return Loading::Waiting,
                ogg => place.insert(Transcoder::new(ogg.into())),
            },
        };
        if let Some(wav) = transcoder.step() {
            self.half_decoded.remove(clip.name);
            self.sounds.insert(clip.name, Sound::load(&self.context, &wav));
        }
        Loading::Working
    }

    fn unload(&mut self, clip: Clip) {
        #[cfg(target_arch = "wasm32")]
        self.half_decoded.remove(clip.name);
        if let Some(sound) = self.sounds.remove(clip.name) {
            unless_lost(|| sound.delete(&self.context));
        }
    }

    fn start(&mut self, clip: Clip, volume: f32) -> Option<Playback> {
        let sound = self.sounds.get(clip.name)?;
        unless_lost(|| sound.play(&self.context, PlaySoundParams { looped: false, volume }))
    }

    fn set_gain(&mut self, voice: &Playback, gain: f32) {
        unless_lost(|| voice.set_volume(&self.context, gain));
    }

    fn stop(&mut self, voice: Playback) {
        unless_lost(|| voice.stop(&self.context));
    }

    fn set_paused(&mut self, paused: bool) {
        let switch = if paused { AudioContext::pause } else { AudioContext::resume };
        unless_lost(|| switch(&mut self.context));
    }
}
