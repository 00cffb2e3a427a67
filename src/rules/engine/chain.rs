//! Playing a chain: what it takes along, gives and hits.

use super::{Burnt, Caster, EffectContext, Engine, Played, Tally, hooked};
use crate::content::{
    Card, DecayMoment, EffectKind, Hits, Leveled, Modified, RunStat, Stat, Trigger, Verb,
};
use crate::rules::effect_index::{ActiveEffect, Hook};
use crate::rules::{
    Block, BoardEvent, Cell, Cells, CombatEvent, Event, Fighter, Harm, HitSum, MIN_CHAIN, Mark,
    Refusal, Wick, bounded, grow, split_ring,
};
use smallvec::SmallVec;
use std::ops::BitOr;

/// These lie inline, as bots play chains by the million.
type Tallies = SmallVec<[Tally; 8]>;
/// Each enemy hit, with what it was dealt.
type Struck = SmallVec<[(usize, i32); 4]>;

impl Engine<'_> {
    pub fn play_chain(&mut self, path: &[Cell]) -> Result<(), Refusal> {
        if !self.fight.is_on() {
            return Err(Refusal::NotNow);
        }
        let wick = self.query().links_among(path.iter().copied().collect()).chain(path)?;
        self.play_wick(path, &wick);
        Ok(())
    }

    /// Plays a chain that is known to be legal.
    pub fn play_wick(&mut self, path: &[Cell], wick: &Wick) {
        let (path, ring) = split_ring(path);
        self.fight.player.energy -= wick.cost;

        let spark = path.iter().any(|&cell| self.state.board[cell] == Block::Spark);
        let boosted = self.is_boosted();
        let mut tallies = Tallies::new();
        self.tally(&mut tallies, path.iter().copied(), |tally, place| {
            tally.linked += 1;
            tally.places |= 1 << place;
        });
        let burnt =
            Burnt { enclosed: wick.inside.len() as u8, ..self.burnt(wick.cells | wick.inside) };
        let drawn = Played { path, spark, ring, boosted, burnt, bonus: 100, ..Played::NONE };
        let linked = Played { tallies: &tallies, ..drawn };
        let extra = self.query().stat_for(Stat::ChainBonus, &linked.context());
        let bonus = bounded(self.content.rules.chain_bonus(path.len()) + extra).max(0);
        let swept = self.sweep(wick.cells, &linked.context());
        self.tally(&mut tallies, swept.iter(), |tally, _| tally.swept += 1);
        let modified = self.modified(&tallies);
        let chain = Played { tallies: &tallies, modified, bonus, ..drawn };

        self.burn(&chain, wick.cells, swept, wick.inside);
    }

    /// Fires the blocks in these cells as a chain of no links that sweeps them all along.
    pub(super) fn fire_blocks(&mut self, cells: Cells) {
        let swept = cells & self.state.board.cells(|block| block.card().is_some());
        let mut tallies = Tallies::new();
        self.tally(&mut tallies, swept.iter(), |tally, _| tally.swept += 1);
        let chain = Played {
            tallies: &tallies,
            boosted: self.is_boosted(),
            burnt: self.burnt(cells),
            bonus: 100,
            ..Played::NONE
        };
        self.burn(&chain, Cells::NONE, swept, cells);
    }

    fn burnt(&self, cells: Cells) -> Burnt {
        let imps = cells.iter().filter(|&cell| self.state.board[cell].is_imp());
        let mut burnt = Burnt { imps: imps.count() as u8, ..Burnt::default() };
        for left in self.fight.living().map(|enemy| self.fight.enemies[enemy].omens.left) {
            burnt.omens += (left & cells).len() as u8;
            burnt.staggers |= !left.is_empty() && (left & !cells).is_empty();
        }
        burnt
    }

    fn is_boosted(&self) -> bool {
        let (kinds, statuses) = (&self.content.statuses, &self.fight.player.statuses);
        statuses.iter().any(|held| kinds[held.id].modifies(Stat::AttackPercent))
    }

    /// `scorched` is what a ring or a power burns besides.
    fn burn(&mut self, chain: &Played, linked: Cells, swept: Cells, scorched: Cells) {
        self.postponed = Some(Vec::new());
        self.light(chain, linked, swept, scorched);
        self.reap(chain);
        let (dealt, struck) = self.attack(chain);
        if !chain.path.is_empty() {
            self.state.stats.reach(RunStat::BestChain, dealt);
        }
        self.trigger(Trigger::Chain, &EffectContext { amount: dealt, ..chain.context() });
        self.finish(chain, &struck);
    }

    /// Counts blocks by card, in the order that each card first appears.
    fn tally(
        &self,
        tallies: &mut Tallies,
        cells: impl Iterator<Item = Cell>,
        count: impl Fn(&mut Tally, usize),
    ) {
        for (place, cell) in cells.enumerate() {
            let Some(card) = self.state.board[cell].card() else { continue };
            let index = tallies.iter().position(|tally| tally.card == card).unwrap_or_else(|| {
                tallies.push(self.query().no_blocks_of(card));
                tallies.len() - 1
            });
            count(&mut tallies[index], place);
        }
    }

    fn modified(&self, tallies: &[Tally]) -> Modified {
        let statuses = self.fight.player.statuses.iter();
        let statuses = statuses.map(|held| self.content.statuses[held.id].modified);
        let blocks = tallies.iter().map(|tally| tally.modified);
        blocks.chain(statuses).fold(self.effect_index.modified, BitOr::bitor)
    }

    /// The blocks that a chain takes along for free: touching coins, and whatever its effects collect.
    fn sweep(&mut self, chain: Cells, context: &EffectContext) -> Cells {
        let (content, board) = (self.content, &self.state.board);
        let is_coin = |cell| board[cell].card().is_some_and(|card| content.cards[card].swept);
        let mut swept = (chain.grown() & !chain).only(is_coin);
        let (hook, index) = (Hook::Trigger(Trigger::Chain), self.effect_index);
        let mut fired = SmallVec::<[ActiveEffect; 8]>::new();
        for tally in context.blocks.iter().filter(|tally| tally.modified.collects) {
            tally.each_source(|own| fired.extend(hooked(content, own, tally.level, hook)));
        }
        let standing = if index.modified.collects { index.active(hook) } else { &[] };
        for active in fired.iter().chain(standing) {
            let effect = active.effect(content);
            if let EffectKind::Triggered { action, .. } = &effect.kind
                && let Verb::Collect(area) = action.verb
                && self.goes_off(effect, Some(active.effect), Caster::of(active), context)
            {
                let most = self.query().amount(&action.amount, Caster::of(active), context);
                let found = self.blocks_in(area, context.chain.path) & !chain & !swept;
                swept |= super::blocks::nearest(found, most, context.chain.path);
            }
        }
        swept
    }

    /// Dooms the chain's blocks and the hazards that it touches, pays for any curses, and puts out omens and imps.
    fn light(&mut self, chain: &Played, linked: Cells, swept: Cells, scorched: Cells) {
        let board = &self.state.board;
        let broken: Cells =
            (linked.grown() | scorched).iter().filter(|&cell| board[cell].is_solid()).collect();
        let cursed = linked
            .iter()
            .filter(|&cell| matches!(board[cell], Block::Card(_, Mark::Curse)))
            .count();
        let spent: Cells =
            (scorched & !swept).iter().filter(|&cell| board[cell].card().is_some()).collect();
        self.doomed = linked | swept | broken | spent;
        self.cleared =
            self.doomed.iter().filter(|&cell| board[cell].hazard().is_some()).count() as i32;
        self.state.stats.reach(RunStat::LongestChain, chain.path.len() as i32);
        self.state.stats.add(RunStat::SparksUsed, chain.spark.into());
        self.tell_with(|| CombatEvent::Lit {
            path: chain.path.to_vec(),
            swept,
            broken,
            bonus: chain.bonus,
        });
        if cursed > 0 {
            self.drain_player(
                bounded(cursed as i64 * i64::from(self.content.rules.curse_damage)),
                Harm::Curse,
            );
        }
        if chain.ring {
            self.state.stats.add(RunStat::Rings, 1);
            self.tell_board(BoardEvent::RingClosed(scorched));
        }
        let snuffed = self.snuff(linked | scorched);
        self.kill_imps(linked | scorched);
        self.gain_oil(snuffed + spent.len() as i32);
    }

    /// Gives the blocks' defense, healing and gold.
    fn reap(&mut self, chain: &Played) {
        if let Some(defense) = self.yield_of(chain, |card| &card.block, Stat::DefensePercent) {
            let before = self.fight.player.defense;
            self.change_defense(defense);
            self.save_waste(
                self.blocks_with(chain, |card| &card.block),
                defense,
                self.fight.player.defense - before,
            );
        }
        if let Some(healing) = self.yield_of(chain, |card| &card.heal, Stat::HealPercent) {
            let amount = self.heal_player(healing);
            self.save_waste(self.blocks_with(chain, |card| &card.heal), healing, amount);
            if amount > 0 {
                self.trigger(Trigger::Healed, &EffectContext { amount, ..chain.context() });
            }
        }
        if let Some(gold) = self.yield_of(chain, |card| &card.gold, Stat::GoldPercent) {
            self.change_gold(gold);
        }
    }

    fn blocks_with(&self, chain: &Played, number: fn(&Card) -> &Leveled) -> i32 {
        let has_it = |tally: &&Tally| number(&self.content.cards[tally.card]).at(tally.level) > 0;
        chain.tallies.iter().filter(has_it).map(|tally| tally.linked + tally.swept).sum()
    }

    /// The sum of one of the cards' numbers over the chain, if any block has it.
    fn yield_of(
        &self,
        chain: &Played,
        number: fn(&Card) -> &Leveled,
        percent: Stat,
    ) -> Option<i32> {
        let shares = chain.tallies.iter().filter_map(|tally| {
            let each = number(&self.content.cards[tally.card]).at(tally.level);
            (each > 0).then(|| self.query().share(tally, each, percent, &chain.context()))
        });
        shares.reduce(|sum, share| sum + share).map(|sum| bounded(sum / 10_000))
    }

    /// Makes the chain's hits. Returns their sum, and who was hit.
    fn attack(&mut self, chain: &Played) -> (i32, Struck) {
        let cards = &self.content.cards;
        let attacks =
            chain.tallies.iter().filter(|tally| cards[tally.card].damage.at(tally.level) > 0);
        let mut struck = Struck::new();
        let (mut percent, mut sum) = (None, HitSum::default());
        for (place, tally) in attacks.clone().enumerate() {
            let percent = *percent.get_or_insert_with(|| {
                let percent = self.query().stat_for(Stat::AttackPercent, &chain.context());
                self.decay_statuses(Fighter::Player, DecayMoment::Attack);
                percent
            });
            let card = &cards[tally.card];
            let merges = |other: &&Tally| {
                cards[other.card].hits == Hits::Summed && cards[other.card].target == card.target
            };
            if card.hits == Hits::Separate {
                let swept = std::iter::repeat_n(0, tally.swept as usize);
                for places in tally.each_place().chain(swept) {
                    let linked = i32::from(places != 0);
                    let block = Tally { linked, swept: 1 - linked, places, ..*tally };
                    self.strike(chain, &[block], percent, &mut struck, &mut sum);
                }
            } else if !attacks.clone().take(place).any(|earlier| merges(&earlier)) {
                let mut merged = Tallies::new();
                attacks.clone().filter(merges).for_each(|tally| merged.push(*tally));
                self.strike(chain, &merged, percent, &mut struck, &mut sum);
            }
        }
        if !sum.0.is_empty() {
            self.log.push(|| Event::Summed(sum));
        }
        (bounded(struck.iter().map(|&(_, dealt)| i64::from(dealt)).sum::<i64>()), struck)
    }

    /// One hit, on each enemy that its cards target.
    fn strike(
        &mut self,
        chain: &Played,
        blocks: &[Tally],
        attack_percent: i32,
        struck: &mut Struck,
        sum: &mut HitSum,
    ) {
        let card = blocks[0].card;
        let pierces = blocks.iter().any(|tally| self.content.cards[tally.card].pierce);
        for enemy in self.targets(self.content.cards[card].target, None) {
            if !self.fight.is_on() || !self.fight.enemies[enemy].is_alive() {
                continue;
            }
            let mut context = EffectContext { blocks, enemy: Some(enemy), ..chain.context() };
            let amount = self.query().hit_amount(&context, attack_percent);
            if self.log.is_on() {
                self.query().take_apart(&context, attack_percent, sum);
            }
            context.amount = amount;
            let ignored = self.query().stat_for(Stat::Pierce, &context);
            let armor = self.query().enemy_total(enemy, Stat::Armor, &context).sum();
            let armor = if pierces { 0 } else { (armor - ignored).max(0) };
            let (absorbed, lost) = self.wound(enemy, amount - armor);
            self.state.stats.reach(RunStat::BiggestHit, amount);
            self.tell(CombatEvent::Hit { enemy, card, amount, absorbed, lost });
            self.after_wound(enemy, lost, &context);
            self.trigger(Trigger::Hit, &context);
            match struck.iter_mut().find(|(index, _)| *index == enemy) {
                Some((_, dealt)) => grow(dealt, amount),
                None => struck.push((enemy, amount)),
            }
        }
    }

    /// Lets enemies answer, leaves a spark if one is earned, and refills the board.
    fn finish(&mut self, chain: &Played, struck: &[(usize, i32)]) {
        let context = chain.context();
        if self.cleared > 0 {
            self.state.stats.add(RunStat::HazardsCleared, self.cleared);
            self.trigger(Trigger::Cleared, &EffectContext { amount: self.cleared, ..context });
        }
        let needed =
            self.content.rules.spark_length + self.query().stat_for(Stat::SparkLength, &context);
        if !chain.spark && chain.path.len() as i32 >= needed.max(MIN_CHAIN as i32) {
            self.leave_spark(chain.path);
        }
        for &(enemy, dealt) in struck {
            if self.fight.is_on() && self.fight.enemies[enemy].is_alive() {
                self.trigger_enemy_in(
                    enemy,
                    Trigger::Struck,
                    &EffectContext { amount: dealt, ..context },
                );
            }
        }
        grow(&mut self.fight.player.chains, 1);
        self.fall();
        for (hazard, amount, turns) in self.postponed.take().unwrap_or_default() {
            self.place(hazard, amount, turns, None);
        }
        self.answer_calls();
    }
}

impl Played<'_> {
    pub(super) fn context(&self) -> EffectContext<'_> {
        EffectContext { chain: self, blocks: self.tallies, ..EffectContext::default() }
    }
}
