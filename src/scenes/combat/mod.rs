//! A fight. The rules answer each move at once; the screen then catches up by playing its events.

mod actor;
mod board;
mod controls;
mod effects;
mod end_turn;
mod explain;
pub mod gesture;
mod header;
mod health;
mod layout;
mod lesson_sheet;
mod lessons;
mod notes;
mod outlook;
mod perform;
mod plates;
mod script;
mod shots;
pub mod signs;
mod stage;
mod strip;
mod teacher;
#[cfg(test)]
mod tests;
mod view;
mod weather;

pub use shots::SHOTS;

use super::common::{Forecast, TopRow};
use super::{Cx, Scene};
use crate::platform::Request;
use crate::rules::{Cells, Move, Outcome, Phase, Run};
use crate::ui::Ui;
use board::Marks;
use controls::Controls;
use explain::Explainer;
use layout::Layout;
use outlook::Outlook;
use script::Script;
use teacher::Teacher;
use view::View;

pub fn scene(cx: &Cx, run: &Run) -> Box<dyn Scene> {
    let mut view = View::new(run);
    let script = Script::opening(cx, &mut view);
    let (controls, teacher, explainer) = Default::default();
    Box::new(Combat { view, script, controls, teacher, explainer, outlook: None })
}

struct Combat {
    view: View,
    script: Script,
    controls: Controls,
    teacher: Teacher,
    explainer: Explainer,
    /// Kept until the chain or the fight changes, as a preview plays the rules many times over.
    outlook: Option<Outlook>,
}

/// The run, while this fight goes on in it.
fn fighting<'c>(cx: &'c Cx) -> Option<&'c Run> {
    cx.run().filter(|run| run.phase == Phase::Combat)
}

impl Scene for Combat {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.view.layout = Layout::new(ui.safe, ui.wide, cx.settings().left_hand);
        self.view.teaching = self.teacher.is_teaching() && self.view.layout.caption.is_none();
        self.view.lesson = self.teacher.place(&self.view.layout);
        self.view.place(cx.content, ui.dt);
        self.handle_board(ui, cx);
        // A pause holds the fight's last moments, as the next scene would sweep the panel away.
        if ui.is_active() || cx.is_watching() || !self.script.ends_fight() {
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

    fn perform(&mut self, made: &Move, cx: &mut Cx) -> bool {
        cx.play(made.clone()).map(|events| self.show_move(cx, &events)).is_ok()
    }

    fn lingers(&self) -> bool {
        self.script.is_playing()
    }
}

impl Combat {
    /// Plays what has happened and has not been shown yet.
    fn catch_up(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let was_playing = self.script.is_playing();
        self.script.advance(ui, cx, &mut self.view);
        if self.script.is_playing() {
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
        let (view, gesture) = (&mut self.view, &self.controls.gesture);
        let layout = view.layout;
        let astray = gesture.is_astray();
        // The numbers on screen lag the rules during an animation, so a preview would not add up.
        let outlook = self.outlook.as_ref().filter(|_| !self.script.is_playing());
        let (preview, chain) =
            (outlook.and_then(Outlook::preview), outlook.and_then(Outlook::chain));

        stage::draw(ui, cx, view, chain);
        let forecast = Some(preview.map_or(Forecast::CALM, Forecast::of));
        let spare =
            if layout.roomy || view.build.relics.is_empty() { 0.0 } else { layout.relics.w };
        let row = TopRow { hero: view.field.hero, forecast, spare };
        (view.hearts, view.health_place) = row.frame_with_places(ui, cx, layout.top);
        header::draw(ui, cx, view);
        let cost = outlook.filter(|_| !astray).map_or(0, |outlook| outlook.wick.cost);
        view.strip_places = strip::draw(ui, cx, view, cost, chain);

        let marks = Marks {
            path: &gesture.path,
            suited: match &self.outlook {
                _ if view.fight.outcome != Outcome::Ongoing => Cells::NONE,
                Some(outlook) if !outlook.path.is_empty() => outlook.suited,
                _ => Cells::ALL,
            },
            taken: chain.map_or(Cells::NONE, |chain| chain.swept | chain.cleared),
            spark: chain.and_then(|chain| chain.spark),
            finger: gesture.finger(),
            astray,
            armed: gesture.is_armed(),
            left_hand: layout.left_hand,
        };
        view.board.draw(ui, cx.content, layout.grid, layout.rim, &marks);
    }
}
