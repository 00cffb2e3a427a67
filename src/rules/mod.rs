//! The game itself: commands in, events out.
