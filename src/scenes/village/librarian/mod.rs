//! The Librarian's codex, and Practice.

mod card;
mod enemy;
mod finding;
mod leaf;
mod subject;

use super::Villager;
use super::sheet::{Tab, footer, sheet};
use crate::content::{EnemyId, Str, describe};
use crate::scenes::common::parts::{self, grid, heading, page};
use crate::scenes::{Cx, Scene};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Color, Note, Rect, Style, Ui, color};
use subject::{Shelf, Subject, shelves};

const TABS: [Tab; 5] = [
    (Art::UiBoard, Str::VillageCards),
    (Art::UiFlame, Str::VillageAwakened),
    (Art::UiBell, Str::VillageRelics),
    (Art::UiSkull, Str::VillageEnemies),
    (Art::UiScroll, Str::VillageWorld),
];
const ENEMIES_TAB: usize = 3;
const TILE_HEIGHT: f32 = 76.0;

#[derive(Default)]
pub struct Librarian {
    tab: usize,
    /// The page that lies open, by its place among the tab's subjects.
    open: Option<usize>,
    /// How far the shelves were scrolled, and the page just closed, to come back to them.
    scrolled: f32,
    closed: Option<usize>,
}

impl Librarian {
    fn browse(&mut self, ui: &mut Ui, cx: &mut Cx, mut body: Rect, shelves: &[Shelf]) {
        if let Some(index) = self.closed.take() {
            ui.scroll_to(("shelves", self.tab), self.scrolled);
            ui.set_focus(("entry", index));
        }
        if self.tab == ENEMIES_TAB {
            let enemy = cx.content.active_enemy;
            let note = cx.format(
                Str::VillagePracticeNote,
                &[("enemy", &describe::literal(cx.say(&cx.content.enemies[enemy].name)))],
            );
            let place = footer(ui, &mut body, &note);
            practice_button(ui, cx, place, enemy);
        }
        page(ui, ("shelves", self.tab), body, |ui, area| {
            self.scrolled = body.inset(3.0).y - area.y;
            let mut index = 0;
            for (name, subjects) in shelves {
                let known = subjects.iter().filter(|subject| subject.is_known(cx)).count();
                heading(ui, area, cx.text(*name), &format!("{known}/{}", subjects.len()));
                let height =
                    if matches!(subjects[0], Subject::Card(_)) { 90.0 } else { TILE_HEIGHT };
                for (&subject, rect) in
                    subjects.iter().zip(grid(area, subjects.len(), 72.0, height))
                {
                    if tile(ui, cx, index, subject, rect) {
                        self.open = Some(index);
                    }
                    index += 1;
                }
            }
        });
    }

    fn read(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut body: Rect,
        subjects: &[Subject],
        index: usize,
    ) {
        let subject = subjects[index];
        let mut row = footer(ui, &mut body, "");
        let turns = [
            ("next", 1, row.cut_right(48.0)),
            ("previous", subjects.len() - 1, row.cut_right(48.0)),
        ];
        for (id, step, place) in turns {
            let tapped = ui.repeating(|ui| ui.button(id, place.pad(1.0, 0.0), Button::plain("")));
            ui.icon(Art::ChromeChevron, place.at(0.5, 0.46), 24.0).flip(id == "previous");
            if tapped {
                self.open = Some((index + step) % subjects.len());
            }
        }
        row.cut_right(4.0);
        if let (Subject::Enemy(enemy), true) = (subject, subject.is_known(cx)) {
            practice_button(ui, cx, row.cut_right(row.w * 0.58), enemy);
            row.cut_right(4.0);
        }
        if ui.button("shelves", row, Button::plain(cx.text(Str::VillageBack))) {
            self.back(cx);
        }
        ui.prefer_focus("shelves");
        page(ui, ("leaf", index), body, |ui, area| leaf::frame(ui, cx, area, subject));
    }
}

impl Scene for Librarian {
    fn name(&self, _: &Cx) -> &'static str {
        "librarian"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let before = self.tab;
        let body = sheet(ui, cx, Villager::Librarian, &TABS, &mut self.tab);
        let shelves = shelves(cx.content, self.tab);
        self.open = self.open.filter(|_| self.tab == before);
        ui.prefer_focus("tab-0");
        match self.open {
            None => self.browse(ui, cx, body, &shelves),
            Some(index) => {
                let subjects: Vec<_> = shelves.into_iter().flat_map(|shelf| shelf.1).collect();
                self.read(ui, cx, body, &subjects, index);
            }
        }
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        self.closed = self.open.take();
        self.closed.is_some()
    }
}

fn practice_button(ui: &mut Ui, cx: &mut Cx, place: Rect, enemy: EnemyId) {
    let button = Button::gold(cx.text(Str::VillagePractice)).size(19.0);
    if ui.button("practice", place, button) && super::practice::start(cx, enemy).is_err() {
        ui.sound(Sfx::Refuse);
    }
}

/// A subject on its shelf; returns whether it was tapped.
fn tile(ui: &mut Ui, cx: &Cx, index: usize, subject: Subject, rect: Rect) -> bool {
    let response = ui.target(("entry", index), rect);
    if ui.is_visible(rect) {
        picture(ui, cx, subject, rect.inset(if response.held { 3.0 } else { 1.5 }));
    }
    if response.hovered {
        ui.stroke(rect.inset(-1.0), 9.0, 2.5, color::PAPER);
    }
    if response.explain {
        ui.tooltip(rect, &[Note::new(subject.name(cx), subject.summary(cx))]);
    }
    if response.clicked {
        ui.sound(Sfx::Panel);
    }
    response.clicked
}

/// The subject's picture filling `rect`, or its silhouette if it has not been met.
fn picture(ui: &mut Ui, cx: &Cx, subject: Subject, rect: Rect) {
    if let Some(face) = subject.face(cx) {
        return face.draw_small(ui, rect);
    }
    let share = if matches!(subject, Subject::Enemy(_) | Subject::Act(_)) { 0.96 } else { 0.76 };
    let (icon, size) = (subject.icon(cx.content), rect.size().min_element() * share);
    if !subject.is_known(cx) {
        ui.round(rect, 8.0, Color::hex(0x3A3274)).fade_down(Color::hex(0x2A2258));
        ui.stroke(rect, 8.0, 1.0, color::VIOLET.alpha(0.6));
        ui.icon(icon, rect.center(), size).silhouette(color::PLATE);
        if subject.drawn_as(cx.content).is_some_and(|it| cx.profile().is_locked(cx.content, it)) {
            ui.icon(Art::UiLock, rect.center(), size * 0.42);
            return;
        }
        let mark = Style::new(size * 0.36 / ui.text_scale).color(color::VIOLET);
        ui.decor(|ui| ui.text(rect, "?", mark));
        return;
    }
    parts::framed(ui, rect, |ui| match subject.painting(cx.content, rect.h <= TILE_HEIGHT) {
        Some(painting) => _ = ui.cover(painting, rect),
        None => {
            ui.fill(rect, Color::hex(0x241C58)).fade_down(Color::hex(0x55338A));
            ui.glow(Rect::square(rect.center(), size * 1.4), color::LANTERN.alpha(0.45));
            ui.icon(icon, rect.center(), size);
        }
    });
}
