//! Carries out chains, turns and effects on a run's state and a fight.

mod actions;
mod blocks;
mod chain;
mod conditions;
mod dice;
mod enemies;
mod harm;
mod hit_sum;
mod imps;
mod lantern;
mod memory;
mod modifiers;
mod moves;
mod omens;
mod query;
mod statuses;
mod talismans;
mod trace;
mod turn;

pub(super) use dice::{Dice, RollScript};
pub use query::{CombatQuery, IntentPart};
pub(super) use trace::Trace;

use super::effect_index::{ActiveEffect, Hook};
use super::{
    BoardEvent, Cell, Cells, CombatEvent, CombatStep, EffectIndex, EffectRef, Event, EventLog,
    Fight, Fighter, RunState, Source, Term,
};
use crate::content::{
    CardId, Content, Effect, EffectKind, Hazard, Modified, SealId, StatusId, Trigger, Verb,
};

/// Effects may set off effects; these limits end any loop that a pack could build.
const MAX_DEPTH: u8 = 4;
const MAX_FIRINGS: u16 = 1000;

#[cfg(test)]
thread_local! {
    /// Lets a test see that the rules are not run more often than they need be.
    pub static ENGINES_STARTED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub(super) struct Engine<'a> {
    pub content: &'a Content,
    pub effect_index: &'a EffectIndex,
    pub state: &'a mut RunState,
    pub fight: &'a mut Fight,
    pub log: &'a mut EventLog,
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
    /// Imps that have been called and have yet to come.
    calls: Vec<imps::Call>,
    /// The statuses that this chain or trigger has replaced already.
    replaced: Vec<(Fighter, StatusId)>,
    /// Kept only for a preview.
    traces: Option<Vec<Trace>>,
    /// Statuses have limits of their own, so that they take nothing from other effects'.
    nesting: Nesting,
    status_nesting: Nesting,
}

#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: u8,
    firings: u16,
}

/// The blocks of one card that a chain fires.
#[derive(Clone, Copy, Debug)]
struct Tally {
    card: CardId,
    level: u8,
    seal: Option<SealId>,
    /// By the card and its seal.
    modified: Modified,
    linked: i32,
    swept: i32,
    /// A bit for each place in the wick that these blocks have, from its start.
    places: u64,
}

impl Tally {
    /// Visits the card and then its seal.
    #[inline(always)]
    fn each_source(&self, mut visit: impl FnMut(Source)) {
        visit(Source::Card(self.card));
        if let Some(seal) = self.seal {
            visit(Source::Seal(seal));
        }
    }

    fn is_from(&self, source: Source) -> bool {
        source == Source::Card(self.card) || Some(source) == self.seal.map(Source::Seal)
    }
}

/// What a chain burns besides its blocks.
#[derive(Clone, Copy, Debug, Default)]
struct Burnt {
    omens: u8,
    imps: u8,
    enclosed: u8,
    /// Whether some enemy loses its last omen.
    staggers: bool,
}

/// The chain being played.
#[derive(Clone, Copy, Debug)]
struct Played<'c> {
    path: &'c [Cell],
    tallies: &'c [Tally],
    spark: bool,
    ring: bool,
    burnt: Burnt,
    boosted: bool,
    /// By all that is in force. Where a block's place matters, each is counted by itself.
    modified: Modified,
    /// In percent.
    bonus: i32,
}

impl Played<'_> {
    const NONE: Self = Self {
        path: &[],
        tallies: &[],
        spark: false,
        ring: false,
        burnt: Burnt { omens: 0, imps: 0, enclosed: 0, staggers: false },
        boosted: false,
        modified: Modified::NONE,
        bonus: 0,
    };
}

/// What an effect is being asked about.
#[derive(Clone, Copy, Debug)]
pub(super) struct EffectContext<'c> {
    chain: &'c Played<'c>,
    /// The blocks in question: one hit's, or the whole chain's.
    blocks: &'c [Tally],
    enemy: Option<usize>,
    amount: i32,
    /// The status that is being given.
    giving: Option<StatusId>,
    /// Those whose modifiers are left out, while a hit is taken apart.
    unheard: &'c [Term],
}

impl Default for EffectContext<'_> {
    fn default() -> Self {
        Self {
            chain: &Played::NONE,
            blocks: &[],
            enemy: None,
            amount: 0,
            giving: None,
            unheard: &[],
        }
    }
}

/// Who does an action, and at what level. Boons, events, intents and statuses have no source.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Caster {
    source: Option<Source>,
    level: u8,
    enemy: Option<usize>,
    /// The status that acts, and how much of it is held.
    status: Option<(StatusId, i32)>,
}

impl Caster {
    fn of(active: &ActiveEffect) -> Self {
        let source = active.effect.source;
        let enemy = if let Source::Enemy(_, index) = source { Some(index.into()) } else { None };
        Self { source: Some(source), level: active.level, enemy, status: None }
    }

    fn enemy(index: usize) -> Self {
        Self { enemy: Some(index), ..Self::default() }
    }

    fn status(holder: Fighter, held: super::Held) -> Self {
        Self { source: None, level: 1, enemy: holder.enemy(), status: Some((held.id, held.amount)) }
    }

    fn stacks(&self) -> i32 {
        self.status.map_or(0, |(_, stacks)| stacks)
    }

    /// Whether this is an enemy making the move that it showed.
    fn is_intent(&self) -> bool {
        self.enemy.is_some() && self.source.is_none() && self.status.is_none()
    }
}

