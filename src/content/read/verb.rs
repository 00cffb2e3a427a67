//! The words for actions, with who can do each, when, and with what value.

use super::node::Range;
use crate::content::{MAX_AMOUNT, Named, named};

named! {
    VerbSpec {
        Damage = "damage",
        LoseHp = "loseHp",
        Wound = "wound",
        Defend = "defend",
        LoseDefense = "loseDefense",
        Heal = "heal",
        HealPercent = "healPercent",
        Status = "status",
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
        Count = "count",
        Reset = "reset",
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
        Imp = "imp",
        Devour = "devour",
        Oil = "oil",
        Flip = "flip",
        Snuff = "snuff",
        Banish = "banish",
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
        Talisman = "talisman",
        Pick = "pick",
        Chest = "chest",
        LevelCard = "levelCard",
        AddCopy = "addCopy",
        RemoveCopy = "removeCopy",
        Seal = "seal",
        Fight = "fight",
    }
}

/// What the checker knows of a verb.
pub struct Grammar {
    pub doers: Doers,
    pub place: PlaceRule,
    pub target: TargetRule,
    pub value: ValueRule,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doers {
    Player,
    Enemy,
    Anyone,
}

/// Where an action can take place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlaceRule {
    Anywhere,
    Fight,
    /// Only on the `chain` trigger.
    Chain,
    BetweenFights,
}

/// Whom an action can be aimed at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TargetRule {
    Nobody,
    Player,
    Enemy,
    Either,
}

/// What an action's `value` can be.
pub enum ValueRule {
    /// It takes none, and this stands for it.
    Fixed(i32),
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

    pub fn grammar(self) -> Grammar {
        use {Doers as By, PlaceRule as In, TargetRule as At, ValueRule::*, VerbSpec::*};
        let (none, amount) = (Fixed(1), Needed(0..=MAX_AMOUNT));
        let signed = -MAX_AMOUNT..=MAX_AMOUNT;
        let (doers, place, target, value) = match self {
            Damage | Wound | Defend | LoseDefense | Strength | Poison => {
                (By::Anyone, In::Fight, At::Either, amount)
            }
            LoseHp | Heal => (By::Anyone, In::Anywhere, At::Either, amount),
            HealPercent => (By::Anyone, In::Anywhere, At::Either, Needed(0..=100)),
            Status => (By::Anyone, In::Fight, At::Either, Optional(signed, 1)),
            Armor => (By::Anyone, In::Fight, At::Enemy, amount),
            Weak => (By::Anyone, In::Fight, At::Player, amount),
            Burn | Sap => (By::Player, In::Fight, At::Enemy, amount),
            Expose | Stun => (By::Player, In::Fight, At::Enemy, none),
            Evade => (By::Player, In::Fight, At::Nobody, Needed(0..=100)),
            Boost => (By::Player, In::Fight, At::Nobody, Needed(0..=1000)),
            Thorns => (By::Player, In::Fight, At::Nobody, amount),
            Cure => (By::Anyone, In::Fight, At::Either, none),
            Count => (By::Anyone, In::Anywhere, At::Nobody, Optional(signed, 1)),
            Reset => (By::Anyone, In::Anywhere, At::Nobody, none),
            Energy => (By::Player, In::Fight, At::Nobody, Needed(-40..=40)),
            EnergyNext => (By::Anyone, In::Fight, At::Nobody, Needed(-40..=40)),
            Gold => (By::Player, In::Anywhere, At::Nobody, Needed(signed)),
            Steal => (By::Enemy, In::Fight, At::Nobody, amount),
            WindUp | Transform | Devour => (By::Enemy, In::Fight, At::Nobody, none),
            Summon | SwapRows => (By::Anyone, In::Fight, At::Nobody, none),
            Oil => (By::Anyone, In::Fight, At::Nobody, Needed(0..=99)),
            Stone | Frost | Curse | Imp => (By::Anyone, In::Fight, At::Nobody, Optional(0..=64, 1)),
            Bomb => (By::Anyone, In::Fight, At::Nobody, amount),
            Collect => (By::Player, In::Chain, At::Nobody, Limit),
            Shatter | Convert | Snuff | Banish => (By::Player, In::Fight, At::Nobody, Limit),
            Spark | Flip => (By::Player, In::Fight, At::Nobody, none),
            Keep => (By::Player, In::Chain, At::Nobody, Optional(0..=64, 1)),
            Quarters => (By::Player, In::Anywhere, At::Nobody, Needed(-16..=16)),
            Xp => (By::Player, In::Anywhere, At::Nobody, amount),
            Rerolls => (By::Player, In::Anywhere, At::Nobody, Needed(-99..=99)),
            Relic | Card | Talisman | Pick | Chest | LevelCard | AddCopy | RemoveCopy | Seal
            | Fight => (By::Player, In::BetweenFights, At::Nobody, none),
        };
        Grammar { doers, place, target, value }
    }

    pub fn needs_turns(self) -> bool {
        matches!(self, VerbSpec::Burn | VerbSpec::Expose | VerbSpec::Bomb)
    }
}
