//! The pieces that the village's panels are built from.

mod entry;
mod flow;
mod pictures;
mod sheet;
mod unlockables;

pub use entry::{Badge, Entry, entries, pick_entry};
pub use flow::{NOTE, empty, figures, grid, heading, page, pair, paper_text};
pub use pictures::{
    build_height, build_strip, deck, framed, hero_on_stage, purse, round_crop, stage,
};
pub use sheet::{Tab, footer, sheet};
pub use unlockables::{equip, part_name, unlockable_entry};
