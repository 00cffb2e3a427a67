//! The planner's turn: a beam search over sequences of chains, each played through the rules.

use super::judge::{Judge, Pace};
use super::search::{Effort, Found, Search};
use crate::content::{Family, Named};
use crate::rules::{Block, Cell, Cells, CombatQuery, CombatSim, Move};

const EFFORT: Effort = Effort { starts: 5, retreats: 3 };
const BEAM: usize = 3;
const DEPTH: usize = 3;
/// The longest chains kept of each kind, besides the short ones.
const LONGEST_KEPT: usize = 2;

/// A chain worth trying, as the best found of its kind and length.
struct Candidate {
    kind: (Family, Variety),
    path: Vec<Cell>,
    cells: Cells,
    cost: i32,
    score: i64,
}

/// Reasons to try a chain that only the rules can put a number on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variety {
    Plain,
    Straight,
    Looped,
    Sparked,
    Defusing,
}

/// Some chains played in order.
struct Line<'a> {
    sim: CombatSim<'a>,
    first: Option<usize>,
    /// The cells that each chain emptied, in the places that they had at the time.
    falls: [Cells; DEPTH],
    /// The blocks linked so far, in the places that they have on the real board.
    used: Cells,
    /// The cells whose blocks are real, and not made up by the sketch.
    seen: Cells,
    value: f32,
}

/// The first chain of the best plan, or nothing if it is best to end the turn.
pub fn chain(sim: &CombatSim, pace: Pace) -> Option<Vec<Cell>> {
    let mut candidates = candidates(&sim.query());
    if candidates.is_empty() {
        return None;
    }
    let judge = Judge::new(&sim.query(), pace);
    let (mut best, mut chosen) = (judge.value(sim, Cells::ALL), None);
    let mut beam = vec![Line {
        sim: sim.clone(),
        first: None,
        falls: [Cells::NONE; DEPTH],
        used: Cells::NONE,
        seen: Cells::ALL,
        value: best,
    }];
    for depth in 0..DEPTH {
        let mut next: Vec<Line> = Vec::with_capacity(BEAM + 1);
        for line in beam.iter().filter(|line| line.sim.fight.is_on()) {
            for (index, candidate) in candidates.iter().enumerate() {
                let Some(longer) = line.then(index, candidate, depth, &judge) else { continue };
                if longer.value > best {
                    (best, chosen) = (longer.value, longer.first);
                }
                longer.compete(&mut next);
            }
        }
        beam = next;
    }
    chosen.map(|index| candidates.swap_remove(index).path)
}

impl<'a> Line<'a> {
    fn then(&self, index: usize, chain: &Candidate, depth: usize, judge: &Judge) -> Option<Self> {
        if chain.cost > self.sim.fight.player.energy || !(chain.cells & self.used).is_empty() {
            return None;
        }
        let follow =
            |&cell| self.falls[..depth].iter().try_fold(cell, |at, &gone| fallen(at, gone));
        let path: Vec<Cell> = chain.path.iter().map(follow).collect::<Option<_>>()?;
        let (mut sim, gone) = (self.sim.clone(), emptied(&self.sim.query(), &path));
        sim.play(&Move::Chain(path)).ok()?;
        let mut falls = self.falls;
        falls[depth] = gone;
        let seen = gone.iter().fold(self.seen, |seen, cell| {
            seen & !(Cells::column(cell) & seen).iter().take(1).collect::<Cells>()
        });
        let spare = if sim.fight.is_on() { sim.fight.player.energy } else { 0 };
        let value = judge.value(&sim, seen) + judge.prospect(spare);
        let (first, used) = (self.first.or(Some(index)), self.used | chain.cells);
        Some(Self { sim, first, falls, used, seen, value })
    }

    /// Joins the beam if it can go on and is among the best.
    fn compete(self, beam: &mut Vec<Self>) {
        if self.sim.fight.is_on() && self.sim.fight.player.energy >= 2 {
            let place = beam.partition_point(|line| line.value >= self.value);
            if place < BEAM {
                beam.insert(place, self);
                beam.truncate(BEAM);
            }
        }
    }
}

