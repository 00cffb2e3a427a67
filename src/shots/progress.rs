//! The panels about saving, in typical states.

use crate::app::Driver;
use crate::rules::{Destination, Game, Jump, NodeKind, Run};
use crate::save::snapshot::Progress;
use crate::save::{Memory, Storage, progress};
use crate::scenes::files::{Offer, Origin};
use crate::scenes::progress::waiting;
use crate::scenes::progress::{Comparison, LeaveQuestion, crash_notice};
use crate::shots::Shot;
use std::sync::Arc;

pub const SHOTS: &[Shot] = &[
    Shot::new("progress-import", |driver| {
        let file = progress::export(driver.content(), &other_progress(driver));
        driver.app.offer_import(Ok(file.into()));
    }),
    Shot::new("progress-import-cut", |driver| {
        let file = progress::export(driver.content(), &other_progress(driver));
        driver.app.offer_import(Ok(file.as_bytes()[..400].into()));
    }),
    Shot::new("progress-other-copy", |driver| offer(driver, [Origin::OtherCopy(String::new())])),
    Shot::new("progress-earlier", |driver| offer(driver, [Origin::Replaced, Origin::Replaced])),
    Shot::new("progress-quit-unsaved", |driver| {
        let cause = std::io::Error::from(std::io::ErrorKind::StorageFull).to_string();
        driver.with(|cx| {
            cx.files_mut().failure = Some(cause);
            cx.open(LeaveQuestion::new(cx));
        });
    }),
    Shot::new("progress-import-run-away", |driver| {
        driver.app.offer_import(Ok(with_run_away(driver).into()))
    }),
    Shot::new("progress-run-away", |driver| reopen(driver, &with_run_away(driver))),
    Shot::new("progress-run-back", |driver| {
        let run = boss_fight(driver);
        driver.with(|cx| cx.open(waiting::returned(cx, &run)));
    }),
    Shot::new("progress-run-switch", |driver| {
        let run = boss_fight(driver);
        driver.with(|cx| cx.open(waiting::switch_to(cx, &run)));
    }),
    Shot::new("progress-run-lost", |driver| {
        let save = other_progress(driver).encode(driver.content());
        reopen(driver, &save.replace(r#""rerolls":"#, r#""rerolls":true,"was":"#));
    }),
    Shot::new("progress-reset", |driver| {
        reopen(driver, &other_progress(driver).encode(driver.content())[..400]);
    }),
    Shot::new("progress-crashed", |driver| {
        driver.with(|cx| cx.open(crash_notice(cx, "crash.txt")))
    }),
];

fn boss_fight(driver: &Driver) -> Run {
    Run::jump(driver.content(), &Jump::new(7, Destination::Node(NodeKind::Boss)))
}

/// A save whose run has met an event of a pack.
fn with_run_away(driver: &Driver) -> String {
    let save = other_progress(driver).encode(driver.content());
    save.replace(r#""eventsMet":[]"#, r#""eventsMet":["harvest-moon"]"#)
}

/// Starts the game anew on this save.
fn reopen(driver: &mut Driver, save: &str) {
    let storage = Arc::new(Memory::default());
    storage.write("save.json", save).expect("memory takes any write");
    let launch = driver.with(|cx| cx.launch().clone());
    *driver = Driver::launch(driver.content().clone(), driver.screen, storage, launch);
}

fn other_progress(driver: &Driver) -> Progress {
    let mut game = Game { run: Some(boss_fight(driver)), ..Game::default() };
    let profile = &mut game.profile;
    (profile.souls, profile.runs, profile.wins, profile.ascension) = (1240, 23, 4, 3);
    game.into()
}

fn offer<const N: usize>(driver: &mut Driver, origins: [Origin; N]) {
    let offers =
        origins.map(|origin| Offer { progress: other_progress(driver), origin, run_fault: None });
    driver.with(|cx| cx.open(Comparison::of(offers.into())));
}
