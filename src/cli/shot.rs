//! `wickbound shot`: draws a scene to a PNG file.

use super::{Failure, Global, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Print the scenes and devices as JSON
    #[arg(long)]
    list: bool,
}

pub fn run(_args: Args, _global: &Global) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
