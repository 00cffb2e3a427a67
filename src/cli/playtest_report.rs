//! `wickbound playtest-report`: turns touch recordings into a report.

use super::{Failure, Global, Outcome};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The recordings
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

pub fn run(_args: Args, _global: &Global) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
