//! Enemies, and the groups that they are met in.

use super::{
    ActId, DrawRules, Effect, EffectAction, EnemyId, EnvironmentId, Modified, Pattern, StatusId,
    Text, Tier, Verb,
};

#[derive(Clone, Debug)]
pub struct EnemyKind {
    pub name: Text,
    /// A line for the codex and the long press, saying what its effects do.
    pub desc: Text,
    pub tier: Tier,
    pub max_hp: i32,
    /// What it appears with, and how much of each.
    pub statuses: Vec<(StatusId, i32)>,
    /// Never empty; at most 255.
    pub intents: Vec<Intent>,
    pub effects: Vec<Effect>,
    pub modified: Modified,
    /// With this, it rages once at half HP or less, and takes up these intents (if any) after the one shown.
    pub phase_two: Option<Vec<Intent>>,
    /// Drawn in the air.
    pub floats: bool,
}

impl EnemyKind {
    /// The first attack in its list, as written.
    pub fn first_attack(&self) -> i32 {
        let mut actions = self.intents.iter().flat_map(|intent| &intent.actions);
        let attack = actions.find(|action| action.verb == Verb::Damage);
        attack.map_or(0, |action| action.amount.value.at(1))
    }

    /// The most damage, as written, of a move that casts no omen and so cannot be snuffed.
    pub fn heaviest_sure_move(&self) -> i32 {
        let damage = |intent: &Intent| {
            let attacks = intent.actions.iter().filter(|action| action.verb == Verb::Damage);
            let each = attacks.map(|it| it.amount.value.at(1).saturating_mul(it.times.into()));
            each.fold(0, i32::saturating_add)
        };
        let intents = self.intents.iter().chain(self.phase_two.iter().flatten());
        intents.filter(|intent| intent.omen.is_none()).map(damage).max().unwrap_or(0)
    }
}

/// One move, made of actions done in order.
#[derive(Clone, Debug)]
pub struct Intent {
    /// Never empty.
    pub actions: Vec<EffectAction>,
    /// Shown as a heavy blow.
    pub heavy: bool,
    /// The shape of the marks that carry it.
    pub omen: Option<Pattern>,
}

#[derive(Clone, Debug)]
pub struct Encounter {
    /// Without one, only an event starts it.
    pub act: Option<ActId>,
    pub tier: Tier,
    /// The first and last floor that it is met on, from 1.
    pub floors: (u8, u8),
    /// At most two in each row, and one or more in all.
    pub front: Vec<EnemyId>,
    pub back: Vec<EnemyId>,
    pub environment: Option<EnvironmentId>,
    pub goal: Goal,
    /// Without one, the tier's.
    pub par: Option<u8>,
    pub draw: DrawRules,
}

impl Encounter {
    pub fn enemies(&self) -> impl Iterator<Item = EnemyId> {
        self.front.iter().chain(&self.back).copied()
    }
}

/// How a fight can be won besides killing everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Slay,
    Survive(u8),
    /// The rest flee once this one dies.
    Leader(EnemyId),
}
