//! `wickbound check`: validates the content.

use super::{Global, Outcome, json, print};
use crate::content::{CardRole, Content, Tier};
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
    enemies: usize,
    elites: usize,
    bosses: usize,
    events: usize,
    equipment: usize,
    traits: usize,
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let counts = counts(&global.content()?);
    if args.json {
        return print(json::indented(&counts));
    }
    let counts = json::tree(&counts);
    let lines = counts.as_object().unwrap_or_default().iter();
    let lines = Vec::from_iter(lines.map(|(key, count)| format!("{:>5} {key}", count.to_string())));
    print(format_args!("No problems found.\n{}", lines.join("\n")))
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
        enemies: enemies(Tier::Normal),
        elites: enemies(Tier::Elite),
        bosses: enemies(Tier::Boss),
        events: content.events.len(),
        equipment: content.equipment.len(),
        traits: content.traits.len(),
    }
}
