//! Which entries a profile has yet to earn.

use super::{PoolEntry, Profile};
use crate::content::{Content, Unlock};

impl Profile {
    /// A card or relic that it has met stays open to it, so that a later unlock takes nothing away.
    pub fn is_locked(&self, content: &Content, entry: PoolEntry) -> bool {
        let Some(Unlock { runs, wins, challenge }) = entry.rules(content).unlock else {
            return false;
        };
        let met = match entry {
            PoolEntry::Card(id) => self.seen_cards.contains(content.cards.key(id)),
            PoolEntry::Relic(id) => self.seen_relics.contains(content.relics.key(id)),
            PoolEntry::Talisman(_)
            | PoolEntry::MapEvent(_)
            | PoolEntry::Boon(_)
            | PoolEntry::Encounter(_) => false,
        };
        let done = challenge.is_none_or(|id| self.challenges.contains(content.challenges.key(id)));
        !(met || (self.runs >= runs && self.wins >= wins && done))
    }

    pub(super) fn locked(&self, content: &Content) -> Vec<PoolEntry> {
        PoolEntry::all(content).filter(|&entry| self.is_locked(content, entry)).collect()
    }
}
