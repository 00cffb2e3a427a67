//! Versioned snapshots and replays, behind a `Storage` trait.

mod persist;
pub mod progress;
pub mod recording;
#[cfg(test)]
pub mod released;
pub mod replay;
mod slot;
pub mod snapshot;
mod spares;
mod storage;

pub use slot::{Notice, SaveSlot, Unusable};
pub use spares::{Spare, Spares};
pub use storage::{Claim, Files, Memory, Storage};
