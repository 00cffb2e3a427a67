//! The villagers in the street.

use super::controls::Pad;
use super::scenery::Camera;
use super::signs;
use crate::scenes::Cx;
use crate::scenes::village::Villager;
use crate::ui::{Art, Clip, Figure, Note, Rect, Response, Style, Ui, Vec2, color, ease, vec2};

const SIZE: f32 = 122.0;
/// A villager of whom less than this width can be tapped gets a sign instead.
const LEAST_IN_SIGHT: f32 = 56.0;

/// Draws them with the ground at 0.
pub fn draw(ui: &mut Ui, near: Option<Villager>, hero_x: f32) {
    for villager in Villager::ALL {
        let feet = vec2(villager.x(), 0.0);
        let noticed = ui.follow(("noticed", villager.id()), f32::from(near == Some(villager)), 5.0);
        let lively = f32::from(!ui.motion.reduced);
        // The greeting runs its course as they notice the hero, and not backwards as the hero goes.
        let here = f32::from(near == Some(villager));
        let greeting = ui.follow(("greeting", villager.id()), here, 1.0 / Clip::Cast.seconds());
        ui.shadow(feet + vec2(4.0, -2.0), 74.0);
        Figure::idle(ui, villager.art(), -1.0, villager.x())
            .blend(Clip::Cast, greeting * Clip::Cast.seconds(), here)
            .draw(ui, feet, SIZE)
            .flip(hero_x > villager.x() + 30.0);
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

/// What a villager says, on paper over the `!`.
pub fn speak(ui: &mut Ui, view: Camera, who: Villager, words: &str) {
    let style = Style::on_paper().size(14.0).center();
    let width = if ui.wide { 300.0 } else { 256.0 };
    let height = ui.text_height(words, width - 16.0, style) + 12.0;
    let foot = view.origin() + vec2(who.x(), -SIZE - 52.0);
    let sheet = Rect::new(foot.x - width / 2.0, foot.y - height, width, height);
    let sheet = sheet.kept_in(ui.safe.inset(8.0));
    ui.decor(|ui| {
        ui.paper(sheet);
        ui.text(sheet.pad(8.0, 6.0), words, style);
    });
}

/// Gives each villager one target. Returns the one tapped in person, and the one whose sign was.
pub fn targets(
    ui: &mut Ui,
    cx: &Cx,
    view: Camera,
    pad: Option<Pad>,
    near: Option<Villager>,
) -> (Option<Villager>, Option<Villager>) {
    let band = Rect::new(ui.safe.x, view.ground - SIZE, ui.safe.w, SIZE + 32.0);
    let (mut tapped, mut sign_tapped) = (None, None);
    ui.prefer_focus(near.unwrap_or(Villager::Adventurer).id());
    let x = |villager: Villager| villager.x() - view.camera;
    let body = |villager| {
        let body = Rect::new(x(villager) - 58.0, band.y, 116.0, band.h).intersect(band);
        body.filter(|body| body.w >= LEAST_IN_SIGHT)
    };
    let away = Villager::ALL.into_iter().filter(|&villager| body(villager).is_none());
    let away: Vec<_> = away.map(|villager| (villager, x(villager) > band.center().x)).collect();
    let controls: Vec<Rect> = pad.into_iter().flat_map(Pad::places).collect();
    let signs = signs::place(ui, cx, view, &away, &controls);
    let in_way: Vec<Rect> = signs.iter().map(|sign| sign.rect).chain(controls).collect();
    for villager in Villager::ALL {
        let (rect, response) = if let Some(body) = body(villager) {
            let covered = in_way.iter().filter_map(|rect| rect.intersect(body));
            let bottom = covered.fold(body.bottom(), |bottom, part| bottom.min(part.y));
            let body = Rect { h: bottom - body.y, ..body };
            let response = ui.target(villager.id(), body);
            if body.h > SIZE + 24.0 {
                name_plate(ui, cx, villager, vec2(x(villager), view.ground + 19.0), band, response);
            }
            tapped = tapped.or(response.clicked.then_some(villager));
            (body, response)
        } else {
            let Some(sign) = signs.iter().find(|sign| sign.to == villager) else { continue };
            let response = sign.frame(ui, cx);
            sign_tapped = sign_tapped.or(response.clicked.then_some(villager));
            (sign.rect, response)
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
