//! Drums and noises. Each peaks at about 1.

use crate::instruments::ringing;
use crate::wave::{Noise, Wave, glide, ramp, strike};

/// One stroke of a rhythm, by its letter in a score.
pub fn stroke(letter: &str) -> Wave {
    let quiet = |gain: f32, wave: Wave| wave.shape(|_| gain);
    match letter {
        // The janggu: deong (both heads), kung (low head), deok (stick), a light tap and a roll.
        "D" => kung().with(0.004, 0.6, &deok()),
        "K" => quiet(0.8, kung()),
        "T" => quiet(0.65, deok()),
        "t" => quiet(0.3, deok()),
        "r" => scatter(4, 0.2, |index, _| quiet(0.3 - 0.05 * index, deok())),
        "B" => buk(),
        "W" => quiet(0.6, wood(784.0)),
        "w" => quiet(0.4, wood(587.0)),
        // The small gong, open and damped.
        "G" => kkwaenggwari(0.45),
        "g" => quiet(0.5, kkwaenggwari(0.12)),
        other => panic!("{other} is not a drum stroke"),
    }
}

/// A skin whose pitch drops as it settles.
pub fn skin(hertz: f32, ring: f32) -> Wave {
    let pitch = |time: f32| hertz * (1.0 + 0.7 * (-time / 0.022).exp());
    Wave::tone(ring, &[1.0], pitch)
        .shape(|time| strike(time, 0.002, ring))
        .with(0.0, 0.45, &ringing(hertz, ring * 0.6, 0.002, &[(1.59, 1.0), (2.3, 0.8), (3.6, 0.5)]))
        .with(0.0, 0.25, &burst(hertz * 6.0, 0.06))
        .driven(1.6)
}

pub fn kung() -> Wave {
    skin(110.0, 0.45)
}

pub fn deok() -> Wave {
    let head = ringing(392.0, 0.13, 0.001, &[(1.0, 1.0), (1.6, 0.7), (2.3, 0.6), (3.5, 0.3)]);
    head.with(0.0, 0.8, &burst(2300.0, 0.07)).normalized()
}

/// The barrel drum, with the knock of its stick for speakers too small for its note.
pub fn buk() -> Wave {
    skin(73.4, 0.8).with(0.0, 0.45, &wood(370.0)).with(0.0, 0.3, &burst(1000.0, 0.14)).normalized()
}

/// A hollow wooden block.
pub fn wood(hertz: f32) -> Wave {
    let block = ringing(hertz, 0.11, 0.001, &[(1.0, 1.0), (1.5, 0.2), (2.6, 0.2)]);
    block.with(0.0, 0.2, &burst(hertz * 2.0, 0.02)).normalized()
}

fn kkwaenggwari(ring: f32) -> Wave {
    metal(988.0, ring)
}

/// A clang.
pub fn metal(hertz: f32, ring: f32) -> Wave {
    let partials = [(1.0, 1.0), (1.49, 0.6), (2.02, 0.5), (2.63, 0.45), (3.41, 0.3), (4.6, 0.15)];
    ringing(hertz, ring, 0.001, &partials).with(0.0, 0.3, &burst(3000.0, 0.04)).normalized()
}

/// A puff of noise round a frequency.
pub fn burst(hertz: f32, ring: f32) -> Wave {
    let noise = Wave::noise(ring, hertz as u32).band_pass(1.1, |_| hertz).low_pass(hertz * 2.5);
    noise.shape(|time| strike(time, 0.001, ring)).normalized()
}

/// Moving air, sweeping between two frequencies.
pub fn whoosh(from: f32, to: f32, seconds: f32) -> Wave {
    let air = Wave::noise(seconds, from as u32).band_pass(2.2, |t| glide(from, to, t / seconds));
    let swell = air.low_pass(5000.0).shape(|time| ramp(time / (seconds * 0.4)));
    swell.ending(seconds, seconds * 0.6).normalized()
}

/// A soft tone that slides between two frequencies.
pub fn slide(from: f32, to: f32, seconds: f32) -> Wave {
    let tone = Wave::tone(seconds, &[1.0, 0.3, 0.12], |time| glide(from, to, time / seconds));
    tone.shape(|time| ramp(time / 0.008)).ending(seconds, seconds * 0.7).normalized()
}

/// A beast's throat.
pub fn growl(from: f32, to: f32, seconds: f32) -> Wave {
    let pitch = |time: f32| glide(from, to, time / seconds) * (1.0 + 0.07 * (time * 190.0).sin());
    let throat = Wave::tone(seconds, &[1.0, 0.9, 0.9, 0.8, 0.7, 0.6, 0.4, 0.3], pitch);
    let rough = throat.shape(|time| ramp(time / 0.08) * (0.7 + 0.3 * (time * 170.0).sin()));
    rough.driven(2.0).low_pass(1700.0).ending(seconds, seconds * 0.5).normalized()
}

/// Small sounds spread unevenly over a time; `grain` gets an index and a random pitch ratio.
pub fn scatter(count: u8, seconds: f32, grain: impl Fn(f32, f32) -> Wave) -> Wave {
    let mut noise = Noise(count.into());
    (0..count).map(f32::from).fold(Wave::default(), |sum, index| {
        let start = (index + 0.3 * noise.draw()).max(0.0) * seconds / f32::from(count);
        let gain = 1.0 - 0.6 * index / f32::from(count);
        sum.with(start, gain, &grain(index, (0.5 * noise.draw()).exp2()))
    })
}

/// Burning: tiny pops over a time.
pub fn crackle(count: u8, seconds: f32) -> Wave {
    scatter(count, seconds, |_, ratio| burst(2400.0 * ratio, 0.025))
}
