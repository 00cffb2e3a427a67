//! What an effect, an intent or a choice does.

use super::{
    Amount, CardId, CounterId, EncounterId, EnemyId, Family, ImpId, RelicId, StatusId, TalismanId,
    named,
};

/// Something done: by a triggered effect, an enemy's intent, a boon or a choice in an event.
#[derive(Clone, Debug)]
pub struct EffectAction {
    pub verb: Verb,
    /// Without one, help goes to the caster and harm to its opponent (`Other`, or the player).
    pub target: Option<Target>,
    pub amount: Amount,
    /// How long a status lasts, or a bomb's countdown.
    pub turns: u8,
    /// Repeats of `damage`; 1 to 9.
    pub times: u8,
}

named! {
    Target {
        Front = "front",
        Back = "back",
        Random = "random",
        All = "all",
        /// The enemy with the least HP; for healing and defense, the one that has lost the most.
        Weakest = "weakest",
        /// The enemy involved in the trigger; failing that, the front one.
        Other = "other",
        Player = "player",
        Own = "self",
    }
}

named! {
    Hazard {
        /// Cannot be linked; a chain that touches it breaks it.
        Stone = "stone",
        /// The block costs more energy.
        Frost = "frost",
        /// The block costs HP to link.
        Curse = "curse",
        /// Cannot be linked; hurts when its countdown ends, unless a chain touches it first.
        Bomb = "bomb",
    }
}

named! {
    /// Cells picked out from the chain just played.
    Shape {
        /// All round the whole chain.
        Touching = "touching",
        /// The eight round its end.
        Around = "around",
        Row = "row",
        Column = "column",
        Diagonals = "diagonals",
        /// Two cells up, down, left and right.
        Cross = "cross",
        /// Onward from its end, in the direction of its last link.
        Ray = "ray",
        /// The whole board; the only shape that works outside a chain.
        Board = "board",
    }
}

/// Some cells, and of the blocks there only one family if it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub shape: Shape,
    pub family: Option<Family>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// From an enemy, an attack. From the player's side, plain damage that no bonus touches.
    Damage,
    /// Past armor and defense; never takes the player's last HP.
    LoseHp,
    /// Past armor and defense, and it can kill.
    Wound,
    Defend,
    LoseDefense,
    Heal,
    /// Heals this percentage of max HP.
    HealPercent,
    /// Gives this much of a status; a negative amount takes some away.
    Status(StatusId),
    /// Ends that status, or every harmful one.
    Cure(Option<StatusId>),
    /// Adds to a counter.
    Count(CounterId),
    Reset(CounterId),
    Energy,
    /// Negative to pay; from an enemy, it steals.
    Gold,
    /// Does nothing, but shows that a heavy blow comes next.
    WindUp,
    Summon(EnemyId),
    Transform(EnemyId),
    SwapRows,
    /// Puts `value` of them on the board; for a bomb, one that deals `value` after `turns`.
    Place(Hazard),
    Imp(ImpId),
    /// Takes the blocks under the enemy's omens.
    Devour,
    /// An enemy's drains the lantern.
    Oil,
    /// Turns the board upside down.
    Flip,
    /// Puts out omens, or kills imps, the lowest first; `value` at most, if not 0.
    Snuff,
    Banish,
    /// On `chain` only: fires these blocks too, free and without the chain bonus; `value` at most, if not 0.
    Collect(Area),
    /// Clears the hazards there; `value` at most, if not 0.
    Shatter(Shape),
    /// Turns up to `value` blocks there into this card.
    Convert(Area, CardId),
    /// Leaves a spark where the chain ended; outside a chain, anywhere.
    Spark,
    /// On `chain` only: the first `value` blocks stay on the board.
    Keep,
    /// Grows max HP (or shrinks it) by this many quarter hearts.
    Quarters,
    Xp,
    Rerolls,
    /// That relic, or a random one.
    Relic(Option<RelicId>),
    /// That card, or a level of it.
    Card(CardId),
    /// That talisman, or a random one.
    Talisman(Option<TalismanId>),
    Pick,
    Chest,
    /// The player chooses a card to change.
    Alter(Alteration),
    Fight(EncounterId),
}

named! {
    Alteration {
        Level = "levelCard",
        AddCopy = "addCopy",
        RemoveCopy = "removeCopy",
        /// It takes a seal, whatever its level.
        Seal = "seal",
    }
}
