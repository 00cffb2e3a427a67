//! The short and varied list of chains that the planner considers on one board.

use super::rings;
use super::search::{Effort, Found, Search, Worth};
use super::stakes::Stakes;
use crate::content::{Family, Named};
use crate::rules::{Cell, Cells, CombatQuery, MIN_CHAIN, MIN_RING, Wick, enclosed};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// What energy that a chain leaves is worth, as a share of energy spent on attacking.
const SPARE_ENERGY: f32 = 0.6;
/// Longer chains than this are not told apart by their length.
const LONGEST: usize = 23;

/// How many chains to look for.
#[derive(Clone, Copy)]
pub struct Breadth {
    effort: Effort,
    /// The longest chains kept of each family.
    longest: usize,
    /// The best chains kept for what they burn, and how many more that burn something else.
    errands: (usize, usize),
    /// Whether to keep chains that leave energy for another.
    short_ones: bool,
}

impl Breadth {
    /// For the move that is to be made, and for those that are only foreseen.
    pub const WIDE: Self = Self {
        effort: Effort { starts: 2, retreats: 1 },
        longest: 2,
        errands: (4, 2),
        short_ones: true,
    };
    pub const NARROW: Self = Self {
        effort: Effort { starts: 1, retreats: 0 },
        longest: 1,
        errands: (2, 1),
        short_ones: false,
    };
}

/// A chain worth considering, as the best found of its kind.
#[derive(Clone)]
pub struct Candidate {
    pub path: SmallVec<[Cell; 24]>,
    pub wick: Wick,
    pub worth: Worth,
    /// Whether it is here for a shape that some effect minds.
    pub is_shaped: bool,
}

impl Candidate {
    /// As its blocks and its length promise it.
    pub fn damage(&self, query: &CombatQuery) -> f32 {
        self.worth.damage as f32 * query.content.rules.chain_bonus(self.wick.cells.len()) as f32
            / 100.0
    }
}

/// Reasons to try a chain that only the rules can put a number on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variety {
    Plain,
    Straight,
    Looped,
    Sparked,
    Defusing,
}

impl Variety {
    const ALL: [Self; 5] =
        [Self::Plain, Self::Straight, Self::Looped, Self::Sparked, Self::Defusing];
}

/// The chains that have been the best of some kind, each with its score.
struct Shortlist(Vec<(f32, Candidate)>);

/// Where in the shortlist the best of a kind is, from 1.
type Place = Option<std::num::NonZeroU16>;

impl Shortlist {
    fn offer(&mut self, place: &mut Place, score: f32, found: &Found) {
        let &Found { path, wick, worth } = found;
        let entry = || {
            (score, Candidate { path: SmallVec::from_slice(path), wick, worth, is_shaped: false })
        };
        match place.map(|place| &mut self.0[usize::from(place.get()) - 1]) {
            Some(old) if score > old.0 => *old = entry(),
            Some(_) => {}
            None => {
                self.0.push(entry());
                *place = u16::try_from(self.0.len()).ok().and_then(std::num::NonZero::new);
            }
        }
    }

    fn at(&self, place: Place) -> Option<&(f32, Candidate)> {
        place.map(|place| &self.0[usize::from(place.get()) - 1])
    }
}

/// The best chain of each length, and a bit for each length that has one.
#[derive(Clone, Copy, Default)]
struct ByLength([Place; LONGEST + 1], u32);

struct Gatherer<'g> {
    query: &'g CombatQuery<'g>,
    search: &'g Search,
    stakes: &'g Stakes,
    minds_shape: bool,
    list: Shortlist,
    kinds: [[ByLength; Variety::ALL.len()]; Family::ALL.len()],
    /// Heavy blocks can make the strongest chain neither the longest nor the thriftiest.
    strongest: Place,
    /// By the omens, imps and enclosed cells that they burn, and whether they leave energy for another.
    errands: FxHashMap<(Cells, bool), Place>,
}

pub fn of(
    query: &CombatQuery,
    search: &Search,
    stakes: &Stakes,
    breadth: Breadth,
) -> Vec<Candidate> {
    if !search.links.may_afford_a_chain() {
        return Vec::new();
    }
    let kinds =
        query.fight.living().map(|index| &query.content.enemies[query.fight.enemies[index].kind]);
    let mut gatherer = Gatherer {
        query,
        search,
        stakes,
        minds_shape: query.effect_index.minds_shape(query.content) || { kinds }
            .any(|kind| kind.modified.minds_shape),
        list: Shortlist(Vec::with_capacity(48)),
        kinds: Default::default(),
        strongest: None,
        errands: FxHashMap::with_capacity_and_hasher(
            if stakes.cells().is_empty() { 0 } else { 28 },
            Default::default(),
        ),
    };
    // Coins are taken along by other chains, and need one of their own only for an omen or an imp.
    let gold = search.links.members(Family::Gold);
    search.chains_where(
        breadth.effort,
        |group| !(group & !gold).is_empty(),
        |family, found| gatherer.meet(family, &found),
    );
    if gatherer.minds_shape {
        for family in [Family::Attack, Family::Guard] {
            search.lines(family, |found| gatherer.offer(family, Variety::Straight, &found));
        }
    }
    search.through_omens(breadth.effort, stakes.omens, &mut |found| gatherer.offer_errand(&found));
    search.through_imps(breadth.effort, stakes.omens, &mut |found| gatherer.offer_errand(&found));
    rings::tightest(&search.links, |path, wick| {
        gatherer.offer_errand(&Found { path: &path, wick, worth: search.worth(wick.cells) });
    });
    gatherer.finish(breadth)
}

