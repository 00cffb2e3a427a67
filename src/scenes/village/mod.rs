//! The village street, its villagers' panels, and the pause and settings panels.

mod adventurer;
mod credits;
mod guide;
mod librarian;
mod merchant;
pub(super) mod parts;
mod pause;
mod practice;
mod result;
mod settings;
mod shots;
mod street;
#[cfg(test)]
mod tests;
mod villager;
pub(super) mod words;

pub use adventurer::Journey;
pub use shots::SHOTS;

use super::{Cx, Scene};
use villager::Villager;

/// The street. It is made anew each time the player arrives.
pub fn scene(cx: &mut Cx) -> Box<dyn Scene> {
    Box::new(street::Street::new(cx))
}

/// The panel that the pause button and Back open, in a run or out of one.
pub fn pause(_cx: &mut Cx) -> Box<dyn Scene> {
    Box::new(pause::Pause)
}
