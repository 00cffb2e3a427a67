//! One page of the codex: a picture and a name, then whatever there is to tell.

use super::subject::Subject;
use super::{card, enemy, finding, picture};
use crate::content::{MapEventId, Str, describe};
use crate::scenes::Cx;
use crate::scenes::common::keywords;
use crate::scenes::common::parts::{NOTE, heading, pair, paper_text};
use crate::ui::{Rect, Style, Ui, vec2};

pub fn frame(ui: &mut Ui, cx: &Cx, area: &mut Rect, subject: Subject) {
    let known = subject.is_known(cx);
    let limits =
        subject.drawn_as(cx.content).map(|entry| finding::limits(cx, entry)).unwrap_or_default();
    let details = |ui: &mut Ui, area: &mut Rect| match subject {
        Subject::Card(id) => card::details(ui, cx, area, id),
        Subject::Enemy(id) if known => enemy::details(ui, cx, area, id),
        Subject::MapEvent(id) if known => choices(ui, cx, area, id),
        _ => {}
    };
    let has_details = match subject {
        Subject::Card(id) => card::has_details(cx, id),
        Subject::Enemy(_) | Subject::MapEvent(_) => known,
        _ => false,
    };
    if has_details || !limits.is_empty() {
        let room = if ui.wide { area.h } else { area.h * 0.4 };
        pair(ui, area, |ui, area, part| match part {
            0 => introduce(ui, cx, area, subject, room),
            _ => {
                finding::rows(ui, area, &limits);
                details(ui, area);
            }
        });
    } else {
        let mut column = area.centered(380.0, area.h);
        introduce(ui, cx, &mut column, subject, area.h);
        area.cut_top(column.y - area.y);
    }
}

/// The subject as a card, or else its picture, name and description, in about `room` of height.
fn introduce(ui: &mut Ui, cx: &Cx, area: &mut Rect, subject: Subject, room: f32) {
    if let Some(face) = subject.face(cx) {
        let size =
            if room > 320.0 { vec2(236.0, room.min(350.0) - 10.0) } else { vec2(area.w, 176.0) };
        face.draw(ui, cx.content, area.cut_top(size.y).centered(size.x, size.y), true);
        area.cut_top(14.0);
        for meaning in keywords::meanings(cx, &face.body) {
            ui.flow(area, &meaning, NOTE, 6.0);
        }
        return;
    }
    let rect = area.cut_top((room - 110.0).clamp(130.0, 190.0));
    match subject {
        Subject::Enemy(id) if subject.is_known(cx) => enemy::portrait(ui, cx, rect, id),
        _ => picture(ui, cx, subject, rect),
    }
    area.cut_top(4.0);
    ui.title(area.cut_top(38.0), &subject.name(cx), 25.0);
    area.cut_top(4.0);
    let summary = subject.summary(cx);
    if !summary.is_empty() {
        paper_text(ui, area, &summary);
    }
}

fn choices(ui: &mut Ui, cx: &Cx, area: &mut Rect, map_event: MapEventId) {
    heading(ui, area, cx.text(Str::VillageChoices), "");
    for choice in &cx.content.events[map_event].choices {
        ui.flow(area, cx.say(&choice.name), Style::new(16.0).wrap().left(), 0.0);
        ui.flow(area, &describe::text(&choice.desc, cx.lang()), NOTE, 8.0);
    }
}
