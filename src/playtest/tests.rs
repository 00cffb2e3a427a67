//! Replays as the app records them: across restarts, lost writes, reloads and full storage.

use crate::app::Driver;
use crate::bots::{Bot, Style};
use crate::content::{self, ActId, Content, Id};
use crate::host::{DEVICES, Launch};
use crate::rules::{Command, Destination, Jump, Mode, Move, Run};
use crate::save::replay::{Ending, Replay};
use crate::save::{Files, Memory, Storage, crash};
use std::sync::Arc;

pub fn start(storage: &Arc<dyn Storage>) -> Driver {
    let launch = Launch { touch: true, ..Launch::default() };
    Driver::launch(Content::built_in().clone(), DEVICES[0].screen, storage.clone(), launch)
}

pub fn memory() -> Arc<dyn Storage> {
    Arc::new(Memory::default())
}

pub fn depart(driver: &mut Driver, seed: u64) {
    let depart = Command::Depart { mode: Mode::Normal, seed, stage: ActId::new(0) };
    driver.with(|cx| cx.apply(depart)).unwrap();
}

/// Has the greedy bot make up to this many moves, behind the scenes' backs.
pub fn play(driver: &mut Driver, moves: usize) {
    driver.with(|cx| {
        let mut bot = Bot::new(Style::Greedy, 1);
        for _ in 0..moves {
            let Some(made) = cx.run().and_then(|run| bot.choose(cx.content, run)) else { break };
            cx.play(made).unwrap();
        }
        cx.visit_village();
    });
}

fn read(driver: &mut Driver, storage: &Arc<dyn Storage>, file: &str) -> (Replay, Run) {
    driver.app.flush();
    let replay = Replay::decode(driver.content(), &storage.read(file).unwrap().unwrap()).unwrap();
    let end = replay.verify(driver.content()).unwrap();
    (replay, end)
}

#[test]
fn a_run_played_over_many_starts_leaves_one_replay_to_its_end() {
    let home = tempfile::tempdir().unwrap();
    let storage: Arc<dyn Storage> = Arc::new(Files::new(home.path()));
    depart(&mut start(&storage), 7);
    let first = start(&storage).game().run.clone().unwrap();
    (0..4).for_each(|_| play(&mut start(&storage), 3));
    let mut driver = start(&storage);
    play(&mut driver, usize::MAX);
    let (replay, _) = read(&mut driver, &storage, "replay.jsonl");
    assert!(replay.start == first && replay.steps.len() > 12 && replay.ending.is_some());

    depart(&mut driver, 7);
    assert_eq!(read(&mut driver, &storage, "replay-1.jsonl").0, replay);
    assert!(read(&mut driver, &storage, "replay.jsonl").0.steps.is_empty());
}

#[test]
fn a_replay_ahead_of_the_save_or_cut_mid_line_is_mended() {
    let storage = memory();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    play(&mut driver, 3);
    let earlier = String::from_utf8(storage.read("save.json").unwrap().unwrap()).unwrap();
    play(&mut driver, 2);
    storage.write("save.json", &earlier).unwrap();
    storage.append("replay.jsonl", "{\"move\":[\"ch").unwrap();

    let mut driver = start(&storage);
    play(&mut driver, 1);
    let (replay, end) = read(&mut driver, &storage, "replay.jsonl");
    assert_eq!((replay.steps.len(), Some(&end)), (4, driver.game().run.as_ref()));
}

#[test]
fn a_failed_write_is_made_good_at_the_next_move() {
    let disk = Arc::new(Memory::default());
    let storage: Arc<dyn Storage> = disk.clone();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    disk.fail(0..1);
    play(&mut driver, 3);
    assert_eq!(read(&mut driver, &storage, "replay.jsonl").0.steps.len(), 3);
}