impl<'a> Engine<'a> {
    pub fn new(
        content: &'a Content,
        effect_index: &'a EffectIndex,
        state: &'a mut RunState,
        fight: &'a mut Fight,
        log: &'a mut EventLog,
    ) -> Self {
        #[cfg(test)]
        ENGINES_STARTED.set(ENGINES_STARTED.get() + 1);
        let (dice, doomed, in_fight) = (Dice::Fair, Cells::NONE, fight.is_on());
        Self {
            content,
            effect_index,
            state,
            fight,
            log,
            dice,
            doomed,
            cleared: 0,
            postponed: None,
            calls: Vec::new(),
            in_fight,
            replaced: Vec::new(),
            traces: None,
            nesting: Nesting::default(),
            status_nesting: Nesting::default(),
        }
    }

    pub fn query(&self) -> CombatQuery<'_> {
        CombatQuery {
            content: self.content,
            effect_index: self.effect_index,
            state: self.state,
            fight: self.fight,
        }
    }

    #[inline(always)]
    fn tell_board(&mut self, what: BoardEvent) {
        self.tell(CombatEvent::Board(what));
    }

    #[inline(always)]
    pub fn tell(&mut self, what: CombatEvent) {
        self.tell_with(|| what);
    }

    /// For events that cost something to make.
    #[inline(always)]
    fn tell_with(&mut self, what: impl FnOnce() -> CombatEvent) {
        if self.log.is_on() {
            self.record(what());
        }
    }

    #[inline(never)]
    fn record(&mut self, what: CombatEvent) {
        let (hero, board, fight) = (self.state.hero, self.state.board, self.fight.clone());
        self.log.push(|| Event::CombatStep(Box::new(CombatStep { what, hero, fight, board })));
    }

    /// Sets off the player's effects for a trigger that involves no chain or enemy.
    pub fn announce(&mut self, when: Trigger) {
        self.replaced.clear();
        self.trigger(when, &EffectContext::default());
        self.fall();
    }

    /// Sets off one source's own effects for a trigger.
    pub fn trigger_source(
        &mut self,
        source: Source,
        when: Trigger,
        level: u8,
        context: &EffectContext,
    ) {
        for active in hooked(self.content, source, level, Hook::Trigger(when)) {
            self.fire(&active, context);
        }
    }

    /// The player's statuses go off first, then the effects of the blocks in question, then those that stand.
    fn trigger(&mut self, when: Trigger, context: &EffectContext) {
        self.trigger_statuses(Fighter::Player, when, context);
        for tally in context
            .blocks
            .iter()
            .filter(|tally| tally.modified.answers(when) && when.is_of_a_chain())
        {
            tally.each_source(|own| self.trigger_source(own, when, tally.level, context));
        }
        for active in self.effect_index.active(Hook::Trigger(when)) {
            self.fire(active, context);
        }
    }

    pub fn trigger_enemy(&mut self, index: usize, when: Trigger, amount: i32) {
        self.trigger_enemy_in(index, when, &EffectContext { amount, ..EffectContext::default() });
    }

    fn trigger_enemy_in(&mut self, index: usize, when: Trigger, context: &EffectContext) {
        let kind = self.fight.enemies[index].kind;
        let context = EffectContext { enemy: Some(index), ..*context };
        self.trigger_statuses(Fighter::Enemy(index), when, &context);
        if self.content.enemies[kind].modified.answers(when) {
            self.trigger_source(Source::Enemy(kind, index as u8), when, 1, &context);
        }
    }

    fn fire(&mut self, active: &ActiveEffect, context: &EffectContext) {
        let effect = active.effect(self.content);
        let EffectKind::Triggered { action, .. } = &effect.kind else { return };
        // A collection is made before the chain's hits, not when its other effects fire.
        let collected = matches!(action.verb, Verb::Collect(_));
        if collected || self.nesting.depth >= MAX_DEPTH || self.nesting.firings >= MAX_FIRINGS {
            return;
        }
        let (source, caster) = (active.effect.source, Caster::of(active));
        if !self.goes_off(effect, Some(active.effect), caster, context) {
            return;
        }
        if !matches!(source, Source::Card(_)) || !source.is_block(self.content) {
            self.tell(CombatEvent::Triggered(source));
        }
        self.nesting.firings += 1;
        self.nesting.depth += 1;
        self.perform(action, caster, context);
        self.nesting.depth -= 1;
    }

    /// Whether a triggered effect's conditions, uses and chance let it work. If so, a use is spent.
    fn goes_off(
        &mut self,
        effect: &Effect,
        which: Option<EffectRef>,
        caster: Caster,
        context: &EffectContext,
    ) -> bool {
        let EffectKind::Triggered { limit, chance, .. } = effect.kind else { return false };
        let limited = which.zip(limit);
        let works = self.query().all_hold(&effect.conditions, caster, context)
            && limited.is_none_or(|(which, limit)| self.query().uses_left(which, limit) > 0)
            && self.dice.succeeds(
                chance.into(),
                caster.enemy.is_none(),
                &mut self.state.streams.combat,
            );
        if let Some((which, limit)) = limited.filter(|_| works) {
            self.spend(which, limit);
        }
        works
    }
}

/// One source's effects for a hook.
fn hooked(
    content: &Content,
    source: Source,
    level: u8,
    hook: Hook,
) -> impl Iterator<Item = ActiveEffect> {
    let effects = (0..=u16::MAX).zip(source.effects(content));
    effects.filter(move |(_, effect)| Hook::of(effect) == hook).map(move |(index, effect)| {
        ActiveEffect {
            effect: EffectRef { source, index },
            level,
            stacks: 1,
            order: effect.order(),
            fixed: None,
        }
    })
}
