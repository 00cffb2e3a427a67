//! Turns, previews and the pace of animation.

use super::{arena, arena_with, cells, seconds_to_settle};
use crate::app::Driver;
use crate::content::Content;
use crate::host::{DEVICES, Launch};
use crate::rules::{Destination, Jump};
use crate::save::Memory;
use crate::ui::audio::Sfx;
use std::sync::Arc;

#[test]
fn the_preview_shows_the_loss_the_bonus_and_the_coming_blow() {
    let mut driver = arena_with(|run| run.fight.enemies[0].omens = Default::default());
    driver.hold(&driver.points("b2 c2 d2 e2 f2"));
    let texts: Vec<_> = driver.app.list().texts.iter().map(|shown| shown.text.as_str()).collect();
    for expected in ["-31", "×1.25", "-8", "3"] {
        assert!(texts.contains(&expected), "{expected} is not among {texts:?}");
    }
}

#[test]
fn end_turn_asks_once_while_an_attack_is_affordable() {
    let mut driver = arena();
    driver.chain("a1 b1 c1");
    driver.tap("end-turn");
    assert!(driver.turn() == 1 && driver.shows("You can still attack"));
    driver.tap("end-turn");
    assert_eq!(driver.turn(), 2);

    let mut spent = arena_with(|run| run.fight.player.energy = 5);
    spent.adjust(|settings| settings.auto_end_turn = false);
    spent.chain("a1 b1 c1");
    spent.run(3.0);
    assert_eq!(spent.turn(), 1);
    spent.tap("end-turn");
    assert_eq!(spent.turn(), 2);
}

#[test]
fn a_spent_turn_ends_by_itself_and_a_late_tap_does_not_end_the_next() {
    let mut driver = arena();
    driver.chain("a1 f1");
    assert!(driver.wait(|driver| driver.turn() == 2));
    driver.settle();
    driver.tap("end-turn");
    assert!(driver.turn() == 2 && driver.shows("played nothing"));
}

#[test]
fn a_chain_drawn_during_an_animation_is_not_lost() {
    let mut driver = arena();
    driver.chain("a1 b1 c1");
    driver.chain("a8 b8 c8 d8");
    assert_eq!(driver.played(), cells("a8 b8 c8 d8"));
    // Nothing is affordable now, so the next touch belongs to the next turn.
    driver.chain("f8 g8 h8");
    assert_eq!((driver.turn(), driver.energy()), (2, 5));
    driver.settle();
    assert!(driver.shows(&driver.fight_run().fight.enemies[0].hp.to_string()));
}

#[test]
fn a_chain_and_an_enemy_turn_each_play_out_within_a_second_and_faster_if_asked() {
    let [normal, fast] = [100, 200].map(|speed| {
        let mut driver = arena();
        driver.adjust(|settings| settings.animation_speed = speed);
        driver.chain("a1 e1");
        let chain = seconds_to_settle(&mut driver);
        driver.tap("end-turn");
        driver.tap("end-turn");
        [chain, seconds_to_settle(&mut driver)]
    });
    assert!(normal.iter().all(|&seconds| seconds < 1.0), "{normal:?}");
    assert!(fast[0] < normal[0] * 0.6, "{normal:?} {fast:?}");
}

#[test]
fn death_takes_one_to_two_seconds_at_any_speed() {
    for speed in [50, 300] {
        let mut driver = arena_with(|run| run.state.hero.hp = 3);
        driver.adjust(|settings| settings.animation_speed = speed);
        driver.tap("end-turn");
        driver.tap("end-turn");
        assert!(driver.wait(|driver| driver.sounds.contains(&Sfx::Defeat)));
        assert!((1.0..2.0).contains(&seconds_to_settle(&mut driver)));
        assert!(!driver.in_run() && !driver.has("end-turn"));
    }
}

#[test]
fn a_win_shows_the_spoils_and_moves_on() {
    let mut driver = arena_with(|run| run.fight.enemies[0].hp = 10);
    driver.chain("a1 b1 c1");
    assert!(driver.wait(|driver| driver.shows("Victory")) && driver.shows(" XP"));
    assert!(seconds_to_settle(&mut driver) < 2.0);
    assert!(driver.in_run() && !driver.has("end-turn"));
}

#[test]
fn with_reduced_motion_nothing_flashes_and_the_blocks_keep_their_places() {
    let mut driver = arena();
    driver.adjust(|settings| settings.reduced_motion = true);
    let board = driver.app.list().target("cell-0-0").unwrap().rect;
    driver.chain("a5 g5");
    for _ in 0..60 {
        driver.send(&[]);
        for item in &driver.app.list().items {
            // A silhouette is a shape in one colour, not a flash.
            assert!(item.flash == 0.0 || item.colors[0] != crate::ui::color::WHITE, "{item:?}");
            if matches!(item.shape, crate::ui::Shape::Sprite { .. }) && item.clip.is_some() {
                let in_board = item.clip.is_some_and(|clip| clip.encloses(board));
                assert!(!in_board || item.rect.y > board.y - 4.0, "{item:?}");
            }
        }
    }
}

#[test]
fn being_killed_during_the_enemy_turn_keeps_its_outcome() {
    let storage = Arc::new(Memory::default());
    let open = || {
        let launch = Launch { system_lang: "en".into(), ..Launch::default() };
        Driver::launch(Content::built_in().clone(), DEVICES[0].screen, storage.clone(), launch)
    };
    let mut driver = open();
    let goblin = driver.content().encounters.find("lone-goblin").unwrap();
    driver.jump(Jump::new(1, Destination::Encounter(goblin)));
    // Only a real run outlasts a restart.
    driver.edit(|_, game| game.run = game.trial.take());
    while driver.turn() == 1 {
        driver.tap("end-turn");
    }
    let left = driver.game().clone();
    drop(driver);

    let mut driver = open();
    assert_eq!((driver.game(), left.active().unwrap().state.hero.hp), (&left, 92));
    driver.with(|cx| cx.enter_run());
    assert!(driver.has("end-turn") && driver.shows("92"));
}
