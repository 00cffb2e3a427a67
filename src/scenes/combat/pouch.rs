//! The pouch. Each tap takes up its next talisman, and the tap after the last puts it away.

use super::aim::{Aim, Tool, Verdict};
use super::notes::Subject;
use super::{Combat, fighting};
use crate::content::{Str, TalismanId};
use crate::scenes::Cx;
use crate::scenes::common::{art, notes};
use crate::ui::{Action, Art, Rect, Response, Ui, color};

/// Where each pocket lies in the pouch, as shares of its size.
const POCKETS: [(f32, f32); 3] = [(0.28, 0.28), (0.72, 0.28), (0.5, 0.72)];

impl Combat {
    fn pocket_in_hand(&self) -> Option<u8> {
        match self.controls.aim.as_ref()?.tool {
            Tool::Talisman(pocket) => Some(pocket),
            Tool::Power => None,
        }
    }

    fn talisman_after(&self, cx: &Cx, held: Option<u8>) -> Option<(u8, TalismanId)> {
        let run = fighting(cx).filter(|_| !self.timeline.ends_fight())?;
        run.state.hero.pouch.iter().find(|&(pocket, _)| Some(pocket) > held)
    }

    pub(super) fn pouch_button(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let response = ui.repeating(|ui| ui.target("pouch", rect));
        let held = self.pocket_in_hand();
        let next = self.talisman_after(cx, held);
        if self.controls.aim.is_none() {
            let asks = Response { clicked: response.clicked && next.is_none(), ..response };
            self.explainer.watch(ui, Subject::Pouch, asks);
        }
        if (response.clicked || ui.asked(Action::Talisman)) && !self.controls.is_pressed() {
            match next {
                Some((pocket, id)) => {
                    let aim = Aim::new(Tool::Talisman(pocket), cx.content.talismans[id].aimed);
                    self.take_up(ui, cx, aim, false);
                }
                None => self.settle_aim(ui, cx, Verdict::BackOut),
            }
        }
        self.draw_pouch(ui, cx, rect.centered(44.0, 48.0).shift(0.0, f32::from(response.held)));
    }

    fn draw_pouch(&self, ui: &mut Ui, cx: &Cx, rect: Rect) {
        let (pouch, held) = (self.view.state.hero.pouch, self.pocket_in_hand());
        ui.round(rect, 9.0, color::PLATE.alpha(0.8));
        let edge = if held.is_some() { color::GOLD } else { color::VIOLET };
        ui.stroke(rect, 9.0, 1.5, edge);
        if let Some(id) = held.and_then(|pocket| pouch.get(pocket)) {
            ui.glow(rect.scale(1.7), color::LANTERN.alpha(0.7)).additive();
            ui.icon(art::talisman(cx.content, id), rect.center(), 44.0);
            return;
        }
        for (talisman, (u, v)) in pouch.0.into_iter().zip(POCKETS) {
            match talisman {
                Some(id) => ui.icon(art::talisman(cx.content, id), rect.at(u, v), 23.0),
                None => ui.icon(Art::ChromeSparkle, rect.at(u, v), 8.0).tint(color::VIOLET),
            };
        }
    }

    /// Says what the talisman in the hand does, and what a further tap will do.
    pub(super) fn introduce_talisman(&mut self, cx: &Cx, pocket: u8) {
        let Some(id) = self.view.state.hero.pouch.get(pocket) else { return };
        let mut note = notes::talisman(cx, id);
        let needs_aim = cx.content.talismans[id].aimed.is_some();
        let hints = [
            (needs_aim, Str::BuildAimTalisman),
            (!needs_aim && !self.is_aimed(cx), Str::BuildIdleTalisman),
            (self.talisman_after(cx, Some(pocket)).is_some(), Str::BuildNextTalisman),
        ];
        for (_, hint) in hints.into_iter().filter(|&(applies, _)| applies) {
            note.body += &format!(" {}", cx.text(hint));
        }
        self.explainer.say(note);
    }
}
