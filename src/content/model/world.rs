//! What a run meets between fights: acts, relics, events and boons.

use super::{Condition, DrawRules, Effect, EffectAction, Text, ThreadId, Verb, named};

/// A named set of effects.
#[derive(Clone, Debug, Default)]
pub struct Perk {
    pub name: Text,
    pub desc: Text,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub struct Relic {
    pub perk: Perk,
    /// Its `desc` with the placeholders left in, for the figures of a stack.
    pub template: Text,
    pub draw: DrawRules,
    pub price: i32,
    /// Only bosses offer a mask.
    pub is_mask: bool,
}

named! {
    /// What stands at a place on the map.
    NodeKind {
        Fight = "fight",
        Elite = "elite",
        Shop = "shop",
        Rest = "rest",
        Chest = "chest",
        Event = "event",
        Boss = "boss",
    }
}

#[derive(Clone, Debug)]
pub struct Act {
    /// Its effects hold throughout the act.
    pub perk: Perk,
    /// Floors, the rest and the boss included; 4 to 12.
    pub floors: u8,
    /// XP and gold for a normal fight.
    pub xp: i32,
    pub gold: i32,
    /// The most gold that blocks can give in one fight.
    pub purse: i32,
    /// What replaces plain fights on its map, placed in this order while there is room.
    pub nodes: Vec<NodeKind>,
    /// The finished tales that open it; 0 unless it is secret.
    pub tales: i32,
}

impl Act {
    pub fn is_secret(&self) -> bool {
        self.tales > 0
    }
}

/// An event on the map.
#[derive(Clone, Debug)]
pub struct MapEvent {
    pub name: Text,
    pub desc: Text,
    pub draw: DrawRules,
    /// One to four, of which one at least has no condition or price.
    pub choices: Vec<Choice>,
    /// With this, it comes only to a run that holds the thread, and before any other event.
    pub follows: Option<ThreadId>,
}

impl MapEvent {
    /// Those that its outcomes leave.
    pub fn threads(&self) -> impl Iterator<Item = ThreadId> {
        self.choices.iter().flat_map(Choice::threads)
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub name: Text,
    /// What it costs and gives, in plain words.
    pub desc: Text,
    /// Gold paid.
    pub price: i32,
    pub conditions: Vec<Condition>,
    /// Never empty; one is drawn by weight.
    pub outcomes: Vec<ChoiceOutcome>,
}

impl Choice {
    /// Those of every outcome.
    pub fn actions(&self) -> impl Iterator<Item = &EffectAction> {
        self.outcomes.iter().flat_map(|outcome| &outcome.actions)
    }

    /// Those that its outcomes leave.
    pub fn threads(&self) -> impl Iterator<Item = ThreadId> {
        self.outcomes.iter().filter_map(|outcome| outcome.thread)
    }

    /// Whether it offers anything. One that does not is a toll, or nothing at all.
    pub fn is_trade(&self) -> bool {
        self.actions().any(EffectAction::is_gain) || self.threads().next().is_some()
    }
}

/// How an action reads between fights.
impl EffectAction {
    /// Whether it is offered as something to have.
    pub fn is_gain(&self) -> bool {
        self.verb != Verb::LoseHp && self.amount.value.at(1) > 0
    }

    /// Whether it takes something, or puts it at risk.
    pub fn is_cost(&self) -> bool {
        matches!(self.verb, Verb::LoseHp | Verb::Fight(_)) || self.amount.value.at(1) < 0
    }
}

#[derive(Clone, Debug)]
pub struct ChoiceOutcome {
    /// 1 or more.
    pub weight: u32,
    pub desc: Text,
    pub actions: Vec<EffectAction>,
    pub thread: Option<ThreadId>,
}

/// One of the gifts that a run opens with.
#[derive(Clone, Debug)]
pub struct Boon {
    pub name: Text,
    pub desc: Text,
    /// The art name of its icon, such as `ui/heart-full`.
    pub art: String,
    pub draw: DrawRules,
    pub actions: Vec<EffectAction>,
}

#[derive(Clone, Debug, Default)]
pub struct Modes {
    pub hard: Perk,
    /// Each level adds its effects to those below it.
    pub ascension: Vec<Perk>,
    /// Its modifiers count once for each level past the designed ones.
    pub endless: Perk,
}
