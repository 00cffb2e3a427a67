//! `wickbound check`: validates the content, and warns of what is probably a slip.

mod looks;
mod schema;

use super::{Failure, Global, Outcome, json, print, write_file};
use crate::content::{self, CardRole, Content, Lang, Language, Languages, Problem, Tier};
use nanoserde::SerJson;
use schema::Schemas;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
    /// Instead, write a JSON Schema for each kind of file into this folder, for an editor
    #[arg(long, value_name = "DIR", num_args = 0..=1, default_missing_value = "schemas")]
    #[arg(conflicts_with = "json")]
    schema: Option<PathBuf>,
    /// Instead, print the range of every number and list
    #[arg(long, conflicts_with_all = ["json", "schema"])]
    limits: bool,
}

#[derive(SerJson)]
struct Counts {
    classes: usize,
    actives: usize,
    awakenings: usize,
    passives: usize,
    relics: usize,
    seals: usize,
    talismans: usize,
    enemies: usize,
    elites: usize,
    bosses: usize,
    events: usize,
    equipment: usize,
    traits: usize,
    tales: usize,
    twists: usize,
    /// Only if there are any.
    warnings: Option<Vec<String>>,
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let content = global.content()?;
    if args.limits {
        return print(Schemas::new().limits().trim_end());
    }
    if let Some(folder) = &args.schema {
        return write_schemas(&content, folder);
    }
    let warnings = Vec::from_iter(warnings(global)?.iter().map(Problem::to_string));
    if args.json {
        let warnings = Some(warnings).filter(|all| !all.is_empty());
        return print(json::indented(&Counts { warnings, ..counts(&content) }));
    }
    let mut lines = Vec::from_iter(warnings.iter().map(|warning| format!("warning: {warning}")));
    lines.push(match warnings.len() {
        0 => "No problems found.".into(),
        1 => "It loads, with 1 warning.".into(),
        count => format!("It loads, with {count} warnings."),
    });
    lines.extend(content.describe_packs(0).iter().map(|change| format!("The pack {change}")));
    let counts = json::tree(&counts(&content));
    let counts = counts.as_object().unwrap_or_default().iter();
    lines.extend(counts.map(|(key, count)| format!("{:>5} {key}", count.to_string())));
    lines.extend(coverage(&content.languages));
    print(lines.join("\n"))
}

fn warnings(global: &Global) -> Outcome<Vec<Problem>> {
    let packs = global.packs()?;
    let ((content, texts), (_, shipped)) =
        (content::load_texts(&packs)?, content::load_texts(&[])?);
    let of_looks = [looks::texts(&content, &texts, &shipped), looks::stand_ins(&content)];
    Ok([content::load_warnings(&packs)?, of_looks.concat()].concat())
}

fn write_schemas(content: &Content, folder: &Path) -> Outcome {
    std::fs::create_dir_all(folder).map_err(|error| Failure::in_file(folder, error))?;
    let schemas = Schemas::new();
    for kind in Schemas::kinds() {
        let schema = json::indented(&schemas.of(kind, content));
        write_file(&folder.join(format!("{kind}.schema.json")), schema + "\n")?;
    }
    print(format_args!("{} schemas are in {}", Schemas::kinds().count(), folder.display()))
}

/// How far each translation has come.
fn coverage(languages: &Languages) -> Vec<String> {
    let all = languages.get(Lang::ENGLISH).texts;
    let line = |Language { lang, texts, outdated, .. }: &Language| match outdated {
        0 => format!("{}: {texts} of {all} texts", lang.tag()),
        _ => format!("{}: {texts} of {all} texts, and {outdated} outdated", lang.tag()),
    };
    languages.0.iter().filter(|language| language.lang != Lang::ENGLISH).map(line).collect()
}

fn counts(content: &Content) -> Counts {
    let cards = |role| content.cards.matching(|_, card| card.role == role).len();
    let enemies = |tier| content.enemies.matching(|_, enemy| enemy.tier == tier).len();
    Counts {
        classes: content.classes.len(),
        actives: cards(CardRole::Active),
        awakenings: cards(CardRole::Awakening),
        passives: cards(CardRole::Passive),
        relics: content.relics.len(),
        seals: content.seals.len(),
        talismans: content.talismans.len(),
        enemies: enemies(Tier::Normal),
        elites: enemies(Tier::Elite),
        bosses: enemies(Tier::Boss),
        events: content.events.len(),
        equipment: content.equipment.len(),
        traits: content.traits.len(),
        tales: content.tales.len(),
        twists: content.twists.len(),
        warnings: None,
    }
}
