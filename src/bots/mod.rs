//! Players for the simulator and the tests.
