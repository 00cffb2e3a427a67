//! The one vocabulary of effects: when it triggers, on what condition, and what it does.

use super::{
    CardId, CounterId, EncounterId, EnemyId, Family, ImpId, Leveled, RelicId, StatusId, TalismanId,
    named,
};

/// No amount in a file or in play goes past this, so that sums cannot overflow.
pub const MAX_AMOUNT: i32 = 9_999_999;

#[derive(Clone, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    /// All must hold.
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Debug)]
pub enum EffectKind {
    /// Changes one of its owner's side's numbers whenever the rules ask for it.
    Modifier {
        stat: Stat,
        amount: Amount,
        /// The amount is a percentage that multiplies the rest, instead of adding up with them.
        multiplies: bool,
        order: Order,
    },
    Triggered {
        when: Trigger,
        action: EffectAction,
        limit: Option<Limit>,
        /// In percent.
        chance: u8,
    },
}

/// How a modifier depends on where blocks lie in the wick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Ignored,
    /// It is asked about each block by itself.
    Matters,
    /// Likewise, and though a block owns it, it is asked about the chain's other blocks too.
    ReachesOthers,
}

/// How often a triggered effect can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub uses: u8,
    pub each: Period,
}

/// A number that effects raise, reset, count and test. It starts at 0.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub lasts: Period,
    pub max: Option<i32>,
}

/// What a card or relic shows of what it remembers. Apart from a run it is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// Of its [`shown_counter`].
    pub count: i32,
    /// Of its [`shown_limit`].
    pub spent: i32,
}

/// An entry shows the first counter that its effects name.
pub fn shown_counter(effects: &[Effect]) -> Option<CounterId> {
    effects.iter().find_map(Effect::counter)
}

/// It shows the uses of its first effect that has several; this gives that effect's index too.
pub fn shown_limit(effects: &[Effect]) -> Option<(u16, Limit)> {
    (0..)
        .zip(effects)
        .find_map(|(index, effect)| Some((index, effect.limit().filter(|limit| limit.uses > 1)?)))
}

impl Effect {
    pub fn amount(&self) -> &Amount {
        match &self.kind {
            EffectKind::Modifier { amount, .. } => amount,
            EffectKind::Triggered { action, .. } => &action.amount,
        }
    }

    /// The counter that it reads, or else the one that it changes or tests.
    pub fn counter(&self) -> Option<CounterId> {
        if let Some(Per::Counter(id)) = self.amount().per {
            return Some(id);
        }
        if let EffectKind::Triggered { action, .. } = &self.kind
            && let Verb::Count(id) | Verb::Reset(id) = action.verb
        {
            return Some(id);
        }
        self.conditions.iter().find_map(|&condition| {
            let (Condition::MinCount(id, _) | Condition::MaxCount(id, _)) = condition else {
                return None;
            };
            Some(id)
        })
    }

    pub fn limit(&self) -> Option<Limit> {
        if let EffectKind::Triggered { limit, .. } = self.kind { limit } else { None }
    }

    pub fn order(&self) -> Order {
        if let EffectKind::Modifier { order, .. } = self.kind { order } else { Order::Ignored }
    }
}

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

/// `value` at the owner's level, times the whole number of `every`s in what `per` counts.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub value: Leveled,
    pub per: Option<Per>,
    /// 1 or more.
    pub every: i32,
    pub max: Option<Leveled>,
}

/// What an amount can grow with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    Count(Count),
    Counter(CounterId),
    Status(Whose, StatusId),
}

/// The fighter that an amount or a condition asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Player,
    /// The enemy involved; failing that, the front one.
    Target,
}

named! {
    Count {
        /// The owning card's blocks fired; for any other owner, all blocks fired.
        Block = "block",
        Length = "length",
        /// Changes of direction along the wick.
        Corner = "corner",
        /// Blocks taken along for free.
        Swept = "swept",
        /// Chains played earlier this turn.
        Chain = "chain",
        Energy = "energy",
        Defense = "defense",
        Gold = "gold",
        MissingHp = "missingHp",
        Enemy = "enemy",
        Hazard = "hazard",
        /// An enemy counts its own; anyone else, all.
        Imp = "imp",
        /// The omens, the imps and all the cells that the chain burns by passing through or round them.
        Snuffed = "snuffed",
        Slain = "slain",
        Enclosed = "enclosed",
        /// The different cards that the chain links.
        Different = "different",
        Oil = "oil",
        Spark = "spark",
        Turn = "turn",
        /// The blocks of the wick before the one in question.
        Before = "before",
        /// The amount of the status that owns the effect.
        Stacks = "stacks",
        /// The number the trigger is about: damage dealt, HP healed, hazards cleared, ...
        Amount = "amount",
    }
}

