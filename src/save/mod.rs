//! Versioned snapshots and replays, behind a `Storage` trait.

pub mod snapshot;
