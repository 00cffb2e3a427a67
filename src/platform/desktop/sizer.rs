//! Keeps the window at a size that the player chose and that the screen can show.

use super::geometry::{Geometry, Size};
use super::native::NativeWindow;

/// In dp. Any smaller, and the text cannot be read.
const LEAST: Size = Size { width: 360, height: 360 };

pub struct Sizer {
    chosen: Geometry,
    /// The size in full screen, which the window keeps for a while after leaving it.
    screen: Option<Size>,
}

impl Sizer {
    /// Takes over a window that has a size of its own, such as a device's.
    pub fn of(window: &dyn NativeWindow) -> Self {
        Self { chosen: Geometry { size: window.size(), full_screen: false }, screen: None }
    }

    /// Takes over the player's window, opened as `remembered` or else as `Geometry::FIRST`.
    pub fn fitting(window: &mut dyn NativeWindow, remembered: Option<Geometry>) -> Self {
        let first =
            Geometry { size: Geometry::FIRST.size.times(window.scale()), ..Geometry::FIRST };
        let (mut chosen, least) = (remembered.unwrap_or(first), LEAST.times(window.scale()));
        window.set_least_size(least);
        chosen.size = chosen.size.at_most(window.room().unwrap_or(chosen.size)).at_least(least);
        if !chosen.full_screen && chosen.size != window.size() {
            window.resize(chosen.size);
        }
        Self { chosen, screen: None }
    }

    /// What to open the window with next time.
    pub fn chosen(&mut self, window: &dyn NativeWindow) -> Geometry {
        let size = window.size();
        self.chosen.full_screen = window.is_full_screen().unwrap_or(self.chosen.full_screen);
        if self.chosen.full_screen {
            self.screen = Some(size);
        } else if size.is_sane() && Some(size) != self.screen {
            self.chosen.size = size;
        }
        self.chosen
    }

    /// Goes into or out of full screen by way of `switch`.
    pub fn toggle_full_screen(&mut self, window: &dyn NativeWindow, switch: impl FnOnce(bool)) {
        self.chosen.full_screen = !self.chosen(window).full_screen;
        switch(self.chosen.full_screen);
        // miniquad leaves the window as large as the screen.
        if !self.chosen.full_screen && window.is_full_screen().is_none() {
            window.resize(self.chosen.size);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    const SCREEN: Size = Size { width: 2560, height: 1440 };

    /// A window at 150% that takes on a size only when the test says so.
    struct SlowWindow {
        size: Size,
        asked: Cell<Option<Size>>,
    }

    impl NativeWindow for SlowWindow {
        fn scale(&self) -> f32 {
            1.5
        }

        fn size(&self) -> Size {
            self.size
        }

        fn room(&self) -> Option<Size> {
            Some(Size::new(2560.0, 1350.0))
        }

        fn resize(&self, size: Size) {
            self.asked.set(Some(size));
        }
    }

    fn open(remembered: Option<Geometry>) -> (Sizer, SlowWindow) {
        let size = remembered.unwrap_or(Geometry::FIRST).size;
        let mut window = SlowWindow { size, asked: Cell::new(None) };
        (Sizer::fitting(&mut window, remembered), window)
    }

    #[test]
    fn a_window_opens_scaled_at_first_and_then_as_it_was_if_that_fits() {
        let asked = |remembered| open(remembered).1.asked.get();
        let was = |width, height| Some(Geometry::windowed(width, height));
        assert_eq!(asked(None), Some(Size::new(1920.0, 1080.0)));
        assert_eq!(asked(was(1280.0, 720.0)), None);
        assert_eq!(asked(was(3840.0, 2000.0)), Some(Size::new(2560.0, 1350.0)));
        assert_eq!(asked(was(200.0, 900.0)), Some(Size::new(540.0, 900.0)));
    }

    #[test]
    fn neither_the_screens_size_nor_a_minimised_windows_is_remembered() {
        let chosen = Geometry::windowed(900.0, 600.0);
        let (mut sizer, mut window) = open(Some(chosen));
        sizer.toggle_full_screen(&window, |full| assert!(full));
        window.size = SCREEN;
        assert_eq!(sizer.chosen(&window), Geometry { full_screen: true, ..chosen });
        sizer.toggle_full_screen(&window, |full| assert!(!full));
        assert_eq!(window.asked.get(), Some(chosen.size));
        assert_eq!(sizer.chosen(&window), chosen);
        window.size = Size::new(0.0, 0.0);
        assert_eq!(sizer.chosen(&window), chosen);
    }
}
