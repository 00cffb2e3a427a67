//! Fights played through the screen, by touch and by key.

mod board_teaching;
mod example_packs;
mod explaining;
mod figures;
mod fit;
mod flow;
mod foretold;
mod gestures;
mod mechanics;
mod pouch;
mod powers;
mod reading;
mod slips;
mod staging;
mod teaching;

use super::lessons::Lesson;
use crate::app::Driver;
use crate::host::PointerPhase;
use crate::rules::{Block, Board, CELLS, Cell, Destination, Jump, Run};
use crate::ui::Vec2;

/// A new player in the named encounter, on a board of nothing but swords.
fn novice(device: &str, encounter: &str, change: impl FnOnce(&mut Run)) -> Driver {
    novice_on(Driver::on(device), encounter, change)
}

fn novice_on(mut driver: Driver, encounter: &str, change: impl FnOnce(&mut Run)) -> Driver {
    let encounter = driver.content().encounters.find(encounter).unwrap();
    driver.jump(Jump::new(1, Destination::Encounter(encounter)));
    driver.edit(|content, game| {
        let run = game.trial.as_mut().unwrap();
        run.state.board = Board([Block::plain(content.cards.find("sword").unwrap()); CELLS]);
        change(run);
    });
    driver.run(1.0);
    driver
}

/// A player who needs no lessons, against a goblin too sturdy to die.
fn arena_with(change: impl FnOnce(&mut Run)) -> Driver {
    arena_on(Driver::on("phone-small"), change)
}

fn arena_on(driver: Driver, change: impl FnOnce(&mut Run)) -> Driver {
    let mut driver = novice_on(driver, "lone-goblin", |run| {
        (run.fight.enemies[0].hp, run.fight.enemies[0].max_hp) = (500, 500);
        change(run);
    });
    driver.with(|cx| Lesson::all().for_each(|lesson| cx.learn(lesson.key())));
    driver.edit(|_, _| {});
    driver.run(1.0);
    driver
}

fn arena() -> Driver {
    arena_with(|_| {})
}

fn seconds_to_settle(driver: &mut Driver) -> f64 {
    let start = driver.time;
    driver.settle();
    driver.time - start
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

impl Driver {
    fn points(&self, names: &str) -> Vec<Vec2> {
        self.cells(&cells(names))
    }

    fn chain(&mut self, names: &str) {
        self.drag(&self.points(names));
    }

    fn tap_cells(&mut self, names: &str) {
        for at in self.points(names) {
            self.aim(at);
            self.touch(PointerPhase::Down, at);
            self.touch(PointerPhase::Up, at);
        }
    }

    fn fight_run(&self) -> &Run {
        self.game().active().unwrap()
    }

    fn energy(&self) -> i32 {
        self.fight_run().fight.player.energy
    }

    fn turn(&self) -> i32 {
        self.fight_run().fight.turn
    }

    /// The last chain that the rules accepted.
    fn played(&mut self) -> Vec<Cell> {
        let lit = |event: &crate::rules::Event| match &event.step()?.what {
            crate::rules::CombatEvent::Lit { path, .. } => Some(path.clone()),
            _ => None,
        };
        self.with(|cx| cx.last_events().iter().find_map(lit).unwrap_or_default())
    }
}
