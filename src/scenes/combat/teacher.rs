//! The first fights teach by doing, a line at a time; later, anything new is explained once.

use super::gesture::Grid;
use super::layout::Layout;
use super::lesson_sheet::Sheet;
use super::lessons::Lesson;
use super::{Combat, fighting};
use crate::content::Mechanic;
use crate::rules::{Cell, Cells, Event, Move, Run};
use crate::scenes::Cx;
use crate::ui::{Art, Rect, Ui, Vec2, color, ease, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

/// How many of the board's mechanics one fight may teach; a turn teaches one.
const MECHANICS_A_FIGHT: usize = 2;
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
    /// A move to show, for a lesson or as a hint; ending the turn if there is none to be found.
    demo: Option<Move>,
    /// The mechanics that this fight has taught, and the last turn on which each was on screen.
    taught: Vec<(Mechanic, i32)>,
    /// The lessons that were passed over in this fight, and wait for another.
    withdrawn: Vec<Lesson>,
}

impl Teacher {
    /// Where the lesson lies, while there is one.
    pub fn place(&self, layout: &Layout) -> Option<Rect> {
        let about_clock = self.sheet.as_ref().is_some_and(|sheet| sheet.lesson == Lesson::Par);
        (self.sheet.is_some() || self.between).then(|| layout.lesson(about_clock))
    }

    /// A move ends a lesson that the player has followed, or has had time to read. One that asks
    /// for something to be done on the board stays for no move but that, and has a second chance.
    pub fn moved(&mut self, cx: &mut Cx, made: &Move, events: &[Event]) {
        (self.looked, self.demo) = (false, None);
        let Some(sheet) = &mut self.sheet else { return };
        sheet.turn_page();
        let (lesson, read, chained) =
            (sheet.lesson, sheet.is_read(), matches!(made, Move::Chain(_)));
        let learnt = match lesson {
            Lesson::Chain => chained,
            Lesson::Dig => chained && read,
            Lesson::Board(lesson) if lesson.is_followed(made, events) => true,
            Lesson::Board(task) if task.follows().is_none() => {
                let passed_over = format!("{}-passed", lesson.key());
                let again = read && cx.has_learnt(&passed_over);
                if read {
                    cx.learn(&passed_over);
                    self.withdrawn.push(lesson);
                }
                (self.sheet, self.between) = (None, true);
                again
            }
            _ => read,
        };
        if learnt {
            cx.learn(lesson.key());
            (self.sheet, self.between) = (None, true);
        }
    }

    /// Whether a lesson would keep to the pace of one mechanic a turn, and few in a fight.
    fn has_room_for(&self, lesson: Lesson, turn: i32) -> bool {
        let Some(mechanic) = lesson.on_board().map(|lesson| lesson.mechanic()) else { return true };
        let mut others = self.taught.iter().filter(|&&(other, _)| other != mechanic);
        !self.withdrawn.contains(&lesson)
            && others.clone().count() < MECHANICS_A_FIGHT
            && others.all(|&(_, last)| last < turn)
    }

    fn choose(&mut self, cx: &Cx, run: &Run) {
        let turn = run.fight.turn;
        let due = |&lesson: &Lesson| {
            !cx.has_learnt(lesson.key())
                && self.has_room_for(lesson, turn)
                && lesson.is_due(cx, run)
        };
        if self.sheet.is_none() {
            self.sheet = Lesson::all().find(due).map(Sheet::new);
        }
        let lesson = self.sheet.as_ref().map(|sheet| sheet.lesson);
        if let Some(mechanic) = lesson.and_then(Lesson::on_board).map(|lesson| lesson.mechanic()) {
            self.taught.retain(|&(other, _)| other != mechanic);
            self.taught.push((mechanic, turn));
        }
        (self.looked, self.between) = (true, false);
        self.demo = lesson.and_then(|lesson| lesson.example(cx, run));
    }
}

