//! Reads and checks the JSON content; ids become indices.

mod model;

pub use model::*;
