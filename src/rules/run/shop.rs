//! The shops on the map.

use super::{Item, Phase, Play, ShopItem};
use crate::content::{Alteration, CardId, Correction, Id, Stat};
use crate::rules::percent_of;

const CARDS: usize = 3;
const RELICS: usize = 2;
const TALISMANS: usize = 2;
/// Prices rise by this much each act, as income does.
const PERCENT_PER_ACT: i32 = 15;

impl Play<'_> {
    pub(super) fn open_shop(&mut self) {
        let cards = self.draw_cards(CARDS, &[]).into_iter().map(Item::Card);
        let relics = self.draw_relics(RELICS).into_iter().map(Item::Relic);
        let talismans = self.draw_talismans(TALISMANS).into_iter().map(Item::Talisman);
        let healing = percent_of(self.run.state.hero.max_hp, self.content.rules.shop_heal_percent);
        let services = [
            Item::Alter(Alteration::AddCopy),
            Item::Alter(Alteration::RemoveCopy),
            Item::Heal(healing),
        ];
        let shop_item = |item| ShopItem { item, price: self.price(item), sold: false };
        self.run.phase = Phase::Shop(
            cards.chain(relics).chain(talismans).chain(services).map(shop_item).collect(),
        );
    }

    fn price(&self, item: Item) -> i32 {
        let rules = &self.content.rules;
        let base = match item {
            Item::Relic(id) => self.content.relics[id].price,
            Item::Talisman(id) => self.content.talismans[id].price,
            Item::Alter(Alteration::AddCopy) => rules.add_copy_price,
            Item::Alter(Alteration::RemoveCopy) => rules.remove_copy_price,
            Item::Heal(_) => rules.heal_price,
            _ => rules.card_price,
        };
        let markup = 100 + PERCENT_PER_ACT * self.run.act.index() as i32;
        self.query().scaled(percent_of(base, markup), Stat::PricePercent)
    }

    pub(super) fn buy(&mut self, index: usize, shop_item: ShopItem, card: Option<CardId>) {
        let rate = self.query().stat(Stat::PricePercent);
        self.engine().change_gold(-shop_item.price);
        match (shop_item.item, card) {
            (Item::Alter(how), Some(card)) => self.alter(how, card),
            (item, _) => self.take(item),
        }
        self.hand_over_gifts();
        let Phase::Shop(mut shop_items) = self.run.phase.clone() else { return };
        shop_items[index].sold = true;
        if self.query().stat(Stat::PricePercent) != rate
            && self.content.has(Correction::DiscountAtOnce)
        {
            for shop_item in shop_items.iter_mut().filter(|shop_item| !shop_item.sold) {
                shop_item.price = self.price(shop_item.item);
            }
        }
        self.run.phase = Phase::Shop(shop_items);
    }
}
