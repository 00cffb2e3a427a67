//! Who owns an effect and when it happens, which decide what makes sense in it.

use super::verb::{Doers, PlaceRule, VerbSpec};
use crate::content::{Count, Holders, Stat, Trigger};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// Only actives and passives have levels, and all but passives are blocks.
    Card {
        has_levels: bool,
        is_block: bool,
    },
    /// A relic.
    Item,
    /// A class, trait, piece of equipment, mode or twist: held from the start of a run.
    Run,
    /// An act, an environment or a thread: never gained.
    Place,
    Enemy,
    Status(Holders),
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
    /// Those for whom its effects act.
    pub fn sides(self) -> Holders {
        match self {
            Self::Status(holders) => holders,
            Self::Enemy => Holders::Enemy,
            Self::Card { .. } | Self::Item | Self::Run | Self::Place | Self::MapEvent => {
                Holders::Player
            }
        }
    }

    pub fn is_status(self) -> bool {
        matches!(self, Self::Status(_))
    }

    pub fn is_block(self) -> bool {
        matches!(self, Self::Card { is_block: true, .. })
    }

    /// The scope of an effect of this owner's on a trigger, or why it cannot have one.
    pub fn on(self, trigger: Trigger) -> Result<Scope, &'static str> {
        use Trigger::*;
        let sides = match trigger {
            Tick if !self.is_status() => return Err("only a status has this trigger"),
            Gained | Rested | FightWon if self.is_status() => return Err(ONLY_IN_FIGHTS),
            Gained if self == Owner::Place => {
                return Err("an act, an environment or a thread is never gained");
            }
            FightStart | TurnStart | TurnEnd | Tick => Holders::Both,
            Struck | Died | Rage | Staggered => Holders::Enemy,
            Gained | Chain | Hit | Kill | Attacked | Evaded | Healed | Cleared | Lethal | Power
            | FightWon | Rested => Holders::Player,
        };
        self.narrowed(sides, Moment::Trigger(trigger)).ok_or(match sides {
            Holders::Enemy => "only an enemy has this trigger",
            Holders::Player | Holders::Both => {
                "an enemy's triggers are fightStart, turnStart, turnEnd, struck, staggered, died and rage"
            }
        })
    }

    /// The scope of a modifier of this owner's, or why it cannot have one.
    pub fn modifying(self, stat: Stat) -> Result<Scope, &'static str> {
        use Stat::*;
        let is_of_the_run = matches!(stat, Par | Purse | XpPercent | EnemyHpPercent)
            || matches!(stat, PricePercent | RestPercent | SoulsPercent);
        if is_of_the_run && self.is_status() {
            return Err(ONLY_IN_FIGHTS);
        }
        let shared = matches!(stat, DamagePercent | HitDamage | TakenPercent | Armor);
        self.narrowed(if shared { Holders::Both } else { Holders::Player }, Moment::Modifier(stat))
            .ok_or("an enemy's stats are damagePercent, hitDamage, takenPercent and armor")
    }

    /// A status that either side can hold is checked only for the side that the moment comes to.
    fn narrowed(self, sides: Holders, moment: Moment) -> Option<Scope> {
        let owner = match self.sides() {
            own if own == sides || sides == Holders::Both => self,
            Holders::Both => Owner::Status(sides),
            Holders::Player | Holders::Enemy => return None,
        };
        Some(Scope { owner, moment })
    }
}

impl Scope {
    pub const INTENT: Self = Self { owner: Owner::Enemy, moment: Moment::Intent };
    /// Something that the player does in a fight, apart from any chain.
    pub const IN_FIGHT: Self =
        Self { owner: Owner::Item, moment: Moment::Trigger(Trigger::TurnEnd) };
    pub const CHOICE: Self = Self { owner: Owner::MapEvent, moment: Moment::Choice };

    pub fn is_on(self, trigger: Trigger) -> bool {
        self.moment == Moment::Trigger(trigger)
    }

    /// Whether a chain is being played, so that its length and shape are known.
    pub fn in_chain(self) -> bool {
        match (self.moment, self.owner.sides()) {
            (Moment::Modifier(stat), Holders::Player) => stat.is_of_a_chain(),
            (Moment::Modifier(stat), Holders::Enemy) => {
                matches!(stat, Stat::TakenPercent | Stat::Armor)
            }
            (Moment::Trigger(when), _) => when.is_of_a_chain() || when == Trigger::Struck,
            (Moment::Modifier(_), Holders::Both) | (Moment::Intent | Moment::Choice, _) => false,
        }
    }

    /// Whether it is a modifier that is asked about each block of a chain.
    pub fn is_of_a_block(self) -> bool {
        self.in_chain() && matches!(self.moment, Moment::Modifier(stat) if stat.is_of_a_block())
    }

    /// Why no block's place in the wick can be asked about, if none can.
    pub fn lacks_position(self) -> Option<&'static str> {
        let of_a_hit = self.is_on(Trigger::Hit) || self.is_on(Trigger::Kill);
        match self.in_chain() {
            false => Some(NO_CHAIN),
            true if self.is_of_a_block() || of_a_hit || self.owner.is_block() => None,
            true => Some(
                "no one block is in question at that moment; \"startsWith\" and \"endsWith\" ask about a whole chain",
            ),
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

    /// Why the action cannot be done here, if it cannot.
    pub fn refuses(self, spec: VerbSpec) -> Option<&'static str> {
        let (sides, grammar) = (self.owner.sides(), spec.grammar());
        Some(match grammar.place {
            _ if sides.include_enemies() && grammar.doers == Doers::Player => {
                "an enemy cannot do this"
            }
            _ if sides.include_player() && grammar.doers == Doers::Enemy => {
                "only an enemy can do this"
            }
            _ if spec == VerbSpec::WindUp && self.moment != Moment::Intent => {
                "only an intent winds up"
            }
            _ if spec == VerbSpec::Devour && self.moment != Moment::Intent => {
                "only an intent devours"
            }
            _ if spec == VerbSpec::Fight && self.owner != Owner::MapEvent => {
                "only an event starts a fight"
            }
            _ if spec == VerbSpec::Transform && self.is_on(Trigger::FightStart) => {
                "transforming on arrival could go on without end"
            }
            _ if spec == VerbSpec::Collect && self.owner.is_status() => "a status cannot collect",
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
            Block | Length | Corner | Swept | Snuffed | Slain | Enclosed | Different => {
                (!self.in_chain()).then_some(NO_CHAIN)
            }
            Before => self.lacks_position(),
            Stacks => (!self.owner.is_status()).then_some("only a status has stacks to count"),
            Amount if !matches!(self.moment, Moment::Trigger(_)) => {
                Some("only a triggered effect has an amount to count")
            }
            Amount | Chain | Energy | Defense | Enemy | Hazard | Imp | Oil | Spark | Turn => {
                self.lacks_fight()
            }
        }
    }

    pub fn lacks_fight(self) -> Option<&'static str> {
        (!self.knows_fight()).then_some(NO_FIGHT)
    }
}

pub const NO_CHAIN: &str = "this is about a chain, and none is being played at that moment";
const NO_FIGHT: &str = "this is about a fight, and there is none at that moment";
const ONLY_IN_FIGHTS: &str = "a status lasts only while a fight does, so this would never count";
