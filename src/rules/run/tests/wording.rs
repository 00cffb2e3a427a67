//! Judges a move by really playing it, and by plain sums over its actions. It never asks the check.

use super::play;
use crate::content::{
    Alteration, CardId, Content, EffectAction, EffectKind, RelicId, ThreadId, Trigger, Verb,
};
use crate::rules::{Item, Move, PendingReward, Phase, QUARTER, Run};

/// What the words of a choice lead a player to expect, with no limit but full HP.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    hp: i32,
    max_hp: i32,
    gold: i32,
    rerolls: i32,
    levels: i32,
    /// Blocks in the deck of the cards that were held before.
    blocks: i32,
    relics: usize,
    talismans: usize,
    chests: usize,
    fights: usize,
}

pub struct Promise<'a> {
    content: &'a Content,
    before: &'a Run,
    tally: Tally,
    cards: Vec<CardId>,
    relics: Vec<RelicId>,
    /// Relics that the words leave to chance.
    surprises: usize,
    /// At least; a level may bring another.
    seals: usize,
    /// Whether the words offer something, and whether any of it is more than wasted healing.
    offers: bool,
    gains: bool,
}

fn tally(run: &Run, before: &Run) -> Tally {
    let hero = run.state.hero;
    let old = run.build.actives.iter().filter(|slot| before.build.level(slot.card) > 0);
    let different = std::collections::BTreeSet::from_iter(&run.build.relics);
    Tally {
        hp: hero.hp,
        max_hp: hero.max_hp,
        gold: hero.gold,
        rerolls: run.state.rerolls,
        levels: run.build.slots().map(|slot| i32::from(slot.level)).sum(),
        blocks: old.map(|slot| i32::from(slot.copies)).sum(),
        relics: different.len(),
        talismans: hero.pouch.iter().count(),
        ..Tally::default()
    }
}

impl<'a> Promise<'a> {
    pub fn new(content: &'a Content, before: &'a Run, price: i32) -> Self {
        let mut tally = tally(before, before);
        tally.gold -= price;
        let (cards, relics) = (Vec::new(), Vec::new());
        Self {
            content,
            before,
            tally,
            cards,
            relics,
            surprises: 0,
            seals: 0,
            offers: false,
            gains: false,
        }
    }

    pub fn actions(mut self, actions: &[EffectAction]) -> Self {
        actions.iter().for_each(|action| self.action(action.verb, action.amount.value.at(1)));
        self
    }

    pub fn item(mut self, item: Item) -> Self {
        match item {
            Item::Card(card) => self.action(Verb::Card(card), 1),
            Item::Relic(relic) => self.action(Verb::Relic(Some(relic)), 1),
            Item::Gold(gold) => self.action(Verb::Gold, gold),
            Item::Heal(hp) => self.action(Verb::Heal, hp),
            Item::Heart => self.action(Verb::Quarters, 4),
            Item::Seal(..) => self.action(Verb::Alter(Alteration::Seal), 1),
            Item::Talisman(id) => self.action(Verb::Talisman(Some(id)), 1),
            Item::Alter(how) => self.action(Verb::Alter(how), 1),
        }
        self
    }

    fn action(&mut self, verb: Verb, amount: i32) {
        let tally = &mut self.tally;
        let hp = tally.hp;
        match verb {
            Verb::LoseHp => tally.hp -= amount,
            Verb::Heal => tally.hp += amount,
            Verb::HealPercent => tally.hp += tally.max_hp * amount / 100,
            Verb::Gold => tally.gold += amount,
            Verb::Rerolls => tally.rerolls += amount,
            Verb::Quarters => {
                tally.max_hp += amount * QUARTER;
                tally.hp += amount.max(0) * QUARTER;
            }
            Verb::Pick | Verb::Alter(Alteration::Level) => tally.levels += 1,
            Verb::Alter(Alteration::AddCopy) => tally.blocks += 1,
            Verb::Alter(Alteration::RemoveCopy) => tally.blocks -= 1,
            Verb::Talisman(_) => tally.talismans += 1,
            Verb::Alter(Alteration::Seal) => self.seals += 1,
            Verb::Count(_) => {}
            Verb::Chest => tally.chests += 1,
            Verb::Fight(_) => tally.fights += 1,
            Verb::Card(card) => {
                tally.levels += 1;
                self.cards.push(card);
            }
            Verb::Relic(Some(relic)) => self.relics.push(relic),
            Verb::Relic(None) => self.surprises += 1,
            other => panic!("no words are known for {other:?}"),
        }
        tally.hp = tally.hp.min(tally.max_hp);
        let offers = verb != Verb::LoseHp && amount > 0;
        let heals = matches!(verb, Verb::Heal | Verb::HealPercent);
        self.offers |= offers;
        self.gains |= offers && (!heals || tally.hp > hp);
    }

    /// Takes whatever the move left owing, and says how the result differs from the words.
    pub fn broken_by(mut self, mut run: Run) -> Option<String> {
        let (chests, fights) = collect(self.content, &mut run);
        let new = &run.build.relics[self.before.build.relics.len()..];
        let found = new.iter().copied().filter(|relic| !self.relics.contains(relic));
        let given = self.relics.iter().copied().chain(found).collect::<Vec<_>>();
        self.tally.relics += self.relics.len() + self.surprises;
        for effect in given.iter().flat_map(|&relic| &self.content.relics[relic].perk.effects) {
            if let EffectKind::Triggered { when: Trigger::Gained, action, .. } = &effect.kind {
                self.action(action.verb, action.amount.value.at(1));
            }
        }
        let mut got = Tally { chests, fights, ..tally(&run, self.before) };
        // A new card may come at a higher level than the first, as its face then says.
        if run.build.slots().count() > self.before.build.slots().count() {
            got.levels = got.levels.min(self.tally.levels);
        }
        let rose = |&card: &CardId| run.build.level(card) > self.before.build.level(card);
        if self.offers && !self.gains {
            Some("its healing was wasted, and it gave nothing else".into())
        } else if !self.cards.iter().all(rose) || !self.relics.iter().all(|id| new.contains(id)) {
            Some("the card or relic that it names did not come".into())
        } else if run.build.seals().count() < self.before.build.seals().count() + self.seals {
            Some("the seal did not come".into())
        } else {
            (got != self.tally).then(|| format!("promised {:?}, gave {got:?}", self.tally))
        }
    }

    /// A tale that goes on is a gain.
    pub fn thread(mut self, thread: Option<ThreadId>) -> Self {
        self.gains |= thread.is_some();
        self
    }

    /// A choice that offers nothing takes what there is.
    pub fn into_toll(mut self) -> Self {
        (self.tally.hp, self.tally.gold) = (self.tally.hp.max(1), self.tally.gold.max(0));
        self
    }

    pub fn offers(&self) -> bool {
        self.offers
    }
}

/// Makes every pick and change that is owed; returns whether a chest, and a fight, came next.
fn collect(content: &Content, run: &mut Run) -> (usize, usize) {
    loop {
        let made = match &run.phase {
            Phase::Aftermath(_) => Move::Continue,
            // A seal is chosen on the way out.
            Phase::Shop(_) if matches!(run.state.pending[..], [PendingReward::Seal(_), ..]) => {
                Move::Continue
            }
            Phase::Pick(_) | Phase::Alter(_) | Phase::Seal(_) => run.choices(content).remove(0),
            Phase::Chest(_) => return (1, 0),
            Phase::Combat => return (0, 1),
            _ => return (0, 0),
        };
        play(content, run, made).unwrap();
    }
}
