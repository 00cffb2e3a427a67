//! The 8 x 8 board and its geometry.

use super::Rng;
use crate::content::{CardId, Hazard, ImpId, Pattern, Shape};
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not};

pub const SIDE: u8 = 8;
pub const CELLS: usize = 64;
const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;

/// A place on the board. Row 0 is the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub fn at(col: i32, row: i32) -> Option<Self> {
        let inside = |n| (0..i32::from(SIDE)).contains(&n);
        (inside(col) && inside(row)).then(|| Self(row as u8 * SIDE + col as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn col(self) -> i32 {
        (self.0 % SIDE).into()
    }

    pub fn row(self) -> i32 {
        (self.0 / SIDE).into()
    }

    /// Which of the eight directions leads to another cell.
    pub fn heading(self, to: Self) -> (i32, i32) {
        ((to.col() - self.col()).signum(), (to.row() - self.row()).signum())
    }

    pub fn neighbours(self) -> Cells {
        const TABLE: [u64; CELLS] = ring(1);
        Cells(TABLE[self.index()])
    }

    /// The cells two steps away in the eight directions.
    pub fn leaps(self) -> Cells {
        const TABLE: [u64; CELLS] = ring(2);
        Cells(TABLE[self.index()])
    }

    /// The cells from here to the edge in one direction, this one left out.
    fn ray(self, (dx, dy): (i32, i32)) -> Cells {
        let steps = 1..i32::from(SIDE);
        steps.filter_map(|n| Self::at(self.col() + dx * n, self.row() + dy * n)).collect()
    }
}

/// Spelled as on a chess board, with `a1` at the top left.
impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % SIDE), self.row() + 1)
    }
}

impl std::str::FromStr for Cell {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let cell = match *text.as_bytes() {
            [col, row] => Self::at(i32::from(col) - 'a' as i32, i32::from(row) - '1' as i32),
            _ => None,
        };
        cell.ok_or_else(|| format!("{text:?} is not a cell from a1 to h8"))
    }
}

const fn ring(distance: i32) -> [u64; CELLS] {
    let mut table = [0; CELLS];
    let mut case = 0;
    while case < CELLS as i32 * 9 {
        let (cell, direction) = (case / 9, case % 9);
        let col = cell % 8 + (direction % 3 - 1) * distance;
        let row = cell / 8 + (direction / 3 - 1) * distance;
        if direction != 4 && col >= 0 && col < 8 && row >= 0 && row < 8 {
            table[cell as usize] |= 1 << (row * 8 + col);
        }
        case += 1;
    }
    table
}

