//! Lessons, explanations and the hint.

use super::{arena, arena_with, cells, novice};
use crate::app::{Driver, faults};
use crate::content::{Content, Hazard};
use crate::host::{DEVICES, InputEvent, PointerPhase};
use crate::rules::{Block, Run};
use crate::scenes::combat::lessons::Lesson;
use crate::ui::{Art, Shape};

pub fn points_the_way(driver: &Driver) -> bool {
    let board = driver.app.list().target("cell-0-0").unwrap().rect;
    driver.app.list().items.iter().any(|item| {
        let hand =
            matches!(item.shape, Shape::Sprite { picture, .. } if picture == Art::UiHand.into());
        hand && item.rect.w > board.w
    })
}

#[test]
fn the_first_fight_teaches_a_line_at_a_time() {
    let mut driver = novice("phone-small", "lone-goblin", |run| run.fight.enemies[0].defense = 99);
    assert!(driver.shows("Drag through") && points_the_way(&driver));
    driver.chain("a8 b8 c8");
    driver.run(3.0);
    assert!(driver.shows("Each block burns") && !driver.shows("Drag through"));
    driver.chain("f8 g8 h8");
    assert!(driver.wait(|driver| driver.shows("next move")));
}

#[test]
fn a_board_with_no_attack_teaches_digging_until_the_player_chains() {
    let shield = Block::plain(Content::built_in().cards.find("shield").unwrap());
    let mut driver = novice("phone-small", "lone-goblin", |run| run.state.board.0.fill(shield));
    driver.with(|cx| cx.learn("chain"));
    driver.edit(|_, _| {});
    for _ in 0..2 {
        driver.run(3.0);
        assert!(driver.shows("No attack?") && points_the_way(&driver));
        driver.tap("end-turn");
    }
    driver.run(3.0);
    driver.chain("a8 b8 c8");
    assert!(driver.game().profile.lessons.contains("dig"));
}

#[test]
fn a_tapped_chain_is_told_how_to_fire_and_end_turn_stays_put_between_lessons() {
    let mut driver = novice("phone-small", "lone-goblin", |run| run.fight.enemies[0].defense = 99);
    let place = driver.find("end-turn");
    driver.tap_cells("a8 b8 c8");
    assert!(driver.shows("last block"));
    driver.tap_cells("c8");
    for _ in 0..20 {
        driver.run(0.1);
        assert_eq!(driver.find("end-turn"), place);
    }
    assert!(driver.shows("Each block burns"));
}

#[test]
fn dismissing_a_lesson_ends_only_that_one_and_the_next_waits_for_a_move() {
    let mut driver = novice("phone-notch", "lone-goblin", |run| run.fight.enemies[0].defense = 99);
    driver.tap("skip-lesson");
    driver.run(2.0);
    assert!(!driver.has("skip-lesson"));
    assert_eq!(Vec::from_iter(&driver.game().profile.lessons), ["chain"]);
    driver.chain("f8 g8 h8");
    assert!(driver.wait(|driver| driver.shows("Each block burns")));
}

/// A fight in which this lesson, and none before it, is still to be given.
fn taught(device: &str, lesson: Lesson, change: impl FnOnce(&mut Run)) -> Driver {
    let mut driver = novice(device, "lone-goblin", |run| {
        run.fight.enemies[0].defense = 99;
        change(run);
    });
    let earlier = Lesson::all().take_while(|&other| other != lesson);
    driver.with(|cx| earlier.for_each(|lesson| cx.learn(lesson.key())));
    driver.edit(|_, _| {});
    driver.run(1.0);
    driver
}

#[test]
fn a_new_hazard_is_explained_once_and_stays_until_there_was_time_to_read_it() {
    let stone = |run: &mut Run| run.state.board[cells("e8")[0]] = Block::Stone;
    let mut driver = taught("phone-notch", Lesson::Hazard(Hazard::Stone), stone);
    let on_board = Lesson::all().filter(|lesson| lesson.on_board().is_some());
    driver.with(|cx| on_board.for_each(|lesson| cx.learn(lesson.key())));
    driver.chain("f8 g8 h8");
    driver.run(3.0);
    assert!(driver.shows("cannot be linked"));
    driver.chain("a8 b8 c8");
    driver.run(2.0);
    assert!(!driver.has("skip-lesson") && driver.game().profile.lessons.contains("stone"));
}

