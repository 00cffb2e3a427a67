//! A pack's pictures.

use super::node::{Origin, ProblemLog};
use super::sources::{Sources, Superseded};
use crate::content::problem::unknown;
use crate::content::{Content, Problem, Section, Table, json};
use std::collections::{BTreeMap, BTreeSet};

const MAX_SIDE: u32 = 2048;
const BAKED: &[&str] = include!(concat!(env!("OUT_DIR"), "/art_names.rs"));

/// The packs' PNG files by art name, each with the file that gave it last.
#[derive(Default)]
pub struct Pictures(BTreeMap<String, (Origin, Vec<u8>)>);

impl Pictures {
    /// Takes a file from below `art/`, which is decoded once to prove that it can be.
    pub fn add(&mut self, file: &str, origin: Origin, bytes: &[u8], log: &ProblemLog) {
        let parts = file.rsplit_once('.');
        let name = parts.and_then(|(name, end)| end.eq_ignore_ascii_case("png").then_some(name));
        let name = name.ok_or("art must be a PNG file whose name ends in .png".to_string());
        match name.and_then(|name| check_png(bytes).map(|()| name)) {
            Ok(name) => drop(self.0.insert(json::composed(name.into()), (origin, bytes.into()))),
            Err(cause) => log.add(|| Problem::in_file(&origin.shown, cause)),
        }
    }

    pub fn bytes(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.iter().map(|(name, (_, bytes))| (name.clone(), bytes.clone())).collect()
    }
}

/// Reports each boon, status or story that names a picture which is not there.
pub fn check_chosen(content: &Content, from: &Sources) {
    let known = BAKED.iter().copied().chain(content.pack_art.keys().map(String::as_str));
    let boons = content.boons.iter().map(|(id, boon)| (&from.boons[id], &boon.art));
    let statuses = content
        .statuses
        .iter()
        .flat_map(|(id, status)| status.look.pictures().map(move |art| (&from.statuses[id], art)));
    let stories = content.stories.iter().flat_map(|(id, story)| {
        story.pages.iter().filter_map(move |page| Some((&from.stories[id], page.art.as_ref()?)))
    });
    for (entry, art) in boons.chain(statuses).chain(stories) {
        if !known.clone().any(|name| name == art) {
            entry.report_with(|| unknown("picture", art, known.clone()));
        }
    }
}

/// Reports each picture that nothing would show, as its name must be misspelt.
///
/// One whose entry a later pack has removed or replaced is no fault, so any earlier entry counts.
pub fn check_names(
    content: &Content,
    pictures: &Pictures,
    earlier: &[Superseded],
    log: &ProblemLog,
) {
    if pictures.0.is_empty() {
        return;
    }
    let shown = names_shown(content, earlier);
    for (name, (origin, _)) in pictures.0.iter().filter(|(name, _)| !shown.contains(*name)) {
        let cause = || unknown("picture", name, shown.iter().map(String::as_str));
        log.add(|| Problem::in_file(&origin.shown, cause()));
    }
}

/// Every art name that some entry looks for.
fn names_shown(content: &Content, earlier: &[Superseded]) -> BTreeSet<String> {
    fn each<I: Section, T>(table: &Table<I, T>, earlier: &[Superseded]) -> Vec<String> {
        let earlier = earlier.iter().filter(|old| old.table == I::NAME).map(|old| old.key.as_str());
        table.ids().map(|id| table.key(id)).chain(earlier).map(String::from).collect()
    }
    let patterns: [(_, &[&str]); _] = [
        (each(&content.enemies, earlier), &["cast/*", "cast/*-2"]),
        (each(&content.classes, earlier), &["cast/*"]),
        (each(&content.cards, earlier), &["icons/*", "cards/*"]),
        (each(&content.relics, earlier), &["icons/*"]),
        (each(&content.traits, earlier), &["icons/*"]),
        (each(&content.equipment, earlier), &["icons/*"]),
        (each(&content.environments, earlier), &["icons/*"]),
        (each(&content.statuses, earlier), &["icons/*"]),
        (each(&content.imps, earlier), &["imps/*"]),
        (each(&content.powers, earlier), &["powers/*"]),
        (each(&content.seals, earlier), &["seals/*"]),
        (each(&content.talismans, earlier), &["talismans/*"]),
        (each(&content.events, earlier), &["events/*"]),
        (each(&content.acts, earlier), &["scenery/*-stage", "scenery/*-map"]),
    ];
    let mut names = BTreeSet::from_iter(content.boons.iter().map(|(_, boon)| boon.art.clone()));
    names.extend(content.statuses.iter().flat_map(|(_, status)| status.look.pictures()).cloned());
    let pages = content.stories.iter().flat_map(|(_, story)| &story.pages);
    names.extend(pages.filter_map(|page| page.art.clone()));
    names.extend(
        earlier.iter().filter_map(|old| old.entry.value.get("art")?.as_str()).map(String::from),
    );
    for (keys, patterns) in patterns {
        names.extend(keys.iter().flat_map(|key| patterns.iter().map(|at| at.replace('*', key))));
    }
    names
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
