//! The short and varied list of chains that the planner tries on one board.

use super::rings;
use super::search::{Effort, Found, Search, Worth};
use super::stakes::Stakes;
use crate::content::{Family, Named};
use crate::rules::{Block, Cell, Cells, CombatQuery, MIN_CHAIN, MIN_RING, Wick, enclosed};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// What energy that a chain leaves is worth, as a share of energy spent on attacking.
const SPARE_ENERGY: f32 = 0.6;

/// How many chains to look for.
#[derive(Clone, Copy)]
pub struct Breadth {
    effort: Effort,
    /// The longest chains kept of each family.
    longest: usize,
    /// The best chains kept for what they burn, and how many more that burn something else.
    errands: (usize, usize),
    /// Whether to keep chains that give nothing but may make room.
    digs: bool,
}

impl Breadth {
    /// For the move that is to be made, and for those that are only foreseen.
    pub const WIDE: Self =
        Self { effort: Effort { starts: 5, retreats: 3 }, longest: 2, errands: (4, 2), digs: true };
    pub const NARROW: Self = Self {
        effort: Effort { starts: 3, retreats: 1 },
        longest: 1,
        errands: (2, 1),
        digs: false,
    };
}

/// A chain worth trying, as the best found of its kind.
pub struct Candidate {
    pub path: Vec<Cell>,
    pub wick: Wick,
}

/// Reasons to try a chain that only the rules can put a number on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Variety {
    Plain,
    Straight,
    Looped,
    Sparked,
    Defusing,
}

/// The best chain found for each key.
struct Shortlist<K> {
    entries: Vec<(K, f32, Candidate)>,
    /// Where each key's entry is, apart from the first few, which are quicker to look through.
    places: FxHashMap<K, usize>,
}

impl<K: Copy + Eq + Hash> Shortlist<K> {
    const UNINDEXED: usize = 8;

    fn with_capacity(capacity: usize) -> Self {
        Self { entries: Vec::with_capacity(capacity), places: FxHashMap::default() }
    }

    fn offer(&mut self, key: K, score: f32, path: &[Cell], wick: Wick) {
        let early = || self.entries.iter().take(Self::UNINDEXED).position(|(old, ..)| *old == key);
        let Some(place) = self.places.get(&key).copied().or_else(early) else {
            if self.entries.len() >= Self::UNINDEXED {
                self.places.insert(key, self.entries.len());
            }
            return self.entries.push((key, score, Candidate { path: path.to_vec(), wick }));
        };
        let (_, best, old) = &mut self.entries[place];
        if score > *best {
            old.path.clear();
            old.path.extend(path);
            (*best, old.wick) = (score, wick);
        }
    }
}

struct Gatherer<'g> {
    query: &'g CombatQuery<'g>,
    search: &'g Search,
    stakes: &'g Stakes,
    /// The cells beside a bomb, and those with a hazard.
    defusing: Cells,
    hazards: Cells,
    /// By family, variety and length.
    kinds: Shortlist<(Family, Variety, usize)>,
    /// Heavy blocks can make the strongest chain neither the longest nor the thriftiest.
    strongest: Shortlist<()>,
    /// By the omens, imps and enclosed cells that they burn, and whether they leave energy for another.
    errands: Shortlist<(Cells, bool)>,
}

pub fn of(
    query: &CombatQuery,
    search: &Search,
    stakes: &Stakes,
    breadth: Breadth,
) -> Vec<Candidate> {
    let hazards = query.state.board.hazards();
    let is_bomb = |cell: &Cell| matches!(query.state.board[*cell], Block::Bomb { .. });
    let mut gatherer = Gatherer {
        query,
        search,
        stakes,
        defusing: hazards.iter().filter(is_bomb).collect::<Cells>().grown(),
        hazards,
        kinds: Shortlist::with_capacity(32),
        strongest: Shortlist::with_capacity(1),
        errands: Shortlist::with_capacity(8),
    };
    search.chains(breadth.effort, |family, found| gatherer.meet(family, &found));
    for &family in &Family::ALL[..2] {
        search.lines(family, |found| gatherer.offer(family, Variety::Straight, &found));
    }
    let mut offer = |found: Found| gatherer.offer_errand(found.path, found.wick, found.worth);
    search.through_omens(breadth.effort, stakes.omens, &mut offer);
    search.through_imps(breadth.effort, stakes.omens, &mut offer);
    rings::tightest(&search.links, |path, wick| {
        gatherer.offer_errand(&path, wick, search.worth(wick.cells));
    });
    gatherer.finish(breadth)
}

/// Adds each chain that attacks as it would be drawn from its other end, where that can be done.
pub fn add_reversed(search: &Search, chains: &mut Vec<Candidate>) {
    for nth in 0..chains.len() {
        if search.worth(chains[nth].wick.cells).damage > 0 {
            let path = Vec::from_iter(chains[nth].path.iter().rev().copied());
            chains.extend(search.links.chain(&path).ok().map(|wick| Candidate { path, wick }));
        }
    }
}

