//! The player's moves: chains on the board.

use super::effects::Popup;
use super::end_turn::Ending;
use super::gesture::{Gesture, Grid, Stroke};
use super::notes::Subject;
use super::{Combat, fighting, header};
use crate::content::Str;
use crate::host::{Haptic, PointerPhase};
use crate::rules::{Cell, Event, Links, MIN_CHAIN, Move, Refusal, Source};
use crate::scenes::Cx;
use crate::scenes::common::Cluster;
use crate::scenes::common::viewer::open_viewer;
use crate::ui::audio::Sfx;
use crate::ui::{Action, Burst, Note, Rect, Ui, color};
use std::sync::LazyLock;

static CELL_TARGETS: LazyLock<Vec<(Cell, String)>> = LazyLock::new(|| {
    Cell::all().map(|cell| (cell, format!("cell-{}-{}", cell.col(), cell.row()))).collect()
});

#[derive(Default)]
pub struct Controls {
    pub gesture: Gesture,
    /// The grid that the gesture began on.
    grid: Grid,
    pub ending: Ending,
}

impl Combat {
    pub(super) fn links(&self, cx: &Cx) -> Option<Links> {
        let run = fighting(cx).filter(|_| !self.timeline.ends_fight())?;
        Some(run.query(cx.content).links())
    }

    pub(super) fn handle_board(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let grid = self.view.layout.grid;
        if !ui.is_active() || std::mem::replace(&mut self.controls.grid, grid) != grid {
            self.controls.gesture.cancel();
        }
        if ui.hurried() {
            self.timeline.hurry();
        }
        if ui.tapped().is_some() && cx.run().is_none() {
            // The run is over, and Again is about to come under the finger.
            ui.distrust_steady_taps();
        }
        let surface = self.view.layout.surface(ui.full, cx.settings().capture_radius);
        for touch in ui.touches().to_vec() {
            if touch.phase == PointerPhase::Down && grid.0.contains(touch.at) {
                self.make_way(ui, cx);
            }
            let Some(links) = self.links(cx) else { break };
            let gesture = &self.controls.gesture;
            let short = gesture.path.len() == MIN_CHAIN - 1 && !gesture.is_astray();
            self.controls.gesture.touch(touch, surface, &links);
            if short && touch.phase == PointerPhase::Up && self.controls.gesture.path.is_empty() {
                self.chide(cx, Str::CombatTooShort);
            }
            self.answer_strokes(ui, cx);
        }
        if self.controls.gesture.is_astray() && self.controls.gesture.path.len() >= MIN_CHAIN {
            self.explainer.say(Note::new("", cx.text(Str::CombatLetGoCancels)));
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
        if ui.asked(Action::Erase) {
            self.controls.gesture.undo();
        }
        self.answer_strokes(ui, cx);
    }

    /// Brings the board up to date at once, as the player is starting on it.
    fn make_way(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_spent(cx) && !self.controls.gesture.is_pressed() {
            self.end_turn(ui, cx);
        }
        self.timeline.hurry();
        if let Some(run) = fighting(cx).filter(|_| !self.timeline.ends_fight()) {
            self.timeline.skip_board(&mut self.view, run.state.board);
            self.view.effects.drop_banner();
        }
        self.controls.ending.withdraw_question();
    }

    pub(super) fn answer_strokes(&mut self, ui: &mut Ui, cx: &mut Cx) {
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
                        self.timeline.finish(ui, cx, &mut self.view);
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

    pub(super) fn play(&mut self, ui: &mut Ui, cx: &mut Cx, made: Move) {
        let Ok(events) = cx.play(made.clone()) else { return ui.sound(Sfx::Refuse) };
        self.timeline.finish(ui, cx, &mut self.view);
        self.teacher.moved(cx, &made);
        self.show_move(cx, &events);
    }

    pub(super) fn show_move(&mut self, cx: &Cx, events: &[Event]) {
        self.timeline.add(cx.content, events);
        self.live_preview = None;
        self.controls.ending = Ending::default();
    }

    pub(super) fn handle_footer(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let footer = self.view.layout.footer();
        if !self.view.is_covered(footer.actives) {
            self.slots(ui, cx, Cluster::Actives, footer.actives);
            self.slots(ui, cx, Cluster::Passives, footer.passives);
        }
        self.end_turn_button(ui, cx, footer.end_turn);
    }

    fn slots(&mut self, ui: &mut Ui, cx: &mut Cx, cluster: Cluster, rect: Rect) {
        for (slot, place) in cluster.slots(&self.view.build).iter().zip(Cluster::places(rect)) {
            header::stir(ui, &self.view, Source::Card(slot.card), place);
        }
        cluster.draw(ui, cx.content, &self.view.build, rect);
        let id = if cluster == Cluster::Actives { "actives" } else { "passives" };
        let response = ui.target(id, rect);
        self.explainer.watch(ui, Subject::Slots(cluster), response);
        if response.clicked && !self.controls.gesture.is_pressed() && !self.timeline.ends_fight() {
            open_viewer(cx);
        }
    }
}
