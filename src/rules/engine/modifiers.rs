//! Gathering the modifiers of a stat, and what they make of blocks, hits and attacks.

use super::{Caster, CombatQuery, EffectContext, Tally};
use crate::content::{Count, Effect, EffectKind, Modified, Order, Per, Stat, Stats};
use crate::rules::effect_index::Hook;
use crate::rules::{Fighter, Held, Source, Term, bounded};
use std::ops::BitOr;

/// A factor of one, in millionths.
const ONE: i64 = 1_000_000;
/// Caps on a factor and on what it multiplies, far past the largest amount, so that nothing overflows.
const MAX_FACTOR: i64 = ONE * ONE;
const MAX_PRODUCT: i128 = 10_i128.pow(18);

/// Nearly every value fits 64 bits, which divide many times faster.
#[inline(always)]
fn divided(value: i128, by: i64) -> i128 {
    i64::try_from(value).map_or_else(|_| value / i128::from(by), |value| (value / by).into())
}

/// What a stat's modifiers come to: those that add, and those that multiply.
#[derive(Clone, Copy)]
pub(super) struct Total {
    sum: i64,
    factor: i64,
}

impl Total {
    const NONE: Self = Self { sum: 0, factor: ONE };

    fn and(self, other: Self) -> Self {
        let factor = divided(i128::from(self.factor) * i128::from(other.factor), ONE);
        Self { sum: self.sum + other.sum, factor: factor.min(MAX_FACTOR.into()) as i64 }
    }

    pub fn sum(self) -> i32 {
        bounded(self.sum)
    }

    /// A value times 100 and the percentages that add up, times each that multiplies.
    pub fn hundredths_of(self, value: i128) -> i128 {
        let added = value * i128::from((100 + self.sum()).max(0));
        match self.factor {
            ONE => added,
            factor => divided(added.min(MAX_PRODUCT) * i128::from(factor), ONE).min(MAX_PRODUCT),
        }
    }

    pub fn scale(self, value: i32) -> i32 {
        if self.sum == 0 && self.factor == ONE {
            value
        } else {
            bounded(divided(self.hundredths_of(value.into()), 100))
        }
    }
}

/// Which modifiers are gathered. Those that ignore a block's place are asked once for all of a card's blocks.
#[derive(Clone, Copy)]
enum Sift {
    All,
    Anywhere,
    ByPlace,
}

impl Sift {
    fn keeps(self, order: Order) -> bool {
        match self {
            Self::All => true,
            Self::Anywhere => order == Order::Ignored,
            Self::ByPlace => order != Order::Ignored,
        }
    }

    /// The stats of which it may keep a modifier.
    fn among(self, modified: Modified) -> Stats {
        match self {
            Self::All | Self::Anywhere => modified.stats,
            Self::ByPlace => modified.by_place,
        }
    }
}

