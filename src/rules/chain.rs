//! Which blocks a wick may pass through.

use super::{Block, Board, CELLS, Cell, Cells, Mark, Refusal};
use crate::content::{Card, Content, Families, Family, Named};

pub const MIN_CHAIN: usize = 3;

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
}

/// A legal chain so far, perhaps still too short to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wick {
    pub cells: Cells,
    pub cost: i32,
    end: Option<Cell>,
    /// The families that the chain may still be.
    families: Families,
}

impl Wick {
    pub const UNLIT: Self =
        Self { cells: Cells::NONE, cost: 0, end: None, families: Families::ALL };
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
        };
        for cell in cells.iter() {
            match board[cell] {
                Block::Card(id, mark) => {
                    let frost = if mark == Mark::Frost { content.rules.frost_cost } else { 0 };
                    links.add(cell, &content.cards[id], frost);
                }
                Block::Spark => links.sparks |= Cells::of(cell),
                Block::Stone | Block::Bomb { .. } => {}
            }
        }
        links
    }

    fn add(&mut self, cell: Cell, card: &Card, surcharge: i32) {
        let only_if = |holds: bool| if holds { Cells::of(cell) } else { Cells::NONE };
        self.cost[cell.index()] = (card.cost + surcharge).clamp(1, u8::MAX.into()) as u8;
        self.families[cell.index()] = card.links;
        self.leapers |= only_if(card.leaps);
        self.attacks |= only_if(card.damage.at(1) > 0);
        self.members[card.family as usize] |= Cells::of(cell);
        // Few blocks join other families, and this runs for every block of every search.
        if card.links != Families::of(card.family) {
            for &family in Family::ALL {
                self.members[family as usize] |= only_if(card.links.has(family));
            }
        }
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

    /// Every block, near or far, whose colour suits the wick.
    pub fn suited(&self, wick: &Wick) -> Cells {
        let spark_free = (wick.cells & self.sparks).is_empty();
        let sparks = if spark_free { self.sparks } else { Cells::NONE };
        let families = Family::ALL.iter().filter(|&&family| wick.families.has(family));
        families.fold(sparks, |cells, &family| cells | self.members(family))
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
        let cost = wick.cost + self.cost(cell);
        let families = match self.sparks.has(cell) {
            true => Families::ALL,
            false => wick.families.shared(self.families[cell.index()]),
        };
        let cells = wick.cells | Cells::of(cell);
        (cost <= self.energy).then_some(Wick { cells, cost, end: Some(cell), families })
    }

    /// Links one more cell, or says why it cannot be.
    pub fn extend(&self, wick: &Wick, cell: Cell) -> Result<Wick, Refusal> {
        if wick.cells.has(cell) {
            Err(Refusal::UsedTwice)
        } else if wick.end.is_some_and(|end| !self.reach(end).has(cell)) {
            Err(Refusal::NotTouching)
        } else if !self.suited(&Wick::UNLIT).has(cell) {
            Err(Refusal::NotABlock)
        } else if !self.suited(wick).has(cell) {
            Err(if self.sparks.has(cell) { Refusal::SecondSpark } else { Refusal::WrongFamily })
        } else {
            self.afford(wick, cell).ok_or(Refusal::NoEnergy)
        }
    }

    /// The wick along a path of any length.
    pub fn trace(&self, path: &[Cell]) -> Result<Wick, Refusal> {
        path.iter().try_fold(Wick::UNLIT, |wick, &cell| self.extend(&wick, cell))
    }

    /// The wick along a path that can be played.
    pub fn chain(&self, path: &[Cell]) -> Result<Wick, Refusal> {
        let wick = self.trace(path)?;
        if path.len() < MIN_CHAIN { Err(Refusal::TooShort) } else { Ok(wick) }
    }

    /// A quick test that rules most ends of turns out: every block but a spark costs something.
    pub fn may_afford_a_chain(&self) -> bool {
        self.energy + i32::from(!self.sparks.is_empty()) >= MIN_CHAIN as i32
    }

    pub fn any_chain(&self) -> bool {
        self.any_chain_through(Cells::ALL)
    }

    pub fn any_attack(&self) -> bool {
        self.any_chain_through(self.attacks)
    }

    /// Whether an affordable chain takes in one of these cells. Any chain holds a shortest one that does.
    pub fn any_chain_through(&self, wanted: Cells) -> bool {
        self.may_afford_a_chain() && self.completes(&Wick::UNLIT, wanted)
    }

    fn completes(&self, wick: &Wick, wanted: Cells) -> bool {
        if wick.cells.len() == MIN_CHAIN {
            return !(wick.cells & wanted).is_empty();
        }
        let mut longer = self.candidates(wick).iter().filter_map(|cell| self.afford(wick, cell));
        longer.any(|wick| self.completes(&wick, wanted))
    }
}
