//! The file in which a player takes all progress elsewhere: a save that says what it is.

use super::snapshot::{self, LoadError, Loaded, Progress, SaveRecord};
use crate::content::{Content, json};

const KIND: &str = "progress";

#[derive(Debug, PartialEq)]
pub enum ImportError {
    /// Some other kind of file.
    Foreign,
    Newer,
    /// Empty, or ending too soon.
    Cut,
    /// With the cause.
    Damaged(String),
}

/// A Practice stays behind, as it earns nothing.
pub fn export(content: &Content, progress: &Progress) -> String {
    let mut file = SaveRecord::of(content, &progress.game, progress.settings, &progress.waiting);
    (file.wickbound, file.trial) = (Some(KIND.into()), None);
    file.encode(false) + "\n"
}

/// Reads an exported file, or a save as it lies on a disk.
pub fn import(content: &Content, bytes: &[u8]) -> Result<Loaded, ImportError> {
    let file = json::parse("", bytes).map_err(|problem| {
        // Without its zero bytes, UTF-16 reads like UTF-8 here.
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).replace('\0', "");
        let is_ours = ["\"progress\"", "\"settings\""].iter().any(|key| start.contains(key));
        let count = |brace: u8| bytes.iter().filter(|&&byte| byte == brace).count();
        match is_ours {
            true if count(b'{') > count(b'}') => ImportError::Cut,
            true => ImportError::Damaged(problem.cause),
            false if bytes.is_empty() => ImportError::Cut,
            false => ImportError::Foreign,
        }
    })?;
    let is_save = file.get("version").is_some() && file.get("profile").is_some();
    if !file.get("wickbound").map_or(is_save, |kind| kind.as_str() == Some(KIND)) {
        return Err(ImportError::Foreign);
    }
    match snapshot::load(content, file) {
        Ok(mut loaded) => {
            loaded.progress.game.trial = None;
            Ok(loaded)
        }
        Err(LoadError::Newer) => Err(ImportError::Newer),
        Err(LoadError::Damaged(cause)) => Err(ImportError::Damaged(cause)),
    }
}
