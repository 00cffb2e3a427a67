//! What a run is waiting for.

use super::Ledger;
use crate::content::{Alteration, BoonId, CardId, MapEventId, RelicId, SealId, TalismanId};
use crate::rules::Outcome;

/// Each names the moves that it takes; `Run::choices` lists those that would be accepted.
///
/// A boon, a rest, an event and a boss's reward also take `Continue` where bars leave no fair way on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// `Choose`.
    Boon(Vec<BoonId>),
    /// `Go`.
    Map,
    /// `Chain`, `EndTurn`.
    Combat,
    /// `Choose`, `Reroll`, `Skip`.
    Pick(Pick),
    /// `Card` to open it and awaken a ready card; with none ready, `Continue` to open it.
    Chest(Chest),
    /// `Card`, `Skip`.
    Alter(Alteration),
    /// `Buy`, `Continue`.
    Shop(Vec<ShopItem>),
    /// `Heal`, or `Card` to level one.
    Rest,
    /// `Choose`.
    MapEvent(MapEventId),
    /// `Continue`.
    Aftermath(Aftermath),
    /// `Choose`.
    BossReward(Vec<Item>),
    /// `Choose` one of these seals, all for one card.
    Seal(Vec<Item>),
    /// An act is cleared: `Continue` goes on, now or after a visit to the village.
    /// Before a secret act, `Skip` ends the run with its win.
    Crossroads,
    Over(Outcome),
}

impl Phase {
    /// The items of which one is to be chosen, if it is such a phase.
    pub fn offers(&self) -> Option<&[Item]> {
        match self {
            Self::Pick(Pick { offers, .. }) | Self::BossReward(offers) | Self::Seal(offers) => {
                Some(offers)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    /// The level that earned it, if one did.
    pub level: Option<i32>,
    pub offers: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chest {
    pub relic: Option<RelicId>,
    pub gold: i32,
}

/// Something on offer in a pick, a shop or a boss's reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The card, or its next level if it is held.
    Card(CardId),
    Relic(RelicId),
    Seal(CardId, SealId),
    Talisman(TalismanId),
    Gold(i32),
    Heal(i32),
    /// A whole heart.
    Heart,
    Alter(Alteration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShopItem {
    pub item: Item,
    pub price: i32,
    pub sold: bool,
}

/// How an event turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aftermath {
    pub map_event: MapEventId,
    /// Indices into the event's choices, and into that choice's outcomes.
    pub choice: u8,
    pub outcome: u8,
    /// The relics and cards that it gave.
    pub gifts: Vec<Item>,
    pub ledger: Ledger,
}
