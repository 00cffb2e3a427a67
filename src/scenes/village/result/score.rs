//! What a result card leads with: the score, the best chain on its board, and the score's parts.

use crate::content::{Content, Family, RunStat, Str, Worth, describe};
use crate::rules::{BestChain, Cell, PastBlock, SIDE, Summary, split_ring};
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, GAP, NOTE, heading};
use crate::scenes::common::{art, words};
use crate::ui::{Art, Color, Picture, Rect, Style, Ui, color, ease};

/// When the score counts up and the wick is drawn, and how long both take.
const REVEAL: (f32, f32) = (0.05, 0.7);

/// The run's picture, with its score on one side and its best chain on the other.
pub fn headline(ui: &mut Ui, cx: &Cx, run: &Summary, rect: Rect) {
    let (art, focus) = if run.won { (Art::EventsVictory, 0.3) } else { (Art::EventsDefeat, 1.0) };
    let share = (rect.h / rect.w * 1.8).min(1.0);
    let part = Rect::new(0.0, (1.0 - share) * focus, 1.0, share);
    parts::framed(ui, rect, |ui| {
        ui.sprite_part(art, rect, part);
        ui.fill(rect, color::NIGHT.alpha(0.72)).fade_right(color::NIGHT.alpha(0.05));
    });
    let shown = ease::span(ui.age * ui.motion.speed, REVEAL.0, REVEAL.1);
    let mut side = rect.inset(7.0);
    if let Some(chain) = &run.best_chain {
        let edge = side.h.min(side.w * 0.5);
        board(ui, cx.content, chain, side.cut_right(edge).centered(edge, edge), shown);
        side.cut_right(4.0);
        let length = split_ring(&chain.path).0.len();
        let damage = words::grouped(run.stats.get(RunStat::BestChain));
        let line = cx.format(Str::CareerChainFigures, &[("length", &length), ("damage", &damage)]);
        // The band cannot grow, so its words keep their size.
        let small = Style::inked(14.0 / ui.text_scale);
        ui.text(side.cut_bottom(36.0), &line, small.wrap());
        ui.text(side.cut_bottom(18.0), cx.text(Str::CareerBestChain), small.color(color::LANTERN));
    }
    let mut side = side.centered(side.w, 76.0);
    let label = side.cut_top(24.0);
    let (word, ink) = match run.is_best {
        true => (Str::CareerNewBest, color::HEAL),
        false => (Str::CareerScore, color::PAPER),
    };
    ui.text(label, cx.text(word), Style::inked(17.0 / ui.text_scale).color(ink));
    let total = run.score(cx.content).total();
    let counted = if shown < 1.0 { (total as f32 * shown) as i32 } else { total };
    let digits = words::grouped(total).len() as f32;
    let size = (side.w / digits * 1.5).min(42.0) / ui.text_scale;
    ui.glow(side.scale(1.3), color::EMBER.alpha(0.4 * shown)).additive();
    ui.title(side, &words::grouped(counted), size);
}

/// `shown` is the share of the wick that has been drawn.
fn board(ui: &mut Ui, content: &Content, chain: &BestChain, rect: Rect, shown: f32) {
    ui.round(rect, 6.0, color::PLATE);
    ui.stroke(rect, 6.0, 1.5, Color::hex(0xD59A4A));
    let inner = rect.inset(4.0);
    let pitch = inner.w / SIDE as f32;
    let middle = |index: i32| (index as f32 + 0.5) / SIDE as f32;
    let center = |cell: Cell| inner.at(middle(cell.col()), middle(cell.row()));
    let path = &chain.path[..(chain.path.len() as f32 * shown).ceil() as usize];
    for &cell in path {
        ui.glow(Rect::square(center(cell), pitch * 2.4), color::EMBER.alpha(0.7)).additive();
    }
    for (cell, block) in Cell::all().zip(&chain.blocks) {
        let shade = if path.contains(&cell) { color::WHITE } else { Color::hex(0x6A6490) };
        for (picture, share) in layers(content, block) {
            ui.icon(picture, center(cell), pitch * share).tint(shade);
        }
    }
    let points = Vec::from_iter(path.iter().copied().map(center));
    ui.wick(&points, pitch * 0.16, 0.0);
    if let Some(&tip) = points.last() {
        let flicker = 1.0 + 0.06 * ease::wave(ui.ambient, 0.37);
        ui.figure(Art::UiFlame, tip, pitch * 1.15).squash(1.0, flicker);
    }
}

/// A block's pictures from the bottom up, each with its share of the cell. Its pack may be away.
fn layers(content: &Content, block: &PastBlock) -> impl Iterator<Item = (Picture, f32)> {
    let (tile, icon) = match block {
        PastBlock::Card(key) => {
            let family = content.cards.find(key).map(|id| content.cards[id].family);
            (art::tile(family.unwrap_or(Family::Attack)).into(), Some(art::icon(content, key)))
        }
        PastBlock::Imp(key) => (
            content.imps.find(key).map_or(Art::ImpsUnknown.into(), |id| art::imp(content, id)),
            None,
        ),
        PastBlock::Spark => (Art::UiTileSpark.into(), None),
        PastBlock::Stone => (Art::UiHazardStone.into(), None),
        PastBlock::Bomb => (Art::UiHazardBomb.into(), None),
    };
    [(tile, 0.96)].into_iter().chain(icon.map(|icon| (icon, 0.74)))
}

/// A line for each part that scored: its name, the run's figure and the points.
pub fn parts(ui: &mut Ui, cx: &Cx, run: &Summary, area: &mut Rect) {
    let score = run.score(cx.content);
    if score.0.is_empty() {
        return;
    }
    heading(ui, area, cx.text(Str::CareerScore), &words::grouped(score.total()));
    for (index, &(id, points)) in score.0.iter().enumerate() {
        let part = &cx.content.scores[id];
        let (name, figure) = (describe::literal(cx.say(&part.name)), run.stats.get(part.feat));
        let label = match part.worth {
            Worth::Percent(each) => {
                format!("{name} [+{}%]", each.saturating_mul(figure / part.every))
            }
            Worth::Points(_) if part.feat == RunStat::Won => name,
            Worth::Points(_) => format!("{name} [{}]", words::grouped(figure)),
        };
        let (points, style) = (words::grouped(points), Style::new(15.0).right());
        let width = ui.text_width(&points, style) + 8.0;
        let height = ui.text_height(&label, area.w - width - 12.0, NOTE) + 5.0;
        let row = area.cut_top(height);
        ui.round(row, 5.0, color::PLATE.alpha(if index % 2 == 0 { 0.5 } else { 0.0 }));
        let mut row = row.pad(6.0, 0.0);
        ui.text(row.cut_right(width), &points, style);
        ui.text(row, &label, NOTE.middle());
    }
    area.cut_top(GAP);
}
