//! The size of the window, remembered from one start to the next.

use crate::host::Device;
use crate::save::Storage;
use std::ops::RangeInclusive;
use std::sync::Arc;

const FILE: &str = "window.txt";
const SANE_SIDE: RangeInclusive<u32> = 200..=8192;
/// A device is scaled down to this height, which fits under the title bar of a 1080p display.
const TALLEST_DEVICE: f32 = 960.0;

/// A window's inside, in the units that miniquad opens it with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width: width.round() as u32, height: height.round() as u32 }
    }

    pub fn times(self, factor: f32) -> Self {
        Self::new(self.width as f32 * factor, self.height as f32 * factor)
    }

    pub fn at_least(self, least: Self) -> Self {
        Self { width: self.width.max(least.width), height: self.height.max(least.height) }
    }

    pub fn at_most(self, most: Self) -> Self {
        Self { width: self.width.min(most.width), height: self.height.min(most.height) }
    }

    /// Whether a player can have chosen it. A minimised window has no size.
    pub fn is_sane(self) -> bool {
        SANE_SIDE.contains(&self.width) && SANE_SIDE.contains(&self.height)
    }
}

/// How to open a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// The size outside full screen.
    pub size: Size,
    pub full_screen: bool,
}

impl Geometry {
    /// The window of the first start, in dp.
    pub const FIRST: Self = Self { size: Size { width: 1280, height: 720 }, full_screen: false };

    /// The window as it was last closed.
    pub fn load(storage: &Arc<dyn Storage>) -> Option<Self> {
        let text = String::from_utf8(storage.read(FILE).ok()??).ok()?;
        let mut words = text.split_whitespace();
        let mut side = || words.next()?.parse().ok();
        let size = Size { width: side()?, height: side()? };
        size.is_sane().then_some(Self { size, full_screen: words.next() == Some("full") })
    }

    pub fn store(self, storage: &Arc<dyn Storage>) {
        let Size { width, height } = self.size;
        let mode = if self.full_screen { "full" } else { "window" };
        // A forgotten size is not worth a message on the way out.
        let _ = storage.write(FILE, &format!("{width} {height} {mode}\n"));
    }

    pub fn of_device(device: Device) -> Self {
        let scale = (TALLEST_DEVICE / device.screen.height).min(1.0);
        Self::windowed(device.screen.width * scale, device.screen.height * scale)
    }

    pub fn windowed(width: f32, height: f32) -> Self {
        Self { size: Size::new(width, height), full_screen: false }
    }
}

#[test]
fn a_size_is_remembered_unless_it_is_absurd() {
    let storage: Arc<dyn Storage> = Arc::new(crate::save::Memory::default());
    let chosen = Geometry { full_screen: true, ..Geometry::windowed(500.0, 900.0) };
    chosen.store(&storage);
    assert_eq!(Geometry::load(&storage), Some(chosen));
    for text in ["", "500", "0 0 window", "99999 720 window", "wide tall"] {
        storage.write(FILE, text).unwrap();
        assert_eq!(Geometry::load(&storage), None, "{text}");
    }
}
