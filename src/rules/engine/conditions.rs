//! What an effect can count and test.

use super::{Caster, CombatQuery, EffectContext, Tally};
use crate::content::{Amount, CardId, Condition, Count, Flag, Hits, Per, Whose};
use crate::rules::{Block, Cell, Enemy, Lantern, SIDE, Statuses};

impl CombatQuery<'_> {
    pub(super) fn amount(&self, amount: &Amount, caster: Caster, context: &EffectContext) -> i32 {
        let counted = amount.per.map_or(1, |per| match per {
            // By far the commonest, as every status counts it.
            Per::Count(Count::Stacks) => caster.stacks(),
            Per::Count(count) => self.count(count, caster, context),
            Per::Counter(id) => self.counter(id),
            Per::Status(whose, id) => {
                self.statuses_of(whose, context).map_or(0, |held| held.amount(id))
            }
        });
        amount.at(caster.level, counted)
    }

    fn count(&self, count: Count, caster: Caster, context: &EffectContext) -> i32 {
        let (hero, player) = (&self.state.hero, &self.fight.player);
        let fired = |tally: &Tally| tally.linked + tally.swept;
        match count {
            Count::Block => {
                let all = || context.chain.tallies.iter().map(fired).sum();
                own(context.blocks, caster).map_or_else(all, fired)
            }
            Count::Length => context.chain.path.len() as i32,
            Count::Corner => corners(context.chain.path),
            Count::Swept => context.chain.tallies.iter().map(|tally| tally.swept).sum(),
            Count::Chain => player.chains,
            Count::Energy => player.energy,
            Count::Defense => player.defense,
            Count::Gold => hero.gold,
            Count::MissingHp => hero.max_hp - hero.hp,
            Count::Enemy => self.fight.living().count() as i32,
            Count::Hazard => self.state.board.hazards().len() as i32,
            Count::Spark => self.state.board.cells(|block| block == Block::Spark).len() as i32,
            Count::Imp => match caster.enemy {
                Some(enemy) => self.imps_of(enemy).len() as i32,
                None => self.fight.living().map(|enemy| self.imps_of(enemy).len() as i32).sum(),
            },
            Count::Snuffed => context.chain.burnt.omens.into(),
            Count::Slain => context.chain.burnt.imps.into(),
            Count::Enclosed => context.chain.burnt.enclosed.into(),
            Count::Different => different(context) as i32,
            Count::Oil => self.lantern().map_or(0, |lantern| lantern.oil),
            Count::Turn => self.fight.turn,
            Count::Before => {
                (places_in_question(caster, context).trailing_zeros() % u64::BITS) as i32
            }
            Count::Stacks => caster.stacks(),
            Count::Amount => context.amount,
        }
    }

    fn involved(&self, context: &EffectContext) -> Option<&Enemy> {
        context.enemy.or_else(|| self.fight.front()).map(|index| &self.fight.enemies[index])
    }

    fn statuses_of(&self, whose: Whose, context: &EffectContext) -> Option<&Statuses> {
        match whose {
            Whose::Player => Some(&self.fight.player.statuses),
            Whose::Target => self.involved(context).map(|enemy| &enemy.statuses),
        }
    }

    /// Whether a block is of this card, awakened or not.
    fn is_of(&self, tally: &Tally, card: CardId) -> bool {
        tally.card == card
            || self.content.cards[card].awakens.iter().any(|to| to.into == tally.card)
    }

    fn places_of(&self, card: CardId, context: &EffectContext) -> u64 {
        places(context.chain.tallies.iter().filter(|tally| self.is_of(tally, card)))
    }

    #[inline]
    pub(super) fn all_hold(
        &self,
        conditions: &[Condition],
        caster: Caster,
        context: &EffectContext,
    ) -> bool {
        conditions.iter().all(|&condition| self.holds(condition, caster, context))
    }

    fn holds(&self, condition: Condition, caster: Caster, context: &EffectContext) -> bool {
        let (hero, player, turn) = (&self.state.hero, &self.fight.player, self.fight.turn);
        let at_most = |hp: i32, max: i32, percent: u8| {
            i64::from(hp) * 100 <= i64::from(max) * i64::from(percent)
        };
        let length = context.chain.path.len();
        let lies_in = |places: u64| places_in_question(caster, context) & places != 0;
        match condition {
            Condition::MinLength(n) => length >= n.into(),
            Condition::MaxLength(n) => (1..=n.into()).contains(&length),
            Condition::Family(family) => {
                context.blocks.iter().any(|tally| self.content.cards[tally.card].family == family)
            }
            Condition::Card(card) => context.blocks.iter().any(|tally| self.is_of(tally, card)),
            Condition::Mixed(n) => different(context) >= n.into(),
            Condition::MinChain(n) => player.chains + 1 >= n.into(),
            Condition::MaxChain(n) => player.chains < n.into(),
            Condition::MaxTurn(n) => turn <= n.into(),
            Condition::EveryTurns(n) => turn % i32::from(n.max(1)) == 0,
            Condition::HpBelow(percent) => at_most(hero.hp, hero.max_hp, percent),
            Condition::MinDefense(n) => player.defense >= n,
            Condition::MaxDefense(n) => player.defense <= n,
            Condition::MinGold(n) => hero.gold >= n,
            Condition::TargetHpBelow(percent) => {
                self.involved(context).is_some_and(|enemy| at_most(enemy.hp, enemy.max_hp, percent))
            }
            Condition::Tier(tier) => self.fight.tier == tier,
            Condition::StartsWith(card) => self.places_of(card, context) & 1 != 0,
            Condition::EndsWith(card) => self.places_of(card, context) & last_place(context) != 0,
            Condition::After(card) => lies_in(after(self.places_of(card, context))),
            Condition::JustAfter(card) => lies_in(self.places_of(card, context) << 1),
            Condition::MinCount(id, n) => self.counter(id) >= n,
            Condition::MaxCount(id, n) => self.counter(id) <= n,
            Condition::Has(whose, id, wanted) => {
                self.statuses_of(whose, context).is_some_and(|held| held.get(id).is_some())
                    == wanted
            }
            Condition::Giving(id) => context.giving == Some(id),
            Condition::Is(flag, wanted) => self.flag(flag, caster, context) == wanted,
        }
    }

    fn flag(&self, flag: Flag, caster: Caster, context: &EffectContext) -> bool {
        let path = context.chain.path;
        let mut cards = context.blocks.iter().map(|tally| &self.content.cards[tally.card]);
        let lies_in = |places: u64| places_in_question(caster, context) & places != 0;
        let this = || places(own(context.chain.tallies, caster));
        match flag {
            Flag::Straight => !path.is_empty() && corners(path) == 0,
            Flag::Diagonal => !path.is_empty() && headings(path).all(|(dx, dy)| dx != 0 && dy != 0),
            Flag::Loop => matches!(path, [start, _, _, .., end] if start.neighbours().has(*end)),
            Flag::Ring => context.chain.ring,
            Flag::Snuffs => context.chain.burnt.omens > 0,
            Flag::Staggers => context.chain.burnt.staggers,
            Flag::Slays => context.chain.burnt.imps > 0,
            Flag::Bottom => path.iter().any(|cell| cell.row() + 1 == SIDE.into()),
            Flag::Pure => different(context) == 1,
            Flag::FullLantern => self.lantern().is_some_and(Lantern::is_full),
            Flag::FullDefense => self.fight.player.defense >= self.defense_cap().max(1),
            Flag::Spark => context.chain.spark,
            Flag::Heavy => cards.any(|card| card.cost > 1),
            Flag::Separate => cards.any(|card| card.hits == Hits::Separate),
            Flag::Boosted => context.chain.boosted,
            Flag::NoEnergy => self.fight.player.energy == 0,
            Flag::First => lies_in(1),
            Flag::Last => lies_in(last_place(context)),
            Flag::AfterThis => lies_in(after(this())),
            Flag::JustAfterThis => lies_in(this() << 1),
            Flag::JustBeforeThis => lies_in(this() >> 1),
            Flag::TargetUnhurt => {
                self.involved(context).is_some_and(|enemy| enemy.hp == enemy.max_hp)
            }
            Flag::Alone => self.fight.living().count() == 1,
            Flag::InPar => !self.fight.is_night(),
        }
    }
}

