//! Export and import, and every other way in which one save takes the place of another.

#[cfg(test)]
mod tests;

use super::App;
use crate::content::Str;
use crate::host::Request;
use crate::save::progress::{self, ImportError};
use crate::save::snapshot::{Loaded, Progress};
use crate::save::{Spare, Spares, crash};
use crate::scenes::common::Confirm;
use crate::scenes::files::{FileRequest, Offer, Origin};
use crate::scenes::playtest::export;
use crate::scenes::progress::Comparison;

impl App {
    /// Takes the file that the player chose to import, or why it cannot be read.
    pub fn offer_import(&mut self, file: Result<Vec<u8>, String>) {
        if self.session.watching {
            return;
        }
        self.ui.keep_awake();
        let (words, cause) = match file.map(|bytes| progress::import(&self.content, &bytes)) {
            Ok(Ok(Loaded { progress, run_fault, .. })) => {
                let offer = Offer { progress, origin: Origin::Import, run_fault };
                return self.cx().open(Comparison::of(vec![offer]));
            }
            Ok(Err(ImportError::Foreign)) => (Str::ProgressForeign, String::new()),
            Ok(Err(ImportError::Cut)) => (Str::ProgressCut, String::new()),
            Ok(Err(ImportError::Newer)) => (Str::ProgressNewer, String::new()),
            Ok(Err(ImportError::Damaged(cause))) => (Str::ProgressDamaged, cause),
            Err(cause) if cause == Request::NO_FILE_DIALOG => (Str::ProgressNoDialog, cause),
            Err(cause) => (Str::ProgressCannotRead, cause),
        };
        self.refuse(words, &cause);
    }

    fn refuse(&mut self, words: Str, cause: &str) {
        let mut cx = self.cx();
        let body = format!(
            "{}\n{}",
            cx.format(words, &[("cause", &cause)]),
            cx.text(Str::ProgressUnchanged)
        );
        cx.open(Confirm::notice(cx.text(Str::CommonSaveTitle), &body));
    }

    pub(super) fn serve_file_request(&mut self, file_request: FileRequest) {
        match file_request {
            FileRequest::Export => {
                let file = progress::export(&self.content, &self.progress());
                export(&mut self.cx(), Request::PROGRESS_FILE, file.into());
            }
            FileRequest::ExportCrash => {
                let report = crash::whole_report(&*self.playtest.storage());
                export(&mut self.cx(), "wickbound-crash.txt", report);
            }
            FileRequest::OfferEarlier => self.offer_earlier(),
            FileRequest::Accept(offer) => self.accept(*offer),
            FileRequest::Decline(offer) => self.decline(*offer),
            FileRequest::OfferWaiting => self.offer_waiting_run(),
            FileRequest::SwitchRuns => self.switch_runs(),
            FileRequest::Reopen => self.open_save(),
            FileRequest::Leave => self.leave(),
            FileRequest::LeaveUnsaved => self.requests.push(Request::Leave),
        }
    }

    pub(super) fn spares(&self) -> Spares {
        Spares::of(self.playtest.storage(), self.playtest.owner.slot())
    }

    fn offer_of(&self, spare: Spare, origin: fn(String) -> Origin) -> Option<Offer> {
        let Loaded { progress, run_fault, .. } =
            progress::import(&self.content, &spare.bytes).ok()?;
        Some(Offer { progress, origin: origin(spare.stem), run_fault })
    }

    /// Offers the first save that lies unused beside this one, and opens whole.
    pub(super) fn offer_stray_save(&mut self) {
        let spares = self.spares();
        let copies = spares
            .of_closed_copies()
            .into_iter()
            .map(|spare| self.offer_of(spare, Origin::OtherCopy));
        let kept =
            spares.set_aside().into_iter().map(|spare| self.offer_of(spare, Origin::SetAside));
        let mut present = self.progress();
        present.game.trial = None;
        let is_news = |offer: &Offer| offer.progress != present;
        let (news, stale): (Vec<_>, Vec<_>) = copies
            .chain(kept)
            .flatten()
            .filter(|offer| offer.run_fault.is_none())
            .partition(is_news);
        stale.into_iter().for_each(|offer| _ = self.shelve(&offer));
        if let Some(offer) = news.into_iter().next() {
            self.cx().open(Comparison::of(vec![offer]));
        }
    }

    fn offer_earlier(&mut self) {
        let earlier = self.spares().replaced().into_iter();
        let offers =
            Vec::from_iter(earlier.filter_map(|spare| self.offer_of(spare, |_| Origin::Replaced)));
        let mut cx = self.cx();
        if offers.is_empty() {
            cx.toast(cx.text(Str::ProgressNoneEarlier));
        } else {
            cx.open(Comparison::of(offers));
        }
    }

    fn accept(&mut self, offer: Offer) {
        if let Err(error) = self.keep(&self.progress()) {
            return self.refuse(Str::ProgressCannotKeep, &error.to_string());
        }
        self.take_up(offer.progress, false);
        self.greet_waiting_runs(None);
        self.session.unsaved = true;
        if self.save_now()
            && let Origin::OtherCopy(stem) | Origin::SetAside(stem) = &offer.origin
        {
            self.spares().remove(stem);
            self.offer_stray_save();
        }
        let mut cx = self.cx();
        cx.toast(cx.text(Str::ProgressReplaced));
    }

    fn decline(&mut self, offer: Offer) {
        if self.shelve(&offer) {
            self.offer_stray_save();
            let mut cx = self.cx();
            cx.toast(cx.text(Str::ProgressDeclined));
        }
    }

    /// Moves a stray save among the replaced ones; returns whether there was one, and it moved.
    fn shelve(&mut self, offer: &Offer) -> bool {
        let (Origin::OtherCopy(stem) | Origin::SetAside(stem)) = &offer.origin else {
            return false;
        };
        self.keep(&offer.progress).is_ok_and(|()| {
            self.spares().remove(stem);
            true
        })
    }

    fn keep(&mut self, progress: &Progress) -> std::io::Result<()> {
        self.spares().keep(&progress.encode(&self.content))?;
        self.session.files.has_earlier = true;
        Ok(())
    }
}
