//! The one vocabulary of effects: what each modifies, or when it triggers.

use super::{Amount, Condition, CounterId, EffectAction, Per, Verb, named};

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
    /// What it adds at a level, if it is a modifier that always adds the same.
    pub fn fixed_amount(&self, level: u8) -> Option<i32> {
        match &self.kind {
            EffectKind::Modifier { amount, multiplies: false, .. }
                if amount.per.is_none() && self.conditions.is_empty() =>
            {
                Some(amount.at(level, 1))
            }
            EffectKind::Modifier { .. } | EffectKind::Triggered { .. } => None,
        }
    }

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
