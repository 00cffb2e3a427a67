//! Reads and checks the JSON content; ids become indices.

pub mod describe;
mod folder;
pub mod json;
mod model;
mod pack;
pub mod placeholder;
mod plural;
mod problem;
mod read;
mod template;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use folder::read_folder;
pub use folder::{read_file, read_packs};
pub use model::*;
pub use pack::{Pack, PackFile};
pub use problem::{Problem, list_problems};
pub use read::{
    Expect, LANGUAGE_MANIFEST, LANGUAGES_FOLDER, Shapes, TextRow, load_packs, load_released,
    load_shapes, load_texts, load_warnings, read_position, value_ranges,
};

/// The built-in content under one pack.
#[cfg(test)]
pub fn load(pack: &[PackFile]) -> Result<Content, Vec<Problem>> {
    load_packs(&[Pack::of(pack)])
}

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
