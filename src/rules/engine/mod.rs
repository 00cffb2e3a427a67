//! Carries out chains, turns and effects on a field and a fight.

mod blocks;
mod chain;
mod deeds;
mod dice;
mod enemies;
mod harm;
mod sight;
mod trace;
mod turn;

pub(super) use dice::{Dice, Script};
pub use sight::{Shown, Sight};
pub(super) use trace::Trace;

use super::kit::{Armed, Hook};
use super::{Beat, Cell, Cells, EffectRef, Event, Field, Fight, Happening, Kit, Log, Source};
use crate::content::{Action, CardId, Content, EffectKind, Hazard, Once, Trigger};

/// Effects may set off effects; these limits end any loop that a pack could build.
const MAX_DEPTH: u8 = 4;
const MAX_FIRINGS: u16 = 1000;

pub(super) struct Engine<'a> {
    pub content: &'a Content,
    pub kit: &'a Kit,
    pub field: &'a mut Field,
    pub fight: &'a mut Fight,
    pub log: &'a mut Log,
    pub dice: Dice,
    /// Blocks that will go at the next fall.
    doomed: Cells,
    /// Hazards that the current chain has cleared.
    cleared: i32,
    /// During a chain, the hazards that are to be placed after it. Where they land is chance,
    /// and the chain's result must not depend on that.
    postponed: Option<Vec<(Hazard, i32, u8)>>,
    /// Whether the move is made in a fight, whose purse and nightfall bind it even past a winning blow.
    in_fight: bool,
    /// Whether this chain or trigger has given a boost already.
    has_boosted: bool,
    /// Kept only for a preview.
    traces: Option<Vec<Trace>>,
    depth: u8,
    firings: u16,
}

/// The blocks of one card that a chain fires.
#[derive(Clone, Copy, Debug)]
struct Tally {
    card: CardId,
    level: u8,
    linked: i32,
    swept: i32,
}

/// The chain being played.
#[derive(Clone, Copy, Debug, Default)]
struct Played<'c> {
    path: &'c [Cell],
    tallies: &'c [Tally],
    spark: bool,
    boosted: bool,
    /// In percent.
    bonus: i32,
}

/// What an effect is being asked about.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cause<'c> {
    chain: Played<'c>,
    /// The blocks in question: one hit's, or the whole chain's.
    blocks: &'c [Tally],
    enemy: Option<usize>,
    amount: i32,
}

/// Who does a deed, and at what level. Boons, events and intents have no source.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doer {
    source: Option<Source>,
    level: u8,
    enemy: Option<usize>,
}

impl Doer {
    fn of(armed: &Armed) -> Self {
        let source = armed.effect.source;
        let enemy = if let Source::Enemy(_, index) = source { Some(index.into()) } else { None };
        Self { source: Some(source), level: armed.level, enemy }
    }

    fn enemy(index: usize) -> Self {
        Self { enemy: Some(index), ..Self::default() }
    }
}

impl<'a> Engine<'a> {
    pub fn new(
        content: &'a Content,
        kit: &'a Kit,
        field: &'a mut Field,
        fight: &'a mut Fight,
        log: &'a mut Log,
    ) -> Self {
        let (dice, doomed, in_fight) = (Dice::Fair, Cells::NONE, fight.is_on());
        Self {
            content,
            kit,
            field,
            fight,
            log,
            dice,
            doomed,
            cleared: 0,
            postponed: None,
            in_fight,
            has_boosted: false,
            traces: None,
            depth: 0,
            firings: 0,
        }
    }

