//! Where the blocks that a move leaves would land: a chip in the corner of each cell whose tile would change.

use super::BoardView;
use super::marks::Marks;
use crate::content::Content;
use crate::rules::{Block, Board, CELLS, Cell, Cells, Drops};
use crate::scenes::combat::gesture::Grid;
use crate::scenes::common::BlockLook;
use crate::ui::{Rect, Ui, color, ease};

/// The chips wait for the finger to slow down, so that they do not flicker under a quick drag.
const REST_SECONDS: f32 = 0.12;
/// A chip's side, as a share of a cell's.
const CHIP: f32 = 0.36;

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
        // The tile alone says what can join what, and icons this small would only be noise.
        let tile = |block| BlockLook::new(block, Rect::default()).tile_art(content);
        let landing = Landing::of(marks);
        ui.faded(ease::span(age, REST_SECONDS, 0.12), |ui| {
            for cell in Cell::all() {
                let chip = Rect::square(grid.rect(cell).at(0.21, 0.79), grid.pitch() * CHIP);
                match landing.source(cell).map(|source| left[source]) {
                    Some(block) if tile(block) == tile(self.board[cell]) && !emptied.has(cell) => {}
                    Some(block) => {
                        let chip = if block.card().is_some() { chip } else { chip.scale(1.3) };
                        ui.sprite(tile(block), chip.scale(1.26)).silhouette(color::NIGHT);
                        ui.sprite(tile(block), chip);
                    }
                    // A new block stays hidden, so its chip is hollow.
                    None => {
                        ui.round(chip.scale(0.86), chip.w, color::NIGHT);
                        ui.stroke(chip.scale(0.66), chip.w, 1.2, color::LILAC.alpha(0.75));
                    }
                }
            }
        });
    }
}
