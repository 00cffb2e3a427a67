//! Learning the candle, omens, imps, rings and oil, and asking about them.

use super::cells;
use super::figures::against;
use super::mechanics::{card, field, lay};
use super::reading::Reading;
use crate::app::Driver;
use crate::content::{Content, Mechanic, Named, RunStat, Verb};
use crate::host::PointerPhase;
use crate::rules::{Block, Cell, EventLog, Imp, Move, Omens, Phase, Run, Setup};
use crate::scenes::combat::lessons::{BoardLesson, Lesson};
use crate::scenes::common::art;
use crate::ui::{Art, Shape};

const TASKS: [BoardLesson; 5] = {
    use BoardLesson::*;
    [Omens, Imps, Candle, Rings, Power]
};

fn imp(content: &Content, key: &str, number: u8) -> Block {
    Block::Imp(Imp { kind: content.imps.find(key).unwrap(), number, master: 0, gone: false })
}

fn cast(run: &mut Run, names: &str) {
    run.fight.enemies[0].omens = Omens::new(cells(names).into_iter().collect());
}

/// A goblin with two omens and an imp, on a board that has a chance for every lesson.
fn chances(content: &Content, run: &mut Run) {
    cast(run, "b2 g2");
    lay(run, "f5", imp(content, "ember", 4));
    (run.fight.turn, run.fight.par, run.fight.player.energy) = (2, None, 30);
    (run.state.hero.oil, run.state.hero.hp, run.state.hero.max_hp) = (99, 500, 500);
    run.state.stats.add(RunStat::Fights, 9);
}

/// A player who knows all but these mechanics.
fn pupil(unknown: &[Mechanic], change: impl FnOnce(&Content, &mut Run)) -> Driver {
    let mut driver = field(change);
    let lessons = Lesson::all().filter_map(Lesson::on_board);
    let keys = Vec::from_iter(
        lessons
            .filter(|lesson| unknown.contains(&lesson.mechanic()))
            .map(|lesson| lesson.about().0),
    );
    driver.edit(|_, game| game.profile.lessons.retain(|key| !keys.contains(&key.as_str())));
    driver.run(0.5);
    driver
}

impl Driver {
    /// The lesson on the board's mechanics that is on screen.
    fn board_lesson(&mut self) -> Option<BoardLesson> {
        Lesson::all().filter_map(Lesson::on_board).find(|lesson| {
            let text = self.with(|cx| cx.text(lesson.about().1).to_owned());
            let pieces = text.split(['[', ']']).max_by_key(|piece| piece.len());
            self.shows(pieces.unwrap())
        })
    }

    /// Makes a lesson's own example on the screen.
    fn follow(&mut self, lesson: BoardLesson) {
        let run = self.fight_run().clone();
        match self.with(|cx| lesson.example(cx, &run)).unwrap() {
            Move::Chain(path) => self.drag(&self.cells(&path)),
            Move::Power(aim) => {
                self.tap("power");
                assert!(self.shows("Aim on the board"));
                self.tap_cells(&Vec::from_iter(aim.iter().map(Cell::to_string)).join(" "));
                self.run(0.5);
                self.tap("end-turn");
            }
            other => panic!("{other:?}"),
        }
        self.run(2.0);
    }

    fn pass_turn(&mut self) {
        let turn = self.turn();
        while self.turn() == turn {
            self.run(1.1);
            self.tap("end-turn");
        }
        self.run(3.0);
    }

    fn knows(&self, lesson: BoardLesson) -> bool {
        self.game().profile.lessons.contains(lesson.about().0)
    }

    /// All that holding something says.
    fn held(&mut self, id: &str) -> String {
        let at = self.find(id).unwrap();
        self.touch(PointerPhase::Down, at);
        self.run(0.6);
        let mut told = self.explanation();
        self.touch(PointerPhase::Up, at);
        if self.has("next-page") {
            told.clear();
            self.turn_pages(|driver| told += &driver.explanation());
        }
        told
    }
}

#[test]
fn each_mechanic_is_learnt_by_doing_what_the_hand_shows() {
    for lesson in TASKS {
        let mut driver = pupil(&[lesson.mechanic()], chances);
        assert_eq!(driver.board_lesson(), Some(lesson));
        assert!(super::teaching::points_the_way(&driver), "{lesson:?}");
        driver.follow(lesson);
        assert!(driver.knows(lesson), "{lesson:?}");
        let next = driver.board_lesson();
        assert!(next.is_none_or(|next| next.follows() == Some(lesson)), "{lesson:?}: {next:?}");
    }
}

#[test]
fn the_stagger_is_taught_after_the_first_omen_and_then_shows_on_the_enemy() {
    let mut driver = pupil(&[Mechanic::Omens], chances);
    driver.follow(BoardLesson::Omens);
    assert_eq!(driver.board_lesson(), Some(BoardLesson::Stagger));
    driver.follow(BoardLesson::Stagger);
    assert!(Reading::of(&driver).intent(0).has(Art::UiStagger));
    assert!(driver.read_explanation("enemy-0").contains("Staggered"));
}

