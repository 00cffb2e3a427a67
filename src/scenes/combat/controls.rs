//! The player's moves: chains on the board, and ending the turn.

use super::effects::Popup;
use super::explain::Subject;
use super::gesture::{Gesture, Grid, Stroke};
use super::{Combat, fighting, header};
use crate::content::Str;
use crate::platform::{Haptic, Key, Phase};
use crate::rules::{Cell, Event, Links, MIN_CHAIN, Move, Refusal, Source};
use crate::scenes::common::Cluster;
use crate::scenes::{Cx, run};
use crate::ui::audio::Sfx;
use crate::ui::{Burst, Button, Note, Rect, Ui, color, ease};
use std::sync::LazyLock;

/// The breath between a turn's last chain and its ending by itself.
const AUTO_END_SECONDS: f32 = 0.3;
/// Just after a turn ends, End Turn asks first: the tap was likely meant for the turn that has gone.
const LATE_TAP_SECONDS: f32 = 0.7;
/// A tap this soon in the scene was meant for Continue, which lay where End Turn does.
const STRAY_TAP_SECONDS: f32 = 0.3;

static CELL_TARGETS: LazyLock<Vec<(Cell, String)>> = LazyLock::new(|| {
    Cell::all().map(|cell| (cell, format!("cell-{}-{}", cell.col(), cell.row()))).collect()
});

#[derive(Default)]
pub struct Controls {
    pub gesture: Gesture,
    /// The grid that the gesture began on.
    grid: Grid,
    /// What End Turn has asked, while it waits for a second tap.
    asking: Option<Str>,
    /// How long the turn has had no chain left.
    spent_for: f32,
    /// The scene's age when the last turn ended.
    ended_at: Option<f32>,
}

impl Combat {
    fn links(&self, cx: &Cx) -> Option<Links> {
        let run = fighting(cx).filter(|_| !self.script.ends_fight())?;
        Some(run.sight(cx.content).links())
    }

    pub(super) fn handle_board(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let grid = self.view.layout.grid;
        if !ui.is_active() || std::mem::replace(&mut self.controls.grid, grid) != grid {
            self.controls.gesture.cancel();
        }
        if ui.hurried() {
            self.script.hurry();
        }
        let capture = cx.settings().capture_radius as f32 / 100.0;
        for touch in ui.touches().to_vec() {
            if touch.phase == Phase::Down && grid.0.contains(touch.at) {
                self.make_way(ui, cx);
            }
            let Some(links) = self.links(cx) else { break };
            let short = self.controls.gesture.path.len() == MIN_CHAIN - 1;
            self.controls.gesture.touch(touch, grid, capture, &links);
            if short && touch.phase == Phase::Up && self.controls.gesture.path.is_empty() {
                self.chide(cx, Str::CombatTooShort);
            }
            self.answer_strokes(ui, cx);
        }
        if self.controls.gesture.finger().is_some() {
            ui.ignore_taps();
        }
        for (cell, id) in CELL_TARGETS.iter() {
            let (cell, response) = (*cell, ui.target(id.as_str(), grid.rect(*cell)));
            self.explainer.watch(ui, Subject::Block(cell), response);
            if response.clicked && response.pointer.is_none() {
                self.make_way(ui, cx);
                self.links(cx).inspect(|links| self.controls.gesture.tap(cell, links));
            }
        }
        ui.prefer_focus("cell-3-3");
        if ui.key_repeat(Key::Backspace) {
            self.controls.gesture.undo();
        }
        self.answer_strokes(ui, cx);
    }

    /// Brings the board up to date at once, as the player is starting on it.
    fn make_way(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_spent(cx) && !self.controls.gesture.is_pressed() {
            self.end_turn(ui, cx);
        }
        self.script.hurry();
        if let Some(run) = fighting(cx).filter(|_| !self.script.ends_fight()) {
            self.script.skip_board(&mut self.view, run.field.board);
            self.view.effects.drop_banner();
        }
        self.controls.asking = None;
    }

    fn answer_strokes(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let grid = self.view.layout.grid;
        for stroke in self.controls.gesture.take_strokes() {
            let length = self.controls.gesture.path.len();
            match stroke {
                Stroke::Linked(cell) => {
                    self.view.board.link(cell);
                    self.view.effects.burst(grid.center(cell), Burst::embers(1 + length / 2));
                    ui.sound(Sfx::Link(length));
                    ui.haptic(Haptic::Tick);
                    if length >= MIN_CHAIN {
                        self.script.finish(ui, cx, &mut self.view);
                    }
                }
                Stroke::Unlinked => ui.sound(Sfx::Unlink),
                Stroke::Cancelled => ui.sound(Sfx::Cancel),
                Stroke::Refused(cell, why) => {
                    if self.view.board.refuse(cell) {
                        ui.sound(Sfx::Refuse);
                        if why == Refusal::NoEnergy {
                            self.chide(cx, Str::CombatNoEnergy);
                        }
                    }
                }
                Stroke::Played(path) => {
                    self.explainer.hush(path[path.len() - 1]);
                    ui.haptic(Haptic::Confirm);
                    self.play(ui, cx, Move::Chain(path));
                }
            }
        }
    }

