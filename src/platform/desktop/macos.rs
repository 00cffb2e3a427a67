//! What macOS needs beyond miniquad.

use super::geometry::Size;
use super::native::NativeWindow;
use macroquad::miniquad::window;
use objc2_app_kit::{NSApplication, NSWindow, NSWindowStyleMask};
use objc2_foundation::{MainThreadMarker, NSSize};
use std::ops::Deref;

/// The game's window. Call this on the main thread, before any dialog has opened.
pub fn native_window() -> Option<impl NativeWindow> {
    let app = NSApplication::sharedApplication(MainThreadMarker::new()?);
    app.windows().firstObject().map(Window)
}

/// Runs `job` on the main thread, as dialogs must, and between frames, as a dialog's own event
/// loop could start a frame within a frame.
pub fn run_between_frames(job: impl FnOnce() + Send + 'static) {
    dispatch2::DispatchQueue::main().exec_async(job);
}

struct Window<W>(W);

impl<W: Deref<Target = NSWindow>> NativeWindow for Window<W> {
    fn scale(&self) -> f32 {
        1.0
    }

    fn size(&self) -> Size {
        let (width, height) = window::screen_size();
        Size::new(width, height).times(window::dpi_scale().recip())
    }

    fn room(&self) -> Option<Size> {
        let inside = self.0.contentRectForFrameRect(self.0.screen()?.visibleFrame()).size;
        Some(Size::new(inside.width as f32, inside.height as f32))
    }

    /// miniquad's own counts the title bar in. It also waits for the frame's end, as this must.
    fn resize(&self, size: Size) {
        let frame = self.0.frame();
        let title_bar = frame.size.height - self.0.contentRectForFrameRect(frame).size.height;
        window::set_window_size(size.width, size.height + title_bar as u32);
    }

    fn set_least_size(&mut self, size: Size) {
        self.0.setContentMinSize(NSSize::new(size.width.into(), size.height.into()));
    }

    /// The green button goes to full screen without a word to the game.
    fn is_full_screen(&self) -> Option<bool> {
        Some(self.0.styleMask().contains(NSWindowStyleMask::FullScreen))
    }
}
