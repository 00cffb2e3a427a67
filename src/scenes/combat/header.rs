//! The turn against par, the environment, and the relics.

use super::view::CombatView;
use crate::content::{Goal, RelicId, Str};
use crate::rules::Source;
use crate::scenes::Cx;
use crate::scenes::common::{art, memory};
use crate::ui::{Art, Rect, Style, Ui, color, ease, vec2};

const HEIGHT: f32 = 23.0;
const LINE: f32 = 15.0;
const GAP: f32 = 6.0;
const ICON: f32 = 18.0;
/// Relics in a row overlap no further than this.
const LEAST_STEP: f32 = 17.0;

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
    (row.y, row.h) = match parts.len() {
        2 if !roomy => (row.y - 4.0, 2.0 * LINE + 3.0),
        _ => (row.y, HEIGHT),
    };
    let spare = row.w - width - GAP - if fight.environment.is_some() { 24.0 } else { 0.0 };
    let icon_width = if roomy && spare >= ICON { ICON } else { 0.0 };
    let mut plate = row.cut_left(icon_width + width + GAP);
    let ground = if fight.is_night() { color::RED } else { color::PLATE.alpha(0.78) };
    ui.round(plate, if roomy { HEIGHT / 2.0 } else { 9.0 }, ground);
    if icon_width > 0.0 {
        ui.icon(icon, plate.cut_left(ICON).at(0.7, 0.5), 20.0);
    }
    plate = plate.pad(0.0, 1.5).shift(GAP, 0.0);
    let line = plate.h / parts.len() as f32;
    for ((text, style), width) in parts.iter().zip(widths) {
        ui.text(if roomy { plate.cut_left(width) } else { plate.cut_top(line) }, text, *style);
    }
    if let Some(id) = fight.environment {
        let at = row.at(0.0, 0.5) + vec2(13.0, 0.0);
        let size = 24.0 * stir(ui, view, Source::Environment(id), Rect::square(at, 24.0));
        ui.icon(art::icon(cx.content, cx.content.environments.key(id)), at, size);
    }
}

/// The relics held, once each, with how many there are of it.
pub fn relics(view: &CombatView) -> Vec<(RelicId, usize)> {
    let all = &view.build.relics;
    let firsts = all.iter().enumerate().filter(|&(i, relic)| !all[..i].contains(relic));
    firsts.map(|(_, &relic)| (relic, all.iter().filter(|&&held| held == relic).count())).collect()
}

/// A row where there is room, and otherwise a pile with a count.
fn draw_relics(ui: &mut Ui, cx: &Cx, view: &CombatView) {
    let (mut relics, room) = (relics(view), view.layout.relics);
    let count = relics.len();
    let query = view.query(cx.content);
    // One that shows a number comes to the top of a pile, and over it one that just acted.
    relics.sort_by_key(|&(relic, _)| {
        let source = Source::Relic(relic);
        let counts = memory::badge(&query, source).is_some() && !query.is_used_up(source);
        (count > 3).then(|| (view.stirred.iter().any(|s| s.0 == source), counts))
    });
    let (row, shown) = match view.layout.roomy {
        true if count as f32 * LEAST_STEP < room.w - 8.0 => ({ room }.cut_top(HEIGHT), count),
        true => {
            let row = { room }.cut_top(HEIGHT).cut_left(room.w - 30.0);
            (row, ((row.w - 8.0) / LEAST_STEP) as usize)
        }
        false => (
            room.centered(room.w, HEIGHT).shift(0.0, if count > 3 { -7.0 } else { 0.0 }),
            count.min(3),
        ),
    };
    let step = ((row.w - HEIGHT) / (shown.max(2) - 1) as f32).min(HEIGHT + 2.0);
    for (place, &(relic, held)) in relics[count - shown..].iter().enumerate() {
        let at =
            vec2(row.right() - HEIGHT / 2.0 - step * (shown - 1 - place) as f32, row.center().y);
        let size = HEIGHT * stir(ui, view, Source::Relic(relic), Rect::square(at, HEIGHT));
        let spent = query.is_used_up(Source::Relic(relic));
        ui.icon(art::relic_icon(cx.content, relic), at, size).grey(f32::from(spent));
        let label = match memory::badge(&query, Source::Relic(relic)) {
            Some(1000..) => Some(("1k+".into(), color::GOLD)),
            Some(n) => Some((n.to_string(), if spent { color::LILAC } else { color::GOLD })),
            None => (held > 1).then(|| (format!("×{held}"), color::PAPER)),
        };
        if let Some((text, ink)) = label.filter(|_| step >= LEAST_STEP || place + 1 == shown) {
            let corner = Rect::around(at + vec2(-2.0, 7.0), HEIGHT + 4.0, 14.0);
            ui.decor(|ui| ui.text(corner, &text, Style::inked(14.0).color(ink)));
        }
    }
    if shown < count {
        let place = if view.layout.roomy {
            { room }.cut_top(HEIGHT).cut_right(30.0)
        } else {
            { room }.cut_bottom(17.0)
        };
        ui.text(place, &format!("+{}", count - shown), Style::inked(14.0).color(color::LILAC));
    }
}

/// Lights something that has just acted, and returns how much to enlarge it.
pub fn stir(ui: &mut Ui, view: &CombatView, source: Source, rect: Rect) -> f32 {
    let age = view.stirred.iter().find(|&&(stirred, _)| stirred == source).map(|&(_, age)| age);
    let pulse = age.map_or(0.0, |age| ease::arc(ease::span(age, 0.0, 0.5)));
    ui.glow(rect.scale(2.4), color::GOLD).additive().alpha(pulse);
    if ui.motion.reduced { 1.0 } else { 1.0 + 0.45 * pulse }
}