impl Gatherer<'_> {
    fn meet(&mut self, family: Family, found: &Found) {
        let (cells, links) = (found.wick.cells, &self.search.links);
        let closes = found.path.len() >= MIN_RING
            && found.path[0].neighbours().has(found.path[found.path.len() - 1]);
        let variety = match () {
            _ if !(cells & self.stakes.bombs.grown()).is_empty() => Variety::Defusing,
            _ if !(cells & links.sparks()).is_empty() => Variety::Sparked,
            _ if self.minds_shape && closes && family == Family::Attack => Variety::Looped,
            _ => Variety::Plain,
        };
        self.offer(family, variety, found);
        if found.worth.damage > 0 {
            let bonus = self.query.content.rules.chain_bonus(found.path.len());
            self.list.offer(&mut self.strongest, found.worth.damage as f32 * bonus as f32, found);
        }
        self.offer_errand(found);
        if closes && links.has_rings() && !(cells.surrounded() & !cells).is_empty() {
            let mut wick = found.wick;
            wick.inside = enclosed(found.path);
            if !wick.inside.is_empty() {
                self.offer_errand(&Found {
                    path: &[found.path, &found.path[..1]].concat(),
                    wick,
                    worth: found.worth,
                });
            }
        }
    }

    fn offer(&mut self, family: Family, variety: Variety, found: &Found) {
        let Wick { cells, cost, .. } = found.wick;
        let coins = cells.grown() & !cells & self.search.links.members(Family::Gold);
        let score = found.worth.total() as f32 * 16.0 / (cost + 4) as f32 + coins.len() as f32
            - 2.0 * (cells & self.stakes.hazards).len() as f32;
        let (ByLength(places, lengths), length) =
            (&mut self.kinds[family as usize][variety as usize], found.path.len().min(LONGEST));
        *lengths |= 1 << length;
        self.list.offer(&mut places[length], score, found);
    }

    /// What it burns is left out of its score until the end, as it is the same for all of its kind.
    #[inline]
    fn offer_errand(&mut self, found: &Found) {
        let (wick, stakes) = (found.wick, self.stakes);
        let burnt = wick.cells & stakes.cells() | wick.inside;
        if !burnt.is_empty() {
            let length = found.path.len() - usize::from(!wick.inside.is_empty());
            let score = stakes.firing(found.worth, self.query.content.rules.chain_bonus(length))
                - SPARE_ENERGY * stakes.rates.energy * wick.cost as f32;
            let place = self.errands.entry((burnt, self.leaves_energy(&wick))).or_default();
            self.list.offer(place, score, found);
        }
    }

    fn leaves_energy(&self, wick: &Wick) -> bool {
        wick.cost + MIN_CHAIN as i32 <= self.search.links.energy()
    }

    fn finish(self, breadth: Breadth) -> Vec<Candidate> {
        let mut chosen = Vec::with_capacity(32);
        for kinds in &self.kinds {
            for (variety, &ByLength(ref places, lengths)) in Variety::ALL.into_iter().zip(kinds) {
                let longest_first = std::iter::successors(lengths.checked_ilog2(), |&last| {
                    (lengths & ((1 << last) - 1)).checked_ilog2()
                });
                let chains =
                    longest_first.filter_map(|length| self.list.at(places[length as usize]));
                for (rank, (_, chain)) in chains.enumerate() {
                    let is_kept = match variety {
                        Variety::Plain => {
                            rank < breadth.longest
                                || breadth.short_ones && self.leaves_energy(&chain.wick)
                        }
                        Variety::Defusing => rank == 0 || chain.path.len() <= 4,
                        Variety::Straight | Variety::Looped | Variety::Sparked => rank == 0,
                    };
                    if is_kept {
                        let is_shaped = matches!(variety, Variety::Straight | Variety::Looped);
                        chosen.push(Candidate { is_shaped, ..chain.clone() });
                    }
                }
            }
        }
        let strongest = self.list.at(self.strongest).map(|(_, chain)| chain);
        for chain in strongest.into_iter().chain(self.best_errands(breadth)) {
            let burns = |chain: &Candidate| (chain.wick.cells, chain.wick.inside);
            if chosen.iter().all(|old| burns(old) != burns(chain)) {
                chosen.push(chain.clone());
            }
        }
        chosen
    }

    fn best_errands(&self, breadth: Breadth) -> impl Iterator<Item = &Candidate> {
        let (stakes, rates) = (self.stakes, &self.stakes.rates);
        let mut errands =
            Vec::from_iter(self.errands.iter().filter_map(|(&(burnt, _), &place)| {
                let (score, chain) = self.list.at(place)?;
                let (hazards, others) =
                    (chain.wick.inside & stakes.hazards, chain.wick.inside & !stakes.hazards);
                let enclosed =
                    rates.energy * hazards.len() as f32 + rates.oil * others.len() as f32;
                Some((score + stakes.burning(burnt) + enclosed, place, burnt, chain))
            }));
        // Ties go by place, as a map's order differs from one platform to the next.
        errands.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let (best, others) = breadth.errands;
        let (mut covered, mut kept) = (Cells::NONE, 0);
        errands.into_iter().filter_map(move |(.., burnt, chain)| {
            let keep = kept < best || kept < best + others && !(burnt & !covered).is_empty();
            if keep {
                (covered, kept) = (covered | burnt, kept + 1);
            }
            keep.then_some(chain)
        })
    }
}
