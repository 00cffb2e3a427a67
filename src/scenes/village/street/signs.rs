//! The signs along the embankment, which lead to the villagers out of sight.

use super::scenery::{Camera, SIGN_ROW};
use crate::scenes::Cx;
use crate::scenes::village::Villager;
use crate::ui::{Art, MIN_TARGET, Rect, Response, Style, Ui, color, ease, vec2};

const NAME: Style = Style::new(14.0);
const ARROW: f32 = 16.0;
const FACE: f32 = 34.0;
const UNNAMED: f32 = ARROW + FACE + 4.0;

pub struct Signpost {
    pub to: Villager,
    pub rect: Rect,
    right: bool,
}

/// Lines signs up from both edges, between any `controls`. `away` tells who is off to the right.
pub fn place(
    ui: &Ui,
    cx: &Cx,
    view: Camera,
    away: &[(Villager, bool)],
    controls: &[Rect],
) -> Vec<Signpost> {
    let bottom = (view.ground + SIGN_ROW).min(ui.safe.bottom() - 6.0);
    let whole = Rect::new(ui.safe.x, bottom - MIN_TARGET, ui.safe.w, MIN_TARGET).pad(2.0, 0.0);
    let mut row = whole;
    for control in controls.iter().filter(|control| control.intersect(whole).is_some()) {
        match control.center().x < whole.center().x {
            true => row.cut_left((control.right() + 6.0 - row.x).max(0.0)),
            false => row.cut_right((row.right() + 6.0 - control.x).max(0.0)),
        };
    }
    let named = |to: Villager| UNNAMED + ui.text_width(cx.text(to.name()), NAME) + 6.0;
    let roomy = row == whole && away.iter().map(|&(to, _)| named(to)).sum::<f32>() <= row.w;
    // They stand in the street's own order, so the furthest is nearest the edge.
    let (left, right) = (away.iter().filter(|a| !a.1), away.iter().rev().filter(|a| a.1));
    let sign = |&(to, right): &(Villager, bool)| {
        let width = if roomy { named(to) } else { UNNAMED };
        Signpost { to, right, rect: if right { row.cut_right(width) } else { row.cut_left(width) } }
    };
    left.chain(right).map(sign).collect()
}

impl Signpost {
    pub fn frame(&self, ui: &mut Ui, cx: &Cx) -> Response {
        let response = ui.target(self.to.id(), self.rect);
        let ink = if response.hovered || response.held { color::GOLD } else { color::PAPER };
        let mut plate = self.rect.pad(1.5, 4.0);
        ui.plate(plate);
        let [arrow, face] = [ARROW, FACE]
            .map(|width| if self.right { plate.cut_right(width) } else { plate.cut_left(width) });
        let nudge = vec2(ease::wave(ui.ambient, 1.2), 0.0);
        ui.icon(Art::ChromeChevron, arrow.center() + nudge, 16.0).flip(!self.right).tint(ink);
        ui.disc(face.center(), 15.0, color::DUSK);
        self.to.draw_face(ui, face.center(), 15.0);
        if self.rect.w > UNNAMED {
            let name = plate.shift(if self.right { 2.0 } else { -2.0 }, 0.0);
            ui.text(name, cx.text(self.to.name()), NAME.color(ink));
        }
        response
    }
}
