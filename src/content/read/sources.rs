//! Merges the built-in files and a pack's, entry by entry, before any entry is read.

use super::fields::Fields;
use super::node::{Log, Node};
use super::text::Translations;
use crate::content::json::{self, Json, Value};
use crate::content::problem::unknown;
use crate::content::*;

const MAX_ID_LENGTH: usize = 48;

/// The JSON files that a pack can have, besides those in `strings/`.
const FILES: [&str; 16] = [
    "acts.json",
    "boons.json",
    "cards.json",
    "challenges.json",
    "classes.json",
    "encounters.json",
    "enemies.json",
    "environments.json",
    "equipment.json",
    "events.json",
    "modes.json",
    "relics.json",
    "rules.json",
    "traits.json",
    "translations.json",
    "twists.json",
];

/// A parsed file.
pub struct Document {
    /// Its path within the data, which says what it holds.
    name: String,
    /// What problems call it.
    shown: String,
    value: Value,
}

impl Document {
    pub fn parse(name: &str, shown: String, bytes: &[u8], log: &Log) -> Option<Self> {
        let (value, problems) = json::parse_all(&shown, bytes);
        problems.into_iter().for_each(|problem| log.add(|| problem));
        Some(Self { name: name.into(), shown, value: value? })
    }

    pub fn root<'a>(&'a self, log: &'a Log) -> Node<'a> {
        Node::root(&self.shown, &self.value, log)
    }
}

/// Whether a pack's file is one to parse; if not, it is reported.
pub fn check_file_name(name: &str, log: &Log) -> bool {
    let known = FILES.contains(&name) || name.starts_with("strings/") && name.ends_with(".json");
    if !known {
        log.add(|| Problem::in_file(name, unknown("file", name, FILES)));
    }
    known
}

/// Every entry as the last file to give it wrote it.
#[derive(Default)]
pub struct Sources<'a> {
    pub cards: Table<CardId, Node<'a>>,
    pub relics: Table<RelicId, Node<'a>>,
    pub enemies: Table<EnemyId, Node<'a>>,
    pub acts: Table<ActId, Node<'a>>,
    pub encounters: Table<EncounterId, Node<'a>>,
    pub environments: Table<EnvironmentId, Node<'a>>,
    pub events: Table<StoryId, Node<'a>>,
    pub boons: Table<BoonId, Node<'a>>,
    pub classes: Table<ClassId, Node<'a>>,
    pub traits: Table<TraitId, Node<'a>>,
    pub equipment: Table<EquipmentId, Node<'a>>,
    pub challenges: Table<ChallengeId, Node<'a>>,
    pub twists: Table<TwistId, Node<'a>>,
    pub starter_deck: Option<Node<'a>>,
    pub active_enemy: Option<Node<'a>>,
    /// These merge key by key, so every layer is kept, the built-in one first.
    pub rules: Vec<Node<'a>>,
    pub modes: Vec<Node<'a>>,
    pub strings: Vec<Node<'a>>,
    pub translations: Translations<'a>,
    pub fingerprint: Fingerprint,
}

impl<'a> Sources<'a> {
    pub fn merge(documents: &'a [Document], log: &'a Log) -> Self {
        let mut sources = Self::default();
        for document in documents {
            let root = document.root(log);
            match document.name.as_str() {
                "translations.json" => sources.translations = Translations::new(&root),
                name if name.starts_with("strings/") => sources.strings.push(root),
                name => {
                    sources.fingerprint.add(root.value);
                    sources.add(name, root);
                }
            }
        }
        sources
    }

    fn add(&mut self, name: &str, root: Node<'a>) {
        match name {
            "rules.json" => return self.rules.push(root),
            "modes.json" => return self.modes.push(root),
            _ => {}
        }
        let file = root.fields();
        match name {
            "cards.json" => {
                merge(&mut self.cards, &file, "cards");
                self.starter_deck = file.get("starterDeck").cloned().or(self.starter_deck.take());
            }
            "enemies.json" => {
                merge(&mut self.enemies, &file, "enemies");
                self.active_enemy = file.get("activeEnemy").cloned().or(self.active_enemy.take());
            }
            "relics.json" => merge(&mut self.relics, &file, "relics"),
            "acts.json" => merge(&mut self.acts, &file, "acts"),
            "encounters.json" => merge(&mut self.encounters, &file, "encounters"),
            "environments.json" => merge(&mut self.environments, &file, "environments"),
            "events.json" => merge(&mut self.events, &file, "events"),
            "boons.json" => merge(&mut self.boons, &file, "boons"),
            "classes.json" => merge(&mut self.classes, &file, "classes"),
            "traits.json" => merge(&mut self.traits, &file, "traits"),
            "equipment.json" => merge(&mut self.equipment, &file, "equipment"),
            "challenges.json" => merge(&mut self.challenges, &file, "challenges"),
            "twists.json" => merge(&mut self.twists, &file, "twists"),
            _ => root.report(unknown("file", name, FILES)),
        }
    }
}

/// Objects laid over each other, key by key.
pub fn layered<'a>(layers: &[Node<'a>]) -> Fields<'a> {
    let (first, rest) = layers.split_first().expect("the built-in file is always there");
    let mut fields = first.fields();
    rest.iter().for_each(|layer| fields.overlay(layer));
    fields
}

fn merge<'a, I: Id>(table: &mut Table<I, Node<'a>>, file: &Fields<'a>, section: &'static str) {
    for (key, entry) in file.get(section).map(Node::members).unwrap_or_default() {
        let plain = key.chars().all(|c| c.is_alphanumeric() || "-_ '.".contains(c));
        if !plain || key.trim() != key || !(1..=MAX_ID_LENGTH).contains(&key.chars().count()) {
            entry.report(format!("an id is 1 to {MAX_ID_LENGTH} letters, digits, - or _"));
        }
        if table.len() == MAX_ENTRIES {
            return entry.report(format!("there are more than {MAX_ENTRIES} {section}"));
        }
        table.insert(key, entry);
    }
}

/// An FNV-1a hash of values, blind to layout, comments and player text.
pub struct Fingerprint(pub u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    pub fn add(&mut self, value: &Value) {
        match &value.kind {
            Json::List(items) => items.iter().for_each(|item| self.add(item)),
            Json::Object(members) => {
                for (key, value) in members.iter().filter(|(key, _)| key != "name" && key != "desc")
                {
                    self.add_bytes(key.as_bytes());
                    self.add(value);
                }
            }
            Json::String(text) => self.add_bytes(text.as_bytes()),
            Json::Int(number) => self.add_bytes(&number.to_le_bytes()),
            _ => self.add_bytes(value.to_string().as_bytes()),
        }
        // Marks the end, so that moving an item into or out of a list changes the hash.
        self.add_bytes(&[0xff]);
    }

    fn add_bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}
