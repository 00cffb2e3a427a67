//! What the playtest kit needs done from inside the app: changing profiles, and showing replays.

use super::App;
use crate::content::Str;
use crate::rules::Move;
use crate::save::replay::Replay;
use crate::save::{Journal, ProfileOwner};
use crate::scenes::Cx;
use crate::scenes::playtest::{PlaytestRequest, ReplayControls};
use crate::scenes::progress::not_saved;

impl App {
    /// Shows a replay in place of the player's input. Give such an app a storage of its own.
    pub fn watch(&mut self, replay: Replay) {
        let mut replay_controls = ReplayControls::new(&self.content, replay);
        self.playtest.requests.push(replay_controls.seek(&self.content, 0));
        (self.playtest.replay_controls, self.session.watching) = (Some(replay_controls), true);
        self.session.settings.hints = false;
        self.serve_playtest_requests();
    }

    /// Takes the replay that is being watched to just after this move, and pauses it there.
    pub fn watch_from(&mut self, moves: usize) {
        if let Some(controls) = &mut self.playtest.replay_controls {
            controls.paused = true;
            self.playtest.requests.push(controls.seek(&self.content, moves));
        }
        self.serve_playtest_requests();
    }

    /// Returns whether there were any.
    pub(super) fn serve_playtest_requests(&mut self) -> bool {
        let requests = std::mem::take(&mut self.playtest.requests);
        let any = !requests.is_empty();
        for request in requests {
            match request {
                PlaytestRequest::HandTo(owner, name) => self.hand_to(owner, &name),
                PlaytestRequest::Perform(made) => self.perform(made),
                PlaytestRequest::Stage(run) => {
                    self.session.game.trial = Some(*run);
                    self.cx().enter_run();
                }
            }
            self.obey();
        }
        any
    }

    fn hand_to(&mut self, owner: ProfileOwner, name: &str) {
        let storage = self.playtest.storage();
        // Handing over closes this save, which would lose the moves that are not in it.
        if !self.save_now() {
            let mut cx = self.cx();
            return cx.open(not_saved(&cx));
        }
        if let Err(cause) = owner.take_over(&storage, name) {
            let mut cx = self.cx();
            return cx.toast(cx.format(Str::CommonCannotSave, &[("cause", &cause)]));
        }
        let fresh = ProfileOwner::fresh_progress(self.settings());
        let changes = owner != self.playtest.owner;
        self.flush();
        self.playtest.hand_to(owner);
        if changes {
            self.session.journal = Journal::open(storage, owner);
            self.open_save();
        }
        if owner == ProfileOwner::Tester {
            self.take_up(fresh, false);
            self.session.unsaved = true;
        }
        let mut cx = self.cx();
        cx.visit_village();
        cx.toast(match owner {
            ProfileOwner::Owner => cx.text(Str::PlaytestOwnerNow).into(),
            ProfileOwner::Tester => format!("{}: {name}", cx.text(Str::PlaytestTesterNow)),
        });
    }

    fn perform(&mut self, made: Move) {
        self.session.watching = false;
        let cx = &mut Cx::new(&self.content, &mut self.session);
        if !self.director.scene().perform(&made, cx) {
            _ = cx.play(made);
            cx.restart_scene();
        }
        self.session.watching = true;
    }
}
