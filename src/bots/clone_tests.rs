//! Cards for other classes must not thin out a class's own.

use super::{Bot, Style};
use crate::content::json::Value;
use crate::content::{self, CardRole, Content, PackFile};
use crate::rules::{Destination, EventLog, Jump, Run, Setup};
use std::path::Path;

/// A `cards.json` with two clones of every card but the supply, which only these classes find.
fn clones(classes: &[&str]) -> PackFile {
    let shipped = Content::built_in();
    let files = content::read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data/cards"));
    let files = files
        .unwrap()
        .into_iter()
        .map(|(name, bytes)| content::json::parse(&name, &bytes).unwrap());
    let cards = Vec::from_iter(
        files.flat_map(|file| file.get("cards").unwrap().as_object().unwrap().to_vec()),
    );
    let clone = |(key, card): &(String, Value), copy: u8| {
        let renamed = |key: &str| format!("{key}-clone{copy}");
        let mut members = card.as_object().unwrap().to_vec();
        for (_, pair) in members.iter_mut().filter(|(key, _)| key == "awakens") {
            let way = |way: &Value| {
                let half = |key| (key, renamed(way.get(key).unwrap().as_str().unwrap()).into());
                Value::object(["partner", "into"].map(half))
            };
            let ways = pair.as_list().unwrap_or(std::slice::from_ref(pair));
            *pair = Value::list(Vec::from_iter(ways.iter().map(way)));
        }
        match shipped.cards[shipped.cards.find(key).unwrap()].role {
            CardRole::Supply => return None,
            CardRole::Awakening => {}
            CardRole::Active | CardRole::Passive => {
                members.retain(|(key, _)| key != "classes");
                members.push(("classes".into(), Value::list(classes.to_vec())))
            }
        }
        Some((renamed(key), Value::object(members)))
    };
    let clones = cards.iter().flat_map(|card| [1, 2].map(|copy| clone(card, copy))).flatten();
    ("cards.json".into(), Value::object([("cards", Value::object(clones))]).to_string().into())
}

/// With `WICKBOUND_CLONES=DIR` this also writes its pack there, for `sim --compare`.
#[test]
fn the_planner_plays_the_same_runs_with_the_cards_tripled_for_other_classes() {
    let shipped = Content::built_in();
    let others = Vec::from_iter(shipped.classes.ids().skip(1).map(|id| shipped.classes.key(id)));
    let pack = [clones(&others)];
    if let Some(folder) = std::env::var_os("WICKBOUND_CLONES") {
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(Path::new(&folder).join(&pack[0].0), &pack[0].1).unwrap();
    }
    let tripled = content::load(&pack).unwrap();
    let supply = shipped.cards.matching(|_, card| card.role == CardRole::Supply).len();
    assert_eq!(tripled.cards.len(), 3 * shipped.cards.len() - 2 * supply);

    let play = |content, seed| {
        let (mut run, mut bot) =
            (Run::new(content, Setup::plain(seed)), Bot::new(Style::Planner, seed));
        while let Some(made) = bot.choose(content, &run) {
            run.play(content, &made, &mut EventLog::off()).unwrap();
        }
        run
    };
    for seed in 1..=2 {
        assert!(play(shipped, seed) == play(&tripled, seed), "seed {seed}");
    }

    let first_picks = |content| {
        Vec::from_iter(
            (1..=3).map(|seed| Run::jump(content, &Jump::new(seed, Destination::Pick)).phase),
        )
    };
    let for_everyone = content::load(&[clones(&[])]).unwrap();
    assert_ne!(first_picks(&for_everyone), first_picks(shipped), "unlimited clones do get drawn");
}
