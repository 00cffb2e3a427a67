//! Every effect on the player's side, gathered by when it counts.

use super::{Build, CardSlot, Mode, Setup};
use crate::content::{
    ActId, CardId, CardRole, ClassId, Content, Effect, EffectKind, EnemyId, EnvironmentId,
    EquipmentId, MAX_LEVEL, Modified, Named, Order, RelicId, SealId, Stat, ThreadId, TraitId,
    Trigger, TwistId,
};
use std::ops::BitOr;

/// Whatever owns an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Card(CardId),
    Seal(SealId),
    Relic(RelicId),
    Class(ClassId),
    Trait(TraitId),
    Equipment(EquipmentId),
    Act(ActId),
    Environment(EnvironmentId),
    Twist(TwistId),
    Thread(ThreadId),
    Hard,
    /// A designed level, from 0.
    Ascension(u8),
    Endless,
    /// With its index in the fight.
    Enemy(EnemyId, u8),
}

impl Source {
    #[inline(always)]
    pub fn effects(self, content: &Content) -> &[Effect] {
        match self {
            Self::Card(id) => &content.cards[id].effects,
            Self::Seal(id) => &content.seals[id].perk.effects,
            Self::Relic(id) => &content.relics[id].perk.effects,
            Self::Class(id) => &content.classes[id].perk.effects,
            Self::Trait(id) => &content.traits[id].perk.effects,
            Self::Equipment(id) => &content.equipment[id].perk.effects,
            Self::Act(id) => &content.acts[id].perk.effects,
            Self::Environment(id) => &content.environments[id].effects,
            Self::Twist(id) => &content.twists[id].effects,
            Self::Thread(id) => &content.threads[id].perk.effects,
            Self::Hard => &content.modes.hard.effects,
            Self::Ascension(n) => {
                content.modes.ascension.get(usize::from(n)).map_or(&[], |perk| &perk.effects)
            }
            Self::Endless => &content.modes.endless.effects,
            Self::Enemy(id, _) => &content.enemies[id].effects,
        }
    }

    /// Whether its effects on a chain count only when its blocks are fired.
    pub fn is_block(self, content: &Content) -> bool {
        matches!(self, Self::Card(card) if content.cards[card].is_block())
            || matches!(self, Self::Seal(_))
    }
}

/// One effect of one owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectRef {
    pub source: Source,
    pub index: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ActiveEffect {
    pub effect: EffectRef,
    pub level: u8,
    /// How many times a modifier counts.
    pub stacks: i32,
    pub order: Order,
    /// What it adds, if it is a modifier that always adds the same.
    pub fixed: Option<i32>,
}

impl ActiveEffect {
    #[inline(always)]
    pub fn effect<'c>(&self, content: &'c Content) -> &'c Effect {
        &self.effect.source.effects(content)[usize::from(self.effect.index)]
    }
}

/// When an effect counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hook {
    Stat(Stat),
    Trigger(Trigger),
}

impl Hook {
    const COUNT: usize = Stat::ALL.len() + Trigger::ALL.len();

    pub fn of(effect: &Effect) -> Self {
        match effect.kind {
            EffectKind::Modifier { stat, .. } => Self::Stat(stat),
            EffectKind::Triggered { when, .. } => Self::Trigger(when),
        }
    }

    /// For these, a block's effects count when it is fired, rather than while it is held.
    pub fn is_of_a_chain(self) -> bool {
        match self {
            Self::Trigger(when) => when.is_of_a_chain(),
            Self::Stat(stat) => stat.is_of_a_chain(),
        }
    }

    fn index(self) -> usize {
        match self {
            Self::Stat(stat) => stat as usize,
            Self::Trigger(when) => Stat::ALL.len() + when as usize,
        }
    }
}

/// Derived from a run's setup and build whenever they change, and never saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EffectIndex {
    /// Sorted by hook; `starts` says where each hook's effects begin.
    active: Vec<ActiveEffect>,
    starts: Vec<usize>,
    actives: Vec<CardSlot>,
    pub(super) modified: Modified,
    /// The cards whose seals change which chains can be drawn.
    pub(super) bent: Vec<(CardId, SealId)>,
    pub(super) some_never_melt: bool,
    /// What a full bag holds.
    pub stock: Vec<CardId>,
}

