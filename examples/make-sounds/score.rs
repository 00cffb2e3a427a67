//! Turns written parts into a seamless loop.
//!
//! A line has a token for each step: a note or stroke, `-` to hold it, or `.` for a rest.
//! `|` ends a bar, and a line shorter than its song repeats.

use crate::instruments::Instrument;
use crate::note::Note;
use crate::percussion::stroke;
use crate::wave::{Noise, RATE, Wave, frames};

/// quad-snd only loops cleanly at a multiple of its largest mixing block.
const BLOCK: usize = 4096;
/// The root mean square of every loop.
const LOUDNESS: f32 = 0.18;
const KNEE: f32 = 0.55;
/// Leaves room for the encoder, which overshoots.
const PEAK: f32 = 0.82;

pub struct Song {
    pub name: &'static str,
    pub seconds: f32,
    pub steps_per_bar: usize,
    /// The bass note of each bar.
    pub roots: &'static str,
    /// How long the room rings, in seconds.
    pub ring: f32,
    pub parts: &'static [Part],
}

pub struct Part {
    pub line: Line,
    pub gain: f32,
}

pub enum Line {
    /// Notes by name.
    Tune(Instrument, &'static str),
    /// Notes as steps of the scale above the bar's root.
    Figure(Instrument, &'static str),
    /// Drum strokes.
    Beat(&'static str),
}

/// Each sounding token with its first step and the number of steps that it lasts.
fn events<'a>(tokens: &[&'a str]) -> Vec<(usize, &'a str, usize)> {
    let sounding = tokens.iter().enumerate().filter(|(_, token)| !matches!(**token, "-" | "."));
    let held = |step: usize| tokens[step + 1..].iter().take_while(|token| **token == "-").count();
    sounding.map(|(step, token)| (step, *token, 1 + held(step))).collect()
}

/// A short run of notes, `step` seconds apart.
pub fn phrase(instrument: Instrument, step: f32, line: &str) -> Wave {
    let tokens: Vec<_> = line.split_whitespace().collect();
    events(&tokens).into_iter().fold(Wave::default(), |sum, (start, token, steps)| {
        sum.with(start as f32 * step, 1.0, &instrument(Note::parse(token, steps as f32 * step)))
    })
}

impl Song {
    pub fn render(&self) -> Wave {
        let length = frames(self.seconds).next_multiple_of(BLOCK);
        let dry = self.parts.iter().zip(1..).fold(Wave::default(), |sum, (part, seed)| {
            sum.with(0.0, part.gain, &self.play(part, length, seed))
        });
        let echo = dry.reverb(self.ring, 1.0);
        levelled(&wrapped(&dry.with(0.02, 0.42, &echo).high_pass(55.0).low_pass(7000.0), length))
    }

    fn play(&self, part: &Part, length: usize, seed: u32) -> Wave {
        let (Line::Tune(_, line) | Line::Figure(_, line) | Line::Beat(line)) = part.line;
        let roots: Vec<_> = self.roots.split_whitespace().collect();
        let tokens = self.tokens(line, roots.len());
        let step = length as f32 / RATE / tokens.len() as f32;
        let mut touch = Noise(seed);
        events(&tokens).into_iter().fold(Wave::default(), |sum, (start, token, steps)| {
            let seconds = steps as f32 * step;
            let wave = match part.line {
                Line::Tune(instrument, _) => instrument(Note::parse(token, seconds)),
                Line::Figure(instrument, _) => {
                    let root = Note::parse(roots[start / self.steps_per_bar], seconds);
                    let above: usize = token.parse().expect("a figure is written in numbers");
                    instrument(Note { degree: root.degree + above, ..root })
                }
                Line::Beat(_) => stroke(token),
            };
            // Slightly uneven time and weight keep the playing from sounding mechanical.
            let late = 0.005 * (1.0 + touch.draw());
            let accent = if start % self.steps_per_bar == 0 { 1.0 } else { 0.85 };
            sum.with(start as f32 * step + late, accent + 0.1 * touch.draw(), &wave)
        })
    }

    /// A line's tokens, repeated to fill the song.
    fn tokens(&self, line: &'static str, bars: usize) -> Vec<&'static str> {
        let written: Vec<Vec<_>> =
            line.split('|').map(|bar| bar.split_whitespace().collect()).collect();
        assert!(bars.is_multiple_of(written.len()), "{}: {line} does not fill the song", self.name);
        for bar in &written {
            assert_eq!(bar.len(), self.steps_per_bar, "{}: steps in {bar:?}", self.name);
        }
        written.into_iter().cycle().take(bars).flatten().collect()
    }
}

/// Folds whatever rings past the loop's end back over its start.
fn wrapped(wave: &Wave, length: usize) -> Wave {
    let laps = wave.0.chunks(length).map(|lap| Wave(lap.to_vec()));
    laps.fold(Wave(vec![0.0; length]), |sum, lap| sum.with(0.0, 1.0, &lap))
}

/// Brings a song to the common loudness, rounding off the few peaks that would pass the limit.
fn levelled(wave: &Wave) -> Wave {
    let energy: f64 = wave.0.iter().map(|x| f64::from(x * x)).sum();
    let gain = LOUDNESS / (energy as f32 / wave.0.len() as f32).sqrt();
    let limit = |x: f32| {
        let excess = (x.abs() - KNEE).max(0.0) / (PEAK - KNEE);
        (x.abs().min(KNEE) + (PEAK - KNEE) * excess.tanh()).copysign(x)
    };
    Wave(wave.0.iter().map(|x| limit(x * gain)).collect())
}
