//! Drives the mixer against an output that only keeps the books.

use crate::ui::audio::cues::{Clip, Music, RING_OUT_SECONDS, Sfx};
use crate::ui::audio::mixer::{MAX_EFFECTS, Mixer, MixerCommand};
use crate::ui::audio::output::{Loading, Output};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
struct Books {
    loaded: BTreeSet<&'static str>,
    voices: BTreeMap<usize, (&'static str, f32)>,
    started: usize,
    clock: f32,
    /// When each clip last started.
    began: BTreeMap<&'static str, f32>,
    /// As in a browser, where a clip is ready some time after it is asked for.
    loading: Loading,
    paused: bool,
}

impl Output for Books {
    type Voice = usize;

    fn load(&mut self, clip: Clip) -> Loading {
        self.loaded.insert(clip.name);
        assert!(self.loaded.iter().filter(|name| name.starts_with("music")).count() <= 2);
        self.loading
    }

    fn unload(&mut self, clip: Clip) {
        self.loaded.remove(clip.name);
        for (_, (_, gain)) in self.voices.extract_if(.., |_, (name, _)| *name == clip.name) {
            let has_ended = self.clock - self.began[clip.name] >= clip.seconds();
            assert!(gain == 0.0 || has_ended, "{} was cut off", clip.name);
        }
    }

    fn start(&mut self, clip: Clip, gain: f32) -> Option<usize> {
        assert!(self.loaded.contains(clip.name) && self.loading == Loading::Ready);
        self.started += 1;
        self.began.insert(clip.name, self.clock);
        self.voices.insert(self.started, (clip.name, gain));
        Some(self.started)
    }

    fn set_gain(&mut self, voice: &usize, gain: f32) {
        self.voices.get_mut(voice).unwrap().1 = gain;
    }

    fn stop(&mut self, voice: usize) {
        self.voices.remove(&voice);
    }

    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }
}

fn wait(mixer: &mut Mixer<Books>, seconds: usize) {
    for _ in 0..seconds * 50 {
        mixer.output.clock += 0.02;
        mixer.advance(0.02);
    }
}

fn playing(music: Music) -> Mixer<Books> {
    let mut mixer = Mixer::new(Books::default());
    mixer.handle(MixerCommand::Music(Some(music)));
    wait(&mut mixer, 2);
    mixer
}

fn audible(mixer: &Mixer<Books>) -> Vec<&'static str> {
    mixer.output.voices.values().filter(|(_, gain)| *gain > 0.0).map(|(name, _)| *name).collect()
}

#[test]
fn the_busiest_mix_stays_within_full_scale_and_the_voice_cap() {
    let mut mixer = playing(Music::Boss);
    for sfx in Sfx::all() {
        mixer.handle(MixerCommand::Play(sfx));
        assert_eq!(audible(&mixer).last(), Some(&sfx.clip().name));
        assert!(mixer.output.voices.values().map(|(_, gain)| gain).sum::<f32>() < 1.0001);
        assert!(mixer.output.voices.len() <= MAX_EFFECTS + 1);
        mixer.advance(0.005);
    }
    wait(&mut mixer, 4);
    assert_eq!(audible(&mixer), ["music-boss-1"]);
    assert!(!mixer.is_busy());
}

#[test]
fn an_effect_asked_for_twice_at_once_plays_once() {
    let mut mixer = Mixer::new(Books::default());
    mixer.handle(MixerCommand::Play(Sfx::Kill));
    mixer.handle(MixerCommand::Play(Sfx::Kill));
    assert_eq!(audible(&mixer), ["kill"]);
}

#[test]
fn a_piece_fades_out_and_is_freed_before_the_next_is_decoded() {
    let mut mixer = playing(Music::Village);
    mixer.handle(MixerCommand::Music(Some(Music::Act(0))));
    mixer.advance(0.02);
    assert_eq!(audible(&mixer), ["music-village-1"]);
    wait(&mut mixer, 2);
    assert_eq!(audible(&mixer), ["music-act-1-1"]);
}

#[test]
fn a_piece_starts_when_its_decoding_ends() {
    let mut mixer = Mixer::new(Books { loading: Loading::Working, ..Books::default() });
    mixer.handle(MixerCommand::Music(Some(Music::Boss)));
    mixer.handle(MixerCommand::Play(Sfx::Button));
    wait(&mut mixer, 2);
    assert!(mixer.is_busy() && audible(&mixer).is_empty());
    mixer.output.loading = Loading::Ready;
    wait(&mut mixer, 1);
    assert_eq!(audible(&mixer), ["music-boss-1"]);
}

#[test]
fn sound_that_may_never_come_leaves_the_mixer_idle_and_free_to_change_pieces() {
    let mut mixer = Mixer::new(Books { loading: Loading::Waiting, ..Books::default() });
    for music in [Music::Village, Music::Boss] {
        mixer.handle(MixerCommand::Music(Some(music)));
        wait(&mut mixer, 1);
        assert!(!mixer.is_busy() && audible(&mixer).is_empty());
    }
    mixer.output.loading = Loading::Ready;
    mixer.advance(0.02);
    assert_eq!(audible(&mixer), ["music-boss-1"]);
    assert!(mixer.is_busy(), "the effects are still to be decoded");
}

#[test]
fn zero_volume_is_silent_and_frees_the_music() {
    let mut mixer = playing(Music::Village);
    mixer.handle(MixerCommand::Volumes { music: 0.0, effects: f32::NAN });
    mixer.handle(MixerCommand::Play(Sfx::Button));
    assert!(audible(&mixer).is_empty());
    wait(&mut mixer, 1);
    assert!(!mixer.output.loaded.contains("music-village-1"));
}

#[test]
fn pausing_silences_everything_and_resuming_brings_the_music_back() {
    let mut mixer = playing(Music::Village);
    mixer.handle(MixerCommand::Play(Sfx::Victory));
    mixer.handle(MixerCommand::Pause);
    mixer.handle(MixerCommand::Play(Sfx::Button));
    wait(&mut mixer, 1);
    assert!(mixer.output.paused && audible(&mixer).is_empty() && !mixer.is_busy());
    mixer.handle(MixerCommand::Resume);
    wait(&mut mixer, 1);
    assert!(!mixer.output.paused);
    assert_eq!(audible(&mixer), ["music-village-2"]);
}

#[test]
fn each_part_starts_as_the_last_begins_to_ring_out_and_a_piece_goes_on_where_it_left_off() {
    let (mut mixer, parts) = (playing(Music::Act(0)), Music::Act(0).parts());
    wait(&mut mixer, 112);
    for pair in parts.windows(2) {
        let gap = mixer.output.began[pair[1].name] - mixer.output.began[pair[0].name];
        assert!((gap + RING_OUT_SECONDS - pair[0].seconds()).abs() < 0.03, "{}", pair[1].name);
    }
    wait(&mut mixer, 32);
    assert_eq!(audible(&mixer), ["music-act-1-2"]);
    for music in [Music::Night, Music::Act(0)] {
        mixer.handle(MixerCommand::Music(Some(music)));
        wait(&mut mixer, 3);
    }
    assert_eq!(audible(&mixer), ["music-act-1-3"]);
}
