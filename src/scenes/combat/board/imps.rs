//! What imps wear on the board over all else: their number, their master's sigil, and what awaits them.

use super::BoardView;
use super::fall::Landing;
use super::marks::{Marks, Tag};
use crate::rules::{Board, CombatQuery};
use crate::scenes::combat::gesture::Grid;
use crate::scenes::common::{BlockLook, art};
use crate::ui::{Art, Ui, color};

impl BoardView {
    pub(super) fn draw_imp_signs(
        &self,
        ui: &mut Ui,
        query: CombatQuery,
        grid: Grid,
        board: &Board,
        marks: &Marks,
    ) {
        let (killed, landing) = (marks.foreseen(|made| made.imps_killed), Landing::of(marks));
        for cell in board.imps().iter() {
            let (look, opacity) = self.look(ui, query.content, grid, board, cell);
            let (rect, unit) = (look.rect, look.rect.w / 41.0);
            // A board that has skipped ahead can hold the imps of an enemy that has yet to be shown.
            let master =
                board[cell].imp().and_then(|imp| query.fight.enemies.get(usize::from(imp.master)));
            let strike = marks.escapes.iter().find(|&&(end, _)| landing.source(end) == Some(cell));
            ui.faded(opacity, |ui| {
                if let Some(master) = master {
                    ui.stroke(rect.inset(-1.0), 9.0, 2.2, art::sigil_color(master.place));
                }
                BlockLook { lit: marks.lights(cell), ..look }.draw_face(ui, query.content);
                if killed.has(cell) {
                    ui.disc(rect.at(0.81, 0.81), 10.0 * unit, color::RED);
                    ui.icon(Art::UiSkull, rect.at(0.81, 0.81), 22.0 * unit);
                } else if let Some(master) = master {
                    let at =
                        if strike.is_some() { rect.at(0.12, 0.84) } else { rect.at(0.14, 0.14) };
                    ui.icon(art::sigil(master.place), at, 18.0 * unit);
                }
                if let Some(&(_, strike)) = strike {
                    let label = if strike > 0 { format!("-{strike}") } else { String::new() };
                    let tag = Tag { icon: Some(Art::UiWarning.into()), label, ground: color::RED };
                    tag.draw(ui, grid.rect(cell), (0.5, if cell.row() > 0 { -0.18 } else { 0.0 }));
                }
            });
        }
    }
}
