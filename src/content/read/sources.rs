//! Merges the built-in files and a pack's, entry by entry, before any entry is read.

use super::fields::Fields;
use super::node::{Node, ProblemLog};
use super::text::Translations;
use crate::content::json::{self, Value};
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

/// A kind of entry, known by its id type.
pub trait Section: Id {
    /// The key that the entries stand under, and their file's name without `.json`.
    const NAME: &str;
    /// What a message calls one entry.
    const ENTRY: &str;
}

macro_rules! sections {
    ($($id:ident $name:literal $entry:literal,)*) => {$(
        impl Section for $id {
            const NAME: &str = $name;
            const ENTRY: &str = $entry;
        }
    )*};
}

sections! {
    ActId "acts" "act",
    BoonId "boons" "boon",
    CardId "cards" "card",
    ChallengeId "challenges" "challenge",
    ClassId "classes" "class",
    EncounterId "encounters" "encounter",
    EnemyId "enemies" "enemy",
    EnvironmentId "environments" "environment",
    EquipmentId "equipment" "equipment",
    RelicId "relics" "relic",
    MapEventId "events" "event",
    TraitId "traits" "trait",
    TwistId "twists" "twist",
}

/// A parsed file.
pub struct Document {
    /// Its path within the data in small letters, which says what it holds.
    name: String,
    /// What problems call it.
    shown: String,
    value: Value,
}

impl Document {
    pub fn parse(name: &str, shown: String, bytes: &[u8], log: &ProblemLog) -> Option<Self> {
        let (value, problems) = json::parse_all(&shown, bytes);
        problems.into_iter().for_each(|problem| log.add(|| problem));
        if value.is_none() {
            log.give_up_on(&shown.to_lowercase());
        }
        Some(Self { name: name.to_lowercase(), shown, value: value? })
    }

    pub fn of(name: &str, value: &Value) -> Self {
        Self { name: name.into(), shown: name.into(), value: value.clone() }
    }

    pub fn root<'a>(&'a self, log: &'a ProblemLog) -> Node<'a> {
        Node::root(&self.shown, &self.value, log)
    }
}

/// Whether a pack's file is one to parse; if not, it is reported.
pub fn check_file_name(name: &str, log: &ProblemLog) -> bool {
    let plain = name.to_lowercase();
    let is_strings = plain.starts_with("strings/") && plain.ends_with(".json");
    let known = is_strings || FILES.contains(&plain.as_str());
    let cause = || match (name.split_once('/'), plain.split_once('/')) {
        (Some((folder, _)), Some((_, rest)))
            if FILES.contains(&rest) || rest.starts_with("art/") =>
        {
            format!("this lies one folder too deep; if \"{folder}\" is the pack, name it in --data")
        }
        _ => unknown("file", name, FILES),
    };
    if !known {
        log.add(|| Problem::in_file(name, cause()));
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
    pub events: Table<MapEventId, Node<'a>>,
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
}

impl<'a> Sources<'a> {
    pub fn merge(documents: &'a [Document], log: &'a ProblemLog) -> Self {
        let mut sources = Self::default();
        for document in documents {
            let root = document.root(log);
            match document.name.as_str() {
                "translations.json" => sources.translations = Translations::new(&root),
                name if name.starts_with("strings/") => sources.strings.push(root),
                "rules.json" => sources.rules.push(root),
                "modes.json" => sources.modes.push(root),
                name => sources.add(name, &root),
            }
        }
        sources
    }

    fn add(&mut self, name: &str, root: &Node<'a>) {
        let file = root.fields();
        match name {
            "cards.json" => {
                merge(&mut self.cards, &file);
                self.starter_deck = file.get("starterDeck").cloned().or(self.starter_deck.take());
            }
            "enemies.json" => {
                merge(&mut self.enemies, &file);
                self.active_enemy = file.get("activeEnemy").cloned().or(self.active_enemy.take());
            }
            "relics.json" => merge(&mut self.relics, &file),
            "acts.json" => merge(&mut self.acts, &file),
            "encounters.json" => merge(&mut self.encounters, &file),
            "environments.json" => merge(&mut self.environments, &file),
            "events.json" => merge(&mut self.events, &file),
            "boons.json" => merge(&mut self.boons, &file),
            "classes.json" => merge(&mut self.classes, &file),
            "traits.json" => merge(&mut self.traits, &file),
            "equipment.json" => merge(&mut self.equipment, &file),
            "challenges.json" => merge(&mut self.challenges, &file),
            "twists.json" => merge(&mut self.twists, &file),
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

fn merge<'a, I: Section>(table: &mut Table<I, Node<'a>>, file: &Fields<'a>) {
    for (key, entry) in file.get(I::NAME).map(Node::members).unwrap_or_default() {
        let plain = key.chars().all(|c| c.is_alphanumeric() || "-_ '.".contains(c));
        if !plain || key.trim() != key || !(1..=MAX_ID_LENGTH).contains(&key.chars().count()) {
            entry.report(format!("an id is 1 to {MAX_ID_LENGTH} letters, digits, - or _"));
        }
        if table.len() == MAX_ENTRIES {
            return entry.report(format!("there are more than {MAX_ENTRIES} {}", I::NAME));
        }
        table.insert(key, entry);
    }
}
