//! The player's moves: chains and aims on the board.

use super::aim::{Aim, Verdict};
use super::effects::Popup;
use super::end_turn::Ending;
use super::gesture::{Gesture, Grid, Stroke, Surface};
use super::notes::Subject;
use super::{Combat, fighting, header};
use crate::content::Str;
use crate::host::{Haptic, PointerPhase};
use crate::rules::{Cell, Event, Links, MIN_CHAIN, Move, Refusal, Source};
use crate::scenes::Cx;
use crate::scenes::common::Cluster;
use crate::scenes::common::viewer::open_viewer;
use crate::ui::audio::Sfx;
use crate::ui::{Action, Burst, Note, Rect, Touch, Ui, color};
use std::sync::LazyLock;

static CELL_TARGETS: LazyLock<Vec<(Cell, String)>> = LazyLock::new(|| {
    Cell::all().map(|cell| (cell, format!("cell-{}-{}", cell.col(), cell.row()))).collect()
});

#[derive(Default)]
pub struct Controls {
    pub gesture: Gesture,
    /// The grid that the gesture began on.
    grid: Grid,
    /// The power or talisman, while it is in the hand. The board then draws no chain.
    pub aim: Option<Aim>,
    pub ending: Ending,
    /// The last turn in which a power or a talisman was used.
    pub power_turn: Option<i32>,
}

impl Controls {
    /// Whether a chain or an aim is under way.
    pub fn is_busy(&self) -> bool {
        self.gesture.is_active() || self.aim.is_some()
    }

    /// Whether a finger is at work on the board.
    pub fn is_pressed(&self) -> bool {
        self.gesture.is_pressed() || self.aim.as_ref().is_some_and(Aim::is_pressed)
    }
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
            self.controls.aim = None;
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
            match self.controls.aim {
                Some(_) => self.steer(ui, cx, |aim| aim.touch(touch, surface)),
                None => self.draw_on(ui, cx, touch, surface),
            }
        }
        if self.controls.gesture.is_astray() && self.controls.gesture.path.len() >= MIN_CHAIN {
            self.explainer.say(Note::new("", cx.text(Str::CombatLetGoCancels)));
        }
        for (cell, id) in CELL_TARGETS.iter() {
            let (cell, response) = (*cell, ui.target(id.as_str(), grid.rect(*cell)));
            let keyed = response.clicked && response.pointer.is_none();
            if let Some(aim) = &mut self.controls.aim {
                aim.hovered.take_if(|hovered| *hovered == cell);
                aim.hovered =
                    (response.hovered || response.focused).then_some(cell).or(aim.hovered);
                self.steer(ui, cx, |aim| keyed.then(|| aim.tap(cell))?);
                continue;
            }
            self.explainer.watch(ui, Subject::Block(cell), response);
            if keyed {
                self.make_way(ui, cx);
                self.links(cx).inspect(|links| self.controls.gesture.tap(cell, links));
            }
        }
        ui.prefer_focus("cell-3-3");
        if ui.asked(Action::Erase) {
            self.controls.gesture.undo();
            self.steer(ui, cx, Aim::undo);
        }
        self.answer_strokes(ui, cx);
    }

    fn draw_on(&mut self, ui: &mut Ui, cx: &mut Cx, touch: Touch, surface: Surface) {
        let Some(links) = self.links(cx) else { return };
        let gesture = &self.controls.gesture;
        let short = gesture.path.len() == MIN_CHAIN - 1 && !gesture.is_astray();
        self.controls.gesture.touch(touch, surface, &links);
        if short && touch.phase == PointerPhase::Up && self.controls.gesture.path.is_empty() {
            self.chide(cx.text(Str::CombatTooShort));
        }
        self.answer_strokes(ui, cx);
    }

    /// Lets some input move the aim, if there is one, and answers it.
    fn steer(&mut self, ui: &mut Ui, cx: &mut Cx, input: impl FnOnce(&mut Aim) -> Option<Verdict>) {
        let Some(aim) = &mut self.controls.aim else { return };
        let before = aim.cells.last().copied();
        match (input(aim), aim.cells.last()) {
            (Some(verdict), _) => self.settle_aim(ui, cx, verdict),
            (None, mark) if mark.copied() == before => {}
            (None, _) => {
                ui.sound(Sfx::Select);
                ui.haptic(Haptic::Tick);
            }
        }
    }

    /// Brings the board up to date at once, as the player is starting on it.
    pub(super) fn make_way(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_spent(cx) && !self.controls.gesture.is_pressed() {
            self.end_turn(ui, cx);
        }
        self.timeline.hurry();
        if let Some(run) = fighting(cx).filter(|_| !self.timeline.ends_fight()) {
            self.timeline.skip_board(&mut self.view, run.state.board);
            self.view.effects.clear_board();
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
                Stroke::Closed(cell) => {
                    self.view.board.link(cell);
                    self.view.effects.ring(grid.center(cell), grid.pitch() * 2.4, color::PAPER);
                    ui.sound(Sfx::Link(length));
                    ui.haptic(Haptic::Confirm);
                }
                Stroke::Unlinked => ui.sound(Sfx::Unlink),
                Stroke::Cancelled => ui.sound(Sfx::Cancel),
                Stroke::Refused(cell, why) => {
                    if self.view.board.refuse(cell) {
                        ui.sound(Sfx::Refuse);
                        if why == Refusal::NoEnergy {
                            self.chide(cx.text(Str::CombatNoEnergy));
                        } else if let Some(imp) = self.view.board.board[cell].imp() {
                            self.chide(&cx.format(Str::BoardImpTooStrong, &[("n", &imp.number)]));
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

    /// Says why a move could not go on.
    pub(super) fn chide(&mut self, why: &str) {
        let popup = Popup::new(why, color::LANTERN).size(18.0);
        self.view.effects.popup(self.view.layout.strip.at(0.5, 0.8), popup);
    }

    pub(super) fn play(&mut self, ui: &mut Ui, cx: &mut Cx, made: Move) {
        let Ok(events) = cx.play(made.clone()) else { return ui.sound(Sfx::Refuse) };
        self.timeline.finish(ui, cx, &mut self.view);
        self.teacher.moved(cx, &made, &events);
        if let Move::Power(_) | Move::Talisman(..) = made {
            self.controls.power_turn = fighting(cx).map(|run| run.fight.turn);
        }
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
        if let Some(lantern) = footer.lantern {
            self.lantern_button(ui, cx, lantern);
        }
        if let Some(pouch) = footer.pouch {
            self.pouch_button(ui, cx, pouch);
        }
        self.prompt(cx);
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
        if response.clicked && !self.controls.is_pressed() && !self.timeline.ends_fight() {
            open_viewer(cx);
        }
    }
}
