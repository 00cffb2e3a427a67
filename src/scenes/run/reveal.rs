//! Presents something just gained, and waits for the player to have read it.

use super::Show;
use super::clock::Clock;
use crate::content::{CardId, RelicId, Str, TalismanId};
use crate::host::Haptic;
use crate::scenes::Cx;
use crate::scenes::common::backdrop;
use crate::scenes::common::card::{Face, unscaled};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Button, Particles, Rect, Ui, color, ease};

const ARRIVAL_SECONDS: f32 = 0.35;
/// How long it stays in a replay, where no one can press Continue.
const REPLAY_SECONDS: f32 = 1.5;

#[derive(Clone, Copy)]
enum Prize {
    Relic(RelicId),
    Talisman(TalismanId),
    Awakening(CardId),
}

pub struct Reveal {
    prize: Prize,
    clock: Clock,
    particles: Particles,
}

impl Reveal {
    pub fn relic(relic: RelicId) -> Reveal {
        Reveal::new(Prize::Relic(relic))
    }

    pub fn talisman(talisman: TalismanId) -> Reveal {
        Reveal::new(Prize::Talisman(talisman))
    }

    pub fn awakening(card: CardId) -> Reveal {
        Reveal::new(Prize::Awakening(card))
    }

    fn new(prize: Prize) -> Reveal {
        Reveal { prize, clock: Clock::default(), particles: Particles::default() }
    }
}

impl Show for Reveal {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        self.clock.tick(ui, REPLAY_SECONDS);
        let (title, face, sound) = match self.prize {
            Prize::Relic(id) => {
                let held = cx.run().map(|run| Face::held_relic(cx, run, id));
                (Str::RunRelicGained, held.unwrap_or_else(|| Face::relic(cx, id)), Sfx::Relic)
            }
            Prize::Talisman(id) => (Str::BuildTalismanGained, Face::talisman(cx, id), Sfx::Relic),
            Prize::Awakening(id) => (Str::RunAwakened, Face::card(cx, id, 1), Sfx::Confirm),
        };
        let mut area = ui.safe.inset(10.0).centered(420.0, 600.0);
        let upright = area.h > 490.0;
        let heading = area.cut_top(if upright { 64.0 } else { 56.0 });
        let button = area.cut_bottom(54.0).centered(220.0, 54.0);
        let area = area.pad(0.0, 14.0);
        let card = if upright { area.centered(250.0, 390.0) } else { area.centered(400.0, 172.0) };
        if self.clock.passed(0.0) {
            ui.sound(sound);
            ui.haptic(Haptic::Confirm);
            self.particles.burst(card.center(), Burst::sparkles(36, color::GOLD).speed(640.0));
        }
        backdrop::night(ui);
        backdrop::rays(ui, card.center(), 860.0, 1.0);
        backdrop::lanterns(ui, false);
        draw_twinkles(ui, card);
        self.particles.frame(ui);
        let arrived = self.clock.span(0.0, ARRIVAL_SECONDS);
        let scale = if ui.motion.reduced { 1.0 } else { 0.6 + 0.4 * ease::back_out(arrived) };
        ui.faded(arrived * 3.0, |ui| {
            ui.zoomed(card.center(), scale, |ui| {
                ui.halo(card, 12.0, 16.0, color::LANTERN.alpha(0.8));
                face.draw(ui, cx.content, card, true);
            });
        });
        unscaled(ui, |ui| ui.title(heading, cx.text(title), 40.0));
        let onward = Button::gold(cx.text(Str::CommonContinue)).size(22.0);
        ui.button("continue", button, onward)
            || (cx.is_watching() && self.clock.now >= REPLAY_SECONDS)
    }
}

fn draw_twinkles(ui: &mut Ui, card: Rect) {
    let spots =
        [(-0.1, 0.12), (1.1, 0.25), (-0.13, 0.7), (1.08, 0.85), (1.15, 0.55), (-0.07, 0.42)];
    for (index, (u, v)) in spots.into_iter().enumerate() {
        let size = 17.0 + 6.0 * ease::wave(ui.ambient + index as f32 * 0.7, 1.9);
        ui.icon(Art::ChromeSparkle, card.at(u, v), size).tint(color::GOLD);
    }
}