impl CombatQuery<'_> {
    pub(super) fn stat_for(&self, stat: Stat, context: &EffectContext) -> i32 {
        self.total(stat, context).sum()
    }

    /// The player's modifiers: those of the blocks in question, those that stand, and their statuses'.
    #[inline]
    pub(super) fn total(&self, stat: Stat, context: &EffectContext) -> Total {
        self.sifted(stat, context, Sift::All)
    }

    /// Most stats have no modifier at all, and this test costs less than the call.
    #[inline]
    fn sifted(&self, stat: Stat, context: &EffectContext, sift: Sift) -> Total {
        if self.is_modified(stat, context, sift) {
            self.gather(stat, context, sift)
        } else {
            Total::NONE
        }
    }

    #[inline(always)]
    fn is_modified(&self, stat: Stat, context: &EffectContext, sift: Sift) -> bool {
        let blocks = context.blocks.iter().map(|tally| sift.among(tally.modified));
        let mut stats = blocks.fold(sift.among(self.effect_index.modified), BitOr::bitor);
        if sift.keeps(Order::Matters) {
            let statuses = self.fight.player.statuses.iter();
            let statuses = statuses.map(|held| self.content.statuses[held.id].modified.stats);
            stats = statuses.fold(stats | context.chain.modified.reaching, BitOr::bitor);
        }
        stats.has(stat)
    }

    #[inline(never)]
    fn gather(&self, stat: Stat, context: &EffectContext, sift: Sift) -> Total {
        let mut total = Total::NONE;
        if stat.is_of_a_chain() {
            for tally in context.blocks.iter().filter(|it| sift.among(it.modified).has(stat)) {
                tally.each_source(|own| {
                    for effect in
                        own.effects(self.content).iter().filter(|it| sift.keeps(it.order()))
                    {
                        self.add(&mut total, stat, effect, || tally.caster(own), 1, context);
                    }
                });
            }
            if context.chain.modified.reaching.has(stat)
                && stat.is_of_a_block()
                && sift.keeps(Order::ReachesOthers)
            {
                self.add_neighbours(&mut total, stat, context);
            }
        }
        if sift.among(self.effect_index.modified).has(stat) {
            let standing = self.effect_index.active(Hook::Stat(stat));
            for active in standing.iter().filter(|it| sift.keeps(it.order)) {
                if let Some(each) = active.fixed.filter(|_| context.unheard.is_empty()) {
                    total.sum += i64::from(bounded(i64::from(each) * i64::from(active.stacks)));
                    continue;
                }
                let effect = active.effect(self.content);
                self.add(&mut total, stat, effect, || Caster::of(active), active.stacks, context);
            }
        }
        // Statuses are few, so they are asked about each block whether or not they mind its place.
        for held in self.fight.player.statuses.iter().filter(|_| sift.keeps(Order::Matters)) {
            self.add_status(&mut total, stat, Fighter::Player, held, context);
        }
        total
    }

    /// One enemy's modifiers: its own and its statuses'.
    pub(super) fn enemy_total(&self, index: usize, stat: Stat, context: &EffectContext) -> Total {
        let (enemy, mut total) = (&self.fight.enemies[index], Total::NONE);
        let caster = || Caster { level: 1, ..Caster::enemy(index) };
        let kind = &self.content.enemies[enemy.kind];
        if kind.modified.stats.has(stat)
            && !context.unheard.contains(&Term::Source(Source::Enemy(enemy.kind, index as u8)))
        {
            for effect in &kind.effects {
                self.add(&mut total, stat, effect, caster, 1, context);
            }
        }
        for held in enemy.statuses.iter() {
            self.add_status(&mut total, stat, Fighter::Enemy(index), held, context);
        }
        total
    }

    /// What an enemy adds to each of its blows for the imps that it has.
    pub fn imp_strength(&self, index: usize) -> i32 {
        let (context, mut total) = (&EffectContext::about(Fighter::Enemy(index)), Total::NONE);
        let caster = || Caster { level: 1, ..Caster::enemy(index) };
        let counts_imps = |effect: &&Effect| effect.amount().per == Some(Per::Count(Count::Imp));
        let effects = &self.content.enemies[self.fight.enemies[index].kind].effects;
        for effect in effects.iter().filter(counts_imps) {
            self.add(&mut total, Stat::HitDamage, effect, caster, 1, context);
        }
        total.sum()
    }

    /// What one status adds to a stat outside any chain.
    pub fn status_stat(&self, holder: Fighter, held: Held, stat: Stat) -> i32 {
        let mut total = Total::NONE;
        self.add_status(&mut total, stat, holder, held, &EffectContext::about(holder));
        total.sum()
    }

    /// The modifiers with which the chain's other blocks reach the ones in question.
    #[cold]
    fn add_neighbours(&self, total: &mut Total, stat: Stat, context: &EffectContext) {
        let reaches = |tally: &&Tally| {
            tally.modified.reaching.has(stat)
                && context.blocks.iter().all(|own| own.card != tally.card)
        };
        for tally in context.chain.tallies.iter().filter(reaches) {
            tally.each_source(|own| {
                let effects = own.effects(self.content).iter();
                for effect in effects.filter(|effect| effect.order() == Order::ReachesOthers) {
                    self.add(total, stat, effect, || tally.caster(own), 1, context);
                }
            });
        }
    }

    #[inline(always)]
    fn add_status(
        &self,
        total: &mut Total,
        stat: Stat,
        holder: Fighter,
        held: Held,
        context: &EffectContext,
    ) {
        let kind = &self.content.statuses[held.id];
        if kind.modifies(stat) {
            for effect in &kind.effects {
                self.add(total, stat, effect, || Caster::status(holder, held), 1, context);
            }
        }
    }

    /// Counts an effect this many times, if it is a modifier of the stat and its conditions hold.
    #[inline(always)]
    fn add(
        &self,
        total: &mut Total,
        wanted: Stat,
        effect: &Effect,
        caster: impl FnOnce() -> Caster,
        stacks: i32,
        context: &EffectContext,
    ) {
        if let EffectKind::Modifier { stat, amount, multiplies, .. } = &effect.kind
            && *stat == wanted
            && let caster = caster()
            && (context.unheard.is_empty()
                || caster.term().is_none_or(|term| !context.unheard.contains(&term)))
            && self.all_hold(&effect.conditions, caster, context)
        {
            let each = self.amount(amount, caster, context);
            let value = i64::from(bounded(i64::from(each) * i64::from(stacks)));
            if *multiplies {
                total.factor =
                    (total.factor.saturating_mul((100 + value).max(0)) / 100).min(MAX_FACTOR);
            } else {
                total.sum += value;
            }
        }
    }

    /// Blocks' sum x chain bonus x passives and relics x the attack's percentage x what the enemy
    /// takes, rounded down once; then what is added to each hit.
    pub(super) fn hit_amount(&self, context: &EffectContext, attack_percent: i32) -> i32 {
        let mut sum = 0_i128;
        for tally in context.blocks {
            let base = self.content.cards[tally.card].damage.at(tally.level);
            if base > 0 {
                sum += self.share(tally, base, Stat::DamagePercent, context);
            }
        }
        let taken = context
            .enemy
            .map_or(Total::NONE, |enemy| self.enemy_total(enemy, Stat::TakenPercent, context));
        let amount = taken.hundredths_of(sum * i128::from((100 + attack_percent).max(0)));
        bounded(bounded(divided(amount, 100_000_000)) + self.stat_for(Stat::HitDamage, context))
            .max(0)
    }

    /// What one card's blocks give, in ten-thousandths. Swept blocks take no chain bonus.
    pub(super) fn share(
        &self,
        tally: &Tally,
        base: i32,
        percent: Stat,
        context: &EffectContext,
    ) -> i128 {
        let totals = |tally: &Tally, sift| {
            let context = EffectContext { blocks: std::slice::from_ref(tally), ..*context };
            let flat =
                (percent == Stat::DamagePercent).then(|| self.sifted(Stat::Damage, &context, sift));
            (flat.unwrap_or(Total::NONE), self.sifted(percent, &context, sift))
        };
        let worth = |(flat, percent): (Total, Total), hundredths: i64| {
            percent.hundredths_of(i128::from((base + flat.sum()).max(0)) * i128::from(hundredths))
        };
        let (bonus, swept) = (i64::from(context.chain.bonus), i64::from(tally.swept) * 100);
        if context.chain.modified.by_place.is_empty() {
            return worth(totals(tally, Sift::All), i64::from(tally.linked) * bonus + swept);
        }
        let anywhere = totals(tally, Sift::Anywhere);
        let alone = EffectContext { blocks: std::slice::from_ref(tally), ..*context };
        if [Stat::Damage, percent]
            .iter()
            .all(|&stat| !self.is_modified(stat, &alone, Sift::ByPlace))
        {
            return worth(anywhere, bonus) * i128::from(tally.places.count_ones())
                + worth(anywhere, swept);
        }
        let part = |(places, hundredths)| {
            let here = totals(&Tally { places, ..*tally }, Sift::ByPlace);
            worth((anywhere.0.and(here.0), anywhere.1.and(here.1)), hundredths)
        };
        let linked = tally.each_place().map(|places| (places, bonus));
        linked.chain((swept > 0).then_some((0, swept))).map(part).sum()
    }

    /// An enemy's attack: the mode's scaling, its own, what it adds to each, and what the player takes.
    pub(super) fn attack_amount(&self, index: usize, base: i32) -> i32 {
        let context = &EffectContext::about(Fighter::Enemy(index));
        let scaled = self.scaled(base, Stat::EnemyDamagePercent);
        let scaled = self.enemy_total(index, Stat::DamagePercent, context).scale(scaled);
        let amount =
            bounded(scaled + self.enemy_total(index, Stat::HitDamage, context).sum()).max(0);
        self.total(Stat::TakenPercent, context).scale(amount)
    }
}

impl Tally {
    fn caster(&self, own: Source) -> Caster {
        Caster { source: Some(own), level: self.level, ..Caster::default() }
    }

    /// Each linked block's own bit, in the order of the wick.
    pub(super) fn each_place(&self) -> impl Iterator<Item = u64> + use<> {
        let rests =
            std::iter::successors(Some(self.places), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
    }
}

impl EffectContext<'_> {
    /// No chain, and no enemy but this fighter.
    pub(super) fn about(fighter: Fighter) -> Self {
        Self { enemy: fighter.enemy(), ..Self::default() }
    }
}
