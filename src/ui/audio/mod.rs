//! Sound: scenes emit [`Sfx`] and [`Music`] values, and the window hands them to [`Audio`].

mod cues;
mod device;
mod mixer;
mod output;
mod performance;
#[cfg(test)]
mod tests;
#[cfg(any(target_arch = "wasm32", test))]
mod vorbis;

pub use cues::{Music, Sfx};

use device::Device;
use mixer::{Mixer, MixerCommand};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How often the sound thread wakes while something is fading or sounding.
const TICK: Duration = Duration::from_millis(15);
/// And while only music plays, with no part about to be due.
const MUSIC_TICK: Duration = Duration::from_millis(500);

/// The game's sound output. No call blocks or fails, with or without a sound device.
pub struct Audio {
    route: Route,
    music: Option<Music>,
    music_allowed: bool,
    volumes: Option<(f32, f32)>,
}

enum Route {
    Silent,
    Thread(Sender<MixerCommand>),
    /// Browsers have no threads, so a little is decoded in each frame.
    Inline(Box<Mixer<Device>>),
}

impl Audio {
    /// Opens the sound device; call it once in a process.
    pub fn open() -> Self {
        device::watch_for_loss();
        let (sender, requests) = mpsc::channel();
        let thread = std::thread::Builder::new().name("sound".into());
        Self::over(match thread.spawn(move || serve(&requests)) {
            Ok(_) => Route::Thread(sender),
            Err(_) => Route::Inline(Box::new(Mixer::new(Device::open()))),
        })
    }

    /// Plays nothing, and opens no device.
    pub fn silent() -> Self {
        Self::over(Route::Silent)
    }

    fn over(route: Route) -> Self {
        Self { route, music: None, music_allowed: true, volumes: None }
    }

    /// Starts an effect.
    pub fn play(&mut self, sfx: Sfx) {
        self.send(MixerCommand::Play(sfx));
    }

    /// Fades to this piece, or to silence; cheap enough to call every frame.
    pub fn set_music(&mut self, music: Option<Music>) {
        let music = music.filter(|_| self.music_allowed);
        if std::mem::replace(&mut self.music, music) != music {
            self.send(MixerCommand::Music(music));
        }
    }

    /// While music is not allowed, [`Audio::set_music`] fades to silence; effects go on.
    pub fn set_music_allowed(&mut self, allowed: bool) {
        self.music_allowed = allowed;
    }

    /// Sets both volumes, each from 0 to 1; cheap enough to call every frame.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        if self.volumes.replace((music, effects)) != Some((music, effects)) {
            self.send(MixerCommand::Volumes { music, effects });
        }
    }

    /// Silences everything, and on Android stops the device, until [`Audio::resume`].
    pub fn pause(&mut self) {
        self.send(MixerCommand::Pause);
    }

    /// Undoes [`Audio::pause`].
    pub fn resume(&mut self) {
        self.send(MixerCommand::Resume);
    }

    /// Advances fades and loading where there is no thread to do it; call it every frame.
    pub fn update(&mut self, seconds: f32) {
        if let Route::Inline(mixer) = &mut self.route {
            mixer.advance(seconds);
        }
    }

    /// Whether [`Audio::update`] has work left, so that an idle window should keep running.
    pub fn needs_frames(&self) -> bool {
        matches!(&self.route, Route::Inline(mixer) if mixer.is_busy())
    }

    fn send(&mut self, request: MixerCommand) {
        match &mut self.route {
            Route::Silent => {}
            Route::Inline(mixer) => mixer.handle(request),
            Route::Thread(sender) => {
                if sender.send(request).is_err() {
                    self.route = Route::Silent;
                }
            }
        }
    }
}

/// The sound thread: it decodes and keeps time, so neither depends on frames.
fn serve(requests: &Receiver<MixerCommand>) {
    let mut mixer = Mixer::new(Device::open());
    let mut clock = Instant::now();
    loop {
        let idle = if mixer.is_performing() { MUSIC_TICK } else { Duration::MAX };
        let wait = if mixer.is_busy() { TICK } else { idle };
        let request = match requests.recv_timeout(wait) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return mixer.handle(MixerCommand::Pause),
        };
        mixer.advance(clock.elapsed().as_secs_f32());
        clock = Instant::now();
        request.into_iter().chain(requests.try_iter()).for_each(|request| mixer.handle(request));
    }
}
