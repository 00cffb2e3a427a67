//! Whose profile is being played.

use crate::content::{Named, named};
use crate::save::snapshot::Progress;
use crate::save::{Settings, Storage};
use std::io;
use std::sync::Arc;

/// Exists while a tester has the device, so that a restart does not hand them the owner's game.
/// It holds their name.
const MARKER: &str = "tester.active";
/// A line for each tester that there has been.
const ROLL: &str = "tester.names";

named! {
    ProfileOwner {
        Owner = "owner",
        Tester = "tester",
    }
}

impl ProfileOwner {
    pub fn playing(storage: &Arc<dyn Storage>) -> ProfileOwner {
        if matches!(storage.read(MARKER), Ok(Some(_))) {
            ProfileOwner::Tester
        } else {
            ProfileOwner::Owner
        }
    }

    /// Only a tester is known by the `name`.
    pub fn take_over(self, storage: &Arc<dyn Storage>, name: &str) -> io::Result<()> {
        if self == ProfileOwner::Owner {
            return storage.remove(MARKER);
        }
        storage.append(ROLL, &format!("{name}\n"))?;
        storage.write(MARKER, name)
    }

    /// What recordings call this player.
    pub fn called(self, storage: &Arc<dyn Storage>) -> String {
        let name = text(storage, MARKER);
        if self == ProfileOwner::Owner || name.is_empty() { self.name().into() } else { name }
    }

    /// A name for the next tester, from how many there have been.
    pub fn next_name(storage: &Arc<dyn Storage>) -> String {
        format!("tester-{}", text(storage, ROLL).lines().count() + 1)
    }

    /// The name of this player's save.
    pub fn slot(self) -> &'static str {
        match self {
            ProfileOwner::Owner => "save",
            ProfileOwner::Tester => "tester",
        }
    }

    /// A new player's progress, keeping only the language and the capture radius under test.
    pub fn fresh_progress(Settings { lang, capture_radius, .. }: Settings) -> Progress {
        let settings = Settings { lang, capture_radius, playtest: true, ..Settings::default() };
        Progress { settings, ..Progress::default() }
    }
}

fn text(storage: &Arc<dyn Storage>, file: &str) -> String {
    String::from_utf8_lossy(&storage.read(file).ok().flatten().unwrap_or_default()).trim().into()
}
