//! Text placed in a rectangle: aligned, wrapped, and shrunk to fit.

use super::font::{self, ACCENT_SCALE, Letter};
use super::lines::{Line, Paragraph, break_points};
use super::{Color, Rect, Shape, TextBox, Ui, Vec2, color, vec2};
use std::rc::Rc;

/// No text shrinks below this size.
pub const MIN_TEXT: f32 = 14.0;
const LINE_HEIGHT: f32 = 1.3;
/// How far the baseline lies below the middle of a line, at a size of 1.
const BASELINE: f32 = 0.355;

/// How a text looks, and where in its rectangle it sits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub color: Color,
    /// The colour of `[bracketed]` spans; without one, brackets are plain text.
    pub accent: Option<Color>,
    pub outlined: bool,
    pub wraps: bool,
    /// From 0 for left and top to 1 for right and bottom.
    pub align: Vec2,
    pub angle: f32,
}

impl Style {
    /// One centred line in paper colour.
    pub const fn new(size: f32) -> Style {
        let (color, align) = (color::PAPER, vec2(0.5, 0.5));
        Style { size, color, accent: None, outlined: false, wraps: false, align, angle: 0.0 }
    }

    /// A centred line with an ink outline, to stand over scenery.
    pub const fn inked(size: f32) -> Style {
        Style { outlined: true, ..Style::new(size) }
    }

    /// A paragraph on night, from the top left, with gold `[numbers]`.
    pub const fn body() -> Style {
        Style::new(15.0).wrap().left().top().accent(color::GOLD)
    }

    /// A paragraph on paper, with red `[numbers]`.
    pub const fn on_paper() -> Style {
        Style::body().color(color::UMBER).accent(color::CRIMSON)
    }

    pub const fn size(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub const fn color(self, color: Color) -> Style {
        Style { color, ..self }
    }

    pub const fn accent(self, color: Color) -> Style {
        Style { accent: Some(color), ..self }
    }

    pub const fn wrap(self) -> Style {
        Style { wraps: true, ..self }
    }

    pub const fn left(self) -> Style {
        Style { align: vec2(0.0, self.align.y), ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: vec2(1.0, self.align.y), ..self }
    }

    pub const fn top(self) -> Style {
        Style { align: vec2(self.align.x, 0.0), ..self }
    }

    /// Centred both ways.
    pub const fn center(self) -> Style {
        Style { align: vec2(0.5, 0.5), ..self }
    }

    /// Centred from top to bottom only.
    pub const fn middle(self) -> Style {
        Style { align: vec2(self.align.x, 0.5), ..self }
    }

    pub const fn tilt(self, radians: f32) -> Style {
        Style { angle: radians, ..self }
    }
}

/// A text broken into lines at one size.
struct Block {
    size: f32,
    lines: Vec<Line>,
    line_height: f32,
    extent: Vec2,
}

impl Block {
    fn new(text: &Paragraph, mut size: f32, wraps: bool, width: f32) -> Block {
        let widest = |lines: &[Line]| lines.iter().map(|line| line.width).fold(0.0, f32::max);
        let lines = if wraps && widest(&text.unwrapped) * size > width {
            // Smaller letters read better than a word broken in two.
            let whole = (width / text.widest_word()).floor();
            size = if whole >= MIN_TEXT { size.min(whole) } else { size };
            text.wrapped(width / size)
        } else {
            text.unwrapped.clone()
        };
        let line_height = size * if wraps || lines.len() > 1 { LINE_HEIGHT } else { 1.0 };
        let extent = vec2(widest(&lines) * size, line_height * lines.len() as f32);
        Block { size, lines, line_height, extent }
    }

    fn fits(&self, rect: Rect) -> bool {
        self.extent.x <= rect.w + 0.5 && self.extent.y <= rect.h + 0.5
    }

    /// The largest size from `size` down that fits, or else the smallest allowed.
    fn fitted(text: &Paragraph, size: f32, wraps: bool, rect: Rect) -> Block {
        let mut block = Block::new(text, size, wraps, rect.w);
        while !block.fits(rect) && block.size > MIN_TEXT {
            block = Block::new(text, (block.size - 1.0).max(MIN_TEXT), wraps, rect.w);
        }
        block
    }
}

impl Ui {
    fn text_size(&self, style: Style) -> f32 {
        (style.size * self.text_scale).round().max(MIN_TEXT)
    }

    fn measure(&self, text: &str, style: Style) -> Rc<Paragraph> {
        self.paragraphs.get(text, style.accent.is_some(), &self.list.fonts)
    }

    /// The width of a text that does not wrap.
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        font::width(&self.measure(text, style).letters) * self.text_size(style)
    }

    /// The height that a text needs at this width.
    pub fn text_height(&self, text: &str, width: f32, style: Style) -> f32 {
        Block::new(&self.measure(text, style), self.text_size(style), style.wraps, width).extent.y
    }