#[test]
fn after_a_reload_the_replay_goes_on_from_the_state_as_it_is() {
    let storage = memory();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    play(&mut driver, 2);
    let pack = [("rules.json".into(), br#"{"energy": 11}"#.to_vec())];
    driver.app.reload(Ok(content::load(&pack).unwrap()));
    play(&mut driver, 3);
    let (replay, end) = read(&mut driver, &storage, "replay.jsonl");
    assert_eq!((replay.steps.len(), Some(&end)), (3, driver.game().run.as_ref()));
    assert!(storage.has("replay-1.jsonl"));
}

#[test]
fn a_trial_has_its_own_replay_and_refused_moves_are_in_none() {
    let storage = memory();
    let mut driver = start(&storage);
    depart(&mut driver, 7);
    play(&mut driver, 2);
    driver.jump(Jump::new(9, Destination::Map));
    driver.with(|cx| cx.play(Move::Heal)).unwrap_err();
    play(&mut driver, 3);
    driver.with(|cx| cx.apply(Command::Abandon)).unwrap();
    play(&mut driver, 2);
    let trial = read(&mut driver, &storage, "replay-trial.jsonl").0;
    assert_eq!((trial.steps.len(), trial.ending), (3, Some(Ending::Abandoned)));
    assert_eq!(read(&mut driver, &storage, "replay.jsonl").0.steps.len(), 4);
}

#[test]
fn two_copies_of_the_game_keep_their_replays_apart() {
    let home = tempfile::tempdir().unwrap();
    let storage: Arc<dyn Storage> = Arc::new(Files::new(home.path()));
    let mut drivers = [start(&storage), start(&storage)];
    for (driver, seed) in drivers.iter_mut().zip([1, 2]) {
        depart(driver, seed);
        play(driver, 2);
    }
    assert_eq!(read(&mut drivers[0], &storage, "replay.jsonl").1.setup.seed, 1);
    assert_eq!(read(&mut drivers[1], &storage, "replay.copy-1.jsonl").1.setup.seed, 2);
}

/// The panic hook and what it writes belong to the process, so the crash gets one of its own.
/// Runs the named test again in a process of its own, where `crash` meets a run three moves old.
/// Returns the crash's report and replay.
fn crash_in(test: &str, crash: impl FnOnce(&mut Driver)) -> (String, Replay) {
    const HOME: &str = "WICKBOUND_CRASH_HOME";
    if let Some(home) = std::env::var_os(HOME) {
        let storage: Arc<dyn Storage> = Arc::new(Files::new(home));
        crash::watch(storage.clone());
        let mut driver = start(&storage);
        depart(&mut driver, 7);
        play(&mut driver, 3);
        crash(&mut driver);
        std::process::exit(0);
    }
    let home = tempfile::tempdir().unwrap();
    let mut crasher = std::process::Command::new(std::env::current_exe().unwrap());
    crasher.arg(test).env(HOME, home.path()).output().unwrap();

    let storage: Arc<dyn Storage> = Arc::new(Files::new(home.path()));
    let report = std::fs::read_to_string(crash::take_unseen(&storage).unwrap()).unwrap();
    assert!(report.contains("crash-replay.jsonl"), "{report}");
    (report, read(&mut start(&storage), &storage, "crash-replay.jsonl").0)
}

#[test]
fn a_crash_leaves_a_replay_up_to_the_last_move() {
    let (report, replay) = crash_in("a_crash_leaves_a_replay_up_to", |driver| {
        driver.with(|cx| {
            cx.play(cx.run().unwrap().choices(cx.content).remove(0)).unwrap();
            cx.play(Move::Choose(99)).unwrap_err();
            panic!("out of wick");
        })
    });
    assert!(report.contains("out of wick"), "{report}");
    assert!(replay.steps.len() == 4 && replay.steps.iter().all(|step| step.check.is_some()));
}

#[test]
fn a_move_on_which_the_rules_panic_is_in_the_crashs_replay() {
    let (report, replay) = crash_in("a_move_on_which_the_rules_panic", |driver| {
        // The index is never saved, so only the rules stumble over an empty one.
        driver.edit(|_, game| game.run.as_mut().unwrap().effect_index = Default::default());
        _ = driver.with(|cx| cx.play(Move::EndTurn));
    });
    assert!(report.contains("effect_index.rs"), "{report}");
    let last = replay.steps.last().unwrap();
    assert_eq!((replay.steps.len(), &last.made, last.check), (4, &Move::EndTurn, None));
}
