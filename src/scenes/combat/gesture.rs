//! Turns touches on the board into a chain: by dragging, or by tapping block after block.

use crate::platform::{Phase, PointerId};
use crate::rules::{Cell, Links, MIN_CHAIN, Refusal, SIDE};
use crate::ui::{Rect, Touch, Vec2, vec2};

/// Where the board's cells lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grid(pub Rect);

impl Grid {
    /// The side of one cell.
    pub fn pitch(self) -> f32 {
        self.0.w / f32::from(SIDE)
    }

    pub fn center(self, cell: Cell) -> Vec2 {
        self.0.at(0.0, 0.0) + (vec2(cell.col() as f32, cell.row() as f32) + 0.5) * self.pitch()
    }

    pub fn rect(self, cell: Cell) -> Rect {
        Rect::square(self.center(cell), self.pitch())
    }

    pub fn cell_at(self, point: Vec2) -> Option<Cell> {
        let place = ((point - self.0.at(0.0, 0.0)) / self.pitch()).floor();
        Cell::at(place.x as i32, place.y as i32)
    }

    /// The cells whose round capture zones a straight stroke enters, in the order it does.
    fn entered(self, from: Vec2, to: Vec2, radius: f32) -> Vec<Cell> {
        let Some(direction) = (to - from).try_normalize() else { return Vec::new() };
        let entry = |cell: Cell| {
            let ahead = self.center(cell) - from;
            let half_chord = (radius.powi(2) - ahead.perp_dot(direction).powi(2)).sqrt();
            let distance = ahead.dot(direction) - half_chord;
            // A miss gives NaN, which no range holds. The slack covers rounding at a zone's edge.
            (-0.01..=from.distance(to)).contains(&distance).then_some((distance, cell))
        };
        let mut cells: Vec<(f32, Cell)> = Cell::all().filter_map(entry).collect();
        cells.sort_by(|a, b| a.0.total_cmp(&b.0));
        cells.into_iter().map(|(_, cell)| cell).collect()
    }
}

/// What a touch did to the chain.
#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Linked(Cell),
    Unlinked,
    Refused(Cell, Refusal),
    Cancelled,
    Played(Vec<Cell>),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: PointerId,
    at: Vec2,
    /// The cell that it came down on.
    origin: Cell,
    /// Whether it has left that cell, which makes it a drag.
    travelled: bool,
    /// Whether it came down on the end of a tapped chain.
    on_end: bool,
}

/// The chain being drawn.
#[derive(Debug, Default)]
pub struct Gesture {
    pub path: Vec<Cell>,
    finger: Option<Finger>,
    strokes: Vec<Stroke>,
}

impl Gesture {
    /// Whether a chain made tap by tap waits only to be lit.
    pub fn is_armed(&self) -> bool {
        self.path.len() >= MIN_CHAIN && self.finger().is_none()
    }

    /// Where the dragging finger is.
    pub fn finger(&self) -> Option<Vec2> {
        self.finger.filter(|finger| finger.travelled).map(|finger| finger.at)
    }

    pub fn is_pressed(&self) -> bool {
        self.finger.is_some()
    }

    pub fn is_active(&self) -> bool {
        self.is_pressed() || !self.path.is_empty()
    }

    /// Whether the finger is so far off the board that letting go cancels.
    pub fn is_astray(&self, grid: Grid) -> bool {
        self.finger().is_some_and(|at| !grid.0.inset(-grid.pitch()).contains(at))
    }

    /// What has happened since this was last asked.
    pub fn take_strokes(&mut self) -> Vec<Stroke> {
        std::mem::take(&mut self.strokes)
    }

