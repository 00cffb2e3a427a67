//! Versioned snapshots and replays, behind a `Storage` trait.

mod persist;
pub mod replay;
pub mod snapshot;
