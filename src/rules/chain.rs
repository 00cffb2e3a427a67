//! Which blocks a wick may pass through.

use super::{Block, Board, CELLS, Cell, Cells, Mark, Refusal, enclosed, split_ring};
use crate::content::{Content, Families, Family, IMP_NUMBERS, Named, Seal};
use std::ops::BitOr;

pub const MIN_CHAIN: usize = 3;
const HIGHEST_IMP: usize = *IMP_NUMBERS.end() as usize;

/// A block's flags are one for each family, and then these.
const LEAPS: usize = Family::ALL.len();
const ATTACKS: usize = LEAPS + 1;
const CHEAP: usize = LEAPS + 2;

/// A board and the energy left, digested so that a link can be tested with a few bit operations.
#[derive(Clone, Debug)]
pub struct Links {
    energy: i32,
    cost: [u8; CELLS],
    families: [Families; CELLS],
    /// The blocks that may be part of each family's chains.
    members: [Cells; Family::ALL.len()],
    sparks: Cells,
    leapers: Cells,
    attacks: Cells,
    /// The blocks of which the energy pays for a shortest chain.
    cheap: Cells,
    /// The imps that a wick of each length can enter.
    imps: [Cells; HIGHEST_IMP + 1],
    rings: bool,
    many_sparks: bool,
    /// The blocks that cost nothing as a wick's first.
    free_first: Cells,
}

/// A legal chain so far, perhaps still too short to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wick {
    pub cells: Cells,
    pub cost: i32,
    /// What it encloses, once it has closed into a ring.
    pub inside: Cells,
    end: Option<Cell>,
    length: u8,
    /// The families that the chain may still be.
    families: Families,
}

impl Wick {
    pub const UNLIT: Self = Self {
        cells: Cells::NONE,
        cost: 0,
        inside: Cells::NONE,
        end: None,
        length: 0,
        families: Families::ALL,
    };
}

impl Links {
    pub fn new(content: &Content, board: &Board, energy: i32) -> Self {
        Self::among(content, board, energy, Cells::ALL)
    }

    /// Knows only these cells, which is enough to check a path through them.
    pub(super) fn among(content: &Content, board: &Board, energy: i32, cells: Cells) -> Self {
        let mut links = Self {
            energy,
            cost: [0; CELLS],
            families: [Families::default(); CELLS],
            members: Default::default(),
            sparks: Cells::NONE,
            leapers: Cells::NONE,
            attacks: Cells::NONE,
            cheap: Cells::NONE,
            imps: Default::default(),
            rings: false,
            many_sparks: false,
            free_first: Cells::NONE,
        };
        let (mut flags, mut others) = ([0; CELLS], Cells::NONE);
        let mut read = |cell: Cell| match board[cell] {
            Block::Card(id, mark) => {
                let (card, at) = (&content.cards[id], cell.index());
                let frost = if mark == Mark::Frost { content.rules.frost_cost } else { 0 };
                let cost = card.cost + frost;
                (links.cost[at], links.families[at]) = (cost as u8, card.links);
                flags[at] = card.links.bits()
                    | u8::from(card.leaps) << LEAPS
                    | u8::from(card.damage.at(1) > 0) << ATTACKS
                    | u8::from(cost * MIN_CHAIN as i32 <= energy) << CHEAP;
            }
            _ => others |= Cells::of(cell),
        };
        match cells {
            Cells::ALL => Cell::all().for_each(&mut read),
            _ => cells.iter().for_each(&mut read),
        }
        for cell in others.iter() {
            if let Block::Imp(imp) = board[cell] {
                let open = links.imps.iter_mut().skip(imp.number.into());
                open.for_each(|imps| *imps |= Cells::of(cell));
                links.families[cell.index()] = Families::ALL;
            }
        }
        links.sparks = others.only(|cell| board[cell] == Block::Spark);
        let sets = Cells::by_flag(&flags);
        (links.leapers, links.attacks, links.cheap) = (sets[LEAPS], sets[ATTACKS], sets[CHEAP]);
        links.members.copy_from_slice(&sets[..LEAPS]);
        links
    }

    /// Lets a chain close into a ring, or not.
    pub fn with_rings(self, rings: bool) -> Self {
        Self { rings, ..self }
    }

    /// Lets every link leap, and lets a chain pass more than one spark, or not.
    pub fn loosen(&mut self, leaps: bool, many_sparks: bool) {
        self.leapers |= if leaps { Cells::ALL } else { Cells::NONE };
        self.many_sparks = many_sparks;
    }

    /// Stamps a seal on the blocks in these cells.
    pub fn stamp(&mut self, cells: Cells, seal: &Seal) {
        self.leapers |= if seal.leaps { cells } else { Cells::NONE };
        self.free_first |= if seal.free_first { cells } else { Cells::NONE };
        for &family in Family::ALL.iter().filter(|&&family| seal.joins.has(family)) {
            self.members[family as usize] |= cells;
            for cell in cells.iter() {
                self.families[cell.index()] = self.families[cell.index()].with(family);
            }
        }
    }

    pub fn has_rings(&self) -> bool {
        self.rings
    }

    pub fn any_leap(&self, among: Cells) -> bool {
        !(self.leapers & among).is_empty()
    }

    pub fn energy(&self) -> i32 {
        self.energy
    }

    pub fn cost(&self, cell: Cell) -> i32 {
        self.cost[cell.index()].into()
    }

    pub fn members(&self, family: Family) -> Cells {
        self.members[family as usize]
    }

    pub fn sparks(&self) -> Cells {
        self.sparks
    }

    pub fn imps(&self) -> Cells {
        self.imps[HIGHEST_IMP]
    }

