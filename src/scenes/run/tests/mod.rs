//! The run's screens, played without a window.

mod bars;
mod figures;
mod finding_out;
mod fit;
mod hands;
mod released;
mod restart;
mod screens;
mod script;
mod stage;
mod timing;
mod whole_runs;

use crate::app::Driver;
use crate::rules::{Destination, NodeKind, Run};

const CHEST: Destination = Destination::Node(NodeKind::Chest);

fn run(driver: &Driver) -> &Run {
    driver.game().active().expect("a run is in progress")
}
