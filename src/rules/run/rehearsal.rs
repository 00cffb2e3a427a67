//! Tries deeds on a copy of a run, to find a cost that cannot be paid or a gain that cannot be given.
//!
//! It draws nothing at random, so a bar gives no secret away.

use super::{Item, Run};
use crate::content::{
    Action, Alteration, CardId, Content, Correction, Deed, Effect, EffectKind, Rarity, RelicId,
    Trigger,
};
use crate::rules::engine::Engine;
use crate::rules::{
    Build, Field, Fight, HEART, Kit, Log, MAX_HEARTS, Owed, QUARTER, Refusal, Sight,
};

#[derive(Clone)]
pub struct Rehearsal<'a> {
    content: &'a Content,
    kit: &'a Kit,
    field: Field,
    fight: Fight,
    build: Build,
    /// What was owed before, which is served first.
    earlier: &'a [Owed],
    /// Whether anything has really been gained.
    gained: bool,
    /// Whether this asks about a relic that chance may bring; relics that bring more are not followed further.
    nested: bool,
}

impl<'a> Rehearsal<'a> {
    pub fn of(content: &'a Content, run: &'a Run) -> Self {
        Self {
            content,
            kit: &run.kit,
            field: Field { owed: Vec::new(), ..run.field.clone() },
            fight: Fight::default(),
            build: run.build.clone(),
            earlier: &run.field.owed,
            gained: false,
            nested: false,
        }
    }

    pub fn paying(mut self, price: i32) -> Self {
        self.field.hero.gold = (self.field.hero.gold - price).max(0);
        self
    }

    /// Every cost must be payable in full, and every gain must arrive.
    pub fn deeds(mut self, deeds: &[Deed]) -> Result<(), Refusal> {
        deeds.iter().try_for_each(|deed| self.deed(deed))?;
        self.settle()?;
        if self.gained || !deeds.iter().any(Deed::is_gain) { Ok(()) } else { Err(self.in_vain()) }
    }

    pub fn item(mut self, item: Item) -> Result<(), Refusal> {
        let hero = self.field.hero;
        self.field.owe(match item {
            Item::Card(card) => Owed::Card(card),
            Item::Relic(relic) => Owed::Relic(Some(relic)),
            Item::Alter(how) => Owed::Alter(how),
            Item::Heal(hp) if hp == 0 || hero.hp == hero.max_hp => return Err(self.in_vain()),
            Item::Heart if hero.max_hp == MAX_HEARTS * HEART => return Err(Refusal::FullHearts),
            // These show how much they would really give.
            Item::Heal(_) | Item::Heart | Item::Gold(_) => return Ok(()),
        });
        self.settle()
    }

    fn in_vain(&self) -> Refusal {
        let hero = self.field.hero;
        if hero.hp == hero.max_hp { Refusal::FullHp } else { Refusal::NothingToGain }
    }

