//! The cards and relics that a run holds.

use crate::content::{
    Alteration, CardId, CardRole, Content, Correction, MAX_LEVEL, Rarity, RelicId,
};

/// Active slots, and passive slots.
pub const SLOTS: usize = 6;
pub const MAX_COPIES: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardSlot {
    pub card: CardId,
    /// What the card was before it awakened; otherwise the card itself.
    pub base: CardId,
    pub level: u8,
    /// Blocks in the deck; 0 for a passive.
    pub copies: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub actives: Vec<CardSlot>,
    pub passives: Vec<CardSlot>,
    /// In the order gained; a special relic may be here more than once.
    pub relics: Vec<RelicId>,
}

impl CardSlot {
    pub fn new(card: CardId, copies: u8) -> Self {
        Self { card, base: card, level: 1, copies }
    }

    pub fn is_awakened(&self) -> bool {
        self.card != self.base
    }
}

impl Build {
    pub fn from_deck(deck: &[CardId]) -> Self {
        let mut build = Self::default();
        for &card in deck {
            match build.slot_mut(card) {
                Some(slot) => slot.copies = (slot.copies + 1).min(MAX_COPIES),
                None => build.actives.push(CardSlot::new(card, 1)),
            }
        }
        build
    }

    pub fn slots(&self) -> impl Iterator<Item = &CardSlot> {
        self.actives.iter().chain(&self.passives)
    }

    /// The slot that holds this card, awakened or not.
    pub fn slot(&self, card: CardId) -> Option<&CardSlot> {
        self.slots().find(|slot| slot.card == card || slot.base == card)
    }

    pub(super) fn slot_mut(&mut self, card: CardId) -> Option<&mut CardSlot> {
        let mut slots = self.actives.iter_mut().chain(&mut self.passives);
        slots.find(|slot| slot.card == card || slot.base == card)
    }

    /// A held card's level, or 0.
    pub fn level(&self, card: CardId) -> u8 {
        self.slot(card).map_or(0, |slot| slot.level)
    }

    /// Holds a card at a level whatever the room, as set positions and playtests do.
    pub fn grant(&mut self, content: &Content, card: CardId, level: u8) {
        let role = content.cards[card].role;
        if self.slot(card).is_none() {
            let base = awakens_from(content, card).unwrap_or(card);
            let copies = content.rules.new_copies.clamp(1, MAX_COPIES.into()) as u8;
            match (role, self.slot_mut(base)) {
                (CardRole::Supply, _) => {}
                (_, Some(slot)) => slot.card = card,
                (CardRole::Passive, None) => self.passives.push(CardSlot::new(card, 0)),
                (_, None) => self.actives.push(CardSlot { base, ..CardSlot::new(card, copies) }),
            }
        }
        if let Some(slot) = self.slot_mut(card) {
            slot.level = if slot.is_awakened() { MAX_LEVEL } else { level.clamp(1, MAX_LEVEL) };
        }
    }

    /// Whether taking this card would add it or raise its level.
    pub fn can_take(&self, content: &Content, card: CardId) -> bool {
        match (self.slot(card), content.cards[card].role) {
            (Some(slot), _) => slot.level < MAX_LEVEL,
            (None, CardRole::Active) => self.actives.len() < SLOTS,
            (None, CardRole::Passive) => self.passives.len() < SLOTS,
            (None, CardRole::Awakening | CardRole::Supply) => false,
        }
    }

    /// Only a special relic can be held more than once.
    pub fn can_hold(&self, content: &Content, relic: RelicId) -> bool {
        content.relics[relic].draw.rarity == Rarity::Special
            || !self.relics.contains(&relic)
            || !content.has(Correction::NoSecondRelic)
    }

    /// At the top level with its partner held: the next chest awakens it.
    pub fn is_ready(&self, content: &Content, slot: &CardSlot) -> bool {
        let awakens = content.cards[slot.card].awakens;
        slot.level == MAX_LEVEL && awakens.is_some_and(|to| self.slot(to.partner).is_some())
    }

    pub fn ready(&self, content: &Content) -> Vec<CardId> {
        let ready = self.actives.iter().filter(|slot| self.is_ready(content, slot));
        ready.map(|slot| slot.card).collect()
    }

    /// The held active that this passive would awaken.
    pub fn partnered(&self, content: &Content, passive: CardId) -> Option<&CardSlot> {
        let partner = |slot: &CardSlot| content.cards[slot.card].awakens.map(|to| to.partner);
        self.actives.iter().find(|slot| partner(slot) == Some(passive))
    }

    /// The cards that can be changed in this way.
    pub fn alterable(&self, content: &Content, how: Alteration) -> Vec<CardId> {
        let deck: i32 = self.actives.iter().map(|slot| i32::from(slot.copies)).sum();
        let fits = |slot: &&CardSlot| match how {
            Alteration::Level => slot.level < MAX_LEVEL,
            Alteration::AddCopy => (1..MAX_COPIES).contains(&slot.copies),
            Alteration::RemoveCopy => slot.copies > 1 && deck > content.rules.min_deck,
        };
        self.slots().filter(fits).map(|slot| slot.card).collect()
    }

    /// Changes a card that is `alterable` in this way.
    pub fn alter(&mut self, how: Alteration, card: CardId) {
        let Some(slot) = self.slot_mut(card) else { return };
        match how {
            Alteration::Level => slot.level += 1,
            Alteration::AddCopy => slot.copies += 1,
            Alteration::RemoveCopy => slot.copies -= 1,
        }
    }

    /// What a full bag holds: the deck, copies included, then the supply.
    pub fn stock(&self, content: &Content) -> Vec<CardId> {
        let copies = |slot: &CardSlot| std::iter::repeat_n(slot.card, slot.copies.into());
        self.actives.iter().flat_map(copies).chain(content.rules.supply.iter().copied()).collect()
    }

    /// A full bag's blocks of each family, in `Family::ALL` order.
    pub fn mix(&self, content: &Content) -> [i32; 5] {
        let mut mix = [0; 5];
        for card in self.stock(content) {
            mix[content.cards[card].family as usize] += 1;
        }
        mix
    }

    /// The build as it would be after taking a card.
    pub fn taking(&self, content: &Content, card: CardId) -> Self {
        let mut build = self.clone();
        build.grant(content, card, self.level(card) + 1);
        build
    }
}

/// The active that awakens into this card.
pub fn awakens_from(content: &Content, awakening: CardId) -> Option<CardId> {
    if content.cards[awakening].role != CardRole::Awakening {
        return None;
    }
    content.cards.ids().find(|&id| content.cards[id].awakens.is_some_and(|to| to.into == awakening))
}
