//! Export and import, as the player meets them.

use crate::app::Driver;
use crate::host::Request;
use crate::playtest::tests::{depart, memory, start};
use crate::rules::Game;
use crate::save::mutation::{damaged, swept};
use crate::save::{Memory, Storage, progress, released};
use std::sync::Arc;

/// A released save with a long history and a run, and the file that Settings export from it.
fn exported() -> (Game, Vec<u8>) {
    let storage = memory();
    storage.write("save.json", &released::text("saves/ascension.json")).unwrap();
    let mut driver = start(&storage);
    ["pause", "settings", "export-progress"].iter().for_each(|id| driver.tap(id));
    let file = driver.requests.iter().find_map(|request| match request {
        Request::Export { name, bytes } if name == Request::PROGRESS_FILE => Some(bytes.clone()),
        _ => None,
    });
    (driver.game().clone(), file.unwrap())
}

/// Another device, in the middle of a run of its own.
fn elsewhere() -> (Arc<Memory>, Driver) {
    let disk = Arc::new(Memory::default());
    let mut driver = start(&(disk.clone() as _));
    depart(&mut driver, 7);
    driver.settle();
    (disk, driver)
}

#[test]
fn an_import_shows_both_asks_and_keeps_what_it_replaces() {
    let ((game, file), (disk, mut driver)) = (exported(), elsewhere());
    let own = driver.game().clone();
    ["pause", "settings", "import-progress"].iter().for_each(|id| driver.tap(id));
    assert!(driver.requests.contains(&Request::Import) && !driver.has("earlier-progress"));
    driver.app.offer_import(Ok(file.clone()));
    assert!(driver.wait(|driver| driver.shows(&game.profile.souls.to_string())));
    driver.tap("no");
    assert!(*driver.game() == own && disk.read("save.replaced-1.json").unwrap().is_none());

    driver.app.offer_import(Ok(file));
    driver.tap("yes");
    assert!(*driver.game() == game && driver.panels() == 0 && !driver.in_run());
    let mut driver = start(&(disk as _));
    assert_eq!(*driver.game(), game);
    ["pause", "settings", "earlier-progress", "yes"].iter().for_each(|id| driver.tap(id));
    assert_eq!(*driver.game(), own);
    let back_again =
        ["pause", "settings", "earlier-progress", "earlier-more", "earlier-more", "yes"];
    back_again.iter().for_each(|id| driver.tap(id));
    assert_eq!(*driver.game(), game);
}

#[test]
fn a_wrong_cut_or_newer_file_is_explained_and_changes_nothing() {
    let file = String::from_utf8(exported().1).unwrap();
    let bytes = |text: &str| Ok(text.as_bytes().to_vec());
    let cases = [
        (bytes(""), "empty"),
        (bytes(&file[..file.len() / 2]), "cut short"),
        (bytes(&file.replacen("\"souls\":", "\"souls\":-", 1)), "damaged"),
        (bytes(&file.replacen("\"version\":2", "\"version\":3", 1)), "newer version"),
        (bytes(&released::text("replays/short.jsonl")), "not a Wickbound progress file"),
        (bytes(&released::text("touches.jsonl")), "not a Wickbound progress file"),
        (bytes(&released::text("pack/cards.json")), "not a Wickbound progress file"),
        (Ok(b"\x89PNG\r\n\x1a\n".into()), "not a Wickbound progress file"),
        (Err("it is a folder".into()), "it is a folder"),
        (Err(Request::NO_FILE_DIALOG.into()), "Drop the file"),
    ];
    let (disk, mut driver) = elsewhere();
    let before = (driver.game().clone(), disk.steps());
    for (file, message) in cases {
        driver.app.offer_import(file);
        assert!(driver.wait(|driver| driver.shows(message)), "{message}");
        driver.tap("yes");
        assert!(
            (driver.game().clone(), disk.steps()) == before && driver.panels() == 0,
            "{message}"
        );
    }
}

#[test]
fn an_import_changes_nothing_if_the_old_save_cannot_be_kept() {
    let (disk, mut driver) = elsewhere();
    let own = driver.game().clone();
    driver.app.offer_import(Ok(exported().1));
    disk.fail(0..usize::MAX);
    driver.tap("yes");
    assert!(driver.wait(|driver| driver.shows("could not be put aside")) && *driver.game() == own);
}

#[test]
fn a_plain_save_imports_too_and_a_run_that_needs_a_pack_is_warned_of() {
    let (_, mut driver) = elsewhere();
    driver.app.offer_import(Ok(released::text("saves/pack.json").into()));
    assert!(driver.wait(|driver| driver.shows("will wait for its pack")));
    driver.tap("yes");
    assert!(driver.game().run.is_none() && driver.game().profile.runs == 1);
    assert_eq!(driver.app.session.waiting.len(), 1);
}

#[test]
fn a_file_that_an_editor_has_saved_imports_the_same() {
    let ((game, file), content) = (exported(), crate::content::Content::built_in());
    let text = format!("\u{feff}{}", String::from_utf8(file).unwrap().replace(",\"", ",\r\n\t\""));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(progress::import(content, &bytes).unwrap().progress.game, game);
    }
}

#[test]
fn a_damaged_progress_file_gives_a_dialog_whatever_it_holds() {
    let (file, (_, mut driver)) = (String::from_utf8(exported().1).unwrap(), elsewhere());
    let own = driver.game().clone();
    for seed in 0..swept(60) {
        driver.app.offer_import(Ok(damaged(&file, seed)));
        assert!(driver.wait(|driver| driver.has("yes")), "seed {seed}");
        driver.back();
    }
    assert_eq!(*driver.game(), own);
}
