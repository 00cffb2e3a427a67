//! Where a class's power or a talisman can be aimed, and what it then touches.

use super::{Block, Board, Cell, Cells, CombatQuery, Move, Refusal};
use crate::content::{PowerAction, PowerId, Stat};

/// The lantern of a fight that is played with oil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lantern {
    pub power: PowerId,
    pub oil: i32,
    pub capacity: i32,
}

impl Lantern {
    pub fn is_full(self) -> bool {
        self.oil >= self.capacity
    }
}

impl CombatQuery<'_> {
    pub fn lantern(&self) -> Option<Lantern> {
        self.fight.power.map(|power| self.lantern_for(power))
    }

    /// The lantern that a fight with this power would have.
    pub fn lantern_for(&self, power: PowerId) -> Lantern {
        let capacity = (self.content.powers[power].oil + self.stat(Stat::Lantern)).max(1);
        Lantern { power, oil: self.state.hero.oil.min(capacity), capacity }
    }

    /// What the power would do, if the lantern is full.
    pub fn ready_power(&self) -> Option<PowerAction> {
        let lantern = self.lantern().filter(|lantern| lantern.is_full())?;
        Some(self.content.powers[lantern.power].action)
    }

    /// The cells that the power would touch if it were aimed so, or why it cannot be.
    pub fn power_area(&self, aim: &[Cell]) -> Result<Cells, Refusal> {
        self.area_of(self.ready_power().ok_or(Refusal::NoOil)?, aim)
    }

    /// Likewise for a talisman. One that is not aimed takes no cells, and touches none.
    pub fn talisman_area(&self, pocket: u8, aim: &[Cell]) -> Result<Cells, Refusal> {
        let talisman = self.state.hero.pouch.get(pocket).ok_or(Refusal::NoTalisman)?;
        match self.content.talismans[talisman].aimed {
            Some(action) => self.area_of(action, aim),
            None if aim.is_empty() => Ok(Cells::NONE),
            None => Err(Refusal::BadAim),
        }
    }

    /// Whether using a talisman so would change anything but the pouch.
    pub fn talisman_acts(&self, pocket: u8, aim: &[Cell]) -> bool {
        let mut sim = self.sim();
        let is_legal = sim.play(&Move::Talisman(pocket, aim.to_vec())).is_ok();
        sim.state.hero.pouch = self.state.hero.pouch;
        let before = (self.state.hero, self.state.board, self.fight);
        is_legal && before != (sim.state.hero, sim.state.board, &sim.fight)
    }

    /// What a use of the power or of a talisman does to the cells that it names, and those cells.
    pub fn aimed_action<'m>(&self, made: &'m Move) -> Option<(PowerAction, &'m [Cell])> {
        if let Move::Talisman(pocket, aim) = made {
            return Some((self.content.talismans[self.state.hero.pouch.get(*pocket)?].aimed?, aim));
        }
        let Move::Power(aim) = made else { return None };
        Some((self.content.powers[self.fight.power?].action, aim))
    }

    pub fn area_of(&self, action: PowerAction, aim: &[Cell]) -> Result<Cells, Refusal> {
        let board = &self.state.board;
        let area = match (action, aim) {
            (PowerAction::Fire(shape), &[cell]) => Cells::shaped(shape, aim) | Cells::of(cell),
            (PowerAction::Paint(shape), &[cell]) => {
                let card = board[cell].card().ok_or(Refusal::BadAim)?;
                let is_other = |block: Block| block.card().is_some_and(|other| other != card);
                Cells::shaped(shape, aim).only(|cell| is_other(board[cell]))
            }
            (PowerAction::Swap, &[one, other]) if board[one] != board[other] => {
                Cells::of(one) | Cells::of(other)
            }
            (PowerAction::Turn, &[middle]) if changes(board, &middle.quarter_turn()) => {
                middle.neighbours()
            }
            _ => Cells::NONE,
        };
        if area.is_empty() { Err(Refusal::BadAim) } else { Ok(area) }
    }
}

impl Cell {
    /// Where each block around this cell goes, as `(from, to)`; nothing, if the square leaves the board.
    pub fn quarter_turn(self) -> Vec<(Cell, Cell)> {
        let turned = |from: Cell| {
            let (across, down) = self.heading(from);
            Some((from, Cell::at(self.col() - down, self.row() + across)?))
        };
        let moves: Vec<_> = self.neighbours().iter().filter_map(turned).collect();
        if moves.len() == 8 { moves } else { Vec::new() }
    }
}

fn changes(board: &Board, moves: &[(Cell, Cell)]) -> bool {
    moves.iter().any(|&(from, to)| board[from] != board[to])
}
