//! A bounded search for chains.

use crate::content::{CardId, Family, Id, Named, Target};
use crate::rules::{Block, CELLS, Cell, Cells, CombatQuery, Links, MIN_CHAIN, Wick};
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

    /// The amounts past which more does no good.
    pub fn useful(query: &CombatQuery) -> Self {
        let (hero, fight) = (&query.state.hero, query.fight);
        Self {
            damage: fight.living().map(|i| fight.enemies[i].hp + fight.enemies[i].defense).sum(),
            defense: (query.defense_cap() - fight.player.defense).max(0),
            healing: if fight.is_night() { 0 } else { hero.max_hp - hero.hp },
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
    /// Worth for each energy, by which the next link is chosen. A spark's is past any block's.
    thrift: [i32; CELLS],
}

impl Search {
    /// Rules out, for little work, most boards on which the energy is too low for any chain.
    pub fn is_worth_making(query: &CombatQuery) -> bool {
        let free = i32::from(query.effect_index.frees_a_link(query.content));
        let short = MIN_CHAIN as i32 - query.fight.player.energy - free;
        let is_free = |block: Block| {
            block == Block::Spark
                || block.imp().is_some_and(|imp| usize::from(imp.number) < MIN_CHAIN)
        };
        short <= 0 || query.state.board.cells(is_free).len() as i32 >= short
    }

    pub fn new(query: &CombatQuery) -> Self {
        Self::among(query, Cells::ALL)
    }

    /// Looks only at the blocks in these cells.
    pub fn among(query: &CombatQuery, cells: Cells) -> Self {
        let mut search = Self {
            links: query.links_among(cells),
            worth: [Worth::default(); CELLS],
            thrift: [0; CELLS],
        };
        // A board holds few different cards, so a small cache by id nearly always hits.
        let mut seen = [None::<(CardId, Cell)>; 32];
        for cell in cells.iter() {
            let Some(card) = query.state.board[cell].card() else { continue };
            (search.worth[cell.index()], search.thrift[cell.index()]) =
                match seen[card.index() % 32].replace((card, cell)) {
                    Some((id, like)) if id == card => {
                        (search.worth[like.index()], search.thrift[like.index()])
                    }
                    _ => {
                        let worth = Worth::of(query, card);
                        (worth, worth.total() * 2 / (query.content.cards[card].cost + 1))
                    }
                };
        }
        search.links.sparks().iter().for_each(|spark| search.thrift[spark.index()] = 1 << 19);
        search
    }

    pub fn worth(&self, cells: Cells) -> Worth {
        cells.iter().fold(Worth::default(), |sum, cell| sum + self.worth[cell.index()])
    }

    /// Visits promising chains and all their beginnings; at least one, if any can be played.
    pub fn chains(&self, effort: Effort, visit: impl FnMut(Family, Found)) {
        self.chains_where(effort, |_| true, visit);
    }

    /// Likewise, in the groups of touching blocks that pass a test, for as long as they do.
    pub fn chains_where(
        &self,
        effort: Effort,
        is_hopeful: impl Fn(Cells) -> bool,
        mut visit: impl FnMut(Family, Found),
    ) {
        if !self.links.may_afford_a_chain() {
            return;
        }
        let mut any = false;
        for &family in Family::ALL {
            let mut visit = |found: Found| {
                any = true;
                visit(family, found);
            };
            for group in self.groups(family).filter(|&group| is_hopeful(group)) {
                let starts = group & self.links.members(family);
                // An imp makes a chain longer than its group.
                let is_open = !(group.grown() & self.links.imps()).is_empty();
                self.explore(starts, effort, || is_open || is_hopeful(group), &mut visit);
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
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let back = |cells: Cells| cells.shifted(-dx, -dy);
            for start in (members & back(members & back(members))).iter() {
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

    /// Visits chains of any colour that pass through omens, and make for others.
    pub fn through_omens(&self, effort: Effort, omens: Cells, visit: &mut impl FnMut(Found)) {
        for &family in Family::ALL {
            let members = self.links.members(family);
            let usable = members | self.links.sparks();
            for omen in (omens & usable).iter() {
                // From beside it too, as it may lie in the middle of the only chain.
                let beside = omen.neighbours() & members;
                let loosest = beside.iter().min_by_key(|cell| (cell.neighbours() & usable).len());
                for start in loosest.into_iter().chain(members.has(omen).then_some(omen)) {
                    let lure = omens | self.links.imps();
                    let mut walk = Walk { lure, ..Walk::new(self, start, effort.retreats, CELLS) };
                    walk.step(&Wick::UNLIT, start, Worth::default(), visit);
                }
            }
        }
    }

    /// Visits chains that end in an imp, found by walking away from it, and some that go on through.
    pub fn through_imps(&self, effort: Effort, omens: Cells, visit: &mut impl FnMut(Found)) {
        for imp in self.links.imps().iter() {
            for &family in Family::ALL {
                let usable = self.links.members(family) | self.links.sparks();
                let beside = imp.neighbours() & self.links.members(family);
                let number = self.links.number(imp);
                let starts = beside.iter().filter(|&start| {
                    let group = usable.group(start);
                    group.len() >= number || !(group & self.links.sparks()).is_empty()
                });
                for start in starts.take(effort.starts.div_ceil(2)) {
                    let mut walk = Walk::new(self, start, effort.retreats, CELLS);
                    (walk.lure, walk.shortest, walk.barred) = (omens, number, self.links.imps());
                    walk.step(&Wick::UNLIT, start, Worth::default(), &mut |away: Found| {
                        self.enter(imp, &away, omens, visit);
                    });
                }
            }
        }
    }

    /// Walks a chain backwards into the imp that it began beside, and on from there.
    fn enter(&self, imp: Cell, away: &Found, omens: Cells, visit: &mut impl FnMut(Found)) {
        let mut walk = Walk { lure: omens | self.links.imps(), ..Walk::new(self, imp, 0, CELLS) };
        let mut wick = Wick::UNLIT;
        for &cell in away.path.iter().rev() {
            let Some(longer) = self.links.afford(&wick, cell) else { return };
            (wick, walk.path[walk.length], walk.length) = (longer, cell, walk.length + 1);
        }
        walk.step(&wick, imp, away.worth, visit);
    }

    /// The sets of a family's blocks and sparks that links can join, where they might hold a chain.
    fn groups(&self, family: Family) -> impl Iterator<Item = Cells> {
        let usable = self.links.members(family) | self.links.sparks();
        // Without leaps, a group that is smaller than a chain counts only for its spark.
        let seeds = (usable.crowded() | self.links.sparks()).grown();
        let mut left = if self.links.any_leap(usable) { usable } else { usable & seeds };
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
    fn explore(
        &self,
        group: Cells,
        effort: Effort,
        is_hopeful: impl Fn() -> bool,
        visit: &mut impl FnMut(Found),
    ) {
        let (two, three) =
            (group.crowded(), group.crowded().only(|cell| (cell.neighbours() & group).len() > 2));
        let starts = [group & !two, two & !three, three].into_iter().flat_map(Cells::iter);
        for (nth, start) in starts.take(effort.starts.min(group.len().div_ceil(2))).enumerate() {
            if nth > 0 && !is_hopeful() {
                return;
            }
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
    /// The least and most links of the chains that it visits.
    shortest: usize,
    longest: usize,
    retreats: usize,
    /// Cells that it makes for, and cells that it keeps out of.
    lure: Cells,
    barred: Cells,
}

impl<'s> Walk<'s> {
    fn new(search: &'s Search, start: Cell, retreats: usize, longest: usize) -> Self {
        let (lure, barred) = (Cells::NONE, Cells::NONE);
        Self {
            search,
            path: [start; CELLS],
            length: 0,
            shortest: MIN_CHAIN,
            longest,
            retreats,
            lure,
            barred,
        }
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
        if self.length >= self.shortest {
            visit(Found { path: &self.path[..self.length], wick, worth });
        }
        let open = links.suited(&wick) & !(wick.cells | self.barred);
        let spent = self.length == self.longest || wick.cost >= links.energy();
        let mut ways =
            links.reach(cell) & if spent { open & (links.sparks() | links.imps()) } else { open };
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

    /// Prefers the lure and the way to it, then a block that leads on, then a valuable one, then one that would otherwise be cut off.
    fn best_way(&self, ways: Cells, open: Cells) -> Option<Cell> {
        let lure = self.lure & open;
        let nearer = if lure.is_empty() { [lure; 2] } else { [ways & lure, ways & lure.grown()] };
        let ways = nearer.into_iter().find(|ways| !ways.is_empty()).unwrap_or(ways);
        if ways.iter().nth(1).is_none() {
            return ways.iter().next();
        }
        let sparks = self.search.links.sparks();
        ways.best(|cell| {
            let onward = (cell.neighbours() & open).len() as i32;
            let leads_on = i32::from(onward > 0) | i32::from(sparks.has(cell));
            leads_on << 28 | self.search.thrift[cell.index()] << 4 | (8 - onward)
        })
    }
}
