//! The screens. Each reads the game, draws it, and turns gestures into commands.

pub mod combat;
pub mod common;
mod cx;
pub mod files;
pub mod menu;
pub mod playtest;
mod preview_cache;
pub mod progress;
pub mod run;
pub mod village;

pub use cx::{Cx, Journey, Order, Session};

use crate::rules::Move;
use crate::ui::Ui;

/// A screen, or a panel over one.
pub trait Scene {
    /// Recordings store it to tell screens apart, so a released name never changes.
    fn name(&self, cx: &Cx) -> &'static str;

    /// Reacts to input and draws. It also runs under a panel, where `ui` reports no input.
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// Offers Back to a layer inside the scene; returns whether one took it.
    fn back(&mut self, _cx: &mut Cx) -> bool {
        false
    }

    /// Whether to stay on screen, to finish an animation, though the run has moved on.
    fn lingers(&self) -> bool {
        false
    }

    /// For a panel: whether it hides the whole screen, so that nothing under it need be drawn.
    fn is_opaque(&self) -> bool {
        false
    }

    /// Makes a replay's move as if the player had; returns whether this scene could.
    fn perform(&mut self, _made: &Move, _cx: &mut Cx) -> bool {
        false
    }

    /// Whether the last move is still being played out.
    fn is_playing(&self) -> bool {
        self.lingers()
    }
}
