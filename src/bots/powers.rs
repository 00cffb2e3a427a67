//! Where the class's power and the talismans are worth trying.

use super::search::Search;
use super::stakes::Stakes;
use crate::content::{Family, Named, PowerAction, TalismanId};
use crate::rules::{Cell, Cells, CombatQuery, MIN_CHAIN, Move};

/// An aim is tried if it looks to gain this share of the oil's worth.
const HOPEFUL: f32 = 0.6;

/// The power, if it looks worth the oil, and if `is_pressed`, each talisman, at their most promising aims.
/// Each comes with a guess at what its aim gains.
pub fn aids(
    query: &CombatQuery,
    search: &Search,
    stakes: &Stakes,
    is_pressed: bool,
) -> Vec<(f32, Move)> {
    let price = HOPEFUL * stakes.rates.oil * query.state.hero.oil as f32;
    // With no chain to follow, rearranging can only put off an imp's strike.
    let is_of_use = |action: &PowerAction| match action {
        PowerAction::Fire(_) => true,
        PowerAction::Paint(_) => search.links.may_afford_a_chain(),
        PowerAction::Swap | PowerAction::Turn => {
            search.links.may_afford_a_chain() || !stakes.imps.is_empty()
        }
    };
    let aims = ranked(query, search, stakes, query.ready_power().filter(is_of_use), price).take(1);
    let aimed = |(pocket, talisman): (u8, TalismanId)| {
        let (gain, aim) = match query.content.talismans[talisman].aimed {
            Some(action) => ranked(query, search, stakes, Some(action), 0.0).next()?,
            None => (0.0, Vec::new()),
        };
        query.talisman_acts(pocket, &aim).then_some((gain, Move::Talisman(pocket, aim)))
    };
    let talismans = query.state.hero.pouch.iter().filter(|_| is_pressed).filter_map(aimed);
    aims.map(|(gain, aim)| (gain, Move::Power(aim))).chain(talismans).collect()
}

/// The most promising aim, however little it gains.
pub fn best_aim(query: &CombatQuery, search: &Search, stakes: &Stakes) -> Option<Vec<Cell>> {
    let any_swap = Cell::all().zip(Cell::all().skip(1)).map(|(one, next)| vec![one, next]);
    let any_swap = any_swap.filter(|aim| query.power_area(aim).is_ok());
    ranked(query, search, stakes, query.ready_power(), f32::MIN)
        .map(|(_, aim)| aim)
        .chain(any_swap)
        .next()
}

/// The legal aims that look to gain more than a price, the best first.
fn ranked(
    query: &CombatQuery,
    search: &Search,
    stakes: &Stakes,
    action: Option<PowerAction>,
    price: f32,
) -> impl Iterator<Item = (f32, Vec<Cell>)> {
    let mut rated = action.map_or(Vec::new(), |action| rated(query, search, stakes, action));
    rated.retain(|&(gain, _)| gain > price);
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    let cells = action.map_or(0, PowerAction::aims);
    let aims = rated.into_iter().map(move |(gain, aim)| (gain, aim[..cells].to_vec()));
    aims.filter(move |(_, aim)| action.is_some_and(|action| query.area_of(action, aim).is_ok()))
}

/// Some aims, each with a guess at its gain. One that takes a single cell has it twice.
fn rated(
    query: &CombatQuery,
    search: &Search,
    stakes: &Stakes,
    action: PowerAction,
) -> Vec<(f32, [Cell; 2])> {
    let outlook = Outlook { query, search, stakes };
    let areas = Cell::all().filter_map(|cell| Some((cell, query.area_of(action, &[cell]).ok()?)));
    let mut rated = Vec::new();
    match action {
        PowerAction::Fire(_) => {
            let mut last = Cells::NONE;
            let areas = areas.filter(|&(_, area)| std::mem::replace(&mut last, area) != area);
            rated.extend(areas.map(|(cell, area)| (outlook.fired(area), [cell; 2])));
        }
        PowerAction::Paint(_) => {
            let gain = outlook.gain();
            rated.extend(areas.map(|(cell, area)| {
                let stronger =
                    0.3 * area.len() as f32 * stakes.firing(search.worth(Cells::of(cell)), 100);
                (gain(outlook.layout().painted(area, cell)) + stronger, [cell; 2])
            }));
        }
        PowerAction::Turn => {
            let gain = outlook.gain();
            let turned = |cell: Cell| gain(outlook.layout().moved(&cell.quarter_turn()));
            rated.extend(Cells::INNER.iter().map(|cell| (turned(cell), [cell; 2])));
        }
        PowerAction::Swap => {
            let gain = outlook.gain();
            let swapped = |[a, b]: [Cell; 2]| gain(outlook.layout().moved(&[(a, b), (b, a)]));
            rated.extend(outlook.swaps().into_iter().map(|pair| (swapped(pair), pair)));
        }
    }
    rated
}

/// The board by colour alone, which is cheap to rearrange.
#[derive(Clone, Copy)]
struct Layout {
    members: [Cells; Family::ALL.len()],
    sparks: Cells,
    imps: Cells,
    /// Where the first imp to be moved came from and went.
    shifted: Option<(Cell, Cell)>,
}

impl Layout {
    fn painted(mut self, area: Cells, model: Cell) -> Self {
        for cells in &mut self.members {
            *cells = if cells.has(model) { *cells | area } else { *cells & !area };
        }
        self
    }

