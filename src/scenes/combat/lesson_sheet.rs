//! A lesson on screen: its sheet of paper, in pages where the text is large.

use super::lessons::Lesson;
use super::view::CombatView;
use crate::scenes::Cx;
use crate::ui::{Art, MIN_TARGET, Rect, Style, Ui, color, ease};

/// A lesson that was on screen for less than this has not been read.
const READING_SECONDS: f32 = 2.5;
const TEXT: Style = Style::on_paper().size(14.0).middle();
const ICON: f32 = 32.0;
/// The sheet may hang this far below its place, to hold two lines of the largest text.
const TALLEST: f32 = 55.0;

pub struct Sheet {
    pub lesson: Lesson,
    seconds: f32,
    page: usize,
    more_pages: bool,
}

impl Sheet {
    pub fn new(lesson: Lesson) -> Sheet {
        Sheet { lesson, seconds: 0.0, page: 0, more_pages: false }
    }

    pub fn is_read(&self) -> bool {
        self.seconds > READING_SECONDS && !self.more_pages
    }

    /// A player who plays on without turning the page still comes to the end of the lesson.
    pub fn turn_page(&mut self) {
        self.page += usize::from(self.more_pages && self.seconds > READING_SECONDS);
    }

    /// Outlines what the lesson is about.
    pub fn point(&self, ui: &mut Ui, cx: &Cx, view: &CombatView) {
        let pulse = 0.75 + 0.25 * ease::wave(ui.ambient, 1.2);
        for rect in self.lesson.subjects(cx, view) {
            ui.stroke(rect.inset(-1.0), 14.0, 2.5, color::PAPER.alpha(pulse));
        }
    }

    /// Returns whether the player dismissed it.
    pub fn frame(&mut self, ui: &mut Ui, place: Rect, text: &str) -> bool {
        if ui.is_active() {
            self.seconds += ui.dt;
        }
        let scene_scale = std::mem::replace(&mut ui.text_scale, ui.preferred_text_scale);
        let dismissed = ui.faded(self.seconds / 0.2, |ui| self.draw(ui, place, text));
        ui.text_scale = scene_scale;
        dismissed
    }

    fn draw(&mut self, ui: &mut Ui, place: Rect, text: &str) -> bool {
        let mut body = place;
        let button = body.cut_right(MIN_TARGET);
        body.cut_left(9.0);
        let pages = ui.paginate(text, Rect { h: TALLEST, ..body }, TEXT);
        self.page = self.page.min(pages.len() - 1);
        self.more_pages = self.page + 1 < pages.len();
        let text = &pages[self.page];
        // The icon gives way before the text would need more room.
        let with_icon = pages.len() == 1 && ui.text_height(text, body.w - ICON, TEXT) <= 44.0;
        body.h = ui.text_height(text, body.w, TEXT).max(place.h);
        ui.paper(Rect { h: body.h, ..place });
        if with_icon {
            ui.icon(self.lesson.icon(), body.cut_left(ICON).at(0.4, 0.5), 28.0);
        }
        ui.text(body, text, TEXT);

        let icon = if self.more_pages { Art::ChromeChevron } else { Art::ChromeClose };
        ui.icon(icon, button.center(), 22.0).silhouette(color::UMBER.alpha(0.75));
        if self.more_pages {
            self.page += usize::from(ui.target("lesson-more", button).clicked);
            return false;
        }
        ui.target("skip-lesson", button).clicked
    }
}
