//! Where the blocks that a move leaves would land: a chip in the corner of each cell that would change.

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
const CHIP: f32 = 0.44;

/// The fall that a move would cause.
pub struct Landing(Drops);

impl Landing {
    pub fn of(marks: &Marks) -> Landing {
        let emptied = marks.foreseen(|made| made.falls.unwrap_or_default());
        Landing(Board([Block::Stone; CELLS]).collapse(emptied, || Block::Stone))
    }

    /// Where the block that would end in this cell lies; nowhere, if it would be a new one.
    pub fn source(&self, cell: Cell) -> Option<Cell> {
        Cell::at(cell.col(), cell.row() - i32::from(self.0[cell.index()]))
    }
}

impl BoardView {
    pub(super) fn draw_fall(&mut self, ui: &mut Ui, content: &Content, grid: Grid, marks: &Marks) {
        let emptied = marks.foreseen(|made| made.falls.unwrap_or_default());
        let (last, age) = self.foreseen_fall;
        self.foreseen_fall = (emptied, if last == emptied { age + ui.dt } else { 0.0 });
        let Some(made) = marks.preview.filter(|_| emptied != Cells::NONE) else { return };
        let mut left = made.rearranged.unwrap_or(self.board);
        made.spark.inspect(|&cell| left[cell] = Block::Spark);
        let landing = Landing::of(marks);
        ui.faded(ease::span(self.foreseen_fall.1, REST_SECONDS, 0.12), |ui| {
            for cell in Cell::all() {
                let block = landing.source(cell).map(|source| left[source]);
                if emptied.has(cell) || block != Some(self.board[cell]) {
                    let chip = Rect::square(grid.rect(cell).at(0.24, 0.76), grid.pitch() * CHIP);
                    draw_chip(ui, content, chip, block);
                }
            }
        });
    }
}

/// A new block stays hidden, so its chip is hollow.
fn draw_chip(ui: &mut Ui, content: &Content, chip: Rect, block: Option<Block>) {
    let Some(block) = block else {
        let hollow = chip.scale(0.72);
        ui.round(hollow.inset(-1.5), 5.0, color::NIGHT);
        ui.stroke(hollow, 4.0, 1.4, color::LILAC);
        return;
    };
    let look = BlockLook::new(block, chip);
    ui.round(chip.inset(-1.2), 6.0, color::NIGHT);
    ui.sprite(look.tile_art(content), chip);
    look.draw_icon(ui, content);
}
