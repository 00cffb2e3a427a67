//! The playtest tools in a typical state.

use crate::app::Driver;
use crate::bots::{Bot, Style, hint};
use crate::content::Content;
use crate::rules::{Destination, EventLog, Jump, NodeKind, Phase, Run, Setup};
use crate::save::Settings;
use crate::save::replay::{Check, Ending, Replay, ReplayStep};
use crate::shots::Shot;

pub const SHOTS: &[Shot] = &[
    Shot::new("playtest", |driver| {
        fight(driver);
        let path = driver.game().active().and_then(|run| hint(run.query(driver.content())));
        driver.hold(&driver.cells(&path.unwrap_or_default()));
    }),
    Shot::new("playtest-tools", |driver| panel(driver, "tab-0")),
    Shot::new("playtest-name", |driver| {
        panel(driver, "tab-0");
        driver.try_tap("tester-name");
    }),
    Shot::new("playtest-jump", |driver| panel(driver, "tab-1")),
    Shot::new("playtest-build", |driver| {
        panel(driver, "tab-2");
        for id in ["active-1", "active-1", "active-2"] {
            driver.try_tap(id);
        }
    }),
    Shot::new("replay", |driver| {
        driver.app.watch(bot_replay(driver.content(), Setup::plain(7), 40));
        let fighting = |d: &Driver| d.game().active().is_none_or(|run| run.phase == Phase::Combat);
        for _ in 0..10 {
            if !fighting(driver) {
                driver.try_tap("replay-step");
            }
        }
        driver.run(3.0);
    }),
];

/// A fight in playtest mode.
pub fn fight(driver: &mut Driver) {
    driver.with(|cx| cx.set_settings(Settings { playtest: true, ..cx.settings() }));
    driver.jump(Jump::new(7, Destination::Node(NodeKind::Fight)));
    driver.run(2.0);
}

fn panel(driver: &mut Driver, tab: &str) {
    fight(driver);
    driver.try_tap("playtest-menu");
    driver.run(0.3);
    driver.try_tap(tab);
}

/// The greedy bot's run, cut off after `most` moves.
pub fn bot_replay(content: &Content, setup: Setup, most: usize) -> Replay {
    let (mut bot, mut run) = (Bot::new(Style::Greedy, setup.seed), Run::new(content, setup));
    let mut replay = Replay::starting_at(content, &run);
    while replay.steps.len() < most
        && let Some(made) = bot.choose(content, &run)
        && run.play(content, &made, &mut EventLog::off()).is_ok()
    {
        replay.steps.push(ReplayStep { made, check: Some(Check::of(content, &run)) });
    }
    replay.ending = Ending::of(run.outcome());
    replay
}
