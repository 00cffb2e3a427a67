//! Worked cases of figures that must agree with what then happens.

use super::reading::Reading;
use super::*;
use crate::content::{Content, Lang, load_released};
use crate::host::DEVICES;
use crate::rules::{Enemy, Fight, Move, Place};
use crate::ui::Art;
use std::sync::LazyLock;

const THREE: &str = "a1 b1 c1";

/// A fight against these enemies, front row first, on a board of swords.
pub fn against(enemies: &[&str], change: impl FnOnce(&Content, &mut Run)) -> Driver {
    against_in(Content::built_in(), enemies, change)
}

/// The same on the first release's frozen data, for figures that rebalancing must not move.
fn against_released(enemies: &[&str], change: impl FnOnce(&Content, &mut Run)) -> Driver {
    static RELEASED: LazyLock<Content> = LazyLock::new(|| load_released(&[]).next().unwrap());
    against_in(&RELEASED, enemies, change)
}

fn against_in(
    content: &Content,
    enemies: &[&str],
    change: impl FnOnce(&Content, &mut Run),
) -> Driver {
    arena_on(Driver::new(content.clone(), DEVICES[0].screen, Lang::ENGLISH), |run| {
        let places = Place::FRONT.into_iter().chain(Place::BACK);
        let enemies = enemies.iter().zip(places).map(|(key, place)| {
            let kind = content.enemies.find(key).unwrap();
            Enemy::new(content, kind, place, content.enemies[kind].max_hp)
        });
        run.fight = Fight { enemies: enemies.collect(), turn: 2, ..run.fight.clone() };
        (run.state.hero.hp, run.state.hero.max_hp) = (300, 300);
        change(content, run);
        run.rearm(content);
    })
}

fn hold_relic(content: &Content, run: &mut Run, key: &str) {
    run.build.relics.push(content.relics.find(key).unwrap());
}

impl Driver {
    /// Reads the screen with a chain drawn, and then lets it go.
    fn read_chain(&mut self, names: &str) -> Reading {
        let points = self.points(names);
        self.hold(&points);
        let reading = Reading::of(self);
        self.touch(PointerPhase::Up, points[points.len() - 1]);
        reading
    }

    fn hp_after_turn(&mut self) -> i32 {
        self.with(|cx| cx.play(Move::EndTurn)).unwrap();
        self.fight_run().state.hero.hp
    }
}

fn blows(reading: &Reading, enemies: usize) -> Vec<String> {
    let blow = |enemy| reading.intent(enemy).label(Art::UiIntentAttack).unwrap_or("").to_owned();
    (0..enemies).map(blow).collect()
}

#[test]
fn lost_defense_is_not_shown_as_lost_hp() {
    for key in ["orc", "goblin"] {
        let mut driver = against(&[key], |_, run| run.fight.enemies[0].defense = 25);
        let shown = driver.read_chain("a1 b1 c1 d1");
        let enemy = driver.fight_run().fight.enemies[0];
        assert_eq!((shown.hp_loss(0), enemy.hp), (None, enemy.max_hp), "{key}");
        assert_eq!(shown.bar(0).label(Art::UiIntentDefend), Some("-22"), "{key}");
        assert_eq!((shown.statuses(0).label(Art::UiIntentDefend), enemy.defense), (Some("3"), 3));
    }
}

#[test]
fn the_boost_shown_is_the_boost_left() {
    let mut driver = against(&["goblin"], |content, run| {
        run.state.board.0.fill(Block::plain(content.cards.find("whetstone").unwrap()));
        run.fight.player.energy = 12;
    });
    driver.chain("a1 b1 c1 d1 e1 f1");
    driver.run(3.0);
    assert_eq!(Reading::of(&driver).hero_statuses().label(Art::UiStatusBoost), Some("70%"));
    let shown = driver.read_chain("a8 b8 c8");
    assert_eq!(shown.hero_statuses().label(Art::UiStatusBoost), Some("50%"));
    assert_eq!(
        driver.fight_run().fight.player.statuses.amount_by_key(driver.content(), "boost"),
        50
    );
}

fn hounds_about_to_howl(hp: i32) -> Driver {
    against_released(&["fire-hound", "fire-hound", "reaper-envoy"], |_, run| {
        (run.fight.enemies[0].intent, run.fight.enemies[1].intent, run.state.hero.hp) = (1, 1, hp);
    })
}

#[test]
fn intents_count_strength_gained_earlier_in_the_enemy_turn() {
    let mut driver = hounds_about_to_howl(300);
    assert_eq!(blows(&Reading::of(&driver), 3), ["41", "44", "37"]);
    assert_eq!(driver.hp_after_turn(), 300 - 122);
    // Those after a fatal blow read the same, or the player could not tell how much to guard.
    assert_eq!(blows(&Reading::of(&hounds_about_to_howl(5)), 3), ["41", "44", "37"]);
}

