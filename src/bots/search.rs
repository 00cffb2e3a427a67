//! A bounded search for chains.

use crate::content::{CardId, Family, Id, Named, Target};
use crate::rules::{CELLS, Cell, Cells, CombatQuery, Links, MIN_CHAIN, Wick};
use std::ops::Add;

/// What blocks give before the chain bonus: enough to rank chains without playing them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub damage: i32,
    pub defense: i32,
    pub healing: i32,
}

impl Worth {
    fn of(query: &CombatQuery, id: CardId) -> Self {
        /// Keeps a long chain's sum from overflowing.
        const MOST: i32 = 100_000;
        let card = &query.content.cards[id];
        let level = query.effect_index.block_level(query.content, id);
        let foes = if card.target == Target::All { query.fight.living().count() } else { 1 };
        let damage = if card.damage.at(level) > 0 { query.block_damage(id).max(1) } else { 0 };
        Self {
            damage: (damage * foes as i32).min(MOST),
            defense: card.block.at(level).min(MOST),
            healing: card.heal.at(level).min(MOST),
        }
    }

    pub fn total(self) -> i32 {
        self.damage + self.defense + self.healing
    }
}

impl Add for Worth {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            damage: self.damage + other.damage,
            defense: self.defense + other.defense,
            healing: self.healing + other.healing,
        }
    }
}

/// A chain that the search has reached.
pub struct Found<'p> {
    pub path: &'p [Cell],
    pub wick: Wick,
    pub worth: Worth,
}

/// How long to keep looking.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Starting cells tried in each group of touching blocks.
    pub starts: usize,
    /// Dead ends backed out of from each start.
    pub retreats: usize,
}

pub struct Search {
    pub links: Links,
    worth: [Worth; CELLS],
    /// Worth for each energy, by which the next link is chosen.
    thrift: [i32; CELLS],
}

impl Search {
    pub fn new(query: &CombatQuery) -> Self {
        let mut search =
            Self { links: query.links(), worth: [Worth::default(); CELLS], thrift: [0; CELLS] };
        // A board holds few different cards, so a small cache by id nearly always hits.
        let mut known = [None; 32];
        for cell in Cell::all() {
            let Some(card) = query.state.board[cell].card() else { continue };
            let entry = &mut known[card.index() % 32];
            let (worth, thrift) = match *entry {
                Some((id, figures)) if id == card => figures,
                _ => {
                    let worth = Worth::of(query, card);
                    let figures = (worth, worth.total() * 2 / (query.content.cards[card].cost + 1));
                    entry.insert((card, figures)).1
                }
            };
            search.worth[cell.index()] = worth;
            search.thrift[cell.index()] = thrift;
        }
        search
    }

    /// Visits promising chains and all their beginnings; at least one, if any can be played.
    pub fn chains(&self, effort: Effort, mut visit: impl FnMut(Family, Found)) {
        if !self.links.may_afford_a_chain() {
            return;
        }
        let mut any = false;
        for &family in Family::ALL {
            let mut visit = |found: Found| {
                any = true;
                visit(family, found);
            };
            for group in self.groups(family) {
                let starts = group & self.links.members(family);
                self.explore(starts, effort, &mut visit);
            }
        }
        if !any && self.links.any_chain() {
            // Every dead end is shorter than a chain here, so looking at them all is cheap.
            for &family in Family::ALL {
                self.shortest(family, &mut visit);
            }
        }
    }

    fn shortest(&self, family: Family, visit: &mut impl FnMut(Family, Found)) {
        for start in (self.links.members(family) | self.links.sparks()).iter() {
            let mut walk = Walk::new(self, start, usize::MAX, MIN_CHAIN);
            walk.step(&Wick::UNLIT, start, Worth::default(), &mut |found| visit(family, found));
        }
    }

