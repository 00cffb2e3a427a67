//! What the planner thinks cards, relics and other gifts are worth, in percent of its strength.

use super::drill::Drill;
use super::view::PlayerView;
use crate::content::{
    Alteration, CardId, Effect, EffectAction, EffectKind, Id, MAX_LEVEL, RelicId, Stat, Trigger,
    Verb,
};
use crate::rules::{Build, HEART, Item, QUARTER, SLOTS};

/// What an ordinary pick and an unknown relic are worth.
pub const PICK: f32 = 6.0;
pub const RELIC: f32 = 9.0;
/// The share of a planned gain that is counted before it comes.
const FORESIGHT: f32 = 0.8;

pub struct Draft<'v, 'a> {
    view: &'v PlayerView<'a>,
    drill: Drill<'a>,
    power: f32,
}

impl<'v, 'a> Draft<'v, 'a> {
    pub fn new(view: &'v PlayerView<'a>) -> Self {
        let mut drill = Drill::new(view);
        Self { view, power: drill.power(view.build().clone()), drill }
    }

    fn gain(&mut self, build: Build) -> f32 {
        100.0 * (self.drill.power(build) / self.power - 1.0)
    }

    /// The share of the run that is still to come.
    fn future(&self) -> f32 {
        let (map, acts) = (self.view.map(), self.view.content.acts.len() as f32);
        let floors = map.trail.len() as f32 / f32::from(map.floors().max(1));
        1.0 - (self.view.act().index() as f32 + floors) / acts
    }

    pub fn item(&mut self, item: Item) -> f32 {
        match item {
            Item::Card(card) => self.card(card),
            Item::Relic(relic) => self.relic(relic),
            Item::Gold(gold) => self.gold(gold),
            Item::Heal(hp) => self.healing(hp),
            Item::Heart => self.growth(HEART),
            Item::Alter(_) => 0.5 * PICK,
        }
    }

    pub fn gold(&self, gold: i32) -> f32 {
        gold as f32 * 0.06 * (3.0 * self.future()).min(1.0)
    }

    /// Negative for a loss.
    pub fn healing(&self, hp: i32) -> f32 {
        let hero = self.view.hero();
        let change = hp.clamp(1 - hero.hp, hero.max_hp - hero.hp) as f32 / hero.max_hp as f32;
        let missing = 1.0 - self.view.health() - change / 2.0;
        change * (12.0 + 90.0 * missing)
    }

    fn growth(&self, hp: i32) -> f32 {
        45.0 * hp as f32 / (self.view.hero().max_hp + hp.max(0) / 2) as f32
    }

    /// The better of what a card gives now, and what each step toward its best form gives.
    pub fn card(&mut self, card: CardId) -> f32 {
        let (content, build) = (self.view.content, self.view.build());
        let taken = build.taking(content, card);
        let (mut grown, level) = (taken.clone(), build.level(card));
        let gain = self.gain(taken.clone());
        let now = gain + if level == 0 { self.perks(&content.cards[card].effects) } else { 0.0 };
        let pair = match (content.cards[card].awakens, build.partnered(content, card)) {
            (Some(to), _) => Some((card, to)),
            (_, Some(slot)) if level == 0 => {
                content.cards[slot.card].awakens.map(|to| (slot.card, to))
            }
            _ => None,
        };
        let reachable = |partner| build.level(partner) > 0 || build.passives.len() < SLOTS;
        let steps = match pair.filter(|(_, to)| reachable(to.partner)) {
            Some((active, to)) => {
                grown.grant(content, to.partner, build.level(to.partner).max(1));
                grown.grant(content, to.into, MAX_LEVEL);
                MAX_LEVEL - build.level(active) + u8::from(build.level(to.partner) == 0)
            }
            None => {
                grown.grant(content, card, MAX_LEVEL);
                MAX_LEVEL - level
            }
        };
        let steps = f32::from(steps.max(1));
        let likely = FORESIGHT * (12.0 * self.future() / steps).min(1.0);
        let hope = if grown == taken { gain } else { self.gain(grown) } / steps;
        let crowding = match (level, content.cards[card].is_block()) {
            (0, true) => 0.5 * build.actives.len() as f32,
            (0, false) if pair.is_none() => 0.6 * build.passives.len() as f32,
            _ => 0.0,
        };
        now + likely * (hope - now).max(0.0) - crowding
    }

