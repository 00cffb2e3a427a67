//! What lasts between runs: classes, traits, equipment and challenges.

use super::{CardId, ClassId, Perk, PowerId, Text, named};

#[derive(Clone, Debug)]
pub struct Class {
    pub perk: Perk,
    /// Its starting weapon: by default the first card of its deck.
    pub weapon: CardId,
    /// None only where there are no powers at all.
    pub power: Option<PowerId>,
    /// Never empty. Blocks, copies included, of at most six different actives.
    pub deck: Vec<CardId>,
    /// In souls; 0 is owned from the start.
    pub price: i32,
}

#[derive(Clone, Debug)]
pub struct Trait {
    pub perk: Perk,
    pub price: i32,
}

#[derive(Clone, Debug)]
pub struct Equipment {
    pub perk: Perk,
    pub part: BodyPart,
    pub price: i32,
}

named! {
    BodyPart {
        Head = "head",
        Body = "body",
        Hands = "hands",
        Feet = "feet",
    }
}

/// Pays once, at the end of the first run that meets all of it.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub name: Text,
    pub desc: Text,
    pub souls: i32,
    pub class: Option<ClassId>,
    pub at_least: Vec<(RunStat, i32)>,
    pub at_most: Vec<(RunStat, i32)>,
}

named! {
    /// A figure that every run keeps.
    RunStat {
        /// 1 for a win.
        Won = "won",
        /// 1 on Hard.
        Hard = "hard",
        /// 1 in a Daily.
        Daily = "daily",
        Ascension = "ascension",
        Level = "level",
        MaxHp = "maxHp",
        Xp = "xp",
        Fights = "fights",
        Turns = "turns",
        Kills = "kills",
        Elites = "elites",
        Bosses = "bosses",
        /// Bosses beaten without losing HP.
        FlawlessBosses = "flawlessBosses",
        UnderPar = "underPar",
        Nightfalls = "nightfalls",
        LongestChain = "longestChain",
        BiggestHit = "biggestHit",
        SparksUsed = "sparksUsed",
        HazardsCleared = "hazardsCleared",
        MostGold = "mostGold",
        Awakenings = "awakenings",
        Relics = "relics",
        /// The most damage that the hits of one chain came to.
        BestChain = "bestChain",
        Rings = "rings",
        ImpsKilled = "impsKilled",
        Staggers = "staggers",
        /// Those that were cleared.
        SecretActs = "secretActs",
    }
}
