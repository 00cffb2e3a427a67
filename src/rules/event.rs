//! What the rules report, in the order that it happened.

use super::{
    Board, BoardEvent, Cell, Cells, Drops, Fight, Fighter, Hero, HitSum, Ledger, Outcome, Source,
};
use crate::content::{Alteration, CardId, Hazard, RelicId, SealId, StatusId, TalismanId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// One step of a fight, or of an effect outside one.
    CombatStep(Box<CombatStep>),
    /// Follows a chain's last hit.
    Summed(HitSum),
    /// A won fight's pay; `xp` includes the bonus for `under_par` turns.
    Spoils {
        xp: i32,
        gold: i32,
        under_par: i32,
    },
    /// A card was gained or rose a level.
    CardGained {
        card: CardId,
        level: u8,
    },
    Altered {
        card: CardId,
        how: Alteration,
    },
    RelicGained(RelicId),
    TalismanGained(TalismanId),
    Sealed {
        card: CardId,
        seal: SealId,
    },
    Awakened {
        from: CardId,
        into: CardId,
    },
    /// All that a move between fights gained and cost.
    Tallied(Ledger),
    ActBegan,
    /// The run is gone from the game; unless it was a trial, the profile has been paid.
    RunEnded(Outcome),
}

/// An event with the state just after it, so that a scene can show each step without working it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CombatStep {
    pub what: CombatEvent,
    pub hero: Hero,
    pub fight: Fight,
    pub board: Board,
}

/// `enemy` is always an index into the fight's enemies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CombatEvent {
    FightBegan,
    TurnBegan,
    TurnEnded,
    /// A turn past par began.
    Nightfall,
    /// A chain was paid for. Its blocks, those `swept` along and the hazards `broken` stay on the board until `Fell`.
    Lit {
        path: Vec<Cell>,
        swept: Cells,
        broken: Cells,
        bonus: i32,
    },
    /// `amount` is before armor, defense and overkill; `card` is the first in the hit.
    Hit {
        enemy: usize,
        card: CardId,
        amount: i32,
        absorbed: i32,
        lost: i32,
    },
    /// Damage to an enemy that is not a hit.
    Harmed {
        enemy: usize,
        by: Harm,
        absorbed: i32,
        lost: i32,
    },
    EnemyHealed {
        enemy: usize,
        amount: i32,
    },
    EnemyDefense {
        enemy: usize,
        amount: i32,
    },
    /// A fighter was given this much of a status, or had it taken away.
    Status {
        holder: Fighter,
        status: StatusId,
        amount: i32,
    },
    Cured(Fighter),
    /// An enemy begins the move that it showed.
    Acts {
        enemy: usize,
    },
    WindsUp {
        enemy: usize,
    },
    /// An enemy loses its move to a status.
    Reels {
        enemy: usize,
        status: StatusId,
    },
    /// An enemy shows its next move.
    Intends {
        enemy: usize,
    },
    Raged {
        enemy: usize,
    },
    Summoned {
        enemy: usize,
    },
    Transformed {
        enemy: usize,
    },
    RowsSwapped,
    Died {
        enemy: usize,
    },
    Hurt {
        by: Harm,
        absorbed: i32,
        lost: i32,
    },
    Evaded {
        enemy: usize,
    },
    /// Healing that nightfall or full HP wasted is reported as 0.
    Healed(i32),
    /// The player's defense rose or fell by this much; likewise the others.
    Defense(i32),
    Gold(i32),
    Energy(i32),
    MaxHp(i32),
    Xp(i32),
    /// A relic, passive or other standing effect is about to act.
    Triggered(Source),
    /// Blocks changed where they lie.
    Changed {
        cells: Cells,
        how: Change,
    },
    Exploded(Cell),
    Board(BoardEvent),
    Fell {
        removed: Cells,
        drops: Box<Drops>,
    },
    /// The board was reshuffled or dealt afresh.
    Shuffled,
    /// On a win, any enemy still alive flees.
    FightEnded(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// By this enemy.
    Attack(usize),
    Status(StatusId),
    Curse,
    Bomb,
    Imp,
    Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Placed(Hazard),
    /// Marks are gone at once; stones and bombs go at the next `Fell`.
    Cleared,
    Converted,
    Sparked,
    /// Blocks of the chain that will stay after all.
    Kept,
    /// Bombs counted down.
    Ticked,
}

/// Where events go. The simulator's log is off, and so costs nothing.
#[derive(Debug)]
pub struct EventLog(Option<Vec<Event>>);

impl EventLog {
    pub fn on() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn off() -> Self {
        Self(None)
    }

    pub(super) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn push(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn into_events(self) -> Vec<Event> {
        self.0.unwrap_or_default()
    }
}

impl Event {
    pub fn begins_fight(&self) -> bool {
        self.step().is_some_and(|step| step.what == CombatEvent::FightBegan)
    }

    pub fn step(&self) -> Option<&CombatStep> {
        match self {
            Self::CombatStep(step) => Some(step),
            _ => None,
        }
    }
}
