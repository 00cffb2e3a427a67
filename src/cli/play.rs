//! `wickbound` with no command: opens the game.

use super::{Failure, Global, Outcome};
use crate::platform::Device;

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    /// Start new runs from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show the screen of phone-small, phone-notch, phone-landscape, tablet or desktop
    #[arg(long, value_name = "NAME", value_parser = Device::named)]
    device: Option<Device>,
    /// The language, in place of the one in the settings
    #[arg(long, value_parser = ["en", "ko"])]
    lang: Option<String>,
    /// Record touches and show the playtest overlay
    #[arg(long)]
    playtest: bool,
}

pub fn run(_args: Args, _global: &Global) -> Outcome {
    Err(Failure::bad("this command is not built yet"))
}
