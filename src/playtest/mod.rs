//! What a playtest leaves behind: replays of runs, recordings of touches, and testers' profiles.

mod journal;
#[cfg(test)]
pub mod mutation;
mod recorder;
mod scribe;
#[cfg(test)]
pub mod tests;
mod who;

pub use journal::Journal;
pub use recorder::{Recorder, board_area};
pub use who::Who;
