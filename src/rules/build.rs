//! The cards and relics that a run holds.

use super::Refusal;
use crate::content::{
    Alteration, CardId, CardRole, Content, Correction, Families, Id, MAX_LEVEL, Rarity, RelicId,
    SealId,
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
    /// No two cards of a build have the same.
    pub seal: Option<SealId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub actives: Vec<CardSlot>,
    pub passives: Vec<CardSlot>,
    /// In the order gained; a special relic may be here more than once.
    pub relics: Vec<RelicId>,
}

/// An awakening that a chest could give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ready {
    pub from: CardId,
    pub into: CardId,
    /// The card by which a move chooses it: the active, or for a second way, the awakening.
    pub named: CardId,
}

impl CardSlot {
    pub fn new(card: CardId, copies: u8) -> Self {
        Self { card, base: card, level: 1, copies, seal: None }
    }

    pub fn is_awakened(&self) -> bool {
        self.card != self.base
    }

    /// The families whose chains its blocks can be part of.
    pub fn links(&self, content: &Content) -> Families {
        let joins = self.seal.map(|seal| content.seals[seal].joins).unwrap_or_default();
        content.cards[self.card].links.joined(joins)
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

    /// Like `slot`, but quicker for asking about every card: a bit for each rules most of them out.
    pub fn slot_finder<'b>(&'b self) -> impl Fn(CardId) -> Option<&'b CardSlot> + Copy {
        let bit = |card: CardId| 1_u128 << (card.index() % u128::BITS as usize);
        let held = self.slots().fold(0, |bits, slot| bits | bit(slot.card) | bit(slot.base));
        move |card| if held & bit(card) == 0 { None } else { self.slot(card) }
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
        self.slot(card).map_or_else(
            || self.has_room_for(content.cards[card].role),
            |slot| slot.level < MAX_LEVEL,
        )
    }

    /// Whether a card of this role that is not held could be taken.
    pub fn has_room_for(&self, role: CardRole) -> bool {
        match role {
            CardRole::Active => self.actives.len() < SLOTS,
            CardRole::Passive => self.passives.len() < SLOTS,
            CardRole::Awakening | CardRole::Supply => false,
        }
    }

    /// Only a special relic can be held more than once, or past the limit.
    pub fn check_relic(&self, content: &Content, relic: RelicId) -> Result<(), Refusal> {
        match () {
            _ if content.relics[relic].draw.rarity == Rarity::Special => Ok(()),
            _ if self.relics.contains(&relic) && content.has(Correction::NoSecondRelic) => {
                Err(Refusal::AlreadyHeld)
            }
            _ if !self.has_room_for_a_relic(content) => Err(Refusal::RelicsFull),
            _ => Ok(()),
        }
    }

    pub fn has_room_for_a_relic(&self, content: &Content) -> bool {
        let most = content.rules.most_relics;
        most == 0 || self.relics.len() < most || self.different_relics().count() < most
    }

    /// Each once, in the order gained.
    pub fn different_relics(&self) -> impl Iterator<Item = RelicId> {
        let is_first = |&(nth, relic): &(usize, &RelicId)| !self.relics[..nth].contains(relic);
        self.relics.iter().enumerate().filter(is_first).map(|(_, &relic)| relic)
    }

    /// What a chest could awaken a card into: it must be at the top level, with the partner held.
    fn awakenings(&self, content: &Content, slot: &CardSlot) -> impl Iterator<Item = CardId> {
        let ways = content.cards[slot.card].awakens.iter();
        ways.filter(|to| slot.level == MAX_LEVEL && self.slot(to.partner).is_some())
            .map(|to| to.into)
    }

    pub fn is_ready(&self, content: &Content, slot: &CardSlot) -> bool {
        self.awakenings(content, slot).next().is_some()
    }

    /// Every awakening that the next chest could give.
    pub fn ready(&self, content: &Content) -> Vec<Ready> {
        let mut ready = Vec::new();
        for slot in &self.actives {
            ready.extend(self.awakenings(content, slot).enumerate().map(|(nth, into)| Ready {
                from: slot.card,
                into,
                named: if nth == 0 { slot.card } else { into },
            }));
        }
        ready
    }

    /// The awakening that a move names by this card.
    pub fn ready_as(&self, content: &Content, named: CardId) -> Option<Ready> {
        self.ready(content).into_iter().find(|ready| ready.named == named)
    }

    /// The held active that this passive would awaken.
    pub fn partnered(&self, content: &Content, passive: CardId) -> Option<&CardSlot> {
        let ways = |slot: &CardSlot| content.cards[slot.card].awakens.iter();
        self.actives.iter().find(|slot| ways(slot).any(|to| to.partner == passive))
    }

    /// The held active that has no partner yet, and that this passive would awaken.
    pub fn waiting_for(&self, content: &Content, passive: CardId) -> Option<&CardSlot> {
        self.partnered(content, passive).filter(|slot| !self.has_a_partner_for(content, slot.card))
    }

    pub fn has_a_partner_for(&self, content: &Content, active: CardId) -> bool {
        content.cards[active].awakens.iter().any(|to| self.level(to.partner) > 0)
    }

    /// The seals that a card could take: none, unless it is an active without one.
    pub fn seals_for(&self, content: &Content, card: CardId) -> Vec<SealId> {
        let is_bare = self.slot(card).is_some_and(|slot| slot.copies > 0 && slot.seal.is_none());
        content.seals.matching(|id, seal| {
            is_bare
                && seal.suits(&content.cards[card])
                && self.actives.iter().all(|slot| slot.seal != Some(id))
        })
    }

    /// Each sealed card with its seal.
    pub fn seals(&self) -> impl Iterator<Item = (CardId, SealId)> {
        self.actives.iter().filter_map(|slot| Some((slot.card, slot.seal?)))
    }

    pub fn stamp(&mut self, card: CardId, seal: SealId) {
        self.slot_mut(card).into_iter().for_each(|slot| slot.seal = Some(seal));
    }

    /// The cards that can be changed in this way.
    pub fn alterable(&self, content: &Content, how: Alteration) -> Vec<CardId> {
        let deck: i32 = self.actives.iter().map(|slot| i32::from(slot.copies)).sum();
        let fits = |slot: &&CardSlot| match how {
            Alteration::Level => slot.level < MAX_LEVEL,
            Alteration::AddCopy => (1..MAX_COPIES).contains(&slot.copies),
            Alteration::RemoveCopy => slot.copies > 1 && deck > content.rules.min_deck,
            Alteration::Seal => !self.seals_for(content, slot.card).is_empty(),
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
            // Which seal is a choice of its own, which comes next.
            Alteration::Seal => {}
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
        build.take(content, card);
        build
    }

    /// Adds a card or raises its level. A new one starts higher in a build that has grown.
    pub fn take(&mut self, content: &Content, card: CardId) {
        let held: i32 = self.slots().map(|slot| i32::from(slot.level)).sum();
        let head_start = held.checked_div(content.rules.new_card_every).unwrap_or(0);
        let level = match self.level(card) {
            0 => (1 + head_start as u8).min(MAX_LEVEL - 1),
            level => level + 1,
        };
        self.grant(content, card, level);
    }
}

/// The active that awakens into this card.
pub fn awakens_from(content: &Content, awakening: CardId) -> Option<CardId> {
    if content.cards[awakening].role != CardRole::Awakening {
        return None;
    }
    content.cards.ids().find(|&id| content.cards[id].awakens.iter().any(|to| to.into == awakening))
}
