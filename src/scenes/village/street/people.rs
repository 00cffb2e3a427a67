//! The villagers in the street, and the signs that lead to those out of sight.

use super::controls::Pad;
use super::scenery::View;
use crate::scenes::Cx;
use crate::scenes::village::Villager;
use crate::ui::{Art, Note, Rect, Response, Style, Ui, Vec2, color, ease, vec2};

const SIZE: f32 = 122.0;
const SIGN: Vec2 = vec2(84.0, 66.0);
/// A villager of whom less than this width can be tapped gets a sign instead.
const LEAST_IN_SIGHT: f32 = 56.0;

/// Draws them with the ground at 0.
pub fn draw(ui: &mut Ui, near: Option<Villager>, hero_x: f32) {
    for villager in Villager::ALL {
        let feet = vec2(villager.x(), 0.0);
        let noticed = ui.follow(("noticed", villager.id()), f32::from(near == Some(villager)), 5.0);
        let lively = f32::from(!ui.motion.reduced);
        let breath = 0.015 * ease::wave(ui.ambient + villager.x(), 1.6);
        ui.shadow(feet + vec2(4.0, -2.0), 74.0);
        ui.figure(villager.art(), feet - vec2(0.0, 7.0 * ease::arc(noticed) * lively), SIZE)
            .flip(hero_x > villager.x() + 30.0)
            .squash(1.0 - breath, 1.0 + breath);
        let tip = feet + vec2(4.0, 2.5 * ease::wave(ui.ambient, 1.2) - SIZE - 2.0);
        let size = ease::lerp(1.0, ease::back_out(noticed), lively);
        if noticed > 0.0 {
            ui.faded(noticed, |ui| ui.zoomed(tip, size, |ui| exclamation(ui, tip)));
        }
    }
}

/// A speech bubble with a `!`, whose tail ends at `tip`.
fn exclamation(ui: &mut Ui, tip: Vec2) {
    let center = tip - vec2(0.0, 25.0);
    ui.glow(Rect::square(center, 84.0), color::GOLD.alpha(0.35)).additive();
    for (grow, fill) in [(3.0, color::INK), (0.0, color::PAPER)] {
        let tail = Rect::square(center + vec2(0.0, 13.5), 13.0 + grow * 2.0);
        ui.round(tail, 2.0, fill).rotate(std::f32::consts::FRAC_PI_4);
        ui.disc(center, 16.5 + grow, fill);
    }
    ui.line(center - vec2(0.0, 8.0), center + vec2(0.0, 1.0), 6.0, color::RED);
    ui.disc(center + vec2(0.0, 9.5), 3.2, color::RED);
}

/// Gives each villager one target. Returns the one tapped in person, and the one whose sign was.
pub fn targets(
    ui: &mut Ui,
    cx: &Cx,
    view: View,
    pad: Option<Pad>,
    near: Option<Villager>,
) -> (Option<Villager>, Option<Villager>) {
    let band = Rect::new(ui.safe.x, view.ground - SIZE, ui.safe.w, SIZE + 32.0);
    let (mut tapped, mut sign_tapped) = (None, None);
    ui.prefer_focus(near.unwrap_or(Villager::Adventurer).id());
    for villager in Villager::ALL {
        let x = villager.x() - view.camera;
        let body = Rect::new(x - 58.0, band.y, 116.0, band.h).intersect(band);
        let body = body.map(|body| pad.map_or(body, |pad| pad.clear_of(body)));
        let (rect, response) = match body.filter(|body| body.w >= LEAST_IN_SIGHT) {
            Some(body) => {
                let response = ui.target(villager.id(), body);
                if body.h > SIZE + 24.0 {
                    name_plate(ui, cx, villager, vec2(x, view.ground + 19.0), band, response);
                }
                tapped = tapped.or(response.clicked.then_some(villager));
                (body, response)
            }
            None => {
                let right = x > band.center().x;
                let rect = sign_place(ui, view, villager, right);
                let response = sign(ui, cx, villager, rect, right);
                sign_tapped = sign_tapped.or(response.clicked.then_some(villager));
                (rect, response)
            }
        };
        if response.explain {
            ui.tooltip(rect, &[Note::new(cx.text(villager.name()), cx.text(villager.tip()))]);
        }
    }
    if cx.profile().runs == 0 && cx.run().is_none() && near == Some(Villager::Adventurer) {
        let nudge = 4.0 * ease::wave(ui.ambient, 0.9);
        let at = view.origin() + vec2(Villager::Adventurer.x() + 52.0 + nudge, nudge - 22.0);
        ui.icon(Art::UiHand, at, 46.0).rotate(-0.7);
    }
    (tapped, sign_tapped)
}

fn name_plate(ui: &mut Ui, cx: &Cx, who: Villager, center: Vec2, bounds: Rect, response: Response) {
    let ink = if response.hovered || response.held { color::GOLD } else { color::PAPER };
    let (name, style) = (cx.text(who.name()), Style::new(16.0).color(ink));
    let plate = Rect::around(center, ui.text_width(name, style) + 26.0, 26.0).kept_in(bounds);
    ui.plate(plate);
    ui.text(plate, name, style);
}

/// Signs stack upward on a tall screen, and inward on a wide one.
fn sign_place(ui: &Ui, view: View, villager: Villager, right: bool) -> Rect {
    // Everyone further along is out of sight too, so the count from that end is the place.
    let nth = if right { Villager::ALL.len() - 1 - villager as usize } else { villager as usize };
    let step = nth as f32 * if ui.wide { vec2(SIGN.x, 0.0) } else { vec2(0.0, SIGN.y + 2.0) };
    let x = if right { ui.safe.right() - SIGN.x - step.x } else { ui.safe.x + step.x };
    Rect::new(x, view.ground - SIZE - 14.0 - SIGN.y - step.y, SIGN.x, SIGN.y)
}

fn sign(ui: &mut Ui, cx: &Cx, villager: Villager, mut rect: Rect, right: bool) -> Response {
    let response = ui.target(villager.id(), rect);
    let side = if right { 1.0 } else { -1.0 };
    let lit = response.hovered || response.held;
    let name = cx.text(villager.name());
    let label = rect.cut_bottom(20.0);
    let center = rect.center() + vec2(0.0, 1.0);
    ui.disc(center, 23.0, color::INK);
    ui.disc(center, 21.0, if lit { color::PAPER } else { color::GOLD }).fade_down(color::EMBER);
    ui.disc(center, 19.0, color::DUSK);
    villager.draw_face(ui, center, 19.0);
    let nudge = 31.0 + 1.5 * ease::wave(ui.ambient, 1.2);
    ui.icon(Art::ChromeChevron, center + vec2(side * nudge, 0.0), 22.0).flip(!right);
    ui.plate(label.centered(ui.text_width(name, Style::new(14.0)) + 12.0, label.h));
    ui.text(label, name, Style::new(14.0).color(if lit { color::GOLD } else { color::PAPER }));
    response
}
