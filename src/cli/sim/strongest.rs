//! Searching, far harder than any bot does, for the chain that deals the most damage.

use crate::content::Id;
use crate::rules::{Block, Cell, Cells, CombatQuery, Fight, Links, MIN_CHAIN, Move, Rng, Wick};
use rustc_hash::FxHashSet;

/// The paths walked from each cell, which on most boards is all of them for every colour but red.
const PATHS_FROM_A_CELL: usize = 400;
const CLIMB_STEPS: usize = 200;

/// Whether a move is something other than the chain that deals the most damage; nothing, if no chain deals any.
///
/// A tie counts as that chain, and so does a better one than the search finds: any error lowers the share.
pub fn is_passed_over(query: &CombatQuery, made: &Move) -> Option<bool> {
    let (path, most) = survey(query);
    let most = climb(query, path, CLIMB_STEPS).max(most);
    let dealt = if let Move::Chain(path) = made { damage(query, path) } else { 0 };
    (most.max(dealt) > 0).then_some(dealt < most)
}

/// The HP and defense that a chain's hits take, by the rules. Overkill does not count.
fn damage(query: &CombatQuery, path: &[Cell]) -> i32 {
    let mut sim = query.sim();
    _ = sim.play(&Move::Chain(path.to_vec()));
    taken(query.fight, &sim.fight)
}

pub fn taken(before: &Fight, after: &Fight) -> i32 {
    let pairs = before.enemies.iter().zip(&after.enemies);
    let lost = pairs.map(|(old, new)| {
        // A stagger drops the defense, which is no damage.
        let dropped = new.omens.is_staggered() && !old.omens.is_staggered();
        (old.hp - new.hp).max(0) + if dropped { 0 } else { (old.defense - new.defense).max(0) }
    });
    lost.fold(0, i32::saturating_add)
}

/// Walks the board's chains, and plays one of each kind through the rules.
fn survey(query: &CombatQuery) -> (Vec<Cell>, i32) {
    let omens = query.fight.enemies.iter().fold(Cells::NONE, |all, enemy| all | enemy.omens.left);
    let mut survey = Survey {
        query,
        links: query.links(),
        omens,
        path: Vec::new(),
        paths_left: 0,
        played: FxHashSet::default(),
        best: (Vec::new(), 0),
    };
    for cell in survey.links.candidates(&Wick::UNLIT).iter() {
        survey.paths_left = PATHS_FROM_A_CELL;
        survey.step(&Wick::UNLIT, cell, 0);
    }
    survey.best
}

struct Survey<'q> {
    query: &'q CombatQuery<'q>,
    links: Links,
    omens: Cells,
    path: Vec<Cell>,
    paths_left: usize,
    /// Chains are of a kind if they have the same blocks and omens, and are alike in being straight and in looping.
    played: FxHashSet<(u64, Cells, bool, bool)>,
    best: (Vec<Cell>, i32),
}

impl Survey<'_> {
    /// `blocks` is a sum that is the same for the same blocks in any order.
    fn step(&mut self, wick: &Wick, cell: Cell, blocks: u64) {
        let Some(wick) = self.links.afford(wick, cell).filter(|_| self.paths_left > 0) else {
            return;
        };
        let block = match self.query.state.board[cell] {
            Block::Card(card, _) => 2 + card.index() as u64,
            other => u64::from(other == Block::Spark),
        };
        let blocks = blocks.wrapping_add(Rng(block).next());
        self.paths_left -= 1;
        self.path.push(cell);
        if self.path.len() >= MIN_CHAIN {
            self.play(&wick, blocks);
        }
        self.links.candidates(&wick).iter().for_each(|next| self.step(&wick, next, blocks));
        self.path.pop();
    }

    fn play(&mut self, wick: &Wick, blocks: u64) {
        let path = &self.path;
        let heading = path[0].heading(path[1]);
        let straight = path.windows(2).all(|link| link[0].heading(link[1]) == heading);
        let loops = path[0].neighbours().has(path[path.len() - 1]);
        if self.played.insert((blocks, wick.cells & self.omens, straight, loops)) {
            let ring = loops.then(|| [path, &path[..1]].concat());
            for path in [path].into_iter().chain(&ring) {
                let dealt = damage(self.query, path);
                if dealt > self.best.1 {
                    self.best = (path.clone(), dealt);
                }
            }
        }
    }
}

/// The most damage found by cutting a chain and regrowing it at random, many times over.
pub fn climb(query: &CombatQuery, mut path: Vec<Cell>, steps: usize) -> i32 {
    let (links, mut rng) = (query.links(), Rng(0));
    let mut current = damage(query, &path);
    let mut best = current;
    for _ in 0..steps {
        path.reverse();
        let mut tried = path[..rng.below(path.len())].to_vec();
        let Ok(mut wick) = links.trace(&tried) else { continue };
        while let Some(cell) = links.candidates(&wick).sample(1, &mut rng).iter().next()
            && let Some(longer) = links.afford(&wick, cell)
        {
            wick = longer;
            tried.push(cell);
        }
        let dealt = damage(query, &tried);
        // Taking a slightly worse chain lets the search leave a poor corner.
        if dealt >= current - current / 100 {
            (path, current, best) = (tried, dealt, best.max(dealt));
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::bout::{arena, foe, path};

    #[test]
    fn only_a_move_that_deals_less_than_some_chain_passes_the_strongest_over() {
        let passes = |hp, map, cells| {
            let fight = arena().front([foe(hp)]).board(map);
            is_passed_over(&fight.arena.query(), &Move::Chain(path(cells)))
        };
        let map = "s s s s \n w \n G G G G";
        assert_eq!(passes(500, map, "a1 b1 c1 d1"), Some(true));
        assert_eq!(passes(500, map, "a3 b3 c3"), Some(true));
        assert_eq!(passes(500, map, "d3 c3 b3 a3"), Some(false));
        assert_eq!(passes(5, map, "a1 b1 c1"), Some(false), "overkill is no damage");
        assert_eq!(passes(500, "d d d", "a1 b1 c1"), None);
    }
}
