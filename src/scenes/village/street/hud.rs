//! What stands over the street: the game's name, the souls, the ascension level and pause.

use super::scenery::Camera;
use crate::content::{Occasion, Str};
use crate::scenes::Cx;
use crate::scenes::common::parts;
use crate::scenes::village::story;
use crate::ui::{Art, Note, Rect, Style, Ui, color, ease, vec2};

pub fn corners(ui: &mut Ui, cx: &mut Cx) {
    let corner = ui.safe.at(0.0, 0.0) + vec2(12.0, 8.0);
    let souls = parts::purse(ui, corner, cx.profile().souls);

    let (word, level) = (cx.text(Str::VillageAscension), cx.profile().ascension.to_string());
    let (small, large) = (Style::new(14.0).color(color::LILAC), Style::new(18.0));
    let widths = [ui.text_width(word, small) + 2.0, ui.text_width(&level, large) + 16.0];
    let peak = Rect::new(corner.x, corner.y + 37.0, 40.0 + widths[0] + widths[1], 30.0);
    ui.plate(peak);
    let mut row = peak;
    ui.icon(Art::UiPeak, row.cut_left(36.0).at(0.5, 0.45), 29.0);
    ui.text(row.cut_left(widths[0]), word, small);
    ui.text(row.cut_left(widths[1]), &level, large);

    let both = souls.union(peak);
    let response = ui.pointer_target("standing", both);
    if response.explain || response.held {
        let note = |title, body, icon| Note::new(cx.text(title), cx.text(body)).icon(icon);
        let souls = note(Str::VillageSouls, Str::VillageSoulsTip, Art::UiSoul);
        ui.tooltip(
            both,
            &[souls, note(Str::VillageAscension, Str::VillageAscensionTip, Art::UiPeak)],
        );
    }
    if ui.round_button("pause", ui.safe.at(1.0, 0.0) + vec2(-32.0, 26.0), Art::ChromePause).clicked
    {
        cx.pause();
    }
}

/// Until it has been read or a run is over, the opening waits beside Pause as a small picture.
pub fn opening(ui: &mut Ui, cx: &mut Cx) {
    let is_due = cx.profile().runs == 0;
    let Some(id) = story::unread(cx, Occasion::Opening).filter(|_| is_due) else { return };
    let corner = ui.safe.at(1.0, 0.0);
    let rect = Rect::new(corner.x - 164.0, corner.y + 8.0, 100.0, 62.0);
    let response = ui.target("opening", rect);
    let light = 0.6 + 0.3 * ease::wave(ui.ambient, 1.6) + f32::from(response.hovered);
    ui.halo(rect, 8.0, 9.0, color::GOLD.alpha(light.min(1.0)));
    let cover = story::picture(cx, &cx.content.stories[id].pages[0]);
    parts::framed(ui, rect, |ui| _ = ui.cover(cover, rect));
    let mut band = { rect }.cut_bottom(20.0).pad(2.0, 1.0);
    ui.fill(band, color::PLATE.alpha(0.8));
    ui.icon(Art::ChromePlay, band.cut_left(22.0).center(), 14.0);
    ui.text(band, cx.text(Str::TalesOpening), Style::new(14.0).left());
    if response.clicked {
        story::read(cx, id);
    }
}

/// The game's name, underlined by a burning wick. It fades as the hero walks away.
pub fn title(ui: &mut Ui, cx: &Cx, view: Camera, shown: bool) {
    let shown = ui.follow("title", f32::from(shown), 3.0) * ease::span(ui.age, 0.0, 0.35);
    let (top, bottom) = (ui.safe.y + if ui.wide { 0.0 } else { 72.0 }, view.ground - 280.0);
    let roomy = bottom - top > 140.0;
    let size = if roomy { 58.0 } else { 46.0 };
    let center = vec2(ui.safe.center().x, top + ((bottom - top) * 0.12 + 22.0).max(32.0));
    let entrance = if ui.motion.reduced { 1.0 } else { ease::span(ui.age, 0.0, 0.38) };
    ui.faded(shown, |ui| {
        ui.decor(|ui| {
            ui.glow(Rect::around(center, size * 7.0, size * 2.4), color::EMBER.alpha(0.3))
                .additive();
            let rect = Rect::around(center, ui.safe.w - 70.0, size * 1.2);
            let rect = rect.shift(0.0, 14.0 * (1.0 - ease::back_out(entrance)));
            let name = ui.title(rect, cx.text(Str::GameTitle), size);
            underline(ui, name, entrance);
            if roomy {
                let line = Rect::around(center + vec2(0.0, size * 1.06), ui.safe.w, 20.0);
                ui.text(line, cx.text(Str::VillageTagline), Style::inked(16.0));
            }
        });
    });
}

fn underline(ui: &mut Ui, name: Rect, drawn: f32) {
    const PIECES: usize = 12;
    let point = |piece: usize| {
        let t = piece as f32 / PIECES as f32 * ease::cubic_out(drawn);
        let curl = 2.5 * ease::wave(t, 0.5) - 16.0 * t.powi(12);
        name.at(t * 1.05 - 0.01, 1.0) + vec2(0.0, 9.0 + curl)
    };
    let points: Vec<_> = (0..=PIECES).map(point).collect();
    ui.wick(&points, 5.5, 0.0);
    let (flame, flicker) = (points[PIECES] - vec2(-3.0, 13.0), ease::wave(ui.ambient, 0.6));
    ui.glow(Rect::square(flame, 84.0), color::LANTERN.alpha(0.5)).additive();
    ui.icon(Art::UiFlame, flame, 36.0).pivot(0.5, 0.9).squash(1.0, 1.0 + 0.06 * flicker);
}
