//! Reads and checks the JSON content; ids become indices.

pub mod describe;
mod folder;
pub mod json;
mod model;
pub mod placeholder;
mod plural;
mod problem;
mod read;
mod template;
#[cfg(test)]
mod tests;

pub use folder::{read_file, read_folder};
pub use model::*;
pub use problem::{Problem, list_problems};
pub use read::{load, load_released, read_position};

/// A pack's file: its path from the pack's folder, with `/` between the parts, and its bytes.
pub type PackFile = (String, Vec<u8>);

#[cfg(test)]
impl Content {
    /// The shipped content, read on first use.
    pub fn built_in() -> &'static Content {
        use std::sync::OnceLock;
        static CONTENT: OnceLock<Content> = OnceLock::new();
        CONTENT.get_or_init(|| {
            load(&[]).unwrap_or_else(|problems| panic!("{}", list_problems(&problems)))
        })
    }
}
