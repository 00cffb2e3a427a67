//! The turn against par, the environment, and the relics.

use super::columns::MARK;
use super::layout::{CLOCK_HEIGHT, Depth};
use super::view::CombatView;
use crate::content::{Goal, RelicId, Str};
use crate::rules::Source;
use crate::scenes::Cx;
use crate::scenes::common::{art, memory};
use crate::ui::{Art, Rect, Style, Ui, color, ease, vec2};

const HEIGHT: f32 = 23.0;
const GAP: f32 = 6.0;
const ICON: f32 = 18.0;
/// The width of the count of relics that have no room.
const REST: f32 = 28.0;

pub fn draw(ui: &mut Ui, cx: &Cx, view: &CombatView) {
    if !view.is_covered(view.layout.clock) {
        draw_clock(ui, cx, view);
    }
    if !view.is_covered(view.layout.relics) {
        draw_relics(ui, cx, view);
    }
}

/// The turn and par are named apart, as `5/6` would read as a limit.
fn draw_clock(ui: &mut Ui, cx: &Cx, view: &CombatView) {
    let fight = &view.fight;
    let last = fight.par == Some(fight.turn);
    let (icon, mark) = match (fight.goal, fight.par) {
        (Goal::Survive(turns), _) => {
            (Art::UiTrophy, Some(cx.format(Str::CombatGoalTurn, &[("n", &turns)])))
        }
        _ if fight.is_night() => (Art::UiStatusNightfall, Some(cx.text(Str::CombatNight).into())),
        (_, par) => (
            if last { Art::UiStatusNightfall } else { Art::UiHourglass },
            par.map(|par| cx.format(Str::CombatParTurn, &[("n", &par)])),
        ),
    };
    let turn = cx.format(Str::CombatTurn, &[("turn", &fight.turn)]);
    let calm = if fight.is_night() { color::PAPER } else { color::LILAC };
    let style = Style::new(14.0).left();
    let mark = mark.map(|mark| (mark, style.color(if last { color::LANTERN } else { calm })));
    let parts: Vec<_> = [(turn, style)].into_iter().chain(mark).collect();
    let widths: Vec<f32> = parts.iter().map(|(text, _)| ui.text_width(text, style) + GAP).collect();

    // A low stage has no width to spare, so there the two are stacked, clear of the hero's hat.
    let (mut row, roomy) = (view.layout.clock, view.layout.roomy);
    let width =
        if roomy { widths.iter().sum() } else { widths.iter().copied().fold(0.0, f32::max) };
    row.h = if parts.len() == 2 && !roomy { CLOCK_HEIGHT } else { HEIGHT };
    let spare = row.w - width - GAP - if fight.environment.is_some() { 24.0 } else { 0.0 };
    let icon_width = if roomy && spare >= ICON { ICON } else { 0.0 };
    let mut plate = row.cut_left(if roomy { icon_width + width + GAP } else { row.w });
    let ground = if fight.is_night() { color::RED } else { color::PLATE.alpha(0.78) };
    ui.round(plate, if roomy { HEIGHT / 2.0 } else { 9.0 }, ground);
    if icon_width > 0.0 {
        ui.icon(icon, plate.cut_left(ICON).at(0.7, 0.5), ICON);
    }
    plate = plate.pad(0.0, 1.5).shift(if roomy { GAP } else { 0.0 }, 0.0);
    let line = plate.h / parts.len() as f32;
    for ((text, style), width) in parts.iter().zip(widths) {
        match roomy {
            true => ui.text(plate.cut_left(width), text, *style),
            false => ui.text(plate.cut_top(line), text, style.center()),
        };
    }
    if let Some(id) = fight.environment {
        let (at, size) = match roomy {
            true => (row.at(0.0, 0.5) + vec2(13.0, 0.0), HEIGHT),
            false => (view.layout.clock.at(0.0, 0.0) + vec2(0.0, CLOCK_HEIGHT) + MARK / 2.0, MARK),
        };
        let size = size * stir(ui, view, Source::Environment(id), Rect::square(at, size));
        ui.icon(art::icon(cx.content, cx.content.environments.key(id)), at, size);
    }
}

/// The relics held, once each, with how many there are of it.
pub fn relics(view: &CombatView) -> Vec<(RelicId, usize)> {
    let all = &view.build.relics;
    let firsts = all.iter().enumerate().filter(|&(i, relic)| !all[..i].contains(relic));
    firsts.map(|(_, &relic)| (relic, all.iter().filter(|&&held| held == relic).count())).collect()
}

/// A row of as many as fit, or just one, with a count of the rest.
fn draw_relics(ui: &mut Ui, cx: &Cx, view: &CombatView) {
    let (mut relics, mut room) = (relics(view), view.layout.relics);
    let (count, query) = (relics.len(), view.query(cx.content));
    let side = if view.layout.depth == Depth::Grand || !view.layout.roomy { 29.0 } else { 25.0 };
    let (mut row, rest) = match view.layout.roomy {
        true => {
            let mut row = room.cut_top(side);
            let rest = row.cut_right(if count as f32 * side > row.w { REST } else { 0.0 });
            (row, rest)
        }
        false => {
            let rest = room.cut_bottom(if count > 1 { 14.0 } else { 0.0 });
            (room.centered(side + 0.1, side), rest)
        }
    };
    let shown = count.min((row.w / side) as usize);
    // Where not all fit, one that shows a number stays in view, and above all one that just acted.
    relics.sort_by_key(|&(relic, _)| {
        let source = Source::Relic(relic);
        let counts = memory::badge(&query, source).is_some() && !query.is_used_up(source);
        (shown < count).then(|| (view.stirred.iter().any(|s| s.0 == source), counts))
    });
    let row = row.cut_right(shown as f32 * side);
    for (place, &(relic, held)) in row.columns(shown, 0.0).zip(&relics[count - shown..]) {
        let source = Source::Relic(relic);
        let (size, spent) = (side * stir(ui, view, source, place), query.is_used_up(source));
        ui.icon(art::relic_icon(cx.content, relic), place.center(), size).grey(f32::from(spent));
        let label = match memory::badge(&query, source) {
            Some(1000..) => Some(("1k+".into(), color::GOLD)),
            Some(n) => Some((n.to_string(), if spent { color::LILAC } else { color::GOLD })),
            None => (held > 1).then(|| (format!("×{held}"), color::PAPER)),
        };
        if let Some((text, ink)) = label {
            let corner = { place }.cut_bottom(14.0);
            ui.decor(|ui| ui.text(corner, &text, Style::inked(14.0).color(ink).right()));
        }
    }
    if shown < count {
        ui.text(rest, &format!("+{}", count - shown), Style::inked(14.0).color(color::LILAC));
    }
}

/// Lights something that has just acted, and returns how much to enlarge it.
pub fn stir(ui: &mut Ui, view: &CombatView, source: Source, rect: Rect) -> f32 {
    let age = view.stirred.iter().find(|&&(stirred, _)| stirred == source).map(|&(_, age)| age);
    let pulse = age.map_or(0.0, |age| ease::arc(ease::span(age, 0.0, 0.5)));
    ui.glow(rect.scale(2.4), color::GOLD).additive().alpha(pulse);
    if ui.motion.reduced { 1.0 } else { 1.0 + 0.45 * pulse }
}
