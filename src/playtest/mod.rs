//! What a playtest leaves behind: replays of runs, recordings of touches, and testers' profiles.

mod file_queue;
mod journal;
#[cfg(test)]
pub mod mutation;
mod profile_owner;
mod recorder;
#[cfg(test)]
pub mod tests;

pub use journal::Journal;
pub use profile_owner::ProfileOwner;
pub use recorder::{Recorder, board_area};
