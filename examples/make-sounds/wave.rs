//! A mono signal, and the sources and filters that instruments are built from.

use std::f32::consts::{PI, TAU};

pub const RATE: f32 = 44_100.0;

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// Rises from 0 to 1 over `attack` seconds, and falls by 60 dB in `ring` seconds.
pub fn strike(time: f32, attack: f32, ring: f32) -> f32 {
    ramp(time / attack) * (-6.9 * time / ring).exp()
}

/// A smooth step from 0 to 1 as `x` goes from 0 to 1.
pub fn ramp(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Goes from one frequency to another, evenly in pitch, as `x` goes from 0 to 1.
pub fn glide(from: f32, to: f32, x: f32) -> f32 {
    from * (to / from).powf(x.clamp(0.0, 1.0))
}

/// A seeded generator, so that every run writes the same files.
pub struct Noise(pub u32);

impl Noise {
    /// The next value, from -1 to 1.
    pub fn draw(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let mixed = (self.0 ^ self.0 >> 15).wrapping_mul(0x2c1b_3c6d);
        mixed as i32 as f32 / i32::MAX as f32
    }
}

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

impl Wave {
    /// Samples a function of time in seconds.
    pub fn sample(seconds: f32, mut signal: impl FnMut(f32) -> f32) -> Self {
        Self((0..frames(seconds)).map(|frame| signal(frame as f32 / RATE)).collect())
    }

    pub fn noise(seconds: f32, seed: u32) -> Self {
        let mut noise = Noise(seed);
        Self::sample(seconds, |_| noise.draw())
    }

    /// An oscillator with these harmonics, whose frequency is a function of time.
    pub fn tone(seconds: f32, harmonics: &[f32], hertz: impl Fn(f32) -> f32) -> Self {
        let mut phase = 0.0;
        Self::sample(seconds, |time| {
            phase = (phase + hertz(time) / RATE) % 1.0;
            harmonics.iter().zip(1..).map(|(level, n)| level * (TAU * phase * n as f32).sin()).sum()
        })
    }

    /// Multiplies by a function of time.
    pub fn shape(mut self, envelope: impl Fn(f32) -> f32) -> Self {
        for (frame, sample) in self.0.iter_mut().enumerate() {
            *sample *= envelope(frame as f32 / RATE);
        }
        self
    }

    /// Mixes in another wave from `start` seconds on, growing to hold it.
    pub fn with(mut self, start: f32, gain: f32, other: &Wave) -> Self {
        let start = frames(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        self.0[start..].iter_mut().zip(&other.0).for_each(|(sum, sample)| *sum += gain * sample);
        self
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    /// Scales to a peak of 1.
    pub fn normalized(self) -> Self {
        let peak = self.peak();
        self.shape(|_| 1.0 / peak)
    }

    /// Cuts to at most this length, fading out over its last `fade` seconds.
    pub fn ending(mut self, seconds: f32, fade: f32) -> Self {
        self.0.truncate(frames(seconds));
        let end = self.0.len() as f32 / RATE;
        self.shape(|time| ramp((end - time) / fade))
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Rounds the peaks off, adding the overtones that let a small speaker suggest a low note.
    pub fn driven(self, drive: f32) -> Self {
        Self(self.normalized().0.iter().map(|x| (x * drive).tanh() / drive.tanh()).collect())
    }

    pub fn low_pass(self, hertz: f32) -> Self {
        self.filter(0.7, |_| hertz, |[low, ..]| low)
    }

    pub fn high_pass(self, hertz: f32) -> Self {
        self.filter(0.7, |_| hertz, |[.., high]| high)
    }

    pub fn band_pass(self, sharpness: f32, hertz: impl Fn(f32) -> f32) -> Self {
        self.filter(sharpness, hertz, |[_, band, _]| band / sharpness)
    }

    /// A state-variable filter; `pick` chooses among its low, band and high outputs.
    fn filter(
        mut self,
        q: f32,
        hertz: impl Fn(f32) -> f32,
        pick: impl Fn([f32; 3]) -> f32,
    ) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        for (frame, sample) in self.0.iter_mut().enumerate() {
            let g = (PI * hertz(frame as f32 / RATE) / RATE).tan();
            let high = (*sample - (1.0 / q + g) * band_state - low_state) / (1.0 + g / q + g * g);
            let band = g * high + band_state;
            let low = g * band + low_state;
            (band_state, low_state) = (band + g * high, low + g * band);
            *sample = pick([low, band, high]);
        }
        self
    }

    /// The echo alone of a soft room that rings for `ring` seconds; `size` near 1 varies the room.
    pub fn reverb(&self, ring: f32, size: f32) -> Self {
        let mut input = self.clone().high_pass(180.0).low_pass(4200.0);
        input.0.resize(self.0.len() + frames(ring), 0.0);
        let mut echo = Wave::default();
        for delay in [0.0297, 0.0331, 0.0371, 0.0411, 0.0437, 0.0479, 0.0533, 0.0593] {
            echo = echo.with(0.0, 0.12, &input.comb(delay * size, ring));
        }
        [0.0126, 0.0089, 0.0051, 0.0017].iter().fold(echo, |echo, delay| echo.diffuse(delay * size))
    }

    fn comb(&self, delay: f32, ring: f32) -> Self {
        let feedback = (-6.9 * delay / ring).exp();
        let (mut line, mut dulled) = (vec![0.0; frames(delay)], 0.0);
        let echoes = self.0.iter().zip((0..line.len()).cycle()).map(|(sample, slot)| {
            dulled += 0.6 * (line[slot] - dulled);
            std::mem::replace(&mut line[slot], sample + dulled * feedback)
        });
        Self(echoes.collect())
    }

    fn diffuse(mut self, delay: f32) -> Self {
        let mut line = vec![0.0; frames(delay)];
        for (sample, slot) in self.0.iter_mut().zip((0..line.len()).cycle()) {
            let stored = *sample + 0.6 * line[slot];
            *sample = std::mem::replace(&mut line[slot], stored) - 0.6 * stored;
        }
        self
    }
}
