//! What the rules report of the candle, omens, imps, rings and the lantern.

use super::{Cell, Cells, Imp};
use crate::content::{Habit, PowerId, TalismanId};

/// Blocks and imps that burn, melt or leave stay on the board until the next `Fell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    /// These cells of the bottom row melt.
    Melted(Cells),
    OmensCast {
        enemy: usize,
    },
    Snuffed {
        enemy: usize,
        cells: Cells,
    },
    /// Its last omen is out: it loses its defense, and its coming move.
    Staggered {
        enemy: usize,
    },
    /// A staggered enemy's move does not come.
    LosesMove {
        enemy: usize,
    },
    Devoured {
        enemy: usize,
        cells: Cells,
    },
    ImpsCame(Cells),
    /// An imp follows its habit; `cells` are what it eats, pockets or breeds into.
    ImpActs {
        cell: Cell,
        habit: Habit,
        cells: Cells,
    },
    ImpKilled {
        cell: Cell,
        imp: Imp,
    },
    /// It melts or climbs off the board; any strike follows.
    ImpEscaped {
        cell: Cell,
        imp: Imp,
    },
    ImpsFled(Cells),
    /// A ring burns these cells.
    RingClosed(Cells),
    /// The lantern's oil rose or fell by this much.
    Oil(i32),
    PowerUsed {
        power: PowerId,
        cells: Cells,
    },
    /// `cells` are those that it was aimed at, if any.
    TalismanUsed {
        talisman: TalismanId,
        cells: Cells,
    },
    /// Blocks have changed places, each `(from, to)`.
    Moved(Vec<(Cell, Cell)>),
}