    pub fn sight(&self) -> Sight<'_> {
        Sight { content: self.content, kit: self.kit, field: self.field, fight: self.fight }
    }

    pub fn tell(&mut self, what: Happening) {
        self.tell_with(|| what);
    }

    /// For happenings that cost something to make.
    fn tell_with(&mut self, what: impl FnOnce() -> Happening) {
        let (field, fight) = (&self.field, &self.fight);
        self.log.push(|| {
            let (hero, board) = (field.hero, field.board);
            Event::Beat(Box::new(Beat { what: what(), hero, fight: Fight::clone(fight), board }))
        });
    }

    /// Sets off the player's effects for a trigger that involves no chain or enemy.
    pub fn announce(&mut self, when: Trigger) {
        self.has_boosted = false;
        self.trigger(when, &Cause::default());
        self.fall();
    }

    /// Sets off one source's own effects for a trigger.
    pub fn trigger_source(&mut self, source: Source, when: Trigger, level: u8, cause: &Cause) {
        for armed in hooked(self.content, source, level, Hook::Trigger(when)) {
            self.fire(&armed, cause);
        }
    }

    fn trigger(&mut self, when: Trigger, cause: &Cause) {
        let effects = in_force(self.content, self.kit, Hook::Trigger(when), cause.blocks);
        effects.for_each(|armed| self.fire(&armed, cause));
    }

    pub fn trigger_enemy(&mut self, index: usize, when: Trigger, amount: i32) {
        let source = Source::Enemy(self.fight.enemies[index].kind, index as u8);
        self.trigger_source(
            source,
            when,
            1,
            &Cause { enemy: Some(index), amount, ..Cause::default() },
        );
    }

    fn fire(&mut self, armed: &Armed, cause: &Cause) {
        let effect = armed.effect(self.content);
        let EffectKind::Triggered { deed, once, .. } = &effect.kind else { return };
        // A collection is made before the chain's hits, not when its other effects fire.
        let collected = matches!(deed.action, Action::Collect(_));
        if collected || self.depth >= MAX_DEPTH || self.firings >= MAX_FIRINGS {
            return;
        }
        if !self.sight().all_hold(&effect.conditions, cause) || !self.spend(armed.effect, *once) {
            return;
        }
        let source = armed.effect.source;
        if !matches!(source, Source::Card(card) if self.content.cards[card].is_block()) {
            self.tell(Happening::Triggered(source));
        }
        self.firings += 1;
        self.depth += 1;
        self.perform(deed, Doer::of(armed), cause);
        self.depth -= 1;
    }

    /// Uses up an effect that works only once, and says whether it was still there to use.
    fn spend(&mut self, effect: EffectRef, once: Option<Once>) -> bool {
        fn first_use<T: PartialEq>(spent: &mut Vec<T>, item: T) -> bool {
            !spent.contains(&item) && {
                spent.push(item);
                true
            }
        }
        match once {
            None => true,
            Some(Once::Run) => first_use(&mut self.field.spent, effect),
            Some(once) => first_use(&mut self.fight.spent, (effect, once)),
        }
    }
}

impl Armed {
    fn effect<'c>(&self, content: &'c Content) -> &'c crate::content::Effect {
        &self.effect.source.effects(content)[usize::from(self.effect.index)]
    }
}

/// One source's effects for a hook.
fn hooked(content: &Content, source: Source, level: u8, hook: Hook) -> impl Iterator<Item = Armed> {
    let effects = (0..=u16::MAX).zip(source.effects(content));
    effects.filter(move |(_, effect)| Hook::of(effect) == hook).map(move |(index, _)| Armed {
        effect: EffectRef { source, index },
        level,
        stacks: 1,
    })
}

/// The effects for a hook: those of the blocks in question, then those that stand.
fn in_force<'a>(
    content: &'a Content,
    kit: &'a Kit,
    hook: Hook,
    blocks: &'a [Tally],
) -> impl Iterator<Item = Armed> {
    let blocks = if hook.is_of_a_chain() { blocks } else { &[] };
    let fired = blocks
        .iter()
        .flat_map(move |tally| hooked(content, Source::Card(tally.card), tally.level, hook));
    fired.chain(kit.armed(hook).iter().copied())
}
