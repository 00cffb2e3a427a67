//! A panel that asks before something is lost, or tells something that must be read.

use crate::content::Str;
use crate::scenes::{Cx, Scene};
use crate::ui::{Button, Rect, Style, Ui, vec2};

const WIDTH: f32 = 312.0;
const BUTTONS: f32 = 50.0;

type Deed = Box<dyn FnOnce(&mut Cx)>;

/// A dialog with the targets `yes` and, if it asks, `no`.
pub struct Confirm {
    title: String,
    body: String,
    /// The label of the button that goes ahead, and what it does.
    yes: Option<(String, Deed)>,
    no: Str,
}

impl Confirm {
    /// `deed` runs after the dialog has closed.
    pub fn new(
        title: &str,
        body: &str,
        yes: &str,
        deed: impl FnOnce(&mut Cx) + 'static,
    ) -> Confirm {
        Confirm { yes: Some((yes.into(), Box::new(deed))), ..Confirm::notice(title, body) }
    }

    pub fn notice(title: &str, body: &str) -> Confirm {
        Confirm { title: title.into(), body: body.into(), yes: None, no: Str::CommonCancel }
    }

    /// Labels the other button with something else than Cancel.
    pub fn or(self, no: Str) -> Confirm {
        Confirm { no, ..self }
    }
}

impl Scene for Confirm {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let style = Style::new(16.0).wrap();
        let height = ui.text_height(&self.body, WIDTH, style);
        let modal = ui.modal(&self.title, Ui::modal_size(vec2(WIDTH, height + BUTTONS + 28.0)));
        let mut body = modal.body;
        let mut buttons = body.cut_bottom(BUTTONS);
        ui.scroll("notice", body.pad(0.0, 6.0), |ui, area| {
            ui.text(Rect { h: area.h.max(height), ..area }, &self.body, style).h
        });
        let Some((label, _)) = &self.yes else {
            let okay = Button::gold(cx.text(Str::CommonOk));
            if ui.button("yes", buttons.centered(160.0, BUTTONS), okay) || modal.closed {
                cx.close();
            }
            return ui.prefer_focus("yes");
        };
        let half = buttons.w / 2.0 - 4.0;
        let no = ui.button("no", buttons.cut_left(half), Button::plain(cx.text(self.no)));
        let yes = ui.button("yes", buttons.cut_right(half), Button::gold(label).size(18.0));
        ui.prefer_focus("no");
        if yes || no || modal.closed {
            cx.close();
        }
        if let Some((_, deed)) = self.yes.take_if(|_| yes) {
            deed(cx);
        }
    }
}
