//! `wickbound check`: validates the content.

use super::{Global, Outcome, json, print};
use crate::content::{CardRole, Content, Lang, Language, Languages, Tier};
use nanoserde::SerJson;

#[derive(clap::Args)]
pub struct Args {
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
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
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let content = global.content()?;
    let counts = counts(&content);
    if args.json {
        return print(json::indented(&counts));
    }
    let counts = json::tree(&counts);
    let lines = counts.as_object().unwrap_or_default().iter();
    let lines = Vec::from_iter(lines.map(|(key, count)| format!("{:>5} {key}", count.to_string())));
    let (lines, languages) = (lines.join("\n"), coverage(&content.languages).join("\n"));
    print(format_args!("No problems found.\n{lines}\n{languages}"))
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
    }
}
