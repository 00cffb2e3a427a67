//! Grounds to put things on: plates, paper, frames and the modal panel.

use crate::ui::{Art, Color, Picture, Rect, Style, Ui, Vec2, color, vec2};

const HEADER: f32 = 54.0;

/// An open modal panel.
#[derive(Clone, Copy, Debug)]
pub struct Modal {
    /// The room under the title.
    pub body: Rect,
    /// Whether the player tapped the close button, or outside the panel.
    pub closed: bool,
}

impl Ui {
    /// A dark translucent pill that keeps text legible over scenery.
    pub fn plate(&mut self, rect: Rect) {
        let radius = if rect.h > 48.0 { 14.0 } else { rect.h / 2.0 };
        self.round(rect, radius, color::PLATE.alpha(0.82));
        self.stroke(rect, radius, 1.0, color::VIOLET.alpha(0.5));
    }

    /// A plate with an icon and a number or word, such as the player's gold.
    pub fn counter(&mut self, rect: Rect, icon: impl Into<Picture>, text: &str, color: Color) {
        self.plate(rect);
        let mut inner = rect.pad(4.0, 0.0);
        self.icon(icon, inner.cut_left(rect.h - 4.0).center(), rect.h - 6.0);
        inner.cut_right(6.0);
        self.text(inner, text, Style::new(18.0).color(color));
    }

    /// A small coloured label with light text.
    pub fn tag(&mut self, rect: Rect, text: &str, fill: Color) {
        self.round(rect, rect.h / 2.0, fill);
        self.text(rect.pad(5.0, 0.0), text, Style::new(14.0));
    }

    /// A sheet of paper, for dark text.
    pub fn paper(&mut self, rect: Rect) {
        self.round(rect.inset(-1.5), 9.5, color::INK);
        self.round(rect, 8.0, Color::hex(0xFFF6DC)).fade_down(Color::hex(0xEBD5A8));
    }

    /// The wooden frame with gold corners, 8 thick, just inside `rect`.
    pub fn wood_frame(&mut self, rect: Rect) {
        self.nine(Art::ChromeFrame, rect, 28.0);
    }

    /// A thin rule that fades at both ends.
    pub fn divider(&mut self, center: Vec2, width: f32, color: Color) {
        let mut rule = Rect::around(center, width, 1.5);
        self.fill(rule.cut_left(width / 2.0), color.alpha(0.0)).fade_right(color);
        self.fill(rule, color).fade_right(color.alpha(0.0));
    }

    /// A bar filled to `share`, from 0 to 1.
    pub fn bar(&mut self, rect: Rect, share: f32, fill: Color) {
        self.round(rect.inset(-2.0), rect.h / 2.0 + 2.0, color::INK);
        self.round(rect, rect.h / 2.0, Color::hex(0x3A3274));
        if share > 0.0 {
            let filled = Rect { w: (rect.w * share.min(1.0)).max(rect.h), ..rect };
            self.round(filled, rect.h / 2.0, fill);
            let shine = Rect::new(filled.x + 2.0, rect.y + 1.0, filled.w - 4.0, rect.h * 0.38);
            self.round(shine, rect.h, fill.mix(color::WHITE, 0.6));
        }
    }

    /// A framed night ground.
    pub fn panel(&mut self, rect: Rect) {
        self.halo(rect.shift(0.0, 6.0), 14.0, 14.0, color::BLACK.alpha(0.55));
        self.round(rect.inset(3.0), 10.0, Color::hex(0x2A2260)).fade_down(Color::hex(0x181238));
        self.wood_frame(rect);
    }

    /// A centred panel with a title and a `close` button, as near to `size` as the screen allows.
    pub fn modal(&mut self, title: &str, size: Vec2) -> Modal {
        let rect = self.safe.inset(4.0).centered(size.x, size.y);
        self.panel(rect);
        let mut body = rect.inset(8.0);
        let mut header = body.cut_top(HEADER - 4.0);
        self.glow(header.pad(header.w * 0.1, -4.0), color::EMBER.alpha(0.22));
        self.divider(header.at(0.5, 1.0), header.w - 16.0, color::GOLD.alpha(0.7));
        let close = header.cut_right(50.0).center();
        header.cut_left(50.0);
        self.title(header.shift(0.0, -1.0), title, 24.0);
        let outside = self.tapped().is_some_and(|at| !rect.contains(at));
        let closed = self.round_button("close", close, Art::ChromeClose).clicked || outside;
        body.cut_top(4.0);
        Modal { body: body.pad(8.0, 4.0), closed }
    }

    /// The size of a modal whose body is this large.
    pub fn modal_size(body: Vec2) -> Vec2 {
        body + vec2(32.0, HEADER + 24.0)
    }
}