    fn relic(&mut self, relic: RelicId) -> f32 {
        let mut build = self.view.build().clone();
        build.relics.push(relic);
        self.gain(build) + self.perks(&self.view.content.relics[relic].perk.effects)
    }

    /// A guess at the effects that a drill never sets off.
    fn perks(&self, effects: &[Effect]) -> f32 {
        let fights = 20.0 * self.future();
        let guess = |effect: &Effect| match &effect.kind {
            EffectKind::Modifier { stat, amount, .. } => {
                let value = amount.value.at(1) as f32 * self.future();
                match stat {
                    Stat::XpPercent => 0.5 * value,
                    Stat::Par => 10.0 * value,
                    Stat::PricePercent => -0.25 * value,
                    Stat::GoldPercent | Stat::Purse | Stat::RestPercent => 0.12 * value,
                    Stat::SparkLength => -2.0 * value,
                    Stat::Armor => 2.5 * amount.value.at(1) as f32,
                    _ => 0.0,
                }
            }
            EffectKind::Triggered { when, action, .. } => match when {
                Trigger::Gained => self.action(action),
                Trigger::FightWon | Trigger::Kill => {
                    (0.4 * fights * self.action(action)).clamp(2.0, 10.0)
                }
                Trigger::Lethal => 2.0 * RELIC,
                Trigger::Chain | Trigger::Hit | Trigger::TurnStart => 1.0,
                _ => 0.5 * RELIC,
            },
        };
        effects.iter().map(guess).sum()
    }

    pub fn alteration(&mut self, how: Alteration, card: CardId) -> f32 {
        if how == Alteration::Level {
            return self.card(card);
        }
        let mut build = self.view.build().clone();
        build.alter(how, card);
        self.gain(build)
    }

    /// Something that a boon or an event does.
    pub fn action(&self, action: &EffectAction) -> f32 {
        let (amount, hero) = (action.amount.value.at(1), self.view.hero());
        match action.verb {
            Verb::Damage | Verb::LoseHp => self.healing(-amount),
            Verb::Heal => self.healing(amount),
            Verb::HealPercent => self.healing(hero.max_hp * amount.clamp(0, 100) / 100),
            Verb::Gold => self.gold(amount.max(-hero.gold)),
            Verb::Quarters => self.growth(amount.clamp(-3, 16) * QUARTER),
            Verb::Xp => PICK * amount as f32 / self.view.content.rules.xp_needed(hero.level) as f32,
            Verb::Rerolls => 1.5 * amount as f32,
            Verb::Relic(_) => RELIC,
            Verb::Chest => RELIC + 2.0,
            Verb::Pick | Verb::Alter(Alteration::Level) => PICK,
            Verb::Card(_) | Verb::Alter(_) => 0.5 * PICK,
            Verb::Fight(_) => RELIC + self.healing(-hero.max_hp / 4),
            // What a count comes to is for the effects that read it, and the rest needs a fight.
            Verb::Count(_)
            | Verb::Reset(_)
            | Verb::Wound
            | Verb::Defend
            | Verb::LoseDefense
            | Verb::Status(_)
            | Verb::Cure(_)
            | Verb::Energy
            | Verb::WindUp
            | Verb::Summon(_)
            | Verb::Transform(_)
            | Verb::SwapRows
            | Verb::Place(_)
            | Verb::Imp(_)
            | Verb::Devour
            | Verb::Oil
            | Verb::Collect(_)
            | Verb::Shatter(_)
            | Verb::Convert(..)
            | Verb::Spark
            | Verb::Keep => 0.0,
        }
    }
}
