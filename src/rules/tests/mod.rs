//! Tests of the rules. Worked cases bring their own cards and enemies, so that tuning cannot break them.

mod board;
mod bout;
mod combat;
mod effects;
mod endings;
mod enemies;
mod generated;
mod hazards;
mod maps;
mod previews;
mod profile;
mod properties;
mod reach;
mod runs;
pub mod wander;
