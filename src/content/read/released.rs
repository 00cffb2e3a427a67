//! The content of each earlier release, on which its replays are played.

use super::document::Document;
use super::sources::Sources;
use super::{Files, ProblemLog, fingerprint, load_files};
use crate::content::{Content, Pack, json};

struct Release {
    /// Its data files as one object, by file name.
    data: &'static [u8],
    /// In the same form, what it had in its code and later releases have in data.
    implied: &'static [&'static [u8]],
    /// How many of the `Correction`s its rules had.
    corrections: usize,
}

const RELEASES: [Release; 1] = [Release {
    data: include_bytes!("../../../assets/released/0.1.0.json"),
    implied: &[
        include_bytes!("../../../assets/released/0.1.0-odds.json"),
        include_bytes!("../../../assets/released/0.1.0-statuses.json"),
    ],
    corrections: 0,
}];

/// Each release's content with these packs laid over it, leaving out those that they do not fit.
pub fn load_released(packs: &[Pack]) -> impl Iterator<Item = Content> {
    RELEASES.iter().filter_map(|release| {
        let (log, corrections) = (ProblemLog::default(), release.corrections);
        let mut base = Vec::from_iter(release.implied.iter().flat_map(|bytes| documents(bytes)));
        let implied = base.len();
        base.extend(documents(release.data));
        // The interface is today's, and so is its text.
        let mut files =
            Files { documents: base, corrections, is_released: true, ..Files::default() };
        files.add_built_in(
            |name| name.starts_with("strings/") || name.starts_with("languages/"),
            &log,
        );
        files.add_packs(packs, &log);
        // The release hashed only the files that it had.
        let ignored = ProblemLog::default();
        let fingerprint =
            fingerprint::of(&Sources::merge(&files.documents[implied..], &ignored), corrections);
        Some(Content { fingerprint, ..load_files(files, log).ok()? })
    })
}

fn documents(bytes: &[u8]) -> Vec<Document> {
    let files = json::parse("", bytes).expect("a release's frozen data is sound");
    let files = files.as_object().unwrap_or_default();
    files.iter().map(|(name, value)| Document::of(name, value)).collect()
}
