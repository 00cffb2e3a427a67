//! Buttons.

use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Id, Picture, Rect, Response, Style, Ui, Vec2, color, vec2};

/// A button's label and look.
#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    label: &'a str,
    art: Art,
    text: Color,
    size: f32,
    icon: Option<Picture>,
    enabled: bool,
}

impl<'a> Button<'a> {
    /// The one thing that the screen invites.
    pub fn gold(label: &'a str) -> Button<'a> {
        let (art, text) = (Art::ChromeButtonGold, color::UMBER);
        Button { label, art, text, size: 20.0, icon: None, enabled: true }
    }

    /// Any other choice.
    pub fn plain(label: &'a str) -> Button<'a> {
        Button {
            art: Art::ChromeButtonPlain,
            text: color::PAPER,
            size: 18.0,
            ..Button::gold(label)
        }
    }

    /// A choice that loses something.
    pub fn danger(label: &'a str) -> Button<'a> {
        Button { art: Art::ChromeButtonDanger, ..Button::plain(label) }
    }

    pub fn size(self, size: f32) -> Button<'a> {
        Button { size, ..self }
    }

    pub fn icon(self, icon: impl Into<Picture>) -> Button<'a> {
        Button { icon: Some(icon.into()), ..self }
    }

    /// A disabled button is grey, and only buzzes when tapped.
    pub fn enabled(self, enabled: bool) -> Button<'a> {
        Button { enabled, ..self }
    }
}

impl Ui {
    /// Returns whether it was tapped.
    pub fn button(&mut self, id: impl Into<Id>, rect: Rect, button: Button) -> bool {
        let response = self.target(id, rect);
        let Button { label, art, text, size, icon, enabled } = button;
        let mut rect = rect;
        if response.held && enabled {
            rect.cut_top(3.0);
        }
        let (art, text) = if enabled { (art, text) } else { (Art::ChromeButtonOff, color::LILAC) };
        self.nine(art, rect, 18.0).flash(if enabled { lift(response) } else { 0.0 });

        let mut face = rect.pad(if rect.w > 130.0 { 16.0 } else { 11.0 }, 3.0).shift(0.0, -2.5);
        let style = Style::new(size).color(text);
        if let Some(icon) = icon {
            let gap = if label.is_empty() { 0.0 } else { 4.0 };
            face = face.centered(self.text_width(label, style) + 26.0 + gap, face.h);
            self.icon(icon, face.cut_left(26.0).center(), 26.0).grey(f32::from(!enabled));
            face.cut_left(gap);
        }
        let too_long = self.text_width(label, style.size(0.0)) > face.w;
        self.text(face, label, if too_long { style.wrap() } else { style });
        if response.clicked {
            self.sound(if enabled { Sfx::Button } else { Sfx::Refuse });
        }
        response.clicked && enabled
    }

    /// A round button, 46 across, with an icon.
    pub fn round_button(
        &mut self,
        id: impl Into<Id>,
        center: Vec2,
        icon: impl Into<Picture>,
    ) -> Response {
        let response = self.target(id, Rect::square(center, 46.0));
        let center = center + vec2(0.0, if response.held { 1.5 } else { 0.0 });
        self.icon(Art::ChromeButtonRound, center, 48.0).flash(lift(response));
        self.icon(icon, center - vec2(0.0, 0.5), 28.0);
        if response.clicked {
            self.sound(Sfx::Button);
        }
        response
    }

    /// The ground of a list row or grid cell that can be chosen; draw its contents afterwards.
    pub fn option(&mut self, id: impl Into<Id>, rect: Rect, selected: bool) -> Response {
        let response = self.target(id, rect);
        let rect = rect.inset(1.0);
        let lit =
            if selected { 0.42 } else { 0.18 } + lift(response) + f32::from(response.held) * 0.1;
        self.round(rect, 10.0, color::VIOLET.alpha(lit)).fade_down(color::VIOLET.alpha(lit * 0.6));
        if selected {
            self.stroke(rect, 10.0, 2.0, color::GOLD);
        } else {
            self.stroke(rect, 10.0, 1.0, color::VIOLET.alpha(0.55));
        }
        if response.clicked {
            self.sound(Sfx::Select);
        }
        response
    }
}

/// How much a target brightens under the mouse.
fn lift(response: Response) -> f32 {
    if response.hovered { 0.1 } else { 0.0 }
}
