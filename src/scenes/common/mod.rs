//! What several screens show alike.

pub mod art;
pub mod backdrop;
mod block;
pub mod card;
mod confirm;
pub mod fight_log;
mod hud;
pub mod keywords;
pub mod memory;
pub mod notes;
pub mod parts;
pub mod signs;
mod slots;
pub mod sources;
pub mod viewer;
pub mod words;

pub use block::{BlockLook, draw_block, draw_card_block, draw_chip};
pub use confirm::Confirm;
pub use hud::{
    Forecast, TOP_ROW, TopRow, abbreviated, at_least, change_text, foretold, range_text,
};
pub use slots::{Cluster, draw_slot};
