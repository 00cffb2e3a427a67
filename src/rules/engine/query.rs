//! Questions about a state that change nothing: stats, conditions, amounts and intents.

use super::{Caster, EffectContext, Played, Tally, in_force};
use crate::content::{
    Amount, CardId, Condition, Content, Count, EffectAction, EffectKind, Flag, Hits, Stat, Verb,
};
use crate::rules::effect_index::Hook;
use crate::rules::{
    Block, Cell, EffectIndex, Fight, Links, MIN_CHAIN, PLAYER_STATUSES, RunState, Source, Status,
    bounded, percent_of,
};

const MAX_ENERGY: i32 = 60;

#[derive(Clone, Copy)]
pub struct CombatQuery<'a> {
    pub content: &'a Content,
    pub effect_index: &'a EffectIndex,
    pub state: &'a RunState,
    pub fight: &'a Fight,
}

/// One part of an enemy's next move, with the number that it would use if the move were made at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntentPart {
    pub verb: Verb,
    pub amount: i32,
    pub times: u8,
    pub turns: u8,
}

impl CombatQuery<'_> {
    /// The sum of the modifiers that hold outside any chain.
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stat_for(stat, &EffectContext::default())
    }

    /// A value raised or lowered by a percentage stat.
    pub fn scaled(&self, value: i32, stat: Stat) -> i32 {
        percent_of(value, 100 + self.stat(stat))
    }

    pub fn defense_cap(&self) -> i32 {
        bounded(self.content.rules.defense_cap + self.stat(Stat::DefenseCap)).max(0)
    }

    /// The chance to evade each attack, in percent.
    pub fn evade(&self) -> i32 {
        let player = &self.fight.player;
        let sum = player.evade_fading + player.evade_fresh + self.stat(Stat::Evade);
        sum.min(self.content.rules.evade_cap).max(0)
    }

    /// How much the player has of each of the [`PLAYER_STATUSES`].
    pub fn statuses(&self) -> [i32; PLAYER_STATUSES.len()] {
        let player = &self.fight.player;
        PLAYER_STATUSES.map(|status| match status {
            Status::Poison => player.poison,
            Status::Weak => player.weak.amount,
            Status::Boost => player.boost.amount,
            Status::Evade => self.evade(),
            Status::Strength => player.strength,
            Status::Thorns => player.thorns,
            Status::EnergyNext => player.energy_next,
            Status::Armor => self.stat(Stat::Armor),
            _ => unreachable!("the player cannot have {status:?}"),
        })
    }

    /// The energy that the next turn will start with.
    pub fn turn_energy(&self) -> i32 {
        let extra = self.stat(Stat::Energy) + self.fight.player.energy_next;
        (self.content.rules.energy + extra).clamp(MIN_CHAIN as i32, MAX_ENERGY)
    }

    /// The HP that resting would restore, were that much missing.
    pub fn rest_healing(&self) -> i32 {
        let percent = self.content.rules.rest_heal_percent + self.stat(Stat::RestPercent);
        percent_of(self.state.hero.max_hp, percent)
    }

    pub fn links(&self) -> Links {
        Links::new(self.content, &self.state.board, self.fight.player.energy)
    }

    pub fn intent(&self, enemy: usize) -> impl Iterator<Item = IntentPart> {
        let actions = &self.fight.enemies[enemy].next_move(self.content).actions;
        actions.iter().map(move |action| IntentPart {
            verb: action.verb,
            amount: self.enemy_amount(action, Caster::enemy(enemy), &EffectContext::default()),
            times: action.times,
            turns: action.turns,
        })
    }

    /// The damage of one block of a card against the front enemy, before any chain's shape or bonus.
    pub fn block_damage(&self, card: CardId) -> i32 {
        let level = self.effect_index.block_level(self.content, card);
        let blocks = &[Tally { card, level, linked: 1, swept: 0 }];
        let chain = Played { tallies: blocks, bonus: 100, ..Played::default() };
        self.hit_amount(&EffectContext { chain, blocks, enemy: self.fight.front(), amount: 0 }, 0)
    }

    /// A deed's amount outside any chain, as a boon or an event does it.
    pub fn action_amount(&self, action: &EffectAction) -> i32 {
        self.amount(&action.amount, Caster::default(), &EffectContext::default())
    }

    /// Whether conditions hold outside any chain, as an event's choices ask.
    pub fn allows(&self, conditions: &[Condition]) -> bool {
        self.all_hold(conditions, &EffectContext::default())
    }

    pub(super) fn stat_for(&self, stat: Stat, context: &EffectContext) -> i32 {
        let mut sum = 0_i64;
        // `for_each` runs a chained iterator far faster than a loop does, and this is the hottest one.
        in_force(self.content, self.effect_index, Hook::Stat(stat), context.blocks).for_each(
            |active| {
                let effect = active.effect(self.content);
                if let EffectKind::Modifier { amount, .. } = &effect.kind
                    && self.all_hold(&effect.conditions, context)
                {
                    let value = self.amount(amount, Caster::of(&active), context);
                    sum += i64::from(bounded(i64::from(value) * i64::from(active.stacks)));
                }
            },
        );
        bounded(sum)
    }

    /// Blocks' sum x chain bonus x boost x passives and relics, rounded down once; then strength and weakness.
    pub(super) fn hit_amount(&self, context: &EffectContext, boost: i32) -> i32 {
        let mut sum = 0_i128;
        for tally in context.blocks {
            let base = self.content.cards[tally.card].damage.at(tally.level);
            if base > 0 {
                let context = EffectContext { blocks: std::slice::from_ref(tally), ..*context };
                let each = (base + self.stat_for(Stat::Damage, &context)).max(0);
                sum += self.share(each, Stat::DamagePercent, &context);
            }
        }
        let exposed = context.enemy.map_or(0, |enemy| self.fight.enemies[enemy].exposed.amount);
        let amount =
            bounded(sum * i128::from(100 + boost) * i128::from(100 + exposed) / 100_000_000);
        bounded(amount + self.fight.player.strength - self.fight.player.weak.amount).max(0)
    }

    /// What the one card in question gives, in ten-thousandths. Swept blocks take no chain bonus.
    pub(super) fn share(&self, each: i32, percent: Stat, context: &EffectContext) -> i128 {
        let tally = &context.blocks[0];
        let blocks =
            i64::from(tally.linked) * i64::from(context.chain.bonus) + i64::from(tally.swept) * 100;
        let percent = (100 + self.stat_for(percent, context)).max(0);
        i128::from(each) * i128::from(blocks) * i128::from(percent)
    }

    /// A deed's amount; an enemy's attacks take the mode's scaling, strength and sapping.
    pub(super) fn enemy_amount(
        &self,
        action: &EffectAction,
        caster: Caster,
        context: &EffectContext,
    ) -> i32 {
        let amount = self.amount(&action.amount, caster, context);
        match (action.verb, caster.enemy) {
            (Verb::Damage, Some(index)) => {
                let enemy = &self.fight.enemies[index];
                bounded(
                    self.scaled(amount, Stat::EnemyDamagePercent) + enemy.strength - enemy.sapped,
                )
                .max(0)
            }
            _ => amount,
        }
    }

    pub(super) fn amount(&self, amount: &Amount, caster: Caster, context: &EffectContext) -> i32 {
        let times =
            amount.per.map_or(1, |count| self.count(count, caster, context) / amount.every.max(1));
        let value = bounded(i64::from(amount.value.at(caster.level)) * i64::from(times));
        match amount.max.map(|max| max.at(caster.level).abs()) {
            Some(max) => value.clamp(-max, max),
            None => value,
        }
    }

    fn count(&self, count: Count, caster: Caster, context: &EffectContext) -> i32 {
        let (hero, player) = (&self.state.hero, &self.fight.player);
        let fired = |tally: &Tally| tally.linked + tally.swept;
        match count {
            Count::Block => {
                let own = |tally: &&Tally| caster.source == Some(Source::Card(tally.card));
                let all = || context.chain.tallies.iter().map(fired).sum();
                context.blocks.iter().find(own).map_or_else(all, fired)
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
            Count::Turn => self.fight.turn,
            Count::Burn => self.involved(context).map_or(0, |enemy| enemy.burn.amount),
            Count::Amount => context.amount,
        }
    }

    fn involved(&self, context: &EffectContext) -> Option<&crate::rules::Enemy> {
        context.enemy.or_else(|| self.fight.front()).map(|index| &self.fight.enemies[index])
    }

    pub(super) fn all_hold(&self, conditions: &[Condition], context: &EffectContext) -> bool {
        conditions.iter().all(|&condition| self.holds(condition, context))
    }

    fn holds(&self, condition: Condition, context: &EffectContext) -> bool {
        let (hero, player, turn) = (&self.state.hero, &self.fight.player, self.fight.turn);
        let at_most = |hp: i32, max: i32, percent: u8| {
            i64::from(hp) * 100 <= i64::from(max) * i64::from(percent)
        };
        let length = context.chain.path.len();
        match condition {
            Condition::MinLength(n) => length >= n.into(),
            Condition::MaxLength(n) => (1..=n.into()).contains(&length),
            Condition::Family(family) => {
                context.blocks.iter().any(|tally| self.content.cards[tally.card].family == family)
            }
            Condition::Card(card) => {
                let awakened = self.content.cards[card].awakens.map(|to| to.into);
                context
                    .blocks
                    .iter()
                    .any(|tally| tally.card == card || Some(tally.card) == awakened)
            }
            Condition::Mixed(n) => {
                context.chain.tallies.iter().filter(|tally| tally.linked > 0).count() >= n.into()
            }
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
            Condition::Is(flag, wanted) => self.flag(flag, context) == wanted,
        }
    }

    fn flag(&self, flag: Flag, context: &EffectContext) -> bool {
        let path = context.chain.path;
        let mut cards = context.blocks.iter().map(|tally| &self.content.cards[tally.card]);
        match flag {
            Flag::Straight => !path.is_empty() && corners(path) == 0,
            Flag::Diagonal => !path.is_empty() && headings(path).all(|(dx, dy)| dx != 0 && dy != 0),
            Flag::Loop => matches!(path, [start, _, _, .., end] if start.neighbours().has(*end)),
            Flag::Spark => context.chain.spark,
            Flag::Heavy => cards.any(|card| card.cost > 1),
            Flag::Separate => cards.any(|card| card.hits == Hits::Separate),
            Flag::Boosted => context.chain.boosted,
            Flag::NoEnergy => self.fight.player.energy == 0,
            Flag::TargetBurning => self.involved(context).is_some_and(|enemy| enemy.burn.turns > 0),
            Flag::TargetUnhurt => {
                self.involved(context).is_some_and(|enemy| enemy.hp == enemy.max_hp)
            }
            Flag::Alone => self.fight.living().count() == 1,
            Flag::InPar => !self.fight.is_night(),
        }
    }
}

fn headings(path: &[Cell]) -> impl Iterator<Item = (i32, i32)> {
    path.windows(2).map(|link| link[0].heading(link[1]))
}

fn corners(path: &[Cell]) -> i32 {
    headings(path).zip(headings(path).skip(1)).filter(|(before, after)| before != after).count()
        as i32
}