named! {
    Trigger {
        /// Once, when the relic or card is gained, or the run starts with it.
        Gained = "gained",
        /// After the first turn's energy is given; for an enemy, when it appears.
        FightStart = "fightStart",
        TurnStart = "turnStart",
        TurnEnd = "turnEnd",
        /// After a chain's hits; the amount is the sum of them.
        Chain = "chain",
        /// After each of a chain's hits on each enemy.
        Hit = "hit",
        Kill = "kill",
        /// An enemy's attack landed on the player, whether or not defense stopped it.
        Attacked = "attacked",
        Evaded = "evaded",
        /// A chain's blocks restored HP.
        Healed = "healed",
        /// A chain cleared hazards.
        Cleared = "cleared",
        /// The player is at 0 HP; healing now saves them.
        Lethal = "lethal",
        FightWon = "fightWon",
        Rested = "rested",
        /// For an enemy: once after each chain that hit it and left it alive.
        Struck = "struck",
        /// For an enemy: it died.
        Died = "died",
        /// For an enemy: its second phase began.
        Rage = "rage",
        /// Its last omen was snuffed.
        Staggered = "staggered",
        /// The class's power was used.
        Power = "power",
        /// For a status: between the player's turn and the enemies' moves, the enemies' first.
        Tick = "tick",
    }
}

named! {
    Period {
        Turn = "turn",
        Fight = "fight",
        Run = "run",
    }
}

named! {
    /// A number that modifiers add to. Percentages add up before they multiply.
    Stat {
        /// Added to each attack block.
        Damage = "damage",
        DamagePercent = "damagePercent",
        DefensePercent = "defensePercent",
        HealPercent = "healPercent",
        GoldPercent = "goldPercent",
        /// Percentage points added to the chain bonus.
        ChainBonus = "chainBonus",
        /// Added to each hit or attack, after every percentage.
        HitDamage = "hitDamage",
        /// Multiplies a whole chain's hits; it is read once, as they begin.
        AttackPercent = "attackPercent",
        /// Multiplies the hits or attacks that its owner takes.
        TakenPercent = "takenPercent",
        Energy = "energy",
        DefenseCap = "defenseCap",
        /// Added to the length that leaves a spark; use a negative number.
        SparkLength = "sparkLength",
        /// Added to a status that the player's side gives.
        Potency = "potency",
        /// Enemy armor ignored.
        Pierce = "pierce",
        /// Taken off each hit or attack on its owner.
        Armor = "armor",
        Evade = "evade",
        Par = "par",
        Purse = "purse",
        XpPercent = "xpPercent",
        PricePercent = "pricePercent",
        /// Percentage points of max HP added to a rest's healing.
        RestPercent = "restPercent",
        SoulsPercent = "soulsPercent",
        /// Added to the number of each imp that comes.
        ImpNumber = "impNumber",
        /// Added to the oil that fills the lantern.
        Lantern = "lantern",
        /// Added to the 100% of a move that its omens carry between them.
        OmenSharePercent = "omenSharePercent",
        /// Above 0, any link may pass over one cell.
        Leap = "leap",
        /// Above 0, a chain may pass any number of sparks.
        ManySparks = "manySparks",
        RefundCap = "refundCap",
        EnemyHpPercent = "enemyHpPercent",
        EnemyDamagePercent = "enemyDamagePercent",
    }
}

impl Amount {
    /// What it comes to at a level, when what `per` counts stands at this.
    pub fn at(&self, level: u8, counted: i32) -> i32 {
        let times = if self.every > 1 { counted / self.every } else { counted };
        let max = i64::from(self.max.map_or(MAX_AMOUNT, |max| max.at(level).abs()));
        (i64::from(self.value.at(level)) * i64::from(times)).clamp(-max, max) as i32
    }
}

impl Stat {
    /// Whether it is asked about each block of a chain.
    pub fn is_of_a_block(self) -> bool {
        use Stat::*;
        matches!(self, Damage | DamagePercent | DefensePercent | HealPercent | GoldPercent)
    }

    /// For these, a block's modifiers count when it is fired, rather than while it is held.
    pub fn is_of_a_chain(self) -> bool {
        use Stat::*;
        self.is_of_a_block()
            || matches!(
                self,
                ChainBonus | SparkLength | Potency | Pierce | HitDamage | AttackPercent
            )
    }
}

impl Trigger {
    /// For these, a block's effects go off when it is fired, rather than while it is held.
    pub fn is_of_a_chain(self) -> bool {
        use Trigger::*;
        matches!(self, Chain | Hit | Kill | Healed | Cleared)
    }
}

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
