//! The plate on which a chain's damage is counted up while the wick burns.

use crate::scenes::common::words;
use crate::ui::{Art, Color, Picture, Rect, Style, Ui, color, ease, vec2};

/// How long it stays after the last term.
const LINGER: f32 = 0.85;
const CHIP: f32 = 34.0;
const HEIGHT: f32 = 92.0;

/// One term that has chimed in.
struct Chime {
    icon: Picture,
    name: String,
    added: String,
    /// Whether it took something away.
    is_loss: bool,
}

#[derive(Default)]
pub struct Count {
    total: i32,
    /// What the blocks alone came to. The further the total leaves it behind, the grander the plate.
    printed: i32,
    chimes: Vec<Chime>,
    /// Since the total last changed.
    age: f32,
}

impl Count {
    /// The blocks that have burnt so far add up to this.
    pub fn add_up(&mut self, total: i32) {
        (self.total, self.printed, self.age) = (total, total, 0.0);
    }

    pub fn chime(&mut self, (icon, name): (Picture, String), added: String, total: i32) {
        self.chimes.push(Chime { icon, name, added, is_loss: total < self.total });
        (self.total, self.age) = (total, 0.0);
    }

    pub fn chimes(&self) -> usize {
        self.chimes.len()
    }

    /// From 0, for no more than the blocks' own damage, to 1 for thirty times that.
    pub fn grandeur(&self) -> f32 {
        ((self.total.max(1) as f32 / self.printed.max(1) as f32).log2() / 5.0).clamp(0.0, 1.0)
    }

    /// Draws it over the top of the board; returns whether it is still there.
    pub fn frame(&mut self, ui: &mut Ui, board: Rect) -> bool {
        self.age += ui.dt;
        let grandeur = self.grandeur();
        let ink = color::PAPER.mix(color::GOLD, (grandeur * 3.0).min(1.0));
        let ink = ink.mix(Color::hex(0xFF8A3C), (grandeur * 2.0 - 1.0).max(0.0));
        let (number, style) = (words::grouped(self.total), Style::inked(36.0).color(ink));
        let scale = 0.8 + 0.6 * grandeur;
        let shown = self.chimes.len().min((board.w / CHIP) as usize - 1);
        let caption = self.chimes.last().map(|last| format!("{} [{}]", last.name, last.added));
        let (caption, small) =
            (caption.unwrap_or_default(), Style::inked(15.0).accent(color::GOLD));
        let widths = [ui.text_width(&number, style) * scale, ui.text_width(&caption, small)];
        let width = widths.into_iter().fold(shown as f32 * CHIP, f32::max).max(70.0) + 28.0;
        let height = if shown == 0 { 46.0 } else { HEIGHT + 28.0 * grandeur };
        let plate = Rect::new(board.center().x - width / 2.0, board.y + 2.0, width, height);
        let bump = if ui.motion.reduced { 0.0 } else { 1.0 - ease::span(self.age, 0.0, 0.12) };
        ui.faded((LINGER - self.age) / 0.15, |ui| {
            let blaze = grandeur * ui.motion.flash;
            ui.icon(Art::SceneryRays, plate.center(), board.w * 1.2).additive().alpha(blaze);
            ui.round(plate, 14.0, color::PLATE.alpha(0.94));
            ui.stroke(plate, 14.0, 1.5 + 2.0 * grandeur, ink);
            let mut area = plate.inset(4.0);
            let row = area.cut_bottom(if shown == 0 { 0.0 } else { CHIP - 4.0 });
            ui.text(area.cut_bottom(if shown == 0 { 0.0 } else { 18.0 }), &caption, small);
            // A comma hangs below the digits.
            area.cut_bottom(if shown == 0 { 0.0 } else { 12.0 * grandeur });
            // It is zoomed from one size, so that a new number seldom needs new glyphs mid-fight.
            ui.zoomed(area.center(), scale * (1.0 + 0.25 * bump), |ui| {
                ui.text(Rect::around(area.center(), 400.0, 44.0), &number, style)
            });
            let places = row.centered(shown as f32 * CHIP, row.h).columns(shown.max(1), 0.0);
            let chimes = &self.chimes[self.chimes.len() - shown..];
            for (index, (chime, place)) in chimes.iter().zip(places).enumerate() {
                let pop = if index + 1 == shown { bump } else { 0.0 };
                let at = place.center() - vec2(0.0, 6.0 * pop);
                ui.icon(chime.icon, at, 28.0)
                    .squash(1.0 + 0.5 * pop, 1.0 + 0.5 * pop)
                    .grey(f32::from(chime.is_loss));
            }
        });
        self.age < LINGER
    }
}
