//! The pictures for the rules, drawn from the game's own pieces.

use crate::content::{Content, Family, Hazard, Id, MAX_LEVEL, Named, Str, Verb};
use crate::rules::{Block, MIN_CHAIN};
use crate::scenes::Cx;
use crate::scenes::common::{BlockLook, art, draw_block, draw_card_block};
use crate::ui::{Art, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};

pub type Diagram = fn(&mut Ui, &Cx, Rect);

/// A block of the family that every new player knows.
fn block_of(content: &Content, family: Family) -> Block {
    let mut known = content.classes[Id::new(0)].deck.iter().chain(&content.rules.supply);
    let found = known.find(|&&card| content.cards[card].family == family);
    found.map_or(Block::Stone, |&card| Block::plain(card))
}

/// Two rows of blocks, with a wick through the cells of `path`.
fn board(ui: &mut Ui, cx: &Cx, rect: Rect, blocks: [Block; 12], path: &[usize]) {
    let rows = rect.centered(276.0, 92.0).rows(2, 0.0);
    let cells: Vec<Rect> = rows.flat_map(|row| row.columns(6, 0.0)).collect();
    let look = |index: usize| {
        let linked = f32::from(path.contains(&index));
        BlockLook {
            linked,
            dim: 0.5 * (1.0 - linked),
            ..BlockLook::new(blocks[index], cells[index].inset(2.5))
        }
    };
    (0..blocks.len()).for_each(|index| look(index).draw_tile(ui, cx.content));
    let points: Vec<Vec2> = path.iter().map(|&index| cells[index].center()).collect();
    ui.wick(&points, 7.0, 0.0);
    (0..blocks.len()).for_each(|index| look(index).draw_face(ui, cx.content));
    if let Some(&end) = points.last() {
        ui.icon(Art::UiFlame, end + vec2(16.0, -14.0), 30.0 + 2.0 * ease::wave(ui.ambient, 0.6));
    }
}

fn blocks(cx: &Cx) -> [Block; 5] {
    std::array::from_fn(|index| block_of(cx.content, Family::ALL[index]))
}

pub fn chain(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    board(ui, cx, rect, [r, r, b, g, r, b, y, b, r, r, y, g], &[0, 1, 8, 9, 4]);
    ui.icon(Art::UiHand, rect.at(0.8, 0.56), 42.0).rotate(-0.5);
}

pub fn spark(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let [r, b, g, y, _] = blocks(cx);
    board(ui, cx, rect, [g, b, Block::Spark, y, r, r, b, y, g, r, b, y], &[6, 1, 2, 9, 4, 5]);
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
    let mut actions = cx.content.enemies[enemy].intents.iter().flat_map(|intent| &intent.actions);
    let blow = actions
        .find(|action| action.verb == Verb::Damage)
        .map_or(0, |action| action.amount.value.at(1));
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
    let Some(awakens) = cx.content.cards[weapon].awakens else {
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
