//! Tests of the rules. Worked cases bring their own cards and enemies, so that tuning cannot break them.

mod board;
pub mod bout;
mod candle;
mod career;
mod combat;
mod effects;
mod endings;
mod enemies;
pub mod example_packs;
mod generated;
mod hazards;
mod imps;
mod lantern;
mod maps;
mod omens;
mod previews;
mod profile;
mod properties;
mod reach;
mod rings;
mod runs;
mod seals;
mod statuses;
mod tales;
mod talismans;
mod vocabulary;
pub mod wander;
