//! Records a playtest's touches, and what the game made of them.

mod recorder;
#[cfg(test)]
pub mod tests;

pub use recorder::{Recorder, board_area};
