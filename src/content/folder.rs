//! Reads a pack's folder, and nothing outside it.

use super::json::{MAX_BYTES, too_large};
use super::{Pack, PackFile, Problem};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Limits that stop a wrong folder, such as a home folder, from being read whole.
const MAX_FILES: usize = 4096;
const MAX_TOTAL_BYTES: usize = 128 << 20;
/// A font with all of Chinese is larger than any other file may be.
const MAX_FONT_BYTES: usize = 32 << 20;
const MAX_FOLDER_DEPTH: usize = 3;

/// The packs in these folders, or the problems with all of them.
pub fn read_packs(folders: &[impl AsRef<Path>]) -> Result<Vec<Pack>, Vec<Problem>> {
    let (mut packs, mut problems) = (Vec::new(), Vec::new());
    for folder in folders.iter().map(AsRef::as_ref) {
        let name = folder.components().as_path().display().to_string();
        let mut walk = Walk::default();
        if let Err(error) = walk.start(folder) {
            let cause = format!("cannot read the pack's folder: {error}");
            problems.push(Problem::in_file(&name, cause));
            continue;
        }
        walk.files.sort();
        walk.problems.sort();
        let pack = Pack { name, files: walk.files };
        let place =
            |problem: Problem| Problem { file: pack.show(&problem.file, folders.len()), ..problem };
        problems.extend(walk.problems.into_iter().map(place));
        packs.push(pack);
    }
    if problems.is_empty() { Ok(packs) } else { Err(problems) }
}

#[cfg(test)]
pub fn read_folder(folder: &Path) -> Result<Vec<PackFile>, Vec<Problem>> {
    Ok(read_packs(&[folder])?.remove(0).files)
}

/// A file's bytes, unless it is past the size limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let (mut bytes, most) =
        (Vec::new(), if is_font(&path.to_string_lossy()) { MAX_FONT_BYTES } else { MAX_BYTES });
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most { Err(io::Error::other(too_large(most))) } else { Ok(bytes) }
}

pub(super) fn is_font(name: &str) -> bool {
    let name = name.to_lowercase();
    [".ttf", ".otf", ".ttc"].iter().any(|ending| name.ends_with(ending))
}

/// Whether a file or folder is one that editors, systems and authors leave beside a pack's own.
pub(super) fn is_incidental(name: &str) -> bool {
    const NAMES: [&str; 5] = ["readme", "license", "thumbs.db", "desktop.ini", "__macosx"];
    const ENDINGS: [&str; 8] = ["~", ".md", ".txt", ".bak", ".swp", ".tmp", ".orig", ".svg"];
    let name = name.to_lowercase();
    // Notepad adds `.txt` unasked, and the author meant that file to be read.
    let by_ending = ENDINGS.iter().any(|end| name.ends_with(end)) && !name.ends_with(".json.txt");
    by_ending || name.starts_with(['.', '#']) || NAMES.contains(&name.as_str())
}

#[derive(Default)]
struct Walk {
    root: PathBuf,
    files: Vec<PackFile>,
    problems: Vec<Problem>,
    entries_seen: usize,
    bytes_read: usize,
}

impl Walk {
    fn start(&mut self, folder: &Path) -> io::Result<()> {
        self.root = folder.canonicalize()?;
        self.folder(&self.root.clone(), "")
    }

    fn folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let own_name = entry.file_name().to_string_lossy().into_owned();
            if is_incidental(&own_name) {
                continue;
            }
            self.entries_seen += 1;
            let name = format!("{prefix}{own_name}");
            let read = self.entry(&entry.path(), &name);
            if self.entries_seen > MAX_FILES || self.bytes_read > MAX_TOTAL_BYTES {
                let megabytes = MAX_TOTAL_BYTES >> 20;
                let cause = format!("it holds more than {MAX_FILES} files or {megabytes} MiB");
                return Err(io::Error::other(cause));
            }
            self.problems.extend(read.err().map(|error| Problem::in_file(&name, error)));
        }
        Ok(())
    }

    fn entry(&mut self, path: &Path, name: &str) -> io::Result<()> {
        let path = path.canonicalize()?;
        if !path.starts_with(&self.root) {
            Err(io::Error::other("this link leads outside the pack's folder"))
        } else if path.is_file() {
            let bytes = read_file(&path)?;
            self.bytes_read += bytes.len();
            self.files.push((name.into(), bytes));
            Ok(())
        } else if !path.is_dir() {
            Err(io::Error::other("this is not an ordinary file"))
        } else if name.split('/').count() > MAX_FOLDER_DEPTH {
            Err(io::Error::other("a pack has no folders this deep"))
        } else {
            self.folder(&path, &format!("{name}/"))
        }
    }
}
