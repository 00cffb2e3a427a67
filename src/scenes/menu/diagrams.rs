//! The pictures for the rules, drawn from the game's own pieces.

use crate::content::{Content, Family, Hazard, Id, MAX_LEVEL, Named, Str};
use crate::rules::{Block, Imp, MIN_CHAIN, Place};
use crate::scenes::Cx;
use crate::scenes::common::{BlockLook, art, draw_block, draw_card_block, draw_chip};
use crate::ui::{Art, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};
use std::f32::consts::FRAC_PI_2;

pub type Diagram = fn(&mut Ui, &Cx, Rect);

/// A block of the family that every new player knows.
fn block_of(content: &Content, family: Family) -> Block {
    let mut known = content.classes[Id::new(0)].deck.iter().chain(&content.rules.supply);
    let found = known.find(|&&card| content.cards[card].family == family);
    found.map_or(Block::Stone, |&card| Block::plain(card))
}

/// Two rows of blocks, with a wick through the cells of `path`. Returns the cells.
fn board(ui: &mut Ui, cx: &Cx, rect: Rect, blocks: &[Block], path: &[usize]) -> Vec<Rect> {
    let across = blocks.len() / 2;
    let rows = rect.centered(46.0 * across as f32, 92.0).rows(2, 0.0);
    let cells = Vec::from_iter(rows.flat_map(|row| row.columns(across, 0.0)));
    draw_cells(ui, cx, &cells, blocks, path);
    cells
}

fn draw_cells(ui: &mut Ui, cx: &Cx, cells: &[Rect], blocks: &[Block], path: &[usize]) {
    let look = |index: usize| {
        let linked = f32::from(path.contains(&index));
        BlockLook {
            linked,
            dim: if path.is_empty() || blocks[index].is_imp() { 0.0 } else { 0.5 * (1.0 - linked) },
            ..BlockLook::new(blocks[index], cells[index].scale(0.89))
        }
    };
    (0..blocks.len()).for_each(|index| look(index).draw_tile(ui, cx.content));
    let points: Vec<Vec2> = path.iter().map(|&index| cells[index].center()).collect();
    let unit = cells[0].w / 46.0;
    ui.wick(&points, 7.0 * unit, 0.0);
    (0..blocks.len()).for_each(|index| look(index).draw_face(ui, cx.content));
    if let Some(&end) = points.last() {
        ui.icon(
            Art::UiFlame,
            end + vec2(16.0, -14.0) * unit,
            unit * (30.0 + 2.0 * ease::wave(ui.ambient, 0.6)),
        );
    }
}

fn blocks(cx: &Cx) -> [Block; 5] {
    std::array::from_fn(|index| block_of(cx.content, Family::ALL[index]))
}

pub fn chain(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    board(ui, cx, rect, &[r, r, b, g, r, b, y, b, r, r, y, g], &[0, 1, 8, 9, 4]);
    ui.icon(Art::UiHand, rect.at(0.8, 0.56), 42.0).rotate(-0.5);
}

pub fn spark(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    board(ui, cx, rect, &[g, b, Block::Spark, y, r, r, b, y, g, r, b, y], &[6, 1, 2, 9, 4, 5]);
}

/// An arrow from one part of a picture to what comes of it.
fn leads_to(ui: &mut Ui, at: Vec2) {
    ui.icon(Art::ChromeArrow, at, 20.0).tint(color::GOLD);
}

pub fn omens(ui: &mut Ui, cx: &Cx, mut rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    let cells = board(ui, cx, rect.cut_left(188.0), &[b, g, r, y, r, r, b, r], &[4, 5, 2, 7]);
    for index in [5, 2] {
        ui.sprite(art::omen(Place::FrontLeft), cells[index].scale(1.04));
    }
    leads_to(ui, rect.cut_left(22.0).center());
    ui.figure(art::enemy(cx.content, cx.content.active_enemy, false), rect.at(0.5, 0.97), 76.0);
    ui.icon(Art::UiStagger, rect.at(0.5, 0.19), 36.0);
}

pub fn candle(ui: &mut Ui, cx: &Cx, mut rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    let side = rect.cut_right(54.0);
    for mut cell in board(ui, cx, rect, &[g, r, b, r, y, b, y, r, g, b], &[]).split_off(5) {
        ui.fill(cell, color::LANTERN.alpha(0.0)).fade_down(color::LANTERN.alpha(0.45));
        ui.sprite(Art::BoardWax, cell.cut_bottom(cell.h * 0.3));
    }
    ui.icon(Art::ChromeArrow, side.at(0.5, 0.22), 26.0).rotate(FRAC_PI_2).tint(color::GOLD);
    ui.icon(Art::UiCandle, side.at(0.5, 0.7), 48.0);
}

