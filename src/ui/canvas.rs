//! The space that scenes lay out in, whatever the size of the screen.

use super::{Rect, Vec2, vec2};
use crate::host::Screen;

/// The smallest safe areas that layouts must fill; smaller screens are scaled down whole.
const LEAST_TALL: Vec2 = vec2(360.0, 616.0);
const LEAST_WIDE: Vec2 = vec2(640.0, 360.0);
/// Screens roomier than these in both directions are scaled up whole.
const ROOMY_TALL: Vec2 = vec2(480.0, 854.0);
const ROOMY_WIDE: Vec2 = vec2(960.0, 540.0);

/// The screen in layout units. One unit is one dp on a phone, and more on a large screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Canvas {
    /// The whole screen, for backgrounds.
    pub full: Rect,
    /// Where everything to read or touch must lie.
    pub safe: Rect,
    /// Whether to lay out side by side instead of stacked.
    pub wide: bool,
    /// Dp per unit.
    pub scale: f32,
}

impl Canvas {
    pub fn of(screen: &Screen) -> Canvas {
        let insets = screen.insets;
        let w = (screen.width - insets.left - insets.right).max(1.0);
        let h = (screen.height - insets.top - insets.bottom).max(1.0);
        let fit = |size: Vec2| (w / size.x).min(h / size.y);
        let wide = fit(LEAST_WIDE) > fit(LEAST_TALL);
        let (least, roomy) = if wide { (LEAST_WIDE, ROOMY_WIDE) } else { (LEAST_TALL, ROOMY_TALL) };
        let scale = fit(least).min(fit(roomy).max(1.0));
        Canvas {
            full: Rect::new(0.0, 0.0, screen.width, screen.height).times(1.0 / scale),
            safe: Rect::new(insets.left, insets.top, w, h).times(1.0 / scale),
            wide,
            scale,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Insets;

    #[test]
    fn every_window_shape_gives_at_least_the_smallest_layout() {
        for width in (100..2600).step_by(97) {
            for height in (100..2600).step_by(89) {
                let insets = Insets::new(10.0, 24.0, 0.0, 20.0);
                let canvas = Canvas::of(&Screen::new(width as f32, height as f32, insets));
                let least = if canvas.wide { LEAST_WIDE } else { LEAST_TALL };
                assert!(canvas.safe.size().cmpge(least - 0.01).all(), "{width} x {height}");
            }
        }
    }
}
