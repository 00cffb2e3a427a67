//! How the map's paths, nodes, boss and labels look.

use super::layout::NODE;
use crate::content::{EnemyId, Id, Named, Stat, Str, describe};
use crate::rules::{NodeKind, Run};
use crate::scenes::Cx;
use crate::scenes::common::card::unscaled;
use crate::scenes::common::{art, backdrop};
use crate::ui::{Art, Color, Figure, Note, Rect, Style, Ui, Vec2, color, ease, vec2};

/// Every kind but the boss.
const LEGEND: [NodeKind; NodeKind::ALL.len() - 1] = {
    use NodeKind::*;
    [Fight, Elite, Event, Shop, Rest, Chest]
};

/// How a node or a path stands to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Walked,
    /// One step away.
    Next,
    Ahead,
    /// No path leads there any more.
    Lost,
}

/// A node's icon, name and explanation.
fn about(kind: NodeKind) -> (Art, Str, Str) {
    match kind {
        NodeKind::Fight => (Art::UiNodeFight, Str::RunNodeFight, Str::RunNodeFightTip),
        NodeKind::Elite => (Art::UiNodeElite, Str::RunNodeElite, Str::RunNodeEliteTip),
        NodeKind::Shop => (Art::UiNodeShop, Str::RunNodeShop, Str::RunNodeShopTip),
        NodeKind::Rest => (Art::UiNodeRest, Str::RunNodeRest, Str::RunNodeRestTip),
        NodeKind::Chest => (Art::UiNodeChest, Str::RunNodeChest, Str::RunNodeChestTip),
        NodeKind::Event => (Art::UiNodeEvent, Str::RunNodeEvent, Str::RunNodeEventTip),
        NodeKind::Boss => (Art::UiNodeBoss, Str::RunNodeBoss, Str::RunNodeBossTip),
    }
}

/// The strongest enemy in the act's last fight.
fn boss_of(cx: &Cx, run: &Run) -> Option<EnemyId> {
    let enemies = cx.content.encounters[run.map.boss].enemies();
    enemies.max_by_key(|&id| (cx.content.enemies[id].tier, cx.content.enemies[id].max_hp))
}

pub fn notes(cx: &Cx, run: &Run, kind: NodeKind) -> Vec<Note> {
    let (icon, name, tip) = about(kind);
    let boss = boss_of(cx, run).filter(|_| kind == NodeKind::Boss).map(|id| {
        let boss = &cx.content.enemies[id];
        let mut text = describe::text(&boss.desc, cx.lang());
        // Hearts are chosen an act ahead, so the blow that they must outlast is no surprise.
        let query = run.query(cx.content);
        let blow = query.scaled(boss.heaviest_sure_move(), Stat::EnemyDamagePercent);
        if blow > query.defense_cap() {
            text = format!("{text} {}", cx.format(Str::RunBossBlow, &[("n", &blow)]));
        }
        Note::new(describe::literal(cx.say(&boss.name)), text)
            .icon(art::enemy(cx.content, id, false))
    });
    [Note::new(cx.text(name), cx.text(tip)).icon(icon)].into_iter().chain(boss).collect()
}

/// A point on the gently bowed path between two places.
pub fn along(from: Vec2, to: Vec2, t: f32) -> Vec2 {
    let bow = (from.x * 0.37 + to.y * 0.61).sin() * 0.07;
    from.lerp(to, t) + (to - from).perp() * bow * ease::arc(t)
}

/// The way walked is a lit wick; the others are dashes of ink.
pub fn path(ui: &mut Ui, from: Vec2, to: Vec2, reach: Reach) {
    if reach == Reach::Walked {
        return ui.wick(&[from, to], 5.0, 0.0);
    }
    let (width, shade) = match reach {
        Reach::Next => (4.0, color::GOLD),
        Reach::Ahead => (3.0, Color::hex(0xB9AEE8)),
        _ => (2.5, color::LILAC.alpha(0.3)),
    };
    let dashes = (from.distance(to) / 11.0).round().max(1.0);
    let march = if reach == Reach::Next { (ui.ambient * 1.4).fract() } else { 0.0 };
    for (width, shade) in [(width + 3.0, color::INK.alpha(0.8)), (width, shade)] {
        for dash in 0..dashes as usize {
            let t = (dash as f32 + march) / dashes;
            ui.line(along(from, to, t), along(from, to, t + 0.34 / dashes), width, shade);
        }
    }
}

