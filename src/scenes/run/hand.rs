//! A hand of cards to choose from: tap one, confirm, and it flies off.

use super::clock::Clock;
use crate::content::Str;
use crate::host::Haptic;
use crate::scenes::Cx;
use crate::scenes::common::card::{Face, PICTURE_SHAPE, circle_with_wick};
use crate::scenes::common::keywords;
use crate::ui::audio::Sfx;
use crate::ui::{Burst, Note, Particles, Rect, Ui, color, ease, vec2};

const DEAL_SECONDS: f32 = 0.24;
const DEAL_STAGGER: f32 = 0.06;
const WICK_SECONDS: f32 = 0.3;
const FLIGHT_SECONDS: f32 = 0.42;
/// How long the landed card is seen in its slot.
const SETTLE_SECONDS: f32 = 0.25;
const SELECTED_SCALE: f32 = 1.025;
/// The focus must rest this long for a tip, which could cover the cards being compared.
const FOCUS_REST_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Hand {
    deal: Clock,
    selected: Option<usize>,
    wick: Clock,
    flight: Option<Clock>,
    particles: Particles,
}

/// Where `count` cards lie in `area`: one above another, or side by side on a wide screen.
pub fn places(area: Rect, count: usize, wide: bool) -> Vec<Rect> {
    let cards = count.max(1) as f32;
    if wide {
        let gap = (area.w * 0.02).min(26.0);
        // A low card is wider, so that its words take fewer lines from the picture.
        let width = if area.h < 300.0 { 240.0 } else { 218.0 };
        let hand = area.centered((width + gap) * cards - gap, 400.0);
        return hand.columns(count, gap).collect();
    }
    let gap = ((area.h - cards * 152.0) / (cards - 1.0).max(1.0)).clamp(10.0, 19.0);
    let hand = area.centered((area.w * 0.94).clamp(338.0, 420.0), (168.0 + gap) * cards - gap);
    hand.rows(count, gap).collect()
}

impl Hand {
    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn is_dealt(&self) -> bool {
        self.deal.now >= DEAL_SECONDS + 2.0 * DEAL_STAGGER
    }

    /// Whether the choice is still open.
    pub fn is_open(&self) -> bool {
        self.flight.is_none()
    }

    /// The chosen card, once it has reached its slot.
    pub fn landed(&self) -> Option<usize> {
        self.selected.filter(|_| self.flight.is_some_and(|flight| flight.now >= FLIGHT_SECONDS))
    }

    /// Sends the selected card on its way.
    pub fn confirm(&mut self, ui: &mut Ui) {
        if self.selected.is_some() && self.is_open() {
            self.flight = Some(Clock::default());
            ui.sound(Sfx::CardFly);
            ui.haptic(Haptic::Confirm);
        }
    }

