//! Casting omens, snuffing them, and what they take from an enemy's move.

use super::{Caster, CombatQuery, EffectContext, Engine};
use crate::content::{EffectAction, Hazard, Mechanic, Pattern, RunStat, Stat, Trigger, Verb};
use crate::rules::{BoardEvent, Cells, IntentPart, Links, Omens, SIDE, percent_of};

impl Engine<'_> {
    /// Marks the board for each move that has a shape, once the board is as the player will find it.
    pub(super) fn cast_omens(&mut self, links: &Links) {
        if !self.fight.mechanics.has(Mechanic::Omens) || !self.fight.is_on() {
            return;
        }
        let mut taken = Cells::NONE;
        for index in self.fight.living() {
            let Some(shape) = self.fight.enemies[index].next_move(self.content).omen else {
                continue;
            };

            let cells = self.place_for(shape, taken, links);
            self.fight.enemies[index].omens = Omens::new(cells);
            taken |= cells;
            if !cells.is_empty() {
                self.tell_board(BoardEvent::OmensCast { enemy: index });
            }
        }
    }

    /// A random place where a chain can reach one mark at least, clear of other marks if it can be.
    fn place_for(&mut self, shape: Pattern, taken: Cells, links: &Links) -> Cells {
        // What a move leaves on the bottom row would melt at once.
        let rows = (SIDE - shape.height).max(1);
        let cols = SIDE + 1 - shape.width;
        let count = usize::from(rows * cols);
        let first = self.state.streams.combat.below(count);
        let places = (first..first + count).map(|nth| {
            let nth = (nth % count) as u8;
            Cells::of_pattern(shape, nth % cols, nth / cols)
        });
        let clear = places.clone().filter(|&cells| (cells & taken).is_empty());
        let mut places = clear.chain(places.map(|cells| cells & !taken));
        places.find(|&cells| links.any_chain_through(cells)).unwrap_or_default()
    }

    /// Snuffs the omens on these cells, and returns how many there were.
    pub(super) fn snuff(&mut self, burnt: Cells) -> i32 {
        let mut count = 0;
        for enemy in self.fight.living() {
            let omens = &mut self.fight.enemies[enemy].omens;
            let cells = omens.left & burnt;
            if cells.is_empty() {
                continue;
            }
            omens.left = omens.left & !cells;
            count += cells.len() as i32;
            self.tell_board(BoardEvent::Snuffed { enemy, cells });
            if self.fight.enemies[enemy].omens.is_staggered() {
                self.fight.enemies[enemy].defense = 0;
                self.state.stats.add(RunStat::Staggers, 1);
                self.tell_board(BoardEvent::Staggered { enemy });
                self.trigger_enemy(enemy, Trigger::Staggered, 0);
            }
        }
        count
    }

    /// Where an enemy's move puts its hazards and imps: on the omens that it has left, if it had any.
    pub(super) fn marked_by(&self, caster: Caster) -> Option<Cells> {
        let omens = self.fight.enemies[caster.enemy.filter(|_| caster.is_intent())?].omens;
        (omens.cast > 0).then_some(omens.left)
    }

    /// Takes away the cards' blocks that lie under an enemy's omens.
    pub(super) fn devour(&mut self, enemy: usize) {
        let cards = self.state.board.cells(|block| block.card().is_some());
        let cells = self.fight.enemies[enemy].omens.left & cards & !self.doomed;
        if !cells.is_empty() {
            self.doomed |= cells;
            self.tell_board(BoardEvent::Devoured { enemy, cells });
        }
    }
}

impl CombatQuery<'_> {
    /// The amount of one part of an enemy's move, less what has been snuffed.
    pub(super) fn intent_amount(&self, enemy: usize, part: usize, action: &EffectAction) -> i32 {
        let context = EffectContext { enemy: Some(enemy), ..EffectContext::default() };
        let whole = self.enemy_amount(action, Caster::enemy(enemy), &context);
        let omens = self.fight.enemies[enemy].omens;
        match omens.cast {
            _ if matches!(action.verb, Verb::Imp(_))
                && !self.fight.mechanics.has(Mechanic::Imps) =>
            {
                0
            }
            0 => whole,
            _ if lands_on_omens(action.verb) => whole.min(omens.left.len() as i32),
            _ if part == 0 => whole - omens.snuffed() * self.share_of(whole, omens),
            _ => whole,
        }
    }

    /// Equal for every omen, so what does not divide stays until the last is snuffed.
    fn share_of(&self, whole: i32, omens: Omens) -> i32 {
        let percent = (100 + self.stat(Stat::OmenSharePercent)).clamp(0, 100);
        percent_of(whole, percent) / i32::from(omens.cast)
    }

    /// The first part of an enemy's move, with the amount that each of its omens carries.
    pub fn omen_share(&self, enemy: usize) -> Option<IntentPart> {
        let omens = Some(self.fight.enemies[enemy].omens).filter(|omens| omens.cast > 0)?;
        let action = self.fight.enemies[enemy].next_move(self.content).actions.first()?;
        let context = EffectContext { enemy: Some(enemy), ..EffectContext::default() };
        let whole = self.enemy_amount(action, Caster::enemy(enemy), &context);
        let amount = match lands_on_omens(action.verb) {
            true => i32::from(whole >= omens.left.len() as i32),
            false => self.share_of(whole, omens),
        };
        Some(IntentPart { amount, ..IntentPart::as_written(self.content, action) })
    }
}

fn lands_on_omens(verb: Verb) -> bool {
    matches!(verb, Verb::Imp(_) | Verb::Place(Hazard::Stone | Hazard::Frost | Hazard::Curse))
}
