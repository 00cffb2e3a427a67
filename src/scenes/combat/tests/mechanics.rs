//! Omens, imps, the candle, rings and the shown fall, as a player meets them.

use super::{arena_with, cells};
use crate::app::Driver;
use crate::content::{Content, Habit, ImpId, Mechanic, Named};
use crate::host::{Key, PointerPhase};
use crate::rules::{Block, Cell, Imp, Omens, Run};
use crate::ui::audio::Sfx;
use crate::ui::{Art, DrawItem, Picture, Shape};

/// Goes round c3.
const RING: &str = "c2 d3 c4 b3 c2";

/// The arena with every mechanic, and no omen until one is laid.
pub fn field(change: impl FnOnce(&Content, &mut Run)) -> Driver {
    arena_with(|run| {
        let content = Content::built_in();
        run.fight.mechanics = Mechanic::ALL.iter().copied().collect();
        run.fight.power = content.classes[run.setup.class].power;
        run.fight.enemies[0].omens = Omens::default();
        change(content, run);
    })
}

pub fn lay(run: &mut Run, names: &str, block: Block) {
    cells(names).into_iter().for_each(|cell| run.state.board[cell] = block);
}

pub fn card(content: &Content, key: &str) -> Block {
    Block::plain(content.cards.find(key).unwrap())
}

fn imp(kind: ImpId, number: u8) -> Block {
    Block::Imp(Imp { kind, number, master: 0, gone: false })
}

/// A kind that strikes, and stays where it is.
fn striker(content: &Content) -> ImpId {
    let stays =
        |habit| !matches!(habit, Some(Habit::Eat | Habit::Climb | Habit::Freeze | Habit::Breed));
    content
        .imps
        .matching(|_, kind| kind.strike_percent > 0 && kind.body.is_empty() && stays(kind.habit))[0]
}

impl Driver {
    /// What is drawn with its middle in a cell.
    fn drawn_in(&self, name: &str) -> Vec<DrawItem> {
        let (cell, list) = (cells(name)[0], self.app.list());
        let rect = list.target(&format!("cell-{}-{}", cell.col(), cell.row())).unwrap().rect;
        let inside = |item: &&DrawItem| item.is_visible() && rect.contains(item.rect.center());
        list.items.iter().filter(inside).cloned().collect()
    }

    /// The cells where this picture is drawn no wider than this share of a cell.
    pub(super) fn cells_with(&self, art: Art, widest: f32) -> Vec<Cell> {
        let widest = widest * self.app.list().target("cell-0-0").unwrap().rect.w;
        let is_it = |item: &DrawItem| {
            item.rect.w <= widest
                && matches!(item.shape, Shape::Sprite { picture, .. } if picture == Picture::from(art))
        };
        Cell::all().filter(|cell| self.drawn_in(&cell.to_string()).iter().any(is_it)).collect()
    }

    fn writes_in(&self, name: &str, wanted: &str) -> bool {
        let says =
            |item: &DrawItem| matches!(&item.shape, Shape::Text { text, .. } if text == wanted);
        self.drawn_in(name).iter().any(says)
    }
}

#[test]
fn a_ring_is_the_same_by_drag_tap_and_key() {
    let [mut dragged, mut tapped, mut keyed] = [(); 3].map(|()| field(|_, _| {}));
    dragged.chain(RING);
    assert_eq!((dragged.energy(), dragged.fight_run().state.hero.oil), (4, 1));
    tapped.tap_cells(RING);
    assert_eq!(tapped.energy(), 8);
    tapped.tap_cells("c2");
    use Key::{Down, Enter, Left, Right, Up};
    let steps =
        [[Up, Up, Left], [Down, Down, Up], [Down, Down, Up], [Up, Up, Down], [Up, Up, Down]];
    keyed.key(Right);
    for (keys, side) in
        steps.into_iter().zip([None, Some(Right), Some(Left), Some(Left), Some(Right)])
    {
        keys.into_iter().chain(side).chain([Enter]).for_each(|key| keyed.key(key));
    }
    keyed.key(Enter);
    assert!(tapped.game() == dragged.game() && keyed.game() == dragged.game());
}

