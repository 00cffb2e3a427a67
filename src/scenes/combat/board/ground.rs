//! The board's frame, its wax, and the areas that a ring or a power would touch.

use super::marks::Marks;
use super::wick::draw_invitation;
use crate::content::Mechanic;
use crate::rules::{Cell, Cells, CombatQuery, SIDE};
use crate::scenes::combat::gesture::Grid;
use crate::ui::{Art, Color, Rect, Ui, color, ease};

pub const WAX: Color = Color::hex(0xF7DDB0);

pub fn bottom_row() -> Cells {
    Cells::rows(SIDE - 1, SIDE - 1)
}

pub fn draw_ground(ui: &mut Ui, grid: Grid, rim: f32) {
    if rim < 4.0 {
        ui.round(grid.0.pad(-3.5, -2.0), 6.0, Color::hex(0x7A4A3C));
    }
    ui.round(grid.0.inset(-1.0), 5.0, Color::hex(0x17122F));
    for cell in Cell::all().filter(|cell| (cell.col() + cell.row()) % 2 == 1) {
        ui.fill(grid.rect(cell), Color::hex(0x1E183D));
    }
    if rim >= 4.0 {
        ui.wood_frame(grid.0.inset(-rim - 1.0));
    }
}

/// The wax and its glow, or the ice that has stopped it; nothing, without a candle.
pub fn candle(query: CombatQuery) -> Option<(Art, Color)> {
    query.fight.mechanics.has(Mechanic::Candle).then(|| match query.candle_burns() {
        true => (Art::BoardWax, color::LANTERN),
        false => (Art::BoardWaxFrozen, color::GUARD),
    })
}

/// Lies behind the bottom row's blocks.
pub fn draw_candle_glow(ui: &mut Ui, grid: Grid, tint: Color) {
    ui.fill({ grid.0 }.cut_bottom(grid.pitch()), tint.alpha(0.12)).fade_down(tint.alpha(0.6));
}

/// The bottom row's blocks stand in it.
pub fn draw_wax(ui: &mut Ui, grid: Grid, wax: Art) {
    for mut cell in bottom_row().iter().map(|cell| grid.rect(cell)) {
        ui.sprite(wax, cell.cut_bottom(cell.h * 0.3).shift(0.0, 1.0));
    }
}

/// Lies behind what a ring encloses.
pub fn draw_heat(ui: &mut Ui, grid: Grid, cells: Cells) {
    for cell in cells.iter() {
        ui.round(grid.rect(cell).inset(-3.0), 9.0, color::EMBER.alpha(0.8));
    }
}

/// While a power is in the hand the board's edge glows, and a line goes round what it would touch.
pub fn draw_aim(ui: &mut Ui, grid: Grid, marks: &Marks) {
    let Some((aimed, touched)) = marks.aim else { return };
    let pulse = 0.8 + 0.2 * ease::wave(ui.ambient, 1.2);
    ui.stroke(grid.0.inset(-3.0), 7.0, 3.0, color::GOLD.alpha(pulse));
    let area = touched | aimed.iter().copied().collect();
    let tint = if aimed.is_empty() || !marks.astray { color::GOLD } else { color::VIOLET };
    for (width, tint) in [(6.5, color::INK), (3.0, tint)] {
        for cell in area.iter() {
            let rect: Rect = grid.rect(cell);
            for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                if !Cell::at(cell.col() + across, cell.row() + down)
                    .is_some_and(|next| area.has(next))
                {
                    let corner = |turn: i32| {
                        let share = |step: i32| 0.5 + 0.5 * step as f32;
                        rect.at(share(across + down * turn), share(down + across * turn))
                    };
                    ui.line(corner(-1), corner(1), width, tint);
                }
            }
        }
    }
    if let Some(&cell) = aimed.last().filter(|_| marks.armed) {
        draw_invitation(ui, grid, grid.center(cell));
    }
}
