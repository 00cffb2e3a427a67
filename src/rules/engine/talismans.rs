//! Using a talisman.

use super::Engine;
use crate::rules::{BoardEvent, Cell, Refusal};

impl Engine<'_> {
    pub(super) fn use_talisman(&mut self, pocket: u8, aim: &[Cell]) -> Result<(), Refusal> {
        let talisman = self.state.hero.pouch.get(pocket).ok_or(Refusal::NoTalisman)?;
        let cells = self.query().talisman_area(pocket, aim)?;
        self.state.hero.pouch.empty(pocket);
        self.tell_board(BoardEvent::TalismanUsed { talisman, cells });
        let talisman = &self.content.talismans[talisman];
        if let Some(action) = talisman.aimed {
            self.apply_power(action, aim, cells);
        }
        if self.fight.is_on() {
            self.perform_all(&talisman.actions);
            self.answer_calls();
        }
        Ok(())
    }
}
