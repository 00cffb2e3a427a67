//! The first fights teach by doing, a line at a time; later, anything new is explained once.

use super::gesture::Grid;
use super::lessons::{Lesson, must_dig, sample_chain};
use super::view::View;
use super::{Combat, fighting};
use crate::content::Family;
use crate::rules::{Cell, Run};
use crate::scenes::Cx;
use crate::ui::{Art, Rect, Style, Ui, Vec2, color, ease, vec2};

/// The pause after which a chain is hinted.
const HINT_SECONDS: f32 = 15.0;
/// A lesson that was on screen for less than this has not been read.
const READING_SECONDS: f32 = 1.5;
/// The icon gives way before the text would need a third line.
const HEIGHT_WITH_ICON: f32 = 44.0;

#[derive(Default)]
pub struct Teacher {
    /// The lesson on screen, and for how long.
    lesson: Option<(Lesson, f32)>,
    /// Whether an ended lesson keeps its place until the next is chosen, lest End Turn jump about.
    between: bool,
    /// Whether this position has been searched for a lesson.
    looked: bool,
    /// A chain to show, for a lesson or as a hint; empty if there is none to be found.
    demo: Option<Vec<Cell>>,
}

impl Teacher {
    pub fn is_teaching(&self) -> bool {
        self.lesson.is_some() || self.between
    }

    /// The player has made a move, which ends a lesson that they have had time to read.
    pub fn moved(&mut self, cx: &mut Cx, chained: bool) {
        let done = |&mut (lesson, shown): &mut (Lesson, f32)| match lesson {
            Lesson::Chain => chained,
            Lesson::Dig => chained && shown > READING_SECONDS,
            _ => shown > READING_SECONDS,
        };
        if let Some((lesson, _)) = self.lesson.take_if(done) {
            cx.learn(lesson.key());
            self.between = true;
        }
        (self.looked, self.demo) = (false, None);
    }

    fn choose(&mut self, cx: &Cx, run: &Run) {
        let due = |lesson: &Lesson| !cx.has_learnt(lesson.key()) && lesson.is_due(cx, run);
        let lesson = Lesson::all().find(due);
        if lesson != self.lesson.map(|(lesson, _)| lesson) {
            self.lesson = lesson.map(|lesson| (lesson, 0.0));
        }
        let links = run.sight(cx.content).links();
        (self.looked, self.between) = (true, false);
        self.demo = match lesson {
            Some(Lesson::Chain) => [Family::Attack, Family::Guard]
                .iter()
                .find_map(|&family| sample_chain(&links, family)),
            Some(Lesson::Energy | Lesson::Dig) if must_dig(&links) => {
                crate::bots::hint(run.sight(cx.content))
            }
            Some(Lesson::Defense) => sample_chain(&links, Family::Guard),
            _ => None,
        };
    }
}

impl Combat {
    pub(super) fn teach(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let teacher = &mut self.teacher;
        let at_rest = !self.script.is_playing() && !self.controls.gesture.is_active();
        if self.script.ends_fight() {
            (teacher.lesson, teacher.between) = (None, false);
        }
        if let Some((lesson, shown)) = &mut teacher.lesson {
            *shown += ui.dt;
            let lesson = *lesson;
            let text = lesson.text(cx, ui, &self.controls.gesture);
            if ui.faded(*shown / 0.2, |ui| draw_lesson(ui, &text, &self.view, lesson, at_rest)) {
                let skipped =
                    if Lesson::BASICS.contains(&lesson) { &Lesson::BASICS[..] } else { &[lesson] };
                skipped.iter().for_each(|lesson| cx.learn(lesson.key()));
                *teacher = Teacher::default();
            }
        }
        let Some(run) = fighting(cx).filter(|_| at_rest && !self.script.ends_fight()) else {
            return;
        };
        if !teacher.looked {
            teacher.choose(cx, run);
        }
        if teacher.demo.is_none() && cx.settings().hints && ui.untouched > HINT_SECONDS {
            teacher.demo = Some(crate::bots::hint(run.sight(cx.content)).unwrap_or_default());
        }
        if let Some(path) = teacher.demo.as_ref().filter(|path| !path.is_empty()) {
            draw_demo(ui, self.view.layout.grid, path);
        }
    }
}

/// Returns whether the player dismissed it.
fn draw_lesson(ui: &mut Ui, text: &str, view: &View, lesson: Lesson, points: bool) -> bool {
    let pulse = 0.75 + 0.25 * ease::wave(ui.ambient, 1.2);
    for rect in lesson.subjects(view).into_iter().filter(|_| points) {
        ui.stroke(rect.inset(-1.0), 14.0, 2.5, color::PAPER.alpha(pulse));
    }
    let mut sheet = view.layout.lesson().0;
    let style = Style::on_paper().size(14.0).middle();
    // On the narrowest stage a third line hangs below the header.
    let height = ui.text_height(text, sheet.w - 53.0, style).max(sheet.h);
    ui.paper(Rect { h: height, ..sheet });
    let skip = sheet.cut_right(44.0);
    ui.icon(Art::ChromeClose, skip.center(), 22.0).silhouette(color::UMBER.alpha(0.75));
    sheet = Rect { h: height, ..sheet };
    sheet.cut_left(9.0);
    if ui.text_height(text, sheet.w - 32.0, style) <= HEIGHT_WITH_ICON {
        ui.icon(lesson.icon(), sheet.cut_left(32.0).at(0.4, 0.5), 28.0);
    }
    ui.text(sheet, text, style);
    ui.target("skip-lesson", skip).clicked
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
