//! A picture, a few lines on paper, and choices: events, rests and the crossroads.

use super::card::Face;
use super::clock::Clock;
use super::{backdrop, header};
use crate::platform::Haptic;
use crate::rules::Run;
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Color, Picture, Rect, Style, Ui, color, ease, vec2};

const GAP: f32 = 8.0;
const PAPER_PAD: f32 = 11.0;
const GIFT_HEIGHT: f32 = 152.0;
const BUTTON: f32 = 54.0;
const ICON: f32 = 44.0;
/// The pictures' height over their width.
const PICTURE_SHAPE: f32 = 0.58;
const TEXT: Style = Style::on_paper().size(16.0);
const NAME: Style = Style::body().size(17.0);
const DETAIL: Style = Style::body().size(14.0).color(Color::hex(0xE2DCFA));

/// One thing that the player can do.
pub struct Way {
    pub icon: Option<Picture>,
    pub name: String,
    pub detail: String,
    /// Why it cannot be done.
    pub barred: Option<String>,
}

/// What the screen shows.
pub struct Tale<'a> {
    pub picture: Picture,
    pub title: &'a str,
    pub text: String,
    pub gifts: Vec<Face>,
    pub ways: Vec<Way>,
    /// The label of the button `continue`, if there is one; it answers as the first way.
    pub onward: Option<&'a str>,
}

impl Way {
    pub fn new(icon: Art, name: &str, detail: String) -> Way {
        Way { icon: Some(icon.into()), name: name.into(), detail, barred: None }
    }

    fn lines(&self) -> impl Iterator<Item = (&str, Style)> {
        let name = if self.barred.is_some() { NAME.color(color::LILAC) } else { NAME };
        let barred =
            self.barred.as_deref().map(|reason| (reason, DETAIL.color(Color::hex(0xFFA094))));
        let lines = [(self.name.as_str(), name), (self.detail.as_str(), DETAIL)].into_iter();
        lines.chain(barred).filter(|(text, _)| !text.is_empty())
    }

    fn text_area(&self, rect: Rect) -> Rect {
        let mut area = rect.pad(16.0, 7.0).shift(0.0, -2.0);
        area.cut_left(if self.icon.is_some() { ICON } else { 0.0 });
        area.cut_right(14.0);
        area
    }

    fn text_height(&self, ui: &Ui, width: f32) -> f32 {
        let width = self.text_area(Rect::new(0.0, 0.0, width, 0.0)).w;
        self.lines().map(|(text, style)| ui.text_height(text, width, style)).sum()
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.text_height(ui, width).max(40.0) + 20.0
    }

    fn frame(&self, ui: &mut Ui, index: usize, rect: Rect) -> bool {
        let (response, open) = (ui.target(("choice", index), rect), self.barred.is_none());
        let rect = rect.shift(0.0, if response.held && open { 2.0 } else { 0.0 });
        let ground = if open { Art::ChromeButtonPlain } else { Art::ChromeButtonOff };
        ui.nine(ground, rect, 18.0).flash(if response.hovered && open { 0.1 } else { 0.0 });
        if let Some(icon) = self.icon {
            ui.icon(icon, rect.at(0.0, 0.5) + vec2(34.0, -2.0), 38.0).grey(f32::from(!open));
        }
        let sign = if open { Art::ChromeChevron } else { Art::UiLock };
        ui.icon(sign, rect.at(1.0, 0.5) - vec2(21.0, 2.0), 20.0);
        let area = self.text_area(rect);
        let mut area = area.centered(area.w, self.text_height(ui, rect.w));
        for (text, style) in self.lines() {
            ui.flow(&mut area, text, style, 0.0);
        }
        if response.clicked {
            ui.sound(if open { Sfx::Confirm } else { Sfx::Refuse });
            ui.haptic(Haptic::Confirm);
        }
        response.clicked && open
    }
}

