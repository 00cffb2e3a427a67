//! Decides what sounds and how loudly. quad-snd has no limiter, so the gains never sum past 1.

use super::cues::{Music, Sfx};
use super::output::{Loading, Output};
use super::performance::Performance;
use std::collections::HashMap;

const MUSIC_GAIN: f32 = 0.32;
/// What all sounding effects share.
const EFFECTS_GAIN: f32 = 1.0 - MUSIC_GAIN;
/// What a new effect may claim however busy the mix is; older ones duck to make room.
const NEWCOMER_GAIN: f32 = 0.3;
pub const MAX_EFFECTS: usize = 8;
/// An effect repeated within this many seconds would only sound louder, so it is skipped.
const REPEAT_GAP: f32 = 0.035;
/// Seconds by which a sound may start late: ALSA mixes 93 ms at a time.
const START_DELAY: f32 = 0.1;
const FADE_SECONDS: f32 = 0.7;
/// The most that one step may fade, so that a slow decode does not swallow the fade after it.
const FADE_STEP: f32 = 0.08;

/// What the game can ask of the mixer.
pub enum MixerCommand {
    Play(Sfx),
    Music(Option<Music>),
    Volumes { music: f32, effects: f32 },
    Pause,
    Resume,
}

struct Effect<V> {
    sfx: Sfx,
    voice: V,
    gain: f32,
    age: f32,
    lifetime: f32,
}

/// Plays effects within a voice cap, and one piece of music at a time.
pub struct Mixer<O: Output> {
    pub(super) output: O,
    /// Oldest first.
    effects: Vec<Effect<O::Voice>>,
    /// Effects still to decode, one a step, so that none is late when first played.
    undecoded: Vec<Sfx>,
    /// Whether the last step found none of them to work on.
    decoding_idle: bool,
    current: Option<Performance<O::Voice>>,
    /// How far the current piece has faded in.
    fade: f32,
    /// Where each piece left off, so that an act's goes on after a boss or a night.
    bookmarks: HashMap<Music, usize>,
    wanted: Option<Music>,
    music_volume: f32,
    effects_volume: f32,
    paused: bool,
}

impl<O: Output> Mixer<O> {
    pub fn new(output: O) -> Self {
        Self {
            output,
            effects: Vec::new(),
            undecoded: Sfx::all().collect(),
            decoding_idle: false,
            current: None,
            fade: 0.0,
            bookmarks: HashMap::new(),
            wanted: None,
            music_volume: 1.0,
            effects_volume: 1.0,
            paused: false,
        }
    }