#[test]
fn an_intent_keeps_its_figure_until_it_is_carried_out() {
    let mut driver = hounds_about_to_howl(300);
    driver.tap("end-turn");
    driver.tap("end-turn");
    assert_eq!(driver.turn(), 3);
    for _ in 0..5 {
        assert_eq!(blows(&Reading::of(&driver), 3)[1..], ["44", "37"]);
        driver.send(&[]);
    }
}

#[test]
fn an_intent_counts_the_strength_that_the_chain_provokes() {
    let mut driver = against_released(&["boar"], |content, run| {
        run.fight.enemies[0].statuses.set_by_key(content, "strength", 2)
    });
    assert_eq!(blows(&Reading::of(&driver), 1), ["18"]);
    assert_eq!(blows(&driver.read_chain(THREE), 1), ["19"]);
    assert_eq!(driver.hp_after_turn(), 300 - 19);
}

#[test]
fn a_counter_shows_what_it_will_really_deal() {
    let mut driver = against_released(&["winter-general"], |content, run| {
        run.fight.enemies[0].statuses.set_by_key(content, "strength", 3)
    });
    assert_eq!(Reading::of(&driver).statuses(0).label(Art::UiStatusCounter), Some("8"));
    driver.chain(THREE);
    assert_eq!(driver.fight_run().state.hero.hp, 300 - 8);
}

#[test]
fn a_chain_that_dies_to_a_counter_shows_a_skull() {
    for (hp, dies) in [(5, true), (100, false)] {
        let mut driver = against_released(&["otter-duelist"], |_, run| run.state.hero.hp = hp);
        assert_eq!(driver.read_chain(THREE).health().has(Art::UiSkull), dies);
        assert_eq!(driver.game().active().is_none(), dies);
    }
}

#[test]
fn the_forecast_counts_healing_in_the_enemy_turn() {
    let mut driver = against(&["slime", "goblin"], |content, run| {
        run.build.grant(content, content.cards.find("reaper").unwrap(), 5);
        (run.fight.enemies[0].hp, run.state.hero.hp) = (1, 50);
        run.fight.enemies[0].statuses.set_by_key(content, "poison", 1);
    });
    assert_eq!(Reading::of(&driver).forecast().as_deref(), Some("-2"));
    assert_eq!(driver.hp_after_turn(), 48);
}

#[test]
fn the_forecast_counts_a_rescue_from_death() {
    let mut driver = against(&["goblin"], |content, run| {
        hold_relic(content, run, "rebirth-flower");
        run.state.hero.hp = 5;
    });
    assert_eq!(Reading::of(&driver).forecast().as_deref(), Some("+145"));
    assert_eq!(driver.hp_after_turn(), 150);
}

#[test]
fn a_raging_boss_says_that_the_move_it_shows_still_comes() {
    let mut driver = against_released(&["orc"], |_, run| {
        (run.fight.enemies[0].hp, run.fight.enemies[0].intent) = (80, 1);
    });
    driver.chain(THREE);
    driver.run(3.0);
    let told = driver.read_explanation("enemy-0");
    assert!(
        told.contains("Will add 25") && told.contains("second phase begins after the move shown"),
        "{told}"
    );
    driver.hp_after_turn();
    assert_eq!(driver.fight_run().fight.enemies[0].defense, 25);
}

#[test]
fn every_number_of_an_intent_shows_in_a_crowd() {
    let driver = against_released(&["gumiho", "fox-kit", "fox-kit", "fox-warrior"], |_, run| {
        let gumiho = &mut run.fight.enemies[0];
        (gumiho.raging, gumiho.late_intents, gumiho.intent, gumiho.hp) = (true, true, 1, 900);
    });
    assert_eq!(Reading::of(&driver).intent(0).label(Art::UiIntentHeal), Some("105"));
}

#[test]
fn a_bomb_shows_its_damage() {
    let driver = against(&["goblin"], |_, run| {
        run.state.board.0[..2].copy_from_slice(&[Block::bomb(2, 90), Block::bomb(2, 25)]);
    });
    assert_eq!(Vec::from_iter(Reading::of(&driver).board().texts()), ["2", "-90", "2", "-25"]);
}

#[test]
fn an_enemy_that_cannot_be_stunned_has_a_sign() {
    let mut driver = against(&["goblin"], |content, run| {
        run.fight.enemies[0].statuses.set_by_key(content, "wary", 1)
    });
    assert!(Reading::of(&driver).statuses(0).has(Art::UiStatusWary));
    assert!(driver.read_explanation("enemy-0").contains("cannot be stunned"));
}

#[test]
fn the_history_blames_the_archer_behind_the_slime() {
    let mut driver = against(&["slime", "crow-archer"], |_, run| run.state.hero.hp = 6);
    driver.edit(|_, game| game.run = game.trial.take());
    driver.with(|cx| cx.play(Move::EndTurn)).unwrap();
    assert_eq!(driver.game().profile.history[0].slain_by.as_deref(), Some("crow-archer"));
}
