//! The pieces that panels are built from.

mod entry;
mod flow;
mod pictures;

pub use entry::{Badge, Entry, entries, pick_entry};
pub use flow::{GAP, NOTE, TWO_COLUMNS, empty, figures, grid, heading, page, pair, paper_text};
pub use pictures::{
    build_height, build_strip, deck, framed, hero_on_stage, purse, round_crop, stage,
};
