//! Tests of reading, merging and checking.

mod checker;
mod folder;
mod languages;
mod layers;
mod mutation;
mod packs;
mod pools;
mod positions;
mod shipped;
mod syntax;

use super::*;
use std::path::{Path, PathBuf};

fn pack(files: &[(&str, &str)]) -> Vec<PackFile> {
    files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
}

#[track_caller]
fn loaded(files: &[(&str, &str)]) -> Content {
    load(&pack(files)).unwrap_or_else(|problems| panic!("{}", list_problems(&problems)))
}

/// Each problem as the player would read it.
fn problems(pack: &[PackFile]) -> Vec<String> {
    load(pack).err().unwrap_or_default().iter().map(Problem::to_string).collect()
}

/// Asserts that there is exactly one problem, and that it holds these words.
#[track_caller]
fn assert_only(problems: &[String], words: &str) {
    assert!(matches!(problems, [only] if only.contains(words)), "wanted {words}: {problems:#?}");
}

fn card<'a>(content: &'a Content, key: &str) -> &'a Card {
    &content.cards[content.cards.find(key).unwrap()]
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn example_pack() -> Vec<PackFile> {
    read_folder(&project("examples/packs/scarecrow")).unwrap()
}

/// The shipped files that hold entries or rules, as a pack.
fn shipped_pack() -> Vec<PackFile> {
    let mut files = read_folder(&project("data")).unwrap();
    files.retain(|(name, _)| !name.starts_with("strings/") && !name.starts_with("languages/"));
    files
}
