//! A panel that asks before something is lost, or tells something that must be read.

use crate::content::Str;
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Button, Picture, Rect, Style, Ui, vec2};

const WIDTH: f32 = 312.0;
const BUTTONS: f32 = 50.0;
const FIGURE: f32 = 112.0;

type OnYes = Box<dyn FnOnce(&mut Cx)>;

/// A dialog with the targets `yes` and, if it asks, `no`.
pub struct Confirm {
    title: String,
    body: String,
    /// The label of the button that goes ahead, and what it does.
    yes: Option<(String, OnYes)>,
    no: Str,
    figure: Option<Picture>,
    extra: Option<Extra>,
}

/// A button above the others, which leaves the dialog open.
struct Extra {
    id: &'static str,
    label: String,
    on_yes: fn(&mut Cx),
}

impl Confirm {
    /// `on_yes` runs after the dialog has closed.
    pub fn new(
        title: &str,
        body: &str,
        yes: &str,
        on_yes: impl FnOnce(&mut Cx) + 'static,
    ) -> Confirm {
        Confirm { yes: Some((yes.into(), Box::new(on_yes))), ..Confirm::notice(title, body) }
    }

    pub fn notice(title: &str, body: &str) -> Confirm {
        Confirm {
            title: title.into(),
            body: body.into(),
            yes: None,
            no: Str::CommonCancel,
            figure: None,
            extra: None,
        }
    }

    /// Labels the other button with something else than Cancel.
    pub fn or(self, no: Str) -> Confirm {
        Confirm { no, ..self }
    }

    /// Adds a button with this target, which leaves the dialog open.
    pub fn also(self, id: &'static str, label: &str, on_yes: fn(&mut Cx)) -> Confirm {
        Confirm { extra: Some(Extra { id, label: label.into(), on_yes }), ..self }
    }

    /// Stands a character above the text.
    pub fn showing(self, figure: Picture) -> Confirm {
        Confirm { figure: Some(figure), ..self }
    }
}

impl Scene for Confirm {
    fn name(&self, _: &Cx) -> &'static str {
        "confirm"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let style = Style::new(16.0).wrap();
        let height = ui.text_height(&self.body, WIDTH, style);
        let above = if self.figure.is_some() { FIGURE } else { 0.0 };
        let below = if self.extra.is_some() { BUTTONS + 6.0 } else { 0.0 };
        let size = vec2(WIDTH, above + height + below + BUTTONS + 28.0);
        let modal = ui.modal(&self.title, Ui::modal_size(size));
        let mut body = modal.body;
        let mut buttons = body.cut_bottom(BUTTONS);
        if let Some(Extra { id, label, on_yes }) = &self.extra {
            let look = Button::plain(label).size(17.0).icon(Art::UiScroll);
            if ui.button(*id, body.cut_bottom(below).cut_top(BUTTONS), look) {
                on_yes(cx);
            }
        }
        ui.scroll("notice", body.pad(0.0, 6.0), |ui, area| {
            if let Some(figure) = self.figure {
                let feet = vec2(area.center().x, area.y + FIGURE - 4.0);
                ui.shadow(feet, FIGURE * 0.7);
                ui.figure(figure, feet, FIGURE - 4.0);
            }
            let text = Rect { y: area.y + above, h: (area.h - above).max(height), ..area };
            above + ui.text(text, &self.body, style).h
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
        if let Some((_, on_yes)) = self.yes.take_if(|_| yes) {
            on_yes(cx);
        }
    }
}
