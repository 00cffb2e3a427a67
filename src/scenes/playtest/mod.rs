//! Playtest tools: recording, the overlay, and jumping about a run.

use super::Cx;
use super::shots::Shot;
use crate::platform::InputEvent;
use crate::rules::Command;
use crate::save::Storage;
use crate::ui::{DrawList, Ui};
use std::sync::Arc;

pub const SHOTS: &[Shot] = &[];

/// Lives as long as the app, and sees all that happens in it.
pub struct Playtest;

impl Playtest {
    pub fn new(_cx: &mut Cx, _storage: Arc<dyn Storage>) -> Playtest {
        Playtest
    }

    /// Sees each event, in dp, before the game does, with the frame that the player aimed at.
    pub fn observe(&mut self, _event: InputEvent, _seen: &DrawList, _cx: &mut Cx) {}

    /// Sees each command that the rules accepted, just after they did.
    pub fn accepted(&mut self, _command: &Command, _cx: &mut Cx) {}

    /// Draws over the top layer, and may add targets to it.
    pub fn overlay(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// Finishes any write, before the game is parked or closed.
    pub fn flush(&mut self) {}
}
