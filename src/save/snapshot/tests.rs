//! Tests of the save format.
