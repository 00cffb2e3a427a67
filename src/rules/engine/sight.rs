//! Questions about a state that change nothing: stats, conditions, amounts and intents.

use super::{Cause, Doer, Played, Tally, in_force};
use crate::content::{
    Action, Amount, CardId, Condition, Content, Count, Deed, EffectKind, Flag, Hits, Stat,
};
use crate::rules::kit::Hook;
use crate::rules::{
    Block, Cell, Field, Fight, Kit, Links, MIN_CHAIN, PLAYER_STATUSES, Source, Status, bounded,
    percent_of,
};

const MAX_ENERGY: i32 = 60;

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub content: &'a Content,
    pub kit: &'a Kit,
    pub field: &'a Field,
    pub fight: &'a Fight,
}

/// One part of an enemy's next move, with the number that it would use if the move were made at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub action: Action,
    pub amount: i32,
    pub times: u8,
    pub turns: u8,
}

impl Sight<'_> {
    /// The sum of the modifiers that hold outside any chain.
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stat_for(stat, &Cause::default())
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
        percent_of(self.field.hero.max_hp, percent)
    }

    pub fn links(&self) -> Links {
        Links::new(self.content, &self.field.board, self.fight.player.energy)
    }

    pub fn intent(&self, enemy: usize) -> impl Iterator<Item = Shown> {
        let deeds = &self.fight.enemies[enemy].next_move(self.content).deeds;
        deeds.iter().map(move |deed| Shown {
            action: deed.action,
            amount: self.enemy_amount(deed, Doer::enemy(enemy), &Cause::default()),
            times: deed.times,
            turns: deed.turns,
        })
    }

    /// The damage of one block of a card against the front enemy, before any chain's shape or bonus.
    pub fn block_damage(&self, card: CardId) -> i32 {
        let level = self.kit.block_level(self.content, card);
        let blocks = &[Tally { card, level, linked: 1, swept: 0 }];
        let chain = Played { tallies: blocks, bonus: 100, ..Played::default() };
        self.hit_amount(&Cause { chain, blocks, enemy: self.fight.front(), amount: 0 }, 0)
    }

    /// A deed's amount outside any chain, as a boon or an event does it.
    pub fn deed_amount(&self, deed: &Deed) -> i32 {
        self.amount(&deed.amount, Doer::default(), &Cause::default())
    }

    /// Whether conditions hold outside any chain, as an event's choices ask.
    pub fn allows(&self, conditions: &[Condition]) -> bool {
        self.all_hold(conditions, &Cause::default())
    }

    pub(super) fn stat_for(&self, stat: Stat, cause: &Cause) -> i32 {
        let mut sum = 0_i64;
        // `for_each` runs a chained iterator far faster than a loop does, and this is the hottest one.
        in_force(self.content, self.kit, Hook::Stat(stat), cause.blocks).for_each(|armed| {
            let effect = armed.effect(self.content);
            if let EffectKind::Modifier { amount, .. } = &effect.kind
                && self.all_hold(&effect.conditions, cause)
            {
                let value = self.amount(amount, Doer::of(&armed), cause);
                sum += i64::from(bounded(i64::from(value) * i64::from(armed.stacks)));
            }
        });
        bounded(sum)
    }

    /// Blocks' sum x chain bonus x boost x passives and relics, rounded down once; then strength and weakness.
    pub(super) fn hit_amount(&self, cause: &Cause, boost: i32) -> i32 {
        let mut sum = 0_i128;
        for tally in cause.blocks {
            let base = self.content.cards[tally.card].damage.at(tally.level);
            if base > 0 {
                let cause = Cause { blocks: std::slice::from_ref(tally), ..*cause };
                let each = (base + self.stat_for(Stat::Damage, &cause)).max(0);
                sum += self.share(each, Stat::DamagePercent, &cause);
            }
        }
        let exposed = cause.enemy.map_or(0, |enemy| self.fight.enemies[enemy].exposed.amount);
        let amount =
            bounded(sum * i128::from(100 + boost) * i128::from(100 + exposed) / 100_000_000);
        bounded(amount + self.fight.player.strength - self.fight.player.weak.amount).max(0)
    }

    /// What the one card in question gives, in ten-thousandths. Swept blocks take no chain bonus.
    pub(super) fn share(&self, each: i32, percent: Stat, cause: &Cause) -> i128 {
        let tally = &cause.blocks[0];
        let blocks =
            i64::from(tally.linked) * i64::from(cause.chain.bonus) + i64::from(tally.swept) * 100;
        let percent = (100 + self.stat_for(percent, cause)).max(0);
        i128::from(each) * i128::from(blocks) * i128::from(percent)
    }

    /// A deed's amount; an enemy's attacks take the mode's scaling, strength and sapping.
    pub(super) fn enemy_amount(&self, deed: &Deed, doer: Doer, cause: &Cause) -> i32 {
        let amount = self.amount(&deed.amount, doer, cause);
        match (deed.action, doer.enemy) {
            (Action::Damage, Some(index)) => {
                let enemy = &self.fight.enemies[index];
                bounded(
                    self.scaled(amount, Stat::EnemyDamagePercent) + enemy.strength - enemy.sapped,
                )
                .max(0)
            }
            _ => amount,
        }
    }

    pub(super) fn amount(&self, amount: &Amount, doer: Doer, cause: &Cause) -> i32 {
        let times =
            amount.per.map_or(1, |count| self.count(count, doer, cause) / amount.every.max(1));
        let value = bounded(i64::from(amount.value.at(doer.level)) * i64::from(times));
        match amount.max.map(|max| max.at(doer.level).abs()) {
            Some(max) => value.clamp(-max, max),
            None => value,
        }
    }

    fn count(&self, count: Count, doer: Doer, cause: &Cause) -> i32 {
        let (hero, player) = (&self.field.hero, &self.fight.player);
        let fired = |tally: &Tally| tally.linked + tally.swept;
        match count {
            Count::Block => {
                let own = |tally: &&Tally| doer.source == Some(Source::Card(tally.card));
                let all = || cause.chain.tallies.iter().map(fired).sum();
                cause.blocks.iter().find(own).map_or_else(all, fired)
            }
            Count::Length => cause.chain.path.len() as i32,
            Count::Corner => corners(cause.chain.path),
            Count::Swept => cause.chain.tallies.iter().map(|tally| tally.swept).sum(),
            Count::Chain => player.chains,
            Count::Energy => player.energy,
            Count::Defense => player.defense,
            Count::Gold => hero.gold,
            Count::MissingHp => hero.max_hp - hero.hp,
            Count::Enemy => self.fight.living().count() as i32,
            Count::Hazard => self.field.board.hazards().len() as i32,
            Count::Spark => self.field.board.cells(|block| block == Block::Spark).len() as i32,
            Count::Turn => self.fight.turn,
            Count::Burn => self.involved(cause).map_or(0, |enemy| enemy.burn.amount),
            Count::Amount => cause.amount,
        }
    }

    fn involved(&self, cause: &Cause) -> Option<&crate::rules::Enemy> {
        cause.enemy.or_else(|| self.fight.front()).map(|index| &self.fight.enemies[index])
    }

    pub(super) fn all_hold(&self, conditions: &[Condition], cause: &Cause) -> bool {
        conditions.iter().all(|&condition| self.holds(condition, cause))
    }

    fn holds(&self, condition: Condition, cause: &Cause) -> bool {
        let (hero, player, turn) = (&self.field.hero, &self.fight.player, self.fight.turn);
        let at_most = |hp: i32, max: i32, percent: u8| {
            i64::from(hp) * 100 <= i64::from(max) * i64::from(percent)
        };
        let length = cause.chain.path.len();
        match condition {
            Condition::MinLength(n) => length >= n.into(),
            Condition::MaxLength(n) => (1..=n.into()).contains(&length),
            Condition::Family(family) => {
                cause.blocks.iter().any(|tally| self.content.cards[tally.card].family == family)
            }
            Condition::Card(card) => {
                let awakened = self.content.cards[card].awakens.map(|to| to.into);
                cause.blocks.iter().any(|tally| tally.card == card || Some(tally.card) == awakened)
            }
            Condition::Mixed(n) => {
                cause.chain.tallies.iter().filter(|tally| tally.linked > 0).count() >= n.into()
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
                self.involved(cause).is_some_and(|enemy| at_most(enemy.hp, enemy.max_hp, percent))
            }
            Condition::Tier(tier) => self.fight.tier == tier,
            Condition::Is(flag, wanted) => self.flag(flag, cause) == wanted,
        }
    }

    fn flag(&self, flag: Flag, cause: &Cause) -> bool {
        let path = cause.chain.path;
        let mut cards = cause.blocks.iter().map(|tally| &self.content.cards[tally.card]);
        match flag {
            Flag::Straight => !path.is_empty() && corners(path) == 0,
            Flag::Diagonal => !path.is_empty() && headings(path).all(|(dx, dy)| dx != 0 && dy != 0),
            Flag::Loop => matches!(path, [start, _, _, .., end] if start.neighbours().has(*end)),
            Flag::Spark => cause.chain.spark,
            Flag::Heavy => cards.any(|card| card.cost > 1),
            Flag::Separate => cards.any(|card| card.hits == Hits::Separate),
            Flag::Boosted => cause.chain.boosted,
            Flag::NoEnergy => self.fight.player.energy == 0,
            Flag::TargetBurning => self.involved(cause).is_some_and(|enemy| enemy.burn.turns > 0),
            Flag::TargetUnhurt => {
                self.involved(cause).is_some_and(|enemy| enemy.hp == enemy.max_hp)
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