#[test]
fn a_lesson_waits_for_a_real_chance() {
    let walled = |content: &Content, run: &mut Run| {
        chances(content, run);
        lay(run, "b2 g2 e4 f4 g4 e5 g5 e6 f6 g6", Block::Stone);
        run.state.hero.oil = 0;
    };
    let unknown = [Mechanic::Omens, Mechanic::Imps, Mechanic::Oil];
    assert_eq!(pupil(&unknown, walled).board_lesson(), None);
    let early = |content: &Content, run: &mut Run| {
        chances(content, run);
        (run.fight.turn, run.state.stats) = (1, Default::default());
    };
    assert_eq!(pupil(&[Mechanic::Candle, Mechanic::Rings], early).board_lesson(), None);
}

#[test]
fn no_lesson_begins_as_a_turn_runs_out_to_keep_out_that_on_the_next_omens() {
    let mut driver = pupil(&[Mechanic::Omens], |content, run| {
        let moves = &content.enemies[run.fight.enemies[0].kind].intents;
        run.fight.enemies[0].intent =
            (moves.iter().rposition(|it| it.omen.is_some()).unwrap() - 1) as u8;
        run.fight.player.energy = 3;
    });
    driver.with(|cx| cx.forget_lessons());
    let others = Lesson::all().filter(|&it| it != Lesson::Cancel && it.on_board().is_none());
    driver.with(|cx| others.for_each(|lesson| cx.learn(lesson.key())));
    driver.chain("a1 b1 c1");
    driver.run(5.0);
    assert_eq!((driver.turn(), driver.board_lesson()), (2, Some(BoardLesson::Omens)));
}

#[test]
fn the_hint_taps_the_lantern_and_then_the_row_where_only_the_power_can_act() {
    let mut driver = field(|content, run| {
        run.state.board.0.fill(Block::Stone);
        lay(run, "a3 c3 e3 g3", card(content, "sword"));
        lay(run, "b3 d3 f3", imp(content, "ember", 9));
        cast(run, "a3 h3");
        run.state.hero.oil = content.powers[run.fight.power.unwrap()].oil;
    });
    driver.adjust(|settings| (settings.hints, settings.auto_end_turn) = (true, false));
    let hands_near = |driver: &Driver, id: &str| {
        let hand = Art::UiHand.into();
        let items = driver.app.list().items.iter();
        let mut hands = items
            .filter(|item| matches!(item.shape, Shape::Sprite { picture, .. } if picture == hand));
        let place = driver.app.list().target(id).unwrap().rect;
        hands.any(|item| item.rect.intersect(place).is_some())
    };
    assert!(!hands_near(&driver, "power"));
    driver.run(16.0);
    assert!(hands_near(&driver, "power"));
    driver.tap("power");
    assert!((0..8).any(|col| hands_near(&driver, &format!("cell-{col}-2"))));
}

#[test]
fn the_imp_lesson_counts_the_links_of_the_imp_that_it_points_at() {
    let driver = pupil(&[Mechanic::Imps], |content, run| {
        chances(content, run);
        lay(run, "a1", imp(content, "shadow", 6));
    });
    assert!(driver.shows("Link 4 blocks"));
}

#[test]
fn a_lesson_that_is_passed_over_comes_back_in_one_more_fight() {
    let mut driver = pupil(&[Mechanic::Imps], chances);
    for (chain, is_last) in [("a3 a2 a1", false), ("h8 g8 f8", true)] {
        driver.run(3.0);
        assert_eq!(driver.board_lesson(), Some(BoardLesson::Imps));
        driver.chain(chain);
        driver.run(2.0);
        assert_ne!(driver.board_lesson(), Some(BoardLesson::Imps));
        assert_eq!(driver.knows(BoardLesson::Imps), is_last);
        driver.edit(|_, _| {});
    }
}

/// As the profile of a release without them has it, with every other lesson learnt.
#[test]
fn one_who_knows_the_rest_is_taught_one_mechanic_a_turn_and_two_a_fight() {
    let (mut driver, mut taught) = (pupil(Mechanic::ALL, chances), Vec::new());
    for _ in 0..4 {
        let mut this_turn = Vec::new();
        for _ in 0..3 {
            if let Some(lesson) = driver.board_lesson() {
                this_turn.push(lesson.mechanic());
                driver.tap("skip-lesson");
            }
            let run = driver.fight_run().clone();
            let far = crate::rules::Cells::rows(0, 0) & !run.state.board.imps();
            let path =
                super::super::examples::through_any(&run.query(driver.content()).links(), far);
            path.inspect(|path| driver.drag(&driver.cells(path)));
            driver.run(1.5);
        }
        this_turn.dedup();
        assert!(this_turn.len() <= 1, "{this_turn:?}");
        taught.extend(this_turn);
        driver.pass_turn();
    }
    taught.dedup();
    assert_eq!(taught.len(), 2, "{taught:?}");
}

