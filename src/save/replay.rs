//! The record of a run, move by move.
