//! What a move between fights gained and cost, read off the hero step by step.

use crate::content::{Named, RunStat, named};
use crate::rules::{Rng, RunState, bounded};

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

/// Keeps a ledger by looking at the state between steps, so that no effect can go unlisted.
pub(super) struct Bookkeeper {
    seen: [i32; Measure::ALL.len()],
    /// The combat stream before the move: a step that moves it has rolled dice.
    dice: Rng,
    ledger: Ledger,
    /// The ledger as it stood when luck first had a say.
    pub before_luck: Option<Ledger>,
}

impl Bookkeeper {
    pub fn new(state: &RunState) -> Self {
        let (seen, dice) = (measures(state), state.streams.combat);
        Self { seen, dice, ledger: Ledger::default(), before_luck: None }
    }

    /// Notes that luck has a say in what follows.
    pub fn gamble(&mut self, state: &RunState) {
        self.look(state);
        self.before_luck.get_or_insert_with(|| self.ledger.clone());
    }

    /// Enters what has changed since the last look.
    pub fn look(&mut self, state: &RunState) -> &Ledger {
        if state.streams.combat != self.dice {
            self.before_luck.get_or_insert_with(|| self.ledger.clone());
        }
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
