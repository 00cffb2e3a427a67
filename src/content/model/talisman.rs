//! Talismans: carried in a pouch, and used once in a fight.

use super::{DrawRules, EffectAction, PowerAction, Text};

#[derive(Clone, Debug)]
pub struct Talisman {
    pub name: Text,
    pub desc: Text,
    pub draw: DrawRules,
    pub price: i32,
    /// What it does to the cells that the player aims it at, before its actions.
    pub aimed: Option<PowerAction>,
    pub actions: Vec<EffectAction>,
}

impl Talisman {
    /// How many cells the player names.
    pub fn aims(&self) -> usize {
        self.aimed.map_or(0, PowerAction::aims)
    }
}

/// How many a player can carry.
pub const POUCH: usize = 3;
