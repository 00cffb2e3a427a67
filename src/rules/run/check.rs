//! The one check of a move between fights: what cannot deliver is barred, with the reason.

use super::rehearsal::Rehearsal;
use super::{Item, Phase, Run, ShopItem, nth};
use crate::content::{Alteration, CardId, Choice, Content, Correction, EffectAction};
use crate::rules::{Move, Refusal, Terms};

impl Run {
    /// Every move that would be accepted now, chains aside. There is one until the run is over.
    pub fn choices(&self, content: &Content) -> Vec<Move> {
        self.each_choice(content).collect()
    }

    /// Likewise, checking each only when it is asked for.
    pub fn each_choice(&self, content: &Content) -> impl Iterator<Item = Move> {
        let moves =
            self.offered(content).into_iter().chain([Move::Reroll, Move::Skip, Move::Continue]);
        moves.filter(move |made| self.check(content, made).is_ok())
    }

    /// Why a move would be refused, if it would.
    pub fn check(&self, content: &Content, made: &Move) -> Result<(), Refusal> {
        let require = |holds: bool, or| if holds { Ok(()) } else { Err(or) };
        match (&self.phase, made) {
            _ if !content.has(Correction::Bars) && self.was_never_barred(content, made) => Ok(()),
            (Phase::Combat, _) => self.query(content).sim().play(made),
            (Phase::Pick(_), Move::Skip)
            | (Phase::Shop(_) | Phase::Aftermath(_) | Phase::Crossroads, Move::Continue) => Ok(()),
            (Phase::Crossroads, Move::Skip) => require(self.is_won(), Refusal::NotNow),
            (Phase::Map, Move::Go(node)) => {
                require(self.map.exits().contains(node), Refusal::NoSuchChoice)
            }
            (Phase::Boon(boons), &Move::Choose(index)) => {
                let actions = &content.boons[nth(boons, index)?].actions;
                let is_trade = actions.iter().any(EffectAction::is_gain);
                if is_trade { Rehearsal::of(content, self).actions(actions) } else { Ok(()) }
            }
            (Phase::Pick(pick), &Move::Choose(index)) => {
                Rehearsal::of(content, self).item(nth(&pick.offers, index)?)
            }
            (Phase::Pick(pick), Move::Reroll) => {
                require(self.state.rerolls > 0, Refusal::NoRerolls)?;
                let mut takeable = self.finder(content).cards(&self.build);
                let others = takeable.any(|card| !pick.offers.contains(&Item::Card(card)));
                require(others, Refusal::NoOtherCards)
            }
            (Phase::BossReward(prizes) | Phase::Seal(prizes), &Move::Choose(index)) => {
                Rehearsal::of(content, self).item(nth(prizes, index)?)
            }
            (Phase::Chest(_), &Move::Card(card)) => {
                require(self.build.ready_as(content, card).is_some(), Refusal::NoSuchChoice)
            }
            (Phase::Chest(_), Move::Continue) => {
                require(self.build.ready(content).is_empty(), Refusal::NoSuchChoice)
            }
            (&Phase::Alter(how), &Move::Card(card)) => self.check_alteration(content, how, card),
            (&Phase::Alter(how), Move::Skip) => {
                let free = self.state.terms == Terms::Free
                    || matches!(how, Alteration::Level | Alteration::Seal);
                require(free || self.build.alterable(content, how).is_empty(), Refusal::AlreadyPaid)
            }
            (Phase::Shop(shop_items), &Move::Buy(index, card)) => {
                self.check_purchase(content, nth(shop_items, index)?, card)
            }
            (Phase::Rest, Move::Heal) => self.check_sleep(content),
            (Phase::Rest, &Move::Card(card)) => {
                self.check_alteration(content, Alteration::Level, card)
            }
            (&Phase::MapEvent(map_event), &Move::Choose(index)) => {
                let choice = content.events[map_event].choices.get(index);
                self.check_choice(content, choice.ok_or(Refusal::NoSuchChoice)?)
            }
            (
                Phase::Boon(_) | Phase::BossReward(_) | Phase::Rest | Phase::MapEvent(_),
                Move::Continue,
            ) => require(self.may_walk_away(content), Refusal::NotNow),
            _ => Err(Refusal::NotNow),
        }
    }

    /// The moves that were accepted, whatever they gave, before there were bars.
    fn was_never_barred(&self, content: &Content, made: &Move) -> bool {
        let gold = self.state.hero.gold;
        match (&self.phase, made) {
            (&Phase::MapEvent(map_event), &Move::Choose(index)) => {
                let choice = content.events[map_event].choices.get(index);
                choice.is_some_and(|choice| {
                    choice.price <= gold && self.query(content).allows(&choice.conditions)
                })
            }
            (Phase::Shop(shop_items), &Move::Buy(index, None)) => {
                shop_items.get(index).is_some_and(|shop_item| {
                    matches!(shop_item.item, Item::Relic(_))
                        && !shop_item.sold
                        && shop_item.price <= gold
                })
            }
            (_, Move::Choose(_) | Move::Heal) => self.offered(content).contains(made),
            (Phase::Pick(_), Move::Reroll) => self.state.rerolls > 0,
            (Phase::Alter(_), Move::Skip) => true,
            _ => false,
        }
    }

