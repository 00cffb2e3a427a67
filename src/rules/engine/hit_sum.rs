//! Takes a hit apart, by working it out again with one more of its terms heard each time.

use super::{Caster, CombatQuery, EffectContext, Played};
use crate::content::Stat;
use crate::rules::effect_index::Hook;
use crate::rules::{HitSum, Source, Term, bounded};

const STATS: [Stat; 4] = [Stat::Damage, Stat::DamagePercent, Stat::HitDamage, Stat::ChainBonus];

impl Caster {
    pub(super) fn term(&self) -> Option<Term> {
        self.source.map(Term::Source).or(self.status.map(|(id, _)| Term::Status(id)))
    }
}

impl CombatQuery<'_> {
    /// Adds the terms of the hit that `hit_amount` makes of the same arguments.
    pub(super) fn take_apart(
        &self,
        context: &EffectContext,
        attack_percent: i32,
        sum: &mut HitSum,
    ) {
        let mut total = 0;
        for tally in context.blocks {
            let each = self.content.cards[tally.card].damage.at(tally.level);
            let printed = bounded(i64::from(each) * i64::from(tally.linked + tally.swept));
            sum.add(Term::Blocks(tally.card), printed);
            total += printed;
        }
        let terms = self.terms(context);
        let whole_bonus = self.stat_for(Stat::ChainBonus, &context.chain.context());
        for (index, &term) in terms.iter().enumerate() {
            let unheard = &terms[index + 1..];
            let of_chain = EffectContext { unheard, ..context.chain.context() };
            let bonus = match context.chain.path {
                [] => context.chain.bonus,
                _ => context.chain.bonus - whole_bonus + self.stat_for(Stat::ChainBonus, &of_chain),
            };
            let chain = &Played { bonus: bonus.max(0), ..*context.chain };
            let boost = if unheard.contains(&Term::Boost) { 0 } else { attack_percent };
            let so_far = self.hit_amount(&EffectContext { chain, unheard, ..*context }, boost);
            sum.add(term, so_far - std::mem::replace(&mut total, so_far));
        }
    }

    /// All that might have a say, the blocks aside.
    fn terms(&self, context: &EffectContext) -> Vec<Term> {
        let mut own = Vec::new();
        context.chain.tallies.iter().for_each(|tally| tally.each_source(|source| own.push(source)));
        let standing =
            STATS.into_iter().flat_map(|stat| self.effect_index.active(Hook::Stat(stat)));
        let foe = context.enemy.map(|index| (index as u8, &self.fight.enemies[index]));
        let sources = own.into_iter().chain(standing.map(|active| active.effect.source));
        let sources = sources.chain(foe.map(|(index, enemy)| Source::Enemy(enemy.kind, index)));
        let statuses = foe.iter().flat_map(|(_, enemy)| enemy.statuses.iter());
        let statuses = self.fight.player.statuses.iter().chain(statuses);
        let mut terms = vec![Term::ChainBonus, Term::Boost];
        for term in sources.map(Term::Source).chain(statuses.map(|held| Term::Status(held.id))) {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        terms.sort_by_key(|term| term.rank());
        terms
    }
}
