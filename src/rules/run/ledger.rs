//! What a move between fights gained and cost, read off the hero step by step.

use crate::content::{Named, RunStat, named};
use crate::rules::{RunState, bounded};

named! {
    Measure {
        Hp = "hp",
        MaxHp = "maxHp",
        Gold = "gold",
        Xp = "xp",
        Rerolls = "rerolls",
    }
}

/// In the order that they came. A gain is kept apart from a loss, so that a stake and its winnings both show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger(pub Vec<(Measure, i32)>);

impl Ledger {
    pub fn net(&self, measure: Measure) -> i32 {
        let entries = self.0.iter().filter(|entry| entry.0 == measure);
        bounded(entries.map(|entry| i64::from(entry.1)).sum::<i64>())
    }

    fn enter(&mut self, measure: Measure, change: i32) {
        let alike =
            |entry: &&mut (Measure, i32)| entry.0 == measure && (entry.1 > 0) == (change > 0);
        match self.0.iter_mut().find(alike) {
            Some(entry) => entry.1 = bounded(entry.1 + change),
            None => self.0.push((measure, change)),
        }
    }
}

/// Keeps a ledger by looking at the field between steps, so that no effect can go unlisted.
pub(super) struct Bookkeeper {
    seen: [i32; Measure::ALL.len()],
    ledger: Ledger,
}

impl Bookkeeper {
    pub fn new(state: &RunState) -> Self {
        Self { seen: measures(state), ledger: Ledger::default() }
    }

    /// Enters what has changed since the last look.
    pub fn look(&mut self, state: &RunState) -> &Ledger {
        let now = measures(state);
        let before = std::mem::replace(&mut self.seen, now);
        for &measure in Measure::ALL {
            let change = now[measure as usize] - before[measure as usize];
            if change != 0 {
                self.ledger.enter(measure, change);
            }
        }
        &self.ledger
    }
}

/// In `Measure::ALL` order.
fn measures(state: &RunState) -> [i32; Measure::ALL.len()] {
    let hero = state.hero;
    [hero.hp, hero.max_hp, hero.gold, state.stats.get(RunStat::Xp), state.rerolls]
}
