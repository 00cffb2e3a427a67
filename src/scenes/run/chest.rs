//! The chest, and the choice of what to awaken when several cards are ready.

use super::clock::Clock;
use super::shelf::{Answer, Shelf, Stock, Tile};
use super::{PhaseScreen, header};
use crate::content::{CardId, Str};
use crate::host::Haptic;
use crate::rules::{Move, Phase, Ready, Run};
use crate::scenes::Cx;
use crate::scenes::common::card::Face;
use crate::scenes::common::{backdrop, draw_card_block};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Button, Particles, Rect, Style, Ui, color, ease, vec2};

const OPENING_SECONDS: f32 = 1.5;
/// When the lid flies up, in step with its sound.
const LID_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct ChestScreen {
    opening: Option<Clock>,
    particles: Particles,
    shelf: Shelf,
}

impl PhaseScreen for ChestScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let ready = run.build.ready(cx.content);
        if let Some(clock) = &mut self.opening {
            clock.tick(ui, OPENING_SECONDS);
        }
        let opened = self.opening.is_some_and(|clock| clock.now >= OPENING_SECONDS);
        if opened && ready.len() > 1 {
            return self.choose(ui, cx, run, &ready).map(Move::Card);
        }
        self.draw(ui, cx, run, &ready);
        opened.then(|| ready.first().map_or(Move::Continue, |ready| Move::Card(ready.named)))
    }
}

impl ChestScreen {
    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, ready: &[Ready]) {
        let mut area = header::below(ui).pad(10.0, 4.0).centered(420.0, 540.0);
        let title = area.cut_top(if area.h > 400.0 { 60.0 } else { 38.0 });
        let button = area.cut_bottom(54.0).centered(220.0, 54.0);
        let is_laden = !run.build.has_room_for_a_relic(cx.content);
        let mut hint = area.cut_bottom(if ready.is_empty() && !is_laden { 10.0 } else { 66.0 });
        let size = (area.h - 8.0).min(250.0);
        let chest = Rect::square(area.center(), size);
        backdrop::roadside(ui, cx, chest.at(0.5, 0.88).y);

        self.draw_chest(ui, chest);
        ui.title(title, cx.text(Str::RunChestTitle), 40.0);
        draw_ready(ui, cx, ready, hint);
        if is_laden && ready.is_empty() {
            ui.flow(&mut hint, cx.text(Str::RunRelicsFull), Style::body().center(), 0.0);
        }
        self.draw_gold(ui, cx, run, button);
        if self.opening.is_none() {
            let tapped = ui.pointer_target("chest", chest).clicked;
            if ui.button("open", button, Button::gold(cx.text(Str::RunOpen)).size(24.0)) || tapped {
                self.opening = Some(Clock::default());
                ui.sound(Sfx::Chest);
            }
            ui.prefer_focus("open");
        }
        self.particles.frame(ui);
        header::frame(ui, cx, run);
    }

    fn draw_gold(&self, ui: &mut Ui, cx: &Cx, run: &Run, place: Rect) {
        let (Some(clock), Phase::Chest(chest)) = (self.opening, &run.phase) else { return };
        let text = cx.format(Str::RunNewsGold, &[("amount", &format!("{:+}", chest.gold))]);
        ui.faded(clock.span(LID_SECONDS, 0.15), |ui| {
            ui.counter(place.centered(170.0, 40.0), Art::IconsCoin, &text, color::GOLD);
        });
    }

    fn draw_chest(&mut self, ui: &mut Ui, rect: Rect) {
        let clock = self.opening.unwrap_or_default();
        let (strain, burst) = (clock.span(0.0, LID_SECONDS), clock.span(LID_SECONDS, 0.3));
        let open = clock.now >= LID_SECONDS;
        backdrop::rays(
            ui,
            rect.center(),
            rect.w * (1.9 + 1.4 * ease::cubic_out(burst)),
            0.6 + 0.4 * strain,
        );
        ui.glow(rect.scale(1.3 + burst), color::GOLD.alpha(0.2 + 0.25 * strain + 0.2 * burst))
            .additive();
        ui.shadow(rect.at(0.5, 0.94), rect.w * 0.95);
        let lively = f32::from(!ui.motion.reduced);
        let breath = 0.015 * ease::wave(ui.ambient, 1.6);
        let (art, tilt, stretch) = match open {
            true => (Art::UiChestOpen, 0.0, 0.16 * ease::arc(burst)),
            false => (
                Art::UiChestClosed,
                0.07 * strain * ease::wave(clock.now, 0.14),
                breath - 0.12 * ease::quad_in(strain),
            ),
        };
        let flash = if open { (1.0 - burst) * ui.motion.flash } else { 0.0 };
        ui.sprite(art, rect)
            .pivot(0.5, 0.95)
            .rotate(tilt * lively)
            .squash(1.0 - stretch * lively * 0.6, 1.0 + stretch * lively)
            .flash(flash);
        if clock.passed(LID_SECONDS) {
            let coins = Burst {
                art: Some(Art::IconsCoin),
                size: 30.0,
                seconds: 0.9,
                ..Burst::shards(22, color::WHITE)
            };
            self.particles.burst(rect.at(0.5, 0.35), coins.speed(620.0));
            self.particles.burst(rect.center(), Burst::sparkles(26, color::GOLD).speed(480.0));
            ui.haptic(Haptic::Confirm);
        }
    }

    /// Each tile is a ready card; the card shown in full is what it would become.
    fn choose(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, ready: &[Ready]) -> Option<CardId> {
        let tiles = ready.iter().map(|ready| Tile {
            face: Face::card(cx, ready.into, 1),
            label: String::new(),
            label_icon: Some(Art::UiStar),
            label_color: color::GOLD,
            dull: false,
        });
        let label = |text| cx.text(text).to_string();
        let stock = Stock {
            picture: Art::EventsBoon.into(),
            title: cx.text(Str::RunAwakenWhich),
            prompt: cx.text(Str::RunAwakenPrompt),
            tiles: tiles.collect(),
            named: false,
            leave: None,
            confirm: self
                .shelf
                .selected
                .map(|_| label(Str::RunAwaken))
                .ok_or(label(Str::RunChooseOne)),
        };
        match self.shelf.frame(ui, cx, run, &stock)? {
            Answer::Take(index) => ready.get(index).map(|ready| ready.named),
            Answer::Leave => None,
        }
    }
}

/// The blocks that this chest could awaken.
fn draw_ready(ui: &mut Ui, cx: &Cx, ready: &[Ready], mut area: Rect) {
    if ready.is_empty() {
        return;
    }
    let mut ready = Vec::from_iter(ready.iter().map(|ready| ready.from));
    ready.dedup();
    let row = area.cut_top(38.0).centered(44.0 * ready.len() as f32, 38.0);
    for (&card, place) in ready.iter().zip(row.columns(ready.len(), 0.0)) {
        ui.glow(place.scale(1.7), color::GOLD.alpha(0.6)).additive();
        draw_card_block(ui, cx.content, card, place.center(), 36.0);
        ui.icon(Art::UiStar, place.center() + vec2(15.0, -15.0), 18.0);
    }
    ui.text(area.cut_top(24.0), cx.text(Str::RunChestStirs), Style::inked(16.0).color(color::GOLD));
}