impl EffectIndex {
    /// `others` are the sources besides the build, each with how many times it counts.
    pub(super) fn new(content: &Content, build: &Build, others: &[(Source, i32)]) -> Self {
        let cards = build.slots().map(|slot| (Source::Card(slot.card), slot.level, 1));
        let seals = build.seals().map(|(_, seal)| (Source::Seal(seal), 1, 1));
        let relics = build.relics.iter().map(|&relic| (Source::Relic(relic), 1, 1));
        let others = others.iter().map(|&(source, stacks)| (source, 1, stacks));
        let (mut hooked, mut modified) = (Vec::with_capacity(64), Modified::default());
        for (source, level, stacks) in cards.chain(seals).chain(relics).chain(others) {
            let is_block = source.is_block(content);
            for (index, effect) in (0..=u16::MAX).zip(source.effects(content)) {
                let hook = Hook::of(effect);
                if !(is_block && hook.is_of_a_chain()) {
                    modified = modified | Modified::by(std::slice::from_ref(effect));
                    hooked.push((
                        hook.index(),
                        ActiveEffect {
                            effect: EffectRef { source, index },
                            level,
                            stacks,
                            order: effect.order(),
                            fixed: effect.fixed_amount(level),
                        },
                    ));
                }
            }
        }
        let mut starts = vec![0; Hook::COUNT + 1];
        hooked.iter().for_each(|&(hook, _)| starts[hook + 1] += 1);
        (0..Hook::COUNT).for_each(|hook| starts[hook + 1] += starts[hook]);
        // A counting sort, which keeps each hook's effects in their order.
        let mut active = Vec::from_iter(hooked.iter().map(|&(_, active)| active));
        let mut places = starts.clone();
        for (hook, effect) in hooked {
            active[places[hook]] = effect;
            places[hook] += 1;
        }
        Self {
            starts,
            active,
            actives: build.actives.clone(),
            modified,
            bent: build.seals().filter(|&(_, seal)| content.seals[seal].bends_links()).collect(),
            some_never_melt: build.seals().any(|(_, seal)| content.seals[seal].never_melts),
            stock: build.stock(content),
        }
    }

    pub(super) fn active(&self, hook: Hook) -> &[ActiveEffect] {
        &self.active[self.starts[hook.index()]..self.starts[hook.index() + 1]]
    }

    /// Each effect that stands, with its level.
    pub fn standing<'c>(
        &self,
        content: &'c Content,
    ) -> impl Iterator<Item = (EffectRef, u8, &'c Effect)> {
        self.active.iter().map(|active| (active.effect, active.level, active.effect(content)))
    }

    fn slot(&self, card: CardId) -> Option<&CardSlot> {
        self.actives.iter().find(|slot| slot.card == card || slot.base == card)
    }

    /// The seal on a card's blocks.
    pub fn seal(&self, card: CardId) -> Option<SealId> {
        self.slot(card)?.seal
    }

    /// Whether some block costs nothing as a wick's first.
    pub fn frees_a_link(&self, content: &Content) -> bool {
        self.bent.iter().any(|&(_, seal)| content.seals[seal].free_first)
    }

    /// Whether a chain may do better or worse when it is drawn from its other end, its last cell aside.
    pub fn minds_direction(&self, content: &Content) -> bool {
        !self.modified_with_blocks(content).by_place.is_empty() || self.frees_a_link(content)
    }

    /// Whether a straight chain or a loop may do better or worse than another.
    pub fn minds_shape(&self, content: &Content) -> bool {
        self.modified_with_blocks(content).minds_shape
    }

    /// By the effects that stand, and by those of every held block.
    fn modified_with_blocks(&self, content: &Content) -> Modified {
        let blocks =
            self.actives.iter().map(|slot| Modified::of_block(content, slot.card, slot.seal));
        blocks.fold(self.modified, BitOr::bitor)
    }

    /// The level that a block on the board fires at, held or not.
    pub fn block_level(&self, content: &Content, card: CardId) -> u8 {
        self.level_and_seal(content, card).0
    }

    pub(super) fn level_and_seal(&self, content: &Content, card: CardId) -> (u8, Option<SealId>) {
        match self.slot(card) {
            Some(slot) => (slot.level, slot.seal),
            None if content.cards[card].role == CardRole::Awakening => (MAX_LEVEL, None),
            None => (1, None),
        }
    }
}

impl Setup {
    /// The sources that hold for a whole run, each with how many times it counts.
    pub fn sources(&self, content: &Content) -> Vec<(Source, i32)> {
        let mut sources = vec![Source::Class(self.class)];
        sources.extend(self.traits.iter().copied().map(Source::Trait));
        sources.extend(self.equipment.iter().copied().map(Source::Equipment));
        sources.extend(self.twist.map(Source::Twist));
        sources.extend((self.mode == Mode::Hard).then_some(Source::Hard));
        let designed = content.modes.ascension.len().min(u8::MAX.into()) as i32;
        let level = self.mode.ascension();
        sources.extend((0..level.min(designed)).map(|n| Source::Ascension(n as u8)));
        let endless = (level > designed).then_some((Source::Endless, level - designed));
        sources.into_iter().map(|source| (source, 1)).chain(endless).collect()
    }
}
