//! Progress that is at risk is kept, and the player is told.

use crate::app::Driver;
use crate::content::Content;
use crate::host::{DEVICES, Launch, Request};
use crate::playtest::tests::{depart, memory, play, start};
use crate::save::replay::Replay;
use crate::save::{Files, Memory, Storage};
use std::sync::Arc;

fn launch(storage: &Arc<dyn Storage>, launch: Launch) -> Driver {
    Driver::launch(Content::built_in().clone(), DEVICES[0].screen, storage.clone(), launch)
}

/// A computer's game in the village, with three moves that the full disk has not taken.
fn with_unsaved_moves() -> (Arc<Memory>, Driver) {
    let disk = Arc::new(Memory::default());
    let mut driver = launch(&(disk.clone() as _), Launch { can_leave: true, ..Launch::default() });
    depart(&mut driver, 7);
    disk.fail(0..usize::MAX);
    play(&mut driver, 3);
    (disk, driver)
}

fn has_left(driver: &Driver) -> bool {
    driver.requests.contains(&Request::Leave)
}

#[test]
fn a_warning_stays_for_as_long_as_saving_fails_and_it_is_tried_again_unasked() {
    let (disk, mut driver) = with_unsaved_moves();
    driver.run(12.0);
    assert!(driver.shows("Not saved") && !driver.shows("Cannot save"));
    ["pause", "not-saved"].iter().for_each(|id| driver.tap(id));
    assert!(
        driver.wait(|driver| driver.shows("no storage space")) && driver.has("export-progress")
    );
    driver.back();

    disk.fail(0..0);
    assert!(driver.wait(|driver| driver.shows("Saving works again")) && !driver.shows("Not saved"));
    assert_eq!(start(&(disk as _)).game(), driver.game());
}

#[test]
fn every_way_out_asks_before_unsaved_moves_are_lost() {
    let ways: [fn(&mut Driver); 3] = [
        |driver| ["pause", "quit"].iter().for_each(|id| driver.tap(id)),
        |driver| {
            (0..2).for_each(|_| {
                driver.app.ask_to_leave();
                driver.send(&[]);
            })
        },
        Driver::back,
    ];
    for (index, leave) in ways.into_iter().enumerate() {
        let (_, mut driver) = with_unsaved_moves();
        driver.app.session.launch.touch = index == 2;
        leave(&mut driver);
        assert!(
            driver.wait(|driver| driver.shows("they are lost")) && !has_left(&driver),
            "{index}"
        );
        driver.tap("no");
        assert!(
            driver.wait(|driver| !driver.shows("they are lost")) && !has_left(&driver),
            "{index}"
        );
        driver.app.ask_to_leave();
        driver.tap("yes");
        assert!(has_left(&driver), "{index}");
    }
}

#[test]
fn leaving_tries_the_save_once_more_and_then_need_not_ask() {
    let (disk, mut driver) = with_unsaved_moves();
    disk.fail(0..0);
    driver.app.ask_to_leave();
    driver.send(&[]);
    assert!(has_left(&driver));
    assert_eq!(start(&(disk as _)).game(), driver.game());
}

#[test]
fn a_save_that_cannot_be_read_for_a_moment_is_not_taken_for_damaged() {
    for reads in [1, usize::MAX] {
        let disk = Arc::new(Memory::default());
        let storage: Arc<dyn Storage> = disk.clone();
        let mut first = start(&storage);
        depart(&mut first, 7);
        play(&mut first, 3);
        disk.hold("save.json", reads);
        let mut driver = start(&storage);
        assert!(!storage.has("save.kept-1.json"));
        disk.hold("save.json", 0);
        if reads > 1 {
            assert!(driver.wait(|driver| driver.shows("cannot be read at the moment")));
            driver.tap("yes");
        }
        assert!(driver.game() == first.game() && driver.panels() == 0);
        play(&mut driver, 1);
        assert_eq!(start(&storage).game(), driver.game());
    }
}

#[test]
fn what_is_played_beside_an_unreadable_save_is_offered_later() {
    let disk = Arc::new(Memory::default());
    let storage: Arc<dyn Storage> = disk.clone();
    depart(&mut start(&storage), 7);
    let saved = storage.read("save.json").unwrap();
    disk.hold("save.json", usize::MAX);
    let mut beside = start(&storage);
    beside.tap("no");
    depart(&mut beside, 8);
    disk.hold("save.json", 0);
    assert_eq!(storage.read("save.json").unwrap(), saved);
    let mut later = start(&storage);
    later.tap("yes");
    assert_eq!(later.game(), beside.game());
}

/// A folder in which a first copy of the game was open while a second played, and both are closed.
fn after_two_copies() -> (tempfile::TempDir, Arc<dyn Storage>, [crate::rules::Game; 2]) {
    let home = tempfile::tempdir().unwrap();
    let storage: Arc<dyn Storage> = Arc::new(Files::new(home.path()));
    let mut first = start(&storage);
    depart(&mut first, 7);
    play(&mut first, 2);
    first.app.flush();
    let mut second = start(&storage);
    play(&mut second, 5);
    (home, storage, [first.game().clone(), second.game().clone()])
}

