//! The card pick, and the boon and the boss's reward, which are chosen the same way.

mod heading;
mod layout;

use super::card::{Face, unscaled};
use super::hand::{Hand, places};
use super::{Screen, header};
use crate::content::{CardRole, Str};
use crate::rules::{Build, Item, Move, Phase, Pick, Run, SLOTS};
use crate::scenes::Cx;
use crate::scenes::common::{Cluster, draw_slot};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Note, Rect, Style, Ui, color, ease, vec2};
use layout::Layout;

/// The name in the profile of the lesson that the first pick gives.
pub const LESSON: &str = "pick";

#[derive(Default)]
pub struct PickScreen {
    hand: Hand,
    greeted: bool,
}

impl Screen for PickScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let layout = Layout::new(ui.safe, ui.wide);
        let items = match &run.phase {
            Phase::Pick(Pick { offers: items, .. }) | Phase::BossReward(items) => items.as_slice(),
            _ => &[],
        };
        let faces: Vec<Face> = match &run.phase {
            Phase::Boon(boons) => boons.iter().map(|&boon| Face::boon(cx, boon)).collect(),
            _ => items.iter().map(|&item| Face::offer(cx, &run.build, item)).collect(),
        };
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
        let other = unscaled(ui, |ui| self.buttons(ui, cx, run, layout.buttons));
        if lesson.is_some() {
            self.point(ui, &layout, faces.len());
            if chosen.is_some() || other == Some(Move::Skip) {
                cx.learn(LESSON);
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
        let due = matches!(run.phase, Phase::Pick(_)) && !cx.has_learnt(LESSON);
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

    /// Confirm, and in a pick Reroll and Skip beside it.
    fn buttons(&mut self, ui: &mut Ui, cx: &Cx, run: &Run, mut row: Rect) -> Option<Move> {
        let mut made = None;
        if matches!(run.phase, Phase::Pick(_)) {
            let side = (row.w * 0.24).max(84.0);
            let (rerolls, gold) = (run.field.rerolls, cx.content.rules.skip_gold);
            let reroll = SideButton {
                id: "reroll",
                label: cx.text(Str::RunReroll),
                icon: Art::UiReroll,
                count: format!("×{rerolls}"),
                tip: cx.format(Str::RunRerollTip, &[("count", &rerolls)]),
            };
            let skip = SideButton {
                id: "skip",
                label: cx.text(Str::CommonSkip),
                icon: Art::IconsCoin,
                count: format!("+{gold}"),
                tip: cx.format(Str::RunSkipTip, &[("amount", &gold)]),
            };
            let (left, right) = (row.cut_left(side), row.cut_right(side));
            let draw = |ui: &mut Ui| {
                let rerolled = reroll.frame(ui, left, rerolls > 0).then_some(Move::Reroll);
                skip.frame(ui, right, true).then_some(Move::Skip).or(rerolled)
            };
            // A tap meant to hurry the fight's end must not throw the pick away.
            made = if self.hand.is_dealt() { draw(ui) } else { ui.decor(draw) };
        }
        let ready = self.hand.selected().is_some();
        let label = cx.text(if ready { Str::CommonConfirm } else { Str::RunChooseOne });
        let confirm = Button::gold(label).size(if ready { 24.0 } else { 18.0 }).enabled(ready);
        if ui.button("confirm", row.centered((row.w - 12.0).min(220.0), row.h), confirm) {
            self.hand.confirm(ui);
        }
        made.filter(|_| self.hand.is_open())
    }
}

/// A small button with a word over an icon and a number.
struct SideButton<'a> {
    id: &'static str,
    label: &'a str,
    icon: Art,
    count: String,
    tip: String,
}

impl SideButton<'_> {
    fn frame(self, ui: &mut Ui, rect: Rect, enabled: bool) -> bool {
        let response = ui.target(self.id, rect);
        let rect = rect.centered(rect.w, 50.0).shift(0.0, if response.held { 2.0 } else { 0.0 });
        let ground = if enabled { Art::ChromeButtonPlain } else { Art::ChromeButtonOff };
        ui.nine(ground, rect, 18.0).flash(if response.hovered { 0.1 } else { 0.0 });
        let mut face = rect.centered(rect.w - 12.0, 34.0).shift(0.0, -2.5);
        ui.text(face.cut_top(17.0), self.label, Style::new(14.0));
        let mut line = face.centered(46.0, face.h);
        ui.icon(self.icon, line.cut_left(17.0).center(), 16.0).grey(f32::from(!enabled));
        ui.text(line, &self.count, Style::new(14.0).color(color::GOLD));
        if response.explain {
            ui.tooltip(rect, &[Note::new("", self.tip)]);
        }
        if response.clicked {
            ui.sound(if enabled { Sfx::Button } else { Sfx::Refuse });
        }
        response.clicked && enabled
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