    fn sight(&self) -> Sight<'_> {
        Sight { content: self.content, kit: self.kit, field: &self.field, fight: &self.fight }
    }

    fn deed(&mut self, deed: &Deed) -> Result<(), Refusal> {
        let (hero, amount) = (self.field.hero, self.sight().deed_amount(deed));
        let max_hp = hero.max_hp + amount * QUARTER;
        match deed.action {
            Action::LoseHp if amount >= hero.hp => return Err(Refusal::NoHp),
            Action::Gold if hero.gold + amount < 0 => return Err(Refusal::NoGold),
            Action::Rerolls if self.field.rerolls + amount < 0 => return Err(Refusal::NoRerolls),
            Action::Quarters if max_hp < QUARTER => return Err(Refusal::NoHeartToSpare),
            Action::Quarters if max_hp > MAX_HEARTS * HEART => return Err(Refusal::FullHearts),
            _ => {}
        }
        let earned = self.field.owed.len();
        Engine::new(self.content, self.kit, &mut self.field, &mut self.fight, &mut Log::off())
            .perform_all(std::slice::from_ref(deed));
        if deed.action == Action::Xp {
            // XP promises no card, and a level's pick has gold to fall back on.
            self.field.owed.truncate(earned);
        }
        // Healing stops at full HP, as players expect; it fails only if it is all there is.
        self.gained |= match deed.action {
            Action::Heal | Action::HealPercent => self.field.hero.hp > hero.hp,
            _ => deed.is_gain() && amount > 0,
        };
        Ok(())
    }

    /// Serves what is owed in the order that play would: gifts at once, and then the choices.
    fn settle(&mut self) -> Result<(), Refusal> {
        while let Some(index) = self.field.owed.iter().position(Owed::is_gift) {
            match self.field.owed.remove(index) {
                Owed::Card(card) => self.card(card)?,
                Owed::Relic(Some(relic)) => self.relic(relic)?,
                _ => self.any_relic()?,
            }
        }
        for owed in self.earlier {
            if let &Owed::Alter(how) = owed {
                _ = self.alter(how);
            }
        }
        std::mem::take(&mut self.field.owed).into_iter().try_for_each(|owed| match owed {
            Owed::Alter(how) => self.alter(how),
            Owed::Pick(_) => self.pick(),
            _ => Ok(()),
        })
    }

    fn card(&mut self, card: CardId) -> Result<(), Refusal> {
        let held = self.build.level(card);
        if !self.build.can_take(self.content, card) {
            return Err(if held > 0 { Refusal::TopLevel } else { Refusal::NoRoom });
        }
        self.build.grant(self.content, card, held + 1);
        if held == 0 { self.greet(&self.content.cards[card].effects) } else { Ok(()) }
    }

    fn relic(&mut self, relic: RelicId) -> Result<(), Refusal> {
        if !self.build.can_hold(self.content, relic) {
            return Err(Refusal::AlreadyHeld);
        }
        self.build.relics.push(relic);
        self.greet(&self.content.relics[relic].perk.effects)
    }

    /// Does what something does as it is gained.
    fn greet(&mut self, effects: &[Effect]) -> Result<(), Refusal> {
        effects.iter().try_for_each(|effect| match &effect.kind {
            EffectKind::Triggered { when: Trigger::Gained, deed, .. }
                if self.sight().allows(&effect.conditions) =>
            {
                self.deed(deed)
            }
            _ => Ok(()),
        })
    }

    fn any_relic(&mut self) -> Result<(), Refusal> {
        let alone = |relic| {
            let mut copy = Self { nested: true, ..self.clone() };
            copy.field.owed.clear();
            copy.item(Item::Relic(relic)).is_ok()
        };
        let mut pool = findable_relics(self.content, &self.build, &self.field.owed);
        let relic = pool.find(|&relic| self.nested || alone(relic)).ok_or(Refusal::NoRelicsLeft);
        drop(pool);
        self.build.relics.push(relic?);
        Ok(())
    }

    fn alter(&mut self, how: Alteration) -> Result<(), Refusal> {
        let card = self.build.alterable(self.content, how).pop().ok_or(match how {
            Alteration::Level => Refusal::NoLevelsLeft,
            Alteration::AddCopy => Refusal::NoRoom,
            Alteration::RemoveCopy => Refusal::SmallestDeck,
        })?;
        self.build.alter(how, card);
        Ok(())
    }

    /// Takes a level before a new card, which leaves the least for whatever comes next.
    fn pick(&mut self) -> Result<(), Refusal> {
        let (content, build) = (self.content, &mut self.build);
        let takeable = content.cards.ids().filter(|&card| build.can_take(content, card));
        let card = takeable.max_by_key(|&card| build.level(card)).ok_or(Refusal::NoCardsLeft)?;
        build.grant(content, card, build.level(card) + 1);
        Ok(())
    }
}

/// The relics that chance may bring: none that is special, held, or already promised by name.
pub fn findable_relics(
    content: &Content,
    build: &Build,
    owed: &[Owed],
) -> impl Iterator<Item = RelicId> {
    content.relics.ids().filter(move |&id| {
        content.relics[id].rarity != Rarity::Special
            && !build.relics.contains(&id)
            && !(owed.contains(&Owed::Relic(Some(id))) && content.has(Correction::NoSecondRelic))
    })
}
