//! Versioned snapshots and replays, behind a `Storage` trait.

pub mod crash;
pub mod file_queue;
mod journal;
#[cfg(test)]
mod lock_tests;
mod migrate;
#[cfg(test)]
pub mod mutation;
mod profile_owner;
pub mod progress;
mod record;
pub mod recording;
#[cfg(test)]
pub mod released;
pub mod replay;
mod settings;
mod slot;
pub mod snapshot;
mod soundness;
mod spares;
mod storage;
mod waiting;

pub use journal::Journal;
pub use profile_owner::ProfileOwner;
pub use record::Fault;
pub use settings::Settings;
pub use slot::{Notice, SaveSlot, Unusable};
pub use spares::{Spare, Spares};
pub use storage::{Claim, Files, Memory, Storage};
pub use waiting::WaitingRun;
