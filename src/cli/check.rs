//! `wickbound check`: validates the content.

use super::{Global, Outcome, print};
use crate::content::json::Value;
use crate::content::{CardRole, Content, Tier};

#[derive(clap::Args)]
pub struct Args {
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let counts = counts(&global.content()?);
    if args.json {
        return print(format_args!("{:#}", Value::object(counts.map(|(key, n)| (key, n.into())))));
    }
    let lines = counts.map(|(key, count)| format!("{count:>5} {key}"));
    print(format_args!("No problems found.\n{}", lines.join("\n")))
}

fn counts(content: &Content) -> [(&'static str, usize); 11] {
    let cards = |role| content.cards.matching(|_, card| card.role == role).len();
    let enemies = |tier| content.enemies.matching(|_, enemy| enemy.tier == tier).len();
    [
        ("classes", content.classes.len()),
        ("actives", cards(CardRole::Active)),
        ("awakenings", cards(CardRole::Awakening)),
        ("passives", cards(CardRole::Passive)),
        ("relics", content.relics.len()),
        ("enemies", enemies(Tier::Normal)),
        ("elites", enemies(Tier::Elite)),
        ("bosses", enemies(Tier::Boss)),
        ("events", content.events.len()),
        ("equipment", content.equipment.len()),
        ("traits", content.traits.len()),
    ]
}