#[test]
fn the_first_block_offers_a_ring_only_when_it_would_enclose_something() {
    let mut driver = field(|_, _| {});
    driver.hold(&driver.points("c2 d3 c4 b3"));
    assert_eq!(driver.cells_with(Art::UiRing, 1.1), cells("c2"));
    driver.touch(PointerPhase::Cancel, driver.points("b3")[0]);
    driver.hold(&driver.points("c2 d2 d3 c3"));
    assert_eq!(driver.cells_with(Art::UiRing, 1.1), []);
}

#[test]
fn returning_to_the_first_block_rewinds_if_nothing_is_enclosed_or_rings_are_off() {
    let mut driver = field(|_, _| {});
    driver.chain("c2 d2 d3 c3 c2 c1 d1");
    assert_eq!(driver.played(), cells("c2 c1 d1"));
    let mut driver = field(|_, run| {
        run.fight.mechanics =
            run.fight.mechanics.iter().filter(|&one| one != Mechanic::Rings).collect()
    });
    driver.chain(&format!("{RING} c1 d1"));
    assert_eq!(driver.played(), cells("c2 c1 d1"));
}

#[test]
fn dragging_back_reopens_a_ring_and_running_on_does_not() {
    let mut driver = field(|_, _| {});
    driver.chain(&format!("{RING} b3"));
    assert_eq!((driver.played(), driver.fight_run().state.hero.oil), (cells("c2 d3 c4 b3"), 0));
    for onward in ["d3", "d1"] {
        let mut driver = field(|_, _| {});
        driver.chain(&format!("{RING} {onward}"));
        assert_eq!((driver.energy(), driver.fight_run().state.hero.oil), (4, 1), "{onward}");
    }
    let mut driver = field(|_, _| {});
    driver.chain(&format!("{RING} b2"));
    assert_eq!(driver.played(), cells("c2 d3 c4 b3 b2"));
}

#[test]
fn a_short_wick_is_told_what_an_imp_asks_and_a_long_one_kills_it() {
    let lay_imp = |content: &Content, run: &mut Run| lay(run, "d2", imp(striker(content), 3));
    let mut driver = field(lay_imp);
    assert!(driver.writes_in("d2", "3"));
    driver.tap_cells("b2 c2 d2");
    assert!(driver.shows("Link 3 first"));
    driver.tap_cells("c1 d2");
    assert_eq!(driver.cells_with(Art::UiSkull, 1.0), cells("d2"));
    driver.tap_cells("d2");
    assert_eq!((driver.played(), driver.energy()), (cells("b2 c2 c1 d2"), 5));

    let mut driver = field(lay_imp);
    driver.hold(&driver.points("b2 c2 d2"));
    assert!(driver.shows("Link 3 first"));
    driver.touch(PointerPhase::Cancel, driver.points("d2")[0]);
    driver.chain("a2 e2");
    driver.settle();
    assert_eq!(driver.played(), cells("a2 b2 c2 d2 e2"));
    assert_eq!(driver.sounds.iter().filter(|&&sfx| sfx == Sfx::ImpKill).count(), 1);
}

#[test]
fn an_imp_is_warned_of_with_its_strike_once_it_would_reach_the_wax() {
    let mut driver = field(|content, run| lay(run, "a8 e7", imp(striker(content), 9)));
    assert_eq!(driver.cells_with(Art::UiWarning, 1.0), cells("a8"));
    let run = driver.fight_run();
    let strike =
        run.query(driver.content()).imp_strike(run.state.board[cells("a8")[0]].imp().unwrap());
    assert!(strike > 0 && driver.writes_in("a8", &format!("-{strike}")));
    driver.hold(&driver.points("d8 e8 f8"));
    assert_eq!(driver.cells_with(Art::UiWarning, 1.0), cells("e7 a8"));
}

#[test]
fn an_imp_is_warned_of_though_an_earlier_blow_would_be_fatal() {
    let driver = field(|content, run| {
        lay(run, "a8", imp(striker(content), 9));
        run.state.hero.hp = 1;
    });
    assert_eq!(driver.cells_with(Art::UiWarning, 1.0), cells("a8"));
}

