//! What the planner thinks cards, relics and other gifts are worth, in percent of its strength.

use super::notebook::{Change, Notebook, Trust};
use super::view::PlayerView;
use crate::content::{
    Alteration, CardId, Effect, EffectAction, EffectKind, MAX_LEVEL, RelicId, SealId, Stat,
    ThreadId, Trigger, Verb,
};
use crate::rules::{Build, HEART, Item, QUARTER, SLOTS};

/// What an ordinary pick and an unknown relic are worth.
pub const PICK: f32 = 6.0;
pub const RELIC: f32 = 9.0;
const TALISMAN: f32 = 2.5;
/// The share of a planned gain that is counted before it comes.
const FORESIGHT: f32 = 0.8;

pub struct Draft<'v, 'a> {
    view: &'v PlayerView<'a>,
    notebook: &'v mut Notebook,
    pub trust: Trust,
}

impl<'v, 'a> Draft<'v, 'a> {
    pub fn new(view: &'v PlayerView<'a>, notebook: &'v mut Notebook) -> Self {
        notebook.turn_to(view);
        Self { view, notebook, trust: Trust::Any }
    }

    /// What each of some steps gains, which together make a change.
    fn gain(&mut self, change: Change, steps: f32, make: impl FnOnce(&mut Build)) -> f32 {
        if let Some(gain) = self.notebook.recall(change, self.trust) {
            return gain;
        }
        let (content, drill) = (self.view.content, self.notebook.drill(self.view));
        let power = drill.power(content, self.view.build());
        let mut build = self.view.build().clone();
        make(&mut build);
        let gain = 100.0 * (drill.power(content, &build) / power - 1.0) / steps;
        self.notebook.note(change, gain);
        gain
    }

    pub fn item(&mut self, item: Item) -> f32 {
        match item {
            Item::Card(card) => self.card(card),
            Item::Relic(relic) => self.relic(relic),
            Item::Seal(card, seal) => self.seal(card, seal),
            Item::Talisman(_) => TALISMAN,
            Item::Gold(gold) => self.gold(gold),
            Item::Heal(hp) => self.healing(hp),
            Item::Heart => self.growth(HEART),
            Item::Alter(_) => 0.5 * PICK,
        }
    }

    pub fn gold(&self, gold: i32) -> f32 {
        gold as f32 * 0.06 * (3.0 * self.view.future()).min(1.0)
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
        let level = build.level(card);
        let gain = self.gain(Change::Card(card, level), 1.0, |build| build.take(content, card));
        let now = gain + if level == 0 { self.perks(&content.cards[card].effects) } else { 0.0 };
        let actives = taken.actives.iter().map(|slot| slot.card);
        let ways = actives
            .flat_map(|active| content.cards[active].awakens.iter().map(move |&to| (active, to)));
        let reachable = |partner| build.level(partner) > 0 || build.passives.len() < SLOTS;
        let mut goals = Vec::new();
        for (active, to) in
            ways.filter(|&(active, to)| active == card || to.partner == card && level == 0)
        {
            // A card awakens only once, so a second partner adds nothing.
            if reachable(to.partner)
                && (!build.has_a_partner_for(content, active) || build.level(to.partner) > 0)
            {
                let steps =
                    MAX_LEVEL - taken.level(active) + u8::from(taken.level(to.partner) == 0);
                goals.push((to.into, Some(to.partner), steps));
            }
        }
        let crowding = match (level, content.cards[card].is_block()) {
            (0, true) => 0.5 * build.actives.len() as f32,
            (0, false) if goals.is_empty() => 0.6 * build.passives.len() as f32,
            _ => 0.0,
        };
        // A held card's next level is a fair sample of the rest.
        if goals.is_empty() && level == 0 && taken.level(card) < MAX_LEVEL {
            goals.push((card, None, MAX_LEVEL - taken.level(card)));
        }
        let promises = goals.into_iter().map(|(goal, partner, steps)| {
            let steps = f32::from(steps + 1);
            let likely = FORESIGHT * (12.0 * self.view.future() / steps).min(1.0);
            let each = self.gain(Change::Step(goal), steps, |grown| {
                grown.take(content, card);
                partner
                    .into_iter()
                    .for_each(|partner| grown.grant(content, partner, taken.level(partner).max(1)));
                grown.grant(content, goal, MAX_LEVEL);
            });
            likely * (each - now)
        });
        now + promises.fold(0.0, f32::max) - crowding
    }

