//! Where the blocks that a move leaves would land: a chip in the corner of each cell whose tile would change.

use super::BoardView;
use super::marks::Marks;
use crate::content::Content;
use crate::rules::{Block, Board, CELLS, Cell, Cells, Drops};
use crate::scenes::combat::gesture::Grid;
use crate::scenes::common::{BlockLook, draw_chip};
use crate::ui::{Rect, Ui, ease};

/// The chips wait for the finger to slow down, so that they do not flicker under a quick drag.
const REST_SECONDS: f32 = 0.12;

/// The fall that a move would cause.
pub struct Landing(Drops);

impl Landing {
    pub fn of(marks: &Marks) -> Landing {
        Landing(Board([Block::Stone; CELLS]).collapse(marks.emptied(), || Block::Stone))
    }

    /// Where the block that would end in this cell lies; nowhere, if it would be a new one.
    pub fn source(&self, cell: Cell) -> Option<Cell> {
        Cell::at(cell.col(), cell.row() - i32::from(self.0[cell.index()]))
    }
}

impl BoardView {
    pub(super) fn time_fall(&mut self, marks: &Marks, dt: f32) {
        let (last, age) = self.foreseen_fall;
        self.foreseen_fall =
            (marks.emptied(), if last == marks.emptied() { age + dt } else { 0.0 });
    }

    pub(super) fn draw_fall(&self, ui: &mut Ui, content: &Content, grid: Grid, marks: &Marks) {
        let (emptied, age) = self.foreseen_fall;
        let Some(made) = marks.preview.filter(|_| emptied != Cells::NONE) else { return };
        let mut left = made.rearranged.unwrap_or(self.board);
        made.spark.inspect(|&cell| left[cell] = Block::Spark);
        let tile = |block| BlockLook::new(block, Rect::default()).tile_art(content);
        let landing = Landing::of(marks);
        ui.faded(ease::span(age, REST_SECONDS, 0.12), |ui| {
            for cell in Cell::all() {
                match landing.source(cell).map(|source| left[source]) {
                    Some(block) if tile(block) == tile(self.board[cell]) && !emptied.has(cell) => {}
                    block => draw_chip(ui, content, grid.rect(cell), block),
                }
            }
        });
    }
}
