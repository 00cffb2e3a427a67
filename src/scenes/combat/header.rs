//! The turn against par, the environment, and the relics.

use super::view::View;
use crate::content::{Goal, RelicId, Str};
use crate::rules::Source;
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::{Art, Rect, Style, Ui, color, ease, vec2};

const HEIGHT: f32 = 23.0;
/// Relics in a row overlap no further than this.
const LEAST_STEP: f32 = 17.0;

pub fn draw(ui: &mut Ui, cx: &Cx, view: &View) {
    draw_clock(ui, cx, view);
    draw_relics(ui, cx, view);
}

fn draw_clock(ui: &mut Ui, cx: &Cx, view: &View) {
    let fight = &view.fight;
    let (icon, limit) = match fight.goal {
        Goal::Survive(turns) => (Art::UiTrophy, Some(i32::from(turns))),
        _ if fight.is_night() || fight.par == Some(fight.turn) => {
            (Art::UiStatusNightfall, fight.par)
        }
        _ => (Art::UiHourglass, fight.par),
    };
    let count = limit.map_or(fight.turn.to_string(), |limit| format!("{}/{limit}", fight.turn));
    let text =
        if view.layout.roomy { cx.format(Str::CombatTurn, &[("turn", &count)]) } else { count };
    let last = fight.par == Some(fight.turn);
    let style = Style::new(15.0).color(if last { color::LANTERN } else { color::PAPER });

    let mut row = { view.layout.clock }.cut_top(HEIGHT);
    let mut plate = row.cut_left(ui.text_width(&text, style) + 30.0);
    if fight.is_night() {
        ui.round(plate, HEIGHT / 2.0, color::RED);
    } else {
        ui.plate(plate);
    }
    ui.icon(icon, plate.cut_left(23.0).center(), 20.0);
    ui.text(plate, &text, style.left());
    if let Some(id) = fight.environment {
        let at = row.at(0.0, 0.5) + vec2(14.0, 0.0);
        let size = 24.0 * stir(ui, view, Source::Environment(id), Rect::square(at, 24.0));
        ui.icon(art::icon(cx.content, cx.content.environments.key(id)), at, size);
    }
}

/// The relics held, once each.
pub fn relics(view: &View) -> Vec<RelicId> {
    let all = &view.build.relics;
    all.iter()
        .enumerate()
        .filter(|&(i, relic)| !all[..i].contains(relic))
        .map(|(_, &relic)| relic)
        .collect()
}

/// A row where there is room, and otherwise a pile with a count.
fn draw_relics(ui: &mut Ui, cx: &Cx, view: &View) {
    let (mut relics, room) = (relics(view), view.layout.relics);
    let count = relics.len();
    // One that just acted comes to the top of a pile.
    relics.sort_by_key(|&relic| {
        count > 3 && view.stirred.iter().any(|s| s.0 == Source::Relic(relic))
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
    for (place, &relic) in relics[count - shown..].iter().enumerate() {
        let at =
            vec2(row.right() - HEIGHT / 2.0 - step * (shown - 1 - place) as f32, row.center().y);
        let size = HEIGHT * stir(ui, view, Source::Relic(relic), Rect::square(at, HEIGHT));
        ui.icon(art::relic_icon(cx.content, relic), at, size);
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
pub fn stir(ui: &mut Ui, view: &View, source: Source, rect: Rect) -> f32 {
    let age = view.stirred.iter().find(|&&(stirred, _)| stirred == source).map(|&(_, age)| age);
    let pulse = age.map_or(0.0, |age| ease::arc(ease::span(age, 0.0, 0.5)));
    ui.glow(rect.scale(2.4), color::GOLD).additive().alpha(pulse);
    if ui.motion.reduced { 1.0 } else { 1.0 + 0.45 * pulse }
}