    fn seal(&mut self, card: CardId, seal: SealId) -> f32 {
        self.gain(Change::Seal(card, seal), 1.0, |build| build.stamp(card, seal))
            + 0.3 * self.perks(&self.view.content.seals[seal].perk.effects)
    }

    /// One of the awakenings that a chest can give.
    pub fn awakening(&mut self, named: CardId) -> f32 {
        let content = self.view.content;
        let Some(ready) = self.view.build().ready_as(content, named) else { return 0.0 };
        self.gain(Change::Awakening(ready.into), 1.0, |build| {
            build.grant(content, ready.into, MAX_LEVEL)
        })
    }

    fn relic(&mut self, relic: RelicId) -> f32 {
        self.gain(Change::Relic(relic), 1.0, |build| build.relics.push(relic))
            + self.perks(&self.view.content.relics[relic].perk.effects)
    }

    /// A guess at the effects that a drill never sets off.
    fn perks(&self, effects: &[Effect]) -> f32 {
        let fights = 20.0 * self.view.future();
        let guess = |effect: &Effect| match &effect.kind {
            EffectKind::Modifier { stat, amount, .. } => {
                let value = amount.value.at(1) as f32 * self.view.future();
                match stat {
                    Stat::XpPercent => 0.5 * value,
                    Stat::Par => 10.0 * value,
                    Stat::PricePercent => -0.25 * value,
                    Stat::GoldPercent | Stat::Purse | Stat::RestPercent => 0.12 * value,
                    Stat::SparkLength => -2.0 * value,
                    Stat::Armor => 2.5 * amount.value.at(1) as f32,
                    Stat::Lantern => -1.2 * value,
                    Stat::ImpNumber => -4.0 * value,
                    Stat::OmenSharePercent => 0.25 * value,
                    Stat::ManySparks => 8.0 * value,
                    _ => 0.0,
                }
            }
            EffectKind::Triggered { when, action, .. } => match when {
                Trigger::Gained => self.action(action),
                Trigger::FightWon | Trigger::Kill => {
                    (0.4 * fights * self.action(action)).clamp(2.0, 10.0)
                }
                Trigger::Lethal => 2.0 * RELIC,
                Trigger::TurnStart => upkeep(action),
                Trigger::Chain if action.verb == Verb::Snuff => 0.6 * upkeep(action),
                Trigger::Chain | Trigger::Hit => 0.5,
                Trigger::FightStart => 0.3 * upkeep(action),
                _ => 0.5 * RELIC,
            },
        };
        effects.iter().map(guess).sum()
    }

    pub fn alteration(&mut self, how: Alteration, card: CardId) -> f32 {
        match how {
            Alteration::Level => return self.card(card),
            Alteration::Seal => {
                return self.view.build().slot(card).map_or(0.0, |slot| slot.copies.into());
            }
            Alteration::AddCopy | Alteration::RemoveCopy => {}
        }
        self.gain(Change::Copies(card, how), 1.0, |build| build.alter(how, card))
    }

    /// Its effects for as long as it lasts, and what the rest of its tale may bring.
    pub fn thread(&self, id: ThreadId) -> f32 {
        let thread = &self.view.content.threads[id];
        let effects = match thread.fights {
            Some(fights) => fights.min(3) as f32,
            None => self.perks(&thread.perk.effects),
        };
        effects + if thread.tale.is_some() { RELIC } else { 0.0 }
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
            Verb::Talisman(_) => TALISMAN,
            Verb::Chest => RELIC + 2.0,
            Verb::Pick | Verb::Alter(Alteration::Level | Alteration::Seal) => PICK,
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
            | Verb::Flip
            | Verb::Snuff
            | Verb::Banish
            | Verb::Collect(_)
            | Verb::Shatter(_)
            | Verb::Convert(..)
            | Verb::Spark
            | Verb::Keep => 0.0,
        }
    }
}

/// A guess at something done every turn, which a drill's set chains do not feel.
fn upkeep(action: &EffectAction) -> f32 {
    let each = [(Verb::Snuff, 9.0), (Verb::Banish, 14.0), (Verb::Spark, 12.0), (Verb::Heal, 3.0)];
    let each = each.into_iter().find(|&(verb, _)| verb == action.verb).map(|(_, worth)| worth);
    let each = each.or(matches!(action.verb, Verb::Place(_)).then_some(-4.0));
    each.map_or(1.0, |each| each * action.amount.value.at(1).clamp(1, 9) as f32)
}
