//! The village street and its villagers' panels.

mod adventurer;
mod bundles;
mod guide;
mod librarian;
mod merchant;
pub mod practice;
mod remarks;
mod result;
mod share;
mod sheet;
mod story;
mod street;
#[cfg(test)]
mod tests;
mod unlockables;
mod villager;

use super::{Cx, Scene};
pub use villager::Villager;

/// The street. It is made anew each time the player arrives.
pub fn scene(cx: &mut Cx) -> Box<dyn Scene> {
    Box::new(street::Street::new(cx))
}

impl Villager {
    /// Opens this villager's panel.
    pub fn open(self, cx: &mut Cx) {
        match self {
            Self::Guide => cx.open(guide::Guide::default()),
            Self::Adventurer => {
                let panel = adventurer::Adventurer::new(cx);
                cx.open(panel);
            }
            Self::Merchant => cx.open(merchant::Merchant::default()),
            Self::Librarian => cx.open(librarian::Librarian::default()),
        }
    }
}
