//! The words for deeds, with who can do each, when, and with what value.

use super::node::Range;
use crate::content::{MAX_AMOUNT, Named, named};

named! {
    Verb {
        Damage = "damage",
        LoseHp = "loseHp",
        Defend = "defend",
        LoseDefense = "loseDefense",
        Heal = "heal",
        HealPercent = "healPercent",
        Strength = "strength",
        Armor = "armor",
        Weak = "weak",
        Poison = "poison",
        Burn = "burn",
        Expose = "expose",
        Sap = "sap",
        Stun = "stun",
        Evade = "evade",
        Boost = "boost",
        Thorns = "thorns",
        Cure = "cure",
        Energy = "energy",
        EnergyNext = "energyNext",
        Gold = "gold",
        Steal = "steal",
        WindUp = "windUp",
        Summon = "summon",
        Transform = "transform",
        SwapRows = "swapRows",
        Stone = "stone",
        Frost = "frost",
        Curse = "curse",
        Bomb = "bomb",
        Collect = "collect",
        Shatter = "shatter",
        Convert = "convert",
        Spark = "spark",
        Keep = "keep",
        Quarters = "quarters",
        Xp = "xp",
        Rerolls = "rerolls",
        Relic = "relic",
        Card = "card",
        Pick = "pick",
        Chest = "chest",
        LevelCard = "levelCard",
        AddCopy = "addCopy",
        RemoveCopy = "removeCopy",
        Fight = "fight",
    }
}

/// Where a deed can take place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Anywhere,
    Fight,
    /// Only on the `chain` trigger.
    Chain,
    BetweenFights,
}

/// Whom a deed can be aimed at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Nobody,
    Player,
    Enemy,
    Either,
}

/// What a deed's `value` can be.
pub enum Worth {
    None,
    Needed(Range),
    /// With this default.
    Optional(Range, i32),
    /// The most cells that it affects; 0, the default, is no limit.
    Limit,
}

impl Verb {
    /// The spelling as an intent's `kind`.
    pub fn kind(self) -> String {
        let name = if self == Verb::Damage { "attack" } else { self.name() };
        name[..1].to_uppercase() + &name[1..]
    }

    pub fn for_enemies(self) -> bool {
        use Verb::*;
        self.only_for_enemies()
            || matches!(self, Damage | LoseHp | Defend | LoseDefense | Heal | HealPercent)
            || matches!(self, Strength | Armor | Weak | Poison | EnergyNext | SwapRows | Summon)
            || matches!(self, Stone | Frost | Curse | Bomb)
    }

    pub fn only_for_enemies(self) -> bool {
        matches!(self, Verb::Steal | Verb::WindUp | Verb::Transform)
    }

    pub fn stage(self) -> Stage {
        use Verb::*;
        match self {
            LoseHp | Heal | HealPercent | Gold | Quarters | Xp | Rerolls => Stage::Anywhere,
            Collect | Keep => Stage::Chain,
            Relic | Card | Pick | Chest | LevelCard | AddCopy | RemoveCopy | Fight => {
                Stage::BetweenFights
            }
            _ => Stage::Fight,
        }
    }

    pub fn aim(self) -> Aim {
        use Verb::*;
        match self {
            Damage | LoseHp | Defend | LoseDefense | Heal | HealPercent | Strength | Poison => {
                Aim::Either
            }
            Armor | Burn | Expose | Sap | Stun => Aim::Enemy,
            Weak => Aim::Player,
            _ => Aim::Nobody,
        }
    }

    pub fn worth(self) -> Worth {
        use Verb::*;
        match self {
            Damage | LoseHp | Defend | LoseDefense | Heal | Strength | Armor | Weak | Poison
            | Burn | Sap | Thorns | Steal | Bomb | Xp => Worth::Needed(0..=MAX_AMOUNT),
            Gold => Worth::Needed(-MAX_AMOUNT..=MAX_AMOUNT),
            HealPercent | Evade => Worth::Needed(0..=100),
            Boost => Worth::Needed(0..=1000),
            Energy | EnergyNext => Worth::Needed(-40..=40),
            Quarters => Worth::Needed(-16..=16),
            Rerolls => Worth::Needed(-99..=99),
            Stone | Frost | Curse | Keep => Worth::Optional(0..=64, 1),
            Collect | Shatter | Convert => Worth::Limit,
            _ => Worth::None,
        }
    }

    pub fn takes_turns(self) -> bool {
        matches!(self, Verb::Burn | Verb::Expose | Verb::Bomb)
    }
}
