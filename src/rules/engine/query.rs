//! Questions about a state that change nothing: stats, amounts and intents.

use super::{Caster, EffectContext, Played, Tally};
use crate::content::{
    CardId, Condition, Content, EffectAction, Mechanic, Modified, Stat, StatusId, Target, Verb,
};
use crate::rules::{
    Cells, EffectIndex, Fight, Fighter, Held, Links, MIN_CHAIN, RunState, bounded, percent_of,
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
    /// Whether it is aimed at the player.
    pub at_player: bool,
    pub amount: i32,
    pub times: u8,
    pub turns: u8,
}

impl IntentPart {
    /// An enemy's action before anything changes its number.
    pub fn as_written(content: &Content, action: &EffectAction) -> Self {
        let EffectAction { verb, times, turns, .. } = *action;
        let at_player = Caster::enemy(0).target(content, action) == Target::Player;
        Self { verb, at_player, amount: action.amount.value.at(1), times, turns }
    }
}

impl CombatQuery<'_> {
    /// The sum of the modifiers that hold outside any chain.
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stat_for(stat, &EffectContext::default())
    }

    /// A value raised or lowered by a percentage stat.
    pub fn scaled(&self, value: i32, stat: Stat) -> i32 {
        self.total(stat, &EffectContext::default()).scale(value)
    }

    pub fn defense_cap(&self) -> i32 {
        bounded(self.content.rules.defense_cap + self.stat(Stat::DefenseCap)).max(0)
    }

    /// The chance to evade each attack, in percent.
    pub fn evade(&self) -> i32 {
        self.stat(Stat::Evade).min(self.content.rules.evade_cap).max(0)
    }

    /// The figure by which a fighter's status is shown; 0 if it is not.
    pub fn shown_status(&self, of: Fighter, id: StatusId) -> i32 {
        let kind = &self.content.statuses[id];
        match (kind.look.total, of) {
            (Some(Stat::Evade), Fighter::Player) if kind.on.include_player() => self.evade(),
            (Some(stat), Fighter::Player) if kind.on.include_player() => self.stat(stat),
            (Some(stat), Fighter::Enemy(index)) if kind.on.include_enemies() => {
                self.enemy_total(index, stat, &EffectContext::about(of)).sum()
            }
            (Some(_) | None, _) => self.fight.statuses(of).amount(id),
        }
    }

    /// The energy that the next turn will start with.
    pub fn turn_energy(&self) -> i32 {
        (self.content.rules.energy + self.stat(Stat::Energy)).clamp(MIN_CHAIN as i32, MAX_ENERGY)
    }

    /// The HP that resting would restore, were that much missing.
    pub fn rest_healing(&self) -> i32 {
        let percent = self.content.rules.rest_heal_percent + self.stat(Stat::RestPercent);
        percent_of(self.state.hero.max_hp, percent)
    }

    /// The first attack in an enemy's list, as the mode scales it: the measure of its night and its imps.
    pub(super) fn first_attack(&self, enemy: usize) -> i32 {
        let kind = &self.content.enemies[self.fight.enemies[enemy].kind];
        self.scaled(kind.first_attack(), Stat::EnemyDamagePercent)
    }

    pub fn links(&self) -> Links {
        self.links_among(Cells::ALL)
    }

    /// As if the rest of the board were stone.
    pub fn links_among(&self, cells: Cells) -> Links {
        let board = &self.state.board;
        let mut links = Links::among(self.content, board, self.fight.player.energy, cells)
            .with_rings(self.fight.mechanics.has(Mechanic::Rings));
        links.loosen(self.stat(Stat::Leap) > 0, self.stat(Stat::ManySparks) > 0);
        for &(card, seal) in &self.effect_index.bent {
            let own = cells.only(|cell| board[cell].card() == Some(card));
            links.stamp(own, &self.content.seals[seal]);
        }
        links
    }

    pub fn intent(&self, enemy: usize) -> impl Iterator<Item = IntentPart> {
        let actions = &self.fight.enemies[enemy].next_move(self.content).actions;
        actions.iter().enumerate().map(move |(part, action)| IntentPart {
            amount: self.intent_amount(enemy, part, action),
            ..IntentPart::as_written(self.content, action)
        })
    }

    pub(super) fn no_blocks_of(&self, card: CardId) -> Tally {
        let (level, seal) = self.effect_index.level_and_seal(self.content, card);
        let modified = Modified::of_block(self.content, card, seal);
        Tally { card, level, seal, modified, linked: 0, swept: 0, places: 0 }
    }

    /// The damage of one block of a card against the front enemy, before any chain's shape or bonus.
    pub fn block_damage(&self, card: CardId) -> i32 {
        let blocks = &[Tally { linked: 1, ..self.no_blocks_of(card) }];
        let chain = Played { tallies: blocks, bonus: 100, ..Played::NONE };
        self.hit_amount(&EffectContext { enemy: self.fight.front(), ..chain.context() }, 0)
    }

    /// An action's amount outside any chain, as a boon or an event does it.
    pub fn action_amount(&self, action: &EffectAction) -> i32 {
        self.amount(&action.amount, Caster::default(), &EffectContext::default())
    }

    /// Whether conditions hold outside any chain, as an event's choices ask.
    pub fn allows(&self, conditions: &[Condition]) -> bool {
        self.all_hold(conditions, Caster::default(), &EffectContext::default())
    }

    /// An action's amount; an enemy's attacks take its modifiers and the player's.
    pub(super) fn enemy_amount(
        &self,
        action: &EffectAction,
        caster: Caster,
        context: &EffectContext,
    ) -> i32 {
        let amount = self.amount(&action.amount, caster, context);
        let attacker = caster.enemy.filter(|_| action.verb == Verb::Damage);
        attacker.map_or(amount, |index| self.attack_amount(index, amount))
    }

    /// The amount of one of a status's actions, outside any chain.
    pub fn status_amount(&self, holder: Fighter, held: Held, action: &EffectAction) -> i32 {
        self.amount(&action.amount, Caster::status(holder, held), &EffectContext::about(holder))
    }
}
