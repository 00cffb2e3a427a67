//! `wickbound replay`: shows or verifies a recorded run.

use super::{Failure, Global, Outcome, language, open_window, print};
use crate::app::App;
use crate::content::{Content, Named, read_file};
use crate::host::{DEVICES, Device, Launch};
use crate::platform::desktop::{self, Desktop, Geometry};
use crate::rules::seed_code;
use crate::save::replay::{ReadError, Replay, Spot};
use crate::save::{Memory, Storage};
use crate::window::{self, WindowSetup};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// The recorded run, such as replay.jsonl beside the save
    file: PathBuf,
    /// Check that it ends as recorded, without a window
    #[arg(long)]
    verify: bool,
    /// Show it on the screen of this device
    #[arg(long, value_name = "NAME", value_parser = Device::named, conflicts_with = "verify")]
    device: Option<Device>,
    /// Open it paused, just after this move
    #[arg(long = "move", value_name = "N", conflicts_with = "verify")]
    moves: Option<usize>,
    /// The language to show it in
    #[arg(long, value_name = "L", conflicts_with = "verify")]
    lang: Option<String>,
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let (today, file) = (global.content()?, &args.file);
    let packs = global.packs()?;
    let bytes = read_file(file).map_err(|error| Failure::in_file(file, error))?;
    let (content, replay) = Replay::open(today, &packs, &bytes).map_err(|error| match error {
        ReadError::OtherContent => Failure::Mismatch(format!("{}: {error}", file.display())),
        ReadError::Damaged(..) => Failure::in_file(file, error),
    })?;
    if !args.verify {
        return show(content, replay, args);
    }
    let (seed, moves) = (seed_code(replay.start.setup.seed), replay.steps.len());
    let ending = replay.ending.map_or("unfinished", Named::name);
    let run = replay.verify(&content).map_err(|split| {
        let mut message = format!("{}: {split}", file.display());
        if !content.lacks.is_empty() {
            message += &format!(
                "\nAn earlier release recorded it (seed {seed}, {moves} moves, {ending}). \
                 Its first {} moves can still be watched.",
                replay.reach(&content)
            );
        }
        Failure::Mismatch(message)
    })?;
    print(format_args!("As recorded: seed {seed}, {moves} moves, {ending} at {}", Spot::of(&run)))
}

fn show(content: Content, replay: Replay, Args { device, lang, moves, .. }: Args) -> Outcome {
    lang.as_deref().map(|tag| language(&content, tag)).transpose()?;
    if let Some(moves) = moves.filter(|&moves| moves > replay.steps.len()) {
        return Err(Failure::bad(format!(
            "--move {moves}: the replay has {} moves",
            replay.steps.len()
        )));
    }
    // In memory, so that watching cannot touch the player's save.
    let storage: Arc<dyn Storage> = Arc::new(Memory::default());
    let launch = Launch { lang, system_lang: desktop::system_lang(), ..Launch::default() };
    open_window(Geometry::of_device(device.unwrap_or(DEVICES[DEVICES.len() - 1])), async move {
        let mut app = App::new(content, storage.clone(), launch);
        app.watch(replay);
        moves.into_iter().for_each(|moves| app.watch_from(moves));
        let session = WindowSetup { device, ..WindowSetup::of(app) };
        window::play(Desktop::new(storage, None, None), session).await;
    })
}
