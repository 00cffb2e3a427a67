//! Turns game state into the values of a snapshot and back.