    fn moved(self, moves: &[(Cell, Cell)]) -> Self {
        let places: Cells = moves.iter().map(|&(_, to)| to).collect();
        let carry = |cells: Cells| {
            cells & !places | moves.iter().filter(|way| cells.has(way.0)).map(|way| way.1).collect()
        };
        Self {
            members: self.members.map(carry),
            sparks: carry(self.sparks),
            imps: carry(self.imps),
            shifted: moves.iter().copied().find(|way| self.imps.has(way.0)),
        }
    }

    /// The groups of touching blocks that are large enough for a chain.
    fn groups(&self, family: Family) -> impl Iterator<Item = Cells> {
        (self.members[family as usize] | self.sparks).groups().filter(|all| all.len() >= MIN_CHAIN)
    }
}

struct Outlook<'o> {
    query: &'o CombatQuery<'o>,
    search: &'o Search,
    stakes: &'o Stakes,
}

impl Outlook<'_> {
    fn layout(&self) -> Layout {
        let links = &self.search.links;
        let members = std::array::from_fn(|index| links.members(Family::ALL[index]));
        Layout { members, sparks: links.sparks(), imps: links.imps(), shifted: None }
    }

    fn fired(&self, area: Cells) -> f32 {
        self.stakes.firing(self.search.worth(area), 100) + self.stakes.burning(area)
    }

    /// How much more a layout promises than the board does.
    fn gain(&self) -> impl Fn(Layout) -> f32 {
        let now = self.promise(&self.layout());
        move |layout| self.promise(&layout) - now + self.respite(&layout)
    }

    /// A guess at the worth of a turn: all of the best group's, and half of the next best's.
    fn promise(&self, layout: &Layout) -> f32 {
        let (stakes, energy) = (self.stakes, self.search.links.energy().max(0) as usize);
        let (mut best, mut second) = (0.0_f32, 0.0_f32);
        let reached = stakes.omens | layout.imps.grown();
        for &family in Family::ALL.iter().filter(|_| energy >= MIN_CHAIN) {
            let red = family == Family::Attack;
            let blocks = layout.members[family as usize] | layout.sparks;
            // Other colours count only for the omens and imps that they reach.
            let mut seeds = blocks.crowded() & if red { Cells::ALL } else { reached.grown() };
            while let Some(seed) = seeds.iter().next() {
                let group = blocks.group(seed);
                seeds = seeds & !group;
                let length = group.len().min(energy);
                let imps = group.grown() & layout.imps;
                if !red && (group & reached).is_empty() {
                    continue;
                }
                let bonus = self.query.content.rules.chain_bonus(length) as f32 / 100.0;
                let blocks = if red { length as f32 * bonus } else { -0.5 * MIN_CHAIN as f32 };
                let kills = imps.iter().map(|cell| self.kill(layout, cell, length));
                let worth = blocks * stakes.rates.energy
                    + stakes.burning(group & stakes.omens)
                    + kills.fold(0.0, f32::max);
                (best, second) = (best.max(worth), second.max(worth.min(best)));
            }
        }
        best + 0.5 * second
    }

    /// What a wick of some length gains from the imp that a layout has in a cell.
    fn kill(&self, layout: &Layout, cell: Cell, length: usize) -> f32 {
        let origin = layout.shifted.filter(|way| way.1 == cell).map_or(cell, |way| way.0);
        let imp = self.query.state.board[origin].imp();
        imp.filter(|imp| usize::from(imp.number) <= length).map_or(0.0, |_| self.stakes.at(origin))
    }

    /// Moving an imp far up or down may put off its strike; the judge will know.
    fn respite(&self, layout: &Layout) -> f32 {
        layout.shifted.map_or(0.0, |(from, to)| {
            0.1 * (from.row() - to.row()).abs() as f32 * self.stakes.at(from)
        })
    }

    /// Swaps that bring a spare block to where its colour is wanted, or take an imp elsewhere.
    fn swaps(&self) -> Vec<[Cell; 2]> {
        let (layout, stakes) = (self.layout(), self.stakes);
        let mut swaps = Vec::new();
        let largest = |family| layout.groups(family).max_by_key(|group| group.len());
        let reds = largest(Family::Attack).unwrap_or_default();
        for &family in Family::ALL {
            let members = layout.members[family as usize];
            let wanted = if family == Family::Attack { Cells::ALL } else { stakes.cells().grown() };
            let loneliness = |cell: &Cell| members.group(*cell).len();
            let Some(spare) = (members & !stakes.omens).iter().min_by_key(loneliness) else {
                continue;
            };
            let rest = members & !Cells::of(spare);
            let joins = |cell: &Cell| (cell.neighbours() & rest).iter().nth(1).is_some();
            let gaps = rest.grown() & !members & wanted;
            let gaps = gaps.iter().filter(|cell| stakes.omens.has(*cell) || joins(cell));
            swaps.extend(gaps.map(|gap| [spare, gap]));
        }
        if let Some(imp) = stakes.imps.iter().max_by(|&a, &b| stakes.at(a).total_cmp(&stakes.at(b)))
        {
            let beside_reds = (reds.grown() & !reds).iter().take(2);
            let far = Cells::column(imp).iter().take(1).chain(Cells::under(imp).iter().last());
            swaps.extend(beside_reds.chain(far).map(|to| [imp, to]));
        }
        swaps
    }
}
