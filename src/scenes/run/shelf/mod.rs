//! A screen of small cards, with the selected one shown in full: shops, and choosing a held card.

mod layout;
mod tile;

pub use tile::Tile;

use super::clock::Clock;
use super::{hand, header};
use crate::host::Haptic;
use crate::rules::Run;
use crate::scenes::Cx;
use crate::scenes::common::backdrop;
use crate::scenes::common::card::{Face, circle_with_wick, unscaled};
use crate::ui::audio::Sfx;
use crate::ui::{Button, Note, Picture, Rect, Style, Ui, color, ease};
use layout::Layout;
use tile::GAP;

const WICK_SECONDS: f32 = 0.3;

/// What a shelf shows.
pub struct Stock<'a> {
    pub picture: Picture,
    pub title: &'a str,
    /// Shown in the card's place until something is selected.
    pub prompt: &'a str,
    pub tiles: Vec<Tile>,
    /// Whether each tile bears its name, as things that the player may never have seen must.
    pub named: bool,
    /// The button `leave`, if there is a way out.
    pub leave: Option<Button<'a>>,
    /// The label of the button `confirm`; an error is why it cannot be pressed.
    pub confirm: Result<String, String>,
}

pub enum Answer {
    Take(usize),
    Leave,
}

#[derive(Default)]
pub struct Shelf {
    pub selected: Option<usize>,
    age: Clock,
    wick: Clock,
}

impl Shelf {
    /// Draws the whole screen, with the targets `tile-N`, `confirm` and `leave`.
    pub fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, stock: &Stock) -> Option<Answer> {
        self.age.tick(ui, 0.7);
        self.wick.tick(ui, WICK_SECONDS);
        let layout = Layout::new(header::below(ui), ui.wide, stock.tiles.len(), stock.named);
        backdrop::night_round(ui, cx, layout.banner);
        backdrop::framed(ui, stock.picture, layout.banner, stock.title);
        let shown = self.selected.and_then(|index| stock.tiles.get(index));
        draw_detail(ui, cx, shown.map(|tile| &tile.face), stock.prompt, layout.detail);
        let arrange = if stock.named { layout::list } else { layout::grid };
        let places = arrange(layout.tiles, stock.tiles.len());
        for (index, (tile, place)) in stock.tiles.iter().zip(places).enumerate() {
            self.tile(ui, index, tile, place, stock.named);
        }
        ui.prefer_focus(("tile", 0));
        let answer = self.buttons(ui, stock, layout.buttons);
        header::frame(ui, cx, run);
        answer
    }

    fn tile(&mut self, ui: &mut Ui, index: usize, tile: &Tile, place: Rect, named: bool) {
        let response = ui.target(("tile", index), place);
        if response.clicked && self.selected != Some(index) {
            (self.selected, self.wick) = (Some(index), Clock::default());
            ui.sound(Sfx::Select);
            ui.haptic(Haptic::Tick);
        } else if response.clicked && response.focused {
            ui.set_focus("confirm");
        }
        let (selected, dealt) =
            (self.selected == Some(index), self.age.span(index as f32 * 0.03, 0.24));
        let rise = if ui.motion.reduced { 0.0 } else { 20.0 * (1.0 - ease::back_out(dealt)) };
        let shown = place.shift(0.0, rise);
        let outline = Tile::outline(shown, named);
        ui.faded(dealt * 2.0, |ui| {
            if selected || response.hovered {
                ui.halo(outline, 8.0, 9.0, if selected { color::LANTERN } else { color::LILAC });
            }
            unscaled(
                ui,
                |ui| if named { tile.draw_named(ui, shown) } else { tile.draw(ui, shown) },
            );
            if selected {
                circle_with_wick(ui, outline, 4.0, self.wick.span(0.0, WICK_SECONDS));
            }
        });
        if response.explain && !selected {
            ui.tooltip(place, &[Note::new(&tile.face.name, &tile.face.body)]);
        }
    }

    fn buttons(&self, ui: &mut Ui, stock: &Stock, mut row: Rect) -> Option<Answer> {
        let mut answer = None;
        if let Some(leave) = stock.leave {
            let place = row.cut_left((row.w * 0.33).max(100.0));
            answer = ui.button("leave", place, leave).then_some(Answer::Leave);
            row.cut_left(GAP);
        }
        let confirm = match &stock.confirm {
            Ok(label) => Button::gold(label),
            Err(reason) => Button::gold(reason).size(16.0).enabled(false),
        };
        if ui.button("confirm", row.centered(280.0, row.h), confirm) {
            ui.haptic(Haptic::Confirm);
            return self.selected.map(Answer::Take);
        }
        answer
    }
}

fn draw_detail(ui: &mut Ui, cx: &Cx, face: Option<&Face>, prompt: &str, place: Rect) {
    let Some(face) = face else {
        ui.plate(place);
        ui.text(place.inset(16.0), prompt, Style::body().size(16.0).color(color::LILAC).center());
        return;
    };
    face.draw(ui, cx.content, place, true);
    if ui.target("detail", place).explain {
        hand::explain(ui, cx, face, place);
    }
}