#[test]
fn the_first_fight_of_a_profile_has_no_lesson_on_the_board() {
    let content = Content::built_in();
    let mut run = Run::new(content, Setup { first: true, ..Setup::plain(1) });
    while run.phase != Phase::Combat {
        run.play(content, &run.choices(content)[0], &mut EventLog::off()).unwrap();
    }
    (run.fight.turn, run.state.hero.oil) = (2, 99);
    let mut driver = pupil(Mechanic::ALL, |_, _| {});
    assert!(driver.with(|cx| TASKS.iter().all(|lesson| !lesson.is_due(cx, &run))));
}

#[test]
fn omens_imps_the_wax_and_the_lantern_are_explained() {
    let strike = |run: &Run| {
        let imp = run.state.board[cells("f5")[0]].imp().unwrap();
        format!("strikes for {}", run.query(Content::built_in()).imp_strike(imp))
    };
    let strike = strike(field(chances).fight_run());
    for (id, words) in [
        ("cell-1-1", &["Goblin's omen", "takes 4 off", "attack for 8", "2 of 2 left", "Sword"][..]),
        ("cell-5-4", &["Fire Pup", "Link 4 blocks", "Serves Goblin", &strike]),
        ("cell-0-7", &["Sword", "this row melts"]),
        ("power", &["Row of Lamps", "whole row", "Oil"]),
        ("enemy-0", &["Omens left: 2"]),
    ] {
        let told = field(chances).held(id);
        assert!(words.iter().all(|words| told.contains(words)), "{id}: {told}");
    }
    let mut frozen = field(|content, run| lay(run, "a1", imp(content, "ice", 5)));
    assert!(frozen.held("cell-0-7").contains("nothing melts"));
    assert!(!field(|_, _| {}).held("cell-0-6").contains("melts"));
}

#[test]
fn the_plate_counts_omens_down_as_the_wick_passes_through_them() {
    let mut driver = field(|_, run| cast(run, "b2 g2"));
    let read = |driver: &Driver| {
        let shown = Reading::of(driver);
        let blow = shown.intent(0).label(Art::UiIntentAttack).map(String::from);
        (shown.sigil(0).unwrap(), blow.unwrap_or_default(), shown.intent(0).has(Art::UiStagger))
    };
    assert_eq!(read(&driver), ("2".into(), "8".into(), false));
    for (path, left, blow) in [("b2 c2 d2", "1", "4"), ("b2 c2 d2 e2 f2 g2", "0", "")] {
        driver.hold(&driver.points(path));
        assert_eq!(read(&driver), (left.into(), blow.into(), blow.is_empty()));
        driver.touch(PointerPhase::Cancel, crate::ui::Vec2::ZERO);
    }
    assert_eq!(Reading::of(&field(|_, _| {})).sigil(0), None);
    let with_imp = field(|content, run| lay(run, "a1", imp(content, "ember", 4)));
    assert_eq!(Reading::of(&with_imp).sigil(0).as_deref(), Some(""));
}

#[test]
fn an_intent_names_its_imps_unless_they_are_switched_off() {
    let content = Content::built_in();
    let banner = content.imps.find("banner").unwrap();
    let moves = &content.enemies[content.enemies.find("orc").unwrap()].intents;
    let calls = |intent: &crate::content::Intent| {
        intent.actions.iter().any(|action| action.verb == Verb::Imp(banner))
    };
    for imps in [true, false] {
        let mut driver = against(&["orc"], |_, run| {
            run.fight.enemies[0].intent = moves.iter().position(calls).unwrap() as u8;
            run.fight.mechanics = imps.then_some(Mechanic::Imps).into_iter().collect();
        });
        assert_eq!(Reading::of(&driver).intent(0).has(art::imp(content, banner)), imps);
        assert_eq!(driver.read_explanation("enemy-0").contains("War Banner ×"), imps);
    }
}

#[test]
fn what_an_enemy_has_from_its_imps_falls_as_the_wick_kills_one() {
    for (key, kind) in [("orc", "banner"), ("winter-general", "ice")] {
        let mut driver = against(&[key], |content, run| {
            lay(run, "d1 h5", imp(content, kind, 3));
            lay(run, "a1 b1 c1", card(content, "shield"));
        });
        let figure = |driver: &Driver| -> i32 {
            Reading::of(driver).statuses(0).label(Art::UiImp).unwrap().parse().unwrap()
        };
        let both = figure(&driver);
        driver.hold(&driver.points("a1 b1 c1 d1"));
        assert_eq!((figure(&driver) * 2, both > 0), (both, true), "{key}");
    }
}
