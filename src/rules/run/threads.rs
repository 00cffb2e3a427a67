//! The threads that a run holds, and the events that follow them.

use super::{Play, Run};
use crate::content::{ActId, Content, Id, MapEvent, MapEventId, RunStat, ThreadId, Wait};
use crate::rules::{Outcome, grow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldThread {
    pub id: ThreadId,
    /// Those won since it was taken; nothing, if an earlier run left it.
    pub fights: Option<i32>,
}

impl HeldThread {
    pub fn carried(id: ThreadId) -> Self {
        Self { id, fights: None }
    }

    /// The fights that it will last, unless it lasts the run.
    pub fn fights_left(self, content: &Content) -> Option<i32> {
        Some(content.threads[self.id].fights? - self.fights.unwrap_or(0))
    }

    fn has_waited(self, content: &Content) -> bool {
        self.fights.is_none_or(|won| match content.threads[self.id].wait {
            Wait::Fights(fights) => won >= fights,
            Wait::NextRun => false,
        })
    }
}

impl Run {
    /// The act after this one, if the run has one: a secret act needs its tales.
    pub fn act_ahead(&self, content: &Content) -> Option<ActId> {
        let ahead = content.acts.ids().nth(self.act.index() + 1)?;
        (content.acts[ahead].tales <= self.setup.tales).then_some(ahead)
    }

    /// Whether the last act that every run has is cleared. Nothing in a secret act undoes that.
    pub fn is_won(&self) -> bool {
        self.state.stats.get(RunStat::Won) > 0 || self.outcome() == Outcome::Won
    }

    /// Whether it has just ended by beating a secret act's boss.
    pub fn has_cleared_secret_act(&self, content: &Content) -> bool {
        self.outcome() == Outcome::Won && content.acts[self.act].is_secret()
    }

    /// Whether the event follows a thread that has waited long enough.
    pub(super) fn awaits(&self, content: &Content, id: MapEventId) -> bool {
        let follows = content.events[id].follows;
        self.threads.iter().any(|held| follows == Some(held.id) && held.has_waited(content))
    }

    /// Whether chance may bring the event: it is no sequel, and begins no tale that is under way.
    pub(super) fn may_chance_on(&self, content: &Content, map_event: &MapEvent) -> bool {
        let is_under_way = |thread: ThreadId| {
            let tale = content.threads[thread].tale;
            tale.is_some() && self.threads.iter().any(|held| content.threads[held.id].tale == tale)
        };
        map_event.follows.is_none() && !map_event.threads().any(is_under_way)
    }
}

impl Play<'_> {
    /// Drops the thread that an event followed, and takes up the one that its outcome leaves.
    pub(super) fn pass_thread(&mut self, followed: Option<ThreadId>, left: Option<ThreadId>) {
        let threads = &self.content.threads;
        let tale = left.and_then(|id| threads[id].tale);
        self.run.threads.retain(|held| {
            ![followed, left].contains(&Some(held.id))
                && (tale.is_none() || threads[held.id].tale != tale)
        });
        self.run.threads.extend(left.map(|id| HeldThread { id, fights: Some(0) }));
        if followed.or(left).is_some() {
            self.run.rearm(self.content);
        }
    }

    /// Counts a won fight, and drops the threads that have lasted theirs.
    pub(super) fn age_threads(&mut self) {
        let (content, threads) = (self.content, &mut self.run.threads);
        let before = threads.len();
        for won in threads.iter_mut().filter_map(|held| held.fights.as_mut()) {
            grow(won, 1);
        }
        threads.retain(|held| held.fights_left(content).is_none_or(|left| left > 0));
        if threads.len() < before {
            self.run.rearm(content);
        }
    }
}
