//! What the board is asked to point out, and the tag that its figures are written on.

use crate::rules::{Cell, Cells, Preview};
use crate::ui::{Color, Picture, Rect, Style, Ui, Vec2, color};

#[derive(Default)]
pub struct Marks<'a> {
    /// A closed ring ends with its first cell.
    pub path: &'a [Cell],
    /// The blocks that stay lit, as they could still join the path.
    pub suited: Cells,
    /// Whether returning to the first block would close a ring.
    pub can_close: bool,
    /// Of the chain or the power, if it can be played.
    pub preview: Option<&'a Preview>,
    /// The imps that would strike at the turn's end, where the move leaves them, and how hard.
    pub escapes: &'a [(Cell, i32)],
    /// While a power is in the hand: the cells that it is aimed at, and those that it would touch.
    pub aim: Option<(&'a [Cell], Cells)>,
    pub finger: Option<Vec2>,
    /// Whether letting go would cancel.
    pub astray: bool,
    /// Whether tapping the last block again would play the move.
    pub armed: bool,
    pub left_hand: bool,
}

impl Marks<'_> {
    pub fn foreseen(&self, cells: impl FnOnce(&Preview) -> Cells) -> Cells {
        self.preview.map_or(Cells::NONE, cells)
    }

    /// Whether there is a wick, and it could enter this cell or has.
    pub fn lights(&self, cell: Cell) -> bool {
        !self.path.is_empty() && self.suited.has(cell) || self.path.contains(&cell)
    }

    /// The cells that the move would empty, unless chance decides that.
    pub fn emptied(&self) -> Cells {
        self.foreseen(|made| made.falls.unwrap_or_default())
    }

    /// Blocks, hazards and imps that the move would take along.
    pub fn taken(&self) -> Cells {
        self.foreseen(|made| {
            made.swept
                | made.cleared
                | made.imps_killed
                | made.enclosed & made.falls.unwrap_or(Cells::ALL)
        })
    }
}

/// An icon, a number or both on a small plate.
pub struct Tag {
    pub icon: Option<Picture>,
    pub label: String,
    pub ground: Color,
}

impl Tag {
    /// Draws it at these shares of the `cell`, inside it as far as it fits, and returns its plate.
    pub fn draw(&self, ui: &mut Ui, cell: Rect, (u, v): (f32, f32)) -> Rect {
        const HEIGHT: f32 = 15.0;
        let size = if cell.w > 56.0 { 1.2 } else { 1.0 };
        let (style, height) = (Style::new(14.0 * size), HEIGHT * size);
        let icon = if self.icon.is_some() { height } else { 0.0 };
        let text =
            if self.label.is_empty() { 0.0 } else { ui.text_width(&self.label, style) + 6.0 };
        let width = (icon + text).max(height);
        let plate =
            Rect::new(cell.x + (cell.w - width) * u, cell.y + (cell.h - height) * v, width, height);
        ui.round(plate.inset(-1.2), height, color::INK);
        ui.round(plate, height, self.ground);
        let mut rest = plate;
        if let Some(art) = self.icon {
            ui.icon(art, rest.cut_left(icon).center(), height + 3.0);
        }
        ui.decor(|ui| ui.text(rest, &self.label, style));
        plate
    }
}