impl Combat {
    pub(super) fn teach(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // A lesson chosen as the turn runs out would keep out one on what the next turn brings.
        let may_choose = !self.teacher.looked && !self.is_spent(cx);
        let (teacher, controls) = (&mut self.teacher, &self.controls);
        let at_rest = !self.timeline.is_playing() && !controls.is_busy();
        if self.timeline.ends_fight() {
            (teacher.sheet, teacher.between) = (None, false);
        }
        if let (Some(sheet), Some(place)) = (&mut teacher.sheet, self.view.lesson) {
            if at_rest {
                sheet.point(ui, cx, &self.view);
            }
            let text = sheet.lesson.text(cx, ui, controls, &self.view, teacher.demo.as_ref());
            if sheet.frame(ui, place, &text) {
                cx.learn(sheet.lesson.key());
                // The next lesson waits for the next move.
                (teacher.sheet, teacher.demo, teacher.looked) = (None, None, true);
            }
        }
        let grid = self.view.layout.grid;
        if let (Some(Move::Power(cells)), Some(aim)) = (&teacher.demo, &controls.aim)
            && cells.starts_with(&aim.cells)
            && let Some(&next) = cells.get(aim.cells.len())
        {
            draw_tap(ui, grid.rect(next));
        }
        let Some(run) = fighting(cx).filter(|_| at_rest && !self.timeline.ends_fight()) else {
            return;
        };
        if may_choose && !teacher.looked {
            teacher.choose(cx, run);
        }
        if teacher.demo.is_none() && cx.settings().hints && ui.untouched > HINT_SECONDS {
            teacher.demo = crate::bots::hint_move(run.query(cx.content)).or(Some(Move::EndTurn));
        }
        match (&teacher.demo, self.view.layout.footer().lantern) {
            (Some(Move::Chain(path)), _) => {
                let lesson = teacher.sheet.as_ref().and_then(|sheet| sheet.lesson.on_board());
                let named = lesson.map(|lesson| lesson.named(run.query(cx.content), path));
                draw_demo(ui, grid, path, named.unwrap_or_default());
            }
            (Some(Move::Power(_)), Some(lantern)) => draw_tap(ui, lantern),
            _ => {}
        }
    }
}

/// The fingertip is near the top of the picture, a little to the left.
fn draw_hand(ui: &mut Ui, fingertip: Vec2, size: f32) {
    ui.icon(Art::UiHand, fingertip + vec2(0.11, 0.5) * size, size);
}

/// A hand that taps here, over and over. Near the screen's foot it points down.
fn draw_tap(ui: &mut Ui, place: Rect) {
    let (size, lift) = (place.w * 1.1, 4.0 + 4.0 * ease::wave(ui.ambient, 0.9));
    ui.stroke(place, 9.0, 2.5, color::PAPER);
    match place.center().y + size > ui.full.bottom() {
        true => {
            _ = ui
                .icon(Art::UiHand, place.at(0.5, 0.25) - vec2(0.11 * size, 0.5 * size + lift), size)
                .rotate(PI)
        }
        false => draw_hand(ui, place.center() + vec2(0.0, lift), size),
    }
}

/// A hand that draws a faint wick through the cells, over and over. The `named` ones keep their
/// own frames, under an arrow.
fn draw_demo(ui: &mut Ui, grid: Grid, path: &[Cell], named: Cells) {
    let points: Vec<Vec2> = path.iter().map(|&cell| grid.center(cell)).collect();
    for &cell in path.iter().filter(|&&cell| !named.has(cell)) {
        ui.stroke(grid.rect(cell), 9.0, 2.5, color::PAPER);
    }
    ui.faded(0.7, |ui| ui.wick(&points, grid.pitch() * 0.12, 0.0));
    for cell in named.iter() {
        let at = grid.rect(cell).at(0.4, 0.0) - vec2(0.0, 13.0 + 3.0 * ease::wave(ui.ambient, 0.9));
        for (size, tint) in [(37.0, color::INK), (28.0, color::GOLD)] {
            ui.icon(Art::ChromeArrow, at, size).rotate(FRAC_PI_2).silhouette(tint);
        }
    }
    let links = (points.len() - 1) as f32;
    let along = ((ui.ambient / 0.4) % (links + 2.5) - 0.8).clamp(0.0, links);
    let (from, to) = (points[along as usize], points[(along as usize + 1).min(points.len() - 1)]);
    draw_hand(ui, from.lerp(to, ease::smooth(along.fract())), grid.pitch() * 1.1);
}
