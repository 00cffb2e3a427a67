//! The village street, its villagers' panels, and the pause and settings panels.

use super::common::Confirm;
use super::shots::Shot;
use super::{Cx, Scene};
use crate::content::{ActId, Id, Str};
use crate::platform::Request;
use crate::rules::{Command, Mode};
use crate::ui::{Art, Button, Ui};

pub const SHOTS: &[Shot] = &[Shot::new("lobby", |_| {})];

/// The street. It is made anew each time the player arrives.
pub fn scene(_cx: &mut Cx) -> Box<dyn Scene> {
    Box::new(Street)
}

/// The panel that the pause button and Back open, in a run or out of one.
pub fn pause(cx: &mut Cx) -> Box<dyn Scene> {
    let (title, okay) = (cx.text(Str::GameTitle), cx.text(Str::CommonOk));
    Box::new(Confirm::new(title, "", okay, |cx| cx.visit_village()))
}

struct Street;

impl Scene for Street {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.cover(Art::SceneryPick, ui.full);
        let mut area = ui.safe.centered(300.0, 160.0);
        ui.title(area.cut_top(100.0), cx.text(Str::GameTitle), 44.0);
        if ui.button("depart", area, Button::gold(cx.text(Str::CommonContinue))) {
            let (seed, stage) = (cx.new_seed(), ActId::new(0));
            if cx.apply(Command::Depart { mode: Mode::Normal, seed, stage }).is_err() {
                cx.enter_run();
            }
        }
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        cx.request(Request::Leave);
        true
    }
}
