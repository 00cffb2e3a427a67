//! Holds the source to what `docs/architecture.md` says of it.

mod source;

use source::{Module, Path, Source};
use std::collections::{BTreeMap, BTreeSet};

const DOC: &str = include_str!("../../docs/architecture.md");

/// The table whose last column has this title: each row's first name, and the names in that column.
fn table(title: &str) -> BTreeMap<Path, Vec<Path>> {
    let names = |cell: &str| -> Vec<Path> {
        let quoted = cell.split('`').skip(1).step_by(2);
        quoted
            .map(|name| name.split_terminator('/').map(|part| part.replace('-', "_")).collect())
            .collect()
    };
    let rows = DOC.lines().skip_while(|line| !line.ends_with(&format!("| {title} |"))).skip(2);
    let cells = rows.map_while(|row| row.strip_prefix('|')?.strip_suffix('|'));
    let table: BTreeMap<_, _> =
        cells.map(|row| (names(row).remove(0), names(row.rsplit('|').next().unwrap()))).collect();
    assert!(!table.is_empty(), "the doc has no table with a column {title:?}");
    table
}

/// All that `start` leads to in one step or more.
fn reach<'a>(arrows: &'a BTreeMap<Path, Vec<Path>>, start: &Path) -> BTreeSet<&'a Path> {
    let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(&arrows[start]));
    while let Some(path) = next.pop() {
        if reached.insert(path) {
            next.extend(&arrows[path]);
        }
    }
    reached
}

fn forbidden_uses(source: &Source) -> Vec<String> {
    let may_use = table("may use");
    let folder = |path: &Path| {
        let folder = may_use.keys().rfind(|folder| path.starts_with(folder));
        folder.unwrap_or_else(|| panic!("the table lacks {}", path.join("/")))
    };
    let mut faults = Vec::new();
    for (path, module) in source.modules.iter().filter(|(path, _)| !path.is_empty()) {
        let allowed = reach(&may_use, folder(path));
        assert!(!allowed.contains(folder(path)), "the table has a circle through {path:?}");
        for used in module.uses.iter().filter_map(|used| source.resolve(path, used)) {
            if folder(&used) != folder(path) && !allowed.contains(folder(&used)) {
                faults.push(format!("{} uses {}", path.join("/"), used.join("/")));
            }
        }
    }
    faults
}

/// A folder's own file and those in it are one whole; so are a type and the files that add its methods.
fn files_in_circles(source: &Source) -> Vec<String> {
    let arrows_from = |path: &Path, module: &Module| {
        let adds_to = |to: &Path| {
            module.implements.iter().any(|name| source.modules[to].defines.contains(name))
        };
        let homes = module.uses.iter().filter_map(|used| source.resolve(path, used));
        homes.filter(|to| !to.starts_with(path) && !path.starts_with(to) && !adds_to(to)).collect()
    };
    let arrows =
        source.modules.iter().map(|(path, module)| (path.clone(), arrows_from(path, module)));
    let arrows: BTreeMap<Path, Vec<Path>> = arrows.collect();
    arrows
        .keys()
        .filter(|&path| reach(&arrows, path).contains(path))
        .map(|path| path.join("/"))
        .collect()
}

#[test]
fn each_folder_uses_only_what_the_table_allows() {
    assert_eq!(forbidden_uses(Source::of_the_game()), [""; 0]);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_eq!(files_in_circles(Source::of_the_game()), [""; 0]);
}

#[test]
fn the_engine_crates_are_called_where_the_table_says() {
    for (name, places) in table("called by") {
        let modules = Source::of_the_game().modules.iter();
        let callers =
            modules.filter(|(_, module)| module.uses.iter().any(|used| used.starts_with(&name)));
        let place = |path: &Path| {
            places.iter().find(|place| path.starts_with(place)).unwrap_or(path).clone()
        };
        let found: BTreeSet<Path> = callers.map(|(path, _)| place(path)).collect();
        assert_eq!(found, places.iter().cloned().collect(), "the callers of {name:?}");
    }
}

/// The enums that grow with the game, so that the compiler must list each place that a new variant needs.
const GROWING: [&str; 3] = ["Verb", "VerbSpec", "NodeKind"];

fn catch_alls(source: &Source) -> Vec<String> {
    let hiding = |(path, module): (&Path, &Module)| {
        let name = GROWING.iter().find(|&&name| module.loosely_matched.contains(name))?;
        Some(format!("{} on {name}", path.join("/")))
    };
    source.modules.iter().filter_map(hiding).collect()
}

#[test]
fn no_match_on_a_growing_enum_has_a_catch_all_arm() {
    let source = Source::of_the_game();
    for name in GROWING {
        assert!(
            source.modules.values().any(|module| module.defines.contains(name)),
            "{name} is gone"
        );
    }
    assert_eq!(catch_alls(source), [""; 0]);
}

#[test]
fn each_kind_of_breach_is_found() {
    let source = Source::read(&|path| {
        match path.join("/").as_str() {
            "" => "mod rules; mod ui;",
            "ui" => "pub struct Ui;",
            "rules" => "mod a; mod b; pub use a::*; pub use b::B; #[cfg(test)] use crate::ui::Ui;",
            "rules/a" => "use super::B; pub fn a() { crate::ui::Ui; }",
            _ => {
                "use super::{a}; pub struct B; fn b() { match v { Some(Verb::Heal) => 1, _ => 2 } }"
            }
        }
        .into()
    });
    assert_eq!(forbidden_uses(&source), ["rules/a uses ui"]);
    assert_eq!(files_in_circles(&source), ["rules/a", "rules/b"]);
    assert_eq!(catch_alls(&source), ["rules/b on Verb"]);
}