#[test]
fn the_wax_shows_only_with_a_candle_and_freezes_with_it() {
    let bottom = cells("a8 b8 c8 d8 e8 f8 g8 h8");
    let wax = |driver: Driver| {
        [Art::BoardWax, Art::BoardWaxFrozen].map(|art| driver.cells_with(art, 1.1))
    };
    assert_eq!(wax(field(|_, _| {})), [bottom.clone(), vec![]]);
    let ice =
        |content: &Content| content.imps.matching(|_, kind| kind.habit == Some(Habit::Freeze))[0];
    assert_eq!(wax(field(|content, run| lay(run, "d2", imp(ice(content), 4)))), [vec![], bottom]);
    assert_eq!(wax(field(|_, run| run.fight.mechanics = Default::default())), [vec![], vec![]]);
}

#[test]
fn omens_show_their_share_and_snuffing_the_last_staggers() {
    let mut driver = field(|_, run| {
        run.fight.enemies[0].omens = Omens::new(cells("b2 d2").into_iter().collect())
    });
    assert_eq!(driver.cells_with(Art::BoardOmen0, 1.2), cells("b2 d2"));
    let share = driver.fight_run().query(driver.content()).omen_share(0).unwrap().amount;
    assert!(share > 0 && driver.writes_in("d2", &share.to_string()));
    driver.chain("b1 b2 b3");
    driver.settle();
    assert_eq!(driver.cells_with(Art::BoardOmen0, 1.2), cells("d2"));
    driver.chain("c2 d2 e2");
    assert!(driver.wait(|driver| driver.shows("Staggered!")));
}

#[test]
fn the_fall_shown_is_the_fall_that_follows() {
    let mut driver = field(|content, run| {
        lay(run, "b1 c2 g1", card(content, "shield"));
        run.fight.player.energy = 20;
    });
    let points = driver.points("b4 b5 c5 d6");
    driver.hold(&points);
    driver.run(0.4);
    // The chips of new blocks are hollow, and a column that stays has none.
    assert_eq!(driver.cells_with(Art::UiTileGuard, 0.5), cells("b3 c3"));
    driver.touch(PointerPhase::Up, points[3]);
    let (board, shield) = (driver.fight_run().state.board, card(driver.content(), "shield"));
    assert!(cells("b3 c3 g1").into_iter().all(|cell| board[cell] == shield));
}

#[test]
fn a_touch_during_the_melt_finds_the_next_turns_board_and_omens() {
    let mut driver = field(|content, run| lay(run, "a1", card(content, "shield")));
    driver.tap("end-turn");
    driver.tap("end-turn");
    driver.touch(PointerPhase::Down, driver.points("h7")[0]);
    assert!(driver.cells_with(Art::UiTileGuard, 1.0).contains(&cells("a2")[0]));
    let omens = driver.fight_run().fight.enemies[0].omens.left;
    assert_eq!(driver.cells_with(Art::BoardOmen0, 1.2), Vec::from_iter(omens.iter()));
}

#[test]
fn the_fall_shows_the_blocks_that_the_chain_itself_converts() {
    let mut driver = field(|content, run| {
        lay(run, "b4 c4 d4", card(content, "storm-axe"));
        lay(run, "b3", card(content, "shield"));
    });
    let points = driver.points("b4 c4 d4");
    driver.hold(&points);
    driver.run(0.4);
    assert_eq!(driver.cells_with(Art::UiTileGuard, 0.5), []);
    assert!(driver.cells_with(Art::UiTileAttack, 0.5).contains(&cells("b4")[0]));
    driver.touch(PointerPhase::Up, points[2]);
    assert_eq!(driver.fight_run().state.board[cells("b4")[0]], card(driver.content(), "storm-axe"));
}

#[test]
fn with_reduced_motion_no_block_leaves_its_cell_while_a_turn_plays_out() {
    let mut driver = field(|content, run| lay(run, "a8 e5", imp(striker(content), 9)));
    driver.adjust(|settings| settings.reduced_motion = true);
    let centres = Vec::from_iter(Cell::all().map(|cell| driver.cells(&[cell])[0]));
    driver.tap("end-turn");
    driver.tap("end-turn");
    for _ in 0..40 {
        let is_tile = |item: &&DrawItem| matches!(item.shape, Shape::Sprite { picture, .. } if picture == Art::UiTileAttack.into());
        let mut tiles = driver.app.list().items.iter().filter(is_tile);
        assert!(tiles.all(|tile| centres.iter().any(|at| at.distance(tile.rect.center()) < 0.01)));
        driver.send(&[]);
    }
    assert!([Sfx::Melt, Sfx::ImpStrike].iter().all(|sfx| driver.sounds.contains(sfx)));
}