pub fn node(ui: &mut Ui, kind: NodeKind, center: Vec2, reach: Reach, hovered: bool) {
    let pulse = ease::wave(ui.ambient + center.x * 0.004, 1.3);
    let (radius, rim, ground) = match reach {
        Reach::Next => {
            (NODE / 2.0 + pulse + if hovered { 3.0 } else { 1.0 }, color::GOLD, 0x6A4C9C)
        }
        Reach::Walked => (17.0, color::LANTERN, 0x5A2C3C),
        Reach::Ahead if kind == NodeKind::Elite => (21.0, color::HURT, 0x4A2050),
        Reach::Ahead => (20.0, Color::hex(0x8E82D2), 0x352C78),
        Reach::Lost => (17.0, Color::hex(0x433A80), 0x1E1848),
    };
    if reach == Reach::Next {
        ui.glow(Rect::square(center, 112.0 + 10.0 * pulse), color::LANTERN.alpha(0.6)).additive();
    }
    ui.disc(center + vec2(0.0, 3.0), radius + 2.0, color::INK.alpha(0.6));
    ui.disc(center, radius + 2.0, color::INK);
    ui.disc(center, radius, rim).fade_down(rim.mix(color::INK, 0.3));
    ui.disc(center, radius - 2.5, Color::hex(ground))
        .fade_down(Color::hex(ground).mix(color::INK, 0.5));
    let spent = matches!(reach, Reach::Walked | Reach::Lost);
    ui.icon(about(kind).0, center, radius * 1.5).alpha(if spent { 0.5 } else { 1.0 });
    if reach == Reach::Walked {
        ui.icon(Art::UiCheck, center + vec2(12.0, 11.0), 17.0);
    }
}

pub fn boss(ui: &mut Ui, cx: &Cx, run: &Run, mut rect: Rect, reach: Reach) {
    let Some(id) = boss_of(cx, run) else { return };
    let (name, style) = (cx.say(&cx.content.enemies[id].name), Style::new(15.0));
    let label = rect.cut_bottom(24.0);
    let (feet, size) = (rect.at(0.5, 1.0) + vec2(0.0, 4.0), (rect.h + 12.0).min(rect.w + 10.0));
    let (light, rim) =
        if reach == Reach::Next { (color::LANTERN, color::GOLD) } else { (color::RED, color::RED) };
    let breath = ease::wave(ui.ambient, 1.9);
    ui.glow(Rect::square(rect.center(), size * 2.0), light.alpha(0.5 + 0.08 * breath));
    ui.shadow(feet, size * 0.8);
    Figure::idle(ui, art::enemy(cx.content, id, false), -1.0, 0.0).draw(ui, feet, size);
    unscaled(ui, |ui| {
        let mut plate = Rect::around(label.center(), ui.text_width(name, style) + 40.0, label.h);
        plate.x = plate.x.min(ui.safe.right() - plate.w);
        ui.round(plate, 12.0, color::PLATE);
        ui.stroke(plate, 12.0, 1.5, rim);
        ui.icon(Art::UiNodeBoss, plate.cut_left(24.0).center(), 24.0);
        ui.text(plate.shift(-2.0, 0.0), name, style);
    });
}

fn act_number(cx: &Cx, run: &Run) -> String {
    cx.format(Str::RunAct, &[("number", &(run.act.index() + 1))])
}

pub fn title(ui: &mut Ui, cx: &Cx, run: &Run, area: Rect) {
    let (number, name) = (act_number(cx, run), cx.say(&cx.content.acts[run.act].perk.name));
    let (small, large) = (Style::inked(15.0).color(color::LILAC), Style::inked(21.0));
    unscaled(ui, |ui| {
        let lead = ui.text_width(&number, small) + 8.0;
        let mut line = area.centered(lead + ui.text_width(name, large) + 4.0, area.h);
        ui.text(line.cut_left(lead), &number, small.left());
        ui.title(line, name, large.size);
    });
}

pub fn legend(ui: &mut Ui, cx: &Cx, area: Rect) {
    ui.round(area, 14.0, color::PLATE.alpha(0.72));
    for (kind, mut cell) in LEGEND.into_iter().zip(area.pad(4.0, 2.0).columns(LEGEND.len(), 0.0)) {
        let (icon, name, _) = about(kind);
        ui.icon(icon, cell.cut_top(23.0).center(), 22.0);
        ui.text(cell, cx.text(name), Style::new(14.0).color(color::LILAC));
    }
}

/// The act's name and its lesson, across the screen.
pub fn arrival(ui: &mut Ui, cx: &Cx, run: &Run) {
    let act = &cx.content.acts[run.act].perk;
    let middle = ui.safe.at(0.5, 0.45);
    let band = Rect::around(vec2(ui.full.center().x, middle.y), ui.full.w + 80.0, 190.0);
    ui.halo(band, 0.0, 26.0, color::PLATE.alpha(0.94));
    backdrop::rays(ui, middle - vec2(0.0, 20.0), 380.0, 0.7);
    let mut area = Rect::around(middle, (ui.safe.w - 32.0).min(380.0), 150.0);
    let number = area.cut_top(26.0);
    backdrop::clouds(ui, number.center(), 70.0);
    ui.text(number, &act_number(cx, run), Style::inked(20.0).color(color::LILAC));
    ui.title(area.cut_top(56.0), cx.say(&act.name), 44.0);
    ui.divider(area.cut_top(10.0).center(), area.w * 0.8, color::GOLD);
    ui.text(area, &describe::text(&act.desc, cx.lang()), Style::body().size(16.0).center());
}
