//! `wickbound replay`: shows or verifies a recorded run.

use super::{Failure, Global, Outcome};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The recorded run
    file: PathBuf,
    /// Check that it ends as recorded, without a window
    #[arg(long)]
    verify: bool,
}

pub fn run(_args: Args, _global: &Global) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
