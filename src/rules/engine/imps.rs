//! Imps: their coming, their habits, and the three ways that they go.

use super::{Caster, CombatQuery, EffectContext, Engine, Trace};
use crate::content::{Habit, IMP_NUMBERS, ImpId, Mechanic, RunStat, Stat};
use crate::rules::{Block, BoardEvent, Cell, Cells, Harm, Imp, SIDE, percent_of};
use smallvec::SmallVec;

/// More would leave too few blocks to reach them through.
const MOST_IMPS: usize = 12;

/// Imps that have been called, and come once the board has settled.
pub(super) struct Call {
    pub kind: ImpId,
    pub master: usize,
    pub count: i32,
    /// Without these, anywhere in the kind's rows.
    pub cells: Option<Cells>,
}

impl CombatQuery<'_> {
    /// What an imp strikes for if it leaves the board alive.
    pub fn imp_strike(&self, imp: Imp) -> i32 {
        percent_of(self.first_attack(imp.master.into()), self.content.imps[imp.kind].strike_percent)
    }

    /// The cells of an enemy's imps.
    pub fn imps_of(&self, enemy: usize) -> Cells {
        let is_its = |imp: Imp| usize::from(imp.master) == enemy && !imp.gone;
        let board = &self.state.board;
        board.imps().only(|cell| board[cell].imp().is_some_and(is_its))
    }
}

