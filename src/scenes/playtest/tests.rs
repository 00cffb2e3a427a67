//! Playtest mode and the replay viewer, by touch.

use crate::app::Driver;
use crate::bots::hint;
use crate::content::{Content, Id, Lang};
use crate::host::{DEVICES, Key, PointerPhase, Request};
use crate::playtest::tests::{depart, memory, play, start};
use crate::rules::{self, Setup};
use crate::save::Settings;
use crate::save::recording::{Entry, Recording, move_parts};
use crate::save::released;
use crate::save::replay::Replay;
use crate::shots::playtest::{bot_replay, fight};
use crate::ui::audio::Sfx;
use crate::ui::vec2;

pub fn open_panel(driver: &mut Driver) {
    driver.with(|cx| cx.set_settings(Settings { playtest: true, ..cx.settings() }));
    driver.run(0.5);
    driver.tap("playtest-menu");
    driver.run(0.3);
}

pub fn export(driver: &mut Driver, button: &str) -> Vec<u8> {
    open_panel(driver);
    driver.tap(button);
    driver.back();
    match driver.requests.iter().rfind(|request| matches!(request, Request::Export { .. })) {
        Some(Request::Export { bytes, .. }) => bytes.clone(),
        _ => panic!("nothing was exported"),
    }
}

#[test]
fn by_default_there_is_no_button_and_no_recording() {
    let storage = memory();
    let mut driver = start(&storage);
    driver.drag(&[vec2(100.0, 100.0), vec2(150.0, 150.0)]);
    driver.app.flush();
    assert!(!driver.has("playtest-menu") && !storage.has("touches.jsonl"));
}

#[test]
fn touches_moves_and_marks_are_recorded_with_the_overlay_hidden() {
    let mut driver = Driver::on("phone-small");
    fight(&mut driver);
    assert!(driver.shows(" ms"));
    open_panel(&mut driver);
    driver.tap("overlay");
    driver.back();
    driver.run(0.5);
    assert!(!driver.shows(" ms"));
    let path = hint(driver.game().active().unwrap().query(driver.content())).unwrap();
    let (points, landed) = (driver.cells(&path), (driver.time * 1000.0).round() as u32);
    driver.drag(&points);
    driver.tap("playtest-mark");
    assert!(driver.requests.iter().all(|request| !matches!(request, Request::Export { .. })));

    let bytes = export(&mut driver, "export-touches");
    let recording = Recording::decode(&bytes).unwrap();
    let any = |test: &dyn Fn(u32, &Entry) -> bool| {
        recording.sittings[0].entries.iter().any(|(time, entry)| test(*time, entry))
    };
    assert!(any(&|_, entry| matches!(entry, Entry::Device(d) if d.size == [360.0, 640.0])));
    assert!(any(&|time, entry| {
        matches!(entry, Entry::Touch(t) if time == landed && points[0].distance(t.at.into()) < 0.1)
    }));
    assert!(any(&|_, entry| matches!(entry, Entry::Play(made) if move_parts(made).1 == path)));
    assert!(any(&|_, entry| matches!(entry, Entry::Mark(place) if place.spot.turn == 1)));
    let bytes = export(&mut driver, "export-replay");
    let replay = Replay::decode(driver.content(), &bytes).unwrap();
    assert_eq!(replay.verify(driver.content()).ok().as_ref(), driver.game().active());
}

#[test]
fn marking_a_moment_leaves_a_panel_open() {
    let mut driver = Driver::on("tablet");
    fight(&mut driver);
    driver.back();
    driver.run(0.5);
    driver.tap("playtest-mark");
    assert!(driver.panels() == 1 && driver.shows("Marked"));
}

#[test]
fn in_a_browser_the_recording_stays_small_and_keeps_the_latest() {
    let storage = memory();
    let mut driver = start(&storage);
    fight(&mut driver);
    let samples = vec![driver.pointer(3, PointerPhase::Move, vec2(100.5, 100.5)); 500];
    (0..70).for_each(|_| driver.send(&samples));
    driver.tap("playtest-mark");
    let bytes = export(&mut driver, "export-touches");
    assert!((250_000..600_000).contains(&bytes.len()), "{}", bytes.len());
    let recording = Recording::decode(&bytes).unwrap();
    let latest = &recording.sittings.last().unwrap().entries;
    assert!(latest.iter().any(|(_, entry)| matches!(entry, Entry::Mark(_))));

    open_panel(&mut driver);
    driver.tap("erase");
    driver.tap("yes");
    assert!(!storage.has("touches.older.jsonl") && !storage.has("touches.jsonl"));
}

#[test]
fn a_jump_goes_to_the_chosen_act_with_the_chosen_cards_and_earns_nothing() {
    let mut driver = Driver::on("phone-landscape");
    open_panel(&mut driver);
    for id in ["tab-2", "passive-0", "passive-0", "tab-1", "act-more", "encounter-0"] {
        driver.tap(id);
    }
    let (run, profile) = (driver.game().trial.clone().unwrap(), driver.game().profile.clone());
    assert_eq!((run.act.index(), run.build.passives[0].level), (1, 2));
    assert!(run.phase == rules::Phase::Combat && driver.wait(|driver| driver.has("cell-0-0")));
    play(&mut driver, usize::MAX);
    assert_eq!((&driver.game().trial, driver.game().profile.souls), (&None, profile.souls));
}

#[test]
fn the_slider_sets_the_capture_radius() {
    let mut driver = Driver::on("phone-small");
    open_panel(&mut driver);
    let knob = driver.find("capture").unwrap();
    driver.drag(&[knob, knob + vec2(30.0, 0.0), knob + vec2(150.0, 0.0)]);
    assert_eq!(driver.settings().capture_radius, *Settings::CAPTURE_RADIUS.end());
}