/// Eight bytes as a square of bits, mirrored in its diagonal by swapping ever larger corners.
fn transposed(square: u64) -> u64 {
    let corners = [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)];
    corners.into_iter().fold(square, |bits, (distance, corner)| {
        let differing = (bits ^ bits >> distance) & corner;
        bits ^ differing ^ differing << distance
    })
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    /// All but the edges.
    pub const INNER: Self = Self(0x007E_7E7E_7E7E_7E00);

    pub fn of(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    /// From a byte of flags for each cell, the cells that have each flag.
    pub fn by_flag(flags: &[u8; CELLS]) -> [Self; 8] {
        let rows = flags.as_chunks().0;
        let rows: [_; 8] =
            std::array::from_fn(|row| transposed(u64::from_le_bytes(rows[row])).to_le_bytes());
        std::array::from_fn(|flag| Self(u64::from_le_bytes(rows.map(|row| row[flag]))))
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first in reading order, if there is any.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let cell = (left != 0).then(|| Cell(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            cell
        })
    }

    /// Those that pass a test. Unlike a filter it does not branch on the result, which is hard to predict.
    pub fn only(self, test: impl Fn(Cell) -> bool) -> Self {
        Self(self.iter().fold(0, |bits, cell| bits | u64::from(test(cell)) << cell.0))
    }

    /// The last of those with the highest score, likewise without a branch.
    pub fn best(self, score: impl Fn(Cell) -> i32) -> Option<Cell> {
        let scored = self.iter().map(|cell| i64::from(score(cell)) << 8 | i64::from(cell.0));
        scored.reduce(i64::max).map(|best| Cell(best as u8))
    }

    /// The cells straight below one.
    pub fn under(cell: Cell) -> Self {
        Self(LEFT_EDGE << cell.0 & !Self::of(cell).0)
    }

    /// The cells of one's column.
    pub fn column(cell: Cell) -> Self {
        Self(LEFT_EDGE << cell.col())
    }

    /// The cells from one row to another, both included.
    pub fn rows(first: u8, last: u8) -> Self {
        Self(u64::MAX << (first * SIDE) & u64::MAX >> ((SIDE - 1 - last) * SIDE))
    }

    /// A pattern with its top left corner here. It must fit.
    pub fn of_pattern(pattern: Pattern, col: u8, row: u8) -> Self {
        Self(pattern.bits << (row * SIDE + col))
    }

    /// The cells that have one of these somewhere above them, and one somewhere below.
    pub fn surrounded(self) -> Self {
        let shifts = (1..SIDE).map(|rows| (self.0 << (rows * SIDE), self.0 >> (rows * SIDE)));
        let (under, over) = shifts.fold((0, 0), |all, (down, up)| (all.0 | down, all.1 | up));
        Self(under & over)
    }

    /// These cells and all that touch them.
    pub fn grown(self) -> Self {
        let wide = self.0 | (self.0 & !LEFT_EDGE) >> 1 | (self.0 << 1) & !LEFT_EDGE;
        Self(wide | wide << SIDE | wide >> SIDE)
    }

    /// Each moved by one column and row at most. Those that leave the board are lost.
    pub fn shifted(self, across: i32, down: i32) -> Self {
        let row = match across.signum() {
            -1 => (self.0 & !LEFT_EDGE) >> 1,
            1 => (self.0 << 1) & !LEFT_EDGE,
            _ => self.0,
        };
        Self(match down.signum() {
            -1 => row >> SIDE,
            1 => row << SIDE,
            _ => row,
        })
    }

    /// The cells that share a side with one of these.
    pub fn sides(self) -> Self {
        let beside = (self.0 & !LEFT_EDGE) >> 1 | (self.0 << 1) & !LEFT_EDGE;
        Self(beside | self.0 << SIDE | self.0 >> SIDE)
    }

    /// Those that touch two others or more. Every group of three has one, and no smaller group does.
    pub fn crowded(self) -> Self {
        let (left, right) = ((self.0 & !LEFT_EDGE) >> 1, (self.0 << 1) & !LEFT_EDGE);
        let upright = [left, self.0, right].into_iter().flat_map(|row| [row << SIDE, row >> SIDE]);
        let (_, twice) = upright.fold((left | right, left & right), |(once, twice), next| {
            (once | next, twice | once & next)
        });
        Self(self.0 & twice)
    }

    /// The connected parts of this set.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let group = self.group(self.iter().next()?);
            self = self & !group;
            Some(group)
        })
    }

    /// The part of this set that is connected to a cell.
    pub fn group(self, from: Cell) -> Self {
        let mut group = Self::of(from);
        loop {
            let wider = group | group.grown() & self;
            if wider == group {
                return group;
            }
            group = wider;
        }
    }

    /// Up to `count` of these cells, drawn at random.
    pub fn sample(self, count: i32, rng: &mut Rng) -> Self {
        let mut drawn = Self::NONE;
        for _ in 0..(count.max(0) as usize).min(self.len()) {
            let left = self & !drawn;
            drawn |= left.iter().nth(rng.below(left.len())).into_iter().collect();
        }
        drawn
    }

    /// The cells that a shape picks out from a chain; with no chain, only the whole board.
    pub fn shaped(shape: Shape, path: &[Cell]) -> Self {
        let rays = |from: Cell, headings: &[(i32, i32)]| {
            headings.iter().fold(Self::NONE, |cells, &heading| cells | from.ray(heading))
        };
        match (shape, path) {
            (Shape::Board, _) => Self::ALL,
            (Shape::Touching, _) => path.iter().copied().collect::<Self>().grown(),
            (Shape::Around, &[.., end]) => end.neighbours(),
            (Shape::Row, &[.., end]) => rays(end, &[(-1, 0), (1, 0)]),
            (Shape::Column, &[.., end]) => rays(end, &[(0, -1), (0, 1)]),
            (Shape::Diagonals, &[.., end]) => rays(end, &[(-1, -1), (1, -1), (-1, 1), (1, 1)]),
            (Shape::Cross, &[.., end]) => {
                rays(end, &[(-1, 0), (1, 0), (0, -1), (0, 1)]) & end.neighbours().grown()
            }
            (Shape::Ray, &[.., before, end]) => end.ray(before.heading(end)),
            _ => Self::NONE,
        }
    }
}

