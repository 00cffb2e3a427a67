//! Runs that wait in the save: for their pack, or for the present run to end.

#[cfg(test)]
mod tests;

use super::App;
use crate::rules::Run;
use crate::save::{Fault, WaitingRun};
use crate::scenes::progress::waiting::{away, returned, switch_to};

impl App {
    /// The first waiting run that can be played, and its place in the list.
    fn playable_waiting_run(&self) -> Option<(usize, Run)> {
        let mut waiting = self.session.waiting.iter().enumerate();
        waiting.find_map(|(index, run)| Some((index, run.load(&self.content).ok()?)))
    }

    /// Tells, once, of a run that has begun to wait for its pack, and of one whose pack is back.
    pub(super) fn greet_waiting_runs(&mut self, run_fault: Option<Fault>) {
        self.return_waiting_run();
        let is_back = |run: &WaitingRun| run.pack_is_away && run.load(&self.content).is_ok();
        if let Some(index) = self.session.waiting.iter().position(is_back)
            && self.game().run.is_some()
        {
            self.session.waiting[index].pack_is_away = false;
            self.session.waiting[..=index].rotate_right(1);
            self.session.unsaved = true;
            self.offer_waiting_run();
        }
        if let Some(fault @ Fault::Absent(_)) = run_fault {
            self.session.unsaved = true;
            let mut cx = self.cx();
            cx.open(away(&cx, &fault));
        }
    }

    /// Brings a waiting run back if nothing else is being played or shown.
    pub(super) fn return_waiting_run(&mut self) {
        if self.game().active().is_none() && !self.game().profile.result_waiting {
            self.switch_runs();
        }
    }

    pub(super) fn offer_waiting_run(&mut self) {
        if let Some((_, run)) = self.playable_waiting_run() {
            let mut cx = self.cx();
            cx.open(switch_to(&cx, &run));
        } else if let Some(Err(fault)) =
            self.session.waiting.last().map(|run| run.load(&self.content))
        {
            let mut cx = self.cx();
            cx.open(away(&cx, &fault));
        }
    }

    /// Goes on with the first waiting run that can be played; the present one, if any, waits instead.
    pub(super) fn switch_runs(&mut self) {
        let Some((index, run)) = self.playable_waiting_run() else { return };
        let notice = returned(&self.cx(), &run);
        let mut progress = self.progress();
        progress.waiting.remove(index);
        let present = progress.game.run.replace(run);
        progress.waiting.extend(present.map(|run| WaitingRun::of(&self.content, &run)));
        (progress.game.trial, progress.game.profile.result_waiting) = (None, false);
        self.take_up(progress, false);
        self.session.unsaved = true;
        self.cx().open(notice);
        self.ui.keep_awake();
    }
}
