//! Which entries a profile has yet to earn.
//!
//! Nothing stores an unlock: it follows from the profile's totals, so none is lost or given twice.

use super::{PoolEntry, Profile};
use crate::content::{BundleId, Content, Unlock};

impl Profile {
    pub fn has_earned(&self, content: &Content, unlock: Unlock) -> bool {
        let Unlock { score, runs, wins, challenge } = unlock;
        let done = challenge.is_none_or(|id| self.challenges.contains(content.challenges.key(id)));
        self.score >= score && self.runs >= runs && self.wins >= wins && done
    }

    /// A card or relic that it has met stays open to it, so that a later unlock takes nothing away.
    pub fn is_locked(&self, content: &Content, entry: PoolEntry) -> bool {
        let Some(unlock) = entry.rules(content).unlock else { return false };
        let met = match entry {
            PoolEntry::Card(id) => self.seen_cards.contains(content.cards.key(id)),
            PoolEntry::Relic(id) => self.seen_relics.contains(content.relics.key(id)),
            PoolEntry::Talisman(_)
            | PoolEntry::MapEvent(_)
            | PoolEntry::Boon(_)
            | PoolEntry::Encounter(_) => false,
        };
        !(met || self.has_earned(content, unlock))
    }

    pub(super) fn locked(&self, content: &Content) -> Vec<PoolEntry> {
        PoolEntry::all(content).filter(|&entry| self.is_locked(content, entry)).collect()
    }

    /// The bundles that still hold something locked.
    pub fn locked_bundles(&self, content: &Content) -> Vec<BundleId> {
        let is_locked = |entry| self.is_locked(content, entry);
        content.unlocks.matching(|_, bundle| {
            let cards = bundle.cards.iter().copied().map(PoolEntry::Card);
            cards.chain(bundle.relics.iter().copied().map(PoolEntry::Relic)).any(is_locked)
        })
    }
}
