//! Types the next tester's name, on a pad of letters or on the keyboard.

use super::shared::Shared;
use crate::content::{Named, Str};
use crate::save::ProfileOwner;
use crate::scenes::{Cx, Scene};
use crate::ui::{Action, Button, Style, Ui, color, vec2};

const LONGEST: usize = 12;

pub struct NamePad {
    shared: Shared,
    typed: String,
}

impl NamePad {
    pub const NAME: &str = "playtest-name";

    pub fn new(shared: Shared) -> NamePad {
        NamePad { shared, typed: String::new() }
    }
}

impl Scene for NamePad {
    fn name(&self, _: &Cx) -> &'static str {
        Self::NAME
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (across, size) =
            if ui.wide { (10, vec2(620.0, 340.0)) } else { (6, vec2(360.0, 470.0)) };
        let modal = ui.modal(cx.text(Str::PlaytestNameTitle), size);
        let mut body = modal.body;
        let mut top = body.cut_top(48.0);
        let done = top.cut_right(96.0);
        ui.paper(top.pad(2.0, 2.0));
        ui.text(top.pad(8.0, 0.0), &self.typed, Style::new(20.0).color(color::UMBER));
        body.cut_top(6.0);
        let plain = ui.typed().chars().filter(|&it| it.is_ascii_alphanumeric() || it == '-');
        self.typed.extend(plain.map(|letter| letter.to_ascii_lowercase()));
        let rows = body.rows(27_usize.div_ceil(across), 3.0);
        let mut places = rows.flat_map(|row| row.columns(across, 3.0));
        ui.repeating(|ui| {
            for (letter, place) in ('a'..='z').zip(&mut places) {
                if ui.button(("key", letter), place, Button::plain(&letter.to_string()).size(20.0))
                {
                    self.typed.push(letter);
                }
            }
            let erased =
                places.next().is_some_and(|place| ui.button("erase", place, Button::danger("<")));
            if erased || ui.asked(Action::Erase) {
                self.typed.pop();
            }
        });
        self.typed.truncate(LONGEST);
        // The report leaves the owner's touches out.
        let is_fit = !self.typed.is_empty() && self.typed != ProfileOwner::Owner.name();
        ui.enter_presses("done");
        if ui.button("done", done, Button::gold(cx.text(Str::CommonOk)).enabled(is_fit)) {
            self.shared.borrow_mut().next_name = Some(self.typed.clone());
            cx.close();
        } else if modal.closed {
            cx.close();
        }
    }
}
