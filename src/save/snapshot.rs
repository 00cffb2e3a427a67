//! The save file format.
