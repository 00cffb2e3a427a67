//! Tales that run over several events, the threads that carry them, and the story round a run.

use super::{
    ActId, ClassId, Content, EnemyId, Id, MapEventId, Perk, StoryId, TaleId, Text, ThreadId,
};

#[derive(Clone, Debug)]
pub struct Tale {
    pub name: Text,
    /// A hint of where it begins.
    pub desc: Text,
}

/// What a choice leaves with a run: effects for later, and a tale's place.
#[derive(Clone, Debug)]
pub struct Thread {
    pub perk: Perk,
    /// A run holds one thread of a tale at a time.
    pub tale: Option<TaleId>,
    /// Whether taking it finishes its tale.
    pub ends: bool,
    /// The fights that it lasts; without this, the run.
    pub fights: Option<i32>,
    pub wait: Wait,
}

/// What must pass before an event follows a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Fights(i32),
    NextRun,
}

/// Words and pictures that change nothing in play.
#[derive(Clone, Debug)]
pub struct Story {
    pub occasion: Occasion,
    /// Never empty.
    pub pages: Vec<StoryPage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Opening,
    WonAs(ClassId),
    /// Of a secret act.
    Cleared(ActId),
    Met(EnemyId),
    /// A pack has removed what it was about.
    Never,
}

#[derive(Clone, Debug)]
pub struct StoryPage {
    pub name: Text,
    pub desc: Text,
    /// The art name of its picture.
    pub art: Option<String>,
}

impl Content {
    /// How many acts every run has. The secret ones come after them.
    pub fn open_acts(&self) -> usize {
        self.acts.iter().take_while(|(_, act)| !act.is_secret()).count()
    }

    /// The last act of a run that finds no secret one.
    pub fn last_open_act(&self) -> ActId {
        ActId::new(self.open_acts() - 1)
    }

    /// The events that can follow a thread.
    pub fn sequels(&self, thread: ThreadId) -> impl Iterator<Item = MapEventId> {
        self.events.ids().filter(move |&id| self.events[id].follows == Some(thread))
    }

    /// The last one written for it, so that a pack's story takes a shipped one's place.
    pub fn story_for(&self, occasion: Occasion) -> Option<StoryId> {
        self.stories.ids().rfind(|&id| self.stories[id].occasion == occasion)
    }

    /// The events that begin a tale.
    pub fn beginnings(&self, tale: TaleId) -> impl Iterator<Item = MapEventId> {
        self.events.ids().filter(move |&id| {
            let map_event = &self.events[id];
            map_event.follows.is_none()
                && map_event.threads().any(|thread| self.threads[thread].tale == Some(tale))
        })
    }

    /// The first secret act.
    pub fn secret_act(&self) -> Option<ActId> {
        self.acts.ids().nth(self.open_acts())
    }
}