    pub fn handle(&mut self, request: MixerCommand) {
        match request {
            MixerCommand::Play(sfx) => self.play(sfx),
            MixerCommand::Music(music) => self.wanted = music,
            MixerCommand::Volumes { music, effects } => {
                (self.music_volume, self.effects_volume) = (loudness(music), loudness(effects));
                self.apply_music_gain();
            }
            MixerCommand::Pause => self.set_paused(true),
            MixerCommand::Resume => self.set_paused(false),
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        if self.paused {
            return;
        }
        self.effects.iter_mut().for_each(|effect| effect.age += seconds);
        for ended in self.effects.extract_if(.., |effect| effect.age >= effect.lifetime) {
            self.output.stop(ended.voice);
        }
        self.advance_music(seconds);
        self.decode_an_effect();
    }

    fn decode_an_effect(&mut self) {
        let loads = self.undecoded.iter().map(|sfx| self.output.load(sfx.clip()));
        let worked_on = loads.enumerate().find(|&(_, loading)| loading != Loading::Waiting);
        self.decoding_idle = worked_on.is_none();
        if let Some((index, Loading::Ready)) = worked_on {
            self.undecoded.remove(index);
        }
    }

    /// Whether [`Mixer::advance`] has anything to do. A clip that is waited for does not count:
    /// the occasional frame of a still screen finds it.
    pub fn is_busy(&self) -> bool {
        let music_settled = match &self.current {
            Some(current) => {
                self.wanted() == Some(current.music)
                    && (self.fade >= 1.0 || current.is_held_up())
                    && !current.is_busy()
            }
            None => self.wanted().is_none(),
        };
        !(self.paused || music_settled && self.effects.is_empty() && self.decoding_idle)
    }

    fn play(&mut self, sfx: Sfx) {
        let repeated = self.effects.iter().any(|old| old.sfx == sfx && old.age < REPEAT_GAP);
        let clip = sfx.clip();
        if self.paused
            || self.effects_volume == 0.0
            || repeated
            || self.output.load(clip) != Loading::Ready
        {
            return;
        }
        if self.effects.len() == MAX_EFFECTS {
            self.stop_quietest();
        }
        let gain = self.make_room(sfx.gain() * self.effects_volume);
        if let Some(voice) = self.output.start(clip, gain) {
            let lifetime = clip.seconds() + START_DELAY;
            self.effects.push(Effect { sfx, voice, gain, age: 0.0, lifetime });
        }
    }

    fn stop_quietest(&mut self) {
        let level = |index: &usize| {
            let effect = &self.effects[*index];
            effect.gain * (1.0 - effect.age / effect.lifetime)
        };
        if let Some(index) = (0..self.effects.len()).min_by(|a, b| level(a).total_cmp(&level(b))) {
            self.output.stop(self.effects.remove(index).voice);
        }
    }

    /// Ducks the sounding effects if need be, and returns the gain that a new one gets.
    fn make_room(&mut self, wanted: f32) -> f32 {
        let used: f32 = self.effects.iter().map(|effect| effect.gain).sum();
        let gain = wanted.min((EFFECTS_GAIN - used).max(NEWCOMER_GAIN));
        if used + gain > EFFECTS_GAIN {
            for effect in &mut self.effects {
                effect.gain *= (EFFECTS_GAIN - gain) / used;
                self.output.set_gain(&effect.voice, effect.gain);
            }
        }
        gain
    }

    fn wanted(&self) -> Option<Music> {
        self.wanted.filter(|_| self.music_volume > 0.0)
    }

    /// Whether a part will come due, so that a sound thread must not sleep for good.
    pub fn is_performing(&self) -> bool {
        self.current.is_some() && !self.paused
    }

    /// Fades the old piece out and frees it before decoding the next: each part takes 6 MB.
    fn advance_music(&mut self, seconds: f32) {
        let (wanted, gain) = (self.wanted(), self.music_gain());
        let Some(current) = &mut self.current else {
            let bookmark = |music| self.bookmarks.get(&music).copied().unwrap_or(0);
            self.current = wanted.map(|music| Performance::new(music, bookmark(music)));
            return;
        };
        let is_wanted = wanted == Some(current.music);
        if !is_wanted && self.fade == 0.0 {
            return self.end_music();
        }
        current.advance(&mut self.output, seconds, gain);
        let (step, before) = ((seconds / FADE_SECONDS).min(FADE_STEP), self.fade);
        if !is_wanted || current.has_begun() {
            self.fade = (before + if is_wanted { step } else { -step }).clamp(0.0, 1.0);
        }
        if self.fade != before {
            self.apply_music_gain();
        }
    }

    fn end_music(&mut self) {
        self.fade = 0.0;
        self.apply_music_gain();
        if let Some(current) = self.current.take() {
            self.bookmarks.insert(current.music, current.end(&mut self.output));
        }
    }

    fn music_gain(&self) -> f32 {
        MUSIC_GAIN * self.music_volume * self.fade * self.fade
    }

    fn apply_music_gain(&mut self) {
        let gain = self.music_gain();
        self.current.iter().for_each(|current| current.set_gain(&mut self.output, gain));
    }

    fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) == paused {
            return;
        }
        self.effects.drain(..).for_each(|effect| self.output.stop(effect.voice));
        // Some devices play on in silence, which would lose the beat.
        self.end_music();
        self.output.set_paused(paused);
    }
}

/// The gain for a slider's position, curved so that its steps sound about even.
fn loudness(position: f32) -> f32 {
    if position > 0.0 { position.min(1.0).powf(1.5) } else { 0.0 }
}
