//! Checks on the mixer and the shipped sounds.
