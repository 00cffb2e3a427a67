//! Pitches and their ornaments. Everything uses the five notes G A B D E, so any effect fits any piece.

use crate::wave::ramp;
use std::f32::consts::TAU;

/// The scale's letters with their semitones above C.
const SCALE: [(char, usize); 5] = [('D', 2), ('E', 4), ('G', 7), ('A', 9), ('B', 11)];

#[derive(Clone, Copy, PartialEq)]
pub enum Ornament {
    Plain,
    /// `~`: the wide, slow vibrato called nonghyeon.
    Shake,
    /// `/`: pressed up from a tone below.
    Rise,
    /// `>`: sags at its end.
    Fall,
    /// `^`: breaks down from a grace note above.
    Break,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// Steps of the scale above D0.
    pub degree: usize,
    pub seconds: f32,
    pub ornament: Ornament,
}

impl Note {
    /// Reads a letter, an octave and perhaps an ornament, as in `E4~`.
    pub fn parse(text: &str, seconds: f32) -> Self {
        let step = SCALE.iter().position(|(letter, _)| text.starts_with(*letter));
        let octave = text.get(1..2).and_then(|digit| digit.parse::<usize>().ok());
        let (Some(step), Some(octave)) = (step, octave) else { panic!("{text} is not a note") };
        let ornament = match &text[2..] {
            "" => Ornament::Plain,
            "~" => Ornament::Shake,
            "/" => Ornament::Rise,
            ">" => Ornament::Fall,
            "^" => Ornament::Break,
            other => panic!("{other} in {text} is not an ornament"),
        };
        Self { degree: octave * SCALE.len() + step, seconds, ornament }
    }

    pub fn hertz(self) -> f32 {
        let semitones = self.degree / SCALE.len() * 12 + SCALE[self.degree % SCALE.len()].1;
        440.0 * ((semitones as f32 - 57.0) / 12.0).exp2()
    }

    /// The frequency at a time, with the ornament, or else a vibrato of this many semitones.
    pub fn bent(self, time: f32, vibrato: f32) -> f32 {
        let waver = |rate: f32| (TAU * rate * time).sin() * ramp((time - 0.15) / 0.45);
        let semitones = match self.ornament {
            Ornament::Plain => vibrato * waver(5.2),
            Ornament::Shake => 0.5 * waver(4.4),
            Ornament::Rise => 2.0 * (ramp(time / 0.13) - 1.0) + vibrato * waver(5.2),
            Ornament::Fall => -2.0 * ramp((time / self.seconds - 0.55) / 0.45),
            Ornament::Break => {
                let above = Note { degree: self.degree + 1, ..self }.hertz() / self.hertz();
                12.0 * above.log2() * (1.0 - ramp((time - 0.05) / 0.04)) + vibrato * waver(5.2)
            }
        };
        self.hertz() * (semitones / 12.0).exp2()
    }
}
