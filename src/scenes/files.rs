//! What scenes and the app tell each other about the player's files.

use crate::save::Fault;
use crate::save::snapshot::Progress;

/// How the player's files stand.
#[derive(Default)]
pub struct FileStatus {
    /// Why the latest moves are not saved, for as long as they are not.
    pub failure: Option<String>,
    /// Whether there is replaced progress to bring back.
    pub has_earlier: bool,
    /// Whether touches are recorded whatever the setting says: by a launch option, or for a tester.
    pub must_record: bool,
}

/// Something that only the app can do with the player's files.
pub enum FileRequest {
    Export,
    ExportCrash,
    OfferEarlier,
    /// Keeps the present progress among the earlier ones, and goes on with this.
    Accept(Box<Offer>),
    /// Keeps the offer among the earlier ones, so that it is not made again.
    Decline(Box<Offer>),
    /// Tells what the waiting run waits for, or offers to play it.
    OfferWaiting,
    /// Has the waiting run and the present one change places.
    SwitchRuns,
    /// Tries once more to open a save that could not be read.
    Reopen,
    /// Leaves the game, but asks first if moves would be lost.
    Leave,
    LeaveUnsaved,
}

/// Progress that could take the place of the present one.
pub struct Offer {
    pub progress: Progress,
    pub origin: Origin,
    /// Why its run cannot be played.
    pub run_fault: Option<Fault>,
}

pub enum Origin {
    Import,
    /// With the stem of its file.
    OtherCopy(String),
    SetAside(String),
    Replaced,
}