#[test]
fn a_tester_starts_afresh_outlasts_a_restart_and_leaves_the_owner_alone() {
    let storage = memory();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    play(&mut driver, 4);
    open_panel(&mut driver);
    let owners = driver.game().clone();
    let files = || ["save.json", "replay.jsonl"].map(|file| storage.read(file).unwrap());
    let before = files();
    driver.tap("fresh-tester");
    assert!(driver.game().run.is_none() && driver.game().profile.seen_cards.is_empty());
    depart(&mut driver, 8);

    let mut driver = start(&storage);
    assert_eq!(driver.game().run.as_ref().unwrap().setup.seed, 8);
    open_panel(&mut driver);
    ["fresh-tester", "yes"].iter().for_each(|id| driver.tap(id));
    assert!(driver.game().run.is_none() && files() == before);
    open_panel(&mut driver);
    driver.tap("back-to-owner");
    assert_eq!([driver.game(), start(&storage).game()], [&owners; 2]);
}

fn watching(moves: usize) -> (Driver, Replay) {
    let (mut driver, replay) =
        (Driver::on("phone-small"), bot_replay(Content::built_in(), Setup::plain(7), moves));
    driver.app.watch(replay.clone());
    driver.send(&[]);
    (driver, replay)
}

#[test]
fn a_replay_plays_through_the_scenes_and_faster_if_asked() {
    let seconds = [0, 2].map(|taps| {
        let (mut driver, replay) = watching(24);
        (0..taps).for_each(|_| driver.tap("replay-speed"));
        while !driver.shows("End of the replay") {
            assert!(driver.time < 200.0 && !driver.shows("differs"));
            driver.run(0.2);
        }
        assert_eq!(driver.game().active(), Some(&replay.run_after(driver.content(), 24)));
        driver.time
    });
    assert!(seconds[1] < seconds[0] / 2.0, "{seconds:?}");
}

#[test]
fn a_paused_replay_steps_both_ways_and_ignores_the_board() {
    let (mut driver, replay) = watching(24);
    let is_at = |driver: &Driver, moves| {
        driver.game().active() == Some(&replay.run_after(driver.content(), moves))
    };
    driver.tap("replay-pause");
    driver.run(4.0);
    assert!(is_at(&driver, 0));
    (0..3).for_each(|_| driver.tap("replay-step"));
    driver.run(4.0);
    driver.key(Key::Letter('e'));
    assert!(is_at(&driver, 3) && !driver.has("cell-0-0"));
    driver.key(Key::Left);
    assert!(is_at(&driver, 2));
    driver.back();
    assert!(driver.requests.contains(&Request::Leave));
}

#[test]
fn a_replay_pauses_where_it_parts_from_the_recording() {
    let (mut driver, mut replay) = watching(6);
    replay.steps[1].check = replay.steps[0].check;
    driver.app.watch(replay);
    assert!(driver.wait(|driver| driver.shows("differs")) && driver.shows("2/6"));
}

#[test]
fn a_replay_stops_at_a_move_that_the_rules_refuse_and_says_which() {
    let (mut driver, mut replay) = watching(6);
    replay.steps[2].made = crate::rules::Move::Heal;
    driver.app.watch(replay);
    assert!(driver.wait(|driver| driver.shows("refuse move 3")));
    driver.key(Key::Letter('f'));
    driver.tap("replay-step");
    assert!(driver.shows("2/6"));
}

#[test]
fn every_released_replay_shows_in_the_viewer_from_end_to_end() {
    for (name, text) in released::all("replays") {
        let (today, pack) = (released::content_for(&name), released::pack_for(&name));
        let (content, replay) = Replay::open(today, &pack, text.as_bytes()).unwrap();
        let (reach, total) = (replay.reach(&content), replay.steps.len());
        let mut driver = Driver::new(content, DEVICES[0].screen, Lang::ENGLISH);
        driver.app.watch(replay);
        driver.send(&[]);
        for _ in 0..=total / 25 {
            driver.key(Key::Letter('f'));
            driver.tap("replay-step");
        }
        assert!(driver.shows(&format!("{reach}/{total}")), "{name}");
    }
}

#[test]
fn a_replay_plays_a_ring_through_an_imp_and_a_power() {
    use crate::rules::{Block, Cell, Destination, Imp, Jump, Move, NodeKind, Run};
    use crate::save::replay::ReplayStep;
    let content = Content::built_in();
    let cells =
        |names: &str| Vec::from_iter(names.split(' ').map(|name| name.parse::<Cell>().unwrap()));
    let mut run = Run::jump(content, &Jump::new(7, Destination::Node(NodeKind::Fight)));
    (run.fight.mechanics, run.state.hero.oil) = (content.rules.mechanics, 99);
    run.fight.power = content.classes[run.setup.class].power;
    run.state.board.0.fill(Block::plain(content.cards.find("shield").unwrap()));
    run.state.board[cells("a2")[0]] =
        Block::Imp(Imp { kind: Id::new(0), number: 3, master: 0, gone: false });
    let mut replay = Replay::starting_at(content, &run);
    let moves = [Move::Chain(cells("b1 c2 b3 a2 b1")), Move::Power(cells("d8"))];
    replay.steps.extend(moves.map(|made| ReplayStep { made, check: None }));
    let mut driver = Driver::on("phone-small");
    driver.app.watch(replay.clone());
    assert!(driver.wait(|driver| driver.shows("End of the replay")));
    assert_eq!(driver.game().active(), Some(&replay.run_after(content, 2)));
    assert!(
        [Sfx::ImpKill, Sfx::Ring, Sfx::PowerFire].iter().all(|sfx| driver.sounds.contains(sfx))
    );
}
