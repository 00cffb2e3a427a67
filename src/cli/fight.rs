//! `wickbound fight`: plays a set position through the rules.

use super::{Failure, Global, Outcome};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The position, as JSON
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(_args: Args, _global: &Global) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