    /// `capture` is the radius of a cell's capture zone, as a share of its side.
    pub fn touch(&mut self, touch: Touch, grid: Grid, capture: f32, links: &Links) {
        let Some(mut finger) = self.finger else {
            if let (Phase::Down, Some(cell)) = (touch.phase, grid.cell_at(touch.at)) {
                let on_end = self.press(cell, links);
                let Touch { id, at, .. } = touch;
                self.finger = Some(Finger { id, at, origin: cell, travelled: false, on_end });
            }
            return;
        };
        if touch.id != finger.id {
            return;
        }
        if touch.phase == Phase::Cancel {
            return self.cancel();
        }
        for cell in grid.entered(finger.at, touch.at, capture * grid.pitch()) {
            finger.travelled |= cell != finger.origin;
            self.drag_into(cell, links);
        }
        finger.travelled |= !grid.rect(finger.origin).scale(1.3).contains(touch.at);
        self.finger = Some(Finger { at: touch.at, ..finger });
        if touch.phase == Phase::Up {
            match finger {
                _ if self.is_astray(grid) => self.cancel(),
                Finger { travelled: true, .. } => self.play(),
                Finger { on_end: true, .. } => self.tap_end(),
                _ => self.finger = None,
            }
        }
    }

    /// A tap that comes whole, as from the keyboard.
    pub fn tap(&mut self, cell: Cell, links: &Links) {
        if self.finger.is_none() && self.press(cell, links) {
            self.tap_end();
        }
    }

    pub fn undo(&mut self) {
        if self.path.pop().is_some() {
            self.strokes.push(Stroke::Unlinked);
        }
    }

    pub fn cancel(&mut self) {
        self.finger = None;
        if std::mem::take(&mut self.path).len() > 1 {
            self.strokes.push(Stroke::Cancelled);
        }
    }

    /// Links the cell, goes back to it, or starts afresh there. Returns whether it was the end.
    fn press(&mut self, cell: Cell, links: &Links) -> bool {
        match self.path.iter().position(|&linked| linked == cell) {
            Some(index) if index + 1 == self.path.len() => return true,
            Some(index) => (index + 1..self.path.len()).for_each(|_| self.undo()),
            None => match self.link(cell, links) {
                Ok(()) => {}
                Err(why) if self.path.is_empty() || why == Refusal::NoEnergy => {
                    self.strokes.push(Stroke::Refused(cell, why));
                }
                Err(_) => {
                    self.path.clear();
                    self.press(cell, links);
                }
            },
        }
        false
    }

    fn tap_end(&mut self) {
        self.finger = None;
        if self.path.len() < MIN_CHAIN { self.undo() } else { self.play() }
    }

    fn play(&mut self) {
        if self.path.len() < MIN_CHAIN {
            return self.cancel();
        }
        self.finger = None;
        self.strokes.push(Stroke::Played(std::mem::take(&mut self.path)));
    }

    fn link(&mut self, cell: Cell, links: &Links) -> Result<(), Refusal> {
        links.extend(&links.trace(&self.path)?, cell)?;
        self.path.push(cell);
        self.strokes.push(Stroke::Linked(cell));
        Ok(())
    }

    fn drag_into(&mut self, cell: Cell, links: &Links) {
        let Some(&end) = self.path.last() else { return };
        if self.path.iter().rev().nth(1) == Some(&cell) {
            return self.undo();
        }
        match self.link(cell, links) {
            Err(Refusal::NoEnergy) => self.strokes.push(Stroke::Refused(cell, Refusal::NoEnergy)),
            Err(Refusal::NotTouching) => self.bridge(end, cell, links),
            _ => {}
        }
    }

    /// A stroke along the seam between two cells slips past both zones; links the one that fits.
    fn bridge(&mut self, end: Cell, cell: Cell, links: &Links) {
        let beside_stroke = |between: &Cell| {
            let off = |axis: fn(Cell) -> i32| (axis(end) + axis(cell) - 2 * axis(*between)).abs();
            off(Cell::col) + off(Cell::row) <= 1
        };
        let fits =
            |&between: &Cell| links.trace(&[&self.path[..], &[between, cell]].concat()).is_ok();
        let shared = end.neighbours() & cell.neighbours();
        if let Some(between) = shared.iter().filter(beside_stroke).find(fits) {
            self.path.extend([between, cell]);
            self.strokes.extend([between, cell].map(Stroke::Linked));
        }
    }
}
