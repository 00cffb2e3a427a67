//! The words for deeds, with who can do each, when, and with what value.

use super::node::Range;
use crate::content::{MAX_AMOUNT, Named, named};

named! {
    VerbSpec {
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
pub enum PlaceRule {
    Anywhere,
    Fight,
    /// Only on the `chain` trigger.
    Chain,
    BetweenFights,
}

/// Whom a deed can be aimed at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TargetRule {
    Nobody,
    Player,
    Enemy,
    Either,
}

/// What a deed's `value` can be.
pub enum ValueRule {
    None,
    Needed(Range),
    /// With this default.
    Optional(Range, i32),
    /// The most cells that it affects; 0, the default, is no limit.
    Limit,
}

impl VerbSpec {
    /// The spelling as an intent's `kind`.
    pub fn kind(self) -> String {
        let name = if self == VerbSpec::Damage { "attack" } else { self.name() };
        name[..1].to_uppercase() + &name[1..]
    }

    pub fn for_enemies(self) -> bool {
        use VerbSpec::*;
        self.only_for_enemies()
            || matches!(self, Damage | LoseHp | Defend | LoseDefense | Heal | HealPercent)
            || matches!(self, Strength | Armor | Weak | Poison | EnergyNext | SwapRows | Summon)
            || matches!(self, Stone | Frost | Curse | Bomb)
    }

    pub fn only_for_enemies(self) -> bool {
        matches!(self, VerbSpec::Steal | VerbSpec::WindUp | VerbSpec::Transform)
    }

    pub fn stage(self) -> PlaceRule {
        use VerbSpec::*;
        match self {
            LoseHp | Heal | HealPercent | Gold | Quarters | Xp | Rerolls => PlaceRule::Anywhere,
            Collect | Keep => PlaceRule::Chain,
            Relic | Card | Pick | Chest | LevelCard | AddCopy | RemoveCopy | Fight => {
                PlaceRule::BetweenFights
            }
            _ => PlaceRule::Fight,
        }
    }

    pub fn aim(self) -> TargetRule {
        use VerbSpec::*;
        match self {
            Damage | LoseHp | Defend | LoseDefense | Heal | HealPercent | Strength | Poison => {
                TargetRule::Either
            }
            Armor | Burn | Expose | Sap | Stun => TargetRule::Enemy,
            Weak => TargetRule::Player,
            _ => TargetRule::Nobody,
        }
    }

    pub fn worth(self) -> ValueRule {
        use VerbSpec::*;
        match self {
            Damage | LoseHp | Defend | LoseDefense | Heal | Strength | Armor | Weak | Poison
            | Burn | Sap | Thorns | Steal | Bomb | Xp => ValueRule::Needed(0..=MAX_AMOUNT),
            Gold => ValueRule::Needed(-MAX_AMOUNT..=MAX_AMOUNT),
            HealPercent | Evade => ValueRule::Needed(0..=100),
            Boost => ValueRule::Needed(0..=1000),
            Energy | EnergyNext => ValueRule::Needed(-40..=40),
            Quarters => ValueRule::Needed(-16..=16),
            Rerolls => ValueRule::Needed(-99..=99),
            Stone | Frost | Curse | Keep => ValueRule::Optional(0..=64, 1),
            Collect | Shatter | Convert => ValueRule::Limit,
            _ => ValueRule::None,
        }
    }

    pub fn takes_turns(self) -> bool {
        matches!(self, VerbSpec::Burn | VerbSpec::Expose | VerbSpec::Bomb)
    }
}
