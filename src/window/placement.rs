//! Where the game's screen lies in the window.

use crate::host::{Device, Insets, Metrics, Screen};

/// A screen in dp, and its place among the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub screen: Screen,
    /// The screen's top left corner, in pixels.
    pub origin: [f32; 2],
}

impl Placement {
    /// The whole of a window of this size in pixels, or a device as large as fits in it.
    pub fn new((width, height): (f32, f32), metrics: Metrics, device: Option<Device>) -> Self {
        // A minimised window has no size, and the layout must not divide by it.
        let (width, height) = (width.max(1.0), height.max(1.0));
        if let Some(Device { screen, .. }) = device {
            let density = (width / screen.width).min(height / screen.height);
            let spare = [width - screen.width * density, height - screen.height * density];
            let origin = spare.map(|pixels| (pixels / 2.0).round());
            return Self { screen: Screen { density, ..screen }, origin };
        }
        let Metrics { density, insets: Insets { left, top, right, bottom }, font_scale } = metrics;
        let insets = Insets::new(left / density, top / density, right / density, bottom / density);
        let (width, height) = (width / density, height / density);
        Self { screen: Screen { width, height, insets, density, font_scale }, origin: [0.0; 2] }
    }

    pub fn to_dp(self, x: f32, y: f32) -> (f32, f32) {
        ((x - self.origin[0]) / self.screen.density, (y - self.origin[1]) / self.screen.density)
    }

    /// An `[x, y, w, h]` in dp, in pixels.
    pub fn to_pixels(self, area: [f32; 4]) -> [f32; 4] {
        let [x, y, w, h] = area.map(|dp| dp * self.screen.density);
        [x + self.origin[0], y + self.origin[1], w, h]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phones_pixels_and_insets_become_dp() {
        let metrics =
            Metrics { insets: Insets::new(0.0, 141.0, 0.0, 102.0), ..Metrics::plain(3.0) };
        let view = Placement::new((1170.0, 2532.0), metrics, None);
        let notch = Device::named("phone-notch").unwrap().screen;
        assert_eq!(view.screen, Screen { density: 3.0, ..notch });
        assert_eq!(view.to_dp(300.0, 600.0), (100.0, 200.0));
    }

    #[test]
    fn a_device_is_centred_and_touches_match_what_is_drawn() {
        let view =
            Placement::new((1000.0, 320.0), Metrics::plain(2.0), Device::named("phone-small").ok());
        assert_eq!((view.screen.width, view.screen.insets.top), (360.0, 24.0));
        assert_eq!(view.to_pixels([0.0, 0.0, 360.0, 640.0]), [410.0, 0.0, 180.0, 320.0]);
        assert_eq!(view.to_dp(500.0, 160.0), (180.0, 320.0));
    }
}
