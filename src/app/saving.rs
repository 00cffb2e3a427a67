//! Opens the game where the player was, saves it, and tells what the player must know about that.

#[cfg(test)]
mod reopening_tests;
#[cfg(test)]
mod tests;

use super::App;
use crate::content::describe::literal;
use crate::content::{Content, Str};
use crate::host::Request;
use crate::rules::{Game, Mode};
use crate::save::snapshot::{LoadError, Loaded, Progress, SaveRecord, decode};
use crate::save::{Fault, Notice, SaveSlot, Storage, Unusable};
use crate::scenes::Cx;
use crate::scenes::common::Confirm;
use crate::scenes::files::FileRequest;
use crate::scenes::progress::LeaveQuestion;
use std::sync::Arc;

/// Exists until a run that the game reopens in has been shown once. A start that finds it goes to
/// the village, so that a run which stops the game cannot lock the player out.
const REOPENING: &str = "reopening.active";
/// How often a save that fails is tried again while no move is made.
const RETRY_SECONDS: f32 = 3.0;

/// The open save.
pub struct Saving {
    slot: SaveSlot,
    /// Whether the save says that the player is in the run.
    in_run: bool,
    /// Whether `REOPENING` is still to be removed.
    reopening: bool,
    since_last_try: f32,
    /// Whether no progress could be loaded, so that the game began anew.
    is_fresh: bool,
    /// Why the saved run could not be played, until the player is told.
    run_fault: Option<Fault>,
}

impl Saving {
    /// With the saved progress, or none.
    pub fn open(content: &Content, storage: Arc<dyn Storage>, name: &str) -> (Saving, Progress) {
        // A file whose run is damaged is set aside like any damaged one, but its profile lives on.
        let mut salvage = None;
        let (mut slot, found) = SaveSlot::open(storage, name, |text| match decode(content, text) {
            Ok(Loaded { progress, run_fault: Some(Fault::Damaged(cause)), .. }) => {
                salvage.get_or_insert(progress);
                Err(Unusable::Damaged(cause))
            }
            Ok(loaded) => Ok(loaded),
            Err(LoadError::Damaged(cause)) => Err(Unusable::Damaged(cause)),
            Err(LoadError::Newer) => Err(Unusable::Newer),
        });
        if let (None, Some(progress)) = (&found, &salvage) {
            slot.save(progress.encode(content));
        }
        let is_fresh = found.is_none() && salvage.is_none();
        let Loaded { progress, run_fault, in_run } = found.unwrap_or_else(|| Loaded {
            progress: salvage.unwrap_or_default(),
            run_fault: None,
            in_run: false,
        });
        (
            Saving { slot, in_run, reopening: false, since_last_try: 0.0, is_fresh, run_fault },
            progress,
        )
    }
}

/// The same game in terms of other content.
pub fn carry_over(game: &Game, from: &Content, to: &Content) -> Result<Game, String> {
    match decode(to, &Progress::from(game.clone()).encode(from)) {
        Ok(Loaded { progress, run_fault: None, .. }) => Ok(progress.game),
        Ok(Loaded { run_fault: Some(fault), .. }) => Err(fault.to_string()),
        Err(LoadError::Damaged(cause)) => Err(cause),
        Err(LoadError::Newer) => unreachable!("this version has just written it"),
    }
}

impl App {
    /// Opens the save anew, and goes on with what is in it.
    pub(super) fn open_save(&mut self) {
        let (storage, name) = (self.playtest.storage(), self.playtest.owner.slot());
        let (saving, progress) = Saving::open(&self.content, storage, name);
        self.saving = saving;
        self.resume(progress, false);
    }

