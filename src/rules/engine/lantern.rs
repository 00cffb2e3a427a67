//! Oil, and the power that a full lantern holds.

use super::Engine;
use crate::content::{PowerAction, Trigger};
use crate::rules::{Block, BoardEvent, Cell, Cells, Change, Refusal};

impl Engine<'_> {
    /// What does not fit in the lantern is lost.
    pub(super) fn gain_oil(&mut self, amount: i32) {
        let Some(lantern) = (amount != 0).then(|| self.query().lantern()).flatten() else { return };
        self.state.hero.oil = (lantern.oil + amount).clamp(0, lantern.capacity);
        if self.state.hero.oil != lantern.oil {
            self.tell_board(BoardEvent::Oil(self.state.hero.oil - lantern.oil));
        }
    }

    /// Gives a drop for each of some blocks that was not needed, when `gained` came of their `whole`.
    pub(super) fn save_waste(&mut self, blocks: i32, whole: i32, gained: i32) {
        if gained < whole {
            self.gain_oil(
                (i64::from(blocks) * i64::from(whole - gained) / i64::from(whole.max(1))) as i32,
            );
        }
    }

    pub(super) fn use_power(&mut self, aim: &[Cell]) -> Result<(), Refusal> {
        let cells = self.query().power_area(aim)?;
        let power = self.fight.power.ok_or(Refusal::NoOil)?;
        self.state.hero.oil = 0;
        self.tell_board(BoardEvent::PowerUsed { power, cells });
        self.apply_power(self.content.powers[power].action, aim, cells);
        if self.fight.is_on() {
            self.announce(Trigger::Power);
            self.answer_calls();
        }
        Ok(())
    }

    /// `cells` are those that the action touches when it is aimed so.
    pub(super) fn apply_power(&mut self, action: PowerAction, aim: &[Cell], cells: Cells) {
        match action {
            PowerAction::Fire(_) => self.fire_blocks(cells),
            PowerAction::Paint(_) => {
                let model = self.state.board[aim[0]];
                self.change(cells, Change::Converted, |block| match (model, block) {
                    (Block::Card(card, _), Block::Card(_, mark)) => Block::Card(card, mark),
                    _ => block,
                });
            }
            PowerAction::Swap => self.rearrange(vec![(aim[0], aim[1]), (aim[1], aim[0])]),
            PowerAction::Turn => self.rearrange(aim[0].quarter_turn()),
        }
    }

    /// Moves blocks, each `(from, to)`, all at once. One that is about to go goes from its new place.
    pub(super) fn rearrange(&mut self, moves: Vec<(Cell, Cell)>) {
        let (board, doomed) = (self.state.board, self.doomed);
        for &(from, to) in &moves {
            self.state.board[to] = board[from];
            self.doomed = self.doomed & !Cells::of(to);
            self.doomed |= if doomed.has(from) { Cells::of(to) } else { Cells::NONE };
        }
        self.tell_board(BoardEvent::Moved(moves));
    }
}