fn different(context: &EffectContext) -> usize {
    context.chain.tallies.iter().filter(|tally| tally.linked > 0).count()
}

fn headings(path: &[Cell]) -> impl Iterator<Item = (i32, i32)> {
    path.windows(2).map(|link| link[0].heading(link[1]))
}

fn corners(path: &[Cell]) -> i32 {
    headings(path).zip(headings(path).skip(1)).filter(|(before, after)| before != after).count()
        as i32
}

/// The blocks of the card that owns the effect, if it has any among these.
fn own(tallies: &[Tally], caster: Caster) -> Option<&Tally> {
    let source = caster.source?;
    tallies.iter().find(|tally| tally.is_from(source))
}

fn places<'t>(tallies: impl IntoIterator<Item = &'t Tally>) -> u64 {
    tallies.into_iter().fold(0, |places, tally| places | tally.places)
}

/// Where the owner's blocks among those in question lie, or else where they all do.
fn places_in_question(caster: Caster, context: &EffectContext) -> u64 {
    own(context.blocks, caster).map_or_else(|| places(context.blocks), |tally| tally.places)
}

fn last_place(context: &EffectContext) -> u64 {
    context.chain.path.len().checked_sub(1).map_or(0, |last| 1 << last)
}

/// Every place past the first of these.
fn after(places: u64) -> u64 {
    !(places ^ places.wrapping_sub(1))
}
