//! The full-screen scene in which a card becomes its awakening.

use super::Show;
use super::clock::Clock;
use crate::content::{CardId, MAX_LEVEL, Str};
use crate::host::Haptic;
use crate::rules::CardSlot;
use crate::scenes::Cx;
use crate::scenes::common::card::{Face, PICTURE_SHAPE, unscaled};
use crate::scenes::common::{Cluster, backdrop, draw_card_block, draw_slot};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Particles, Rect, Style, Ui, Vec2, color, ease, vec2};
use std::f32::consts::{PI, TAU};

const SECONDS: f32 = 3.0;
/// When the old card gives way to the new, in step with the sound.
const FLASH_AT: f32 = 1.0;
/// When its slot changes, and when the first of its blocks does.
const SLOT_AT: f32 = 1.6;
const BLOCKS_AT: f32 = 1.85;
const BLOCKS: usize = 5;
const MOTES: usize = 28;

pub struct Awakening {
    from: CardId,
    into: CardId,
    clock: Clock,
    particles: Particles,
}

impl Show for Awakening {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        self.clock.tick(ui, SECONDS);
        let mut area = ui.safe.inset(10.0).centered(520.0, 600.0);
        let roomy = area.h > 480.0;
        let title = area.cut_top(if roomy { 76.0 } else { 44.0 });
        let blocks = area.cut_bottom(if roomy { 64.0 } else { 44.0 });
        let names = area.cut_bottom(if ui.wide { 46.0 } else { 104.0 });
        let height = (area.h - 24.0).min(290.0);
        let card = Rect::around(area.center(), height * PICTURE_SHAPE, height);
        let [old, new] = [self.from, self.into].map(|card| Face::card(cx, card, MAX_LEVEL));

        self.cue(ui, card.center());
        self.draw_light(ui, card);
        self.draw_card(ui, if self.clock.now < FLASH_AT { &old } else { &new }, card);
        self.particles.frame(ui);
        unscaled(ui, |ui| {
            let arrived = self.clock.span(FLASH_AT, 0.3);
            ui.faded(arrived, |ui| ui.title(title, cx.text(Str::RunAwakened), 44.0));
            self.draw_names(ui, &old.name, &new.name, names);
        });
        self.draw_blocks(ui, cx, blocks);
        let flash = self.clock.span(FLASH_AT - 0.1, 0.1) - self.clock.span(FLASH_AT, 0.55);
        ui.fill(ui.full, color::GOLD.mix(color::PAPER, 0.5).alpha(flash * ui.motion.flash));
        self.clock.now >= SECONDS
    }
}

impl Awakening {
    pub fn new(from: CardId, into: CardId) -> Awakening {
        Awakening { from, into, clock: Clock::default(), particles: Particles::default() }
    }

    fn cue(&mut self, ui: &mut Ui, center: Vec2) {
        if self.clock.passed(0.0) {
            ui.sound(Sfx::Awakening);
        }
        if self.clock.passed(FLASH_AT) {
            ui.haptic(Haptic::Heavy);
            let lasting = |burst| Burst { seconds: 1.5, size: 24.0, ..burst };
            self.particles.burst(center, lasting(Burst::sparkles(50, color::GOLD).speed(760.0)));
            self.particles.burst(center, lasting(Burst::embers(50).speed(620.0)));
        }
    }

    /// Light gathers into the card, then breaks out of it.
    fn draw_light(&self, ui: &mut Ui, card: Rect) {
        let (gather, burst) = (self.clock.span(0.0, FLASH_AT), self.clock.span(FLASH_AT, 0.8));
        let (center, reach) = (card.center(), ui.full.size().max_element());
        backdrop::night(ui);
        ui.fill(ui.full, color::INK.alpha(0.75 * gather - 0.45 * burst));
        ui.glow(card.scale(1.6 + gather + burst), color::EMBER.alpha(0.5 * gather)).additive();
        for (scale, turn) in [(1.3, 0.2), (0.9, -0.3)] {
            let turn = if ui.motion.reduced { 0.0 } else { turn * self.clock.now };
            ui.icon(Art::SceneryRays, center, reach * scale)
                .rotate(turn)
                .additive()
                .alpha(burst * 2.0);
        }
        if ui.motion.reduced {
            return;
        }
        for mote in 0..MOTES {
            let t = self.clock.span((mote * 7 % MOTES) as f32 / MOTES as f32 * 0.5, 0.5);
            let way = Vec2::from_angle(mote as f32 / MOTES as f32 * TAU + t);
            let at = center + way * reach * 0.42 * (1.0 - ease::quad_in(t));
            ui.icon(Art::ChromeSparkle, at, 22.0).tint(color::GOLD).alpha(ease::arc(t));
        }
        if burst > 0.0 {
            let ring = Rect::square(center, reach * 1.3 * ease::cubic_out(burst));
            ui.sprite(Art::ChromeRing, ring).tint(color::GOLD).alpha(1.0 - burst);
        }
    }

