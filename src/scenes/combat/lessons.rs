//! The first fights teach by doing, a line at a time; later, anything new is explained once.

use super::explain::hazard_text;
use super::gesture::{Gesture, Grid};
use super::view::View;
use super::{Combat, fighting};
use crate::content::{Family, Hazard, Str, Tier};
use crate::rules::{Block, Cell, Links, MIN_CHAIN, Run, Wick};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::{Art, Rect, Style, Ui, Vec2, color, ease, vec2};

/// The pause after which a chain is hinted.
const HINT_SECONDS: f32 = 15.0;
/// A lesson that was on screen for less than this has not been read.
const READING_SECONDS: f32 = 1.5;
/// The icon gives way before the text would need a third line.
const HEIGHT_WITH_ICON: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Chain,
    Energy,
    /// With no attack on the board, other chains bring new blocks.
    Dig,
    Intent,
    Defense,
    Targets,
    Explain,
    Hazard(Hazard),
    Spark,
    Ready,
    Par,
}

impl Lesson {
    /// What the first run teaches. Skipping one skips them all.
    const BASICS: [Lesson; 7] = [
        Lesson::Chain,
        Lesson::Energy,
        Lesson::Dig,
        Lesson::Intent,
        Lesson::Defense,
        Lesson::Targets,
        Lesson::Explain,
    ];
    const NEWS: [Lesson; 7] = [
        Lesson::Hazard(Hazard::Bomb),
        Lesson::Hazard(Hazard::Stone),
        Lesson::Hazard(Hazard::Frost),
        Lesson::Hazard(Hazard::Curse),
        Lesson::Spark,
        Lesson::Par,
        Lesson::Ready,
    ];

    pub fn all() -> impl Iterator<Item = Lesson> {
        Lesson::BASICS.into_iter().chain(Lesson::NEWS)
    }

    /// Its name in the profile.
    pub fn key(self) -> &'static str {
        use crate::content::Named;
        match self {
            Lesson::Chain => "chain",
            Lesson::Energy => "energy",
            Lesson::Dig => "dig",
            Lesson::Intent => "intent",
            Lesson::Defense => "defense",
            Lesson::Targets => "targets",
            Lesson::Explain => "explain",
            Lesson::Hazard(hazard) => hazard.name(),
            Lesson::Spark => "spark",
            Lesson::Ready => "ready",
            Lesson::Par => "par",
        }
    }

    fn is_due(self, cx: &Cx, run: &Run) -> bool {
        let (fight, board, sight) = (&run.fight, &run.field.board, run.sight(cx.content));
        match self {
            Lesson::Chain | Lesson::Intent => true,
            Lesson::Energy => fight.player.chains > 0,
            Lesson::Dig => must_dig(&sight.links()),
            Lesson::Defense => {
                sight.foresee(&[]).is_ok_and(|ahead| ahead.preview.incoming.max > 0)
                    && sample_chain(&sight.links(), Family::Guard).is_some()
            }
            Lesson::Targets => fight.living().count() > 1,
            Lesson::Explain => cx.has_learnt(Lesson::Targets.key()),
            Lesson::Hazard(hazard) => {
                !board.cells(|block| block.hazard() == Some(hazard)).is_empty()
            }
            Lesson::Spark => !board.cells(|block| block == Block::Spark).is_empty(),
            Lesson::Ready => !run.build.ready(cx.content).is_empty(),
            Lesson::Par => fight.par.is_some_and(|par| fight.turn >= par),
        }
    }

    fn text(self, cx: &Cx, ui: &Ui, gesture: &Gesture) -> String {
        let key = match self {
            Lesson::Chain if ui.keyboard_in_use() => Str::LessonChainKeys,
            Lesson::Chain if gesture.is_armed() => Str::LessonChainTapped,
            Lesson::Chain => Str::LessonChain,
            Lesson::Energy => Str::LessonEnergy,
            Lesson::Dig => Str::LessonDig,
            Lesson::Intent => Str::LessonIntent,
            Lesson::Defense => Str::LessonDefense,
            Lesson::Targets => Str::LessonTargets,
            Lesson::Explain if cx.launch().touch => Str::LessonPress,
            Lesson::Explain => Str::LessonHover,
            Lesson::Hazard(hazard) => return hazard_text(cx, hazard),
            Lesson::Spark => Str::BlockSpark,
            Lesson::Ready => Str::LessonReady,
            Lesson::Par => Str::LessonPar,
        };
        cx.text(key).into()
    }

    /// The things on screen that it is about.
    fn subjects(self, view: &View) -> Vec<Rect> {
        let (layout, board) = (&view.layout, &view.board.board);
        let cells = |test: &dyn Fn(Block) -> bool| {
            board.cells(test).iter().map(|cell| layout.grid.rect(cell)).collect()
        };
        match self {
            Lesson::Energy => {
                vec![layout.strip.centered(layout.strip.w - 150.0, 34.0).shift(8.0, 0.0)]
            }
            // A boss shows its intent wherever there is room.
            Lesson::Intent if view.fight.tier != Tier::Boss => view
                .fight
                .living()
                .map(|index| view.enemies[index].overhead(24.0).centered(72.0, 24.0).inset(-3.0))
                .collect(),
            Lesson::Hazard(hazard) => cells(&|block| block.hazard() == Some(hazard)),
            Lesson::Spark => cells(&|block| block == Block::Spark),
            _ => Vec::new(),
        }
    }

    fn icon(self) -> Art {
        match self {
            Lesson::Chain | Lesson::Explain => Art::UiHand,
            Lesson::Energy => Art::UiFlame,
            Lesson::Dig => Art::UiBoard,
            Lesson::Intent => Art::UiIntentAttack,
            Lesson::Defense => Art::UiIntentDefend,
            Lesson::Targets => Art::UiTargetFront,
            Lesson::Hazard(hazard) => art::hazard_icon(hazard),
            Lesson::Spark => Art::UiTileSpark,
            Lesson::Ready => Art::UiStar,
            Lesson::Par => Art::UiStatusNightfall,
        }
    }
}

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

fn must_dig(links: &Links) -> bool {
    links.any_chain() && !links.any_attack()
}

/// A chain of one family that is as short as can be, and as near the middle.
pub fn sample_chain(links: &Links, family: Family) -> Option<Vec<Cell>> {
    fn grow(links: &Links, family: Family, wick: Wick, path: Vec<Cell>) -> Option<Vec<Cell>> {
        if path.len() == MIN_CHAIN {
            return Some(path);
        }
        let mut next: Vec<Cell> =
            (links.candidates(&wick) & links.members(family)).iter().collect();
        next.sort_by_key(|cell| (cell.col() * 2 - 7).abs() + (cell.row() * 2 - 7).abs());
        next.into_iter().find_map(|cell| {
            grow(links, family, links.afford(&wick, cell)?, [&path[..], &[cell]].concat())
        })
    }
    grow(links, family, Wick::UNLIT, Vec::new())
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
