//! Layout, gestures, widgets, text, sprites and sound.

pub mod audio;
