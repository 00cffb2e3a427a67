//! The steps in which a move is shown.

use crate::content::{Content, RelicId, Verb};
use crate::rules::{Cell, CombatStep, Term};

/// The hero's death, which no setting or touch makes shorter or longer.
pub const DEATH_SECONDS: f32 = 1.5;

/// One thing to show.
pub enum Cue {
    Enter,
    /// A boss's drop ends.
    Thud,
    CombatStep(Box<CombatStep>),
    /// A block burns and flies off, at this enemy if it is an attack.
    Burn {
        cell: Cell,
        at: Option<usize>,
        length: usize,
    },
    /// The count stands at the damage of the blocks that have burnt so far.
    AddUp(i32),
    /// A term takes the count from one total to the next.
    Chime {
        term: Term,
        before: i32,
        after: i32,
    },
    /// The wick has burnt down, and the hero swings if the chain attacks.
    Release {
        /// A power that fires blocks has no wick.
        end: Option<Cell>,
        length: usize,
        bonus: i32,
        attacks: bool,
    },
    Victory {
        xp: i32,
        gold: i32,
        under_par: i32,
    },
    Relic(RelicId),
}

/// Whether the enemy's next move is a blow at the player.
pub fn strikes(content: &Content, step: &CombatStep, enemy: usize) -> bool {
    let actions = &step.fight.enemies[enemy].next_move(content).actions;
    actions.iter().any(|action| action.verb == Verb::Damage)
}
