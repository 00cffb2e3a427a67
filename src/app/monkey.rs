//! A seeded monkey plays the real scenes: no panic, and no screen without a way out.
//!
//! `WICKBOUND_SWEEP=125` makes a million events. `WICKBOUND_MONKEY=SEED` repeats one failure.

mod escape;
mod inputs;

use super::Driver;
use crate::content::{ActId, CardRole, ClassId, Content, Id, Named};
use crate::host::DEVICES;
use crate::rules::{Destination, Jump, NodeKind, Rng, Setup};
use crate::save::Settings;
use crate::save::mutation::swept;
use crate::save::replay::Replay;
use crate::save::snapshot;
use crate::shots::Shot;
use inputs::Monkey;
use std::collections::BTreeMap;
use std::panic::catch_unwind;

const EVENTS_A_VISIT: usize = 500;

/// What a visit reached.
#[derive(Default)]
struct Tally {
    events: usize,
    changes: usize,
    screens: BTreeMap<&'static str, usize>,
}

/// Any screen that has a shot, or anywhere in a run with any build.
fn arrive(rng: &mut Rng) -> Driver {
    let content = Content::built_in();
    let (screen, lang) = (
        rng.pick(&DEVICES).unwrap().screen,
        rng.pick(&Vec::from_iter(content.languages.langs())).unwrap(),
    );
    let mut driver = Driver::new(content.clone(), screen, lang);
    if rng.below(3) == 0 {
        (rng.pick(&Vec::from_iter(Shot::all())).unwrap().stage)(&mut driver);
    } else {
        driver.jump(any_jump(content, rng));
    }
    let mut one_in = |count| rng.below(count) == 0;
    let (playtest, left_hand, reduced_motion) = (one_in(5), one_in(4), one_in(4));
    let text_size = if one_in(3) { 140 } else { 100 };
    driver.with(|cx| {
        cx.set_settings(Settings {
            playtest,
            left_hand,
            reduced_motion,
            text_size,
            ..cx.settings()
        })
    });
    driver
}

fn any_jump(content: &Content, rng: &mut Rng) -> Jump {
    let to = match rng.below(8) {
        0 => Destination::MapEvent(Id::new(rng.below(content.events.len()))),
        1 => rng
            .pick(&[
                Destination::Boon,
                Destination::Pick,
                Destination::Seal,
                Destination::BossReward,
            ])
            .unwrap(),
        2 | 3 => Destination::Node(rng.pick(NodeKind::ALL).unwrap()),
        _ => Destination::Encounter(Id::new(rng.below(content.encounters.len()))),
    };
    let cards = content.cards.matching(|_, card| card.role != CardRole::Supply);
    let class = ClassId::new(rng.below(content.classes.len()));
    let stage = ActId::new(rng.below(content.open_acts()));
    Jump {
        setup: Setup { class, stage, ..Setup::plain(rng.next()) },
        cards: (0..rng.below(16))
            .map(|_| (rng.pick(&cards).unwrap(), 1 + rng.below(5) as u8))
            .collect(),
        relics: (0..rng.below(20)).map(|_| Id::new(rng.below(content.relics.len()))).collect(),
        seals: (0..rng.below(6)).map(|_| Id::new(rng.below(content.seals.len()))).collect(),
        talismans: (0..rng.below(4)).map(|_| Id::new(rng.below(content.talismans.len()))).collect(),
        gold: rng.below(900) as i32,
        quarters: rng.below(17) as i32,
        to,
    }
}

fn visit(seed: u64) -> Tally {
    let mut rng = Rng(seed);
    let mut monkey = Monkey { driver: arrive(&mut rng), rng, events: 0 };
    let mut tally = Tally::default();
    while monkey.events < EVENTS_A_VISIT {
        let before = monkey.driver.game().active().cloned();
        monkey.act();
        tally.changes += usize::from(monkey.driver.game().active() != before.as_ref());
        *tally.screens.entry(monkey.driver.app.screen_name()).or_default() += 1;
        if !monkey.driver.in_run() && monkey.rng.below(100) == 0 {
            monkey.driver.jump(any_jump(Content::built_in(), &mut monkey.rng));
        }
        if monkey.rng.below(150) == 0 {
            escape::to_the_village_and_back(&mut monkey.driver);
        }
    }
    escape::to_the_village_and_back(&mut monkey.driver);
    assert_nothing_lost(&monkey.driver);
    Tally { events: monkey.events, ..tally }
}

/// Whatever the monkey did can be saved, and replayed.
fn assert_nothing_lost(driver: &Driver) {
    let (content, game) = (driver.content(), driver.game());
    let loaded = snapshot::decode(content, &driver.app.progress().encode(content)).unwrap();
    assert!(loaded.progress.game == *game, "{:?}", loaded.run_fault);
    let text = driver.app.session.journal.text();
    if !text.is_empty() {
        Replay::decode(content, text.as_bytes()).unwrap().verify(content).unwrap();
    }
}

#[test]
fn a_monkey_finds_no_panic_and_no_dead_end() {
    let only = std::env::var("WICKBOUND_MONKEY").ok().map(|seed| seed.parse::<u64>().unwrap());
    let (mut all, mut failed) = (Tally::default(), Vec::new());
    for seed in only.map_or(0..swept(16), |seed| seed..seed + 1) {
        let Ok(tally) = catch_unwind(|| visit(seed)) else {
            eprintln!("that was WICKBOUND_MONKEY={seed}");
            failed.push(seed);
            continue;
        };
        (all.events, all.changes) = (all.events + tally.events, all.changes + tally.changes);
        tally.screens.into_iter().for_each(|(name, n)| *all.screens.entry(name).or_default() += n);
    }
    println!(
        "{} events, {} changed a run; acts by screen: {:#?}",
        all.events, all.changes, all.screens
    );
    assert!(failed.is_empty(), "seeds {failed:?}");
    assert!(only.is_some() || (all.changes > all.events / 200 && all.screens.len() >= 5));
}
