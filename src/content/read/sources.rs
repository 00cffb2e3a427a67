//! Merges the built-in files and a pack's, entry by entry, before any entry is read.

use super::fields::Fields;
use super::node::{Node, ProblemLog};
use super::text::Translations;
use crate::content::json::{self, Value};
use crate::content::problem::unknown;
use crate::content::*;

const MAX_ID_LENGTH: usize = 48;

/// The kinds of file besides the tables'.
const OTHER_KINDS: [&str; 4] = ["rules", "modes", "strings", "translations"];

/// A parsed file.
pub struct Document {
    /// What it holds, such as `cards`.
    kind: String,
    /// What problems call it.
    shown: String,
    value: Value,
}

impl Document {
    pub fn parse(name: &str, shown: String, bytes: &[u8], log: &ProblemLog) -> Option<Self> {
        let (value, problems) = json::parse_all(&shown, bytes);
        problems.into_iter().for_each(|problem| log.add(|| problem));
        if value.is_none() {
            log.give_up_on(&kind_of(name));
        }
        Some(Self { kind: kind_of(name), shown, value: value? })
    }

    pub fn of(name: &str, value: &Value) -> Self {
        Self { kind: kind_of(name), shown: name.into(), value: value.clone() }
    }

    pub fn root<'a>(&'a self, log: &'a ProblemLog) -> Node<'a> {
        Node::root(&self.shown, &self.value, log)
    }
}

/// What a file holds: `cards` for both `cards.json` and `cards/monk.json`.
fn kind_of(name: &str) -> String {
    let name = name.to_lowercase();
    let kind = name.split_once('/').map(|(folder, _)| folder).or(name.strip_suffix(".json"));
    kind.unwrap_or_default().into()
}

fn kinds() -> impl Iterator<Item = &'static str> {
    Sources::TABLES.iter().copied().chain(OTHER_KINDS)
}

fn is_known(name: &str) -> bool {
    let kind = kind_of(name);
    name.to_lowercase().ends_with(".json") && kinds().any(|known| known == kind)
}

/// Whether a pack's file is one to parse; if not, it is reported.
pub fn check_file_name(name: &str, log: &ProblemLog) -> bool {
    let cause = || match name.split_once('/') {
        Some((folder, _)) if kinds().any(|kind| kind.eq_ignore_ascii_case(folder)) => {
            "a file in this folder must have a name that ends in .json".into()
        }
        Some((folder, rest)) if is_known(rest) || rest.starts_with("art/") => {
            format!("this lies one folder too deep; if \"{folder}\" is the pack, name it in --data")
        }
        Some((folder, _)) => unknown("folder", folder, kinds().chain(["art"])),
        None => {
            let files = Vec::from_iter(kinds().map(|kind| format!("{kind}.json")));
            unknown("file", name, files.iter().map(String::as_str))
        }
    };
    let known = is_known(name);
    if !known {
        log.add(|| Problem::in_file(name, cause()));
    }
    known
}

macro_rules! sources {
    ($($(#[$doc:meta])* $table:ident: $id:ident => $entry:ty, $word:literal;)*) => {
        /// Every entry as the last file to give it wrote it.
        #[derive(Default)]
        pub struct Sources<'a> {
            $(pub $table: Table<$id, Node<'a>>,)*
            pub starter_deck: Option<Node<'a>>,
            pub active_enemy: Option<Node<'a>>,
            /// These merge key by key, so every layer is kept, the built-in one first.
            pub rules: Vec<Node<'a>>,
            pub modes: Vec<Node<'a>>,
            pub strings: Vec<Node<'a>>,
            pub translations: Translations<'a>,
        }

        impl<'a> Sources<'a> {
            const TABLES: &'static [&'static str] = &[$($id::NAME),*];

            /// Each table's keys and entries.
            pub fn tables(&self) -> Vec<Vec<(&str, &Node<'a>)>> {
                vec![$(self.$table.iter().map(|(id, node)| (self.$table.key(id), node)).collect()),*]
            }

            fn merge_table(&mut self, kind: &str, file: &Fields<'a>) {
                $(if kind == $id::NAME {
                    merge(&mut self.$table, file);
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
            match document.kind.as_str() {
                "translations" => sources.translations = Translations::new(&root),
                "strings" => sources.strings.push(root),
                "rules" => sources.rules.push(root),
                "modes" => sources.modes.push(root),
                table => sources.add(table, &root.fields()),
            }
        }
        sources
    }

    fn add(&mut self, table: &str, file: &Fields<'a>) {
        self.merge_table(table, file);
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
