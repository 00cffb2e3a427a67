//! The shops on the map.

use super::{Item, Phase, Play, Run, Ware};
use crate::content::{Alteration, CardId, Content, Id, Stat};
use crate::rules::{Refusal, percent_of};

const CARDS: usize = 3;
const RELICS: usize = 2;
/// Prices rise by this much each act, as income does.
const PERCENT_PER_ACT: i32 = 15;

impl Run {
    /// The ware with this index, if it can be bought in the shop at hand.
    pub fn check_purchase(
        &self,
        content: &Content,
        index: usize,
        card: Option<CardId>,
    ) -> Result<Ware, Refusal> {
        let Phase::Shop(wares) = &self.phase else { return Err(Refusal::NotNow) };
        let ware = *wares.get(index).ok_or(Refusal::NoSuchChoice)?;
        if ware.sold {
            return Err(Refusal::AlreadyOwned);
        }
        let fits = match (ware.item, card) {
            (Item::Alter(how), Some(card)) => self.build.alterable(content, how).contains(&card),
            (Item::Alter(_), None) | (_, Some(_)) => return Err(Refusal::NoSuchChoice),
            (Item::Card(card), None) => self.build.can_take(content, card),
            (Item::Heal(_), None) => self.field.hero.hp < self.field.hero.max_hp,
            (_, None) => true,
        };
        match (fits, ware.price <= self.field.hero.gold) {
            (false, _) => Err(Refusal::NoRoom),
            (true, false) => Err(Refusal::NoGold),
            (true, true) => Ok(ware),
        }
    }
}

impl Play<'_> {
    pub(super) fn open_shop(&mut self) {
        let (content, rules) = (self.content, &self.content.rules);
        let cards = self
            .draw_cards(CARDS, &[])
            .into_iter()
            .map(|card| (Item::Card(card), rules.card_price));
        let relics = self
            .draw_relics(RELICS)
            .into_iter()
            .map(|id| (Item::Relic(id), content.relics[id].price));
        let healing = percent_of(self.run.field.hero.max_hp, rules.shop_heal_percent);
        let services = [
            (Item::Alter(Alteration::AddCopy), rules.add_copy_price),
            (Item::Alter(Alteration::RemoveCopy), rules.remove_copy_price),
            (Item::Heal(healing), rules.heal_price),
        ];
        let markup = 100 + PERCENT_PER_ACT * self.run.act.index() as i32;
        let wares = cards.chain(relics).chain(services).map(|(item, price)| {
            let price = self.sight().scaled(percent_of(price, markup), Stat::PricePercent);
            Ware { item, price, sold: false }
        });
        self.run.phase = Phase::Shop(wares.collect());
    }

    pub(super) fn buy(&mut self, index: usize, card: Option<CardId>) -> Result<(), Refusal> {
        let ware = self.run.check_purchase(self.content, index, card)?;
        self.engine().change_gold(-ware.price);
        match (ware.item, card) {
            (Item::Alter(how), Some(card)) => self.alter(how, card)?,
            (item, _) => self.take(item),
        }
        self.hand_over_gifts();
        if let Phase::Shop(wares) = &mut self.run.phase {
            wares[index].sold = true;
        }
        Ok(())
    }
}
