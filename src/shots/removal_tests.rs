//! The game on the least content that a pack can leave.

use super::Shot;
use crate::bots::{Bot, Style};
use crate::content::json::Value;
use crate::content::{self, ActId, Content, Id, Lang, Table};
use crate::host::DEVICES;
use crate::rules::{EventLog, Outcome, Run, Setup};

/// The first class and the first act, and only what they and the rules name.
fn bare() -> Content {
    fn keys<I: Id, T>(table: &Table<I, T>, goes: impl Fn(I, &T) -> bool) -> Vec<&str> {
        table.matching(goes).into_iter().map(|id| table.key(id)).collect()
    }
    let shipped = Content::built_in();
    let mut removed = [
        ("acts", keys(&shipped.acts, |id, _| id.index() > 0)),
        ("classes", keys(&shipped.classes, |id, _| id.index() > 0)),
        ("encounters", keys(&shipped.encounters, |_, met| met.act != Some(ActId::new(0)))),
        ("boons", keys(&shipped.boons, |_, _| true)),
        ("cards", keys(&shipped.cards, |_, _| true)),
        ("challenges", keys(&shipped.challenges, |_, _| true)),
        ("enemies", keys(&shipped.enemies, |_, _| true)),
        ("environments", keys(&shipped.environments, |_, _| true)),
        ("equipment", keys(&shipped.equipment, |_, _| true)),
        ("events", keys(&shipped.events, |_, _| true)),
        ("relics", keys(&shipped.relics, |_, _| true)),
        ("traits", keys(&shipped.traits, |_, _| true)),
        ("twists", keys(&shipped.twists, |_, _| true)),
    ];
    loop {
        let pack = removed.each_ref().map(|(kind, keys)| {
            let file = Value::object([("remove", Value::list(keys.clone()))]);
            (format!("{kind}.json"), file.to_string().into_bytes())
        });
        let problems = match content::load(&pack) {
            Ok(content) => return content,
            Err(problems) => content::list_problems(&problems),
        };
        let before = removed.clone();
        for (kind, keys) in &mut removed {
            keys.retain(|key| !problems.contains(&format!("\"{key}\" is removed at {kind}.json")));
        }
        assert!(removed != before, "{problems}");
    }
}

/// With `WICKBOUND_ALL_SHOTS` set, this stages every shot.
#[test]
fn with_all_removed_that_can_be_runs_end_and_screens_open() {
    let content = bare();
    assert_eq!([content.acts.len(), content.events.len(), content.relics.len()], [1, 0, 1]);
    for setup in [Setup::plain(1), Setup::plain(2), Setup::daily(&content, 20_000)] {
        let (mut run, mut bot) = (Run::new(&content, setup), Bot::new(Style::Greedy, 1));
        while let Some(made) = bot.choose(&content, &run) {
            run.play(&content, &made, &mut EventLog::off()).unwrap();
        }
        assert_ne!(run.outcome(), Outcome::Ongoing);
    }
    let lists_entries = |shot: &Shot| {
        ["adventurer-", "merchant", "librarian", "guide-"]
            .iter()
            .any(|panel| shot.name.starts_with(panel))
            || std::env::var_os("WICKBOUND_ALL_SHOTS").is_some()
    };
    for shot in Shot::all().filter(lists_entries) {
        println!("{}", shot.name);
        shot.take(content.clone(), DEVICES[0].screen, Lang::ENGLISH);
    }
}
