//! Omens over their cells, each in its enemy's shape and with the share of the move that it carries.

use super::BoardView;
use super::marks::{Marks, Tag};
use crate::content::{Content, Verb};
use crate::rules::{CombatQuery, IntentPart, Span};
use crate::scenes::combat::gesture::Grid;
use crate::scenes::common::{art, signs};
use crate::ui::{Color, Ui, color, ease};

const SETTLE_SECONDS: f32 = 0.2;
/// Where a share's tag lies: as far off its block as can be while it still belongs to the cell.
const CORNER: (f32, f32) = (1.0, -0.1);

impl BoardView {
    /// Frames lie under the wick, and the `tags` over it.
    pub(super) fn draw_omens(
        &self,
        ui: &mut Ui,
        query: CombatQuery,
        grid: Grid,
        marks: &Marks,
        tags: bool,
    ) {
        let snuffed = marks.foreseen(|made| made.snuffed);
        for index in query.fight.living() {
            let enemy = &query.fight.enemies[index];
            let Some(share) = query.omen_share(index) else { continue };
            let tag = share_tag(query.content, share);
            for cell in enemy.omens.left.iter() {
                let settled = ease::span(self.omen_ages[cell.index()], 0.0, SETTLE_SECONDS);
                let (rect, out) = (grid.rect(cell), snuffed.has(cell));
                let opacity = if self.lit.has(cell) && self.is_burnt(cell) { 0.0 } else { settled };
                ui.faded(opacity, |ui| match (tags, out) {
                    (false, _) => {
                        let breath = if out { 0.0 } else { 0.025 * ease::wave(ui.ambient, 1.5) };
                        let landing = if ui.motion.reduced { 0.0 } else { 1.0 - settled };
                        let frame = rect.scale(1.04 + breath + 0.6 * landing);
                        let frame = ui.sprite(art::omen(enemy.place), frame);
                        frame.grey(f32::from(out)).alpha(if out { 0.4 } else { 1.0 });
                    }
                    (true, false) => _ = tag.draw(ui, rect, CORNER),
                    (true, true) => {
                        let spent = Tag { ground: color::GREEN, label: tag.label.clone(), ..tag };
                        let plate = spent.draw(ui, rect, CORNER);
                        ui.line(plate.at(0.0, 0.8), plate.at(1.0, 0.2), 1.6, color::PAPER);
                    }
                });
            }
        }
    }
}

/// A blow is just its number. Anything else wears the icon of its intent.
fn share_tag(content: &Content, share: IntentPart) -> Tag {
    let is_blow = share.verb == Verb::Damage;
    let label = match (share.amount, share.times) {
        (..=1, _) if !is_blow => String::new(),
        (amount, 2..) if is_blow => format!("{amount}×{}", share.times),
        (amount, _) => amount.to_string(),
    };
    let icon =
        (!is_blow).then(|| signs::action(content, share, Span::exactly(share.amount), false).art);
    Tag { icon, label, ground: if is_blow { color::RED } else { Color::hex(0x3D3474) } }
}
