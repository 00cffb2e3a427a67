//! Versioned snapshots and replays, behind a `Storage` trait.

mod persist;
pub mod recording;
#[cfg(test)]
pub mod released;
pub mod replay;
mod slot;
pub mod snapshot;
mod storage;

pub use slot::{Notice, Slot, Unusable};
pub use storage::{Claim, Files, Memory, Storage};
