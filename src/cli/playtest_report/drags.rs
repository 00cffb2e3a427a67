//! Runs recorded touches through the game's own gesture code, at any capture radius.

use crate::content::Content;
use crate::host::{PointerId, PointerPhase};
use crate::rules::{Board, Cell, Links};
use crate::save::recording::{Entry, Sample, Sitting, move_parts};
use crate::scenes::combat::gesture::{GRACE, Gesture, Grid, Stroke, Surface};
use crate::ui::{Rect, Touch, Vec2};

/// A finger that comes no nearer than this share of a cell to its centre has only grazed it.
const GRAZE: f32 = 0.3;

/// One press on the board, from the finger's landing to its lifting.
#[derive(Clone, Debug)]
pub struct Drag {
    /// Milliseconds into the sitting.
    pub time: u32,
    pub board: Board,
    /// In cells from the board's corner.
    pub trail: Vec<Vec2>,
    /// The chain as it stood at the end.
    pub path: Vec<Cell>,
    pub fate: Fate,
    /// Blocks that were linked and then taken back.
    pub undone: Vec<Cell>,
    /// Side neighbours that were caught on the way to a diagonal one.
    pub slips: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A tap that began or extended a chain, or did nothing.
    Open,
    Played,
    Cancelled,
}

/// What came of one sitting's touches.
#[derive(Default)]
pub struct Rerun {
    pub drags: Vec<Drag>,
    /// The chains that the game recorded as played, and how many of them the touches drew again.
    pub recorded: usize,
    pub reproduced: usize,
    /// Boards that hold a card which the content lacks.
    pub unknown_boards: usize,
}

struct Table {
    board: Board,
    links: Links,
    surface: Surface,
}

#[derive(Default)]
struct Hand {
    gesture: Gesture,
    table: Option<Table>,
    /// The drag in progress, and the touch that began it.
    current: Option<(Drag, Touch)>,
    /// The cell and the time of the last tap.
    tapped: Option<(Option<Cell>, f64)>,
    rerun: Rerun,
}

/// With no `radius`, uses the ones that were recorded. Every radius gives the same number of drags.
pub fn rerun(content: &Content, sitting: &Sitting, radius: Option<u8>) -> Rerun {
    let mut hand = Hand::default();
    for (time, entry) in &sitting.entries {
        match entry {
            Entry::Board(seen) => {
                let [x, y, side, _] = seen.area;
                let area = Rect::new(x, y, side, side);
                let capture = f32::from(radius.unwrap_or(seen.capture_radius)) / 100.0;
                let table = seen.board(content).map(|board| Table {
                    links: Links::new(content, &board, seen.energy),
                    board,
                    surface: Surface { grid: Grid(area), capture, release: area.inset(-GRACE) },
                });
                hand.sit_at(table);
            }
            Entry::Touch(sample) => hand.touch(*time, touch_of(*sample, *time)),
            Entry::Interrupt => hand.let_go(),
            Entry::Screen(_) | Entry::Device(_) => {
                hand.let_go();
                hand.table = None;
            }
            Entry::Play(made) => hand.played(&move_parts(made).1),
            _ => {}
        }
    }
    hand.let_go();
    hand.rerun
}

fn touch_of(Sample { phase, finger, at }: Sample, time: u32) -> Touch {
    let time = f64::from(time) / 1000.0;
    Touch { id: PointerId(finger as u64), phase, at: at.into(), time, repeat: false }
}

impl Hand {
    fn sit_at(&mut self, table: Option<Table>) {
        self.rerun.unknown_boards += usize::from(table.is_none());
        self.table = table;
        // A press ends a spent turn, and then counts on the board of the next.
        if let Some((drag, down)) = self.current.take_if(|(drag, _)| drag.trail.len() == 1) {
            self.gesture = Gesture::default();
            self.touch(drag.time, down);
        }
    }

    fn played(&mut self, chain: &[Cell]) {
        if !chain.is_empty() {
            let drawn = |drag: &Drag| drag.fate == Fate::Played && drag.path == chain;
            let mut latest = self.rerun.drags.iter().rev().take(2);
            self.rerun.reproduced += usize::from(latest.any(drawn));
            self.rerun.recorded += 1;
        }
        if self.current.is_none() {
            self.gesture = Gesture::default();
        }
    }