    /// Draws the cards as the targets `card-N`; returns the chosen one when it has flown to `slot`.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        faces: &[Face],
        area: Rect,
        slot: Rect,
    ) -> Option<usize> {
        self.deal.tick(ui, DEAL_SECONDS + DEAL_STAGGER * faces.len() as f32);
        self.wick.tick(ui, WICK_SECONDS);
        let places = places(area, faces.len(), ui.wide);
        if self.is_open() {
            for (index, (face, &place)) in faces.iter().zip(&places).enumerate() {
                self.react(ui, cx, index, face, place);
            }
            ui.prefer_focus(("card", 0));
        }
        // The selected card lies over its neighbours.
        let others = (0..faces.len()).filter(|&index| Some(index) != self.selected);
        for index in others.chain(self.selected) {
            self.draw_card(ui, cx, index, faces, places[index]);
        }
        let done = self.selected.filter(|&index| self.fly(ui, &faces[index], places[index], slot));
        self.particles.frame(ui);
        done
    }

    fn react(&mut self, ui: &mut Ui, cx: &Cx, index: usize, face: &Face, place: Rect) {
        let response = ui.target(("card", index), place);
        if response.clicked {
            if self.selected != Some(index) {
                (self.selected, self.wick) = (Some(index), Clock::default());
                ui.sound(Sfx::Select);
                ui.haptic(Haptic::Tick);
            }
            if response.focused {
                ui.set_focus("confirm");
            }
        }
        if response.hovered && self.selected != Some(index) {
            ui.halo(place, 12.0, 9.0, color::LILAC.alpha(0.6));
        }
        if response.explain && (!response.focused || ui.untouched > FOCUS_REST_SECONDS) {
            explain(ui, cx, face, place);
        }
    }

    fn draw_card(&self, ui: &mut Ui, cx: &Cx, index: usize, faces: &[Face], place: Rect) {
        let selected = self.selected == Some(index);
        let dealt = self.deal.span(index as f32 * DEAL_STAGGER, DEAL_SECONDS);
        let left =
            self.flight.map_or(0.0, |flight| flight.span(0.0, if selected { 0.1 } else { 0.2 }));
        let rise = if ui.motion.reduced { 0.0 } else { 46.0 * (1.0 - ease::back_out(dealt)) };
        let wick = self.wick.span(0.0, WICK_SECONDS);
        let grown =
            if selected { ease::lerp(1.0, SELECTED_SCALE, ease::cubic_out(wick)) } else { 1.0 };
        let draw = |ui: &mut Ui| {
            if selected {
                ui.halo(place.inset(-3.0), 14.0, 13.0, color::EMBER.mix(color::LANTERN, 0.4))
                    .alpha(wick);
            }
            faces[index].draw_beside(ui, cx.content, place, selected, faces);
            if selected {
                circle_with_wick(ui, place.inset(0.5), 6.0, wick);
            }
        };
        ui.faded((dealt * 2.0).min(1.0 - left), |ui| {
            ui.moved(vec2(0.0, rise), |ui| ui.zoomed(place.center(), grown, draw));
        });
    }

    /// Returns whether the flight is over.
    fn fly(&mut self, ui: &mut Ui, face: &Face, from: Rect, slot: Rect) -> bool {
        let Some(flight) = &mut self.flight else { return false };
        flight.tick(ui, FLIGHT_SECONDS + SETTLE_SECONDS);
        let t = flight.span(0.0, FLIGHT_SECONDS);
        let start = Rect::around(from.center(), 150.0 * PICTURE_SHAPE, 150.0);
        if t < 1.0 && !ui.motion.reduced {
            let rect = start.lerp(slot, ease::quad_in(t)).shift(0.0, -60.0 * ease::arc(t));
            ui.glow(rect.scale(2.0), color::LANTERN.alpha(0.7)).additive();
            face.draw_small(ui, rect);
            self.particles.burst(rect.center(), Burst::embers(1));
        }
        if flight.passed(FLIGHT_SECONDS) {
            self.particles.burst(slot.center(), Burst::sparkles(14, color::GOLD));
            ui.sound(Sfx::Confirm);
            ui.haptic(Haptic::Tick);
        }
        let shine = ease::arc(flight.span(FLIGHT_SECONDS, SETTLE_SECONDS));
        ui.glow(slot.scale(2.8), color::GOLD).additive().alpha(shine * 0.8);
        flight.now >= FLIGHT_SECONDS + SETTLE_SECONDS
    }
}

/// Spells out a card's keywords, icons and numbers at the top of the screen, clear of the other cards.
pub fn explain(ui: &mut Ui, cx: &Cx, face: &Face, place: Rect) {
    let mut lines = Vec::from_iter(face.is_cut_short(ui, place).then(|| face.body.clone()));
    lines.extend(keywords::meanings(cx, &face.body));
    if let Some(card) = face.block {
        lines.push(cx.format(Str::RunCostTip, &[("cost", &cx.content.cards[card].cost)]));
    }
    if let Some((before, after)) = face.mix.as_ref().map(|mix| mix.shares()) {
        lines.push(cx.format(Str::RunMixTip, &[("before", &before), ("after", &after)]));
    }
    if face.partner.is_some() {
        lines.push(cx.text(Str::RunPartnerTip).into());
    }
    if !lines.is_empty() {
        let notes = [Note::new("", lines.join("\n")).icon(face.icon)];
        let band = ui.safe.inset(5.0).centered(540.0, ui.safe.h - 10.0);
        ui.notes(Rect { h: ui.notes_height(&notes, band.w), ..band }, &notes);
    }
}
