//! The opening and the endings, as a picture book.

use crate::content::{Occasion, RunStat, StoryId, StoryPage, Str, describe};
use crate::rules::Summary;
use crate::scenes::common::art;
use crate::scenes::common::parts::{self, GAP, heading, paper_text};
use crate::scenes::{Cx, Scene};
use crate::ui::{Button, Picture, Rect, Style, Ui, vec2};

const BUTTON: f32 = 50.0;
const TEXT: Style = Style::on_paper().size(16.0);
/// A picture's height over its width.
const SHAPE: f32 = 200.0 / 360.0;

fn lesson(cx: &Cx, id: StoryId) -> String {
    format!("story-{}", cx.content.stories.key(id))
}

/// The story of this occasion, unless it has been opened before.
pub fn unread(cx: &Cx, occasion: Occasion) -> Option<StoryId> {
    cx.content.story_for(occasion).filter(|&id| !cx.has_learnt(&lesson(cx, id)))
}

pub fn read(cx: &mut Cx, story: StoryId) {
    cx.learn(&lesson(cx, story));
    cx.open(Book { story, page: 0 });
}

pub fn picture(cx: &Cx, page: &StoryPage) -> Picture {
    art::named(cx.content, page.art.as_deref().unwrap_or("events/stand-in"))
}

/// The secret act that a run cleared.
pub fn true_ending(cx: &Cx, run: &Summary) -> Option<Occasion> {
    let act = run.act.find(cx.content).filter(|_| run.stats.get(RunStat::SecretActs) > 0)?;
    Some(Occasion::Cleared(act))
}

/// Cuts a won run's ending off `area`: the pages of its class's story.
pub fn ending(ui: &mut Ui, cx: &Cx, area: &mut Rect, run: &Summary) {
    let class = cx.content.classes.find(&run.class).filter(|_| run.won);
    let Some(id) = class.and_then(|class| cx.content.story_for(Occasion::WonAs(class))) else {
        return;
    };
    for page in &cx.content.stories[id].pages {
        heading(ui, area, &describe::literal(cx.say(&page.name)), "");
        let rect = area.cut_top(area.w * SHAPE * 0.8);
        parts::framed(ui, rect, |ui| _ = ui.cover(picture(cx, page), rect));
        area.cut_top(GAP);
        paper_text(ui, area, &describe::text(&page.desc, cx.lang()));
    }
}

struct Book {
    story: StoryId,
    page: usize,
}

impl Scene for Book {
    fn name(&self, _: &Cx) -> &'static str {
        "story"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let pages = &cx.content.stories[self.story].pages;
        let (page, is_last) = (&pages[self.page], self.page + 1 == pages.len());
        let most = if ui.wide { vec2(860.0, 380.0) } else { vec2(420.0, 490.0) };
        let rect = ui.safe.inset(4.0).centered(most.x, most.y);
        ui.panel(rect);
        let mut body = rect.inset(16.0);
        let frame = match ui.wide {
            true => body.cut_left(body.w * 0.52),
            false => body.cut_top(body.w * SHAPE * 1.15),
        };
        let frame = frame.centered(frame.w, frame.w * SHAPE * 1.3);
        parts::framed(ui, frame, |ui| _ = ui.cover(picture(cx, page), frame));
        body.cut_left(if ui.wide { 14.0 } else { 0.0 });
        ui.title(body.cut_top(52.0), &describe::literal(cx.say(&page.name)), 24.0);
        let mut buttons = body.cut_bottom(BUTTON);
        body.cut_bottom(GAP);
        let text = describe::text(&page.desc, cx.lang());
        parts::page(ui, ("story", self.page), body, |ui, area| {
            let sheet = area.cut_top(ui.text_height(&text, area.w - 24.0, TEXT) + 24.0);
            area.cut_top(GAP);
            ui.paper(sheet);
            ui.text(sheet.inset(12.0), &text, TEXT);
        });
        if !is_last
            && ui.button("close", buttons.cut_left(112.0), Button::plain(cx.text(Str::TalesSkip)))
        {
            cx.close();
        }
        buttons.cut_left(if is_last { 0.0 } else { GAP });
        let label = match is_last {
            true => cx.text(Str::CommonContinue).into(),
            false => {
                cx.format(Str::TalesNext, &[("page", &(self.page + 1)), ("pages", &pages.len())])
            }
        };
        let id = if is_last { "continue" } else { "next" };
        ui.prefer_focus(id);
        match ui.button(id, buttons, Button::gold(&label)) {
            true if is_last => cx.close(),
            true => self.page += 1,
            false => {}
        }
    }
}