    fn touch(&mut self, time: u32, touch: Touch) {
        let own = self.current.as_ref().is_some_and(|(_, down)| down.id == touch.id);
        if own && touch.phase == PointerPhase::Down {
            self.let_go();
        }
        let Some(Table { board, links, surface }) = &self.table else { return };
        let (before, grid) = (self.gesture.path.clone(), surface.grid);
        // A recording holds raw touches, so the tap guard's verdict on a block is worked out again.
        let cell = grid.cell_at(touch.at);
        let repeats = |(tapped, at)| tapped == cell && touch.time - at < Touch::REPEAT_SECONDS;
        let repeat = self.tapped.is_some_and(repeats);
        if own && touch.phase == PointerPhase::Up && self.gesture.finger().is_none() {
            self.tapped = Some((cell, touch.time));
        }
        self.gesture.touch(Touch { repeat, ..touch }, *surface, links);
        if self.current.is_none() && self.gesture.is_pressed() {
            let (trail, undone, slips) = Default::default();
            let (board, path) = (*board, Vec::new());
            let drag = Drag { time, board, trail, path, fate: Fate::Open, undone, slips };
            self.current = Some((drag, touch));
        }
        if let Some((drag, _)) = self.current.as_mut().filter(|(_, down)| down.id == touch.id) {
            drag.trail.push((touch.at - grid.0.at(0.0, 0.0)) / grid.pitch());
        }
        self.take_strokes(before);
    }

    fn let_go(&mut self) {
        let before = self.gesture.path.clone();
        self.gesture.cancel();
        self.take_strokes(before);
    }

    /// `path` is the chain as it was before the strokes.
    fn take_strokes(&mut self, mut path: Vec<Cell>) {
        let strokes = self.gesture.take_strokes();
        let Some((drag, _)) = &mut self.current else { return };
        for stroke in strokes {
            match stroke {
                Stroke::Linked(cell) => {
                    let corner =
                        |&side: &Cell| path.last().is_some_and(|&end| turns(end, side, cell));
                    drag.slips.extend(drag.undone.last().copied().filter(corner));
                    path.push(cell);
                }
                Stroke::Unlinked => drag.undone.extend(path.pop()),
                Stroke::Cancelled => drag.fate = Fate::Cancelled,
                Stroke::Played(chain) => (drag.fate, path) = (Fate::Played, chain),
                Stroke::Refused(..) => {}
            }
        }
        drag.path = if drag.fate == Fate::Open { self.gesture.path.clone() } else { path };
        if let Some((mut drag, _)) = self.current.take_if(|_| !self.gesture.is_pressed()) {
            drag.find_grazed();
            self.rerun.drags.push(drag);
        }
    }
}

impl Drag {
    /// Adds the corners that stayed in the chain though the finger cut across them.
    fn find_grazed(&mut self) {
        for cells in self.path.windows(3).filter(|cells| turns(cells[0], cells[1], cells[2])) {
            // A tapped chain's corner has no trail near it at all.
            if (GRAZE..0.71).contains(&self.nearest(cells[1])) && self.nearest(cells[0]) < 0.71 {
                self.slips.push(cells[1]);
            }
        }
        self.slips.sort();
        self.slips.dedup();
    }

    /// How near the trail came to a cell's centre.
    fn nearest(&self, cell: Cell) -> f32 {
        let centre = centre(cell);
        let gap = |ends: &[Vec2]| {
            let stroke = ends[1] - ends[0];
            let share = (centre - ends[0]).dot(stroke) / stroke.length_squared().max(1e-9);
            centre.distance(ends[0] + stroke * share.clamp(0.0, 1.0))
        };
        self.trail.windows(2).map(gap).fold(f32::MAX, f32::min)
    }

    /// Whether the two did the same to the game.
    pub fn ends_as(&self, other: &Drag) -> bool {
        let played = |drag: &Drag| (drag.fate == Fate::Played).then(|| drag.path.clone());
        played(self) == played(other)
    }
}

/// A cell's centre, in cells from the board's corner.
pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.col() as f32, cell.row() as f32) + 0.5
}

/// Whether `from` and `to` are diagonal neighbours, with `side` beside both.
fn turns(from: Cell, side: Cell, to: Cell) -> bool {
    let apart = |a: Cell, b: Cell| (a.col() - b.col()).pow(2) + (a.row() - b.row()).pow(2);
    [apart(from, side), apart(side, to), apart(from, to)] == [1, 1, 2]
}