#[test]
fn a_lesson_teaches_how_to_call_a_chain_off() {
    assert!(taught("phone-small", Lesson::Cancel, |_| {}).shows("off the board"));
}

#[test]
fn a_lesson_leaves_in_sight_what_it_is_about_or_names_it() {
    for device in DEVICES {
        let driver =
            taught(device.name, Lesson::Par, |run| run.fight.turn = run.fight.par.unwrap());
        assert!(driver.shows("night falls") && driver.has("turn"), "{}", device.name);
        assert_eq!(faults(driver.app.list()), [""; 0]);

        let driver = taught(device.name, Lesson::Ready, |run| {
            let content = Content::built_in();
            for card in ["sword", "might"] {
                run.build.grant(content, content.cards.find(card).unwrap(), 5);
            }
        });
        assert!(driver.shows("awaken it"), "{}", device.name);
        assert!(driver.has("actives") || driver.shows("Sword is ready"), "{}", device.name);
    }
}

#[test]
fn large_text_reaches_a_lesson_whose_pages_turn_by_hand() {
    let mut driver = novice("phone-small", "lone-goblin", |_| {});
    driver.adjust(|settings| settings.text_size = 140);
    let mut pages = Vec::new();
    loop {
        driver.run(4.0);
        let board = driver.app.list().target("cell-0-7").unwrap().rect.bottom();
        let page = driver.app.list().texts.iter().rfind(|text| text.rect.y >= board).unwrap();
        assert_eq!((page.size, page.overflows), (20.0, false));
        pages.push(page.text.clone());
        if !driver.has("lesson-more") {
            break;
        }
        driver.tap("lesson-more");
    }
    assert!(pages.len() > 1);
    assert_eq!(pages.join(" "), "Drag through 3 or more blocks of one colour, then let go.");
}

#[test]
fn a_lesson_whose_page_is_never_turned_ends_as_the_player_plays_on() {
    let mut driver = novice("phone-small", "lone-goblin", |run| {
        (run.fight.enemies[0].hp, run.fight.player.energy) = (500, 30);
    });
    driver.adjust(|settings| settings.text_size = 140);
    driver.chain("a1 b1 c1");
    driver.run(4.0);
    assert!(driver.has("lesson-more"));
    for chain in ["a4 b4 c4", "d4 e4 f4", "a6 b6 c6", "d6 e6 f6", "a8 b8 c8"] {
        driver.chain(chain);
        driver.run(4.0);
    }
    assert!(driver.with(|cx| cx.has_learnt(Lesson::Energy.key())));
}

#[test]
fn a_long_press_explains_a_block_above_the_board_and_starts_no_chain() {
    let mut driver = arena_with(|run| run.state.board[cells("h8")[0]] = Block::bomb(2, 17));
    for (cell, words) in [("c3", "Sword"), ("h8", "17")] {
        let at = driver.points(cell)[0];
        driver.touch(PointerPhase::Down, at);
        driver.run(0.6);
        let list = driver.app.list();
        let says =
            |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text.contains(words));
        let note = list.items.iter().rfind(|item| says(&item.shape)).unwrap();
        assert!(note.rect.y < list.target("cell-0-0").unwrap().rect.y);
        driver.touch(PointerPhase::Up, at);
    }
    driver.tap_cells("d3 e3 e3");
    assert_eq!(driver.energy(), 8);
}

#[test]
fn hovering_over_an_enemy_explains_its_intent() {
    let mut driver = arena();
    let at = driver.find("enemy-0").unwrap();
    driver.send(&[InputEvent::Hover { x: at.x, y: at.y }]);
    assert!(!driver.shows("Will attack"));
    driver.run(0.6);
    assert!(driver.shows("Goblin") && driver.shows("Will attack"));
}

#[test]
fn a_long_pause_brings_a_hint_unless_hints_are_off() {
    for hints in [true, false] {
        let mut driver = arena();
        driver.adjust(|settings| settings.hints = hints);
        driver.run(8.0);
        assert!(!points_the_way(&driver) && !driver.app.is_busy());
        driver.run(8.0);
        assert_eq!(points_the_way(&driver), hints);
    }
}
