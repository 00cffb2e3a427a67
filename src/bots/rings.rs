//! Finding rings.

use crate::content::{Family, Named};
use crate::rules::{Cell, Cells, Links, MIN_RING, Wick};

/// Going round more blocks than this takes too long to work out, and seldom fits a turn's energy.
const LONGEST_RIM: usize = 12;

/// The tightest ring round each place that one family's blocks shut in.
pub fn tightest(links: &Links, mut visit: impl FnMut(Vec<Cell>, Wick)) {
    if !links.has_rings() || links.energy() < MIN_RING as i32 - 1 {
        return;
    }

    for &family in Family::ALL {
        let walls = links.members(family) | links.sparks();
        let mut holes = !walls & !flood(!walls & !Cells::INNER, !walls);
        // One of the family's own blocks can be ringed too.
        let own = walls & Cells::INNER & !(!walls).sides();
        let shut = std::iter::from_fn(|| {
            let hole = flood(Cells::of(holes.iter().next()?), holes);
            holes = holes & !hole;
            Some(hole)
        });
        for hole in shut.chain(own.iter().take(2).map(Cells::of)) {
            let rim = hole.sides() & !hole;
            let mut path = Vec::from_iter(rim.iter().take(1));
            if rim.len() <= LONGEST_RIM.min(links.energy() as usize + 1)
                && go_round(rim & !Cells::of(path[0]), &mut path)
                && let Ok(wick) = links.chain(&path)
            {
                visit(path, wick);
            }
        }
    }
}

/// Spreads through some cells from side to side: a wick's diagonal link stops it.
fn flood(mut from: Cells, through: Cells) -> Cells {
    loop {
        let wider = from | from.sides() & through;
        if wider == from {
            return from;
        }
        from = wider;
    }
}

/// Extends a path through all of these cells and back to its start, if it can.
fn go_round(left: Cells, path: &mut Vec<Cell>) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    let ways = if left.is_empty() { Cells::of(first) } else { left };
    (last.neighbours() & ways).iter().any(|cell| {
        path.push(cell);
        let closed = cell == first || go_round(left & !Cells::of(cell), path);
        path.truncate(path.len() - usize::from(!closed));
        closed
    })
}
