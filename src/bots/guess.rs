//! Ranking chains without playing them, so that the planner need play only a few.
//!
//! The weights were fitted to the HP and turns that the planner spends over many fights.

use super::candidates::Candidate;
use super::search::Search;
use super::stakes::Stakes;
use crate::rules::{Block, Cells, CombatQuery, MIN_CHAIN};

/// In energy: each link, for the effects that it may set off; a ring; and a spark that is used up.
const LINK: f32 = 1.3;
const RING: f32 = 1.7;
const SPARK: f32 = 0.4;
/// What is counted of an imp's cost, and of a bomb's damage.
const IMP: f32 = 0.45;
const BOMB: f32 = 0.55;
/// What a shape that some effect minds is taken to do to a chain's damage.
const SHAPED: f32 = 1.2;
/// For a point of defense or of a move averted: any, and more if this turn's blows would get through.
const GUARD: (f32, f32) = (0.85, 0.65);
/// What is counted of a second chain, which the fall may break.
const SECOND: f32 = 0.85;
/// A line is followed on a hopeful guess, as a dull one is never put right.
const OPTIMISM: f32 = 1.25;
/// What a chain loses in energy for burning the very cells of one that has been picked.
const LIKENESS: f32 = 5.0;

/// What a chain looks to do, or two together.
#[derive(Clone, Copy)]
struct Guess {
    damage: f32,
    defense: f32,
    healing: f32,
    /// In HP: for the omens that it snuffs, and for all else.
    averted: f32,
    rest: f32,
    burnt: Cells,
    cost: i32,
}

impl Guess {
    fn of(
        query: &CombatQuery,
        search: &Search,
        stakes: &Stakes,
        chain: &Candidate,
        might: f32,
    ) -> Self {
        let (cells, inside, rates) = (chain.wick.cells, chain.wick.inside, &stakes.rates);
        let (length, burnt) = (cells.len(), cells | inside);
        let bonus = query.content.rules.chain_bonus(length) as f32 / 100.0;
        let blast = |cell| match query.state.board[cell] {
            Block::Bomb { damage, .. } => f32::from(damage),
            _ => 0.0,
        };
        let defused: f32 = (stakes.bombs & (cells.grown() | inside)).iter().map(blast).sum();
        let energy = LINK * length as f32 + if inside.is_empty() { 0.0 } else { RING }
            - SPARK * (cells & search.links.sparks()).len() as f32;
        Self {
            damage: chain.worth.damage as f32
                * bonus
                * might
                * if chain.is_shaped { SHAPED } else { 1.0 },
            defense: chain.worth.defense as f32 * bonus,
            healing: chain.worth.healing as f32 * bonus,
            averted: stakes.each(burnt & stakes.omens & !stakes.imps),
            rest: IMP * stakes.each(burnt & stakes.imps)
                + BOMB * defused
                + rates.oil * inside.len() as f32
                + rates.energy * energy,
            burnt,
            cost: chain.wick.cost,
        }
    }

    fn and(&self, other: &Self) -> Self {
        Self {
            damage: self.damage + other.damage,
            defense: self.defense + other.defense,
            healing: self.healing + other.healing,
            averted: self.averted + other.averted,
            rest: self.rest + other.rest,
            burnt: self.burnt | other.burnt,
            cost: self.cost + other.cost,
        }
    }

    fn wins(&self, stakes: &Stakes) -> bool {
        self.damage >= stakes.useful.damage as f32
    }

    /// In HP.
    fn worth(&self, stakes: &Stakes) -> f32 {
        let (useful, rates) = (stakes.useful, &stakes.rates);
        let lasting = self.rest + self.healing.min(useful.healing as f32);
        if self.wins(stakes) {
            return lasting
                + rates.damage * useful.damage as f32
                + stakes.exposed
                + 0.2 * rates.turn;
        }
        let guard =
            self.defense.min(useful.defense as f32) + self.averted + stakes.staggering(self.burnt);
        lasting + rates.damage * self.damage + GUARD.0 * guard + GUARD.1 * guard.min(stakes.exposed)
    }

    /// What the rest of the energy looks to add: with the best of these chains next, or on blocks yet to fall.
    fn sequel(&self, others: &[Self], stakes: &Stakes, energy: i32) -> f32 {
        let spare = |cost| match energy - cost {
            left if left >= MIN_CHAIN as i32 => stakes.rates.energy * left as f32,
            _ => 0.0,
        };
        if self.wins(stakes) || energy - self.cost < 2 {
            return 0.0;
        }
        let fits =
            |next: &&Self| self.cost + next.cost <= energy && (next.burnt & self.burnt).is_empty();
        let (alone, pairs) =
            (self.worth(stakes), others.iter().filter(fits).map(|next| self.and(next)));
        pairs
            .map(|both| SECOND * (both.worth(stakes) - alone) + spare(both.cost))
            .fold(spare(self.cost), f32::max)
    }
}

#[derive(Clone, Copy)]
pub struct Pick<'c> {
    pub chain: &'c Candidate,
    /// What the rest of the turn may add to it, in HP.
    pub sequel: f32,
}

pub struct Ranking<'c> {
    /// Each chain with the worth of a turn that it opens.
    rated: Vec<(f32, Pick<'c>)>,
    likeness: f32,
}

impl<'c> Ranking<'c> {
    /// `might` multiplies the damage that the chains promise.
    pub fn new(
        query: &CombatQuery,
        search: &Search,
        stakes: &Stakes,
        chains: &'c [Candidate],
        might: f32,
    ) -> Self {
        let guesses = Vec::from_iter(
            chains.iter().map(|chain| Guess::of(query, search, stakes, chain, might)),
        );
        let rated = guesses.iter().zip(chains).map(|(guess, chain)| {
            let sequel = guess.sequel(&guesses, stakes, search.links.energy());
            (guess.worth(stakes) + sequel, Pick { chain, sequel: OPTIMISM * sequel })
        });
        Self { rated: rated.collect(), likeness: LIKENESS * stakes.rates.energy }
    }

    /// The chain with this index, if any, and then each time the best that is unlike those before.
    pub fn picks(self, mut first: Option<usize>) -> impl Iterator<Item = Pick<'c>> {
        let Self { mut rated, likeness } = self;
        let burnt = |pick: &Pick| pick.chain.wick.cells | pick.chain.wick.inside;
        std::iter::from_fn(move || {
            let best = || (0..rated.len()).max_by(|&a, &b| rated[a].0.total_cmp(&rated[b].0));
            let place = first.take().or_else(best)?;
            let (_, pick) = rated.swap_remove(place);
            for (rating, other) in &mut rated {
                let (ours, theirs) = (burnt(&pick), burnt(other));
                *rating -= likeness * (ours & theirs).len() as f32 / (ours | theirs).len() as f32;
            }
            Some(pick)
        })
    }
}
