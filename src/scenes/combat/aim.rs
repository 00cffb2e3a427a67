//! Turns touches on the board into the aim of a power or a talisman. Pointing never spends it: only a second,
//! separate tap on the marked block does.

use super::gesture::{Surface, TAP_SLIDE};
use crate::content::PowerAction;
use crate::host::PointerPhase;
use crate::rules::{Cell, Move, SIDE};
use crate::ui::Touch;

/// What a touch asks for, beyond pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Commit,
    BackOut,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    down: Touch,
    origin: Cell,
    /// Whether it came down on a block that was marked already.
    again: bool,
    dragged: bool,
    /// Whether it is off the board, so that letting go backs out.
    astray: bool,
}

/// What can be taken in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Power,
    /// By its pocket.
    Talisman(u8),
}

/// A power or a talisman in the hand.
#[derive(Debug)]
pub struct Aim {
    pub tool: Tool,
    /// What it does where it is pointed; a talisman may need no pointing.
    pub action: Option<PowerAction>,
    pub cells: Vec<Cell>,
    /// The cell that the mouse or the focus rests on.
    pub hovered: Option<Cell>,
    finger: Option<Finger>,
}

impl Aim {
    pub fn new(tool: Tool, action: Option<PowerAction>) -> Aim {
        Aim { tool, action, cells: Vec::new(), hovered: None, finger: None }
    }

    /// The move that would use it as it is aimed.
    pub fn made(&self) -> Move {
        match self.tool {
            Tool::Power => Move::Power(self.cells.clone()),
            Tool::Talisman(pocket) => Move::Talisman(pocket, self.cells.clone()),
        }
    }

    fn needs(&self) -> usize {
        self.action.map_or(0, PowerAction::aims)
    }

    /// Whether it names as many cells as the power takes.
    pub fn is_whole(&self) -> bool {
        self.cells.len() == self.needs() && !self.is_astray()
    }

    /// Its cells, with the hovered one in place of any that is missing.
    pub fn outlined(&self) -> Vec<Cell> {
        let next = self.hovered.filter(|_| self.cells.len() < self.needs());
        self.cells.iter().copied().chain(next.map(|cell| self.within_reach(cell))).collect()
    }

    pub fn is_pressed(&self) -> bool {
        self.finger.is_some()
    }

    pub fn is_astray(&self) -> bool {
        self.finger.is_some_and(|finger| finger.astray)
    }

    pub fn touch(&mut self, touch: Touch, surface: Surface) -> Option<Verdict> {
        let under = surface.grid.cell_at(touch.at).map(|cell| self.within_reach(cell));
        let Some(mut finger) = self.finger else {
            let origin = under.filter(|_| touch.phase == PointerPhase::Down)?;
            if self.action.is_none() {
                return Some(Verdict::BackOut);
            }
            let again = self.press(origin) && !touch.repeat;
            self.finger =
                Some(Finger { down: touch, origin, again, dragged: false, astray: false });
            return None;
        };
        if touch.id != finger.down.id {
            return None;
        }
        self.finger = None;
        if touch.phase == PointerPhase::Cancel {
            return None;
        }
        finger.dragged |= finger.down.at.distance(touch.at) >= TAP_SLIDE * surface.grid.pitch();
        finger.astray = finger.dragged && !surface.release.contains(touch.at);
        if let Some(cell) = under.filter(|_| finger.dragged) {
            self.cells = vec![finger.origin];
            self.point(cell);
        }
        let brief = touch.time - finger.down.time < f64::from(Touch::LONG_PRESS_SECONDS);
        match finger {
            _ if touch.phase != PointerPhase::Up => self.finger = Some(finger),
            Finger { astray: true, .. } => return Some(Verdict::BackOut),
            Finger { again: true, dragged: false, .. } if brief => return self.tap_again(),
            _ => {}
        }
        None
    }

    /// A tap that comes whole, as from the keyboard.
    pub fn tap(&mut self, cell: Cell) -> Option<Verdict> {
        if self.action.is_none() {
            return Some(Verdict::Commit);
        }
        let again = self.finger.is_none() && self.press(self.within_reach(cell));
        again.then(|| self.tap_again())?
    }

    /// Unmarks the last cell, and backs out if there is none.
    pub fn undo(&mut self) -> Option<Verdict> {
        self.cells.pop().is_none().then_some(Verdict::BackOut)
    }

    /// A touch at the edge means the nearest square that lies on the board.
    fn within_reach(&self, cell: Cell) -> Cell {
        let inner = |place: i32| place.clamp(1, i32::from(SIDE) - 2);
        let middle = Cell::at(inner(cell.col()), inner(cell.row()));
        middle.filter(|_| self.action == Some(PowerAction::Turn)).unwrap_or(cell)
    }

    /// Returns whether the cell was the last that was marked.
    fn press(&mut self, cell: Cell) -> bool {
        let again = self.cells.last() == Some(&cell);
        self.point(cell);
        again
    }

    /// The first of two cells stays, and the last one moves.
    fn point(&mut self, cell: Cell) {
        self.cells.truncate(self.needs() - 1);
        if !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
    }

    fn tap_again(&mut self) -> Option<Verdict> {
        if self.is_whole() { Some(Verdict::Commit) } else { self.undo() }
    }
}
