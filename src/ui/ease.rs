//! Easing curves. Each takes and returns progress from 0 to 1.

use std::f32::consts::PI;

/// How far `time` is through the span that begins at `start` and lasts `length`.
pub fn span(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Moves `value` toward `goal` by at most `step`.
pub fn approach(value: f32, goal: f32, step: f32) -> f32 {
    if (goal - value).abs() <= step { goal } else { value + step.copysign(goal - value) }
}

pub fn quad_in(t: f32) -> f32 {
    t * t
}

pub fn cubic_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

pub fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Overshoots a little, then settles.
pub fn back_out(t: f32) -> f32 {
    1.0 + 2.7 * (t - 1.0).powi(3) + 1.7 * (t - 1.0).powi(2)
}

/// Rises to 1 halfway and returns to 0.
pub fn arc(t: f32) -> f32 {
    (t * PI).sin().max(0.0)
}

/// Swings between -1 and 1 once every `period` of `time`.
pub fn wave(time: f32, period: f32) -> f32 {
    (time / period * 2.0 * PI).sin()
}
