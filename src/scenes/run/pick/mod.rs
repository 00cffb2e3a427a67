//! The card pick, and the boon and the boss's reward, which are chosen the same way.

mod heading;
mod layout;
mod sides;

use super::hand::{Hand, places};
use super::{PhaseScreen, bars, header};
use crate::content::{CardRole, Str};
use crate::rules::{Build, Item, Move, Phase, Run, SLOTS};
use crate::scenes::Cx;
use crate::scenes::common::card::{Face, PICK_LESSON, unscaled};
use crate::scenes::common::{Cluster, draw_slot};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Rect, Ui, color, ease, vec2};
use layout::Layout;

#[derive(Default)]
pub struct PickScreen {
    hand: Hand,
    greeted: bool,
}

impl PhaseScreen for PickScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let layout = Layout::new(ui.safe, ui.wide);
        let items = run.phase.offers().unwrap_or_default();
        let mut faces: Vec<Face> = match &run.phase {
            Phase::Boon(boons) => {
                boons.iter().map(|&id| Face::boon_for(cx, &run.build, id)).collect()
            }
            _ => items.iter().map(|&item| Face::offer(cx, run, item)).collect(),
        };
        for (index, face) in faces.iter_mut().enumerate() {
            face.barred = bars::why(cx, run, &Move::Choose(index), 0);
        }
        if !std::mem::replace(&mut self.greeted, true) {
            ui.sound(Sfx::LevelUp);
        }
        let lesson = self.lesson(cx, run);
        unscaled(ui, |ui| heading::draw(ui, cx, &run.phase, &layout, lesson));

        let card = self.hand.selected().and_then(|index| match items.get(index) {
            Some(&Item::Card(card)) => Some(card),
            _ => None,
        });
        let after = card.map(|card| run.build.taking(cx.content, card));
        let slot = card.zip(after.as_ref()).and_then(|(card, after)| {
            let passive = cx.content.cards[card].role == CardRole::Passive;
            let (slots, first) =
                if passive { (&after.passives, SLOTS) } else { (&after.actives, 0) };
            layout.slots.get(first + slots.iter().position(|slot| slot.card == card)?).copied()
        });
        let build = after.as_ref().filter(|_| self.hand.landed().is_some()).unwrap_or(&run.build);
        draw_slots(ui, cx, build, &layout.slots, slot);

        let goal = slot.unwrap_or(layout.viewer_button().centered(30.0, 30.0));
        let chosen = self.hand.frame(ui, cx, &faces, layout.cards, goal);
        let other = unscaled(ui, |ui| self.buttons(ui, cx, run, &faces, layout.buttons));
        if lesson.is_some() {
            self.point(ui, &layout, faces.len());
            if chosen.is_some() || other == Some(Move::Skip) {
                cx.learn(PICK_LESSON);
            }
        }
        header::viewer_button(ui, cx, layout.viewer_button().center());
        let pause = layout.corners.at(1.0, 0.5) - vec2(23.0, 0.0);
        if ui.round_button("pause", pause, Art::ChromePause).clicked {
            cx.pause();
        }
        chosen.map(Move::Choose).or(other)
    }
}

impl PickScreen {
    /// New cards on the same screen, with no fanfare.
    pub fn rerolled() -> PickScreen {
        PickScreen { greeted: true, ..PickScreen::default() }
    }

    /// What to do next, until the player has made their first pick.
    fn lesson(&self, cx: &Cx, run: &Run) -> Option<Str> {
        let due = matches!(run.phase, Phase::Pick(_)) && !cx.has_learnt(PICK_LESSON);
        let selected = self.hand.selected().is_some();
        due.then_some(if selected { Str::RunLessonConfirm } else { Str::RunLessonSelect })
    }

    /// A hand that points at the first card, then at Confirm.
    fn point(&self, ui: &mut Ui, layout: &Layout, cards: usize) {
        let at = match (self.hand.selected(), places(layout.cards, cards, ui.wide).first()) {
            (None, Some(card)) => card.at(0.24, if ui.wide { 0.25 } else { 0.62 }),
            _ => layout.buttons.center() + vec2(70.0, 8.0),
        };
        let bob = vec2(0.0, 4.0 * ease::wave(ui.ambient, 0.9));
        ui.icon(Art::UiHand, at + bob, 46.0).alpha(f32::from(self.hand.is_open()));
    }

    /// Confirm, and in a pick Reroll and Skip beside it. With every offer barred, Leave.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        run: &Run,
        faces: &[Face],
        mut row: Rect,
    ) -> Option<Move> {
        let made = match &run.phase {
            // A tap meant to hurry the fight's end must not throw the pick away.
            Phase::Pick(pick) if self.hand.is_dealt() => {
                sides::frame(ui, cx, run, pick, &mut row, self.hand.is_open())
            }
            Phase::Pick(pick) => ui.decor(|ui| sides::frame(ui, cx, run, pick, &mut row, false)),
            _ => None,
        };
        let place = row.centered((row.w - 12.0).min(220.0), row.h);
        if bars::may_walk_away(cx, run) {
            return ui
                .button("leave", place, Button::plain(cx.text(Str::RunLeave)))
                .then_some(Move::Continue);
        }
        let ready = self.hand.selected().is_some_and(|index| faces[index].barred.is_none());
        let label = cx.text(match self.hand.selected() {
            Some(_) if ready => Str::CommonConfirm,
            Some(_) => Str::RunChooseAnother,
            None => Str::RunChooseOne,
        });
        if ui.button(
            "confirm",
            place,
            Button::gold(label).size(if ready { 24.0 } else { 18.0 }).enabled(ready),
        ) {
            self.hand.confirm(ui);
        }
        made
    }
}

/// All twelve slots; the one that the selected card would go to is lit.
fn draw_slots(ui: &mut Ui, cx: &Cx, build: &Build, places: &[Rect], lit: Option<Rect>) {
    let clusters = [Cluster::Actives, Cluster::Passives];
    for (cluster, places) in clusters.into_iter().zip(places.chunks(SLOTS)) {
        for (index, &place) in places.iter().enumerate() {
            let radius = if cluster == Cluster::Passives { place.h } else { 6.0 };
            if lit == Some(place) {
                ui.halo(place, radius, 7.0, color::LANTERN);
                ui.round(place.inset(-2.0), radius + 2.0, color::GOLD);
            }
            ui.round(place, radius, color::NIGHT);
            let slot = cluster.slots(build).get(index);
            unscaled(ui, |ui| draw_slot(ui, cx.content, build, slot, cluster, place));
        }
    }
}
