//! The card widget: make a [`Face`], then draw it in a rectangle.
//!
//! A card lies on its side in a rectangle of 336 x 148 or more, and stands upright in one of
//! 198 x 244 or more.

mod face;
mod gifts;
mod partner;
mod parts;
mod wick;

pub use face::{CornerMark, Face, Kind, alteration, level_text, share};
pub use gifts::named_gifts;
pub use parts::mix_bar;
pub use wick::circle_with_wick;

use super::backdrop::cover_from_top;
use crate::content::Content;
use crate::ui::{Art, Color, Rect, Style, Ui, color, vec2};

/// The lesson of the first card pick, by its name in the profile.
pub const PICK_LESSON: &str = "pick";
/// Until this lesson is learnt, cards say nothing of a distant awakening.
pub const AWAKENING_LESSON: &str = "awakening";
const BORDER: f32 = 6.0;
const RADIUS: f32 = 12.0;
/// A picture's width over its height.
pub const PICTURE_SHAPE: f32 = 120.0 / 148.0;
const BODY: Style = Style::on_paper();
const HEAD: f32 = 22.0;
const NAME: f32 = 23.0;
const RULE: f32 = 4.0;
const PAD_X: f32 = 8.0;
const PAD_Y: f32 = 4.0;

impl Face {
    /// Draws the card; a `lit` one has brighter paper.
    pub fn draw(&self, ui: &mut Ui, content: &Content, rect: Rect, lit: bool) {
        self.draw_beside(ui, content, rect, lit, &[]);
    }

    /// Draws it so that, standing upright, its picture ends level with those of the `others`.
    pub fn draw_beside(
        &self,
        ui: &mut Ui,
        content: &Content,
        rect: Rect,
        lit: bool,
        others: &[Face],
    ) {
        let mut sheet = rect.inset(BORDER);
        let (top, bottom) = if lit { (0xFFF6DC, 0xF8E2B0) } else { (0xF0E0BE, 0xDFC79E) };
        ui.round(rect.shift(0.0, 7.0), RADIUS, Color::hex(0x07041A).alpha(0.5));
        ui.fill(sheet, Color::hex(top)).fade_down(Color::hex(bottom));
        let cloud = Rect::new(sheet.right() - 74.0, sheet.bottom() - 25.0, 74.0, 25.0);
        ui.sprite_part(Art::SceneryCloud, cloud, Rect::new(0.0, 0.0, 0.72, 0.74))
            .silhouette(Color::hex(0xB8915E).alpha(0.22));

        let window = self.cut_window(ui, &mut sheet, others);
        self.draw_picture(ui, window);
        parts::block(ui, content, self, window);
        parts::mix(ui, self, window);
        parts::gems(ui, self, window, 8.0);
        if self.barred.is_some() {
            ui.fill(window, color::NIGHT.alpha(0.62));
        }
        ui.stroke(window.inset(-1.5), 3.0, 2.5, color::INK);
        self.draw_frame(ui, rect, BORDER);
        self.draw_words(ui, sheet.pad(PAD_X, PAD_Y));
    }

    /// Draws only the picture in its frame, as a small card.
    pub fn draw_small(&self, ui: &mut Ui, rect: Rect) {
        let border = (rect.w / 22.0).clamp(3.0, BORDER);
        ui.round(rect.shift(0.0, border), border * 2.0, Color::hex(0x07041A).alpha(0.5));
        self.draw_picture(ui, rect.inset(border));
        parts::gems(ui, self, rect.inset(border), border * 1.2);
        self.draw_frame(ui, rect, border);
    }

    /// Whether its text is cut short when it is drawn in `rect`.
    pub fn is_cut_short(&self, ui: &Ui, rect: Rect) -> bool {
        let mut sheet = rect.inset(BORDER);
        self.cut_window(ui, &mut sheet, &[]);
        self.words_height(ui, sheet.w) > sheet.h + 0.5
    }