/// The first kind of imp with this number on it, or a stone where there is no kind.
fn imp(cx: &Cx, number: u8) -> Block {
    let imp = |kind| Block::Imp(Imp { kind, number, master: 0, gone: false });
    cx.content.imps.ids().next().map_or(Block::Stone, imp)
}

pub fn imps(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    let blocks = [r, r, r, g, y, b, y, b, g, imp(cx, 3), r, b];
    let cells = board(ui, cx, rect, &blocks, &[0, 1, 2, 9, 10]);
    for (count, cell) in (1..=3).zip(cells) {
        ui.text(Rect::square(cell.at(0.8, 0.78), 22.0), &format!("{count}"), Style::inked(18.0));
    }
}

pub fn ring(ui: &mut Ui, cx: &Cx, mut rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    let rows = rect.cut_left(170.0).centered(155.0, 93.0).rows(3, 0.0);
    let cells = Vec::from_iter(rows.flat_map(|row| row.columns(5, 0.0)));
    let blocks = [g, r, r, y, b, r, Block::Stone, g, r, y, b, r, r, b, g];
    ui.round(cells[6].union(cells[7]).inset(-2.0), 7.0, color::EMBER.alpha(0.8));
    draw_cells(ui, cx, &cells, &blocks, &[1, 2, 8, 12, 11, 5, 1]);
    leads_to(ui, rect.cut_left(22.0).center());
    ui.icon(Art::UiFlame, rect.at(0.3, 0.5), 52.0);
    ui.icon(Art::BoardOil, rect.at(0.74, 0.56), 36.0);
}

pub fn oil(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let power = cx.content.classes[cx.profile().chosen_class(cx.content)].power;
    let icons = [Art::UiOmen, Art::BoardOil, Art::BoardLanternFull].map(Picture::from);
    let icons = Vec::from_iter(icons.into_iter().chain(power.map(|id| art::power(cx.content, id))));
    sequence(ui, rect, &icons, Art::ChromeArrow, 52.0);
}

pub fn fall(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    let blocks = [y, b, g, b, y, r, b, r, r, r, b, g];
    let cells = board(ui, cx, rect, &blocks, &[7, 8, 9]);
    for above in 1..=3 {
        draw_chip(ui, cx.content, cells[above], None);
        draw_chip(ui, cx.content, cells[above + 6], Some(blocks[above]));
    }
}

/// Spreads items along `rect`, each with a label under it.
fn labelled(ui: &mut Ui, rect: Rect, labels: &[&str], mut draw: impl FnMut(&mut Ui, usize, Vec2)) {
    for (index, (mut cell, label)) in rect.columns(labels.len(), 0.0).zip(labels).enumerate() {
        ui.text(cell.cut_bottom(30.0).shift(0.0, -3.0), label, Style::new(14.0));
        draw(ui, index, cell.at(0.5, 0.58));
    }
}

pub fn families(ui: &mut Ui, cx: &Cx, rect: Rect) {
    use Str::*;
    let names = [VillageAttack, VillageGuard, VillageHeal, VillageGold, VillageBoost];
    labelled(ui, rect, &names.map(|name| cx.text(name)), |ui, index, center| {
        draw_block(ui, cx.content, blocks(cx)[index], center, 48.0);
    });
}

pub fn hazards(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let names = [Str::VillageStone, Str::VillageFrost, Str::VillageCurse, Str::VillageBomb];
    labelled(ui, rect, &names.map(|name| cx.text(name)), |ui, index, center| {
        if matches!(Hazard::ALL[index], Hazard::Frost | Hazard::Curse) {
            draw_block(ui, cx.content, blocks(cx)[0], center, 48.0);
        }
        ui.icon(art::hazard(Hazard::ALL[index]), center, 50.0);
    });
}