    /// The text, cut short with an ellipsis if it cannot fit `rect` even at the least size.
    pub fn elided(&self, rect: Rect, text: &str, style: Style) -> String {
        let fits = |text: &str| {
            Block::new(&self.measure(text, style), MIN_TEXT, style.wraps, rect.w).fits(rect)
        };
        if fits(text) {
            return text.into();
        }
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| fits(&cut(end)));
        ends.get(fitting.saturating_sub(1)).map(|&end| cut(end)).unwrap_or_default()
    }

    /// Splits a text between words into pages that each fit `rect` at full size; at least one.
    pub fn paginate(&self, text: &str, rect: Rect, style: Style) -> Vec<String> {
        let fits = |text: &str| self.text_height(text, rect.w, style) <= rect.h + 0.5;
        if fits(text) {
            return vec![text.into()];
        }
        let (mut pages, mut page, mut start) = (Vec::new(), String::new(), 0);
        for end in break_points(text) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            if !page.is_empty() && !fits(&format!("{page}{}", word.trim_end())) {
                let accented = style.accent.is_some() && page.rfind('[') > page.rfind(']');
                pages.push(page.trim_end().to_owned());
                page = if accented { "[".into() } else { String::new() };
            }
            page += word;
        }
        pages.push(page);
        pages
    }

    /// Draws a text, shrinking it to fit `rect`, and returns the room it took.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) -> Rect {
        let ink =
            (style.outlined).then_some(Pass { spread: 0.13, drop: 0.035, color: Some(color::INK) });
        let face = Pass { spread: 0.0, drop: 0.0, color: None };
        self.text_in_passes(rect, text, style, ink.into_iter().chain([face]))
    }

    /// Draws a paragraph at the top of `area` and cuts it off, with `gap` below.
    pub fn flow(&mut self, area: &mut Rect, text: &str, style: Style, gap: f32) -> Rect {
        let height = self.text_height(text, area.w, style);
        let taken = self.text(area.cut_top(height), text, style);
        area.cut_top(gap);
        taken
    }

    /// Large gold lettering with a thick outline, for the names of screens.
    pub fn title(&mut self, rect: Rect, text: &str, size: f32) -> Rect {
        let passes = [
            Pass { spread: 0.15, drop: 0.06, color: Some(color::INK) },
            Pass { spread: 0.012, drop: 0.06, color: Some(Color::hex(0xE0721F)) },
            Pass { spread: 0.012, drop: 0.0, color: None },
        ];
        self.text_in_passes(rect, text, Style::new(size).color(Color::hex(0xFFDD75)), passes)
    }

    fn text_in_passes(
        &mut self,
        rect: Rect,
        text: &str,
        style: Style,
        passes: impl IntoIterator<Item = Pass>,
    ) -> Rect {
        let paragraph = self.measure(text, style);
        let letters = &paragraph.letters;
        let block = Block::fitted(&paragraph, self.text_size(style), style.wraps, rect);
        let corner = rect.at(0.0, 0.0) + (rect.size() - block.extent) * style.align;
        let taken = Rect::new(corner.x, corner.y, block.extent.x, block.extent.y);
        let placed = self.group.place(taken);
        let Some(shown) = self.group.shown(placed).filter(|_| !letters.is_empty()) else {
            return taken;
        };
        for pass in passes {
            self.draw_pass(letters, &block, taken, style, pass);
        }
        if !self.group.decor {
            let text = letters.iter().map(|letter| letter.char).collect();
            let size = block.size * self.group.zoom;
            self.list.texts.push(TextBox { text, size, rect: shown, overflows: !block.fits(rect) });
        }
        taken
    }

    fn draw_pass(&mut self, letters: &[Letter], block: &Block, at: Rect, style: Style, pass: Pass) {
        let (pivot, zoom) = (self.group.place(at).center(), self.group.zoom);
        for (row, line) in block.lines.iter().enumerate() {
            let mut x = at.x + (at.w - line.width * block.size) * style.align.x;
            let y = at.y + (row as f32 + 0.5) * block.line_height;
            let y = y + (BASELINE + pass.drop) * block.size;
            for run in letters[line.letters.clone()].chunk_by(|a, b| a.accented == b.accented) {
                let accent = style.accent.filter(|_| run[0].accented);
                let size = block.size * if accent.is_some() { ACCENT_SCALE } else { 1.0 };
                let text = run.iter().map(|letter| letter.char).collect();
                let shape = Shape::Text { text, size, spread: pass.spread * size, zoom };
                let item = self.push(shape, Rect::new(x, y, 0.0, 0.0));
                item.tint(pass.color.or(accent).unwrap_or(style.color)).rotate(style.angle);
                item.pivot = pivot;
                x += font::width(run) * block.size;
            }
        }
    }
}

/// One drawing of a text, thickened and lowered by shares of its size.
#[derive(Clone, Copy)]
struct Pass {
    spread: f32,
    drop: f32,
    color: Option<Color>,
}

#[test]
fn a_word_shrinks_rather_than_break() {
    let text = Ui::default().measure("The Lamplighter", Style::new(22.0));
    let block = Block::new(&text, 22.0, true, text.width(4..15) * 17.5);
    let lines = Vec::from_iter(block.lines.into_iter().map(|line| line.letters));
    assert_eq!((block.size, lines), (17.0, vec![0..3, 4..15]));
}
