//! The first fights teach by doing, a line at a time; later, anything new is explained once.

use super::gesture::Grid;
use super::layout::Layout;
use super::lesson_sheet::Sheet;
use super::lessons::{Lesson, must_dig, sample_chain};
use super::{Combat, fighting};
use crate::content::Family;
use crate::rules::{Cell, Move, Run};
use crate::scenes::Cx;
use crate::ui::{Art, Rect, Ui, Vec2, color, ease, vec2};

/// The pause after which a chain is hinted.
const HINT_SECONDS: f32 = 15.0;

#[derive(Default)]
pub struct Teacher {
    /// The lesson on screen. No other takes its place until it has been read.
    sheet: Option<Sheet>,
    /// Whether an ended lesson keeps its place until the next is chosen, lest the stage jump about.
    between: bool,
    /// Whether this position has been searched for a lesson.
    looked: bool,
    /// A chain to show, for a lesson or as a hint; empty if there is none to be found.
    demo: Option<Vec<Cell>>,
}

impl Teacher {
    /// Where the lesson lies, while there is one.
    pub fn place(&self, layout: &Layout) -> Option<Rect> {
        let about_clock = self.sheet.as_ref().is_some_and(|sheet| sheet.lesson == Lesson::Par);
        (self.sheet.is_some() || self.between).then(|| layout.lesson(about_clock))
    }

    /// A move ends a lesson that the player has followed, or has had time to read.
    pub fn moved(&mut self, cx: &mut Cx, made: &Move) {
        let chained = *made != Move::EndTurn;
        let done = |sheet: &mut Sheet| match sheet.lesson {
            Lesson::Chain => chained,
            Lesson::Dig => chained && sheet.is_read(),
            _ => sheet.is_read(),
        };
        if let Some(sheet) = self.sheet.take_if(done) {
            cx.learn(sheet.lesson.key());
            self.between = true;
        }
        (self.looked, self.demo) = (false, None);
    }

    fn choose(&mut self, cx: &Cx, run: &Run) {
        let due = |lesson: &Lesson| !cx.has_learnt(lesson.key()) && lesson.is_due(cx, run);
        if self.sheet.is_none() {
            self.sheet = Lesson::all().find(due).map(Sheet::new);
        }
        let links = run.query(cx.content).links();
        (self.looked, self.between) = (true, false);
        self.demo = match self.sheet.as_ref().map(|sheet| sheet.lesson) {
            Some(Lesson::Chain) => [Family::Attack, Family::Guard]
                .iter()
                .find_map(|&family| sample_chain(&links, family)),
            Some(Lesson::Energy | Lesson::Dig) if must_dig(&links) => {
                crate::bots::hint(run.query(cx.content))
            }
            Some(Lesson::Defense) => sample_chain(&links, Family::Guard),
            _ => None,
        };
    }
}

impl Combat {
    pub(super) fn teach(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (teacher, gesture) = (&mut self.teacher, &self.controls.gesture);
        let at_rest = !self.timeline.is_playing() && !self.controls.is_busy();
        if self.timeline.ends_fight() {
            (teacher.sheet, teacher.between) = (None, false);
        }
        if let (Some(sheet), Some(place)) = (&mut teacher.sheet, self.view.lesson) {
            if at_rest {
                sheet.point(ui, cx, &self.view);
            }
            let text = sheet.lesson.text(cx, ui, gesture, &self.view);
            if sheet.frame(ui, place, &text) {
                cx.learn(sheet.lesson.key());
                // The next lesson waits for the next move.
                *teacher = Teacher { looked: true, ..Teacher::default() };
            }
        }
        let Some(run) = fighting(cx).filter(|_| at_rest && !self.timeline.ends_fight()) else {
            return;
        };
        if !teacher.looked {
            teacher.choose(cx, run);
        }
        if teacher.demo.is_none() && cx.settings().hints && ui.untouched > HINT_SECONDS {
            teacher.demo = Some(crate::bots::hint(run.query(cx.content)).unwrap_or_default());
        }
        if let Some(path) = teacher.demo.as_ref().filter(|path| !path.is_empty()) {
            draw_demo(ui, self.view.layout.grid, path);
        }
    }
}

/// A hand that draws a faint wick through the cells, over and over.
fn draw_demo(ui: &mut Ui, grid: Grid, path: &[Cell]) {
    let points: Vec<Vec2> = path.iter().map(|&cell| grid.center(cell)).collect();
    for &cell in path {
        ui.stroke(grid.rect(cell), 9.0, 2.5, color::PAPER);
    }
    ui.faded(0.7, |ui| ui.wick(&points, grid.pitch() * 0.12, 0.0));
    let links = (points.len() - 1) as f32;
    let along = ((ui.ambient / 0.4) % (links + 2.5) - 0.8).clamp(0.0, links);
    let (from, to) = (points[along as usize], points[(along as usize + 1).min(points.len() - 1)]);
    let size = grid.pitch() * 1.1;
    // The fingertip is near the top of the picture, a little to the left.
    ui.icon(Art::UiHand, from.lerp(to, ease::smooth(along.fract())) + vec2(0.11, 0.5) * size, size);
}
