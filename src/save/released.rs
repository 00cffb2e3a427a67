//! The files that the first release wrote, for the tests that keep them opening.

use crate::content::{self, Content, Pack};
use std::fs;
use std::path::{Path, PathBuf};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released").join(name)
}

pub fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// The name and text of each file in `saves` or `replays`.
pub fn all(folder: &str) -> Vec<(String, String)> {
    let names = fs::read_dir(path(folder)).unwrap().map(|file| file.unwrap().file_name());
    let mut names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
    names.sort();
    names.into_iter().map(|name| (name.clone(), text(&format!("{folder}/{name}")))).collect()
}

/// The pack that the file with this name was played with; empty if there was none.
pub fn pack_for(name: &str) -> Vec<Pack> {
    if name.starts_with("pack.") { content::read_packs(&[path("pack")]).unwrap() } else { vec![] }
}

/// Today's content, with the pack that this file needs.
pub fn content_for(name: &str) -> Content {
    let pack = pack_for(name);
    if pack.is_empty() { Content::built_in().clone() } else { content::load_packs(&pack).unwrap() }
}
