//! Turns touches on the board into a chain: by dragging, or by tapping block after block.
//! Returning to the first block closes a ring if that encloses something, and otherwise rewinds.

use crate::host::PointerPhase;
use crate::rules::{Cell, Links, MIN_CHAIN, Refusal, SIDE, split_ring};
use crate::ui::{Rect, Touch, Vec2, vec2};

/// A press is a tap until it has moved this share of a cell's side.
pub const TAP_SLIDE: f32 = 0.5;
/// A drag goes back to a linked block only this near its middle, so that brushing past does not.
const REWIND_RADIUS: f32 = 0.3;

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

    /// The round zones that a straight stroke enters, in the order it does.
    fn entered(self, from: Vec2, to: Vec2, capture: f32) -> Vec<(Cell, Zone)> {
        let Some(direction) = (to - from).try_normalize() else { return Vec::new() };
        let entry = |(cell, zone): (Cell, Zone)| {
            let share = if zone == Zone::Capture { capture } else { capture.min(REWIND_RADIUS) };
            let radius = share * self.pitch();
            let ahead = self.center(cell) - from;
            let half_chord = (radius.powi(2) - ahead.perp_dot(direction).powi(2)).sqrt();
            let distance = ahead.dot(direction) - half_chord;
            // A miss gives NaN, which no range holds. The slack covers rounding at a zone's edge.
            (-0.01..=from.distance(to)).contains(&distance).then_some((distance, (cell, zone)))
        };
        let zones = Cell::all().flat_map(|cell| [(cell, Zone::Capture), (cell, Zone::Middle)]);
        let mut entries: Vec<_> = zones.filter_map(entry).collect();
        entries.sort_by(|a, b| a.0.total_cmp(&b.0));
        entries.into_iter().map(|(_, zone)| zone).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Capture,
    Middle,
}

/// The board as a finger meets it.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub grid: Grid,
    /// The radius of a cell's capture zone, as a share of its side.
    pub capture: f32,
    /// Where letting go lights the wick.
    pub release: Rect,
}

/// What a touch did to the chain.
#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Linked(Cell),
    /// The wick returned to this, its first block.
    Closed(Cell),
    Unlinked,
    Refused(Cell, Refusal),
    Cancelled,
    Played(Vec<Cell>),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    down: Touch,
    /// The cell that it came down on.
    origin: Cell,
    /// Where it is, once it has moved far enough to be a drag.
    dragged_to: Option<Vec2>,
    /// Whether it came down on the end of a tapped chain.
    on_end: bool,
    /// Whether it has linked a block by dragging.
    drew: bool,
    /// Whether letting go here would cancel.
    astray: bool,
}

