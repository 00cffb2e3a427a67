//! What each enemy will really do, once all that comes before its move has happened.

use super::{Odds, Span};
use crate::content::{EffectKind, StatusId, Trigger, Verb};
use crate::rules::engine::Trace;
use crate::rules::{CombatQuery, Enemy, EventLog, IntentPart, Omens};

/// A number that the rules may or may not come to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntentAmount {
    used: Option<Span>,
    /// What it would be, if it is never used.
    otherwise: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IntentPreview {
    /// As the chain leaves it.
    pub enemy: Enemy,
    /// If it lives.
    pub omens_left: Span,
    /// Its move's actions, in order.
    pub parts: Vec<(IntentPart, IntentAmount)>,
    /// The damage that it answers a chain with, if it has such an answer.
    pub counter: Option<IntentAmount>,
    /// What its imps add to each blow.
    pub imp_strength: i32,
    /// Whether it lasts until its move, and whether it then loses that to a stun or a stagger.
    pub lasts: Odds,
    pub stunned: Odds,
    /// The status that stuns it, if it holds one already.
    pub stunned_by: Option<StatusId>,
}

/// One way for a chain and the enemy turn to go.
pub(super) struct Playout {
    pub chain: Vec<Trace>,
    pub turn: Vec<Trace>,
    pub lost: bool,
}

impl IntentAmount {
    fn unused(otherwise: i32) -> Self {
        Self { used: None, otherwise }
    }

    pub fn span(self) -> Span {
        self.used.unwrap_or(Span::exactly(self.otherwise))
    }

    fn widen(&mut self, value: i32) {
        self.used.get_or_insert(Span::exactly(value)).widen(Span::exactly(value));
    }
}

impl IntentPreview {
    /// An enemy's move as it would go if it were made at once.
    pub fn as_it_stands(query: CombatQuery, index: usize) -> Self {
        let enemy = query.fight.enemies[index];
        Self {
            enemy,
            omens_left: Span::exactly(enemy.omens.left.len() as i32),
            parts: query
                .intent(index)
                .map(|part| (part, IntentAmount::unused(part.amount)))
                .collect(),
            counter: counter(query, index).map(IntentAmount::unused),
            imp_strength: query.imp_strength(index),
            lasts: Odds::of(enemy.is_alive()),
            stunned: Odds::of(
                enemy.stunned_by(query.content).is_some() || enemy.omens.is_staggered(),
            ),
            stunned_by: enemy.stunned_by(query.content),
        }
    }

    /// Whether it is about the move that this enemy shows.
    pub fn is_about(&self, enemy: &Enemy) -> bool {
        let shown = |enemy: &Enemy| (enemy.kind, enemy.intent, enemy.late_intents);
        shown(&self.enemy) == shown(enemy)
    }

    /// Whether the enemy lasts until its move in this course, and whether it is stunned.
    pub(super) fn prospects(&self, index: usize, course: &Playout) -> (Odds, Odds) {
        let died = |traces: &[Trace]| traces.contains(&Trace::Died(index));
        let reeled = course.turn.contains(&Trace::Reeled(index));
        let moved = actions(index, &course.turn).next().is_some();
        let lasts = moved || reeled || (course.lost && !died(&course.chain) && !died(&course.turn));
        let is_stopped = self.stunned_by.is_some() || self.enemy.omens.is_staggered();
        (Odds::of(lasts), Odds::of(reeled || (!moved && is_stopped)))
    }

    pub(super) fn widen(&mut self, index: usize, course: &Playout) {
        let (lasts, stunned) = self.prospects(index, course);
        self.lasts.widen(lasts);
        self.stunned.widen(stunned);
        for (part, amount) in actions(index, &course.turn) {
            self.parts.get_mut(part).into_iter().for_each(|(_, figure)| figure.widen(amount));
        }
        if let Some((counter, dealt)) = self.counter.as_mut().zip(blows(index, &course.chain)) {
            counter.widen(dealt);
        }
    }

    /// The dead have no omens, so they are taken from the first course in which it lives.
    pub(super) fn widen_omens(&mut self, omens: Omens) {
        let left = Span::exactly(omens.left.len() as i32);
        if self.enemy.omens.cast == 0 {
            (self.enemy.omens, self.omens_left) = (omens, left);
        }
        self.omens_left.widen(left);
    }

    /// Takes the figures of actions that the player does not live to see from a course in which they do.
    pub(super) fn fall_back_on(&mut self, index: usize, course: &Playout) {
        for (part, amount) in actions(index, &course.turn) {
            self.parts.get_mut(part).into_iter().for_each(|(_, figure)| figure.otherwise = amount);
        }
    }
}

/// The parts of its move that an enemy carried out, each with its amount.
fn actions(index: usize, traces: &[Trace]) -> impl Iterator<Item = (usize, i32)> {
    traces.iter().filter_map(move |trace| match *trace {
        Trace::EffectAction { enemy, part, amount } if enemy == index => Some((part, amount)),
        _ => None,
    })
}

/// The sum of an enemy's attacks, if it made any.
fn blows(index: usize, traces: &[Trace]) -> Option<i32> {
    let blows = traces.iter().filter_map(|trace| match *trace {
        Trace::Blow { enemy, damage } if enemy == index => Some(damage),
        _ => None,
    });
    blows.reduce(i32::saturating_add)
}

/// What an enemy that hits back would deal if a chain struck it as it stands.
fn counter(query: CombatQuery, index: usize) -> Option<i32> {
    let effects = &query.content.enemies[query.fight.enemies[index].kind].effects;
    let hits_back = effects.iter().any(|effect| {
        matches!(&effect.kind, EffectKind::Triggered { when: Trigger::Struck, action, .. } if action.verb == Verb::Damage)
    });
    hits_back.then(|| {
        let (mut sim, mut log) = (query.sim(), EventLog::off());
        let mut engine = sim.engine(&mut log);
        let traces = engine.traced(|engine| engine.trigger_enemy(index, Trigger::Struck, 0));
        blows(index, &traces).unwrap_or(0)
    })
}
