//! Points and rectangles, with the cuts that layouts are made of.

pub use macroquad::math::{Affine2, Vec2, vec2};

/// An upright rectangle; `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(center: Vec2, w: f32, h: f32) -> Rect {
        Rect::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub fn square(center: Vec2, side: f32) -> Rect {
        Rect::around(center, side, side)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and height.
    pub fn at(self, u: f32, v: f32) -> Vec2 {
        vec2(self.x + self.w * u, self.y + self.h * v)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn encloses(self, other: Rect) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    pub fn intersect(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (w > 0.0 && h > 0.0).then_some(Rect::new(x, y, w, h))
    }

    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Smaller by this much on every side; a negative amount grows it.
    pub fn inset(self, by: f32) -> Rect {
        self.pad(by, by)
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub fn pad(self, x: f32, y: f32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    pub fn shift(self, dx: f32, dy: f32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Scaled about its centre.
    pub fn scale(self, factor: f32) -> Rect {
        Rect::around(self.center(), self.w * factor, self.h * factor)
    }

    /// The same rectangle in units `factor` times smaller.
    pub fn times(self, factor: f32) -> Rect {
        Rect::new(self.x * factor, self.y * factor, self.w * factor, self.h * factor)
    }

    /// A rectangle in the middle of this one, of at most this size.
    pub fn centered(self, w: f32, h: f32) -> Rect {
        Rect::around(self.center(), w.min(self.w), h.min(self.h))
    }

    /// Moved as little as needed to lie inside `bounds`.
    pub fn kept_in(self, bounds: Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        Rect::new(x, self.y.min(bounds.bottom() - self.h).max(bounds.y), self.w, self.h)
    }

    pub fn lerp(self, to: Rect, t: f32) -> Rect {
        let size = self.size().lerp(to.size(), t);
        Rect::around(self.center().lerp(to.center(), t), size.x, size.y)
    }

    /// Takes a band off the top and returns it.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        (self.y, self.h) = (self.y + h, self.h - h);
        Rect::new(self.x, self.y - h, self.w, h)
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        Rect::new(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        (self.x, self.w) = (self.x + w, self.w - w);
        Rect::new(self.x - w, self.y, w, self.h)
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        Rect::new(self.right(), self.y, w, self.h)
    }

    /// Equal parts side by side.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let w = (self.w + gap) / count as f32 - gap;
        (0..count).map(move |i| Rect::new(self.x + (w + gap) * i as f32, self.y, w, self.h))
    }

    /// Equal parts one above another.
    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let h = (self.h + gap) / count as f32 - gap;
        (0..count).map(move |i| Rect::new(self.x, self.y + (h + gap) * i as f32, self.w, h))
    }

    pub fn to_array(self) -> [f32; 4] {
        [self.x, self.y, self.w, self.h]
    }
}
