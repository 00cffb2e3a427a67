//! The one match on a fight's moves, shared by runs, set fights, the bots and the preview.

use super::Engine;
use crate::rules::{Move, Refusal};

/// What follows the player's own part of a move.
enum Then {
    TurnGoesOn,
    TurnEnds,
}

impl Engine<'_> {
    /// Makes a move in a fight, or refuses it and changes nothing.
    pub fn play(&mut self, made: &Move) -> Result<(), Refusal> {
        match self.dispatch(made)? {
            Then::TurnGoesOn => {}
            Then::TurnEnds => self.end_turn(),
        }
        Ok(())
    }

    /// Likewise, but stops short of any enemy turn, which a preview plays after every move.
    pub fn play_own_part(&mut self, made: &Move) -> Result<(), Refusal> {
        self.dispatch(made).map(drop)
    }

    fn dispatch(&mut self, made: &Move) -> Result<Then, Refusal> {
        if !self.fight.is_on() {
            return Err(Refusal::NotNow);
        }
        match made {
            Move::Chain(path) => self.play_chain(path).map(|()| Then::TurnGoesOn),
            Move::Power(aim) => self.use_power(aim).map(|()| Then::TurnGoesOn),
            Move::Talisman(pocket, aim) => {
                self.use_talisman(*pocket, aim).map(|()| Then::TurnGoesOn)
            }
            Move::EndTurn => Ok(Then::TurnEnds),
            Move::Go(_)
            | Move::Choose(_)
            | Move::Card(_)
            | Move::Buy(..)
            | Move::Heal
            | Move::Reroll
            | Move::Skip
            | Move::Continue => Err(Refusal::NotNow),
        }
    }
}
