//! Statuses: what a fighter can hold for a while, how it builds up, and how it wears off.

use super::{Effect, Modified, Named, Stat, StatusId, Str, Text, Trigger, named};

#[derive(Clone, Debug)]
pub struct StatusKind {
    pub name: Text,
    /// `{n}` and `{turns}` are left in, for the fight to fill.
    pub desc: Text,
    pub on: Holders,
    /// It goes to the giver's opponent unless a target is named, and `cure` ends it.
    pub harmful: bool,
    /// The amount that is given where none is named, and the turns; those are 0 unless it counts turns.
    pub value: i32,
    pub turns: u8,
    pub stacking: Stacking,
    pub renewal: Renewal,
    /// Its amount may be negative.
    pub signed: bool,
    /// The amount given takes the bonus of the chain that gives it.
    pub takes_chain_bonus: bool,
    /// What it loses at each `DecayMoment`.
    pub decay: [Option<Decay>; DecayMoment::ALL.len()],
    /// What takes its place when it has worn off.
    pub becomes: Option<StatusId>,
    /// Statuses that cannot be given to its holder.
    pub blocks: Vec<StatusId>,
    pub skips_move: bool,
    pub lost_on_transform: bool,
    /// Every enemy gains it each turn past par.
    pub given_at_night: bool,
    /// They act for its holder.
    pub effects: Vec<Effect>,
    pub modified: Modified,
    pub look: StatusLook,
}

impl StatusKind {
    pub fn modifies(&self, stat: Stat) -> bool {
        self.modified.stats.has(stat)
    }

    pub fn answers(&self, when: Trigger) -> bool {
        self.modified.answers(when)
    }

    pub fn decay_at(&self, moment: DecayMoment) -> Option<Decay> {
        self.decay[moment as usize]
    }

    /// Whether it stays for the whole fight.
    pub fn is_lasting(&self) -> bool {
        self.decay.iter().all(Option::is_none)
    }
}

const _: () = assert!(Stat::ALL.len() <= 32 && Trigger::ALL.len() <= 32, "widen the bit sets");

named! {
    /// Who can hold a status.
    Holders {
        Player = "player",
        Enemy = "enemy",
        Both = "both",
    }
}

impl Holders {
    pub fn include_player(self) -> bool {
        self != Self::Enemy
    }

    pub fn include_enemies(self) -> bool {
        self != Self::Player
    }
}

named! {
    /// What happens to the amount when a status is given to one who holds it.
    Stacking {
        Add = "add",
        Strongest = "strongest",
        /// The new one stands; of those that one chain or trigger gives, the strongest.
        Replace = "replace",
        /// Each gift runs out in its own time.
        Separate = "separate",
        /// The new one is lost.
        Ignore = "ignore",
    }
}

named! {
    /// What then happens to its turns.
    Renewal {
        Restart = "restart",
        Longest = "longest",
        Extend = "extend",
    }
}

named! {
    /// When a status can wear off, in the order of a round.
    DecayMoment {
        /// The player's turn has been given its energy.
        TurnStart = "turnStart",
        /// The player's chain begins its hits.
        Attack = "attack",
        /// Its holder has had a turn: the player, or an enemy whether it moved or not.
        OwnTurn = "ownTurn",
        /// Just after its own `tick` effects.
        Tick = "tick",
        /// Its holder has lost a move.
        LostMove = "lostMove",
        /// Every enemy has moved.
        RoundEnd = "roundEnd",
    }
}

named! {
    /// What a status loses.
    Decay {
        Turn = "turn",
        One = "one",
        Half = "half",
        All = "all",
    }
}

/// How a status is shown. None of this affects play.
#[derive(Clone, Debug)]
pub struct StatusLook {
    /// A picture's name; without one, its own icon or the stand-in.
    pub art: Option<String>,
    /// The picture in an intent, if that is another.
    pub intent_art: Option<String>,
    pub tint: Tint,
    pub sound: StatusSound,
    pub number: NumberStyle,
    /// The holder's total of this stat is shown, whatever gives it, in place of the amount held.
    pub total: Option<Stat>,
    /// Interface texts that stand for the sentences made from its name and description.
    pub held_text: Option<Str>,
    pub last_turn_text: Option<Str>,
    pub intent_text: Option<Str>,
    pub gained_text: Option<Str>,
}

impl StatusLook {
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        self.art.iter().chain(&self.intent_art)
    }
}

named! {
    Tint {
        White = "white",
        Yellow = "yellow",
        Orange = "orange",
        Green = "green",
        Blue = "blue",
        Violet = "violet",
    }
}

named! {
    StatusSound {
        Armor = "armor",
        Strength = "strength",
        Burn = "burn",
        Poison = "poison",
        Weak = "weak",
        Exposed = "exposed",
        Sapped = "sapped",
        Stun = "stun",
        Evade = "evade",
        Boost = "boost",
        Thorns = "thorns",
        Energy = "energy",
    }
}

named! {
    NumberStyle {
        Plain = "plain",
        Percent = "percent",
        Hidden = "hidden",
    }
}
