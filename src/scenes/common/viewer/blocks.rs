//! The viewer's pages of the bag and the board.

use super::lists::heading;
use crate::content::{CardId, Family, Named, Str};
use crate::rules::{Cell, Run, SIDE};
use crate::scenes::Cx;
use crate::scenes::common::card::{mix_bar, share, unscaled};
use crate::scenes::common::{BlockLook, art, draw_card_block, notes};
use crate::ui::{Rect, Style, Ui, color, vec2};

const CELL: f32 = 68.0;
const NOTE: Style = Style::body().size(14.0).color(color::LILAC);

/// The colour mix of a full bag, its blocks, and how many of each are yet to fall.
pub fn bag(ui: &mut Ui, cx: &Cx, run: &Run, mut area: Rect) -> f32 {
    let (top, stock, mix) = (area.y, run.build.stock(cx.content), run.build.mix(cx.content));
    heading(ui, &mut area, &cx.format(Str::RunBagFull, &[("count", &stock.len())]));
    mix_bar(ui, area.cut_top(16.0), mix);
    for (&family, cell) in Family::ALL.iter().zip(area.cut_top(36.0).columns(mix.len(), 0.0)) {
        let mut cell = cell.centered(62.0, cell.h);
        ui.icon(art::tile(family), cell.cut_left(22.0).center(), 20.0);
        ui.text(cell, &format!("{}%", share(mix, family)), Style::new(15.0).left());
    }
    blocks(ui, cx, run, &mut area, "stock", &stock);
    area.cut_top(8.0);
    if !run.state.bag.is_empty() {
        heading(ui, &mut area, &cx.format(Str::RunBagLeft, &[("count", &run.state.bag.len())]));
        blocks(ui, cx, run, &mut area, "left", &run.state.bag);
    }
    ui.flow(&mut area, cx.text(Str::RunBagNote), NOTE, 4.0);
    area.y - top
}

/// Each kind of block with its count, sorted so that the bag's order stays a secret.
fn blocks(ui: &mut Ui, cx: &Cx, run: &Run, area: &mut Rect, id: &'static str, cards: &[CardId]) {
    let mut sorted = cards.to_vec();
    sorted.sort_by_key(|&card| (cx.content.cards[card].family, card));
    let kinds: Vec<_> = sorted.chunk_by(|a, b| a == b).collect();
    let columns = (area.w / CELL).max(1.0) as usize;
    for line in kinds.chunks(columns) {
        for (kind, place) in line.iter().zip(area.cut_top(48.0).columns(columns, 0.0)) {
            let (card, mut cell) = (kind[0], place);
            draw_card_block(ui, cx.content, card, cell.cut_left(42.0).center(), 40.0);
            unscaled(ui, |ui| ui.text(cell, &format!("×{}", kind.len()), Style::new(16.0).left()));
            if ui.target((id, cx.content.cards.key(card)), place).explain {
                ui.tooltip(place, &[notes::card(cx, card, run.build.level(card))]);
            }
        }
    }
}

/// The board as the next fight will find it, and a key to its blocks.
pub fn board(ui: &mut Ui, cx: &Cx, run: &Run, mut area: Rect) {
    let key = match ui.wide {
        true => area.cut_right(area.w * 0.4),
        false => area.cut_bottom((area.h - area.w).max(104.0)),
    };
    ui.scroll("key", key.inset(4.0), |ui, mut area| {
        let (top, board) = (area.y, &run.state.board);
        let cards: Vec<_> = Cell::all().filter_map(|cell| board[cell].card()).collect();
        blocks(ui, cx, run, &mut area, "lying", &cards);
        ui.flow(&mut area, cx.text(Str::RunBoardNote), NOTE, 4.0);
        area.y - top
    });
    let frame = Rect::square(area.center(), area.size().min_element());
    let grid = frame.inset(9.0);
    let size = grid.w / f32::from(SIDE);
    ui.round(frame.inset(3.0), 8.0, color::NIGHT);
    for cell in Cell::all() {
        let center = grid.at(0.0, 0.0) + (vec2(cell.col() as f32, cell.row() as f32) + 0.5) * size;
        if (cell.col() + cell.row()) % 2 == 0 {
            ui.fill(Rect::square(center, size), color::VIOLET.alpha(0.13));
        }
        let block = run.state.board[cell];
        let seal = block.card().and_then(|card| run.effect_index.seal(card));
        let look = BlockLook { seal, ..BlockLook::new(block, Rect::square(center, size * 0.93)) };
        look.draw_tile(ui, cx.content);
        look.draw_face(ui, cx.content);
    }
    ui.wood_frame(frame);
}
