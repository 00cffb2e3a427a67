//! Runs the app in a macroquad window.
