//! The six active and six passive slots.

use super::art;
use crate::content::Content;
use crate::rules::{Build, CardSlot, SLOTS};
use crate::ui::{Art, Rect, Style, Ui, color, ease, vec2};

const GAP: f32 = 3.0;

/// One group of six slots, three across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cluster {
    Actives,
    Passives,
}

impl Cluster {
    pub fn slots(self, build: &Build) -> &[CardSlot] {
        match self {
            Cluster::Actives => &build.actives,
            Cluster::Passives => &build.passives,
        }
    }

    /// Where each slot lies when the cluster fills `rect`.
    pub fn places(rect: Rect) -> impl Iterator<Item = Rect> {
        rect.rows(2, GAP).flat_map(|row| row.columns(SLOTS / 2, GAP))
    }

    /// Needs 84 x 47 at least.
    pub fn draw(self, ui: &mut Ui, content: &Content, build: &Build, rect: Rect) {
        for (index, place) in Cluster::places(rect).enumerate() {
            draw_slot(ui, content, build, self.slots(build).get(index), self, place);
        }
    }
}

/// Active slots are square and passive ones round. One that is ready to awaken is gold, with a star.
pub fn draw_slot(
    ui: &mut Ui,
    content: &Content,
    build: &Build,
    slot: Option<&CardSlot>,
    kind: Cluster,
    rect: Rect,
) {
    let radius = if kind == Cluster::Passives { rect.h / 2.0 } else { 6.0 };
    let Some(slot) = slot else {
        ui.round(rect, radius, color::VIOLET.alpha(0.1));
        ui.stroke(rect, radius, 1.0, color::VIOLET.alpha(0.3));
        ui.icon(Art::ChromeSparkle, rect.center(), 8.0).tint(color::VIOLET.alpha(0.5));
        return;
    };
    let ready = build.is_ready(content, slot);
    if ready {
        ui.halo(rect, radius, 5.0, color::LANTERN.alpha(0.7 + 0.2 * ease::wave(ui.ambient, 1.6)));
        ui.round(rect, radius, color::NIGHT);
    }
    let ground =
        if slot.is_awakened() { color::EMBER.alpha(0.4) } else { color::VIOLET.alpha(0.24) };
    ui.round(rect, radius, ground);
    let (width, edge) = if ready { (2.0, color::GOLD) } else { (1.0, color::VIOLET.alpha(0.55)) };
    ui.stroke(rect, radius, width, edge);

    let squat = rect.h < 28.0;
    let (center, size) = match squat {
        true => (vec2(rect.x + rect.w * 0.34, rect.center().y), rect.h - 2.0),
        false => (rect.center() - 1.0, rect.size().min_element() * 0.8),
    };
    ui.icon(art::card_icon(content, slot.card), center, size).alpha(if ready { 1.0 } else { 0.9 });
    if let Some(seal) = slot.seal {
        ui.icon(art::seal(content, seal), rect.at(0.12, 0.8), 13.0);
    }
    let level = if squat {
        vec2(rect.right() - 7.5, rect.center().y)
    } else {
        rect.at(1.0, 1.0) - vec2(6.5, 7.5)
    };
    let ink = if ready || slot.is_awakened() { color::GOLD } else { color::PAPER };
    ui.text(
        Rect::around(level, 12.0, 14.0),
        &slot.level.to_string(),
        Style::inked(14.0).color(ink),
    );
    if ready {
        let corner = rect.at(if squat { 0.05 } else { 0.92 }, 0.06);
        ui.icon(Art::UiStar, corner, (rect.h * 0.55).min(20.0));
    }
}
