//! Lays icons with numbers out in rows. Where room runs short the last lose their numbers, and
//! then their places; the explanation has them all.

use super::health::shortened;
use crate::scenes::common::signs::Sign;
use crate::ui::{MIN_TEXT, Rect, Style, Ui, color, vec2};

/// The width of the mark for signs that have no room.
const MORE: f32 = 9.0;
/// An icon that would have to be smaller than this is left out, in favour of its number.
const LEAST_ICON: f32 = 10.0;

/// One sign, or the mark for those left out. A count there would read as part of a number.
#[derive(Clone)]
struct Chip<'a> {
    sign: Option<&'a Sign>,
    label: String,
    icon: f32,
    width: f32,
}

pub struct SignRows<'a> {
    rows: Vec<Vec<Chip<'a>>>,
    /// Of the numbers.
    size: f32,
    line: f32,
}

impl<'a> SignRows<'a> {
    /// As many rows `line` high as `room` holds may be used, but fewer are better than larger letters.
    pub fn fit(ui: &Ui, signs: &'a [Sign], room: Rect, line: f32) -> SignRows<'a> {
        let (all, most) = (signs.len(), ((room.h + 0.5) / line).max(1.0) as usize);
        let lay = |size: f32, shown: usize, numbered: usize| {
            let chips = signs[..shown].iter().enumerate().map(|(index, sign)| {
                let label = if index < numbered { &sign.label } else { "" };
                Chip::new(ui, sign, label, size, room.w)
            });
            let more = Chip { sign: None, label: String::new(), icon: 0.0, width: MORE };
            SignRows { rows: wrap(chips.chain((shown < all).then_some(more)), room.w), size, line }
        };
        let sizes = [22.0, 18.0, 16.0, MIN_TEXT].into_iter().filter(|size| size + 3.0 <= line);
        let whole =
            (1..=most).flat_map(|rows| sizes.clone().map(move |size| (rows, size, all, all)));
        let bare = (1..all).rev().map(|numbered| (most, MIN_TEXT, all, numbered));
        let fewer = (1..all).rev().map(|shown| (most, MIN_TEXT, shown, 1));
        let fitting = whole.chain(bare).chain(fewer).find_map(|(rows, size, shown, numbered)| {
            let laid = lay(size, shown, numbered);
            (laid.rows.len() <= rows && laid.width() <= room.w).then_some(laid)
        });
        fitting.unwrap_or_else(|| {
            let mut first = lay(MIN_TEXT, 1, 1);
            first.rows.truncate(1);
            first
        })
    }

    /// Whether every sign has at least its icon.
    pub fn shows(&self, signs: &[Sign]) -> bool {
        self.rows.iter().flatten().filter(|chip| chip.sign.is_some()).count() == signs.len()
    }

    pub fn width(&self) -> f32 {
        self.rows.iter().map(|row| width(row)).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        self.rows.len() as f32 * self.line
    }

    /// Draws them from the top of `place`, each row in its middle.
    pub fn draw(&self, ui: &mut Ui, mut place: Rect) {
        for row in &self.rows {
            let mut line = place.cut_top(self.line).centered(width(row), self.line);
            for chip in row {
                let mut place = line.cut_left(chip.width);
                let Some(sign) = chip.sign else {
                    for step in [-4.0, 0.0, 4.0] {
                        ui.disc(place.center() + vec2(0.0, step), 1.5, color::LILAC);
                    }
                    continue;
                };
                if chip.icon > 0.0 {
                    ui.icon(sign.art, place.cut_left(chip.icon).center(), chip.icon);
                }
                ui.text(place, &chip.label, Style::inked(self.size).color(sign.color).left());
            }
        }
    }
}

impl<'a> Chip<'a> {
    fn new(ui: &Ui, sign: &'a Sign, label: &str, size: f32, room: f32) -> Chip<'a> {
        let label = shortened(ui, label, room - LEAST_ICON - 2.0);
        let text =
            if label.is_empty() { 0.0 } else { ui.text_width(&label, Style::new(size)) + 1.5 };
        let icon = match room - text - 0.01 {
            _ if size > MIN_TEXT => size + 2.0,
            left if left < LEAST_ICON => 0.0,
            left => left.min(size + 2.0),
        };
        Chip { sign: Some(sign), label, icon, width: icon + text }
    }
}

fn width(row: &[Chip]) -> f32 {
    row.iter().map(|chip| chip.width).sum()
}

fn wrap<'a>(chips: impl Iterator<Item = Chip<'a>>, limit: f32) -> Vec<Vec<Chip<'a>>> {
    let mut rows: Vec<Vec<Chip>> = Vec::new();
    for chip in chips {
        match rows.last_mut() {
            Some(row) if width(row) + chip.width <= limit => row.push(chip),
            _ => rows.push(vec![chip]),
        }
    }
    rows
}
