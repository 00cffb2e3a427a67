//! The size of the window, remembered from one start to the next.

use crate::platform::Device;
use crate::save::Storage;
use macroquad::miniquad::window;
use std::ops::RangeInclusive;
use std::sync::Arc;

const FILE: &str = "window.txt";
const SANE_SIDE: RangeInclusive<u32> = 200..=8192;
/// A device is scaled down to this height, which fits under the title bar of a 1080p display.
const TALLEST_DEVICE: f32 = 960.0;

/// A window's size in the units that miniquad opens it with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub width: u32,
    pub height: u32,
    pub full_screen: bool,
}

impl Geometry {
    const FIRST: Self = Self { width: 1280, height: 720, full_screen: false };

    /// The window as it was last closed.
    pub fn load(storage: &Arc<dyn Storage>) -> Self {
        let text = storage.read(FILE).ok().flatten().and_then(|b| String::from_utf8(b).ok());
        text.and_then(|text| Self::parse(&text)).unwrap_or(Self::FIRST)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mut side = || words.next()?.parse().ok().filter(|side| SANE_SIDE.contains(side));
        Some(Self { width: side()?, height: side()?, full_screen: words.next() == Some("full") })
    }

    pub fn store(self, storage: &Arc<dyn Storage>) {
        let mode = if self.full_screen { "full" } else { "window" };
        // A forgotten size is not worth a message on the way out.
        let _ = storage.write(FILE, &format!("{} {} {mode}\n", self.width, self.height));
    }

    pub fn of_device(device: Device) -> Self {
        let scale = (TALLEST_DEVICE / device.screen.height).min(1.0);
        Self::windowed(device.screen.width * scale, device.screen.height * scale)
    }

    pub fn of_window() -> Self {
        let (width, height) = window::screen_size();
        // X11 opens a window in pixels, and the others in points.
        let unit = if cfg!(target_os = "linux") { 1.0 } else { window::dpi_scale() };
        Self::windowed(width / unit, height / unit)
    }

    pub fn windowed(width: f32, height: f32) -> Self {
        Self { width: width.round() as u32, height: height.round() as u32, full_screen: false }
    }
}

#[test]
fn a_size_is_remembered_unless_it_is_absurd() {
    let storage: Arc<dyn Storage> = Arc::new(crate::save::Memory::default());
    let chosen = Geometry { width: 500, height: 900, full_screen: true };
    chosen.store(&storage);
    assert_eq!(Geometry::load(&storage), chosen);
    for text in ["", "500", "0 0 window", "99999 720 window", "wide tall"] {
        storage.write(FILE, text).unwrap();
        assert_eq!(Geometry::load(&storage), Geometry::FIRST, "{text}");
    }
}
