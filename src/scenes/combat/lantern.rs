//! The lantern beside End Turn: its oil, and its power once it is full.

use super::aim::{Aim, Tool, Verdict};
use super::live_preview::LivePreview;
use super::notes::Subject;
use super::{Combat, fighting};
use crate::content::{Content, PowerAction, Str};
use crate::rules::Lantern;
use crate::scenes::Cx;
use crate::scenes::common::{art, change_text};
use crate::ui::audio::Sfx;
use crate::ui::{Action, Art, Rect, Response, Style, Ui, color, ease, vec2};

/// Where the paper of the lantern's picture ends and begins, as shares of its height.
const PAPER: (f32, f32) = (0.8, 0.23);

impl Combat {
    /// What the lantern would do, if it can be used.
    pub(super) fn ready_power(&self, cx: &Cx) -> Option<PowerAction> {
        let run = fighting(cx).filter(|_| !self.timeline.ends_fight())?;
        run.query(cx.content).ready_power()
    }

    pub(super) fn lantern_button(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let Some(lantern) = self.view.query(cx.content).lantern() else { return };
        let (response, power) = (ui.target("power", rect), self.ready_power(cx));
        // A tap on a full lantern takes it up, and on any other asks about it.
        let asks = Response { clicked: response.clicked && power.is_none(), ..response };
        if self.controls.aim.is_none() {
            self.explainer.watch(ui, Subject::Lantern, asks);
        }
        if (response.clicked || ui.asked(Action::Power)) && !self.controls.is_pressed() {
            match power {
                _ if self.holds(Tool::Power) => self.settle_aim(ui, cx, Verdict::BackOut),
                Some(action) => {
                    self.take_up(ui, cx, Aim::new(Tool::Power, Some(action)), response.focused)
                }
                None if response.clicked => {}
                None => {
                    ui.sound(Sfx::Refuse);
                    self.chide(cx.text(Str::BoardNoOil));
                }
            }
        }
        let live_preview = self.live_preview.as_ref().filter(|_| !self.timeline.is_playing());
        let is_aiming = self.holds(Tool::Power);
        let gain = live_preview.and_then(LivePreview::chain).map(|chain| chain.oil);
        let gain = gain.filter(|gain| gain.max > 0 && !is_aiming);
        let picture = rect.centered(46.0, 46.0).shift(0.0, f32::from(response.held) * 2.0 - 3.0);
        draw_oil(ui, picture, lantern, gain.map_or(0, |gain| gain.min));
        let foot = Rect::around(picture.at(0.5, 0.97), rect.w, 15.0);
        match gain {
            _ if lantern.is_full() => draw_power(ui, cx.content, picture, lantern, is_aiming),
            Some(gain) => {
                _ = ui.text(foot, &change_text(gain), Style::inked(15.0).color(color::HEAL))
            }
            None => {
                let count = format!("{}/{}", lantern.oil, lantern.capacity);
                ui.text(foot, &count, Style::inked(14.0).color(color::LILAC));
            }
        }
    }
}

/// The lantern lights up from below; the oil that a chain would add shows faintly over the rest.
fn draw_oil(ui: &mut Ui, rect: Rect, lantern: Lantern, gain: i32) {
    let share = |oil: i32| (oil as f32 / lantern.capacity as f32).min(1.0);
    let level = ui.follow("oil", share(lantern.oil), 2.5);
    let foreseen = share(lantern.oil + gain);
    if foreseen >= 1.0 {
        let pulse = 0.75 + 0.2 * ease::wave(ui.ambient, 1.2);
        let light = color::LANTERN.alpha(if lantern.is_full() { pulse } else { 0.45 });
        ui.glow(rect.scale(1.9), light).additive();
    }
    ui.sprite(Art::BoardLanternEmpty, rect);
    for (level, opacity) in [(foreseen, if gain > 0 { 0.5 } else { 0.0 }), (level, 1.0)] {
        let top = if level >= 1.0 { 0.0 } else { ease::lerp(PAPER.0, PAPER.1, level) };
        let lit = { rect }.cut_bottom(rect.h * (1.0 - top));
        ui.clipped(lit, |ui| _ = ui.sprite(Art::BoardLanternFull, rect).alpha(opacity));
    }
}

/// A full lantern wears its power, and one in the hand the cross that puts it away.
fn draw_power(ui: &mut Ui, content: &Content, rect: Rect, lantern: Lantern, is_aiming: bool) {
    let at = rect.at(0.5, 0.86) + vec2(0.0, 1.0);
    ui.disc(at, 12.5, color::INK);
    ui.stroke(Rect::square(at, 25.0), 12.5, 1.5, color::GOLD);
    match is_aiming {
        true => ui.icon(Art::ChromeClose, at, 18.0),
        false => ui.icon(art::power(content, lantern.power), at, 21.0),
    };
}
