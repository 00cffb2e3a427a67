//! Whose profile is being played.

use crate::content::named;
use crate::save::snapshot::Progress;
use crate::save::{Settings, Storage};
use std::io;
use std::sync::Arc;

/// Exists while a tester has the device, so that a restart does not hand them the owner's game.
const MARKER: &str = "tester.active";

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

    pub fn take_over(self, storage: &Arc<dyn Storage>) -> io::Result<()> {
        match self {
            ProfileOwner::Owner => storage.remove(MARKER),
            ProfileOwner::Tester => storage.write(MARKER, ""),
        }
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