/// The chain being drawn.
#[derive(Debug, Default)]
pub struct Gesture {
    /// A closed ring ends with its first cell, as its move does.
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
        self.finger?.dragged_to
    }

    pub fn is_pressed(&self) -> bool {
        self.finger.is_some()
    }

    pub fn is_active(&self) -> bool {
        self.is_pressed() || !self.path.is_empty()
    }

    /// Whether the finger is off the board, or back on the wick, so that letting go cancels.
    pub fn is_astray(&self) -> bool {
        self.finger.is_some_and(|finger| finger.astray)
    }

    fn is_closed(&self) -> bool {
        split_ring(&self.path).1
    }

    /// Whether returning to the first block would close a ring.
    pub fn can_close(&self, links: &Links) -> bool {
        let Some(&first) = self.path.first() else { return false };
        links.trace(&[&self.path[..], &[first]].concat()).is_ok()
    }

    /// What has happened since this was last asked.
    pub fn take_strokes(&mut self) -> Vec<Stroke> {
        std::mem::take(&mut self.strokes)
    }

    pub fn touch(&mut self, touch: Touch, surface: Surface, links: &Links) {
        let Some(mut finger) = self.finger else {
            if let (PointerPhase::Down, Some(origin)) =
                (touch.phase, surface.grid.cell_at(touch.at))
            {
                let on_end = !touch.repeat && self.press(origin, links);
                let (dragged_to, drew, astray) = (None, false, false);
                self.finger =
                    Some(Finger { down: touch, origin, dragged_to, on_end, drew, astray });
            }
            return;
        };
        if touch.id != finger.down.id {
            return;
        }
        if touch.phase == PointerPhase::Cancel {
            return self.cancel();
        }
        self.follow(&mut finger, touch.at, surface, links);
        self.finger = Some(finger);
        if touch.phase == PointerPhase::Up {
            // A press that was held to read about the block asks for nothing else.
            let brief = touch.time - finger.down.time < f64::from(Touch::LONG_PRESS_SECONDS);
            match finger {
                Finger { astray: true, .. } => self.cancel(),
                Finger { drew: true, .. } => self.play(),
                Finger { dragged_to: Some(_), .. } if self.path.len() == 1 => self.cancel(),
                Finger { on_end: true, dragged_to: None, .. } if brief => self.tap_end(),
                _ => self.finger = None,
            }
        }
    }

    /// Traces the stroke to `to`, once the finger has moved too far for a tap.
    fn follow(&mut self, finger: &mut Finger, to: Vec2, surface: Surface, links: &Links) {
        let Surface { grid, capture, release } = surface;
        let from = finger.dragged_to.unwrap_or(finger.down.at);
        if finger.dragged_to.is_none() {
            if from.distance(to) < TAP_SLIDE * grid.pitch() {
                return;
            }
            if finger.down.repeat {
                self.press(finger.origin, links);
            }
        }
        for (cell, zone) in grid.entered(from, to, capture) {
            let end = self.path.last().copied();
            match (zone, self.path.contains(&cell)) {
                (Zone::Capture, false) => self.drag_into(cell, links),
                (Zone::Capture, true) => _ = self.close_at(cell, links),
                // A finger that runs on round a closed ring must not undo it: only going back does.
                (Zone::Middle, true)
                    if self.is_closed() && self.path[self.path.len() - 2] != cell => {}
                (Zone::Middle, true) => self.rewind_to(cell),
                (Zone::Middle, false) => {}
            }
            finger.drew |= zone == Zone::Capture && self.path.last().copied() != end;
        }
        let under = |&cell: &Cell| grid.center(cell).distance(to) < capture * grid.pitch();
        let is_back = !self.is_closed() && self.path.iter().rev().skip(1).any(under);
        finger.astray = !release.contains(to) || is_back;
        finger.dragged_to = Some(to);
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
        match self.path.iter().rposition(|&linked| linked == cell) {
            Some(index) if index + 1 == self.path.len() => return true,
            Some(_) if self.close_at(cell, links) => {}
            Some(_) => self.rewind_to(cell),
            None => match self.link(cell, links) {
                Ok(()) => {}
                Err(why) if self.path.is_empty() || is_worth_saying(why) => {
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

    fn rewind_to(&mut self, linked: Cell) {
        while self.path.last().is_some_and(|&end| end != linked) {
            self.undo();
        }
    }

    fn tap_end(&mut self) {
        self.finger = None;
        if self.path.len() < MIN_CHAIN { self.undo() } else { self.play() }
    }

    /// Lights the chain, or drops it if it is too short.
    pub fn play(&mut self) {
        if self.path.len() < MIN_CHAIN {
            return self.cancel();
        }
        self.finger = None;
        self.strokes.push(Stroke::Played(std::mem::take(&mut self.path)));
    }

    /// Closes a ring if this is the first block and that can be done; returns whether it did.
    fn close_at(&mut self, cell: Cell, links: &Links) -> bool {
        let closes = self.path.first() == Some(&cell) && self.can_close(links);
        if closes {
            self.path.push(cell);
            self.strokes.push(Stroke::Closed(cell));
        }
        closes
    }

    /// A closed ring opens for a block that suits its last one, as when the finger only brushed the first.
    fn link(&mut self, cell: Cell, links: &Links) -> Result<(), Refusal> {
        links.extend(&links.trace(split_ring(&self.path).0)?, cell)?;
        if self.is_closed() {
            self.undo();
        }
        self.path.push(cell);
        self.strokes.push(Stroke::Linked(cell));
        Ok(())
    }

    fn drag_into(&mut self, cell: Cell, links: &Links) {
        let Some(&end) = self.path.last() else { return };
        match self.link(cell, links) {
            Err(_) if self.is_closed() => {}
            Err(why) if is_worth_saying(why) => self.strokes.push(Stroke::Refused(cell, why)),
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

/// Whether a block is refused for a reason that its colour does not show. The chain then stands.
fn is_worth_saying(why: Refusal) -> bool {
    matches!(why, Refusal::NoEnergy | Refusal::ImpTooStrong)
}
