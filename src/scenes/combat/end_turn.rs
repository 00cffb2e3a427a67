//! Ending the turn: by the button, after a question where something would be lost, or by itself.

use super::aim::Verdict;
use super::{Combat, fighting};
use crate::content::{PowerAction, Str};
use crate::rules::{Links, Move, Odds, Preview};
use crate::scenes::Cx;
use crate::ui::{Action, Button, Note, Rect, Ui, color, ease};

/// The breath between a turn's last chain and its ending by itself.
const AUTO_END_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Ending {
    /// What End Turn has asked, while it waits for a second tap.
    question: Option<Str>,
    /// How long the turn has had no chain left.
    spent_for: f32,
}

impl Ending {
    pub fn withdraw_question(&mut self) {
        self.question = None;
    }
}

impl Combat {
    /// What the player should know before this turn ends. Oil keeps, so a full lantern alone is no reason to ask.
    fn question(&self, cx: &Cx, links: &Links) -> Option<Str> {
        let fight = &fighting(cx)?.fight;
        if self.forecast().is_some_and(|turn| turn.lethal != Odds::No)
            && self.has_useful_power(cx, links)
        {
            Some(Str::BoardLanternUnused)
        } else if self.needs_talisman(cx) {
            Some(Str::BuildTalismanUnused)
        } else if fight.player.chains == 0 && self.controls.power_turn != Some(fight.turn) {
            Some(Str::CombatNewTurn)
        } else {
            links.any_attack().then_some(Str::CombatStillAttack)
        }
    }

    /// Whether the turn could kill a player who still has one.
    fn needs_talisman(&self, cx: &Cx) -> bool {
        let run = fighting(cx).filter(|run| run.state.hero.pouch.holds_any());
        let turn = run.and_then(|run| run.foresee(cx.content, &Move::EndTurn).ok()?.in_fight());
        turn.is_some_and(|turn| turn.preview.lethal != Odds::No)
    }

    fn forecast(&self) -> Option<&Preview> {
        self.live_preview.as_ref()?.preview()
    }

    /// A power that fires blocks needs no energy; the others prepare a chain, or lift an imp from the wax.
    fn has_useful_power(&self, cx: &Cx, links: &Links) -> bool {
        self.ready_power(cx).is_some_and(|action| match action {
            PowerAction::Fire(_) => true,
            PowerAction::Paint(_) | PowerAction::Swap | PowerAction::Turn => {
                links.may_afford_a_chain()
                    || self.forecast().is_some_and(|turn| !turn.escapes.is_empty())
            }
        })
    }

    pub(super) fn end_turn(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.controls.gesture.cancel();
        self.play(ui, cx, Move::EndTurn);
    }

    /// Whether the turn is about to end by itself.
    pub(super) fn is_spent(&self, cx: &Cx) -> bool {
        let has_no_move = |links: Links| !links.any_chain() && !self.has_useful_power(cx, &links);
        cx.settings().auto_end_turn
            && self.controls.aim.is_none()
            && self.links(cx).is_some_and(has_no_move)
            && !self.needs_talisman(cx)
    }

    pub(super) fn end_spent_turn(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_spent(cx) {
            ui.keep_awake();
            self.controls.ending.spent_for += ui.dt * ui.motion.speed;
            if self.controls.ending.spent_for > AUTO_END_SECONDS {
                self.end_turn(ui, cx);
            }
        }
    }

    /// While a power or a talisman is in the hand, the button uses it, or puts it away if it is not aimed.
    fn power_button(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let (button, verdict) = match self.is_aimed(cx) {
            true => (Button::gold(cx.text(Str::BoardUsePower)), Verdict::Commit),
            false => (Button::plain(cx.text(Str::BoardPutAway)), Verdict::BackOut),
        };
        let pressed = ui.button("end-turn", rect, button) || ui.asked(Action::EndTurn);
        if pressed && !self.controls.is_pressed() {
            self.settle_aim(ui, cx, verdict);
        }
    }

    /// While a tapped chain waits, the button lights it, as the forecast already counts on it.
    pub(super) fn end_turn_button(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        if self.controls.aim.is_some() {
            return self.power_button(ui, cx, rect);
        }
        let links = self.links(cx).filter(|_| !self.timeline.is_enemy_turn());
        if links.as_ref().is_some_and(|links| !links.any_chain()) {
            let glow = color::LANTERN.alpha(0.6 + 0.25 * ease::wave(ui.ambient, 1.2));
            ui.halo(rect, 10.0, 9.0, glow);
        }
        let (armed, asked) = (self.controls.gesture.is_armed(), self.controls.ending.question);
        let button = match links {
            None => Button::plain(cx.text(Str::CombatEndTurn)).size(20.0),
            Some(_) if armed => Button::gold(cx.text(Str::CombatLightWick)),
            Some(_) if asked.is_some() => Button::danger(cx.text(Str::CombatEndAnyway)),
            Some(_) => Button::gold(cx.text(Str::CombatEndTurn)),
        };
        let pressed = ui.button("end-turn", rect, button) || ui.asked(Action::EndTurn);
        if pressed && links.is_none() {
            ui.distrust_steady_taps();
        }
        if let Some(links) = links.filter(|_| pressed && !self.controls.gesture.is_pressed()) {
            match self.question(cx, &links) {
                _ if armed => {
                    self.controls.gesture.play();
                    self.answer_strokes(ui, cx);
                }
                Some(question) if asked.is_none() => self.controls.ending.question = Some(question),
                _ => {
                    self.end_turn(ui, cx);
                    ui.distrust_steady_taps();
                }
            }
        }
        if let Some(question) = self.controls.ending.question {
            self.explainer.say(Note::new("", cx.text(question)));
        }
    }
}
