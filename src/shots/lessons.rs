//! The lessons on the board's mechanics, and the explanations of what they leave there.

use super::Shot;
use super::board::haunted;
use crate::app::Driver;
use crate::host::PointerPhase;
use crate::rules::{Block, Cell};
use crate::scenes::combat::lessons::{BoardLesson, Lesson};

pub const SHOTS: &[Shot] = &[
    Shot::new("lesson-omens", |driver| lesson(driver, BoardLesson::Omens)),
    Shot::new("lesson-rings", |driver| lesson(driver, BoardLesson::Rings)),
    Shot::new("lesson-power", |driver| lesson(driver, BoardLesson::Power)),
    Shot::new("explain-omen", |driver| explained(driver, "cell-1-1")),
    Shot::new("explain-imp", |driver| explained(driver, "cell-2-7")),
    Shot::new("explain-lantern", |driver| explained(driver, "power")),
];

/// A board with a chance for every lesson, of which only one is still to be given.
pub fn lesson(driver: &mut Driver, wanted: BoardLesson) {
    haunted(driver, |content, run| {
        let weapon = Block::plain(content.classes[run.setup.class].weapon);
        let ring = [(5, 1), (6, 2), (5, 3), (4, 2)];
        let chains = [(4, 7), (5, 7), (6, 7), (0, 4), (1, 4), (1, 5)].into_iter().chain(ring);
        for cell in chains.filter_map(|(col, row)| Cell::at(col, row)) {
            run.state.board[cell] = weapon;
        }
        run.state.stats.add(crate::content::RunStat::Fights, 9);
        if wanted == BoardLesson::Power {
            run.state.hero.oil = run.query(content).lantern().map_or(0, |lantern| lantern.capacity);
        }
    });
    driver.edit(|_, game| _ = game.profile.lessons.remove(Lesson::Board(wanted).key()));
    driver.run(0.8);
}

fn explained(driver: &mut Driver, id: &str) {
    haunted(driver, |_, _| {});
    driver.find(id).inspect(|&at| driver.touch(PointerPhase::Down, at));
    driver.run(0.6);
}