#[test]
fn a_closed_copys_progress_is_offered_until_the_player_chooses_and_neither_is_lost() {
    for (answer, chosen) in [("no", 0), ("yes", 1)] {
        let (_home, storage, games) = after_two_copies();
        start(&storage).tap("close");
        let mut driver = start(&storage);
        assert!(driver.wait(|driver| driver.shows("Another window")));
        driver.tap(answer);
        drop(driver);

        let mut driver = start(&storage);
        assert!(*driver.game() == games[chosen] && driver.panels() == 0);
        ["pause", "settings", "earlier-progress", "yes"].iter().for_each(|id| driver.tap(id));
        assert_eq!(*driver.game(), games[1 - chosen]);
    }
}

#[test]
fn a_copy_that_is_still_open_is_not_offered() {
    let home = tempfile::tempdir().unwrap();
    let storage: Arc<dyn Storage> = Arc::new(Files::new(home.path()));
    let (first, mut second) = (start(&storage), start(&storage));
    depart(&mut second, 7);
    second.app.flush();
    drop(first);
    assert_eq!(start(&storage).panels(), 0);
    drop(second);
    assert_eq!(start(&storage).panels(), 1);
}

#[test]
fn a_later_copy_leaves_an_earlier_copys_replay_alone() {
    let (_home, storage, _) = after_two_copies();
    let replay = storage.read("replay.copy-1.jsonl").unwrap();
    let (_first, mut later) = (start(&storage), start(&storage));
    play(&mut later, 1);
    later.app.flush();
    assert!(replay.is_some() && storage.read("replay.copy-1.jsonl").unwrap() == replay);
}

#[test]
fn two_tabs_without_locks_keep_their_saves_and_replays_apart() {
    let storage = memory();
    depart(&mut start(&storage), 7);
    let mut tabs = [start(&storage), start(&storage)];
    for (tab, moves) in [(0, 4), (1, 1), (0, 2), (1, 1)] {
        play(&mut tabs[tab], moves);
    }
    for (tab, file) in tabs.iter().zip(["replay.jsonl", "replay.copy-1.jsonl"]) {
        let replay =
            Replay::decode(tab.content(), &storage.read(file).unwrap().expect(file)).unwrap();
        assert_eq!(replay.verify(tab.content()).ok(), tab.game().run);
    }
    let mut later = start(&storage);
    later.tap("yes");
    assert_eq!(later.game(), tabs[1].game());
}

#[test]
fn a_replay_that_cannot_be_read_for_a_moment_is_not_written_over() {
    let disk = Arc::new(Memory::default());
    let storage: Arc<dyn Storage> = disk.clone();
    let mut first = start(&storage);
    depart(&mut first, 7);
    play(&mut first, 3);
    let replay = storage.read("replay.jsonl").unwrap();
    disk.hold("replay.jsonl", 1);
    play(&mut start(&storage), 1);
    assert_eq!(storage.read("replay.jsonl").unwrap(), replay);
}

#[test]
fn a_run_that_was_set_aside_for_want_of_its_pack_is_offered_when_the_pack_is_back() {
    use crate::save::released;
    let storage = memory();
    // The first release set such a save aside whole.
    storage.write("save.kept-1.json", &released::text("saves/pack.json")).unwrap();
    assert_eq!(start(&storage).panels(), 0);
    let content = released::content_for("pack.json");
    let mut driver = Driver::launch(content, DEVICES[0].screen, storage.clone(), Launch::default());
    driver.tap("yes");
    assert!(driver.game().run.is_some() && !storage.has("save.kept-1.json"));
}

#[test]
fn the_layout_has_toasts_and_the_warning() {
    let (_, mut driver) = with_unsaved_moves();
    driver.run(0.5);
    let layout = driver.app.layout_json();
    assert!(layout.contains("Cannot save") && layout.contains("Not saved"), "{layout}");
    driver.run(12.0);
    assert!(!driver.app.layout_json().contains("Cannot save"));
}

#[test]
fn the_message_says_how_much_a_damaged_save_has_cost() {
    let whole = crate::save::released::text("saves/combat.json");
    let [no_run, no_profile] =
        ["\"hero\":{", "\"profile\":{"].map(|start| whole.replace(start, "\"x\":{"));
    let cases = [
        (&no_profile, Some(&whole), "backup was opened", (true, true)),
        (&no_run, None, "Your run is lost", (true, false)),
        (&no_profile, Some(&no_run), "Your run is lost", (true, false)),
        (&no_profile, None, "has been reset", (false, false)),
        (&whole.replace("\"version\":1", "\"version\":99"), None, "has been reset", (false, false)),
    ];
    for (save, backup, message, (has_profile, has_run)) in cases {
        let storage = memory();
        storage.write("save.json", save).unwrap();
        backup.inspect(|backup| storage.write("save.backup.json", backup).unwrap());
        let mut driver = start(&storage);
        assert!(driver.wait(|driver| driver.shows(message)), "{message}");
        let game = driver.game();
        assert_eq!(
            (game.profile.runs > 0, game.run.is_some()),
            (has_profile, has_run),
            "{message}"
        );
        assert_eq!(storage.read("save.kept-1.json").unwrap().unwrap(), save.as_bytes());
    }
}
