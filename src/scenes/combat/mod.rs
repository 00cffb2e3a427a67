//! A fight. The rules answer each move at once; the screen then catches up by playing its events.

mod actor;
mod aim;
mod board;
mod board_lessons;
mod board_notes;
mod columns;
mod controls;
mod count;
mod cue;
mod effects;
mod end_turn;
mod examples;
mod explain;
pub mod gesture;
mod header;
mod health;
mod in_hand;
mod lantern;
pub mod layout;
mod lesson_sheet;
pub mod lessons;
mod live_preview;
mod mood;
mod notes;
mod perform;
mod plates;
mod pouch;
mod sign_rows;
pub mod signs;
mod stage;
mod strip;
mod teacher;
#[cfg(test)]
mod tests;
mod timeline;
mod view;
mod weather;

use super::common::{Forecast, TopRow};
use super::{Cx, Scene};
use crate::host::Request;
use crate::rules::{Cells, CombatQuery, Move, Outcome, Phase, Run};
use crate::ui::Ui;
use board::Marks;
use controls::Controls;
use explain::Explainer;
use layout::Layout;
use live_preview::LivePreview;
use teacher::Teacher;
use timeline::Timeline;
use view::CombatView;

/// The fight's name in a recording while a power or a talisman is in the hand, when touches draw no chain.
pub const AIMING: &str = "combat-power";

pub fn scene(cx: &Cx, run: &Run) -> Box<dyn Scene> {
    let mut view = CombatView::new(run);
    let timeline = Timeline::opening(cx, &mut view);
    let (controls, teacher, explainer) = Default::default();
    Box::new(Combat { view, timeline, controls, teacher, explainer, live_preview: None })
}

struct Combat {
    view: CombatView,
    timeline: Timeline,
    controls: Controls,
    teacher: Teacher,
    explainer: Explainer,
    /// Kept until the chain or the fight changes, as a preview plays the rules many times over.
    live_preview: Option<LivePreview>,
}

/// The run, while this fight goes on in it.
fn fighting<'c>(cx: &'c Cx) -> Option<&'c Run> {
    cx.run().filter(|run| run.phase == Phase::Combat)
}

impl Scene for Combat {
    fn name(&self, _: &Cx) -> &'static str {
        if self.controls.aim.is_some() { AIMING } else { "combat" }
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let has_lantern = self.view.fight.power.is_some();
        let layout =
            Layout { has_lantern, ..Layout::new(ui.safe, ui.wide, cx.settings().left_hand) };
        self.view.layout = if self.view.has_pouch { layout.with_pouch() } else { layout };
        self.view.lesson = self.teacher.place(&self.view.layout);
        self.view.place(cx.content, ui.dt);
        self.handle_board(ui, cx);
        // A pause holds the fight's last moments, as the next scene would sweep the panel away.
        if ui.is_active() || cx.is_watching() || !self.timeline.ends_fight() {
            self.catch_up(ui, cx);
        }
        self.look_ahead(cx);
        self.draw(ui, cx);
        self.handle_footer(ui, cx);
        self.view.effects.frame(ui, self.view.layout.grid.0);
        if !cx.is_watching() {
            self.teach(ui, cx);
        }
        self.explain(ui, cx);
        if ui.is_active() {
            let board = self.view.layout.grid.0.times(ui.list().canvas.scale);
            cx.request(Request::GuardEdges(Some(board.to_array())));
        }
    }

    fn back(&mut self, _: &mut Cx) -> bool {
        self.controls.aim.take().is_some()
    }

    fn perform(&mut self, made: &Move, cx: &mut Cx) -> bool {
        cx.play(made.clone()).map(|events| self.show_move(cx, &events)).is_ok()
    }

    fn lingers(&self) -> bool {
        self.timeline.is_playing()
    }
}

impl Combat {
    /// Plays what has happened and has not been shown yet.
    fn catch_up(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let was_playing = self.timeline.is_playing();
        self.timeline.advance(ui, cx, &mut self.view);
        if self.timeline.is_playing() {
            return ui.keep_awake();
        }
        match fighting(cx) {
            // One fight can lead straight into another.
            Some(_) if self.view.fight.outcome != Outcome::Ongoing => cx.restart_scene(),
            Some(run) if was_playing => self.view.show(run),
            _ => {}
        }
        if ui.is_active() {
            self.end_spent_turn(ui, cx);
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let area = self.aimed_area(cx);
        let (view, gesture) = (&mut self.view, &self.controls.gesture);
        let layout = view.layout;
        let astray = gesture.is_astray();
        // The numbers on screen lag the rules during an animation, so a preview would not add up.
        let live_preview = self.live_preview.as_ref().filter(|_| !self.timeline.is_playing());
        let (preview, chain) = (
            live_preview.and_then(LivePreview::preview),
            live_preview.and_then(LivePreview::chain),
        );

        stage::draw(ui, cx, view, chain);
        let forecast = Some(preview.map_or(Forecast::CALM, Forecast::of));
        let spare =
            if layout.roomy || view.build.relics.is_empty() { 0.0 } else { layout.relics.w };
        let row = TopRow { hero: view.state.hero, forecast, spare };
        (view.hearts, view.health_place) = row.frame_with_places(ui, cx, layout.top);
        header::draw(ui, cx, view);
        let cost =
            live_preview.filter(|_| !astray).map_or(0, |live_preview| live_preview.wick.cost);
        view.strip_places = strip::draw(ui, cx, view, cost, chain);

        let aim = self.controls.aim.as_ref();
        let marks = Marks {
            path: &gesture.path,
            suited: match &self.live_preview {
                _ if view.fight.outcome != Outcome::Ongoing => Cells::NONE,
                Some(live_preview) if !live_preview.path.is_empty() => live_preview.suited,
                // Blocks that are about to fall give way to their chips.
                _ if chain.is_some_and(|power| !power.swept.is_empty()) => area,
                _ => Cells::ALL,
            },
            can_close: self.live_preview.as_ref().is_some_and(|live| live.can_close),
            preview: chain,
            escapes: preview.map_or(&[], |preview| &preview.escapes),
            aim: aim.map(|aim| (&aim.cells[..], area)),
            finger: gesture.finger(),
            astray: astray || aim.is_some_and(|aim| aim.is_astray()),
            armed: gesture.is_armed()
                || aim.is_some_and(|aim| chain.is_some() && !aim.is_pressed()),
            left_hand: layout.left_hand,
        };
        let CombatView { effect_index, state, fight, board, .. } = view;
        let query = match fighting(cx).filter(|_| self.timeline.is_board_ahead()) {
            Some(run) => run.query(cx.content),
            None => CombatQuery { content: cx.content, effect_index, state, fight },
        };
        board.draw(ui, query, layout.grid, layout.rim, &marks);
    }
}