impl Gatherer<'_> {
    fn meet(&mut self, family: Family, found: &Found) {
        let (cells, links) = (found.wick.cells, &self.search.links);
        let closes = found.path.len() >= MIN_RING
            && found.path[0].neighbours().has(found.path[found.path.len() - 1]);
        let variety = match () {
            _ if !(cells & self.defusing).is_empty() => Variety::Defusing,
            _ if !(cells & links.sparks()).is_empty() => Variety::Sparked,
            _ if closes && family == Family::Attack => Variety::Looped,
            _ => Variety::Plain,
        };
        self.offer(family, variety, found);
        if found.worth.damage > 0 {
            let bonus = self.query.content.rules.chain_bonus(found.path.len());
            let damage = found.worth.damage as f32 * bonus as f32;
            self.strongest.offer((), damage, found.path, found.wick);
        }
        self.offer_errand(found.path, found.wick, found.worth);
        if closes && links.has_rings() && !(cells.surrounded() & !cells).is_empty() {
            let mut ring = found.wick;
            ring.inside = enclosed(found.path);
            if !ring.inside.is_empty() {
                self.offer_errand(&[found.path, &found.path[..1]].concat(), ring, found.worth);
            }
        }
    }

    fn offer(&mut self, family: Family, variety: Variety, found: &Found) {
        let Wick { cells, cost, .. } = found.wick;
        let coins = cells.grown() & !cells & self.search.links.members(Family::Gold);
        let score = found.worth.total() as f32 * 16.0 / (cost + 4) as f32 + coins.len() as f32
            - 2.0 * (cells & self.hazards).len() as f32;
        self.kinds.offer((family, variety, found.path.len()), score, found.path, found.wick);
    }

    fn offer_errand(&mut self, path: &[Cell], wick: Wick, worth: Worth) {
        let burnt = wick.cells & self.stakes.cells() | wick.inside;
        if burnt.is_empty() {
            return;
        }
        let (stakes, rates) = (self.stakes, &self.stakes.rates);
        let length = path.len() - usize::from(!wick.inside.is_empty());
        let enclosed = wick.inside.iter().map(|cell| match self.hazards.has(cell) {
            true => rates.energy,
            false => rates.oil,
        });
        let score = stakes.burning(burnt)
            + stakes.firing(worth, self.query.content.rules.chain_bonus(length))
            + enclosed.sum::<f32>()
            - SPARE_ENERGY * rates.energy * wick.cost as f32;
        self.errands.offer((burnt, self.leaves_energy(&wick)), score, path, wick);
    }

    fn leaves_energy(&self, wick: &Wick) -> bool {
        wick.cost + MIN_CHAIN as i32 <= self.search.links.energy()
    }

    fn finish(mut self, breadth: Breadth) -> Vec<Candidate> {
        let (mut kinds, mut errands) =
            (std::mem::take(&mut self.kinds.entries), std::mem::take(&mut self.errands.entries));
        // The longest of each kind, and plain chains that leave energy for another.
        kinds.sort_by_key(|&((family, variety, length), ..)| (family, variety, !length));
        let (mut last, mut rank) = (None, 0);
        kinds.retain(|&((family, variety, length), _, ref chain)| {
            rank = if last == Some((family, variety)) { rank + 1 } else { 0 };
            last = Some((family, variety));
            match variety {
                _ if family == Family::Gold && !breadth.digs => false,
                Variety::Plain if breadth.digs => {
                    rank < breadth.longest || self.leaves_energy(&chain.wick)
                }
                Variety::Plain => rank < breadth.longest,
                Variety::Defusing => rank == 0 || length <= 4,
                Variety::Straight | Variety::Looped | Variety::Sparked => rank == 0,
            }
        });
        errands.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (best, others) = breadth.errands;
        let (mut covered, mut kept) = (Cells::NONE, 0);
        errands.retain(|&((burnt, _), ..)| {
            let keep = kept < best || kept < best + others && !(burnt & !covered).is_empty();
            if keep {
                (covered, kept) = (covered | burnt, kept + 1);
            }
            keep
        });
        let mut list: Vec<Candidate> = Vec::with_capacity(kinds.len() + errands.len() + 1);
        let kinds = kinds.into_iter().map(|(.., chain)| chain);
        let extras = self.strongest.entries.into_iter().map(|(.., chain)| chain);
        list.extend(kinds);
        for chain in extras.chain(errands.into_iter().map(|(.., chain)| chain)) {
            let burns = |chain: &Candidate| (chain.wick.cells, chain.wick.inside);
            if list.iter().all(|old| burns(old) != burns(&chain)) {
                list.push(chain);
            }
        }
        list
    }
}
