//! A pack's pictures.

use super::node::{Node, ProblemLog};
use crate::content::problem::unknown;
use crate::content::{BoonId, Content, Id, PackFile, Problem, Table, json};
use std::collections::{BTreeMap, BTreeSet};

const MAX_SIDE: u32 = 2048;
const BAKED: &[&str] = include!(concat!(env!("OUT_DIR"), "/art_names.rs"));

/// The PNG files below `art/`, by art name; each is decoded once to prove that it can be.
pub fn read(files: &[&PackFile], log: &ProblemLog) -> BTreeMap<String, Vec<u8>> {
    let mut art = BTreeMap::new();
    for (file, bytes) in files {
        let parts = file.strip_prefix("art/").and_then(|name| name.rsplit_once('.'));
        let name = parts.and_then(|(name, end)| end.eq_ignore_ascii_case("png").then_some(name));
        let name = name.ok_or("art must be a PNG file whose name ends in .png".to_string());
        match name.and_then(|name| check_png(bytes).map(|()| name)) {
            Ok(name) => drop(art.insert(json::composed(name.into()), bytes.clone())),
            Err(cause) => log.add(|| Problem::in_file(file, cause)),
        }
    }
    art
}

/// Reports each boon that names a picture which is not there.
pub fn check_boons(content: &Content, entries: &Table<BoonId, Node>) {
    let known = BAKED.iter().copied().chain(content.pack_art.keys().map(String::as_str));
    for (id, boon) in content.boons.iter() {
        if !known.clone().any(|name| name == boon.art) {
            entries[id].report_with(|| unknown("picture", &boon.art, known.clone()));
        }
    }
}

/// Reports each picture that nothing would show, as its name must be misspelt.
pub fn check_names(content: &Content, log: &ProblemLog) {
    if content.pack_art.is_empty() {
        return;
    }
    let shown = names_shown(content);
    for name in content.pack_art.keys().filter(|name| !shown.contains(*name)) {
        let cause = || unknown("picture", name, shown.iter().map(String::as_str));
        log.add(|| Problem::in_file(&format!("art/{name}.png"), cause()));
    }
}

/// Every art name that some entry looks for.
fn names_shown(content: &Content) -> BTreeSet<String> {
    fn each<I: Id, T>(table: &Table<I, T>, patterns: &[&str]) -> Vec<String> {
        let names = |id| patterns.iter().map(move |pattern| pattern.replace('*', table.key(id)));
        table.ids().flat_map(names).collect()
    }
    let names = [
        each(&content.enemies, &["cast/*", "cast/*-2"]),
        each(&content.classes, &["cast/*"]),
        each(&content.cards, &["icons/*", "cards/*"]),
        each(&content.relics, &["icons/*"]),
        each(&content.traits, &["icons/*"]),
        each(&content.equipment, &["icons/*"]),
        each(&content.environments, &["icons/*"]),
        each(&content.events, &["events/*"]),
        each(&content.acts, &["scenery/*-stage", "scenery/*-map"]),
        content.boons.iter().map(|(_, boon)| boon.art.clone()).collect(),
    ];
    names.into_iter().flatten().collect()
}

fn check_png(bytes: &[u8]) -> Result<(), String> {
    let broken = |error| format!("this is not a sound PNG file: {error}");
    let mut decoder = png::Decoder::new(bytes);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if width.max(height) > MAX_SIDE {
        return Err(format!("the picture is {width} x {height}; a side can be {MAX_SIDE} at most"));
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    reader.next_frame(&mut vec![0; reader.output_buffer_size()]).map(drop).map_err(broken)
}
