//! The planner's turn: a few lines of moves are played through the rules, and the most hopeful are followed further.

use super::candidates::{self, Breadth, Candidate};
use super::guess::{self, Pick};
use super::judge::{Judge, Pace};
use super::powers;
use super::search::{Search, Worth};
use super::stakes::Stakes;
use super::view::{emptied, fired, still_seen};
use crate::rules::{Cells, CombatQuery, CombatSim, MIN_CHAIN, Move, Outcome};

/// The most chains in a line; the power or a talisman may come before them.
const DEPTH: u8 = 3;
/// The chains that are played after a line.
const SEQUELS: usize = 2;
/// A line is followed only if its hope is within this much energy of the best line's value.
const MARGIN: f32 = 3.0;
/// A turn is grave if the enemies' moves would take this share of the player's HP.
const GRAVE: f32 = 0.25;
/// Weighs the guess at an aim's gain against the guesses at chains.
const AIM: f32 = 1.8;
/// Armor can blunt one chain to nothing, which says little about the next.
const LEAST_MIGHT: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// Thinks hard only when the turn is grave.
    AsNeeded,
    Always,
}

/// How much is played through the rules for one decision.
struct Budget {
    first_chains: usize,
    lines: usize,
}

impl Budget {
    fn of(query: &CombatQuery, is_grave: bool) -> Self {
        let affords_two = query.fight.player.energy >= 2 * MIN_CHAIN as i32;
        let (first_chains, lines) = match (is_grave, affords_two) {
            (true, true) => (12, 4),
            (true, false) => (5, 4),
            (false, true) => (5, 1),
            (false, false) => (2, 1),
        };
        Self { first_chains, lines }
    }

    /// With a win in hand, all that is left to find is something to do first.
    const WON: Self = Self { first_chains: 3, lines: 1 };
}

/// Some moves played in order, after which there may be another.
struct Line<'a> {
    sim: CombatSim<'a>,
    /// An index into the plan's first moves.
    first: Option<usize>,
    /// The cells whose blocks are real, and not made up by the simulation.
    seen: Cells,
    /// Its value, with a guess at what the rest of the turn adds.
    hope: f32,
    chains: u8,
}

/// The chain that promises the most damage, as the rules play it.
struct Probe<'a> {
    index: usize,
    sim: CombatSim<'a>,
    /// What it deals for each point that it promised: a measure of the effects that no guess can see.
    might: f32,
}

struct Plan<'a> {
    judge: Judge,
    might: f32,
    first_moves: Vec<Move>,
    /// The value of the best line so far, and its first move.
    best: (f32, Option<usize>),
    /// The lines that could be followed.
    open: Vec<Line<'a>>,
}

/// The first move of the best plan, or nothing if it is best to end the turn.
pub fn first_move(mut sim: CombatSim, pace: Pace, care: Care) -> Option<Move> {
    let has_power = sim.query().ready_power().is_some();
    let is_pressed = Judge::may_spend_a_talisman(&sim.query());
    if !sim.fight.is_on() || !has_power && !is_pressed && !Search::is_worth_making(&sim.query()) {
        return None;
    }
    sim.fill_bag();
    let start = Line { sim, first: None, seen: Cells::ALL, hope: 0.0, chains: 0 };
    let query = &start.sim.query();
    let (mut judge, search) = (Judge::new(query, pace, 1.0), Search::new(query));
    let mut stakes = judge.stakes(query);
    let chains = candidates::of(query, &search, &stakes, Breadth::WIDE);
    let probe = Probe::among(&start, &chains);
    let might = probe.as_ref().map_or(1.0, |probe| probe.might);
    if might > 1.0 {
        judge = Judge::new(query, pace, might);
        stakes = judge.stakes(query);
    }
    let is_won = !judge.spares_the_last
        && probe.as_ref().is_some_and(|probe| probe.sim.fight.outcome == Outcome::Won);
    let aids = if is_won { Vec::new() } else { powers::aids(query, &search, &stakes, is_pressed) };
    if chains.is_empty() && aids.is_empty() {
        return None;
    }
    let is_grave = care == Care::Always || stakes.exposed > GRAVE * query.state.hero.hp as f32;
    let budget = if is_won { Budget::WON } else { Budget::of(query, is_grave) };

    let idle = judge.value(start.sim.clone(), Cells::ALL);
    let (first_moves, open) = (Vec::with_capacity(16), Vec::with_capacity(8));
    let mut plan = Plan { judge, might, first_moves, best: (idle, None), open };
    let ranking = guess::Ranking::new(query, &search, &stakes, &chains, might);
    let picks = ranking.picks(probe.as_ref().map(|probe| probe.index)).take(budget.first_chains);
    let hopes = plan.try_first_chains(&start, picks, probe);
    if !is_won {
        plan.try_backwards(&start, &search, &hopes);
    }
    let ahead = hopes.iter().fold(0.0, |most: f32, (hope, _)| most.max(hope - idle));
    for (gain, aid) in aids {
        plan.try_aid(&start, aid, gain, ahead);
    }
    plan.follow(budget.lines, &stakes);
    plan.best.1.map(|index| plan.first_moves.swap_remove(index))
}

