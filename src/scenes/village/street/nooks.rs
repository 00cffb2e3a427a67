//! The lost souls that a jump or a swing frees.

use super::walker::Walker;
use crate::content::{Named, Str};
use crate::host::Haptic;
use crate::rules::{Command, NOOK_SOULS, Nook};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Particles, Rect, Ui, Vec2, color, ease, vec2};

const REACH: f32 = 46.0;

/// Its place on the street, and whether it hides inside a prop, which only a swing shakes.
pub fn place(nook: Nook) -> (Vec2, bool) {
    match nook {
        Nook::Pavilion => (vec2(100.0, -190.0), false),
        Nook::StoneLamp => (vec2(365.0, -72.0), true),
        Nook::Pine => (vec2(800.0, -190.0), false),
        Nook::Jar => (vec2(1125.0, -56.0), true),
        Nook::Library => (vec2(1215.0, -190.0), false),
    }
}

fn unsearched(cx: &Cx) -> Vec<Nook> {
    Nook::ALL.iter().copied().filter(|&nook| !cx.profile().has_searched(nook)).collect()
}

/// Draws them with the ground at 0.
pub fn draw(ui: &mut Ui, cx: &Cx) {
    for (at, is_inside) in unsearched(cx).into_iter().map(place) {
        let beat = ease::wave(ui.ambient + at.x, 2.2);
        ui.glow(Rect::square(at, 52.0), color::GUARD.alpha(0.4 + 0.15 * beat)).additive();
        match is_inside {
            true => ui.icon(Art::ChromeSparkle, at + vec2(8.0, -10.0), 16.0 + 3.0 * beat),
            false => ui.icon(Art::UiSoul, at + vec2(0.0, 3.0 * beat), 26.0),
        };
    }
}

/// Frees those that the hero's head or blade touches.
pub fn search(ui: &mut Ui, cx: &mut Cx, hero: &Walker, sparks: &mut Particles) {
    for nook in unsearched(cx) {
        let (at, is_inside) = place(nook);
        let touch = if is_inside { hero.blade() } else { Some(hero.crown()) };
        if touch.is_some_and(|touch| touch.distance(at) < REACH)
            && cx.apply(Command::Search(nook)).is_ok()
        {
            sparks.burst(at, Burst::sparkles(18, color::GUARD).speed(220.0));
            ui.sound(Sfx::Relic);
            ui.haptic(Haptic::Confirm);
            let left = unsearched(cx).len();
            cx.toast(cx.format(Str::TalesSoulFound, &[("souls", &NOOK_SOULS), ("left", &left)]));
        }
    }
}
