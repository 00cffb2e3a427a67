//! One block of the board: its family's tile, its card's icon, its seal, and any hazard.

use super::art;
use crate::content::{CardId, Content, Family, Named, SealId};
use crate::rules::{Block, Mark};
use crate::ui::{Art, Color, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};

/// How far a linked block's icon turns, so that the wick never hides it.
const LINKED_TILT: f32 = -0.384;
const MOST_PIPS: i32 = 4;

/// A block in some pose. Its layers can be drawn apart, to pass a wick between them.
#[derive(Clone, Copy, Debug)]
pub struct BlockLook {
    pub block: Block,
    pub rect: Rect,
    /// From 0 for plain to 1 for part of the chain.
    pub linked: f32,
    /// How far it has sunk into the board's colour, from 0 to 1.
    pub dim: f32,
    pub flash: f32,
    /// Whether the wick is long enough to enter, if this is an imp.
    pub lit: bool,
    pub seal: Option<SealId>,
}

impl BlockLook {
    pub fn new(block: Block, rect: Rect) -> BlockLook {
        BlockLook { block, rect, linked: 0.0, dim: 0.0, flash: 0.0, lit: false, seal: None }
    }

    /// Dimming darkens instead of fading, or the tile would show through the icon.
    fn shade(&self) -> Color {
        let alarming = matches!(self.block, Block::Bomb { .. });
        color::WHITE.mix(Color::hex(0x241E48), if alarming { 0.0 } else { self.dim })
    }

    pub fn tile_art(&self, content: &Content) -> Picture {
        match self.block {
            Block::Card(card, _) => art::tile(content.cards[card].family).into(),
            Block::Spark => Art::UiTileSpark.into(),
            Block::Stone => Art::UiHazardStone.into(),
            Block::Bomb { .. } => Art::UiHazardBomb.into(),
            Block::Imp(imp) => art::imp(content, imp.kind),
        }
    }

    pub fn draw_tile(&self, ui: &mut Ui, content: &Content) {
        let tile = self.tile_art(content);
        if self.block == Block::Spark {
            let pulse = 1.7 + 0.15 * ease::wave(ui.ambient, 1.1);
            ui.glow(self.rect.scale(pulse), color::GOLD.alpha(0.7 * (1.0 - self.dim))).additive();
        }
        if let Block::Bomb { turns, .. } = self.block {
            let throb = if turns <= 1 { 0.35 + 0.3 * ease::wave(ui.ambient, 0.6) } else { 0.0 };
            ui.glow(self.rect.scale(1.9 + throb), color::EMBER).additive();
        }
        if self.block.is_imp() && self.lit {
            ui.glow(self.rect.scale(1.8), color::GOLD.alpha(0.8)).additive();
        }
        if self.linked > 0.0 {
            ui.sprite(tile, self.rect.scale(1.1))
                .silhouette(Color::hex(0xFFE29A))
                .alpha(self.linked);
        }
        ui.sprite(tile, self.rect).tint(self.shade()).flash(self.flash);
    }

    /// A card's icon alone, with no hazard or cost.
    pub fn draw_icon(&self, ui: &mut Ui, content: &Content) {
        let Some(card) = self.block.card() else { return };
        let attack = content.cards[card].family == Family::Attack;
        let size =
            self.rect.size() * ease::lerp(if attack { 0.8 } else { 0.75 }, 0.86, self.linked);
        let face = Rect::around(self.rect.at(0.5, 0.477), size.x, size.y);
        let icon = ui.sprite(art::card_icon(content, card), face);
        icon.rotate(LINKED_TILT * self.linked).tint(self.shade()).flash(self.flash);
    }

    pub fn draw_face(&self, ui: &mut Ui, content: &Content) {
        match self.block {
            Block::Card(card, mark) => {
                self.draw_icon(ui, content);
                self.draw_joins(ui, content, card);
                if let Some(seal) = self.seal {
                    ui.icon(art::seal(content, seal), self.rect.at(0.19, 0.19), self.rect.w * 0.44)
                        .tint(self.shade());
                }
                if let Some(hazard) = self.block.hazard() {
                    ui.sprite(art::hazard(hazard), self.rect.scale(1.05)).tint(self.shade());
                }
                let frost = if mark == Mark::Frost { content.rules.frost_cost } else { 0 };
                self.draw_pips(ui, content.cards[card].cost + frost);
            }

            Block::Bomb { turns, damage } => {
                let zoom = (self.rect.w / 40.0).min(1.0);
                ui.zoomed(self.rect.center(), zoom, |ui| {
                    ui.decor(|ui| self.draw_fuse(ui, turns, damage))
                });
            }
            Block::Imp(imp) => self.draw_number(ui, imp.number),
            Block::Spark | Block::Stone => {}
        }
    }