    /// What the phase puts before the player, barred or not.
    fn offered(&self, content: &Content) -> Vec<Move> {
        let choose = |count: usize| (0..count).map(Move::Choose).collect();
        let cards = || self.build.slots().map(|slot| slot.card);
        match &self.phase {
            Phase::Boon(boons) => choose(boons.len()),
            Phase::Pick(pick) => choose(pick.offers.len()),
            Phase::BossReward(prizes) | Phase::Seal(prizes) => choose(prizes.len()),
            Phase::MapEvent(map_event) => choose(content.events[*map_event].choices.len()),
            Phase::Map => self.map.exits().into_iter().map(Move::Go).collect(),
            Phase::Combat => vec![Move::EndTurn],
            Phase::Chest(_) => {
                self.build.ready(content).iter().map(|ready| Move::Card(ready.named)).collect()
            }
            Phase::Alter(_) => cards().map(Move::Card).collect(),
            Phase::Rest => [Move::Heal].into_iter().chain(cards().map(Move::Card)).collect(),
            Phase::Shop(shop_items) => {
                let buys = |(index, shop_item): (usize, &ShopItem)| match shop_item.item {
                    Item::Alter(_) => cards().map(|card| Move::Buy(index, Some(card))).collect(),
                    _ => vec![Move::Buy(index, None)],
                };
                shop_items.iter().enumerate().flat_map(buys).collect()
            }
            Phase::Aftermath(_) | Phase::Crossroads | Phase::Over(_) => Vec::new(),
        }
    }

    /// The bars never strand a player, and never force a price on one whom an event meant to spare it.
    fn may_walk_away(&self, content: &Content) -> bool {
        let Phase::MapEvent(map_event) = self.phase else {
            return self.offered(content).iter().all(|made| self.check(content, made).is_err());
        };
        let is_free =
            |choice: &Choice| choice.price == 0 && !choice.actions().any(EffectAction::is_cost);
        let choices = content.events[map_event].choices.iter();
        let (open, barred): (Vec<_>, Vec<_>) =
            choices.partition(|choice| self.check_choice(content, choice).is_ok());
        let spared = |choice: &Choice| is_free(choice) && choice.conditions.is_empty();
        open.is_empty() || (!open.into_iter().any(is_free) && barred.into_iter().any(spared))
    }

    /// Whichever outcome is drawn, its costs must be payable and its gains deliverable.
    fn check_choice(&self, content: &Content, choice: &Choice) -> Result<(), Refusal> {
        if choice.price > self.state.hero.gold {
            return Err(Refusal::NoGold);
        }
        if !self.query(content).allows(&choice.conditions) {
            return Err(Refusal::Locked);
        }
        // A toll takes what there is: barring it would only let the poor pass free.
        if !choice.is_trade() {
            return Ok(());
        }
        choice.outcomes.iter().try_for_each(|outcome| {
            let rehearsal = Rehearsal::of(content, self).paying(choice.price);
            rehearsal.leaving(outcome.thread).actions(&outcome.actions)
        })
    }

    fn check_purchase(
        &self,
        content: &Content,
        shop_item: ShopItem,
        card: Option<CardId>,
    ) -> Result<(), Refusal> {
        match (shop_item.item, card) {
            _ if shop_item.sold => return Err(Refusal::AlreadyOwned),
            (Item::Alter(how), Some(card)) => self.check_alteration(content, how, card)?,
            (Item::Alter(_), None) | (_, Some(_)) => return Err(Refusal::NoSuchChoice),
            (item, None) => Rehearsal::of(content, self).paying(shop_item.price).item(item)?,
        }
        if shop_item.price > self.state.hero.gold { Err(Refusal::NoGold) } else { Ok(()) }
    }

    fn check_alteration(
        &self,
        content: &Content,
        how: Alteration,
        card: CardId,
    ) -> Result<(), Refusal> {
        match how {
            _ if self.build.alterable(content, how).contains(&card) => Ok(()),
            _ if self.build.slot(card).is_none() => Err(Refusal::NoSuchChoice),
            Alteration::Level => Err(Refusal::TopLevel),
            Alteration::AddCopy => Err(Refusal::NoRoom),
            Alteration::RemoveCopy => Err(Refusal::SmallestDeck),
            Alteration::Seal => Err(Refusal::NoSealsLeft),
        }
    }

    /// An effect of resting may make sleep worth having at full HP.
    fn check_sleep(&self, content: &Content) -> Result<(), Refusal> {
        let (ledger, pending) = self.on_a_copy(content, |play| {
            play.rest(None);
            (play.ledger().clone(), play.run.state.pending.clone())
        });
        let hero = self.state.hero;
        match ledger.0.iter().any(|&(_, change)| change > 0) || pending != self.state.pending {
            true => Ok(()),
            false if hero.hp == hero.max_hp => Err(Refusal::FullHp),
            false => Err(Refusal::NothingToGain),
        }
    }
}
