//! A picture, a few lines on paper, and choices: events, rests and the crossroads.

use super::change_pill::{self, ChangePill};
use super::choice_button::ChoiceButton;
use super::clock::Clock;
use super::header;
use crate::content::Str;
use crate::rules::Run;
use crate::scenes::Cx;
use crate::scenes::common::backdrop;
use crate::scenes::common::card::{Face, unscaled};
use crate::ui::{Art, Button, Picture, Rect, Style, Ui, color, ease, vec2};

const GAP: f32 = 8.0;
const PAPER_PAD: f32 = 11.0;
const GIFT_HEIGHT: f32 = 152.0;
const BUTTON: f32 = 54.0;
const FIGURE_ROW: f32 = change_pill::HEIGHT + 6.0;
/// The pictures' height over their width.
const PICTURE_SHAPE: f32 = 0.58;
const TEXT: Style = Style::on_paper().size(16.0);

/// What the screen shows.
pub struct ChoiceScreen<'a> {
    pub picture: Picture,
    pub title: &'a str,
    pub text: String,
    pub figures: Vec<ChangePill>,
    pub gifts: Vec<Face>,
    pub ways: Vec<ChoiceButton>,
    pub exit: Option<Exit>,
}

/// A button under all the rest. It answers as the way after the last.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Continue,
    Leave,
}

impl<'a> ChoiceScreen<'a> {
    pub fn new(picture: impl Into<Picture>, title: &'a str, text: String) -> ChoiceScreen<'a> {
        let (figures, gifts, ways) = (Vec::new(), Vec::new(), Vec::new());
        ChoiceScreen { picture: picture.into(), title, text, figures, gifts, ways, exit: None }
    }

    /// Draws the whole screen, with the targets `choice-N`; returns the one chosen.
    pub fn frame(&self, ui: &mut Ui, cx: &mut Cx, run: &Run, age: &mut Clock) -> Option<usize> {
        age.tick(ui, 0.6);
        let (picture, mut column) = self.layout(ui);
        backdrop::night_round(ui, cx, picture);
        backdrop::framed(ui, self.picture, picture, self.title);
        let button = self.exit.map(|exit| (exit, column.cut_bottom(BUTTON + GAP)));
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
        let first_open = self.ways.iter().position(|way| way.barred.is_none());
        ui.prefer_focus(("choice", first_open.unwrap_or(0)));
        if let Some((exit, mut row)) = button {
            let (id, button) = match exit {
                Exit::Continue => ("continue", Button::gold(cx.text(Str::CommonContinue))),
                Exit::Leave => ("leave", Button::plain(cx.text(Str::RunLeave))),
            };
            if ui.button(id, row.cut_bottom(BUTTON).centered(220.0, BUTTON), button) {
                chosen = Some(self.ways.len());
            }
            if first_open.is_none() {
                ui.prefer_focus(id);
            }
        }
        header::frame(ui, cx, run);
        chosen
    }

    /// The picture's place, and that of all the rest. The picture shrinks before the rest scrolls.
    fn layout(&self, ui: &mut Ui) -> (Rect, Rect) {
        let button = if self.exit.is_some() { BUTTON + GAP } else { 0.0 };
        let area = header::below(ui).pad(8.0, 4.0);
        if ui.wide {
            let mut area = area.centered(890.0, area.h);
            let column = area.cut_right((area.w * 0.48).max(346.0));
            area.cut_right(12.0);
            let height = self.column_height(ui, column.w) + button + 1.0;
            return (area.centered(area.w, area.w * 0.7), column.centered(column.w, height));
        }
        let width = area.w.min(420.0);
        let below = self.column_height(ui, width) + button + 13.0;
        let picture = (area.h - below).clamp(128.0, width * (PICTURE_SHAPE + 0.1));
        let mut area = area.centered(width, picture + below);
        let picture = area.cut_top(picture);
        area.cut_top(12.0);
        (picture, area)
    }

    fn paper_height(&self, ui: &Ui, width: f32) -> f32 {
        ui.text_height(&self.text, width - 4.0 - 2.0 * PAPER_PAD, TEXT) + 2.0 * PAPER_PAD
    }

    /// The figures, as many to a row as fit, each row with its width.
    fn figure_rows(&self, ui: &mut Ui, width: f32) -> Vec<(f32, Vec<&ChangePill>)> {
        let mut rows: Vec<(f32, Vec<&ChangePill>)> = Vec::new();
        for figure in &self.figures {
            let own = unscaled(ui, |ui| figure.width(ui)) + GAP;
            match rows.last_mut().filter(|(used, _)| used + own <= width) {
                Some((used, row)) => {
                    *used += own;
                    row.push(figure);
                }
                None => rows.push((own, vec![figure])),
            }
        }
        rows
    }

    fn draw_figures(&self, ui: &mut Ui, area: &mut Rect) {
        for (width, figures) in self.figure_rows(ui, area.w) {
            let mut row = area.cut_top(FIGURE_ROW).centered(width, FIGURE_ROW).shift(0.0, 2.0);
            for figure in figures {
                unscaled(ui, |ui| {
                    let place = row.cut_left(figure.width(ui) + GAP);
                    figure.draw(ui, place.center());
                });
            }
        }
    }

    fn column_height(&self, ui: &mut Ui, width: f32) -> f32 {
        let figures = self.figure_rows(ui, width).len() as f32 * FIGURE_ROW;
        let ways: f32 = self.ways.iter().map(|way| way.height(ui, width) + GAP - 2.0).sum();
        self.paper_height(ui, width)
            + 6.0
            + figures
            + ways
            + self.gifts.len() as f32 * (GIFT_HEIGHT + 14.0)
    }

    fn draw_column(&self, ui: &mut Ui, cx: &Cx, mut area: Rect, age: &Clock) -> Option<usize> {
        area.cut_top(2.0);
        let paper = area.cut_top(self.paper_height(ui, area.w)).pad(2.0, 0.0);
        ui.paper(paper);
        ui.faded(age.span(0.0, 0.2), |ui| ui.text(paper.inset(PAPER_PAD), &self.text, TEXT));
        area.cut_top(4.0);
        ui.faded(age.span(0.1, 0.2), |ui| self.draw_figures(ui, &mut area));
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
