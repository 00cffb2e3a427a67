//! One frame as plain data: what to draw, what can be touched, and what can be read.

use super::figure::Pose;
use super::{Canvas, Color, Picture, Rect, Vec2, color, vec2};
use crate::content::Fonts;
use std::borrow::Cow;
use std::fmt;

/// Everything about one frame, in canvas units.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    pub canvas: Canvas,
    /// The fallback fonts that its texts were measured with.
    pub fonts: Fonts,
    /// Back to front, for all layers.
    pub items: Vec<DrawItem>,
    /// The top layer's targets; a later one lies over an earlier one.
    pub targets: Vec<Target>,
    /// The top layer's texts.
    pub texts: Vec<TextBox>,
}

impl DrawList {
    pub fn target(&self, id: &str) -> Option<&Target> {
        self.targets.iter().find(|target| target.id.as_str() == id)
    }

    pub fn target_at(&self, point: Vec2) -> Option<&Target> {
        self.targets.iter().rfind(|target| target.shown.is_some_and(|rect| rect.contains(point)))
    }
}

/// A target's name, unique in its layer: `"pause"`, or `("card", 2)` for `card-2`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(Cow<'static, str>);

impl Id {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Id {
        Id(Cow::Borrowed(name))
    }
}

impl From<String> for Id {
    fn from(name: String) -> Id {
        Id(Cow::Owned(name))
    }
}

impl<A: fmt::Display, B: fmt::Display> From<(A, B)> for Id {
    fn from((name, part): (A, B)) -> Id {
        format!("{name}-{part}").into()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// Something that can be tapped, hovered over or focused.
#[derive(Clone, Debug)]
pub struct Target {
    pub id: Id,
    pub rect: Rect,
    /// The part that is not scrolled out of sight.
    pub shown: Option<Rect>,
    pub focusable: bool,
    /// Whether it uses Left and Right itself while focused.
    pub adjusts: bool,
    /// Whether quick taps on it each count, as on a stepper.
    pub repeats: bool,
    /// The scrolling region that holds it.
    pub scroll: Option<Id>,
}

/// A text as the player sees it.
#[derive(Clone, Debug)]
pub struct TextBox {
    pub text: String,
    pub size: f32,
    pub rect: Rect,
    /// Whether it was too large for its place even at the smallest size.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the layout tests ask"))]
    pub overflows: bool,
}

/// What an item's rectangle is filled with.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill,
    /// `part` is the share of the picture to show, from 0 to 1.
    Sprite {
        picture: Picture,
        part: Rect,
    },
    /// A square picture whose corners, each a third of its side, keep the size `corner`.
    Nine {
        picture: Picture,
        corner: f32,
    },
    /// A rounded rectangle: filled if `stroke` is 0, and soft-edged by `blur`.
    Round {
        radius: f32,
        stroke: f32,
        blur: f32,
    },
    /// An oval of light that fades to its edge.
    Glow,
    /// Letters on the baseline at the rectangle's corner, thickened by `spread` and scaled by `zoom`.
    Text {
        text: String,
        size: f32,
        spread: f32,
        zoom: f32,
    },
}

/// One drawn thing. Its methods restyle it in place: `ui.sprite(..).rotate(0.1).alpha(0.5)`.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawItem {
    pub shape: Shape,
    pub rect: Rect,
    /// Its size before any squash, so that a squash never asks for a sharper picture.
    pub rest_size: Vec2,
    pub clip: Option<Rect>,
    /// The colours at the top and bottom, or at the left and right if `sideways`.
    pub colors: [Color; 2],
    pub sideways: bool,
    pub opacity: f32,
    /// Clockwise radians about `pivot`.
    pub angle: f32,
    pub pivot: Vec2,
    pub flash: f32,
    pub grey: f32,
    pub additive: bool,
    /// How a character's parts have moved.
    pub pose: Option<Box<Pose>>,
}

impl DrawItem {
    pub fn new(shape: Shape, rect: Rect) -> DrawItem {
        DrawItem {
            shape,
            rect,
            rest_size: rect.size(),
            clip: None,
            colors: [color::WHITE; 2],
            sideways: false,
            opacity: 1.0,
            angle: 0.0,
            pivot: rect.center(),
            flash: 0.0,
            grey: 0.0,
            additive: false,
            pose: None,
        }
    }

    pub fn is_visible(&self) -> bool {
        self.colors.iter().any(|color| color.a * self.opacity > 0.004)
    }

    pub fn tint(&mut self, color: Color) -> &mut DrawItem {
        self.colors = [color; 2];
        self
    }

    /// Makes a gradient that ends in this colour at the bottom.
    pub fn fade_down(&mut self, color: Color) -> &mut DrawItem {
        self.colors[1] = color;
        self
    }

    /// Makes a gradient that ends in this colour at the right.
    pub fn fade_right(&mut self, color: Color) -> &mut DrawItem {
        self.sideways = true;
        self.fade_down(color)
    }

    pub fn alpha(&mut self, factor: f32) -> &mut DrawItem {
        self.opacity *= factor.clamp(0.0, 1.0);
        self
    }

    pub fn rotate(&mut self, radians: f32) -> &mut DrawItem {
        self.angle = radians;
        self
    }

    /// Turns and squashes about these shares of the width and height instead of the centre.
    pub fn pivot(&mut self, u: f32, v: f32) -> &mut DrawItem {
        self.pivot = self.rect.at(u, v);
        self
    }

    /// Stretches about the pivot.
    pub fn squash(&mut self, x: f32, y: f32) -> &mut DrawItem {
        let corner = self.pivot + (self.rect.at(0.0, 0.0) - self.pivot) * vec2(x, y);
        self.rect = Rect::new(corner.x, corner.y, self.rect.w * x, self.rect.h * y);
        self
    }

    /// Turns the picture white by this share, before the tint.
    pub fn flash(&mut self, amount: f32) -> &mut DrawItem {
        self.flash = amount;
        self
    }

    /// Draws only the picture's shape, in one colour.
    pub fn silhouette(&mut self, color: Color) -> &mut DrawItem {
        self.flash(1.0).tint(color)
    }

    pub fn grey(&mut self, amount: f32) -> &mut DrawItem {
        self.grey = amount;
        self
    }

    /// Adds light instead of covering.
    pub fn additive(&mut self) -> &mut DrawItem {
        self.additive = true;
        self
    }

    /// Mirrors a sprite left to right.
    pub fn flip(&mut self, flipped: bool) -> &mut DrawItem {
        if let (Shape::Sprite { part, .. }, true) = (&mut self.shape, flipped) {
            *part = Rect::new(part.right(), part.y, -part.w, part.h);
        }
        self
    }
}
