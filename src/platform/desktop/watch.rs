//! Notices when a file in a pack's folder is saved.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const SECONDS_BETWEEN_LOOKS: f64 = 0.4;
/// Bounds the cost of a look, should the folder be a home directory or hold a loop of links.
const MAX_ENTRIES: usize = 2000;

type Stamps = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

/// Polls a folder, which works on every file system and with every editor's way of saving.
pub struct FolderWatch {
    folder: PathBuf,
    seen: Stamps,
    next_look: f64,
}

impl FolderWatch {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into(), seen: stamps(folder), next_look: 0.0 }
    }

    /// Whether a file has been added, changed or removed since this last said so.
    pub fn changed(&mut self, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + SECONDS_BETWEEN_LOOKS;
        let before = std::mem::replace(&mut self.seen, stamps(&self.folder));
        before != self.seen
    }
}

fn stamps(folder: &Path) -> Stamps {
    let (mut stamps, mut folders) = (Stamps::new(), vec![folder.to_path_buf()]);
    let mut budget = MAX_ENTRIES;
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(budget) {
            budget -= 1;
            // Editors keep swap files, and git its own folder, under hidden names.
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            match fs::metadata(entry.path()) {
                Ok(file) if file.is_dir() => folders.push(entry.path()),
                Ok(file) => _ = stamps.insert(entry.path(), (file.len(), file.modified().ok())),
                Err(_) => {}
            }
        }
    }
    stamps
}

#[test]
fn adding_changing_and_removing_a_file_are_each_noticed_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    let file = folder.path().join("art/toad.png");
    let (mut watch, mut now) = (FolderWatch::new(folder.path()), 0.0);
    let mut look_twice = || {
        [(); 2].map(|()| {
            now += 1.0;
            watch.changed(now)
        })
    };
    fs::write(folder.path().join(".cards.json.swp"), "").unwrap();
    assert_eq!(look_twice(), [false, false]);
    for contents in ["one", "longer"] {
        fs::write(&file, contents).unwrap();
        assert_eq!(look_twice(), [true, false]);
    }
    fs::remove_file(&file).unwrap();
    assert_eq!(look_twice(), [true, false]);
}
