//! The village street and its villagers' panels.

mod adventurer;
mod guide;
mod librarian;
mod merchant;
pub mod practice;
mod result;
mod sheet;
mod street;
#[cfg(test)]
mod tests;
mod unlockables;
mod villager;

pub use adventurer::Journey;

use super::{Cx, Scene};
pub use villager::Villager;

/// The street. It is made anew each time the player arrives.
pub fn scene(cx: &mut Cx) -> Box<dyn Scene> {
    Box::new(street::Street::new(cx))
}
