//! Runs recorded touches through the game's own gesture code, at any capture radius.

use super::recorded_input::RecordedInput;
use crate::content::Content;
use crate::host::PointerPhase;
use crate::rules::{Board, Cell, Links};
use crate::save::recording::{Area, Entry, Sitting, move_parts};
use crate::scenes::combat::AIMING;
use crate::scenes::combat::gesture::{Gesture, Stroke, Surface};
use crate::ui::{Touch, Vec2};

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
    rerun: Rerun,
}

/// With no `radius`, uses the ones that were recorded. Every radius gives the same number of drags.
pub fn rerun(content: &Content, sitting: &Sitting, radius: Option<u8>) -> Rerun {
    let (mut hand, mut input) = (Hand::default(), RecordedInput::default());
    let mut is_aiming = false;
    for (index, (time, entry)) in sitting.entries.iter().enumerate() {
        input.advance_to(*time);
        match entry {
            // Touches that aim a power draw no chain.
            Entry::Board(_) if is_aiming => {}
            Entry::Board(seen) => {
                input.lay_out(Some(seen.area));
                let surface = input.surface(seen.area, radius.unwrap_or(seen.capture_radius));
                let table = seen.board(content).map(|board| Table {
                    links: Links::new(content, &board, seen.energy).with_rings(seen.rings),
                    board,
                    surface,
                });
                hand.sit_at(table);
            }
            Entry::Touch(sample) => {
                input.touches(*sample).into_iter().for_each(|touch| hand.touch(*time, touch));
            }
            Entry::Interrupt => {
                input.interrupt();
                hand.let_go();
            }
            Entry::Screen(name) => {
                is_aiming = name == AIMING;
                input.change_screen(first_board(&sitting.entries[index + 1..]));
                hand.leave_table();
            }
            Entry::Device(device) => {
                input.resize(device);
                hand.leave_table();
            }
            Entry::Play(made) => hand.played(&move_parts(made).1),
            Entry::Targets(_)
            | Entry::Aim(..)
            | Entry::Mark(_)
            | Entry::End(..)
            | Entry::Replay(_)
            | Entry::ReplayMore(_) => {}
        }
    }
    hand.let_go();
    hand.rerun
}

/// A board is there as soon as its screen is, though it is recorded only when it is first touched.
fn first_board(entries: &[(u32, Entry)]) -> Option<Area> {
    let mut on_screen = entries.iter().take_while(|(_, entry)| !matches!(entry, Entry::Screen(_)));
    on_screen.find_map(|(_, entry)| match entry {
        Entry::Board(seen) => Some(seen.area),
        _ => None,
    })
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
        if own && touch.phase == PointerPhase::Cancel {
            return self.let_go();
        }
        let Some(Table { board, links, surface }) = &self.table else { return };
        let (before, grid) = (self.gesture.path.clone(), surface.grid);
        self.gesture.touch(touch, *surface, links);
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

    fn leave_table(&mut self) {
        self.let_go();
        self.table = None;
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
                Stroke::Closed(first) => path.push(first),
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

    /// Whether a chain was played with a block in it that the finger had only grazed.
    pub fn cost_a_move(&self) -> bool {
        self.fate == Fate::Played && self.slips.iter().any(|cell| self.path.contains(cell))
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