    /// The links that a wick needs to enter the imp in a cell.
    pub fn number(&self, imp: Cell) -> usize {
        self.imps.partition_point(|open| !open.has(imp))
    }

    /// Every block, near or far, whose colour suits the wick, and every imp that it is long enough for.
    pub fn suited(&self, wick: &Wick) -> Cells {
        let spark_free = self.many_sparks || (wick.cells & self.sparks).is_empty();
        let sparks = if spark_free { self.sparks } else { Cells::NONE };
        let imps = self.imps[usize::from(wick.length).min(HIGHEST_IMP)];
        let members = wick.families.places().map(|family| self.members[family]);
        members.fold(sparks | imps, BitOr::bitor)
    }

    /// The cells that one link from this one can span to.
    pub fn reach(&self, from: Cell) -> Cells {
        let landings = if self.leapers.has(from) { Cells::ALL } else { self.leapers };
        from.neighbours() | from.leaps() & landings
    }

    /// The cells that the wick could go to next, energy aside.
    pub fn candidates(&self, wick: &Wick) -> Cells {
        wick.end.map_or(Cells::ALL, |end| self.reach(end)) & self.suited(wick) & !wick.cells
    }

    /// Links one of the wick's `candidates`, if the energy allows.
    pub fn afford(&self, wick: &Wick, cell: Cell) -> Option<Wick> {
        let is_free = wick.end.is_none() && self.free_first.has(cell);
        let cost = if is_free { 0 } else { wick.cost + self.cost(cell) };
        let families = match self.sparks.has(cell) {
            true => Families::ALL,
            false => wick.families.shared(self.families[cell.index()]),
        };
        let cells = wick.cells | Cells::of(cell);
        (cost <= self.energy).then_some(Wick {
            cells,
            cost,
            inside: Cells::NONE,
            end: Some(cell),
            length: wick.length + 1,
            families,
        })
    }

    /// Links one more cell, or says why it cannot be.
    pub fn extend(&self, wick: &Wick, cell: Cell) -> Result<Wick, Refusal> {
        if wick.inside.is_empty() && self.candidates(wick).has(cell) {
            self.afford(wick, cell).ok_or(Refusal::NoEnergy)
        } else if wick.cells.has(cell) || !wick.inside.is_empty() {
            Err(Refusal::UsedTwice)
        } else if wick.end.is_some_and(|end| !self.reach(end).has(cell)) {
            Err(Refusal::NotTouching)
        } else if (self.imps() & !self.suited(wick)).has(cell) {
            Err(Refusal::ImpTooStrong)
        } else if !(self.suited(&Wick::UNLIT) | self.imps()).has(cell) {
            Err(Refusal::NotABlock)
        } else {
            Err(if self.sparks.has(cell) { Refusal::SecondSpark } else { Refusal::WrongFamily })
        }
    }

    /// The wick along a path of any length. A ring names its first cell again, and must enclose something.
    pub fn trace(&self, path: &[Cell]) -> Result<Wick, Refusal> {
        let (blocks, closes) = split_ring(path);
        let wick = blocks.iter().try_fold(Wick::UNLIT, |wick, &cell| self.extend(&wick, cell))?;
        match blocks {
            _ if !closes => Ok(wick),
            _ if !self.rings => Err(Refusal::UsedTwice),
            [first, .., last] if !self.reach(*last).has(*first) => Err(Refusal::NotTouching),
            _ => match enclosed(blocks) {
                Cells::NONE => Err(Refusal::EmptyRing),
                inside => Ok(Wick { inside, ..wick }),
            },
        }
    }

    /// The wick along a path that can be played.
    pub fn chain(&self, path: &[Cell]) -> Result<Wick, Refusal> {
        let wick = self.trace(path)?;
        if path.len() < MIN_CHAIN { Err(Refusal::TooShort) } else { Ok(wick) }
    }

    /// A quick test that rules most ends of turns out: few links cost nothing.
    pub fn may_afford_a_chain(&self) -> bool {
        let free = [self.sparks, self.imps[MIN_CHAIN - 1], self.free_first];
        let free = free.iter().filter(|cells| !cells.is_empty()).count() as i32;
        self.many_sparks || self.energy + free >= MIN_CHAIN as i32
    }

    pub fn any_chain(&self) -> bool {
        self.any_chain_through(Cells::ALL)
    }

    pub fn any_attack(&self) -> bool {
        self.any_chain_through(self.attacks)
    }

    /// Whether an affordable chain of the shortest length takes in one of these cells. But for imps, any chain holds such a one.
    pub fn any_chain_through(&self, wanted: Cells) -> bool {
        let plainly = |&members: &Cells| {
            let cheap = members & self.cheap;
            !(cheap.crowded().grown() & cheap & wanted).is_empty()
        };
        self.members.iter().any(plainly)
            || self.may_afford_a_chain() && self.completes(&Wick::UNLIT, wanted)
    }

    fn completes(&self, wick: &Wick, wanted: Cells) -> bool {
        if usize::from(wick.length) == MIN_CHAIN {
            return !(wick.cells & wanted).is_empty();
        }
        // A shortest chain through a cell can be walked so that the cell is its first or second.
        let ways = match wick.length {
            // Unless walking it backwards would cost more.
            _ if !self.free_first.is_empty() => Cells::ALL,
            0 if self.leapers.is_empty() => wanted.grown(),
            1 if (wick.cells & wanted).is_empty() && self.imps().is_empty() => wanted,
            _ => Cells::ALL,
        };
        let mut longer =
            (self.candidates(wick) & ways).iter().filter_map(|cell| self.afford(wick, cell));
        longer.any(|wick| self.completes(&wick, wanted))
    }
}
