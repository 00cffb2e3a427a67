//! `wickbound` with no command: opens the game.

use super::{Global, Outcome, language, load_content, open_window, write_file};
use crate::host::{Device, Launch, entropy};
use crate::platform::desktop::{self, Desktop, FolderWatch, Geometry};
use crate::window::{self, Reload, WindowSetup};
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    /// Start new runs from this seed: a number, or a code such as BAKO-MITU
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<u64>,
    /// Show the screen of phone-small, phone-notch, phone-landscape, tablet or desktop
    #[arg(long, value_name = "NAME", value_parser = Device::named)]
    device: Option<Device>,
    /// The language, such as en or ko, in place of the one in the settings
    #[arg(long, value_name = "L")]
    lang: Option<String>,
    /// Record touches and show the playtest overlay
    #[arg(long)]
    playtest: bool,
    /// Offer to import the progress in this file, as Settings does
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Keep this file up to date with what is on screen, for scripts that play the game
    #[arg(long, value_name = "FILE.json")]
    layout: Option<PathBuf>,
}

fn seed(text: &str) -> Result<u64, &'static str> {
    crate::rules::parse_seed(text).ok_or("a seed is a whole number, or a code such as BAKO-MITU")
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let Args { seed, device, lang, playtest, import, layout } = args;
    // Watching starts first, so that a file saved during the load is not missed.
    let reload = (!global.data.is_empty()).then(|| reload_from(global.data.clone()));
    let (content, storage) = (global.content()?, global.storage()?);
    lang.as_deref().map(|tag| language(&content, tag)).transpose()?;
    if let Some(file) = &layout {
        write_file(file, "")?;
    }
    let launch = Launch {
        seed,
        lang,
        playtest,
        system_lang: desktop::system_lang(),
        entropy: entropy(),
        touch: device.is_some_and(Device::is_handheld),
        can_leave: true,
        can_full_screen: true,
        ..Launch::default()
    };
    let remembered = Geometry::load(&storage);
    let geometry = device.map(Geometry::of_device).or(remembered).unwrap_or(Geometry::FIRST);
    open_window(geometry, async move {
        let mut host = Desktop::new(storage.clone(), import.as_deref(), layout);
        if device.is_none() {
            host.keep_size(remembered);
        }
        let session = WindowSetup { device, reload, ..WindowSetup::new(content, storage, launch) };
        window::play(host, session).await;
    })
}

fn reload_from(packs: Vec<PathBuf>) -> Reload {
    let mut watches = Vec::from_iter(packs.iter().map(|pack| FolderWatch::new(pack)));
    Box::new(move |now| {
        // Every folder is looked at, so that one save that touches two packs reloads once.
        let changed = watches.iter_mut().fold(false, |any, watch| watch.changed(now) | any);
        changed.then(|| load_content(&packs))
    })
}
