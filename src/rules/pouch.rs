//! The talismans that a hero carries.

use crate::content::{POUCH, TalismanId};

/// Each keeps its pocket, so that using one moves no other under the player's thumb.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pouch(pub [Option<TalismanId>; POUCH]);

impl Pouch {
    pub fn get(&self, pocket: u8) -> Option<TalismanId> {
        *self.0.get(usize::from(pocket))?
    }

    /// Each talisman with its pocket.
    pub fn iter(self) -> impl Iterator<Item = (u8, TalismanId)> {
        (0..).zip(self.0).filter_map(|(pocket, held)| Some((pocket, held?)))
    }

    pub fn holds_any(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    pub fn has_room(&self) -> bool {
        self.0.contains(&None)
    }

    /// Puts a talisman in the first empty pocket, if there is one.
    pub fn add(&mut self, talisman: TalismanId) {
        if let Some(pocket) = self.0.iter_mut().find(|pocket| pocket.is_none()) {
            *pocket = Some(talisman);
        }
    }

    pub(super) fn empty(&mut self, pocket: u8) {
        self.0[usize::from(pocket)] = None;
    }
}
