//! Every phase of a run but combat, and the viewer of the build, bag and board.

use super::common::{Confirm, TOP_ROW, TopRow};
use super::shots::Shot;
use super::{Cx, Scene};
use crate::content::Str;
use crate::ui::{Art, Button, Ui};

pub const SHOTS: &[Shot] = &[];

/// The scene for the run's phase. It is made anew whenever the kind of phase changes.
pub fn scene(_cx: &mut Cx) -> Box<dyn Scene> {
    Box::new(Choices)
}

/// Opens the viewer of the build, bag and board.
pub fn open_viewer(cx: &mut Cx) {
    cx.open(Confirm::notice(cx.text(Str::GameTitle), ""));
}

struct Choices;

impl Scene for Choices {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(run) = cx.run() else { return };
        let (hero, choices, mut area) = (run.field.hero, run.choices(cx.content), ui.safe);
        ui.cover(Art::SceneryPick, ui.full);
        TopRow::new(hero).frame(ui, cx, area.cut_top(TOP_ROW));
        for (index, choice) in choices.into_iter().enumerate() {
            let rect = area.cut_top(56.0).centered(300.0, 50.0);
            if ui.button(("choice", index), rect, Button::plain(&format!("{choice:?}"))) {
                _ = cx.play(choice);
            }
        }
    }
}
