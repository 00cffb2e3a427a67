//! What chance can bring a run.

use super::Run;
use crate::content::{
    ActId, CardId, Content, Correction, MAX_LEVEL, Rarity, RarityOdds, RelicId, TalismanId,
};
use crate::rules::{Build, PendingReward, Pool, PoolEntry, Setup, Share};

/// Every draw asks this, and so does every question of whether anything is left to draw.
#[derive(Clone, Copy)]
pub struct Finder<'a> {
    content: &'a Content,
    setup: &'a Setup,
    act: ActId,
}

impl Run {
    pub fn finder<'a>(&'a self, content: &'a Content) -> Finder<'a> {
        Finder { content, setup: &self.setup, act: self.act }
    }
}

impl Finder<'_> {
    /// Whether the run's class and profile can draw it in some act.
    pub fn ever_finds(self, entry: impl Into<PoolEntry>) -> bool {
        let entry = entry.into();
        let rules = entry.rules(self.content);
        rules.rarity != Rarity::Special
            && rules.suits_class(self.setup.class)
            && !(rules.unlock.is_some() && self.setup.locked.contains(&entry))
    }

    /// Whether it can be drawn in this act.
    pub fn finds(self, entry: impl Into<PoolEntry>) -> bool {
        let entry = entry.into();
        self.ever_finds(entry) && entry.rules(self.content).suits_act(self.act)
    }

    /// Those of these entries that can be drawn, weighed by their rarity.
    pub fn pool<I>(self, ids: impl IntoIterator<Item = I>, odds: RarityOdds) -> Pool<I>
    where
        I: Copy + Into<PoolEntry>,
    {
        let share = |id: I| {
            let rules = id.into().rules(self.content);
            (id, Share { odds: odds.of(rules.rarity), weight: rules.weight })
        };
        ids.into_iter().filter(|&id| self.finds(id)).map(share).collect()
    }

    /// The cards that a pick can offer. One that is held can grow, however it came.
    pub fn cards(self, build: &Build) -> impl Iterator<Item = CardId> {
        let slot = build.slot_finder();
        self.content.cards.ids().filter(move |&card| match slot(card) {
            Some(held) => held.level < MAX_LEVEL,
            None => build.has_room_for(self.content.cards[card].role) && self.finds(card),
        })
    }

    /// The relics that chance may bring: none that is held, or already promised by name.
    pub fn relics(self, build: &Build, pending: &[PendingReward]) -> impl Iterator<Item = RelicId> {
        self.relics_or_masks(false, build, pending)
    }

    pub fn masks(self, build: &Build) -> impl Iterator<Item = RelicId> {
        self.relics_or_masks(true, build, &[])
    }

    pub fn talismans(self) -> Pool<TalismanId> {
        self.pool(self.content.talismans.ids(), self.content.rules.other_odds)
    }

    fn relics_or_masks(
        self,
        masks: bool,
        build: &Build,
        pending: &[PendingReward],
    ) -> impl Iterator<Item = RelicId> {
        let has_room = build.has_room_for_a_relic(self.content);
        self.content.relics.ids().filter(move |&id| {
            has_room
                && self.content.relics[id].is_mask == masks
                && self.finds(id)
                && !build.relics.contains(&id)
                && !(pending.contains(&PendingReward::Relic(Some(id)))
                    && self.content.has(Correction::NoSecondRelic))
        })
    }
}