impl std::fmt::Display for Cells {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(|cell| cell.to_string())).join(" "))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Cells {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A tag of its own is quicker to test than one folded into the imp's spare bits.
#[repr(u8)]
pub enum Block {
    Card(CardId, Mark),
    Spark,
    Stone,
    Bomb { turns: u8, damage: u16 },
    Imp(Imp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imp {
    pub kind: ImpId,
    /// The links that a wick needs before it can enter.
    pub number: u8,
    /// An index into the fight's enemies.
    pub master: u8,
    /// It has died or left, and lies there only until the next fall.
    pub gone: bool,
}

/// A hazard that lies on a card's block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Frost,
    Curse,
}

impl Block {
    pub fn plain(card: CardId) -> Self {
        Self::Card(card, Mark::Plain)
    }

    pub fn bomb(turns: u8, damage: i32) -> Self {
        Self::Bomb { turns: turns.max(1), damage: damage.clamp(0, u16::MAX.into()) as u16 }
    }

    pub fn card(self) -> Option<CardId> {
        match self {
            Self::Card(card, _) => Some(card),
            _ => None,
        }
    }

    pub fn imp(self) -> Option<Imp> {
        if let Self::Imp(imp) = self { Some(imp) } else { None }
    }

    pub fn is_imp(self) -> bool {
        matches!(self, Self::Imp(_))
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Card(_, Mark::Plain))
    }

    pub fn hazard(self) -> Option<Hazard> {
        match self {
            Self::Card(_, Mark::Plain) | Self::Spark | Self::Imp(_) => None,
            Self::Card(_, Mark::Frost) => Some(Hazard::Frost),
            Self::Card(_, Mark::Curse) => Some(Hazard::Curse),
            Self::Stone => Some(Hazard::Stone),
            Self::Bomb { .. } => Some(Hazard::Bomb),
        }
    }

    /// A stone or a bomb: it fills its cell and cannot be linked.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Stone | Self::Bomb { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub [Block; CELLS]);

/// For each cell, how many rows the block now in it fell.
pub type Drops = [u8; CELLS];

impl Board {
    pub fn cells(&self, test: impl Fn(Block) -> bool) -> Cells {
        let passed = self.0.map(|block| u8::from(test(block)));
        // The product gathers the lowest bit of each of eight bytes in its top byte.
        let row =
            |bytes| (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        Cells(u64::from_le_bytes(std::array::from_fn(|nth| row(passed.as_chunks().0[nth]))))
    }

    pub fn hazards(&self) -> Cells {
        self.cells(|block| block.hazard().is_some())
    }

    pub fn imps(&self) -> Cells {
        self.cells(Block::is_imp)
    }

    /// Takes blocks away, lets those above them fall, and tops each column up.
    pub fn collapse(&mut self, removed: Cells, mut draw: impl FnMut() -> Block) -> Drops {
        let mut drops = [0; CELLS];
        let columns = removed.0.to_le_bytes().into_iter().fold(0, BitOr::bitor);
        for Cell(col) in Cells(columns.into()).iter() {
            // Every block is copied down, and one that is gone is then written over: a test would cost more.
            let mut gap = 0;
            for from in (0..SIDE).rev().map(|row| Cell(row * SIDE + col)) {
                let to = Cell(from.0 + gap * SIDE);
                (self[to], drops[to.index()]) = (self[from], gap);
                gap += u8::from(removed.has(from));
            }
            for to in (0..gap).rev().map(|row| Cell(row * SIDE + col)) {
                (self[to], drops[to.index()]) = (draw(), gap);
            }
        }
        drops
    }
}

impl Index<Cell> for Board {
    type Output = Block;
    fn index(&self, cell: Cell) -> &Block {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Block {
        &mut self.0[cell.index()]
    }
}
