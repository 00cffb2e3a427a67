//! A paper card with a picture, a name and a description, and lists of them.

use super::{GAP, TWO_COLUMNS};
use crate::scenes::common::words;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Picture, Rect, Response, Style, Ui, color, ease};

const PICTURE: f32 = 62.0;
const PAD: f32 = 8.0;
const NAME: Style = Style::on_paper().size(17.0).middle();
const DESC: Style = Style::on_paper().size(14.0);
const BADGE: Style = Style::new(14.0);

/// A label in an entry's corner: an icon, a word or number, and the colour under them.
#[derive(Clone, Debug)]
pub struct Badge(pub Option<Art>, pub String, pub Color);

impl Badge {
    pub fn souls(souls: i32) -> Badge {
        Badge(Some(Art::UiSoul), words::grouped(souls), color::DUSK)
    }

    pub fn done(word: &str) -> Badge {
        Badge(Some(Art::UiCheck), word.into(), color::GREEN)
    }

    fn width(&self, ui: &Ui) -> f32 {
        ui.text_width(&self.1, BADGE) + if self.0.is_some() { 32.0 } else { 16.0 }
    }

    fn draw(&self, ui: &mut Ui, mut rect: Rect) {
        ui.round(rect, rect.h / 2.0, self.2);
        if let Some(icon) = self.0 {
            ui.icon(icon, rect.cut_left(18.0).at(0.68, 0.48), 20.0);
        }
        ui.text(rect, &self.1, BADGE);
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub icon: Picture,
    pub name: String,
    /// May hold `[numbers]`.
    pub desc: String,
    pub badge: Option<Badge>,
    /// Chosen, and so ringed in gold.
    pub lit: bool,
    /// Out of reach for now.
    pub dim: bool,
}

impl Entry {
    pub fn new(icon: impl Into<Picture>, name: &str, desc: String) -> Entry {
        let name = crate::content::describe::literal(name);
        Entry { icon: icon.into(), name, desc, badge: None, lit: false, dim: false }
    }

    fn badge_width(&self, ui: &Ui) -> f32 {
        self.badge.as_ref().map_or(0.0, |badge| badge.width(ui) + 4.0)
    }

    /// The heights of the name and the description, in a card this wide.
    fn heights(&self, ui: &Ui, width: f32) -> (f32, f32) {
        let width = width - PICTURE - 2.0 * PAD;
        let name = ui.text_height(&self.name, width - self.badge_width(ui), NAME);
        (name + 2.0, ui.text_height(&self.desc, width, DESC))
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        let (name, desc) = self.heights(ui, width);
        (name + desc + 12.0).max(PICTURE)
    }

    fn draw(&self, ui: &mut Ui, rect: Rect, response: Response) {
        let (name_height, _) = self.heights(ui, rect.w);
        ui.paper(rect);
        let shade = if self.dim { 0.22 } else { 0.0 } + f32::from(response.held) * 0.1;
        ui.round(rect, 8.0, color::DUSK.alpha(shade));
        let mut face = rect;
        let ground = face.cut_left(PICTURE).inset(3.0);
        ui.round(ground, 6.0, Color::hex(0x241C58)).fade_down(Color::hex(0x55338A));
        if !self.dim {
            ui.glow(Rect::square(ground.center(), ground.w), color::LANTERN.alpha(0.45));
        }
        let size = if response.hovered || self.lit { 52.0 } else { 48.0 };
        ui.icon(self.icon, ground.center(), size).grey(if self.dim { 0.7 } else { 0.0 });

        let mut lines = face.pad(PAD, 6.0).shift(-2.0, 0.0);
        let mut top = lines.cut_top(name_height);
        let corner = top.cut_right(self.badge_width(ui)).shift(4.0, -1.0);
        if let Some(badge) = &self.badge {
            badge.draw(ui, corner.centered(badge.width(ui), 20.0 * ui.text_scale));
        }
        ui.text(top, &self.name, NAME);
        ui.text(lines, &self.desc, DESC);
        if self.lit {
            let pulse = 0.85 + 0.15 * ease::wave(ui.ambient, 1.6);
            ui.stroke(rect.inset(-3.0), 11.0, 4.0, color::EMBER.mix(color::GOLD, pulse));
        } else if response.hovered {
            ui.stroke(rect.inset(-2.0), 10.0, 2.0, color::LANTERN);
        }
    }
}

/// Lays the entries out in one or two columns, with `respond` making each a target or not.
fn list(
    ui: &mut Ui,
    area: &mut Rect,
    entries: &[Entry],
    mut respond: impl FnMut(&mut Ui, usize, Rect) -> Response,
) {
    let across = if area.w < TWO_COLUMNS { 1 } else { 2 };
    let width = (area.w + GAP) / across as f32 - GAP;
    for (row, together) in entries.chunks(across).enumerate() {
        let height = together.iter().map(|entry| entry.height(ui, width)).fold(0.0, f32::max);
        let places = area.cut_top(height).columns(across, GAP);
        area.cut_top(GAP);
        for (index, (entry, rect)) in (row * across..).zip(together.iter().zip(places)) {
            let response = respond(ui, index, rect);
            let dealt = ease::span(ui.age * ui.motion.speed, 0.03 * index.min(6) as f32, 0.14);
            if ui.is_visible(rect) {
                ui.faded(dealt, |ui| entry.draw(ui, rect, response));
            }
        }
    }
}

/// Entries that are only to be read.
pub fn entries(ui: &mut Ui, area: &mut Rect, entries: &[Entry]) {
    list(ui, area, entries, |_, _, _| Response::default());
}

/// Entries named `ID-0`, `ID-1` and so on; returns the one tapped.
pub fn pick_entry(ui: &mut Ui, area: &mut Rect, id: &str, entries: &[Entry]) -> Option<usize> {
    let mut tapped = None;
    list(ui, area, entries, |ui, index, rect| {
        let response = ui.target((id, index), rect);
        if response.clicked {
            tapped = Some(index);
            ui.sound(Sfx::Select);
        }
        response
    });
    tapped
}
