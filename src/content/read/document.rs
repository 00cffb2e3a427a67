//! One parsed file, and what its name says that it holds.

use super::node::{Node, Origin, ProblemLog};
use crate::content::json::{self, Value};
use crate::content::problem::unknown;
use crate::content::{Problem, TABLE_NAMES};

/// The kinds of file besides the tables'.
const OTHER_KINDS: [&str; 5] = ["languages", "rules", "modes", "strings", "translations"];

/// A parsed file.
pub struct Document {
    /// Its path within its pack.
    pub name: String,
    origin: Origin,
    value: Value,
}

impl Document {
    pub fn parse(name: &str, origin: Origin, bytes: &[u8], log: &ProblemLog) -> Option<Self> {
        let (value, problems) = json::parse_all(&origin.shown, bytes);
        problems.into_iter().for_each(|problem| log.add(|| problem));
        if value.is_none() {
            log.give_up_on(&kind_of(name));
        }
        Some(Self { name: name.into(), origin, value: value? })
    }

    /// A built-in file that is parsed already.
    pub fn of(name: &str, value: &Value) -> Self {
        let origin = Origin { shown: name.into(), layer: 0 };
        Self { name: name.into(), origin, value: value.clone() }
    }

    /// What it holds, such as `cards`.
    pub fn kind(&self) -> String {
        kind_of(&self.name)
    }

    pub fn root<'a>(&'a self, log: &'a ProblemLog) -> Node<'a> {
        Node::root(&self.origin, &self.value, log)
    }
}

/// What a file holds: `cards` for both `cards.json` and `cards/monk.json`.
fn kind_of(name: &str) -> String {
    let name = name.to_lowercase();
    let kind = name.split_once('/').map(|(folder, _)| folder).or(name.strip_suffix(".json"));
    kind.unwrap_or_default().into()
}

fn kinds() -> impl Iterator<Item = &'static str> {
    TABLE_NAMES.iter().copied().chain(OTHER_KINDS)
}

fn is_known(name: &str) -> bool {
    let kind = kind_of(name);
    name.to_lowercase().ends_with(".json")
        && !name.eq_ignore_ascii_case("languages.json")
        && kinds().any(|known| known == kind)
}

/// Whether a pack's file is one to parse; if not, it is reported.
pub fn check_file_name(name: &str, shown: &str, log: &ProblemLog) -> bool {
    let cause = || match name.split_once('/') {
        Some((folder, _)) if kinds().any(|kind| kind.eq_ignore_ascii_case(folder)) => {
            "a file in this folder must have a name that ends in .json".into()
        }
        Some((folder, rest)) if is_known(rest) || rest.starts_with("art/") => {
            format!("this lies one folder too deep; if \"{folder}\" is the pack, name it in --data")
        }
        Some((folder, _)) => unknown("folder", folder, kinds().chain(["art"])),
        None => {
            let files = Vec::from_iter(
                kinds().filter(|kind| *kind != "languages").map(|kind| format!("{kind}.json")),
            );
            unknown("file", name, files.iter().map(String::as_str))
        }
    };
    let known = is_known(name);
    if !known {
        log.add(|| Problem::in_file(shown, cause()));
    }
    known
}