    /// The old card trembles, whitens and turns edge on; the new one turns out of it.
    fn draw_card(&self, ui: &mut Ui, face: &Face, card: Rect) {
        let (gather, settle) = (self.clock.span(0.0, FLASH_AT), self.clock.span(FLASH_AT, 0.45));
        let white = if self.clock.now < FLASH_AT { ease::quad_in(gather) } else { 1.0 - settle };
        let mut rect = card;
        if !ui.motion.reduced {
            let turn = self.clock.span(FLASH_AT - 0.18, 0.36);
            let tremble = 4.0 * gather * (1.0 - turn) * ease::wave(self.clock.now, 0.09);
            rect =
                card.scale(0.92 - 0.1 * gather + 0.18 * ease::back_out(settle)).shift(tremble, 0.0);
            rect = rect.centered((rect.w * (turn * PI).cos().abs()).max(16.0), rect.h);
        }
        ui.halo(rect, 12.0, 18.0, color::GOLD.alpha(gather));
        face.draw_small(ui, rect);
        let light = color::GOLD.mix(color::WHITE, white).alpha(white * ui.motion.flash);
        ui.round(rect, 12.0, light).additive();
    }

    fn draw_names(&self, ui: &mut Ui, old: &str, new: &str, mut area: Rect) {
        let (before, arrow, turn) = match ui.wide {
            true => (area.cut_left(area.w * 0.42), area.cut_left(44.0), 0.0),
            false => (area.cut_top(32.0), area.cut_top(26.0), PI / 2.0),
        };
        let style = |style: Style| if turn == 0.0 { style.right() } else { style };
        ui.text(before, old, style(Style::inked(22.0).color(color::LILAC)));
        ui.faded(self.clock.span(FLASH_AT + 0.1, 0.25), |ui| {
            ui.icon(Art::ChromeArrow, arrow.center(), 26.0).rotate(turn).tint(color::GOLD);
            let new_style = Style::inked(32.0).color(color::GOLD);
            ui.text(area, new, if turn == 0.0 { new_style.left() } else { new_style });
        });
    }

    fn draw_slot(&self, ui: &mut Ui, cx: &Cx, place: Rect) {
        let Some(build) = cx.run().map(|run| &run.build) else { return };
        let card = if self.clock.now < SLOT_AT { self.from } else { self.into };
        let slot = build.slot(self.into).map(|&slot| CardSlot { card, ..slot });
        ui.round(place, 6.0, color::NIGHT);
        unscaled(ui, |ui| draw_slot(ui, cx.content, build, slot.as_ref(), Cluster::Actives, place));
        ui.glow(place.scale(2.4), color::GOLD)
            .additive()
            .alpha(ease::arc(self.clock.span(SLOT_AT - 0.1, 0.4)));
    }

    /// Its blocks turn over one by one, as those on the board and in the bag have.
    fn draw_blocks(&mut self, ui: &mut Ui, cx: &Cx, area: Rect) {
        let mut row = area.centered(52.0 * BLOCKS as f32 + 66.0, 44.0);
        self.draw_slot(ui, cx, row.cut_left(44.0));
        ui.icon(Art::ChromeChevron, row.cut_left(22.0).center(), 16.0).alpha(0.6);
        for (index, place) in row.columns(BLOCKS, 0.0).enumerate() {
            let moment = BLOCKS_AT + 0.14 * index as f32;
            let swell =
                if ui.motion.reduced { 0.0 } else { ease::arc(self.clock.span(moment, 0.25)) };
            let card = if self.clock.now < moment { self.from } else { self.into };
            if card == self.into {
                ui.glow(place.scale(1.6), color::GOLD.alpha(0.5)).additive();
            }
            draw_card_block(
                ui,
                cx.content,
                card,
                place.center() - vec2(0.0, 8.0 * swell),
                42.0 + 12.0 * swell,
            );
            if self.clock.passed(moment) {
                self.particles.burst(place.center(), Burst::sparkles(5, color::GOLD));
            }
        }
    }
}
