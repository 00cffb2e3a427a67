//! Tries actions on a copy of a run, to find a cost that cannot be paid or a gain that cannot be given.
//!
//! It draws nothing at random, so a bar gives no secret away.

use super::{Finder, Item, Run};
use crate::content::{
    Alteration, CardId, Content, Effect, EffectAction, EffectKind, RelicId, TalismanId, ThreadId,
    Trigger, Verb,
};
use crate::rules::engine::Engine;
use crate::rules::{
    Build, CombatQuery, EffectIndex, EventLog, Fight, HEART, MAX_HEARTS, PendingReward, QUARTER,
    Refusal, RunState,
};

#[derive(Clone)]
pub struct Rehearsal<'a> {
    content: &'a Content,
    finder: Finder<'a>,
    effect_index: &'a EffectIndex,
    state: RunState,
    fight: Fight,
    build: Build,
    /// What was owed before, which is served first.
    earlier: &'a [PendingReward],
    /// Whether anything has really been gained.
    gained: bool,
    /// Whether this asks about a relic that chance may bring; relics that bring more are not followed further.
    nested: bool,
}

impl<'a> Rehearsal<'a> {
    pub fn of(content: &'a Content, run: &'a Run) -> Self {
        Self {
            content,
            finder: run.finder(content),
            effect_index: &run.effect_index,
            state: RunState { pending: Vec::new(), ..run.state.clone() },
            fight: Fight::default(),
            build: run.build.clone(),
            earlier: &run.state.pending,
            gained: false,
            nested: false,
        }
    }

    pub fn paying(mut self, price: i32) -> Self {
        self.state.hero.gold = (self.state.hero.gold - price).max(0);
        self
    }

    /// A thread is a gain that always arrives.
    pub fn leaving(mut self, thread: Option<ThreadId>) -> Self {
        self.gained |= thread.is_some();
        self
    }

    /// Every cost must be payable in full, and every gain must arrive.
    pub fn actions(mut self, actions: &[EffectAction]) -> Result<(), Refusal> {
        actions.iter().try_for_each(|action| self.action(action))?;
        self.settle()?;
        if self.gained || !actions.iter().any(EffectAction::is_gain) {
            Ok(())
        } else {
            Err(self.in_vain())
        }
    }

    pub fn item(mut self, item: Item) -> Result<(), Refusal> {
        let hero = self.state.hero;
        self.state.add_pending(match item {
            Item::Card(card) => PendingReward::Card(card),
            Item::Relic(relic) => PendingReward::Relic(Some(relic)),
            Item::Talisman(talisman) => PendingReward::Talisman(Some(talisman)),
            Item::Alter(how) => PendingReward::Alter(how),
            Item::Heal(hp) if hp == 0 || hero.hp == hero.max_hp => return Err(self.in_vain()),
            Item::Heart if hero.max_hp == MAX_HEARTS * HEART => return Err(Refusal::FullHearts),
            // These show how much they would really give.
            Item::Heal(_) | Item::Heart | Item::Gold(_) | Item::Seal(..) => return Ok(()),
        });
        self.settle()
    }

    fn in_vain(&self) -> Refusal {
        let hero = self.state.hero;
        if hero.hp == hero.max_hp { Refusal::FullHp } else { Refusal::NothingToGain }
    }

