//! What is written in an enemy's column: its intent, its marks, its HP and its statuses.

use super::columns::{CHIP, COUNTED_MARK, Column, MARK};
use super::health::Health;
use super::layout::Depth;
use super::sign_rows::SignRows;
use super::signs::{self, Aim};
use super::view::CombatView;
use crate::content::Tier;
use crate::rules::{Odds, Preview};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::scenes::common::signs::Sign;
use crate::ui::{Art, Color, Rect, Style, Ui, color, ease, vec2};

const IDLE_OPACITY: f32 = 0.65;

pub fn draw_enemy(ui: &mut Ui, cx: &Cx, view: &CombatView, index: usize, chain: Option<&Preview>) {
    let (enemy, actor) = (&view.fight.enemies[index], &view.enemies[index]);
    let (kind, column) = (&cx.content.enemies[enemy.kind], view.column(index));
    let fate = chain.and_then(|chain| chain.enemies.get(index));
    let (name, aim) = (cx.say(&kind.name), Aim::among_several(view, index));
    // Beside a chain that leaves it alone, the back row's mark would read as a second target.
    let aim = aim.filter(|&aim| aim == Aim::Front || fate.is_none_or(|fate| fate.hp_lost.max > 0));
    let is_boss = kind.tier == Tier::Boss;
    let health = Health {
        hp: enemy.hp,
        max: enemy.max_hp,
        draining: actor.draining_hp(),
        fate,
        aim,
        name: (is_boss && column.name.is_none()).then_some(name),
        is_furious: is_boss && enemy.raging,
    };
    health.draw(ui, column.bar);
    if actor.is_leaving() {
        return;
    }
    if let Some(place) = column.name {
        let style = Style::inked(14.0).color(if is_boss { color::GOLD } else { color::LILAC });
        ui.text(place, &ui.elided(place, name, style), style);
    }

    let shown = ease::span(actor.intent_age, 0.0, 0.22);
    let zoom = if ui.motion.reduced { 1.0 } else { 0.5 + 0.5 * ease::back_out(shown) };
    let intent = signs::intent(cx.content, view, index);
    let sigil = signs::sigil(cx.content, view, index);
    let rim = sigil.as_ref().map(|_| art::sigil_color(enemy.place));
    // A move that will never be made is faint, as the forecast leaves it out.
    let opacity = if view.intents[index].lasts == Odds::No { IDLE_OPACITY } else { 1.0 };
    let draw = |ui: &mut Ui| {
        ui.faded(opacity, |ui| draw_intent(ui, &intent, &column, view.layout.depth, rim))
    };
    if shown < 1.0 {
        let pivot = column.intent.at(0.5, 1.0);
        ui.decor(|ui| ui.faded(shown * 2.0, |ui| ui.zoomed(pivot, zoom, draw)));
    } else {
        draw(ui);
    }
    if let Some(sigil) = sigil {
        ui.faded(opacity, |ui| draw_sigil(ui, &sigil, column.sigil));
    }
    draw_badge(ui, column.badge, fate.map_or(Odds::No, |fate| fate.dies), aim);
    draw_statuses(ui, &signs::enemy_statuses(cx.content, view, index, chain), column.statuses);
}

/// The move in a bubble, whose `rim` has the colour of the enemy's marks on the board.
fn draw_intent(ui: &mut Ui, parts: &[Sign], column: &Column, depth: Depth, rim: Option<Color>) {
    let (room, line) = (column.intent.pad(1.5, 0.0), depth.line());
    // A short stage keeps to one line, unless that would hide a part of the move altogether.
    let terse = (depth == Depth::Short && !column.is_beside)
        .then(|| SignRows::fit(ui, parts, Rect { h: line, ..room }, line));
    let rows = terse.filter(|rows| rows.shows(parts));
    let rows = rows.unwrap_or_else(|| SignRows::fit(ui, parts, room, line));

    let mut room = column.intent;
    let width = (rows.width() + 9.0).min(room.w);
    if column.is_beside {
        room = room.cut_right(width);
    }
    let bubble = room.cut_bottom(rows.height()).centered(width, rows.height());
    let ground = color::PLATE.alpha(0.92);
    ui.round(bubble, 9.0, ground);
    match rim {
        Some(rim) => ui.stroke(bubble.inset(-0.5), 9.5, 1.6, rim),
        None => ui.stroke(bubble, 9.0, 1.0, color::VIOLET.alpha(0.7)),
    };
    if !column.is_beside {
        let tail = Rect::around(bubble.at(0.5, 1.0) + vec2(0.0, 2.5), 12.0, 5.0);
        ui.sprite_part(Art::ChromePointer, tail, Rect::new(0.0, 0.5, 1.0, 0.5))
            .silhouette(rim.unwrap_or(ground).alpha(0.92));
    }
    rows.draw(ui, bubble);
}

/// The count of its omens shows where there is room.
fn draw_sigil(ui: &mut Ui, sigil: &Sign, mut place: Rect) {
    let style = Style::inked(14.0).color(sigil.color);
    let is_counted = !sigil.label.is_empty()
        && place.w >= COUNTED_MARK - 2.0
        && MARK + ui.text_width(&sigil.label, style) <= place.w;
    if is_counted {
        ui.round(place.pad(0.0, 1.5), MARK / 2.0, color::PLATE.alpha(0.86));
    }
    ui.icon(sigil.art, place.cut_left(MARK).center(), MARK);
    if is_counted {
        ui.text(place.shift(-0.5, 0.0), &sigil.label, style);
    }
}

/// A skull if the chain would kill, faint if it only might; otherwise the target's mark.
fn draw_badge(ui: &mut Ui, place: Rect, dies: Odds, aim: Option<Aim>) {
    if dies != Odds::No {
        let (is_sure, throb) = (dies == Odds::Yes, 1.0 + ease::wave(ui.ambient, 0.7));
        let ground = if is_sure { color::RED } else { color::INK };
        ui.disc(place.center(), MARK / 2.0 + 1.0 + throb, ground);
        ui.sprite(Art::UiSkull, place).alpha(if is_sure { 1.0 } else { 0.55 });
    } else if let Some(aim) = aim {
        ui.sprite(aim.sign().art, place);
    }
}

/// Icons with numbers, in rows from the top of `room`.
pub fn draw_statuses(ui: &mut Ui, statuses: &[Sign], room: Rect) {
    if statuses.is_empty() {
        return;
    }
    let rows = SignRows::fit(ui, statuses, room.pad(1.0, 0.0), CHIP);
    let place = { room }.cut_top(rows.height()).centered(rows.width() + 4.0, rows.height());
    ui.round(place.pad(0.0, 0.5), CHIP / 2.0, color::PLATE.alpha(0.8));
    rows.draw(ui, place);
}