    /// Takes the picture's place off the sheet. The picture gives way to a long text.
    fn cut_window(&self, ui: &Ui, sheet: &mut Rect, others: &[Face]) -> Rect {
        if sheet.w > sheet.h * 1.15 {
            let mut width = (sheet.h * PICTURE_SHAPE).min(sheet.w * 0.35).min(sheet.w - 226.0);
            while width > 76.0 && self.words_height(ui, sheet.w - width) > sheet.h {
                width -= 4.0;
            }
            return sheet.cut_left(width);
        }
        let usual = (sheet.h * 0.4).max(if sheet.h > 270.0 { 140.0 } else { 112.0 });
        let needs = others.iter().chain([self]).map(|face| face.words_height(ui, sheet.w));
        let words = needs.fold(usual, f32::max);
        sheet.cut_top((sheet.h - words).max(44.0))
    }

    /// The least height that the words need on a sheet of this width.
    fn words_height(&self, ui: &Ui, width: f32) -> f32 {
        let width = width - 2.0 * PAD_X;
        let body = ui.text_height(&self.body, width, BODY.size(0.0));
        2.0 * PAD_Y + HEAD + NAME + RULE + body + parts::foot_height(ui, self, width)
    }

    /// Fills `window` with the picture. One too flat for it has dim wings at its sides.
    fn draw_picture(&self, ui: &mut Ui, window: Rect) {
        let Some(picture) = self.picture else {
            ui.cover(self.ground, window);
            ui.icon(self.icon, window.center(), window.size().min_element() * 0.76);
            return parts::stamp(ui, self, window);
        };
        let flat = window.w > window.h * 1.3;
        let middle = if flat { window.centered(window.h * 1.15, window.h) } else { window };
        if flat {
            ui.cover(self.ground, window).tint(color::VIOLET);
            ui.fill(middle.pad(-1.5, 0.0), color::INK);
        }
        cover_from_top(ui, picture, middle);
    }

    fn draw_frame(&self, ui: &mut Ui, rect: Rect, border: f32) {
        let ([base, shade, rim], radius) = (self.colors(), border * 2.0);
        let base = if self.kind == Kind::Awakened { color::GOLD } else { base };
        ui.stroke(rect.inset(-2.0), radius + 2.0, 3.0, color::INK);
        ui.stroke(rect, radius, border, base).fade_down(base.mix(shade, 0.7));
        ui.stroke(rect, radius, 1.5, rim).fade_down(shade);
        ui.stroke(rect.inset(border - 1.0), border + 1.0, 1.8, color::INK);
    }

    fn draw_words(&self, ui: &mut Ui, mut area: Rect) {
        let spare = area.h + 2.0 * PAD_Y - self.words_height(ui, area.w + 2.0 * PAD_X);
        let air = (spare / 6.0).clamp(0.0, 4.0);
        area.cut_top(air);
        area.cut_bottom(air / 2.0);
        parts::head(ui, self, area.cut_top(HEAD));
        area.cut_top(air);
        let name = Style::new(20.0 + air * 0.75).color(Color::hex(0x2A1630)).left();
        let line = area.cut_top(NAME);
        ui.text(line, &ui.elided(line, &self.name, name), name);
        let rule = area.cut_top(RULE + air).at(0.5, 0.4);
        ui.divider(rule - vec2(area.w * 0.04, 0.0), area.w * 1.08, Color::hex(0xB8915E));
        parts::draw_foot(ui, self, area.cut_bottom(parts::foot_height(ui, self, area.w)));
        // A card shown by itself has room for larger words.
        let body = if area.h > 80.0 { BODY.size(17.0) } else { BODY };
        ui.text(area, &ui.elided(area, &self.body, BODY), body);
    }
}

/// Draws at the normal text size, for labels whose place cannot grow.
pub fn unscaled<R>(ui: &mut Ui, draw: impl FnOnce(&mut Ui) -> R) -> R {
    let scale = std::mem::replace(&mut ui.text_scale, 1.0);
    let result = draw(ui);
    ui.text_scale = scale;
    result
}
