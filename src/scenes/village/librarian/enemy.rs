//! An enemy's page in the codex: its strength and its moves.

use crate::content::{EnemyId, Str};
use crate::scenes::Cx;
use crate::scenes::village::parts::heading;
use crate::ui::{Art, Rect, Ui, color};

/// Its HP and armor.
pub fn facts(ui: &mut Ui, cx: &Cx, row: Rect, id: EnemyId) {
    let kind = &cx.content.enemies[id];
    let mut row = row.centered(row.w, 32.0);
    ui.counter(row.cut_left(90.0), Art::UiHeartFull, &kind.max_hp.to_string(), color::PAPER);
    row.cut_left(4.0);
    if kind.armor > 0 {
        ui.counter(row.cut_left(66.0), Art::UiStatusArmor, &kind.armor.to_string(), color::PAPER);
    }
}

pub fn details(ui: &mut Ui, cx: &Cx, area: &mut Rect, _id: EnemyId) {
    heading(ui, area, cx.text(Str::VillageMoves), "");
}
