//! Where each tale stands, the road that they open, and the stories that can be read again.

use crate::content::{Named, Occasion, StoryId, Str, TaleId, describe};
use crate::rules::{League, Nook};
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, Badge, Entry, NOTE, heading, paper_text};
use crate::scenes::village::{bundles, story};
use crate::ui::{Art, Rect, Ui, color};

pub fn frame(ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
    let (content, profile) = (cx.content, cx.profile());
    let finished = profile.chronicle.tales_finished(content);
    heading(ui, area, cx.text(Str::TalesTab), &format!("{finished}/{}", content.tales.len()));
    if let Some(road) = secret_road(cx) {
        paper_text(ui, area, &road);
    }
    parts::entries(ui, area, &Vec::from_iter(content.tales.ids().map(|id| tale(cx, id))));

    let known = content.stories.matching(|_, story| has_come(cx, story.occasion));
    heading(ui, area, cx.text(Str::TalesStories), "");
    let entries = Vec::from_iter(known.iter().map(|&id| cover(cx, id)));
    let chosen = parts::pick_entry(ui, area, "story", &entries);
    let found = Nook::ALL.iter().filter(|&&nook| profile.has_searched(nook)).count();
    let souls = cx.format(Str::TalesSouls, &[("found", &found), ("all", &Nook::ALL.len())]);
    ui.flow(area, &souls, NOTE, 8.0);
    if let Some(index) = chosen {
        story::read(cx, known[index]);
    }
}

/// How near the secret act is, until it has been cleared.
pub fn secret_road(cx: &Cx) -> Option<String> {
    let (content, chronicle) = (cx.content, &cx.profile().chronicle);
    let act =
        content.secret_act().filter(|&act| !chronicle.acts.contains(content.acts.key(act)))?;
    let name = describe::literal(cx.say(&content.acts[act].perk.name));
    Some(match content.acts[act].tales - chronicle.tales_finished(content) {
        ..=0 => cx.format(Str::TalesRoadOpen, &[("act", &name)]),
        left => cx.format(Str::TalesRoadShut, &[("count", &left)]),
    })
}

fn tale(cx: &Cx, id: TaleId) -> Entry {
    let (content, profile) = (cx.content, cx.profile());
    let tale = &content.tales[id];
    let entry = Entry::new(Art::UiBook, cx.say(&tale.name), describe::text(&tale.desc, cx.lang()));
    if profile.chronicle.tales.contains(content.tales.key(id)) {
        let badge = Some(Badge::done(cx.text(Str::TalesTold)));
        return Entry { icon: Art::UiLantern.into(), badge, ..entry };
    }
    let held = profile.chronicle.threads.iter().filter_map(|key| content.threads.find(key));
    if let Some(thread) = held.map(|id| &content.threads[id]).find(|it| it.tale == Some(id)) {
        let badge = Some(Badge(None, cx.text(Str::TalesBegun).into(), color::DUSK));
        return Entry { desc: describe::text(&thread.perk.desc, cx.lang()), badge, ..entry };
    }
    let locks = content.beginnings(id).map(|id| content.events[id].draw.unlock);
    let to_do = locks.map(|lock| lock.map_or(Vec::new(), |lock| bundles::still_to_do(cx, lock)));
    match to_do.min_by_key(Vec::len).filter(|lines| !lines.is_empty()) {
        Some(lines) => {
            Entry { icon: Art::UiLock.into(), desc: lines.join("\n"), dim: true, ..entry }
        }
        None => entry,
    }
}

fn has_come(cx: &Cx, occasion: Occasion) -> bool {
    let (content, profile) = (cx.content, cx.profile());
    match occasion {
        Occasion::Opening => true,
        Occasion::WonAs(class) => {
            let wins = |&league| profile.standing(content.classes.key(class), league).wins;
            League::ALL.iter().any(|league| wins(league) > 0)
        }
        Occasion::Cleared(act) => profile.chronicle.acts.contains(content.acts.key(act)),
        Occasion::Met(_) | Occasion::Never => false,
    }
}

fn cover(cx: &Cx, id: StoryId) -> Entry {
    let story = &cx.content.stories[id];
    let about = match story.occasion {
        Occasion::WonAs(class) => cx.say(&cx.content.classes[class].perk.name),
        Occasion::Cleared(act) => cx.say(&cx.content.acts[act].perk.name),
        Occasion::Opening | Occasion::Met(_) | Occasion::Never => cx.text(Str::TalesOpening),
    };
    Entry::new(Art::UiScroll, cx.say(&story.pages[0].name), describe::literal(about))
}
