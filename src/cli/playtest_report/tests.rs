//! Reports on recordings that the real scenes made.

use super::drags::Fate;
use super::page::render;
use super::survey::Survey;
use crate::app::Driver;
use crate::content::Content;
use crate::host::{InputEvent, Key, PointerPhase};
use crate::playtest::tests::{depart, memory, play, start};
use crate::rules::{Block, Cell, Command, Destination, Jump, NodeKind};
use crate::save::mutation::{damaged, swept};
use crate::save::recording::Recording;
use crate::save::replay::{Ending, Replay};
use crate::save::{Settings, Storage};
use crate::scenes::playtest::tests::{export, open_panel};
use crate::ui::vec2;
use std::sync::Arc;

const FIXTURE: &str = include_str!("../../../tests/fixtures/released/touches.jsonl");

/// Starts recording, and jumps.
fn recording(storage: &Arc<dyn Storage>, to: Destination) -> Driver {
    let mut driver = start(storage);
    driver.with(|cx| cx.set_settings(Settings { playtest: true, ..cx.settings() }));
    driver.jump(Jump::new(7, to));
    driver
}

fn recorded(mut driver: Driver, storage: &Arc<dyn Storage>) -> String {
    driver.app.flush();
    String::from_utf8(storage.read("touches.jsonl").unwrap().unwrap()).unwrap()
}

fn lay_shields(driver: &mut Driver) {
    driver.edit(|content, game| {
        let run = game.trial.as_mut().unwrap();
        run.state.board.0.fill(Block::plain(content.cards.find("shield").unwrap()));
        run.fight.player.energy = 8;
    });
    driver.run(1.0);
}

/// Drags through points given in cells from the middle of a1, on a board of shields.
fn drag(driver: &mut Driver, points: &[(f32, f32)]) {
    lay_shields(driver);
    let origin = driver.find("cell-0-0").unwrap();
    let pitch = driver.find("cell-1-0").unwrap().x - origin.x;
    driver.drag(&Vec::from_iter(points.iter().map(|&(x, y)| origin + vec2(x, y) * pitch)));
}

/// A clean chain, a slip, an undo, a cancel, a near miss, a mark and an abandoned trial.
fn sitting() -> String {
    let storage = memory();
    let mut driver = recording(&storage, Destination::Node(NodeKind::Fight));
    drag(&mut driver, &[(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)]);
    drag(&mut driver, &[(0.0, 0.0), (0.73, 0.27), (1.0, 1.0), (2.0, 2.0)]);
    drag(&mut driver, &[(0.0, 0.0), (3.0, 0.0), (2.0, 0.0)]);
    drag(&mut driver, &[(4.0, 4.0), (5.0, 4.0)]);
    let beside_pause =
        driver.app.list().target("pause").unwrap().rect.at(0.5, 0.0) - vec2(0.0, 5.0);
    driver.drag(&[beside_pause]);
    driver.tap("playtest-mark");
    driver.with(|cx| cx.apply(Command::Abandon)).unwrap();
    recorded(driver, &storage)
}