    /// Goes on with a game that has just been loaded: where the player was, unless that may crash.
    pub(super) fn resume(&mut self, mut progress: Progress, crashed: bool) {
        let game = &mut progress.game;
        let storage = self.playtest.storage();
        let is_safe = !crashed && !storage.has(REOPENING);
        // A playtest's jump ends with the sitting. Left open, it would hide the real run.
        let jumped =
            game.trial.take_if(|trial| !is_safe || trial.setup.mode != Mode::Practice).is_some();
        let in_run = is_safe && (game.trial.is_some() || self.saving.in_run && !jumped);
        // Without the marker a run that panics still ends in the village, by its crash report.
        _ = in_run.then(|| storage.write(REOPENING, ""));
        self.saving.reopening = in_run || !is_safe;
        self.take_up(progress, in_run);
        self.session.unsaved = jumped;
        self.session.files.failure = None;
        self.session.files.has_earlier = !self.spares().replaced().is_empty();
        let run_fault = self.saving.run_fault.take();
        self.greet_waiting_runs(run_fault);
        if self.saving.slot.was_free() {
            self.offer_stray_save();
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let session = &self.session;
        Progress {
            game: session.game.clone(),
            settings: session.settings,
            waiting: session.waiting.clone(),
        }
    }

    /// Puts other progress in the place of this, and goes to its run or to the village.
    pub(super) fn take_up(&mut self, progress: Progress, in_run: bool) {
        let Progress { game, settings, waiting } = progress;
        (self.session.settings, self.session.waiting) = (settings, waiting);
        let opponents = game.trial.iter().flat_map(|trial| &trial.fight.enemies);
        self.session.practising = opponents.map(|enemy| enemy.kind).next();
        self.session.game = game;
        self.session.events.clear();
        let mut cx = self.cx();
        if in_run { cx.enter_run() } else { cx.visit_village() }
    }

    /// Notes that the game has got past showing the run that it reopened in.
    pub(super) fn finish_reopening(&mut self) {
        if std::mem::take(&mut self.saving.reopening) {
            _ = self.playtest.storage().remove(REOPENING);
        }
    }

    /// Starts to save whatever has changed.
    pub(super) fn save(&mut self) {
        if self.session.unsaved {
            self.return_waiting_run();
        }
        let in_run = self.cx().in_run();
        let moved = std::mem::replace(&mut self.saving.in_run, in_run) != in_run;
        if std::mem::take(&mut self.session.unsaved) || moved {
            let session = &self.session;
            let record =
                SaveRecord::of(&self.content, &session.game, session.settings, &session.waiting);
            self.saving.slot.save(record.encode(in_run));
        }
    }

    /// Waits for the save; returns whether all is safe.
    pub(super) fn save_now(&mut self) -> bool {
        self.save();
        self.saving.slot.flush();
        self.watch_saving(0.0);
        self.session.files.failure.is_none()
    }

    /// Tells the player how saving goes, and tries a failed save again from time to time.
    pub(super) fn watch_saving(&mut self, dt: f32) {
        self.saving.since_last_try += dt;
        if self.session.files.failure.is_some() && self.saving.since_last_try > RETRY_SECONDS {
            self.saving.since_last_try = 0.0;
            self.saving.slot.retry();
        }
        while let Some(notice) = self.saving.slot.take_notice() {
            let is_fresh = self.saving.is_fresh;
            tell(&mut self.cx(), notice, is_fresh);
        }
    }

    /// Leaves the game, or asks first if that would lose moves.
    pub(super) fn leave(&mut self) {
        if self.save_now() {
            self.requests.push(Request::Leave);
        } else if self.screen_name() != LeaveQuestion::NAME {
            let mut cx = self.cx();
            cx.open(LeaveQuestion::new(&cx));
        }
    }
}

fn tell(cx: &mut Cx, notice: Notice, is_fresh: bool) {
    // A phone's folder is out of the player's reach, and its path would fill the dialog.
    let is_phone = cx.launch().is_phone_app();
    let shown =
        |place: &str| place.rsplit('/').next().filter(|_| is_phone).unwrap_or(place).to_owned();
    let (title, body) = match notice {
        Notice::SavingAgain => {
            cx.files_mut().failure = None;
            return cx.toast(cx.text(Str::CommonSavingAgain));
        }
        Notice::CannotSave { cause } => {
            cx.toast(cx.format(Str::CommonCannotSave, &[("cause", &cause)]));
            return cx.files_mut().failure = Some(cause);
        }
        Notice::Unreadable { cause } => {
            let words =
                if is_fresh { Str::ProgressUnreadableFresh } else { Str::ProgressUnreadable };
            let body = cx.format(words, &[("cause", &cause)]);
            let (title, again) = (cx.text(Str::CommonSaveTitle), cx.text(Str::ProgressTryAgain));
            let ask = Confirm::new(title, &body, again, |cx| cx.file_request(FileRequest::Reopen));
            return cx.open(ask.or(Str::ProgressPlayOn));
        }
        Notice::OtherCopy { saving_as } => (
            Str::CommonOtherCopyTitle,
            cx.format(Str::CommonOtherCopy, &[("file", &shown(&saving_as))]),
        ),
        Notice::SetAside { kept_as, why, backup_opened } => {
            let why = match why {
                Unusable::Damaged(cause) => {
                    cx.format(Str::CommonSaveDamaged, &[("cause", &literal(&cause))])
                }
                Unusable::Newer => cx.text(Str::CommonSaveNewer).into(),
            };
            let (title, then) = match (backup_opened, is_fresh) {
                (true, _) => (Str::CommonSaveTitle, Str::CommonSaveBackup),
                (false, false) => (Str::CommonSaveTitle, Str::ProgressRunLost),
                (false, true) => (Str::ProgressResetTitle, Str::CommonSaveFresh),
            };
            (title, format!("{why}\n{}", cx.format(then, &[("file", &shown(&kept_as))])))
        }
    };
    cx.open(Confirm::notice(cx.text(title), &body));
}
