//! What the playtest kit needs done from inside the app: changing profiles, and showing replays.

use super::App;
use crate::content::Str;
use crate::playtest::{Journal, Who};
use crate::rules::Move;
use crate::save::replay::Replay;
use crate::scenes::Cx;
use crate::scenes::playtest::{Viewer, Wish, export};
use crate::scenes::progress::not_saved;

impl App {
    /// Shows a replay in place of the player's input. Give such an app a storage of its own.
    pub fn watch(&mut self, replay: Replay) {
        let mut viewer = Viewer::new(&self.content, replay);
        self.playtest.wishes.push(viewer.seek(&self.content, 0));
        (self.playtest.viewer, self.session.watching) = (Some(viewer), true);
        self.session.game.profile.settings.hints = false;
        self.grant_wishes();
    }

    /// Returns whether there were any.
    pub(super) fn grant_wishes(&mut self) -> bool {
        let wishes = std::mem::take(&mut self.playtest.wishes);
        let any = !wishes.is_empty();
        for wish in wishes {
            match wish {
                Wish::HandTo(who) => self.hand_to(who),
                Wish::Perform(made) => self.perform(made),
                Wish::Stage(run) => {
                    self.session.game.trial = Some(*run);
                    self.cx().enter_run();
                }
                Wish::ExportReplay => {
                    let bytes = self.session.journal.text().into();
                    export(&mut self.cx(), "wickbound-replay.jsonl", bytes);
                }
            }
            self.obey();
        }
        any
    }

    fn hand_to(&mut self, who: Who) {
        let storage = self.playtest.storage();
        // Handing over closes this save, which would lose the moves that are not in it.
        if !self.save_now() {
            let mut cx = self.cx();
            return cx.open(not_saved(&cx));
        }
        if let Err(cause) = who.take_over(&storage) {
            let mut cx = self.cx();
            return cx.toast(cx.format(Str::CommonCannotSave, &[("cause", &cause)]));
        }
        let fresh = Who::fresh_game(self.settings());
        let changes = who != self.playtest.who;
        self.flush();
        self.playtest.hand_to(who);
        if changes {
            self.session.journal = Journal::open(storage, who);
            self.open_save();
        }
        if who == Who::Tester {
            self.take_up(fresh, false);
            self.session.unsaved = true;
        }
        let mut cx = self.cx();
        cx.visit_village();
        cx.toast(cx.text(if who == Who::Owner {
            Str::PlaytestOwnerNow
        } else {
            Str::PlaytestTesterNow
        }));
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
