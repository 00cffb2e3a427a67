//! A fight.

use super::shots::Shot;
use super::{Cx, Scene};
use crate::rules::{Move, Run};
use crate::ui::{Button, Ui};

pub const SHOTS: &[Shot] = &[];

pub fn scene(_cx: &Cx, _run: &Run) -> Box<dyn Scene> {
    Box::new(Combat)
}

struct Combat;

impl Scene for Combat {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if ui.button("end-turn", ui.safe.centered(150.0, 56.0), Button::gold("")) {
            _ = cx.play(Move::EndTurn);
        }
    }
}
