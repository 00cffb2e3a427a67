//! Short chains on the real board, for a lesson's hand to draw.

use crate::content::{Family, Named};
use crate::rules::{Cell, Cells, Links, MIN_CHAIN, MIN_RING, Wick, enclosed};

/// A search that has tried this many links gives up: so hard an example would teach nothing.
const MOST_TRIES: usize = 20_000;
const LONGEST_CHAIN: usize = 8;
const LONGEST_RING: usize = 6;

/// The cells that a chain must take in or go round.
#[derive(Clone, Copy)]
enum Goal {
    Any(Cells),
    All(Cells),
    Round(Cells),
}

struct Search<'a> {
    links: &'a Links,
    goal: Goal,
    allowed: Cells,
    length: usize,
    tries: usize,
}

/// A chain of one family that is as short as can be, and as near the middle.
pub fn of_family(links: &Links, family: Family) -> Option<Vec<Cell>> {
    shortest(links, Goal::Any(Cells::ALL), &[family], MIN_CHAIN..=MIN_CHAIN)
}

pub fn through_any(links: &Links, cells: Cells) -> Option<Vec<Cell>> {
    shortest(links, Goal::Any(cells), Family::ALL, MIN_CHAIN..=LONGEST_CHAIN)
}

pub fn through_all(links: &Links, cells: Cells) -> Option<Vec<Cell>> {
    shortest(links, Goal::All(cells), Family::ALL, MIN_CHAIN..=LONGEST_CHAIN)
}

/// A ring round one of these cells, with its first cell again at the end.
pub fn round_any(links: &Links, cells: Cells) -> Option<Vec<Cell>> {
    let blocks = shortest(links, Goal::Round(cells), Family::ALL, MIN_RING..=LONGEST_RING)?;
    Some([&blocks[..], &blocks[..1]].concat())
}

/// Among chains of one length, the earlier family wins.
fn shortest(
    links: &Links,
    goal: Goal,
    families: &[Family],
    lengths: std::ops::RangeInclusive<usize>,
) -> Option<Vec<Cell>> {
    let (Goal::Any(cells) | Goal::All(cells) | Goal::Round(cells)) = goal;
    // An imp has a part only in its own lesson.
    let (imps, near) = match goal {
        Goal::Round(_) => (Cells::NONE, cells.grown()),
        Goal::Any(_) | Goal::All(_) if cells == cells & links.imps() => (cells, Cells::ALL),
        Goal::Any(_) | Goal::All(_) => (Cells::NONE, Cells::ALL),
    };
    let mut search = Search { links, goal, allowed: Cells::NONE, length: 0, tries: MOST_TRIES };
    let mut ways = lengths.flat_map(|length| families.iter().map(move |&family| (length, family)));
    ways.find_map(|(length, family)| {
        (search.length, search.allowed) = (length, links.members(family) & near | imps);
        let mut path = Vec::new();
        search.grow(&mut path, Wick::UNLIT).then_some(path)
    })
}

impl Search<'_> {
    fn grow(&mut self, path: &mut Vec<Cell>, wick: Wick) -> bool {
        if path.len() == self.length {
            return match self.goal {
                Goal::Any(cells) => !(cells & wick.cells).is_empty(),
                Goal::All(cells) => cells & wick.cells == cells,
                Goal::Round(cells) => !(cells & enclosed(path)).is_empty(),
            };
        }
        let ways = self.links.candidates(&wick) & self.allowed & self.in_time(path, &wick);
        let mut next = Vec::from_iter(ways.iter());
        next.sort_by_key(|cell| (cell.col() * 2 - 7).abs() + (cell.row() * 2 - 7).abs());
        for cell in next {
            let Some(longer) = self.links.afford(&wick, cell).filter(|_| self.tries > 0) else {
                continue;
            };
            self.tries -= 1;
            path.push(cell);
            if self.grow(path, longer) {
                return true;
            }
            path.pop();
        }
        false
    }

    /// The cells from which the links that are left could still meet the goal.
    fn in_time(&self, path: &[Cell], wick: &Wick) -> Cells {
        let within = |cells: Cells, steps: usize| (0..steps).fold(cells, |near, _| near.grown());
        let left = self.length - path.len() - 1;
        match self.goal {
            Goal::Any(cells) if (cells & wick.cells).is_empty() => within(cells, left),
            Goal::Any(_) => Cells::ALL,
            Goal::All(cells) => (cells & !wick.cells)
                .iter()
                .fold(Cells::ALL, |near, cell| near & within(Cells::of(cell), left)),
            Goal::Round(_) => {
                path.first().map_or(Cells::ALL, |&first| within(Cells::of(first), left + 1))
            }
        }
    }
}