impl Engine<'_> {
    /// Where they land is chance, so they wait until no result of the move can depend on it.
    pub(super) fn call_imps(&mut self, call: Call) {
        if self.fight.mechanics.has(Mechanic::Imps) && call.count > 0 {
            self.calls.push(call);
        }
    }

    pub(super) fn answer_calls(&mut self) {
        for call in std::mem::take(&mut self.calls) {
            if self.fight.is_on() && self.fight.enemies[call.master].is_alive() {
                self.answer(call);
            }
        }
    }

    fn answer(&mut self, Call { kind: id, master, count, cells }: Call) {
        let kind = &self.content.imps[id];
        // One that a chain provokes acts before the player moves again, so whether it leaves at its
        // first climb must not depend on where it lands.
        let climb = if kind.habit == Some(Habit::Climb) { kind.value } else { 0 };
        let top = climb.clamp(kind.rows.0.into(), kind.rows.1.into()) as u8;
        let (plain, rows) = (self.plain_blocks(), Cells::rows(top, kind.rows.1));
        let room = self.room_for_imps();
        let rng = &mut self.state.streams.combat;
        let cells = match (kind.body.len(), cells) {
            (0, Some(marked)) => (marked & plain).iter().take(room.min(count as usize)).collect(),
            (0, None) => (rows & plain).sample(count.min(room as i32), rng),
            (length, _) if length <= room => {
                let body = |tail: Cell| -> Cells {
                    (0..length as i32)
                        .filter_map(|n| Cell::at(tail.col() + n, tail.row()))
                        .collect()
                };
                let tails: Cells =
                    rows.iter().filter(|&tail| (body(tail) & plain).len() == length).collect();
                tails.sample(1, rng).iter().next().map_or(Cells::NONE, body)
            }
            _ => Cells::NONE,
        };
        let extra = self.query().stat(Stat::ImpNumber);
        for (nth, cell) in cells.iter().enumerate() {
            let number = i32::from(*kind.body.get(nth).unwrap_or(&kind.number)) + extra;
            let number = number.clamp((*IMP_NUMBERS.start()).into(), (*IMP_NUMBERS.end()).into());
            self.state.board[cell] = Block::Imp(Imp {
                kind: id,
                number: number as u8,
                master: master as u8,
                gone: false,
            });
        }
        if !cells.is_empty() {
            self.tell_board(BoardEvent::ImpsCame(cells));
        }
    }

    fn room_for_imps(&self) -> usize {
        MOST_IMPS.saturating_sub((self.state.board.imps() & !self.doomed).len())
    }

    fn imps_in(&self, cells: Cells) -> SmallVec<[(Cell, Imp); MOST_IMPS]> {
        cells.iter().filter_map(|cell| Some((cell, self.state.board[cell].imp()?))).collect()
    }

    fn remove_imps(&mut self, cells: Cells) {
        self.doomed |= cells;
        for cell in cells.iter() {
            if let Block::Imp(imp) = &mut self.state.board[cell] {
                imp.gone = true;
            }
        }
    }

    /// Kills the imps on these cells. A body that is cut dies from there to its tail.
    pub(super) fn kill_imps(&mut self, burnt: Cells) {
        let mut killed = burnt.only(|cell| self.state.board[cell].is_imp());
        if killed.is_empty() {
            return;
        }
        for (cut, imp) in self.imps_in(killed) {
            if !self.content.imps[imp.kind].body.is_empty() {
                killed |=
                    std::iter::successors(Some(cut), |&part| self.part_behind(part, imp)).collect();
            }
        }
        self.remove_imps(killed);
        self.state.stats.add(RunStat::ImpsKilled, killed.len() as i32);
        for (cell, imp) in self.imps_in(killed) {
            self.tell_board(BoardEvent::ImpKilled { cell, imp });
            let context =
                EffectContext { enemy: Some(imp.master.into()), ..EffectContext::default() };
            for action in &self.content.imps[imp.kind].killed {
                self.perform(action, Caster::default(), &context);
            }
        }
    }

    /// The next part towards a body's tail. Parts fall unevenly, so it may lie a row up or down.
    fn part_behind(&self, part: Cell, of: Imp) -> Option<Cell> {
        let is_part = |imp: Imp| (imp.kind, imp.master) == (of.kind, of.master);
        let mut cells =
            [0, 1, -1].into_iter().filter_map(|down| Cell::at(part.col() - 1, part.row() + down));
        cells.find(|&cell| self.state.board[cell].imp().is_some_and(is_part))
    }

    /// These imps leave and do nothing, as their master has died or the fight is over.
    pub fn dismiss_imps(&mut self, cells: Cells) {
        let cells = cells & !self.doomed;
        if !cells.is_empty() {
            self.remove_imps(cells);
            self.tell_board(BoardEvent::ImpsFled(cells));
        }
    }

    /// The imps on these cells leave the board alive, and strike.
    pub(super) fn escape(&mut self, cells: Cells) {
        for (cell, imp) in self.imps_in(cells) {
            if self.doomed.has(cell) || !self.fight.is_on() {
                continue;
            }
            self.remove_imps(Cells::of(cell));
            self.tell_board(BoardEvent::ImpEscaped { cell, imp });
            let (master, strike) = (usize::from(imp.master), self.query().imp_strike(imp));
            self.trace(Trace::Escaped(cell, strike));
            if strike > 0 {
                self.hurt_player(strike, Harm::Imp, false);
            }
            let context = EffectContext { enemy: Some(master), ..EffectContext::default() };
            for action in &self.content.imps[imp.kind].escaped {
                self.perform(action, Caster::enemy(master), &context);
            }
        }
    }

    /// In reading order, so that a climber never moves an imp that has yet to act.
    pub(super) fn follow_habits(&mut self) {
        let mut has_bred = false;
        for (cell, imp) in self.imps_in(self.state.board.imps()) {
            let (kind, master) = (&self.content.imps[imp.kind], usize::from(imp.master));
            let Some(habit) = kind.habit.filter(|_| self.fight.is_on() && !self.doomed.has(cell))
            else {
                continue;
            };
            let share = percent_of(self.fight.enemies[master].max_hp, kind.value).max(1);
            let board = &self.state.board;
            let cards = board.cells(|block| block.card().is_some()) & !self.doomed;
            let cells = match habit {
                Habit::Freeze => continue,
                // One birth a turn; doubling would fill the board before a wick could answer.
                Habit::Breed if has_bred || self.room_for_imps() == 0 => continue,
                Habit::Breed => {
                    let beside = cell.neighbours() & Cells::rows(0, cell.row() as u8);
                    (beside & self.plain_blocks()).iter().take(1).collect()
                }
                Habit::Eat => {
                    Cells::under(cell).iter().take(kind.value as usize).collect::<Cells>() & cards
                }
                Habit::Pocket => {
                    let is_coin = |at: &Cell| {
                        board[*at].card().is_some_and(|card| self.content.cards[card].swept)
                    };
                    (cell.neighbours() & cards).iter().filter(is_coin).collect()
                }
                Habit::Climb | Habit::Shield | Habit::Mend => Cells::NONE,
            };
            self.tell_board(BoardEvent::ImpActs { cell, habit, cells });
            match habit {
                Habit::Eat => self.doomed |= cells,
                Habit::Pocket => {
                    self.doomed |= cells;
                    self.change_gold(-kind.value);
                }
                Habit::Breed => {
                    has_bred = !cells.is_empty();
                    for young in cells.iter() {
                        self.state.board[young] = Block::Imp(imp);
                        self.tell_board(BoardEvent::ImpsCame(cells));
                    }
                }
                Habit::Climb => self.climb(cell, kind.value),
                Habit::Shield => self.change_enemy_defense(master, share),
                Habit::Mend => self.heal_enemy(master, share),
                Habit::Freeze => {}
            }
        }
    }

    fn climb(&mut self, from: Cell, rows: i32) {
        let Some(to) = Cell::at(from.col(), from.row() - rows) else {
            return self.escape(Cells::of(from));
        };
        let passed = Cells::column(from) & Cells::rows(to.row() as u8, from.row() as u8 - 1);
        let down = |cell: Cell| Some((cell, Cell::at(cell.col(), cell.row() + 1)?));
        self.rearrange(passed.iter().filter_map(down).chain([(from, to)]).collect());
    }

    /// After the enemy turn, the bottom row melts, and the imps that are left act.
    pub(super) fn burn_candle(&mut self) {
        if self.fight.is_on() && self.query().candle_burns() {
            let bottom = Cells::rows(SIDE - 1, SIDE - 1);
            self.escape(bottom);
            let melting = self.query().melting();
            self.doomed |= melting;
            self.tell_board(BoardEvent::Melted(melting));
        }
        self.follow_habits();
    }
}

impl CombatQuery<'_> {
    /// The cells that a burning candle takes: the bottom row, less the blocks that their seals save.
    pub fn melting(&self) -> Cells {
        let lasts = |cell: &Cell| {
            let seal = self.state.board[*cell].card().and_then(|card| self.effect_index.seal(card));
            seal.is_some_and(|seal| self.content.seals[seal].never_melts)
        };
        let bottom = Cells::rows(SIDE - 1, SIDE - 1);
        if !self.effect_index.some_never_melt {
            return bottom;
        }
        bottom.iter().filter(|cell| !lasts(cell)).collect()
    }

    /// Whether the bottom row will melt after the enemy turn, as things stand.
    pub fn candle_burns(&self) -> bool {
        let freezes =
            |imp: Imp| !imp.gone && self.content.imps[imp.kind].habit == Some(Habit::Freeze);
        let mut imps = self.state.board.0.iter().filter_map(|block| block.imp());
        self.fight.mechanics.has(Mechanic::Candle) && !imps.any(freezes)
    }
}