    fn query(&self) -> CombatQuery<'_> {
        CombatQuery {
            content: self.content,
            effect_index: self.effect_index,
            state: &self.state,
            fight: &self.fight,
        }
    }

    fn action(&mut self, action: &EffectAction) -> Result<(), Refusal> {
        let (hero, amount) = (self.state.hero, self.query().action_amount(action));
        let max_hp = hero.max_hp + amount * QUARTER;
        match action.verb {
            Verb::LoseHp if amount >= hero.hp => return Err(Refusal::NoHp),
            Verb::Gold if hero.gold + amount < 0 => return Err(Refusal::NoGold),
            Verb::Rerolls if self.state.rerolls + amount < 0 => return Err(Refusal::NoRerolls),
            Verb::Quarters if max_hp < QUARTER => return Err(Refusal::NoHeartToSpare),
            Verb::Quarters if max_hp > MAX_HEARTS * HEART => return Err(Refusal::FullHearts),
            Verb::LoseHp | Verb::Gold | Verb::Rerolls | Verb::Quarters => {}
            // These cost nothing; whether a gift can be taken is seen when it is handed over.
            Verb::Heal
            | Verb::HealPercent
            | Verb::Count(_)
            | Verb::Reset(_)
            | Verb::Xp
            | Verb::Relic(_)
            | Verb::Card(_)
            | Verb::Talisman(_)
            | Verb::Pick
            | Verb::Chest
            | Verb::Alter(_)
            | Verb::Fight(_) => {}
            // These are done only in fights.
            Verb::Wound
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
            | Verb::Collect(_)
            | Verb::Shatter(_)
            | Verb::Convert(..)
            | Verb::Spark
            | Verb::Keep
            | Verb::Imp(_)
            | Verb::Devour
            | Verb::Oil
            | Verb::Flip
            | Verb::Snuff
            | Verb::Banish
            | Verb::Damage => {}
        }
        let earned = self.state.pending.len();
        Engine::new(
            self.content,
            self.effect_index,
            &mut self.state,
            &mut self.fight,
            &mut EventLog::off(),
        )
        .perform_all(std::slice::from_ref(action));
        if action.verb == Verb::Xp {
            // XP promises no card, and a level's pick has gold to fall back on.
            self.state.pending.truncate(earned);
        }
        // Healing stops at full HP, as players expect; it fails only if it is all there is.
        self.gained |= match matches!(action.verb, Verb::Heal | Verb::HealPercent) {
            true => self.state.hero.hp > hero.hp,
            false => action.is_gain() && amount > 0,
        };
        Ok(())
    }

    /// Serves what is owed in the order that play would: gifts at once, and then the choices.
    fn settle(&mut self) -> Result<(), Refusal> {
        while let Some(index) = self.state.pending.iter().position(PendingReward::is_gift) {
            match self.state.pending.remove(index) {
                PendingReward::Card(card) => self.card(card)?,
                PendingReward::Relic(Some(relic)) => self.relic(relic)?,
                PendingReward::Talisman(named) => self.talisman(named)?,
                _ => self.any_relic()?,
            }
        }
        for pending in self.earlier {
            if let &PendingReward::Alter(how) = pending {
                _ = self.alter(how);
            }
        }
        std::mem::take(&mut self.state.pending).into_iter().try_for_each(|pending| match pending {
            PendingReward::Alter(how) => self.alter(how),
            PendingReward::Pick(_) => self.pick(),
            _ => Ok(()),
        })
    }

    fn card(&mut self, card: CardId) -> Result<(), Refusal> {
        let held = self.build.level(card);
        if !self.build.can_take(self.content, card) {
            return Err(if held > 0 { Refusal::TopLevel } else { Refusal::NoRoom });
        }
        self.build.take(self.content, card);
        if held == 0 { self.greet(&self.content.cards[card].effects) } else { Ok(()) }
    }

    fn relic(&mut self, relic: RelicId) -> Result<(), Refusal> {
        self.build.check_relic(self.content, relic)?;
        self.build.relics.push(relic);
        self.greet(&self.content.relics[relic].perk.effects)
    }

    fn talisman(&mut self, named: Option<TalismanId>) -> Result<(), Refusal> {
        let any = || self.finder.talismans().items().next();
        let talisman = named.or_else(any).ok_or(Refusal::NothingToGain)?;
        let pouch = &mut self.state.hero.pouch;
        pouch.has_room().then(|| pouch.add(talisman)).ok_or(Refusal::PouchFull)
    }

    /// Does what something does as it is gained.
    fn greet(&mut self, effects: &[Effect]) -> Result<(), Refusal> {
        effects.iter().try_for_each(|effect| match &effect.kind {
            EffectKind::Triggered { when: Trigger::Gained, action, .. }
                if self.query().allows(&effect.conditions) =>
            {
                self.action(action)
            }
            _ => Ok(()),
        })
    }

    fn any_relic(&mut self) -> Result<(), Refusal> {
        if !self.build.has_room_for_a_relic(self.content) {
            return Err(Refusal::RelicsFull);
        }
        let alone = |relic| {
            let mut copy = Self { nested: true, ..self.clone() };
            copy.state.pending.clear();
            copy.item(Item::Relic(relic)).is_ok()
        };
        let mut pool = self.finder.relics(&self.build, &self.state.pending);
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
            Alteration::Seal => Refusal::NoSealsLeft,
        })?;
        self.build.alter(how, card);
        if how == Alteration::Seal {
            self.build.stamp(card, self.build.seals_for(self.content, card)[0]);
        }
        Ok(())
    }

    /// Takes a level before a new card, and a passive before a block, which leaves the least for whatever comes next.
    fn pick(&mut self) -> Result<(), Refusal> {
        let (content, build) = (self.content, &mut self.build);
        let takeable = self.finder.cards(build);
        let card = takeable
            .max_by_key(|&card| (build.level(card), !content.cards[card].is_block()))
            .ok_or(Refusal::NoCardsLeft)?;
        build.take(content, card);
        Ok(())
    }
}
