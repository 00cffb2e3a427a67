//! The content of each earlier release, on which its replays are played.

use super::sources::Document;
use super::{DATA_FILES, Files, ProblemLog, load_files};
use crate::content::{Content, PackFile, json};

/// Each release's `data/*.json` as one object, by file name, and how many corrections its rules had.
const RELEASES: [(&[u8], usize); 1] = [(include_bytes!("../../../assets/released/0.1.0.json"), 0)];

/// Each release's content with this pack laid over it, leaving out those that the pack does not fit.
pub fn load_released(pack: &[PackFile]) -> impl Iterator<Item = Content> {
    RELEASES.iter().filter_map(|&(release, corrections)| {
        let log = ProblemLog::default();
        let release = json::parse("", release).ok()?;
        let rules = release.as_object()?.iter().map(|(name, value)| Document::of(name, value));
        // The interface is today's, and so is its text.
        let strings = DATA_FILES.iter().filter(|(name, _)| name.starts_with("strings/"));
        let base = rules.chain(Files::built_in(strings, &log)).collect();
        load_files(Files { corrections, ..Files::over(base, pack, &log) }, log).ok()
    })
}
