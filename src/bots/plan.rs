//! The planner's turn: a beam search over sequences of moves, each played through the rules.

use super::candidates::{self, Breadth};
use super::judge::{Judge, Pace};
use super::powers;
use super::search::Search;
use super::view::still_seen;
use crate::content::PowerAction;
use crate::rules::{Block, Cell, Cells, CombatQuery, CombatSim, Move, Wick};

const BEAM: usize = 3;
/// In chains; the power or a talisman may come before them.
const DEPTH: usize = 3;

/// Some moves played in order.
struct Line<'a> {
    sim: CombatSim<'a>,
    /// An index into the plan's first moves.
    first: Option<usize>,
    /// The cells whose blocks are real, and not made up by the simulation.
    seen: Cells,
    value: f32,
}

struct Plan {
    judge: Judge,
    first_moves: Vec<Move>,
    /// The value of the best line so far, and its first move.
    best: (f32, Option<usize>),
}

/// The first move of the best plan, or nothing if it is best to end the turn.
pub fn first_move(sim: &CombatSim, pace: Pace) -> Option<Move> {
    let query = sim.query();
    let has_power = query.lantern().is_some_and(|lantern| lantern.is_full());
    let is_pressed = Judge::may_spend_a_talisman(&query);
    if !has_power && !is_pressed && !Search::is_worth_making(&query) {
        return None;
    }
    let (judge, search) = (Judge::new(&query, pace), Search::new(&query));
    let stakes = judge.stakes(&query);
    let mut chains = candidates::of(&query, &search, &stakes, Breadth::WIDE);
    if query.effect_index.minds_direction(query.content) {
        candidates::add_reversed(&search, &mut chains);
    }
    let mut aids =
        Vec::from_iter(powers::aims(&query, &search, &stakes).into_iter().map(Move::Power));
    if is_pressed {
        aids.extend(powers::talismans(&query, &search, &stakes));
    }
    if chains.is_empty() && aids.is_empty() {
        return None;
    }
    let value = judge.value(sim, Cells::ALL);
    let start = Line { sim: sim.clone(), first: None, seen: Cells::ALL, value };
    let mut plan = Plan { judge, first_moves: Vec::new(), best: (value, None) };
    let mut beam = Vec::with_capacity(BEAM + 1);
    plan.try_chains(&start, chains, &mut beam);
    for aid in aids {
        // One that only rearranges shows its worth in the chain after it.
        let gone = fired(&query, &aid);
        if let Some(line) = plan.extend(&start, aid, gone) {
            plan.go_on(&line, &mut beam);
        }
    }
    for _ in 1..DEPTH {
        for line in std::mem::take(&mut beam) {
            plan.go_on(&line, &mut beam);
        }
    }
    plan.best.1.map(|index| plan.first_moves.swap_remove(index))
}

impl Plan {
    /// Tries the chains that the blocks in sight will offer after a line.
    fn go_on<'a>(&mut self, line: &Line<'a>, beam: &mut Vec<Line<'a>>) {
        let query = line.sim.query();
        if query.fight.is_on() && Search::is_worth_making(&query) {
            let (search, stakes) = (Search::among(&query, line.seen), self.judge.stakes(&query));
            self.try_chains(line, candidates::of(&query, &search, &stakes, Breadth::NARROW), beam);
        }
    }

    fn try_chains<'a>(
        &mut self,
        line: &Line<'a>,
        chains: Vec<candidates::Candidate>,
        beam: &mut Vec<Line<'a>>,
    ) {
        for chain in chains {
            let gone = emptied(&line.sim.query(), &chain.wick);
            if let Some(longer) = self.extend(line, Move::Chain(chain.path), gone) {
                longer.compete(beam);
            }
        }
    }

    /// Plays one more move, which is expected to empty some cells, and judges the result.
    fn extend<'a>(&mut self, line: &Line<'a>, made: Move, gone: Cells) -> Option<Line<'a>> {
        let mut sim = line.sim.clone();
        sim.play(&made).ok()?;
        let seen = still_seen(line.seen, gone);
        let spare = if sim.fight.is_on() { sim.fight.player.energy } else { 0 };
        let value = self.judge.value(&sim, seen) + self.judge.prospect(spare);
        let first = line.first.or_else(|| {
            self.first_moves.push(made);
            Some(self.first_moves.len() - 1)
        });
        if value > self.best.0 {
            self.best = (value, first);
        }
        Some(Line { sim, first, seen, value })
    }
}

impl Line<'_> {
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

/// The cells that a plain chain empties. Where a card does more, a few made-up blocks pass for real.
fn emptied(query: &CombatQuery, wick: &Wick) -> Cells {
    let goes = |&cell: &Cell| match query.state.board[cell] {
        Block::Card(card, _) => query.content.cards[card].swept,
        block => block.is_solid(),
    };
    wick.cells | wick.inside | (wick.cells.grown() & !wick.cells).iter().filter(goes).collect()
}

/// The cells that the power or a talisman empties.
fn fired(query: &CombatQuery, made: &Move) -> Cells {
    match query.aimed_action(made) {
        Some((action @ PowerAction::Fire(_), aim)) => {
            query.area_of(action, aim).unwrap_or_default()
        }
        Some((PowerAction::Paint(_) | PowerAction::Swap | PowerAction::Turn, _)) | None => {
            Cells::NONE
        }
    }
}
