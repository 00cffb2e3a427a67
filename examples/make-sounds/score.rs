//! Turns written parts into the files of a piece.
//!
//! A line has a token for each step: a note or stroke, `-` to hold it, or `.` for a rest.
//! `|` ends a bar, and a line shorter than its song repeats.

use crate::instruments::Instrument;
use crate::note::Note;
use crate::percussion::stroke;
use crate::wave::{Noise, RATE, Wave, frames, ramp};

/// How long each file rings on past its bars. The game's `RING_OUT_SECONDS` is the same.
const RING_OUT: f32 = 1.5;
/// The root mean square of every verse that is not hushed.
const LOUDNESS: f32 = 0.18;
const KNEE: f32 = 0.55;
/// Leaves room for the encoder, which overshoots.
const PEAK: f32 = 0.82;

/// Verses that are played in turn.
pub struct Piece {
    pub name: &'static str,
    pub verses: &'static [Verse],
}

/// One way to play a song.
pub struct Verse {
    pub song: &'static Song,
    /// Moves every note by this many steps of the scale, which in five notes is another mode.
    pub shift: isize,
    /// Plays the first two tunes on each other's instruments.
    pub exchange: bool,
    /// Leaves the drums out.
    pub hush: bool,
}

pub struct Song {
    pub seconds: f32,
    pub steps_per_bar: usize,
    /// The bass note of each bar.
    pub roots: &'static str,
    /// How long the room rings, in seconds.
    pub ring: f32,
    pub parts: &'static [Part],
}

#[derive(Clone, Copy)]
pub struct Part {
    pub line: Line,
    pub gain: f32,
}

#[derive(Clone, Copy)]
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

pub const fn tune(instrument: Instrument, gain: f32, line: &'static str) -> Part {
    Part { line: Line::Tune(instrument, line), gain }
}

pub const fn figure(instrument: Instrument, gain: f32, line: &'static str) -> Part {
    Part { line: Line::Figure(instrument, line), gain }
}

pub const fn beat(gain: f32, line: &'static str) -> Part {
    Part { line: Line::Beat(line), gain }
}

/// A short run of notes, `step` seconds apart.
pub fn phrase(instrument: Instrument, step: f32, line: &str) -> Wave {
    let tokens: Vec<_> = line.split_whitespace().collect();
    events(&tokens).into_iter().fold(Wave::default(), |sum, (start, token, steps)| {
        sum.with(start as f32 * step, 1.0, &instrument(Note::parse(token, steps as f32 * step)))
    })
}

impl Verse {
    /// Its two halves, each with its own echo. Short files keep little decoded sound in memory.
    pub fn render(&self) -> [Wave; 2] {
        let half = self.song.seconds / 2.0;
        let halves = [0, 1].map(|index| {
            let parts = self.parts().into_iter().zip(1..);
            let dry = parts.fold(Wave::default(), |sum, (part, seed)| {
                sum.with(0.0, part.gain, &self.play(&part, index, seed))
            });
            let echo = dry.reverb(self.song.ring, 1.0);
            let mut wet = dry.with(0.02, 0.42, &echo).high_pass(55.0).low_pass(7000.0);
            wet.0.resize(frames(half + RING_OUT), 0.0);
            wet.shape(|time| ramp((half + RING_OUT - 0.05 - time) / (RING_OUT * 0.8)))
        });
        let energy: f64 = halves.iter().flat_map(|it| &it.0).map(|x| f64::from(x * x)).sum();
        let loudness = if self.hush { LOUDNESS * 0.8 } else { LOUDNESS };
        let gain = loudness / (energy as f32 / (self.song.seconds * RATE)).sqrt();
        halves.map(|half| limited(&half, gain))
    }

    fn parts(&self) -> Vec<Part> {
        let mut parts = self.song.parts.to_vec();
        if let [first, second, ..] = &mut parts[..]
            && let (Line::Tune(one, _), Line::Tune(other, _)) = (&mut first.line, &mut second.line)
            && self.exchange
        {
            std::mem::swap(one, other);
            std::mem::swap(&mut first.gain, &mut second.gain);
        }
        parts.retain(|part| !(self.hush && matches!(part.line, Line::Beat(_))));
        parts
    }

    /// The notes that begin in one half.
    fn play(&self, part: &Part, half: usize, seed: u32) -> Wave {
        let (song, Line::Tune(_, line) | Line::Figure(_, line) | Line::Beat(line)) =
            (self.song, part.line);
        let roots: Vec<_> = song.roots.split_whitespace().collect();
        let tokens = song.tokens(line, roots.len());
        let (step, length) = (song.seconds / tokens.len() as f32, tokens.len() / 2);
        let mut touch = Noise(seed + 100 * half as u32);
        let own = events(&tokens).into_iter().filter(|(start, ..)| start / length == half);
        own.fold(Wave::default(), |sum, (start, token, steps)| {
            let note = |name: &str, above: usize| {
                let note = Note::parse(name, steps as f32 * step);
                Note { degree: (note.degree + above).saturating_add_signed(self.shift), ..note }
            };
            let wave = match part.line {
                Line::Tune(instrument, _) => instrument(note(token, 0)),
                Line::Figure(instrument, _) => {
                    let above = token.parse().expect("a figure is written in numbers");
                    instrument(note(roots[start / song.steps_per_bar], above))
                }
                Line::Beat(_) => stroke(token),
            };
            // Slightly uneven time and weight keep the playing from sounding mechanical.
            let late = 0.005 * (1.0 + touch.draw());
            let accent = if start % song.steps_per_bar == 0 { 1.0 } else { 0.85 };
            sum.with((start % length) as f32 * step + late, accent + 0.1 * touch.draw(), &wave)
        })
    }
}

impl Song {
    /// A line's tokens, repeated to fill the song.
    fn tokens(&self, line: &'static str, bars: usize) -> Vec<&'static str> {
        let written: Vec<Vec<_>> =
            line.split('|').map(|bar| bar.split_whitespace().collect()).collect();
        assert!(bars.is_multiple_of(written.len()), "{line} does not fill the song");
        for bar in &written {
            assert_eq!(bar.len(), self.steps_per_bar, "steps in {bar:?}");
        }
        written.into_iter().cycle().take(bars).flatten().collect()
    }
}

/// Rounds off the few peaks that would pass the limit at this gain.
fn limited(wave: &Wave, gain: f32) -> Wave {
    let limit = |x: f32| {
        let excess = (x.abs() - KNEE).max(0.0) / (PEAK - KNEE);
        (x.abs().min(KNEE) + (PEAK - KNEE) * excess.tanh()).copysign(x)
    };
    Wave(wave.0.iter().map(|x| limit(x * gain)).collect())
}
