//! Merges the built-in files and the packs', entry by entry, before any entry is read.

use super::document::Document;
use super::fields::Fields;
use super::node::{Node, ProblemLog};
use super::translations::Translations;
use crate::content::*;
use std::collections::{BTreeMap, BTreeSet};

const MAX_ID_LENGTH: usize = 48;

/// An entry that a later file removed or replaced.
pub struct Superseded<'a> {
    pub table: &'static str,
    pub key: String,
    pub entry: Node<'a>,
    /// The layer that did so.
    pub by: usize,
}

impl<'a> Superseded<'a> {
    fn of<I: Section>(table: &Table<I, Node<'a>>, id: I, by: &Node) -> Self {
        Self { table: I::NAME, key: table.key(id).into(), entry: table[id].clone(), by: by.layer() }
    }
}

macro_rules! sources {
    ($($(#[$doc:meta])* $table:ident: $id:ident => $entry:ty, $word:literal;)*) => {
        /// Every entry as the last file to give it wrote it.
        #[derive(Default)]
        pub struct Sources<'a> {
            $(pub $table: Table<$id, Node<'a>>,)*
            pub superseded: Vec<Superseded<'a>>,
            pub starter_deck: Option<Node<'a>>,
            pub active_enemy: Option<Node<'a>>,
            /// These merge key by key, so every layer is kept, the built-in one first.
            pub rules: Vec<Node<'a>>,
            pub modes: Vec<Node<'a>>,
            pub strings: Vec<Node<'a>>,
            pub translations: Translations<'a>,
        }

        impl<'a> Sources<'a> {
            /// Each table's keys and entries.
            pub fn tables(&self) -> Vec<Vec<(&str, &Node<'a>)>> {
                vec![$(self.$table.iter().map(|(id, node)| (self.$table.key(id), node)).collect()),*]
            }

            pub fn pack_changes(&self) -> Vec<PackChange> {
                let mut changes = Vec::new();
                $(self.note_changes(&self.$table, &mut changes);)*
                for (table, layers) in [("rules", &self.rules), ("modes", &self.modes)] {
                    for node in layers.iter().filter(|node| node.layer() > 0) {
                        let (layer, kind) = (node.layer(), ChangeKind::Replaces);
                        let keys = node.value.as_object().unwrap_or_default().iter();
                        changes.extend(keys.map(|(key, _)| PackChange { layer, kind, table, key: key.clone() }));
                    }
                }
                changes
            }

            fn merge_table(&mut self, kind: &str, file: &Fields<'a>, log: &ProblemLog) {
                $(if kind == $id::NAME {
                    self.superseded.extend(remove(&mut self.$table, file, log));
                    merge(&mut self.$table, file, &mut self.superseded);
                })*
            }
        }
    };
}
with_tables!(sources);

impl<'a> Sources<'a> {
    pub fn merge(documents: &'a [Document], log: &'a ProblemLog) -> Self {
        let mut sources = Self::default();
        for document in documents {
            let root = document.root(log);
            match document.kind().as_str() {
                "translations" => sources.translations.add(&root, None),
                "languages" => sources.translations.add_language_file(&document.name, root),
                "strings" => sources.strings.push(root),
                "rules" => sources.rules.push(root),
                "modes" => sources.modes.push(root),
                table => sources.add(table, &root.fields(), log),
            }
        }
        // A pack's acts lengthen the road, and the secret ones still lie past its end.
        sources.acts.move_to_end(|act| act.value.get("tales").is_some());
        sources
    }

    fn note_changes<I: Section>(&self, table: &Table<I, Node>, changes: &mut Vec<PackChange>) {
        let earlier = self.superseded.iter().filter(|old| old.table == I::NAME);
        let replaced = BTreeSet::from_iter(earlier.clone().map(|old| old.key.as_str()));
        let change =
            |layer, kind, key: &str| PackChange { layer, kind, table: I::NAME, key: key.into() };
        for (id, entry) in table.iter().filter(|(_, entry)| entry.layer() > 0) {
            let key = table.key(id);
            let kind = if replaced.contains(key) { ChangeKind::Replaces } else { ChangeKind::Adds };
            changes.push(change(entry.layer(), kind, key));
        }
        let gone = earlier.filter(|old| table.find(&old.key).is_none());
        changes.extend(gone.map(|old| change(old.by, ChangeKind::Removes, &old.key)));
    }

    fn add(&mut self, table: &str, file: &Fields<'a>, log: &ProblemLog) {
        self.merge_table(table, file, log);
        if table == CardId::NAME {
            self.starter_deck = file.get("starterDeck").cloned().or(self.starter_deck.take());
        } else if table == EnemyId::NAME {
            self.active_enemy = file.get("activeEnemy").cloned().or(self.active_enemy.take());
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

fn merge<'a, I: Section>(
    table: &mut Table<I, Node<'a>>,
    file: &Fields<'a>,
    superseded: &mut Vec<Superseded<'a>>,
) {
    for (key, entry) in file.get(I::NAME).map(Node::members).unwrap_or_default() {
        let plain = key.chars().all(|c| c.is_alphanumeric() || "-_ '.".contains(c));
        if !plain || key.trim() != key || !(1..=MAX_ID_LENGTH).contains(&key.chars().count()) {
            entry.report(format!("an id is 1 to {MAX_ID_LENGTH} letters, digits, - or _"));
        }
        if table.len() == MAX_ENTRIES {
            return entry.report(format!("there are more than {MAX_ENTRIES} {}", I::NAME));
        }
        if let Some(id) = table.find(key) {
            let old = &table[id];
            // Else the names of a pack's two files would decide, unnoticed, which one counts.
            if old.layer() == entry.layer() && !old.file().eq_ignore_ascii_case(entry.file()) {
                entry.report(format!("{} has this {} too", old.file(), I::ENTRY));
            }
            superseded.push(Superseded::of(table, id, &entry));
        }
        table.insert(key, entry);
    }
}

/// Drops the entries that a file lists under `remove`.
fn remove<'a, I: Section>(
    table: &mut Table<I, Node<'a>>,
    file: &Fields,
    log: &ProblemLog,
) -> Vec<Superseded<'a>> {
    let mut gone = BTreeMap::new();
    for item in file.items("remove", 0..=MAX_ENTRIES) {
        let Some(key) = item.string() else { continue };
        // Two packs may well remove the same entry.
        if table.find(key).is_none() && log.removal::<I>(key).is_some() {
            continue;
        }
        let Some(id) = item.find(key, table) else { continue };
        if I::NAME == ClassId::NAME && id.index() == 0 {
            item.report("every new profile needs the first class: it can be replaced, not removed");
        } else {
            item.note_removal::<I>(key);
            gone.insert(key, Superseded::of(table, id, &item));
        }
    }
    if !gone.is_empty() {
        table.retain(|key| !gone.contains_key(key));
    }
    gone.into_values().collect()
}
