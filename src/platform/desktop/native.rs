//! What the game needs from a system's own window, beyond what miniquad offers.

use super::geometry::Size;
use macroquad::miniquad::window;
use std::path::PathBuf;
use std::time::Duration;

/// The longest sleep that input cannot end.
const BLIND_SLEEP: Duration = Duration::from_millis(50);

/// The game's open window. Sizes are of its inside, in the units that miniquad opens it with.
pub trait NativeWindow {
    /// Units to the dp. Only macOS sizes its windows in points.
    fn scale(&self) -> f32 {
        window::dpi_scale()
    }

    fn size(&self) -> Size {
        let (width, height) = window::screen_size();
        Size::new(width, height)
    }

    /// The largest size that fits on the screen with the title bar in reach.
    fn room(&self) -> Option<Size> {
        None
    }

    fn resize(&self, size: Size) {
        window::set_window_size(size.width, size.height);
    }

    /// Keeps the player from making the window any smaller.
    fn set_least_size(&mut self, _size: Size) {}

    /// Known only where the system has a full screen of its own, which also puts the size back.
    fn is_full_screen(&self) -> Option<bool> {
        None
    }

    /// Blocks for at most this long.
    fn wait(&mut self, limit: Duration) {
        std::thread::sleep(limit.min(BLIND_SLEEP));
    }

    /// See `Host::take_scan_codes`.
    fn take_scan_codes(&mut self) -> Vec<u8> {
        Vec::new()
    }

    /// What has been dropped on the window since the last frame.
    fn take_dropped(&mut self) -> Option<PathBuf> {
        macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)
    }
}

/// A window whose system cannot be reached past miniquad.
pub struct PlainWindow;

impl NativeWindow for PlainWindow {}