    /// A small tile down its right edge for each further colour that it joins.
    fn draw_joins(&self, ui: &mut Ui, content: &Content, card: CardId) {
        let (card, stamped) = (&content.cards[card], self.seal.map(|id| content.seals[id].joins));
        let links = card.links.joined(stamped.unwrap_or_default());
        let others = Family::ALL.iter().filter(|&&other| other != card.family && links.has(other));
        for (nth, &other) in others.enumerate() {
            let at = self.rect.at(0.86, 0.15 + 0.23 * nth as f32);
            let chip = Rect::square(at, self.rect.w * 0.29);
            ui.sprite(art::tile(other), chip.scale(1.22))
                .silhouette(color::PAPER.mix(color::INK, self.dim));
            ui.sprite(art::tile(other), chip).tint(self.shade());
        }
    }

    /// The links that an imp asks for: light on dark, and the other way round once the wick has them.
    fn draw_number(&self, ui: &mut Ui, number: u8) {
        let (ground, edge, ink) = match self.lit {
            true => (color::GOLD, color::INK, color::UMBER),
            false => (color::INK, color::LILAC, color::PAPER),
        };
        let badge = Rect::square(self.rect.at(0.81, 0.81), 19.0);
        // Whole steps of zoom, so that a squash asks for no new glyphs.
        let zoom = (self.rect.size().min_element() / 41.0 * 8.0).round() / 8.0;
        ui.zoomed(badge.center(), zoom.clamp(0.25, 1.25), |ui| {
            ui.round(badge, 9.5, ground);
            ui.stroke(badge, 9.5, 1.3, edge);
            ui.decor(|ui| ui.text(badge, &number.to_string(), Style::new(15.0).color(ink)));
        });
    }

    /// A bomb's count, over a tag with the damage that it will deal.
    fn draw_fuse(&self, ui: &mut Ui, turns: u8, damage: u16) {
        let face = Rect::square(self.rect.center(), self.rect.w.max(40.0));
        let style = Style::inked(20.0).color(if turns <= 1 { color::GOLD } else { color::PAPER });
        ui.text(Rect::square(face.at(0.485, 0.46), 30.0), &turns.to_string(), style);
        let (text, style) = (format!("-{damage}"), Style::new(14.0));
        let tag = Rect::around(face.at(0.5, 0.86), ui.text_width(&text, style) + 7.0, 14.0);
        ui.round(tag.inset(-1.2), 8.0, color::INK);
        ui.round(tag, 7.0, color::RED);
        ui.text(tag, &text, style);
    }

    /// A block that costs more than 1 wears a pip for each energy.
    fn draw_pips(&self, ui: &mut Ui, cost: i32) {
        if cost < 2 {
            return;
        }
        let (unit, count) = (self.rect.w / 43.0, cost.min(MOST_PIPS) as f32);
        let size = vec2(3.0 + 8.4 * count, 11.0) * unit;
        let plate =
            Rect::new(self.rect.right() - size.x, self.rect.bottom() - size.y, size.x, size.y);
        ui.round(plate, size.y, color::INK);
        for pip in plate.pad(1.5 * unit, 0.0).columns(count as usize, 0.0) {
            let gold = color::GOLD.mix(color::INK, self.dim);
            ui.icon(Art::ChromeDisc, pip.center(), 6.2 * unit).tint(gold);
        }
    }
}

pub fn draw_block(ui: &mut Ui, content: &Content, block: Block, center: Vec2, size: f32) {
    let look = BlockLook::new(block, Rect::square(center, size));
    look.draw_tile(ui, content);
    look.draw_face(ui, content);
}

/// A card as it looks on the board; a passive is just its icon.
pub fn draw_card_block(ui: &mut Ui, content: &Content, card: CardId, center: Vec2, size: f32) {
    if content.cards[card].is_block() {
        draw_block(ui, content, Block::plain(card), center, size);
    } else {
        ui.icon(art::card_icon(content, card), center, size * 0.92);
    }
}

/// The small sign, in a cell's corner, of the block that will land there.
pub fn draw_chip(ui: &mut Ui, content: &Content, cell: Rect, block: Option<Block>) {
    let chip = Rect::square(cell.at(0.21, 0.79), cell.w * 0.36);
    // A new block stays hidden, so its chip is hollow.
    let Some(block) = block else {
        ui.round(chip.scale(0.86), chip.w, color::NIGHT);
        ui.stroke(chip.scale(0.66), chip.w, 1.2, color::LILAC.alpha(0.75));
        return;
    };
    // The tile alone says what can join what, and icons this small would only be noise.
    let tile = BlockLook::new(block, chip).tile_art(content);
    let chip = if block.card().is_some() { chip } else { chip.scale(1.3) };
    ui.sprite(tile, chip.scale(1.26)).silhouette(color::NIGHT);
    ui.sprite(tile, chip);
}
