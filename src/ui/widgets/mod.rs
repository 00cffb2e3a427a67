//! Buttons, panels and the other parts that screens share.

mod button;
mod controls;
mod pages;
mod panel;
mod tooltip;

pub use button::Button;
pub use tooltip::Note;

/// The least width and height of anything to touch.
pub const MIN_TARGET: f32 = 44.0;
