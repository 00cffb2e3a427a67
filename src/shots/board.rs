//! Fights on a board with omens, imps, wax, a ring and powers.

use super::Shot;
use super::combat::{CHAIN, draw_chain, stage};
use crate::app::Driver;
use crate::content::{ActId, Content, Habit, Id, Mechanic, Named, PowerAction, Tier};
use crate::rules::{Block, Cell, Imp, Omens, Run};

pub const SHOTS: &[Shot] = &[
    Shot::new("board-chain", chain),
    Shot::new("board-ring", ring),
    Shot::new("board-power-fire", |driver| {
        power(driver, |action| matches!(action, PowerAction::Fire(_)), &[(5, 4)])
    }),
    Shot::new("board-power-swap", |driver| {
        power(driver, |action| action == PowerAction::Swap, &[(3, 3)])
    }),
];

const RING: [(i32, i32); 7] = [(5, 1), (6, 1), (7, 2), (6, 3), (5, 3), (4, 2), (5, 1)];

fn cells(places: &[(i32, i32)]) -> impl Iterator<Item = Cell> {
    places.iter().filter_map(|&(col, row)| Cell::at(col, row))
}

/// Three enemies with omens, and imps: one at the chain's end, one in the ring and one in the wax.
pub fn haunted(driver: &mut Driver, change: impl FnOnce(&Content, &mut Run)) {
    stage(driver, ActId::new(0), (Tier::Normal, 3), 2, |content, run| {
        run.fight.mechanics = Mechanic::ALL.iter().copied().collect();
        (run.fight.power, run.state.hero.oil) = (content.classes[run.setup.class].power, 2);
        let shapes: [&[_]; 3] = [&[(1, 1), (2, 2), (3, 3)], &[(0, 4), (1, 4)], &[(6, 2), (6, 5)]];
        for (enemy, shape) in run.fight.enemies.iter_mut().zip(shapes) {
            (enemy.omens, enemy.hp, enemy.max_hp) = (Omens::new(cells(shape).collect()), 90, 90);
        }
        let kinds = content.imps.matching(|_, kind| {
            kind.strike_percent > 0 && kind.body.is_empty() && kind.habit != Some(Habit::Freeze)
        });
        let places = cells(&[CHAIN[4], (5, 2), (2, 7), (7, 5)]).zip([4, 6, 3, 5]);
        let masters = (0..run.fight.enemies.len() as u8).cycle();
        for (((cell, number), &kind), master) in places.zip(kinds.iter().cycle()).zip(masters) {
            run.state.board[cell] = Block::Imp(Imp { kind, number, master, gone: false });
        }
        change(content, run);
    });
}

fn chain(driver: &mut Driver) {
    haunted(driver, |_, _| {});
    draw_chain(driver);
}

/// A closed ring, over a frozen candle.
fn ring(driver: &mut Driver) {
    haunted(driver, |content, run| {
        let weapon = Block::plain(content.classes[run.setup.class].weapon);
        cells(&RING).for_each(|cell| run.state.board[cell] = weapon);
        let ice = content.imps.matching(|_, kind| kind.habit == Some(Habit::Freeze));
        for (cell, kind) in cells(&[(3, 5)]).zip(ice) {
            run.state.board[cell] = Block::Imp(Imp { kind, number: 5, master: 0, gone: false });
        }
    });
    driver.hold(&driver.cells(&Vec::from_iter(cells(&RING))));
    driver.run(0.4);
}

fn power(driver: &mut Driver, is_wanted: fn(PowerAction) -> bool, aim: &[(i32, i32)]) {
    haunted(driver, |content, run| {
        let wanted = content.powers.matching(|_, power| is_wanted(power.action));
        run.fight.power = wanted.first().copied().or(run.fight.power);
        run.state.hero.oil = run.query(content).lantern().map_or(0, |lantern| lantern.capacity);
    });
    driver.try_tap("power");
    aim.iter().for_each(|(col, row)| _ = driver.try_tap(&format!("cell-{col}-{row}")));
}