    /// Says why a chain could not go on.
    fn chide(&mut self, cx: &Cx, why: Str) {
        let popup = Popup::new(cx.text(why), color::LANTERN).size(18.0);
        self.view.effects.popup(self.view.layout.strip.at(0.5, 0.8), popup);
    }

    fn play(&mut self, ui: &mut Ui, cx: &mut Cx, made: Move) {
        let chained = made != Move::EndTurn;
        let Ok(events) = cx.play(made) else { return ui.sound(Sfx::Refuse) };
        self.script.finish(ui, cx, &mut self.view);
        self.teacher.moved(cx, chained);
        self.show_move(cx, &events);
    }

    pub(super) fn show_move(&mut self, cx: &Cx, events: &[Event]) {
        self.script.add(cx.content, events);
        self.outlook = None;
        (self.controls.asking, self.controls.spent_for) = (None, 0.0);
    }

    fn end_turn(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.controls.gesture.cancel();
        self.controls.ended_at = Some(ui.age);
        self.play(ui, cx, Move::EndTurn);
    }

    /// Whether the turn is about to end by itself.
    fn is_spent(&self, cx: &Cx) -> bool {
        cx.settings().auto_end_turn && self.links(cx).is_some_and(|links| !links.any_chain())
    }

    pub(super) fn end_spent_turn(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_spent(cx) {
            ui.keep_awake();
            self.controls.spent_for += ui.dt * ui.motion.speed;
            if self.controls.spent_for > AUTO_END_SECONDS {
                self.end_turn(ui, cx);
            }
        }
    }

    pub(super) fn handle_footer(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (layout, teaching) = (self.view.layout, self.view.teaching);
        let footer = layout.footer();
        if layout.roomy || !teaching {
            self.slots(ui, cx, Cluster::Actives, footer.actives);
            self.slots(ui, cx, Cluster::Passives, footer.passives);
        }
        self.end_turn_button(ui, cx, if teaching { layout.lesson().1 } else { footer.end_turn });
    }

    fn slots(&mut self, ui: &mut Ui, cx: &mut Cx, cluster: Cluster, rect: Rect) {
        for (slot, place) in cluster.slots(&self.view.build).iter().zip(Cluster::places(rect)) {
            header::stir(ui, &self.view, Source::Card(slot.card), place);
        }
        cluster.draw(ui, cx.content, &self.view.build, rect);
        let id = if cluster == Cluster::Actives { "actives" } else { "passives" };
        let response = ui.target(id, rect);
        self.explainer.watch(ui, Subject::Slots(cluster), response);
        if response.clicked && !self.controls.gesture.is_pressed() && !self.script.ends_fight() {
            run::open_viewer(cx);
        }
    }

    fn end_turn_button(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let links = self.links(cx);
        let waiting = self.script.is_enemy_turn() || links.is_none();
        if !waiting && links.as_ref().is_some_and(|links| !links.any_chain()) {
            ui.halo(
                rect,
                10.0,
                9.0,
                color::LANTERN.alpha(0.6 + 0.25 * ease::wave(ui.ambient, 1.2)),
            );
        }
        let button = match self.controls.asking {
            Some(_) => Button::danger(cx.text(Str::CombatEndAnyway)),
            None if waiting => Button::plain(cx.text(Str::CombatEndTurn)).size(20.0),
            None => Button::gold(cx.text(Str::CombatEndTurn)),
        };
        let tapped = ui.button("end-turn", rect, button) && ui.age > STRAY_TAP_SECONDS;
        let pressed = tapped || ui.key(Key::Letter('e'));
        let late = self.controls.ended_at.is_some_and(|ended| ui.age - ended < LATE_TAP_SECONDS);
        if let Some(links) = links.filter(|_| pressed && !self.controls.gesture.is_pressed()) {
            match self.controls.asking {
                None if late => self.controls.asking = Some(Str::CombatNewTurn),
                None if links.any_attack() => self.controls.asking = Some(Str::CombatStillAttack),
                _ => self.end_turn(ui, cx),
            }
        }
        if let Some(question) = self.controls.asking {
            self.explainer.say(Note::new("", cx.text(question)));
        }
    }
}