/// The cells that a plain chain empties. Where a card does more, a later chain may just be refused.
fn emptied(query: &CombatQuery, path: &[Cell]) -> Cells {
    let linked: Cells = path.iter().copied().collect();
    let goes = |&cell: &Cell| match query.state.board[cell] {
        Block::Card(card, _) => query.content.cards[card].swept,
        block => block.is_solid(),
    };
    linked | (linked.grown() & !linked).iter().filter(goes).collect()
}

/// Where a block lands when some cells are emptied, unless it is one of them.
fn fallen(cell: Cell, gone: Cells) -> Option<Cell> {
    let drop = (Cells::under(cell) & gone).len() as i32;
    Cell::at(cell.col(), cell.row() + drop).filter(|_| !gone.has(cell))
}

/// A short and varied list of chains: for each family, its longest and its cheapest.
fn candidates(query: &CombatQuery) -> Vec<Candidate> {
    let search = Search::new(query);
    let bombs = query.state.board.cells(|block| matches!(block, Block::Bomb { .. })).grown();
    let marked = query.state.board.hazards();
    let mut list: Vec<Candidate> = Vec::new();
    let mut offer = |kind, found: Found| {
        let (cells, cost) = (found.wick.cells, found.wick.cost);
        let loose = (cells.grown() & !cells & search.links.members(Family::Gold)).len() as i64;
        let score = i64::from(found.worth.total()) * 64 / i64::from(cost + 4) + loose * 4
            - (cells & marked).len() as i64 * 8;
        let rival = |old: &&mut Candidate| old.kind == kind && old.path.len() == found.path.len();
        match list.iter_mut().find(rival) {
            Some(old) if old.score >= score => {}
            Some(old) => {
                old.path.copy_from_slice(found.path);
                (old.cells, old.cost, old.score) = (cells, cost, score);
            }
            None => list.push(Candidate { kind, path: found.path.to_vec(), cells, cost, score }),
        }
    };
    // Heavy blocks can make the strongest chain neither the longest nor the thriftiest.
    let kind = (Family::Attack, Variety::Plain);
    let mut best = Candidate { kind, path: Vec::new(), cells: Cells::NONE, cost: 0, score: 0 };
    search.chains(EFFORT, |family, found| {
        let bonus = query.content.rules.chain_bonus(found.path.len());
        let damage = i64::from(found.worth.damage) * i64::from(bonus);
        let cells = found.wick.cells;
        let variety = match found.path {
            _ if !(cells & bombs).is_empty() => Variety::Defusing,
            _ if !(cells & search.links.sparks()).is_empty() => Variety::Sparked,
            [start, _, _, .., end] if family == Family::Attack && start.neighbours().has(*end) => {
                Variety::Looped
            }
            _ => Variety::Plain,
        };
        if damage > best.score {
            best.path.clear();
            best.path.extend(found.path);
            (best.cells, best.cost, best.score) = (cells, found.wick.cost, damage);
        }
        offer((family, variety), found);
    });
    for &family in &Family::ALL[..2] {
        search.lines(family, |found| offer((family, Variety::Straight), found));
    }
    let mut list = thin(list, search.links.energy());
    if best.score > 0 && list.iter().all(|chain| chain.cells != best.cells) {
        list.push(best);
    }
    list
}

/// Keeps the longest of each kind, and plain chains that leave energy for another.
fn thin(mut list: Vec<Candidate>, energy: i32) -> Vec<Candidate> {
    list.sort_by_key(|chain| (chain.kind, std::cmp::Reverse(chain.path.len())));
    let (mut last, mut rank) = (None, 0);
    list.retain(|chain| {
        rank = if last == Some(chain.kind) { rank + 1 } else { 0 };
        last = Some(chain.kind);
        match chain.kind.1 {
            Variety::Plain => rank < LONGEST_KEPT || chain.cost + 3 <= energy,
            Variety::Defusing => rank == 0 || chain.path.len() <= 4,
            _ => rank == 0,
        }
    });
    list
}
