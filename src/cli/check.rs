//! `wickbound check`: validates the content.

use super::{Failure, Global, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(_args: Args, _global: &Global) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
