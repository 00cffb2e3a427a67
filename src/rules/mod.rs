//! The game itself: a command is either refused, leaving all unchanged, or returns events.
//!
//! Nothing here knows a clock, window, file, float, global or hash order.

mod bag;
mod best_chain;
mod board;
mod board_event;
mod build;
mod chain;
mod chronicle;
mod combat_sim;
mod command;
mod counters;
mod effect_index;
mod engine;
mod event;
mod fight;
mod game;
mod hit_sum;
mod map;
mod nook;
mod omens;
mod pool;
mod pool_entry;
mod position;
mod pouch;
mod power;
mod preview;
mod profile;
mod random;
mod ring;
mod run;
mod run_state;
mod score;
mod seed;
mod setup;
mod statuses;
#[cfg(test)]
pub mod tests;
mod unlocks;

pub use best_chain::*;
pub use board::*;
pub use board_event::*;
pub use build::*;
pub use chain::*;
pub use chronicle::Chronicle;
pub use combat_sim::CombatSim;
pub use command::*;
pub use counters::*;
pub use effect_index::*;
#[cfg(test)]
pub use engine::ENGINES_STARTED;
pub use engine::{CombatQuery, IntentPart};
pub use event::*;
pub use fight::*;
pub use game::*;
pub use hit_sum::*;
pub use map::*;
pub use nook::*;
pub use omens::*;
pub use pool::*;
pub use pool_entry::*;
pub use position::*;
pub use pouch::Pouch;
pub use power::Lantern;
pub use preview::*;
pub use profile::*;
pub use random::*;
pub use ring::*;
pub use run::*;
pub use run_state::*;
pub use score::*;
pub use seed::*;
pub use setup::*;
pub use statuses::*;

use crate::content::MAX_AMOUNT;

/// Brings any intermediate result back into the range that amounts live in.
fn bounded(value: impl Into<i128>) -> i32 {
    value.into().clamp((-MAX_AMOUNT).into(), MAX_AMOUNT.into()) as i32
}

/// That many hundredths of a value, rounded down.
fn percent_of(value: i32, percent: i32) -> i32 {
    bounded(i64::from(value) * i64::from(percent.max(0)) / 100)
}

/// Adds to an amount that cannot be negative.
fn grow(amount: &mut i32, by: i32) {
    *amount = bounded(amount.saturating_add(by)).max(0);
}
