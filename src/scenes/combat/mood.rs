//! What a fighter's figure shows for as long as it is so.

use super::actor::Mood;
use super::view::CombatView;
use crate::content::{Content, Verb};
use crate::rules::{Odds, Preview};
use crate::ui::Ui;

impl Mood {
    /// The hero makes ready while a wick is drawn.
    pub fn of_hero(ui: &mut Ui, chain: Option<&Preview>) -> Mood {
        Mood { wind_up: ui.follow("wind-up", f32::from(chain.is_some()), 7.0), dread: 0.0 }
    }

    /// `dies` is what the wick being drawn would do to it.
    pub fn of_enemy(
        ui: &mut Ui,
        content: &Content,
        view: &CombatView,
        index: usize,
        dies: Odds,
    ) -> Mood {
        let actions = &view.fight.enemies[index].next_move(content).actions;
        let strikes = actions.iter().any(|action| action.verb == Verb::Damage);
        let dread = match dies {
            Odds::No => 0.0,
            Odds::Maybe => 0.45,
            Odds::Yes => 1.0,
        };
        Mood {
            wind_up: ui.follow(("wind-up", index), 0.7 * f32::from(strikes), 3.0),
            dread: ui.follow(("dread", index), dread, 8.0),
        }
    }
}
