//! What an effect can ask before it counts.

use super::{CardId, CounterId, Family, StatusId, Whose, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    MinLength(u8),
    MaxLength(u8),
    /// A block in question is of this family: one in the hit, or else one in the chain.
    Family(Family),
    Card(CardId),
    /// The chain has this many different cards or more.
    Mixed(u8),
    /// This is the turn's nth chain or a later one.
    MinChain(u8),
    MaxChain(u8),
    MaxTurn(u8),
    /// The turn's number is a multiple of this.
    EveryTurns(u8),
    /// The player's HP is at most this percentage.
    HpBelow(u8),
    MinDefense(i32),
    MaxDefense(i32),
    MinGold(i32),
    /// The HP of the enemy involved is at most this percentage.
    TargetHpBelow(u8),
    Tier(Tier),
    /// The wick's first block, or its last, is of this card.
    StartsWith(CardId),
    EndsWith(CardId),
    /// A block in question comes somewhere after one of this card, or next after it.
    After(CardId),
    JustAfter(CardId),
    MinCount(CounterId, i32),
    MaxCount(CounterId, i32),
    /// Whether a fighter holds a status is as given.
    Has(Whose, StatusId, bool),
    /// This is the status that is being given.
    Giving(StatusId),
    /// The flag is as given.
    Is(Flag, bool),
}

named! {
    Tier {
        Normal = "normal",
        Elite = "elite",
        Boss = "boss",
    }
}

named! {
    Flag {
        /// The wick never turns.
        Straight = "straight",
        /// Every link is diagonal.
        Diagonal = "diagonal",
        /// The chain has 4 or more blocks and ends beside its start.
        Loop = "loop",
        /// The chain closes into a ring.
        Ring = "ring",
        /// It burns an omen; an enemy's last omen; an imp.
        Snuffs = "snuffs",
        Staggers = "staggers",
        Slays = "slays",
        /// It passes through the bottom row.
        Bottom = "bottom",
        /// It links the blocks of only one card.
        Pure = "pure",
        FullLantern = "fullLantern",
        FullDefense = "fullDefense",
        Spark = "spark",
        /// A block in question costs 2 or more.
        Heavy = "heavy",
        /// A block in question hits once per block.
        Separate = "separate",
        /// A block in question is the wick's first; its last.
        First = "first",
        Last = "last",
        /// The block in question lies so to a block of the card that owns the effect.
        AfterThis = "afterThis",
        JustAfterThis = "justAfterThis",
        JustBeforeThis = "justBeforeThis",
        /// The chain began with a status that multiplies its attack.
        Boosted = "boosted",
        NoEnergy = "noEnergy",
        TargetUnhurt = "targetUnhurt",
        /// One enemy is left.
        Alone = "alone",
        /// The turn is at or under par.
        InPar = "inPar",
    }
}
