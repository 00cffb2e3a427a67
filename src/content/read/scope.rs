//! Who owns an effect and when it happens, which decide what makes sense in it.

use super::verb::{PlaceRule, VerbSpec};
use crate::content::{Count, Stat, Trigger};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// An active or a passive: the only owners whose numbers can differ by level.
    LeveledCard,
    /// An awakening, a supply card or a relic.
    Item,
    /// A class, trait, piece of equipment, mode or twist: held from the start of a run.
    Run,
    /// An act or an environment: never gained.
    Place,
    Enemy,
    /// An event or a boon.
    MapEvent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Modifier(Stat),
    Trigger(Trigger),
    Intent,
    Choice,
}

#[derive(Clone, Copy)]
pub struct Scope {
    pub owner: Owner,
    pub moment: Moment,
}

impl Owner {
    /// Why this owner cannot have the trigger, if it cannot.
    pub fn refuses(self, trigger: Trigger) -> Option<&'static str> {
        use Trigger::*;
        match (self, trigger) {
            (_, FightStart | TurnStart | TurnEnd) | (Owner::Enemy, Struck | Died | Rage) => None,
            (Owner::Enemy, _) => Some(
                "an enemy's triggers are fightStart, turnStart, turnEnd, struck, died and rage",
            ),
            (_, Struck | Died | Rage) => Some("only an enemy has this trigger"),
            (Owner::Place, Gained) => Some("an act or an environment is never gained"),
            _ => None,
        }
    }
}

impl Scope {
    pub const INTENT: Self = Self { owner: Owner::Enemy, moment: Moment::Intent };
    pub const CHOICE: Self = Self { owner: Owner::MapEvent, moment: Moment::Choice };

    pub fn is_on(self, trigger: Trigger) -> bool {
        self.moment == Moment::Trigger(trigger)
    }

    /// Whether a chain is being played, so that its length and shape are known.
    pub fn in_chain(self) -> bool {
        use {Stat::*, Trigger::*};
        match self.moment {
            Moment::Modifier(stat) => {
                matches!(stat, Damage | DamagePercent | DefensePercent | HealPercent | GoldPercent)
                    || matches!(stat, ChainBonus | Boost | SparkLength | Burn | Pierce)
            }
            Moment::Trigger(when) => matches!(when, Chain | Hit | Kill | Healed | Cleared),
            Moment::Intent | Moment::Choice => false,
        }
    }

    /// Whether there is a fight to ask about, if only one that has just been won.
    pub fn knows_fight(self) -> bool {
        use Stat::*;
        !matches!(
            self.moment,
            Moment::Choice
                | Moment::Trigger(Trigger::Gained | Trigger::Rested)
                | Moment::Modifier(PricePercent | RestPercent | SoulsPercent)
        )
    }

    /// Whether a fight is going on.
    pub fn in_fight(self) -> bool {
        self.knows_fight() && !self.is_on(Trigger::FightWon)
    }

    /// Why the deed cannot be done here, if it cannot.
    pub fn refuses(self, spec: VerbSpec) -> Option<&'static str> {
        let enemy = self.owner == Owner::Enemy;
        Some(match spec.stage() {
            _ if enemy && !spec.for_enemies() => "an enemy cannot do this",
            _ if !enemy && spec.only_for_enemies() => "only an enemy can do this",
            _ if spec == VerbSpec::WindUp && self.moment != Moment::Intent => {
                "only an intent winds up"
            }
            _ if spec == VerbSpec::Fight && self.owner != Owner::MapEvent => {
                "only an event starts a fight"
            }
            _ if spec == VerbSpec::Transform && self.is_on(Trigger::FightStart) => {
                "transforming on arrival could go on without end"
            }
            PlaceRule::Fight if !self.in_fight() => "this can be done only during a fight",
            PlaceRule::Chain if !self.is_on(Trigger::Chain) => "this needs \"when\": \"chain\"",
            PlaceRule::BetweenFights if self.in_fight() => "this cannot be done during a fight",
            _ => return None,
        })
    }

    /// Why this cannot be counted here, if it cannot.
    pub fn cannot_count(self, count: Count) -> Option<&'static str> {
        use Count::*;
        match count {
            Gold | MissingHp => None,
            Block | Length | Corner | Swept if !self.in_chain() => Some(NO_CHAIN),
            Amount if !matches!(self.moment, Moment::Trigger(_)) => {
                Some("only a triggered effect has an amount to count")
            }
            _ if !self.knows_fight() => Some(NO_FIGHT),
            _ => None,
        }
    }
}

pub const NO_CHAIN: &str = "this is about a chain, and none is being played at that moment";
pub const NO_FIGHT: &str = "this is about a fight, and there is none at that moment";