    /// Visits every straight chain of a family.
    pub fn lines(&self, family: Family, mut visit: impl FnMut(Found)) {
        let members = self.links.members(family);
        for start in members.iter() {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let (mut path, mut wick, mut worth) = ([start; 8], Wick::UNLIT, Worth::default());
                for n in 0..8 {
                    let cell = Cell::at(start.col() + dx * n as i32, start.row() + dy * n as i32);
                    let Some(cell) = cell.filter(|&cell| members.has(cell)) else { break };
                    let Some(longer) = self.links.afford(&wick, cell) else { break };
                    (path[n], wick, worth) = (cell, longer, worth + self.worth[cell.index()]);
                    if n + 1 >= MIN_CHAIN {
                        visit(Found { path: &path[..=n], wick, worth });
                    }
                }
            }
        }
    }

    /// The sets of a family's blocks and sparks that links can join, where they might hold a chain.
    fn groups(&self, family: Family) -> impl Iterator<Item = Cells> {
        let usable = self.links.members(family) | self.links.sparks();
        let mut left = usable;
        let groups = std::iter::from_fn(move || {
            let first = left.iter().next()?;
            let leaps = self.links.reach(first) & !first.neighbours() & usable;
            let group = leaps.iter().fold(usable.group(first), |all, to| all | usable.group(to));
            left = left & !group;
            Some(group)
        });
        groups
            .filter(|group| group.len() >= MIN_CHAIN || !(*group & self.links.sparks()).is_empty())
    }

    /// Walks from a group's loose ends first, as a path from there tends to cover most of it.
    fn explore(&self, group: Cells, effort: Effort, visit: &mut impl FnMut(Found)) {
        let mut by_neighbours = [Cells::NONE; 3];
        for cell in group.iter() {
            let neighbours = (cell.neighbours() & group).iter().take(3).count();
            by_neighbours[neighbours.saturating_sub(1)] |= Cells::of(cell);
        }
        let starts = by_neighbours.into_iter().flat_map(Cells::iter);
        for start in starts.take(effort.starts.min(group.len().div_ceil(2))) {
            let mut walk = Walk::new(self, start, effort.retreats, CELLS);
            walk.step(&Wick::UNLIT, start, Worth::default(), visit);
        }
    }
}

/// One depth-first walk from a starting cell.
struct Walk<'s> {
    search: &'s Search,
    path: [Cell; CELLS],
    length: usize,
    longest: usize,
    retreats: usize,
}

impl<'s> Walk<'s> {
    fn new(search: &'s Search, start: Cell, retreats: usize, longest: usize) -> Self {
        Self { search, path: [start; CELLS], length: 0, longest, retreats }
    }

    /// Links a cell and goes on from it. Returns whether the walk may try another way.
    fn step(
        &mut self,
        wick: &Wick,
        cell: Cell,
        worth: Worth,
        visit: &mut impl FnMut(Found),
    ) -> bool {
        let links = &self.search.links;
        let Some(wick) = links.afford(wick, cell) else { return true };
        let worth = worth + self.search.worth[cell.index()];
        self.path[self.length] = cell;
        self.length += 1;
        if self.length >= MIN_CHAIN {
            visit(Found { path: &self.path[..self.length], wick, worth });
        }
        let open = links.suited(&wick) & !wick.cells;
        let spent = self.length == self.longest || wick.cost >= links.energy();
        let mut ways = links.reach(cell) & if spent { open & links.sparks() } else { open };
        let mut going = true;
        if ways.is_empty() || self.length == self.longest {
            going = self.retreats > 0;
            self.retreats = self.retreats.saturating_sub(1);
            ways = Cells::NONE;
        }
        while going && let Some(next) = self.best_way(ways, open) {
            ways = ways & !Cells::of(next);
            going = self.step(&wick, next, worth, visit);
        }
        self.length -= 1;
        going
    }

    /// Prefers a block that leads on, then a valuable one, then one that would otherwise be cut off.
    fn best_way(&self, ways: Cells, open: Cells) -> Option<Cell> {
        ways.iter().max_by_key(|&cell| {
            let onward = (cell.neighbours() & open).len() as i32;
            let spark = self.search.links.sparks().has(cell);
            let thrift = if spark { 1 << 19 } else { self.search.thrift[cell.index()] };
            i32::from(onward > 0 || spark) << 28 | thrift << 4 | (8 - onward)
        })
    }
}
