//! The cells that an enemy's next move has marked.

use super::Cells;

/// Marks stay where they are while blocks fall through them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omens {
    /// Those that no wick has passed through.
    pub left: Cells,
    /// How many there were; 0 if the move has none.
    pub cast: u8,
}

impl Omens {
    pub fn new(cells: Cells) -> Self {
        Self { left: cells, cast: cells.len() as u8 }
    }

    pub fn snuffed(self) -> i32 {
        i32::from(self.cast) - self.left.len() as i32
    }

    /// Whether all are snuffed, so that the enemy loses its move.
    pub fn is_staggered(self) -> bool {
        self.cast > 0 && self.left.is_empty()
    }
}