impl<'a> Probe<'a> {
    fn among(start: &Line<'a>, chains: &[Candidate]) -> Option<Self> {
        let query = start.sim.query();
        let promises = chains.iter().map(|chain| chain.damage(&query)).enumerate();
        let (index, promised) =
            promises.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, damage)| damage > 0.0)?;
        let sim = start.after(&chains[index]);
        let dealt = Worth::useful(&query).damage - Worth::useful(&sim.query()).damage;
        // A killing blow may have had more to give.
        let least = if sim.fight.is_on() { LEAST_MIGHT } else { 1.0 };
        Some(Self { index, sim, might: least.max(dealt as f32 / promised) })
    }
}

impl<'a> Line<'a> {
    fn after(&self, chain: &Candidate) -> CombatSim<'a> {
        let mut sim = self.sim.clone();
        sim.play_wick(&chain.path, &chain.wick);
        sim
    }
}

impl<'a> Plan<'a> {
    /// Gives each pick with its line's hope. The probe's comes first, and has been played already.
    fn try_first_chains<'c>(
        &mut self,
        start: &Line<'a>,
        picks: impl Iterator<Item = Pick<'c>>,
        mut probe: Option<Probe<'a>>,
    ) -> Vec<(f32, Pick<'c>)> {
        let tried = |pick: Pick<'c>| {
            let sim = probe.take().map_or_else(|| start.after(pick.chain), |probe| probe.sim);
            (self.add_chain(start, sim, pick), pick)
        };
        picks.map(tried).collect()
    }

    /// Tries the most hopeful attack from its other end, where that could differ.
    fn try_backwards(&mut self, start: &Line<'a>, search: &Search, hopes: &[(f32, Pick)]) {
        let (query, board) = (start.sim.query(), &start.sim.state.board);
        let attacks = hopes.iter().filter(|(_, pick)| pick.chain.worth.damage > 0);
        let Some(&(_, pick)) = attacks.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let blocks = pick.chain.path.iter().map(|&cell| board[cell]);
        if blocks.clone().ne(blocks.rev()) && query.effect_index.minds_direction(query.content) {
            let mut chain = pick.chain.clone();
            chain.path.reverse();
            if let Ok(wick) = search.links.chain(&chain.path) {
                chain.wick = wick;
                self.add_chain(start, start.after(&chain), Pick { chain: &chain, ..pick });
            }
        }
    }

    /// `ahead` is what the turn's chains look to gain without the aid, as they can still follow it.
    fn try_aid(&mut self, start: &Line<'a>, aid: Move, gain: f32, ahead: f32) {
        let (gone, mut sim) = (fired(&start.sim.query(), &aid), start.sim.clone());
        if sim.play(&aid).is_ok() {
            // One that only rearranges shows its worth in the chain after it.
            let hope = ahead + if gone.is_empty() { AIM * gain * self.might } else { 0.0 };
            let first = Some(self.first_moves.len());
            self.first_moves.push(aid);
            self.add(Line { sim, first, seen: still_seen(start.seen, gone), hope, chains: 0 });
        }
    }

    /// Follows up to this many lines, the most hopeful first.
    fn follow(&mut self, lines: usize, stakes: &Stakes) {
        for _ in 0..lines {
            let (value, first) = self.best;
            self.open.retain(|line| line.hope + MARGIN * stakes.rates.energy >= value);
            // Once no other first move comes near, it does not matter by how much this one leads.
            if self.open.iter().all(|line| line.first == first) {
                return;
            }
            let hopes = self.open.iter().map(|line| line.hope).enumerate();
            let Some((place, _)) = hopes.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
            let line = self.open.swap_remove(place);
            self.go_on(&line);
        }
    }

    /// Tries the chains that the blocks in sight will offer after a line.
    fn go_on(&mut self, line: &Line<'a>) {
        let query = &line.sim.query();
        let (search, stakes) = (Search::among(query, line.seen), self.judge.stakes(query));
        let chains = candidates::of(query, &search, &stakes, Breadth::NARROW);
        let ranking = guess::Ranking::new(query, &search, &stakes, &chains, self.might);
        for pick in ranking.picks(None).take(SEQUELS) {
            self.add_chain(line, line.after(pick.chain), pick);
        }
    }

    /// Adds the line that a chain makes of another; `sim` has it played.
    fn add_chain(&mut self, line: &Line<'a>, sim: CombatSim<'a>, pick: Pick) -> f32 {
        let first = line.first.or_else(|| {
            self.first_moves.push(Move::Chain(pick.chain.path.to_vec()));
            Some(self.first_moves.len() - 1)
        });
        let seen = still_seen(line.seen, emptied(&line.sim.query(), &pick.chain.wick));
        self.add(Line { sim, first, seen, hope: pick.sequel, chains: line.chains + 1 })
    }

    /// Judges a line whose hope is so far only the guess at what follows. Keeps it if it can go on, and gives its hope.
    fn add(&mut self, line: Line<'a>) -> f32 {
        let Line { sim, first, seen, hope, chains } = line;
        let energy = if sim.fight.is_on() { sim.fight.player.energy } else { 0 };
        let goes_on = energy >= 2 && chains < DEPTH && Search::is_worth_making(&sim.query());
        let kept = goes_on.then(|| sim.clone());
        let value = self.judge.value(sim, seen);
        let stopping = value + self.judge.prospect(energy);
        if stopping > self.best.0 {
            self.best = (stopping, first);
        }
        let Some(sim) = kept else { return value };
        self.open.push(Line { sim, first, seen, hope: value + hope, chains });
        value + hope
    }
}
