//! Names and phrases that several panels use.

use crate::content::{ActId, Str, ThreadId, describe};
use crate::rules::{Mode, PastAct, Run};
use crate::scenes::Cx;
use crate::ui::Art;

/// A number with its thousands set apart: `1,240`.
pub fn grouped(number: i32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), (number % 1000).abs()),
    }
}

pub fn mode(cx: &Cx, mode: Mode) -> String {
    match mode {
        Mode::Normal => cx.text(Str::VillageNormal).into(),
        Mode::Hard => describe::literal(cx.say(&cx.content.modes.hard.name)),
        Mode::Ascension(level) => format!("{} {level}", cx.text(Str::VillageAscension)),
        Mode::Daily(day) => format!("{} {}", cx.text(Str::VillageDaily), date(day)),
        Mode::Seeded => cx.text(Str::VillageSeeded).into(),
        Mode::Practice => cx.text(Str::VillagePractice).into(),
    }
}

pub fn mode_icon(mode: Mode) -> Art {
    match mode {
        Mode::Normal => Art::UiLantern,
        Mode::Hard => Art::UiSkull,
        Mode::Ascension(_) => Art::UiPeak,
        Mode::Daily(_) => Art::UiCalendar,
        Mode::Seeded => Art::UiSeed,
        Mode::Practice => Art::UiBook,
    }
}

pub fn act(cx: &Cx, act: ActId) -> String {
    describe::literal(cx.say(&cx.content.acts[act].perk.name))
}

/// Such as "Stone Pass, floor 3".
pub fn place(cx: &Cx, run: &Run) -> String {
    past_place(cx, &PastAct::of(cx.content, run.act), run.map.trail.len() as i32)
}

/// An act that has left with its pack goes by its number.
pub fn past_place(cx: &Cx, past: &PastAct, floor: i32) -> String {
    let numbered = || cx.format(Str::VillageAct, &[("act", &past.index.saturating_add(1))]);
    let name = past.find(cx.content).map_or_else(numbered, |id| act(cx, id));
    cx.format(Str::VillagePlace, &[("act", &name), ("floor", &floor.max(1))])
}

/// Max HP in hearts: `1`, `2.25`.
pub fn hearts(max_hp: i32) -> String {
    (max_hp as f32 / crate::rules::HEART as f32).to_string()
}

/// A day since 1970 as `2026-02-16`.
pub fn date(day: i32) -> String {
    let is_leap = |year: i32| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    // The calendar repeats every 400 years.
    const CYCLE: i32 = 146_097;
    let (mut year, mut left) = (1970 + day.div_euclid(CYCLE) * 400, day.rem_euclid(CYCLE));
    while left >= 365 + i32::from(is_leap(year)) {
        left -= 365 + i32::from(is_leap(year));
        year += 1;
    }
    let lengths = [31, 28 + i32::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let mut month = 0;
    while left >= lengths[month] {
        left -= lengths[month];
        month += 1;
    }
    format!("{year}-{:02}-{:02}", month + 1, left + 1)
}

#[test]
fn days_become_dates() {
    let dates = ["1970-01-01", "2000-02-29", "2000-03-01", "2026-12-31", "1969-12-31"];
    assert_eq!([0, 11_016, 11_017, 20_818, -1].map(date), dates);
}

#[test]
fn thousands_are_set_apart() {
    assert_eq!([0, 999, 1_040, 9_999_999].map(grouped), ["0", "999", "1,040", "9,999,999"]);
}

/// The sort of thing that a thread is.
pub fn thread_kind(cx: &Cx, id: ThreadId) -> String {
    let thread = &cx.content.threads[id];
    let kind = match thread.tale {
        Some(_) if thread.ends => Str::TalesFinished,
        Some(_) => Str::TalesUnderWay,
        None => Str::TalesThread,
    };
    cx.text(kind).into()
}
