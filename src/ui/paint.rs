//! Shapes and sprites.

use super::{Art, Color, DrawItem, Picture, Rect, Shape, Ui, Vec2, color};

const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

impl Ui {
    pub fn fill(&mut self, rect: Rect, color: Color) -> &mut DrawItem {
        self.push(Shape::Fill, rect).tint(color)
    }

    /// The picture stretched to `rect`.
    pub fn sprite(&mut self, picture: impl Into<Picture>, rect: Rect) -> &mut DrawItem {
        self.sprite_part(picture, rect, WHOLE)
    }

    /// A share of the picture, from 0 to 1, stretched to `rect`.
    pub fn sprite_part(
        &mut self,
        picture: impl Into<Picture>,
        rect: Rect,
        part: Rect,
    ) -> &mut DrawItem {
        self.push(Shape::Sprite { picture: picture.into(), part }, rect)
    }

    /// A square picture by its centre.
    pub fn icon(&mut self, picture: impl Into<Picture>, center: Vec2, size: f32) -> &mut DrawItem {
        self.sprite(picture, Rect::square(center, size))
    }

    /// A still picture standing on `feet`, which is also its pivot. One that acts is a `Figure`.
    pub fn figure(&mut self, picture: impl Into<Picture>, feet: Vec2, size: f32) -> &mut DrawItem {
        let rect = Rect::new(feet.x - size / 2.0, feet.y - size * 0.96, size, size);
        self.sprite(picture, rect).pivot(0.5, 0.96)
    }

    /// Fills `rect` with the middle of the picture, keeping its proportions.
    pub fn cover(&mut self, picture: impl Into<Picture>, rect: Rect) -> &mut DrawItem {
        let picture = picture.into();
        let scale = rect.size() / picture.size();
        let share = scale / scale.max_element();
        self.sprite_part(picture, rect, WHOLE.centered(share.x, share.y))
    }

    /// A square picture stretched to `rect` with its corners kept at `corner`.
    pub fn nine(&mut self, picture: impl Into<Picture>, rect: Rect, corner: f32) -> &mut DrawItem {
        let corner = corner.min(rect.w / 2.0).min(rect.h / 2.0) * self.group.zoom;
        self.push(Shape::Nine { picture: picture.into(), corner }, rect)
    }

    fn rounded(&mut self, rect: Rect, radius: f32, stroke: f32, blur: f32) -> &mut DrawItem {
        let zoom = self.group.zoom;
        let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0).max(0.0) * zoom;
        self.push(Shape::Round { radius, stroke: stroke * zoom, blur: blur * zoom }, rect)
    }

    pub fn round(&mut self, rect: Rect, radius: f32, color: Color) -> &mut DrawItem {
        self.rounded(rect, radius, 0.0, 0.0).tint(color)
    }

    /// A line of this width just inside the edge of a rounded rectangle.
    pub fn stroke(&mut self, rect: Rect, radius: f32, width: f32, color: Color) -> &mut DrawItem {
        self.rounded(rect, radius, width, 0.0).tint(color)
    }

    /// A rounded rectangle whose edge fades over `blur` each way, for halos and shadows.
    pub fn halo(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) -> &mut DrawItem {
        self.rounded(rect, radius, 0.0, blur).tint(color)
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) -> &mut DrawItem {
        self.round(Rect::square(center, radius * 2.0), radius, color)
    }

    /// An oval of light that fills `rect` and fades to its edge.
    pub fn glow(&mut self, rect: Rect, color: Color) -> &mut DrawItem {
        self.push(Shape::Glow, rect).tint(color)
    }

    /// A straight line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) -> &mut DrawItem {
        let rect = Rect::around((from + to) / 2.0, from.distance(to) + width, width);
        self.round(rect, width / 2.0, color).rotate((to - from).to_angle())
    }

    /// The shadow under a figure `width` wide.
    pub fn shadow(&mut self, feet: Vec2, width: f32) -> &mut DrawItem {
        self.sprite(Art::ChromeDisc, Rect::around(feet, width, width * 0.19))
            .tint(color::PLATE.alpha(0.5))
    }

    /// Stripes that mean "about to be lost".
    pub fn hatch(&mut self, rect: Rect) {
        const TILE: f32 = 24.0;
        self.clipped(rect, |ui| {
            for i in 0..(rect.w / TILE).ceil() as usize {
                let tile = Rect::new(rect.x + i as f32 * TILE, rect.y, TILE, rect.h.max(TILE));
                ui.sprite(Art::ChromeHatch, tile);
            }
        });
    }

    /// The glowing twisted wick through `points`; `dull` greys it, from 0 to 1.
    pub fn wick(&mut self, points: &[Vec2], width: f32, dull: f32) {
        let links = || points.windows(2).map(|pair| (pair[0], pair[1]));
        for (from, to) in links() {
            let rect = Rect::around((from + to) / 2.0, from.distance(to) + width, width * 2.2);
            let light = color::LANTERN.alpha(0.75 * (1.0 - dull));
            self.halo(rect, width, width * 0.9, light).rotate((to - from).to_angle());
        }
        for (thickness, hex) in [(1.38, 0x7A1F1C), (1.0, 0xFFB62E), (0.55, 0xFFF8DC)] {
            for (from, to) in links() {
                self.line(
                    from,
                    to,
                    width * thickness,
                    Color::hex(hex).mix(color::VIOLET, dull * 0.8),
                );
            }
        }
        for (from, to) in links() {
            let twists = (from.distance(to) / (width * 0.75)) as usize;
            for i in 1..twists {
                let at = from.lerp(to, i as f32 / twists as f32);
                self.icon(Art::ChromeTwist, at, width).rotate((to - from).to_angle()).grey(dull);
            }
        }
    }
}
