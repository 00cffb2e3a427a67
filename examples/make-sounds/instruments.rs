//! Pitched instruments. Each turns a note into a wave that peaks at 1.

use crate::note::Note;
use crate::wave::{RATE, Wave, frames, ramp, strike};
use std::f32::consts::TAU;

pub type Instrument = fn(Note) -> Wave;

/// The silk-stringed zither, plucked with a fingertip.
pub fn gayageum(note: Note) -> Wave {
    string(note, 2.4, 2400.0)
}

/// The bass zither, struck with a bamboo stick.
pub fn geomungo(note: Note) -> Wave {
    string(note, 2.8, 1500.0).driven(1.8)
}

/// A Karplus-Strong string whose length follows the note's bend.
fn string(note: Note, ring: f32, brightness: f32) -> Wave {
    let (hertz, seconds) = (note.hertz(), note.seconds + 0.45);
    let period = 1.0 / hertz;
    // Pulled aside near one end, with a little noise for the finger.
    let pull = Wave::sample(period, |time| (time * hertz / 0.16).min((1.0 - time * hertz) / 0.84));
    let pluck = pull.with(0.0, 0.7, &Wave::noise(period, note.degree as u32));
    let mut out = pluck.with(seconds, 0.0, &Wave::default()).low_pass(brightness + hertz).0;
    let feedback = (-6.9 * period / ring).exp();
    // High strings pass the filter more often, so they are dulled less each time.
    let dulling = (45.0 / hertz).min(0.25);
    for frame in 0..frames(seconds) {
        let source = frame as f64 - f64::from(RATE / note.bent(frame as f32 / RATE, 0.0));
        let tap = |offset: f64| between(&out, source + offset);
        out[frame] += feedback * (tap(0.0) + dulling * (tap(-1.0) + tap(1.0) - 2.0 * tap(0.0)));
    }
    let dry = Wave(out).high_pass(hertz * 0.7);
    let body = dry.clone().band_pass(2.0, |_| 620.0);
    dry.with(0.0, 0.8, &body).shape(|time| ramp(time / 0.002)).ending(seconds, 0.45).normalized()
}

/// The signal between its samples, by cubic interpolation.
fn between(samples: &[f32], position: f64) -> f32 {
    if position < 1.0 {
        return 0.0;
    }
    let (index, x) = (position as usize, position.fract() as f32);
    let [a, b, c, d] = [0, 1, 2, 3].map(|offset| samples[index + offset - 1]);
    b + 0.5 * x * (c - a + x * (2.0 * a - 5.0 * b + 4.0 * c - d + x * (3.0 * (b - c) + d - a)))
}

/// The large bamboo flute, breathy, with a membrane that buzzes as a note swells.
pub fn daegeum(note: Note) -> Wave {
    let (seconds, pitch) = (note.seconds + 0.09, |time| note.bent(time, 0.16));
    let buzz = Wave::tone(seconds, &[0.0, 0.1, 0.12, 0.06, 0.07, 0.03, 0.025], pitch);
    let air = Wave::noise(seconds, note.degree as u32);
    let chiff = air.clone().band_pass(1.2, |_| 2100.0).shape(|time| 0.25 + strike(time, 0.01, 0.3));
    let tone = Wave::tone(seconds, &[1.0, 0.22, 0.1], pitch)
        .with(0.0, 1.0, &buzz.shape(|time| ramp(time / 0.7)))
        .with(0.0, 1.1, &air.band_pass(14.0, pitch))
        .with(0.0, 0.4, &chiff.low_pass(3500.0));
    sustained(tone, seconds, 0.06)
}

/// The two-stringed fiddle, thin and nasal.
pub fn haegeum(note: Note) -> Wave {
    reedy(note, 1150.0, 0.07)
}

/// The shawm of a marching band.
pub fn taepyeongso(note: Note) -> Wave {
    reedy(note, 1600.0, 0.025).driven(1.3)
}

fn reedy(note: Note, formant: f32, attack: f32) -> Wave {
    let seconds = note.seconds + 0.07;
    let harmonics: Vec<f32> = (1..=9).map(|n| 1.0 / n as f32).collect();
    let source = Wave::tone(seconds, &harmonics, |time| note.bent(time, 0.22));
    let nose = source.clone().band_pass(2.2, |_| formant);
    sustained(nose.with(0.0, 0.35, &source).low_pass(3600.0), seconds, attack)
}

/// Shapes a blown or bowed tone: it speaks, swells a little and dies away.
fn sustained(tone: Wave, seconds: f32, attack: f32) -> Wave {
    let swell = |time: f32| 0.8 + 0.2 * (TAU * 0.65 * time / seconds).sin();
    let release = (seconds * 0.35).min(0.3);
    tone.shape(|time| ramp(time / attack) * swell(time)).ending(seconds, release).normalized()
}

/// A mouth organ's held fifth, which overlaps the note after it.
pub fn drone(note: Note) -> Wave {
    let seconds = note.seconds + 0.8;
    let pipe = |ratio: f32| Wave::tone(seconds, &[1.0, 0.4, 0.2, 0.08], |_| note.hertz() * ratio);
    let pipes = pipe(1.0).with(0.0, 0.5, &pipe(1.498)).with(0.0, 0.3, &pipe(2.004));
    pipes.shape(|time| ramp(time / 0.7)).ending(seconds, 0.9).normalized()
}

/// A small bronze bell.
pub fn bell(note: Note) -> Wave {
    let partials = [(1.0, 1.0), (1.003, 0.35), (2.0, 0.25), (2.76, 0.22), (5.4, 0.07)];
    ringing(note.hertz(), note.seconds + 0.9, 0.002, &partials)
}

/// A tuned stone slab, short and round.
pub fn chime(note: Note) -> Wave {
    ringing(note.hertz(), note.seconds + 0.35, 0.002, &[(1.0, 1.0), (2.0, 0.2), (4.0, 0.12)])
}

/// The large gong, whose close partials beat slowly.
pub fn jing(note: Note) -> Wave {
    let low = [(1.0, 1.0), (1.016, 0.5), (2.0, 0.8), (2.025, 0.5), (2.99, 0.5)];
    let high = [(3.03, 0.3), (4.13, 0.25), (5.37, 0.15), (6.8, 0.08)];
    ringing(note.hertz(), note.seconds + 2.0, 0.02, &[&low[..], &high].concat())
}

/// Struck partials, each a frequency ratio and a level; higher ones die sooner.
pub fn ringing(hertz: f32, ring: f32, attack: f32, partials: &[(f32, f32)]) -> Wave {
    let audible = partials.iter().filter(|(ratio, _)| hertz * ratio < 11_000.0);
    let sum = audible.fold(Wave::default(), |sum, &(ratio, level)| {
        let partial = Wave::tone(ring, &[1.0], |_| hertz * ratio);
        sum.with(0.0, level, &partial.shape(|time| strike(time, attack, 1.3 * ring / ratio.sqrt())))
    });
    sum.ending(ring, ring * 0.2).normalized()
}
