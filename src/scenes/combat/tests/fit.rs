//! Every encounter and lesson on the smallest screens.

use super::super::lessons::Lesson;
use crate::app::{Driver, faults};
use crate::content::{Content, Id, Lang};
use crate::host::{DEVICES, Insets, Screen};
use crate::rules::{Block, Cell, Destination, Jump, Mark, Phase};
use std::collections::BTreeSet;

const SMALLEST: [Screen; 2] = [
    Screen::new(360.0, 640.0, Insets::new(0.0, 24.0, 0.0, 0.0)),
    Screen::new(640.0, 360.0, Insets::NONE),
];

fn assert_none(report: BTreeSet<String>) {
    assert!(report.is_empty(), "\n{}", Vec::from_iter(report).join("\n"));
}

/// Plays a few turns of each, looking at the screen at rest and with a chain drawn.
#[test]
fn every_encounter_fits_while_it_is_played_by_touch() {
    let (content, mut report) = (Content::built_in(), BTreeSet::new());
    for (id, encounter) in content.encounters.iter() {
        for (screen, lang) in SMALLEST.into_iter().zip([Lang::ENGLISH, Lang::of("ko")]) {
            let mut driver = Driver::new(content.clone(), screen, lang);
            driver.with(|cx| Lesson::all().for_each(|lesson| cx.learn(lesson.key())));
            driver.adjust(|settings| {
                (settings.animation_speed, settings.left_hand) = (300, id.index() % 2 == 1);
            });
            let mut jump = Jump::new(3, Destination::Encounter(id));
            jump.setup.stage = encounter.act.unwrap_or(jump.setup.stage);
            jump.cards.extend(content.cards.find("axe").map(|axe| (axe, 3)));
            jump.relics.extend(content.relics.ids().take(2));
            driver.jump(jump);
            for _ in 0..4 {
                driver.settle();
                let Some(run) = driver.game().active().filter(|run| run.phase == Phase::Combat)
                else {
                    break;
                };
                let points =
                    driver.cells(&crate::bots::hint(run.query(content)).unwrap_or_default());
                driver.run(0.6);
                let mut found = faults(driver.app.list());
                driver.hold(&points);
                found.extend(faults(driver.app.list()));
                let place = format!("{} at {}", content.encounters.key(id), screen.width);
                report.extend(found.iter().map(|fault| format!("{place}: {fault}")));
                points.last().inspect(|&&end| driver.touch(crate::host::PointerPhase::Up, end));
            }
        }
    }
    assert_none(report);
}

#[test]
fn every_lesson_fits() {
    let (content, mut report) = (Content::built_in(), BTreeSet::new());
    let card = |key| content.cards.find(key).unwrap();
    let (sword, shield) = (card("sword"), card("shield"));
    let marked = [Mark::Frost, Mark::Curse].map(|mark| Block::Card(sword, mark));
    let blocks = [[Block::plain(shield); 3], [Block::Spark, Block::Stone, Block::bomb(2, 9)]];
    let stage = |driver: &mut Driver, lesson| {
        let others = Lesson::all().filter(|&other| other != lesson);
        driver.with(|cx| others.for_each(|other| cx.learn(other.key())));
        let pair = content.encounters.find("wisp-and-goblin").unwrap();
        let cards = vec![(sword, 5), (card("might"), 1)];
        driver.jump(Jump { cards, ..Jump::new(1, Destination::Encounter(pair)) });
        driver.edit(|_, game| {
            let run = game.trial.as_mut().unwrap();
            (run.fight.player.chains, run.fight.par) = (1, Some(1));
            if lesson == Lesson::Dig {
                run.state.board.0.fill(Block::plain(shield));
            }
            for (cell, &block) in Cell::all().zip(blocks.as_flattened().iter().chain(&marked)) {
                run.state.board[cell] = block;
            }
        });
    };
    for screen in SMALLEST.into_iter().chain([DEVICES[1].screen]) {
        for (lesson, lang) in
            Lesson::all().flat_map(|l| content.languages.langs().map(move |lang| (l, lang)))
        {
            let mut driver = Driver::new(content.clone(), screen, lang);
            if let Some(lesson) = lesson.on_board() {
                crate::shots::lessons::lesson(&mut driver, lesson);
            } else {
                stage(&mut driver, lesson);
            }
            driver.run(0.3);
            let is_given = driver.has("skip-lesson") || driver.has("lesson-more");
            assert!(is_given, "{lesson:?} is never given");
            report
                .extend(faults(driver.app.list()).iter().map(|f| format!("{}: {f}", screen.width)));
        }
    }
    assert_none(report);
}