/// A bar for each length of chain, as tall as its bonus.
pub fn bonus(ui: &mut Ui, cx: &Cx, rect: Rect) {
    const LENGTHS: usize = 6;
    for (step, mut column) in rect.pad(0.0, 3.0).columns(LENGTHS, 4.0).enumerate() {
        let length = MIN_CHAIN + step;
        let label = column.cut_bottom(22.0);
        ui.icon(art::tile(Family::Attack), label.at(0.28, 0.5), 17.0);
        ui.text(label.shift(8.0, 0.0), &length.to_string(), Style::new(15.0));
        let bar = column.cut_bottom(12.0 + 8.0 * step as f32).pad(8.0, 0.0);
        ui.round(bar, 4.0, color::GOLD).fade_down(color::EMBER);
        let times = cx.content.rules.chain_bonus(length) as f32 / 100.0;
        ui.text(column.cut_bottom(20.0), &format!("x{times}"), Style::new(14.0).color(color::GOLD));
    }
}

fn hero(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let class = cx.profile().chosen_class(cx.content);
    ui.figure(art::hero(cx.content, class), rect.at(0.14, 0.95), 86.0);
}

pub fn intent(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let enemy = cx.content.active_enemy;
    let blow = cx.content.enemies[enemy].first_attack();
    hero(ui, cx, rect);
    ui.icon(art::tile(Family::Guard), rect.at(0.35, 0.58), 40.0);
    ui.figure(art::enemy(cx.content, enemy, false), rect.at(0.86, 0.95), 88.0);
    ui.counter(
        Rect::around(rect.at(0.6, 0.28), 70.0, 34.0),
        Art::UiIntentAttack,
        &blow.to_string(),
        color::PAPER,
    );
    ui.icon(Art::ChromeArrow, rect.at(0.56, 0.64), 36.0).flip(true).tint(color::HURT);
}

pub fn rows(ui: &mut Ui, cx: &Cx, rect: Rect) {
    hero(ui, cx, rect);
    let places =
        [(vec2(0.82, 0.72), 66.0, Art::UiTargetBack), (vec2(0.52, 0.95), 80.0, Art::UiTargetFront)];
    for ((kind, _), (at, size, mark)) in
        cx.content.enemies.iter().take(2).collect::<Vec<_>>().into_iter().rev().zip(places)
    {
        let feet = rect.at(at.x, at.y);
        ui.shadow(feet, size * 0.7);
        ui.figure(art::enemy(cx.content, kind, false), feet, size);
        ui.icon(mark, feet + vec2(size * 0.5, -size * 0.72), 28.0);
    }
}

/// Icons in a row, with a smaller one between each and the next.
fn sequence(ui: &mut Ui, rect: Rect, icons: &[Picture], between: Art, size: f32) {
    for (index, (cell, &icon)) in rect.columns(icons.len(), 0.0).zip(icons).enumerate() {
        ui.icon(icon, cell.center(), size);
        if index > 0 {
            ui.icon(between, cell.at(0.0, 0.5), size * 0.36).tint(color::GOLD);
        }
    }
}

pub fn nightfall(ui: &mut Ui, _cx: &Cx, rect: Rect) {
    let icons = [Art::UiHourglass, Art::UiStatusNightfall, Art::UiStatusStrength];
    sequence(ui, rect, &icons.map(Picture::from), Art::ChromeArrow, 62.0);
}

pub fn road(ui: &mut Ui, _cx: &Cx, rect: Rect) {
    use Art::*;
    let nodes = [UiNodeFight, UiNodeEvent, UiNodeShop, UiNodeRest, UiNodeBoss];
    sequence(ui, rect, &nodes.map(Picture::from), ChromeArrow, 44.0);
}

pub fn awakening(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let weapon = cx.content.classes[Id::new(0)].weapon;
    let Some(awakens) = cx.content.cards[weapon].awakens.first() else {
        ui.icon(Art::UiChestOpen, rect.center(), 90.0);
        return;
    };
    let top = cx.format(Str::CommonLevel, &[("level", &MAX_LEVEL)]);
    let labels = [
        &top,
        cx.text(Str::VillagePartner),
        cx.text(Str::VillageChest),
        cx.text(Str::VillageAwakened),
    ];
    labelled(ui, rect, &labels, |ui, index, center| {
        match [Some(weapon), Some(awakens.partner), None, Some(awakens.into)][index] {
            Some(card) => draw_card_block(ui, cx.content, card, center, 48.0),
            None => _ = ui.icon(Art::UiChestClosed, center, 58.0),
        }
        if let Some(sign) = [Art::ChromePlus, Art::ChromePlus, Art::ChromeArrow].get(index) {
            ui.icon(*sign, center + vec2(rect.w / 8.0, 0.0), 17.0).tint(color::GOLD);
        }
    });
}
