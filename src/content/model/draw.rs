//! What decides whether chance brings an entry, and how often.

use super::{ActId, ChallengeId, ClassId, named};

/// The `weight` of an entry that gives none.
pub const USUAL_WEIGHT: u32 = 100;

named! {
    Rarity {
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
        /// Never drawn at random: something names it.
        Special = "special",
    }
}

/// These bind only chance: what a deck, a boon or an event names is given whatever they say.
#[derive(Clone, Debug)]
pub struct DrawRules {
    pub rarity: Rarity,
    /// In percent of the odds of its rarity; 1 or more.
    pub weight: u32,
    /// Empty for any class.
    pub classes: Vec<ClassId>,
    /// Empty for any act.
    pub acts: Vec<ActId>,
    pub unlock: Option<Unlock>,
}

impl Default for DrawRules {
    fn default() -> Self {
        Self {
            rarity: Rarity::Common,
            weight: USUAL_WEIGHT,
            classes: vec![],
            acts: vec![],
            unlock: None,
        }
    }
}

impl DrawRules {
    pub fn suits_class(&self, class: ClassId) -> bool {
        self.classes.is_empty() || self.classes.contains(&class)
    }

    pub fn suits_act(&self, act: ActId) -> bool {
        self.acts.is_empty() || self.acts.contains(&act)
    }

    /// Whether every class of every profile can draw it.
    pub fn is_for_everyone(&self) -> bool {
        self.rarity != Rarity::Special && self.classes.is_empty() && self.unlock.is_none()
    }
}

/// What a profile must have done, all of it, before its runs draw an entry.
#[derive(Clone, Copy, Debug)]
pub struct Unlock {
    /// Over all its runs.
    pub score: i32,
    pub runs: i32,
    pub wins: i32,
    pub challenge: Option<ChallengeId>,
}

/// The odds of one entry of each rarity, against the others in its pool; each 1 or more.
#[derive(Clone, Copy, Debug)]
pub struct RarityOdds {
    pub common: u32,
    pub uncommon: u32,
    pub rare: u32,
}

impl RarityOdds {
    pub fn of(&self, rarity: Rarity) -> u32 {
        match rarity {
            Rarity::Common => self.common,
            Rarity::Uncommon => self.uncommon,
            Rarity::Rare => self.rare,
            Rarity::Special => 0,
        }
    }
}
