//! What the planner remembers of the builds that it has tried, so that it drills few of them twice.

use super::drill::Drill;
use super::view::PlayerView;
use crate::content::{ActId, Alteration, CardId, RelicId, SealId};
use crate::rules::Build;

/// A change to a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// To a card that is held at this level.
    Card(CardId, u8),
    /// One step toward a card at its top level.
    Step(CardId),
    Awakening(CardId),
    Relic(RelicId),
    Seal(CardId, SealId),
    Copies(CardId, Alteration),
}

/// Ages are counted in changes to the build. Past these, a drill is set up anew and a note is dropped.
const DRILL_LASTS: u8 = 12;
const NOTE_LASTS: u8 = 24;

impl Change {
    /// The age up to which its note is as good as a new drill.
    fn stays_fresh(self) -> u8 {
        match self {
            Self::Step(_) => 8,
            Self::Card(..)
            | Self::Awakening(_)
            | Self::Relic(_)
            | Self::Seal(..)
            | Self::Copies(..) => 1,
        }
    }
}

/// Which notes may stand in for a drill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Any,
    Fresh,
}

#[derive(Clone, Debug)]
struct Note {
    change: Change,
    gain: f32,
    age: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Notebook {
    build: Build,
    /// With the act that it is set in, and its age.
    drill: Option<(Box<Drill>, ActId, u8)>,
    notes: Vec<Note>,
}

impl Notebook {
    /// Ages everything if the build has changed, and drops what is too old.
    pub fn turn_to(&mut self, view: &PlayerView) {
        let passed = u8::from(self.build != *view.build());
        self.build.clone_from(view.build());
        self.drill.take_if(|(_, act, age)| {
            *age += passed;
            *act != view.act() || *age > DRILL_LASTS
        });
        self.notes.retain_mut(|note| {
            note.age += passed;
            note.age <= NOTE_LASTS
        });
    }

    pub fn drill(&mut self, view: &PlayerView) -> &mut Drill {
        &mut self.drill.get_or_insert_with(|| (Box::new(Drill::new(view)), view.act(), 0)).0
    }

    pub fn recall(&self, change: Change, trust: Trust) -> Option<f32> {
        let note = self.notes.iter().find(|note| note.change == change)?;
        (trust == Trust::Any || note.age <= change.stays_fresh()).then_some(note.gain)
    }

    pub fn note(&mut self, change: Change, gain: f32) {
        self.notes.retain(|note| note.change != change);
        self.notes.push(Note { change, gain, age: 0 });
    }
}
