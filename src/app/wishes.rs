//! What the playtest kit needs done from inside the app: changing profiles, and showing replays.

use super::{App, saving};
use crate::content::Str;
use crate::playtest::{Journal, Who};
use crate::rules::Move;
use crate::save::replay::Replay;
use crate::scenes::playtest::{Viewer, Wish, export};
use crate::scenes::{Cx, Session};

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
        if let Err(cause) = who.take_over(&storage) {
            let mut cx = self.cx();
            return cx.toast(cx.format(Str::CommonCannotSave, &[("cause", &cause)]));
        }
        let fresh = Who::fresh_game(self.settings());
        if who != self.playtest.who {
            self.save();
            self.flush();
            let (slot, game) = saving::open(&self.content, storage.clone(), who.slot());
            let session =
                Session::new(game, self.session.launch.clone(), Journal::open(storage, who));
            (self.slot, self.session) = (slot, Session { today: self.session.today, ..session });
        }
        if who == Who::Tester {
            (self.session.game, self.session.unsaved) = (fresh, true);
            self.session.events.clear();
        }
        self.playtest.hand_to(who);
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
