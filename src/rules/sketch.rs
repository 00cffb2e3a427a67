//! Trying moves on a copy that knows only what the player knows.

use super::engine::Engine;
use super::{Cell, Field, Fight, Kit, Log, Refusal, Sight, Streams};
use crate::content::Content;

/// A copy of a fight with the random streams and the bag's order hidden.
///
/// Blocks that fall in it, and its rolls, are made up: they say nothing about the real ones.
#[derive(Clone)]
pub struct Sketch<'a> {
    content: &'a Content,
    kit: &'a Kit,
    pub field: Field,
    pub fight: Fight,
}

impl<'a> Sight<'a> {
    pub fn sketch(&self) -> Sketch<'a> {
        let field = Field { bag: Vec::new(), streams: Streams::default(), ..self.field.clone() };
        Sketch { content: self.content, kit: self.kit, field, fight: self.fight.clone() }
    }
}

impl Sketch<'_> {
    pub fn sight(&self) -> Sight<'_> {
        Sight { content: self.content, kit: self.kit, field: &self.field, fight: &self.fight }
    }

    pub fn play_chain(&mut self, path: &[Cell]) -> Result<(), Refusal> {
        self.engine(&mut Log::off()).play_chain(path)
    }

    /// Plays the enemy turn, and stops before the player's next.
    pub fn enemy_turn(&mut self) {
        self.engine(&mut Log::off()).enemy_turn();
    }

    pub(super) fn engine<'s>(&'s mut self, log: &'s mut Log) -> Engine<'s> {
        Engine::new(self.content, self.kit, &mut self.field, &mut self.fight, log)
    }
}
