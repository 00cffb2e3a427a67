//! The pedlar's stall.

use super::chooser::{self, Choice, Chooser};
use super::shelf::{Answer, Shelf, Stock, Tile};
use super::{PhaseScreen, bars};
use crate::content::Str;
use crate::rules::{Item, Move, Phase, Refusal, Run, ShopItem};
use crate::scenes::Cx;
use crate::scenes::common::card::Face;
use crate::ui::{Art, Button, Ui, color};

#[derive(Default)]
pub struct ShopScreen {
    shelf: Shelf,
    /// The shop item that waits for a card to be named.
    chooser: Option<(usize, Chooser)>,
}

impl PhaseScreen for ShopScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let Phase::Shop(shop_items) = &run.phase else { return None };
        if let Some((index, chooser)) = &mut self.chooser {
            let index = *index;
            let choice = chooser.ask(ui, cx, run, &buy_label(cx, shop_items.get(index)?))?;
            self.chooser = None;
            let Choice::Card(card) = choice else { return None };
            self.shelf.selected = None;
            return Some(Move::Buy(index, Some(card)));
        }
        let tiles =
            shop_items.iter().enumerate().map(|(index, shop_item)| tile(cx, run, index, shop_item));
        let selected = self.shelf.selected.and_then(|index| Some((index, shop_items.get(index)?)));
        let stock = Stock {
            picture: Art::EventsShop.into(),
            title: cx.text(Str::RunShopTitle),
            prompt: cx.text(Str::RunShopPrompt),
            tiles: tiles.collect(),
            named: true,
            leave: Some(Button::plain(cx.text(Str::RunLeave))),
            confirm: match selected {
                None => Err(cx.text(Str::RunChooseOne).into()),
                Some((index, shop_item)) => {
                    match bars::why(cx, run, &purchase(cx, run, index, shop_item), shop_item.price)
                    {
                        Some(reason) => Err(reason),
                        None if matches!(shop_item.item, Item::Alter(_)) => {
                            Ok(cx.text(Str::RunPickTitle).into())
                        }
                        None => Ok(buy_label(cx, shop_item)),
                    }
                }
            },
        };
        let Answer::Take(index) = self.shelf.frame(ui, cx, run, &stock)? else {
            return Some(Move::Continue);
        };
        if let Item::Alter(how) = shop_items[index].item {
            self.chooser = Some((index, Chooser::new(how, Art::EventsShop, Str::RunBack)));
            ui.set_focus(("tile", 0));
            return None;
        }
        self.shelf.selected = None;
        ui.set_focus(("tile", index));
        Some(Move::Buy(index, None))
    }

    fn back(&mut self) -> bool {
        self.chooser.take().is_some()
    }
}

fn buy_label(cx: &Cx, shop_item: &ShopItem) -> String {
    cx.format(Str::RunBuy, &[("price", &shop_item.price)])
}

/// The move to ask the rules about.
fn purchase(cx: &Cx, run: &Run, index: usize, shop_item: &ShopItem) -> Move {
    match shop_item.item {
        Item::Alter(how) => Move::Buy(index, Some(chooser::any_card(cx, run, how))),
        _ => Move::Buy(index, None),
    }
}

fn tile(cx: &Cx, run: &Run, index: usize, shop_item: &ShopItem) -> Tile {
    let verdict = cx.foresee(run, &purchase(cx, run, index, shop_item)).map(drop);
    let face = match shop_item.item {
        // What was bought is shown as it is now, not as its next level.
        Item::Card(card) if shop_item.sold => Face::card(cx, card, run.build.level(card)),
        item => Face::offer(cx, run, item),
    };
    Tile {
        face,
        label: if shop_item.sold {
            cx.text(Str::RunSold).into()
        } else {
            shop_item.price.to_string()
        },
        label_icon: match verdict {
            Ok(()) => Some(Art::IconsCoin),
            Err(_) => (!shop_item.sold).then_some(Art::UiLock),
        },
        label_color: match verdict {
            Ok(()) => color::GOLD,
            Err(Refusal::NoGold) => color::HURT,
            Err(_) => color::LILAC,
        },
        dull: verdict.is_err_and(|refusal| refusal != Refusal::NoGold),
    }
}
