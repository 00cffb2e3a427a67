//! A chain that returns to its first block, and what it encloses.

use super::{Cell, Cells};

/// The fewest blocks that go round a cell.
pub const MIN_RING: usize = 4;

/// A ring is written with its first cell again at the end. Gives the blocks, and whether they close.
pub fn split_ring(path: &[Cell]) -> (&[Cell], bool) {
    match path {
        [first, .., last] if first == last && path.len() > MIN_RING => {
            (&path[..path.len() - 1], true)
        }
        _ => (path, false),
    }
}

/// The cells that a closed line through these blocks winds round.
pub fn enclosed(blocks: &[Cell]) -> Cells {
    let line: Cells = blocks.iter().copied().collect();
    let links = || blocks.iter().zip(blocks.iter().cycle().skip(1));
    let is_wound = |cell: &Cell| {
        let crossings = links().map(|(from, to)| {
            let side = (to.col() - from.col()) * (cell.row() - from.row())
                - (cell.col() - from.col()) * (to.row() - from.row());
            match (from.row() <= cell.row(), to.row() <= cell.row()) {
                (true, false) => i32::from(side > 0),
                (false, true) => -i32::from(side < 0),
                _ => 0,
            }
        });
        crossings.sum::<i32>() != 0
    };
    (line.surrounded() & !line).iter().filter(is_wound).collect()
}