fn survey(bytes: &[u8], radius: Option<u8>) -> Result<Survey, String> {
    let mut survey = Survey::new(radius);
    survey.add(Content::built_in(), "<i>.jsonl", &Recording::decode(bytes)?);
    Ok(survey)
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

#[test]
fn each_kind_of_trouble_is_found_where_it_was_made() {
    let survey = survey(sitting().as_bytes(), None).unwrap();
    let found = survey.drags.iter().map(|seen| &seen.drag);
    let found =
        Vec::from_iter(found.map(|drag| (drag.fate, drag.slips.clone(), drag.undone.clone())));
    let expected = [
        (Fate::Played, cells(""), cells("")),
        (Fate::Played, cells("b1"), cells("")),
        (Fate::Played, cells(""), cells("d1")),
        (Fate::Cancelled, cells(""), cells("")),
    ];
    assert_eq!(found, expected);
    assert_eq!((survey.recorded_chains, survey.reproduced_chains), (3, 3));
    let combat = &survey.screens[&("combat".into(), [360, 640])];
    let missed = Vec::from_iter(combat.misses.iter().map(|miss| miss.nearest.clone()));
    assert_eq!((combat.presses.len(), missed), (5, vec![Some(("pause".into(), 5.0))]));
    assert!(survey.move_times["combat: chain"].iter().all(|taken| (1000..1400).contains(taken)));
    assert_eq!((survey.marks.len(), survey.endings[0].1), (1, Ending::Abandoned));
}

#[test]
fn a_smaller_radius_would_have_avoided_the_slip_and_nothing_else() {
    let survey = survey(sitting().as_bytes(), Some(30)).unwrap();
    let others = survey.drags.iter().map(|seen| (&seen.drag, seen.other.as_ref().unwrap()));
    let changed = Vec::from_iter(others.filter(|(drag, other)| !drag.ends_as(other)));
    assert_eq!(changed.len(), 1);
    assert_eq!(changed[0].0.path, cells("a1 b1 b2 c3"));
    assert_eq!(changed[0].1.path, cells("a1 b2 c3"));
    assert!(render(&survey).contains("end differently: 1 of 4"));
}

/// The chains that the report finds played; the game must have played just those.
fn chains_played(driver: Driver, storage: &Arc<dyn Storage>) -> Vec<Vec<Cell>> {
    let survey = survey(recorded(driver, storage).as_bytes(), None).unwrap();
    let drags = survey.drags.iter().map(|seen| &seen.drag);
    let played = drags.filter(|drag| drag.fate == Fate::Played).map(|drag| drag.path.clone());
    let played = Vec::from_iter(played);
    assert_eq!([survey.recorded_chains, survey.reproduced_chains], [played.len(); 2]);
    played
}

#[test]
fn a_drag_let_go_at_the_screens_rim_is_cancelled_as_in_the_game() {
    let storage = memory();
    let mut driver = recording(&storage, Destination::Node(NodeKind::Fight));
    drag(&mut driver, &[(2.0, 0.0), (0.0, 0.0), (-0.49, 0.0)]);
    drag(&mut driver, &[(2.0, 1.0), (0.0, 1.0), (-0.3, 1.0)]);
    assert_eq!(chains_played(driver, &storage), [cells("c2 b2 a2")]);
}

#[test]
fn the_tap_guard_ignores_what_it_ignored_in_the_game() {
    let storage = memory();
    let mut driver = recording(&storage, Destination::Node(NodeKind::Fight));
    lay_shields(&mut driver);
    let jab = |driver: &mut Driver, at, pause| {
        driver.touch(PointerPhase::Down, at);
        driver.touch(PointerPhase::Up, at);
        driver.run(pause);
    };
    // A double tap on Resume falls through to the board, and must start no chain there.
    driver.tap("pause");
    driver.run(1.0);
    let resume = driver.find("resume").unwrap();
    jab(&mut driver, resume, 0.1);
    let scale = driver.app.list().canvas.scale;
    let under = driver.app.list().target_at(resume / scale).unwrap().id.to_string();
    let [col, row] = [5, 7].map(|at| i32::from(under.as_bytes()[at] - b'0'));
    assert_eq!(under, format!("cell-{col}-{row}"));
    jab(&mut driver, resume, 1.2);
    // The last block's double tap counts once, and only a later tap lights the wick.
    for (step, pause) in [(1, 0.5), (2, 0.5), (3, 0.1), (3, 0.5), (3, 0.5)] {
        let at = driver.find(&format!("cell-{}-{row}", col - step)).unwrap();
        jab(&mut driver, at, pause);
    }
    let chain = [1, 2, 3].map(|step| Cell::at(col - step, row).unwrap());
    assert_eq!(chains_played(driver, &storage), [chain]);
}

#[test]
fn a_move_counts_on_the_screen_that_it_was_made_on() {
    let storage = memory();
    let mut driver = recording(&storage, Destination::Pick);
    driver.run(1.5);
    driver.tap("reroll");
    driver.run(1.5);
    driver.tap("skip");
    let survey = survey(recorded(driver, &storage).as_bytes(), None).unwrap();
    assert_eq!(Vec::from_iter(survey.move_times.keys()), ["pick: skip"]);
}

#[test]
fn a_released_recording_is_written_back_as_it_was() {
    let recording = Recording::decode(FIXTURE.as_bytes()).unwrap();
    let sitting = &recording.sittings[0];
    let lines: String = sitting.entries.iter().map(|(time, entry)| entry.line(*time)).collect();
    assert_eq!(sitting.header() + &lines, FIXTURE);
}

#[test]
fn text_in_a_recording_stays_text() {
    let names = ["combat", "pause", "x86_64", "en", "owner", "BABA-BADI", "lone-slime", "endTurn"];
    let marked_up = names.iter().fold(FIXTURE.to_owned(), |text, name| {
        assert!(text.contains(&format!("{name}\"")), "{name}");
        text.replace(&format!("{name}\""), "<i>\"")
    });
    let page = render(&survey(marked_up.as_bytes(), Some(30)).unwrap());
    assert!(!page.contains("<i>") && page.matches("&lt;i&gt;").count() > names.len());
}

#[test]
fn a_line_cut_short_by_a_crash_costs_only_itself() {
    let file = format!("{FIXTURE}[900,\"dra{FIXTURE}");
    let survey = survey(file.as_bytes(), None).unwrap();
    assert_eq!((survey.sittings.len(), survey.warnings.len(), survey.marks.len()), (2, 1, 2));
}

#[test]
fn a_damaged_recording_gives_an_error_or_a_sound_page() {
    let (file, mut pages) = (FIXTURE.trim_start(), 0);
    for seed in 0..swept(1000) {
        match survey(&damaged(file, seed), Some(20 + (seed % 51) as u8)) {
            Ok(survey) => {
                let page = render(&survey);
                assert!(!page.contains("<i>") && !page.contains("NaN"), "seed {seed}");
                assert!(page.len() < 100_000, "seed {seed}");
                pages += 1;
            }
            Err(cause) => assert!(cause.starts_with("line "), "seed {seed}: {cause}"),
        }
    }
    assert!((100..swept(900)).contains(&pages), "{pages}");
}

#[test]
fn a_ring_is_drawn_again_and_a_drag_that_aims_a_power_is_no_chain() {
    let storage = memory();
    let mut driver = recording(&storage, Destination::Node(NodeKind::Fight));
    driver.edit(|content, game| {
        let run = game.trial.as_mut().unwrap();
        let power = content.classes[run.setup.class].power;
        (run.fight.mechanics, run.fight.power, run.state.hero.oil) =
            (content.rules.mechanics, power, 99);
    });
    lay_shields(&mut driver);
    driver.tap("power");
    driver.drag(&driver.cells(&cells("a5 b5 c5")));
    driver.tap("end-turn");
    assert!(driver.game().active().unwrap().state.hero.oil < 99);
    drag(&mut driver, &[(1.0, 0.0), (2.0, 1.0), (1.0, 2.0), (0.0, 1.0), (1.0, 0.0)]);
    assert_eq!(chains_played(driver, &storage), [cells("b1 c2 b3 a2 b1")]);
}

#[test]
fn one_export_holds_each_testers_marks_and_the_replays_that_reopen_them() {
    let storage = memory();
    let (mut driver, mut marked) = (start(&storage), Vec::new());
    for (name, seed) in [("mina", 7), ("joon", 8)] {
        open_panel(&mut driver);
        driver.tap("tester-name");
        driver.run(0.6);
        (0..24).for_each(|_| driver.key(Key::Backspace));
        driver.send(&Vec::from_iter(name.chars().map(InputEvent::Char)));
        ["done", "fresh-tester"].iter().for_each(|id| driver.tap(id));
        assert_eq!(driver.try_tap("yes"), name == "joon", "replacing a tester asks first");
        depart(&mut driver, seed);
        play(&mut driver, 5);
        driver.run(0.6);
        driver.tap("playtest-mark");
        marked.push(driver.game().run.clone().unwrap());
        play(&mut driver, usize::MAX);
        depart(&mut driver, seed + 10);
    }
    open_panel(&mut driver);
    driver.tap("back-to-owner");
    let survey = survey(&export(&mut driver, "export-touches"), None).unwrap();
    let (page, content) = (render(&survey), Content::built_in());
    for (name, run) in ["mina", "joon"].iter().zip(marked) {
        let mut files = survey.replays.files.iter().filter(|(file, _)| file.starts_with(name));
        let (file, text) = files.next().expect(name);
        assert!(page.contains(&format!("{file} --move 5")), "{file}");
        assert_eq!(Replay::decode(content, text.as_bytes()).unwrap().run_after(content, 5), run);
    }
}
