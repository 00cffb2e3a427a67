//! The real game in a real window.
