//! What an imp can be expected to cost, in HP.

use crate::content::{Amount, Count, EffectAction, EffectKind, Habit, ImpKind, Per, Stat, Verb};
use crate::rules::{Cell, Cells, CombatQuery, Imp, SIDE};

/// The share of the enemies' coming attacks that is expected to get through.
pub const LEAK: f32 = 0.7;
pub const GOLD: f32 = 0.12;
/// The hits that the player lands in a turn, each of which armor blunts.
pub const HITS: f32 = 1.6;
/// The rows that a block sinks in a turn through the player's own chains.
const DIGGING: f32 = 0.4;
/// The share of imps that outlive a turn in which the player could go for them.
const SURVIVAL: f32 = 0.8;

/// What things are worth in HP, for one decision.
#[derive(Clone, Copy)]
pub struct Rates {
    /// A turn of attacking.
    pub turn: f32,
    /// One energy spent on attacking.
    pub energy: f32,
    /// One point of damage to an enemy.
    pub damage: f32,
    /// One drop of oil.
    pub oil: f32,
}

/// The harm that imps of one kind and master do.
#[derive(Clone, Copy)]
struct Menace {
    each_turn: f32,
    on_leaving: f32,
}

/// Each imp among some cells with its cost, in a fight that is to last some turns more.
pub fn imp_costs<'q>(
    query: &'q CombatQuery,
    cells: Cells,
    rates: &'q Rates,
    turns: f32,
) -> impl Iterator<Item = (Cell, Imp, f32)> + 'q {
    let candle = !cells.is_empty() && query.candle_burns();
    let mut known = None;
    cells.iter().filter_map(move |cell| {
        let imp = query.state.board[cell].imp()?;
        let menace = match known {
            Some((same, menace)) if same == (imp.kind, imp.master) => menace,
            _ => known.insert(((imp.kind, imp.master), Menace::of(query, imp, rates, turns))).1,
        };
        let stay = stay(&query.content.imps[imp.kind], cell, candle);
        let leaves = (turns + 1.0 - stay).clamp(0.0, 1.0) / (1.0 + (1.0 - SURVIVAL) * stay);
        let active = stay.min(turns + 0.5).min(SURVIVAL / (1.0 - SURVIVAL));
        Some((cell, imp, menace.each_turn * active + menace.on_leaving * leaves))
    })
}

/// The enemy turns until an imp melts or climbs off the board, that one included.
fn stay(kind: &ImpKind, cell: Cell, candle: bool) -> f32 {
    let own = match kind.habit {
        Some(Habit::Eat) => kind.value as f32,
        Some(Habit::Climb) if cell.row() < kind.value => return 1.0,
        Some(Habit::Climb) => -kind.value as f32,
        Some(Habit::Breed | Habit::Shield | Habit::Mend | Habit::Pocket | Habit::Freeze) | None => {
            0.0
        }
    };
    let sinking = f32::from(u8::from(candle)) + DIGGING + own;
    match sinking < 0.0 {
        true => 1.0 + (cell.row() + 1 - kind.value) as f32 / -sinking,
        false if candle => 1.0 + (i32::from(SIDE) - 1 - cell.row()) as f32 / sinking,
        false => f32::from(SIDE * SIDE),
    }
}

impl Menace {
    fn of(query: &CombatQuery, imp: Imp, rates: &Rates, turns: f32) -> Self {
        let (kind, master) = (&query.content.imps[imp.kind], usize::from(imp.master));
        let strike = LEAK * query.imp_strike(imp) as f32;
        let value = kind.value as f32;
        let counted = counted(query, master, rates);
        let habit = match kind.habit {
            Some(Habit::Shield | Habit::Mend) => {
                value / 100.0 * query.fight.enemies[master].max_hp as f32 * rates.damage
            }
            Some(Habit::Breed) => 0.25 * (strike + rates.energy) + 0.5 * counted,
            Some(Habit::Pocket) => GOLD * (value + 2.0),
            Some(Habit::Freeze) => 0.5 * rates.energy,
            Some(Habit::Eat | Habit::Climb) | None => 0.0,
        };
        let parting = |action: &EffectAction| {
            if let Verb::Status(id) = action.verb
                && query.content.statuses[id].modifies(Stat::HitDamage)
            {
                LEAK * action.amount.value.at(1) as f32 * (0.5 * turns).max(1.0)
            } else if matches!(action.verb, Verb::Summon(_)) {
                1.5 * rates.turn
            } else {
                0.1 * rates.turn
            }
        };
        Self {
            each_turn: habit + counted + 0.05 * rates.energy,
            on_leaving: strike + kind.escaped.iter().map(parting).sum::<f32>(),
        }
    }
}

/// What one more imp adds each turn through its master's effects and moves that count imps.
fn counted(query: &CombatQuery, master: usize, rates: &Rates) -> f32 {
    let enemy = &query.fight.enemies[master];
    let each = |amount: &Amount| match amount.per == Some(Per::Count(Count::Imp)) {
        true => amount.value.at(1) as f32 / amount.every.max(1) as f32,
        false => 0.0,
    };
    let effects = query.content.enemies[enemy.kind].effects.iter();
    let standing = effects.map(|effect| match &effect.kind {
        EffectKind::Modifier { stat: Stat::Armor, amount, .. } => {
            HITS * rates.damage * each(amount)
        }
        EffectKind::Modifier { amount, .. } => LEAK * each(amount),
        EffectKind::Triggered { action, .. } => LEAK * each(&action.amount),
    });
    let intents = enemy.intents(query.content);
    let actions = intents.iter().flat_map(|intent| &intent.actions);
    let moves: f32 = actions.map(|action| each(&action.amount) * f32::from(action.times)).sum();
    standing.sum::<f32>() + LEAK * moves / intents.len() as f32
}
