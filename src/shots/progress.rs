//! The panels about saving, in typical states.

use crate::app::Driver;
use crate::rules::{Destination, Game, Jump, NodeKind, Run};
use crate::save::progress;
use crate::scenes::files::{Offer, Origin};
use crate::scenes::progress::{Comparison, LeaveQuestion, crash_notice};
use crate::shots::Shot;

pub const SHOTS: &[Shot] = &[
    Shot::new("progress-import", |driver| {
        let file = progress::export(driver.content(), &other_game(driver));
        driver.app.offer_import(Ok(file.into()));
    }),
    Shot::new("progress-import-cut", |driver| {
        let file = progress::export(driver.content(), &other_game(driver));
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
    Shot::new("progress-crashed", |driver| {
        driver.with(|cx| cx.open(crash_notice(cx, "crash.txt")))
    }),
];

fn other_game(driver: &Driver) -> Game {
    let mut game = Game {
        run: Some(Run::jump(driver.content(), &Jump::new(7, Destination::Node(NodeKind::Boss)))),
        ..Game::default()
    };
    let profile = &mut game.profile;
    (profile.souls, profile.runs, profile.wins, profile.ascension) = (1240, 23, 4, 3);
    game
}

fn offer<const N: usize>(driver: &mut Driver, origins: [Origin; N]) {
    let offers = origins.map(|origin| Offer { game: other_game(driver), origin, lost_run: None });
    driver.with(|cx| cx.open(Comparison::of(offers.into())));
}