impl Tale<'_> {
    /// Draws the whole screen, with the targets `choice-N`; returns the one chosen.
    pub fn frame(&self, ui: &mut Ui, cx: &mut Cx, run: &Run, age: &mut Clock) -> Option<usize> {
        age.tick(ui, 0.6);
        let (picture, mut column) = self.layout(ui);
        backdrop::night_round(ui, cx, picture);
        backdrop::framed(ui, self.picture, picture, self.title);
        let button = self.onward.map(|label| (label, column.cut_bottom(BUTTON + GAP)));
        let mut chosen = None;
        ui.scroll("tale", column, |ui, area| {
            chosen = self.draw_column(ui, cx, area, age);
            let height = self.column_height(ui, area.w);
            if area.y + height > column.bottom() + 12.0 {
                let edge = column.at(0.5, 1.0) + vec2(0.0, 2.0 * ease::wave(ui.ambient, 1.0) - 6.0);
                ui.on_top(|ui| _ = ui.icon(Art::ChromePointer, edge, 26.0).tint(color::GOLD));
            }
            height
        });
        ui.prefer_focus(("choice", 0));
        if let Some((label, mut row)) = button {
            let place = row.cut_bottom(BUTTON).centered(220.0, BUTTON);
            chosen = ui.button("continue", place, Button::gold(label)).then_some(0);
            ui.prefer_focus("continue");
        }
        header::frame(ui, cx, run);
        chosen
    }

    /// The picture's place, and that of all the rest. The picture shrinks before the rest scrolls.
    fn layout(&self, ui: &Ui) -> (Rect, Rect) {
        let button = if self.onward.is_some() { BUTTON + GAP } else { 0.0 };
        let area = header::below(ui).pad(8.0, 4.0);
        if ui.wide {
            let mut area = area.centered(890.0, area.h);
            let column = area.cut_right((area.w * 0.48).max(346.0));
            area.cut_right(12.0);
            let height = self.column_height(ui, column.w) + button;
            return (area.centered(area.w, area.w * 0.7), column.centered(column.w, height));
        }
        let width = area.w.min(420.0);
        let below = self.column_height(ui, width) + button + 12.0;
        let picture = (area.h - below).clamp(128.0, width * (PICTURE_SHAPE + 0.1));
        let mut area = area.centered(width, picture + below);
        let picture = area.cut_top(picture);
        area.cut_top(12.0);
        (picture, area)
    }

    fn paper_height(&self, ui: &Ui, width: f32) -> f32 {
        ui.text_height(&self.text, width - 4.0 - 2.0 * PAPER_PAD, TEXT) + 2.0 * PAPER_PAD
    }

    fn column_height(&self, ui: &Ui, width: f32) -> f32 {
        let ways: f32 = self.ways.iter().map(|way| way.height(ui, width) + GAP - 2.0).sum();
        self.paper_height(ui, width) + 6.0 + ways + self.gifts.len() as f32 * (GIFT_HEIGHT + 14.0)
    }

    fn draw_column(&self, ui: &mut Ui, cx: &Cx, mut area: Rect, age: &Clock) -> Option<usize> {
        area.cut_top(2.0);
        let paper = area.cut_top(self.paper_height(ui, area.w)).pad(2.0, 0.0);
        ui.paper(paper);
        ui.faded(age.span(0.0, 0.2), |ui| ui.text(paper.inset(PAPER_PAD), &self.text, TEXT));
        area.cut_top(4.0);
        for gift in &self.gifts {
            let place = area.cut_top(GIFT_HEIGHT + 14.0).pad(3.0, 7.0);
            ui.faded(age.span(0.15, 0.25), |ui| gift.draw(ui, cx.content, place, true));
        }
        let mut chosen = None;
        for (index, way) in self.ways.iter().enumerate() {
            area.cut_top(GAP - 2.0);
            let place = area.cut_top(way.height(ui, area.w));
            let shown = age.span(0.05 + 0.06 * index as f32, 0.18);
            if ui.faded(shown, |ui| way.frame(ui, index, place)) {
                chosen = Some(index);
            }
        }
        chosen
    }
}
