//! Playtest tools: the overlay, its panel, and the controls of a replay.

mod buttons;
mod free_spot;
mod jump;
mod name_pad;
mod overlay;
mod panel;
mod replay_controls;
mod rows;
mod shared;
#[cfg(test)]
pub mod tests;

pub use replay_controls::ReplayControls;

use super::{Cx, Scene, files};
use crate::content::Str;
use crate::host::{InputEvent, Request, Screen};
use crate::playtest::Recorder;
use crate::rules::{Command, Move, Run};
use crate::save::{ProfileOwner, Storage};
use crate::ui::Ui;
use buttons::{Buttons, Tool};
use overlay::Overlay;
use panel::PlaytestPanel;
use shared::{PanelRequest, PanelState, Shared};
use std::sync::Arc;

/// Something that only the app can do.
pub enum PlaytestRequest {
    /// Goes back to the owner's profile, or starts a fresh one for a tester of this name.
    HandTo(ProfileOwner, String),
    /// Makes a replay's next move.
    Perform(Move),
    /// Shows a replay from this state.
    Stage(Box<Run>),
}

/// Lives as long as the app, and sees all that happens in it.
pub struct Playtest {
    storage: Arc<dyn Storage>,
    pub owner: ProfileOwner,
    /// Seconds since the game started.
    now: f64,
    /// There is one exactly while playtest mode is on.
    recorder: Option<Recorder>,
    /// What was on top in the last frame. It is recorded after any move that was made on the one before.
    screen: String,
    told_of_failure: bool,
    /// That of the last run with a move in it, which outlasts Again and a change of profile.
    last_replay: String,
    overlay: Overlay,
    buttons: Buttons,
    shared: Shared,
    pub replay_controls: Option<ReplayControls>,
    pub requests: Vec<PlaytestRequest>,
}

impl Playtest {
    pub fn new(storage: Arc<dyn Storage>, owner: ProfileOwner) -> Playtest {
        Playtest {
            storage,
            owner,
            now: 0.0,
            recorder: None,
            screen: String::new(),
            told_of_failure: false,
            last_replay: String::new(),
            overlay: Overlay::default(),
            buttons: Buttons::default(),
            shared: Shared::new(PanelState::of(owner).into()),
            replay_controls: None,
            requests: Vec::new(),
        }
    }

    pub fn storage(&self) -> Arc<dyn Storage> {
        self.storage.clone()
    }

    /// Begins a new sitting in the recording, for this player.
    pub fn hand_to(&mut self, owner: ProfileOwner) {
        (self.owner, self.recorder) = (owner, None);
        self.shared.replace(PanelState::of(owner));
    }

    /// Starts a frame, `dt` real seconds after the last.
    pub fn begin(&mut self, screen: &Screen, dt: f32, cx: &mut Cx) {
        self.now += f64::from(dt);
        // A tester's switch is ignored, as the way back to the owner's profile is in the panel.
        cx.files_mut().must_record = cx.launch().playtest || self.owner == ProfileOwner::Tester;
        if !(cx.files().must_record || cx.settings().playtest) {
            self.recorder = None;
            return;
        }
        let open = || Recorder::open(self.storage.clone(), self.owner, cx.lang(), self.now);
        let recorder = self.recorder.get_or_insert_with(open);
        recorder.begin(self.now, screen, cx.content, cx.game());
        recorder.show(&self.screen);
        if recorder.take_turnover() {
            cx.toast(cx.text(Str::PlaytestFull));
        }
        if recorder.take_failure() && !std::mem::replace(&mut self.told_of_failure, true) {
            cx.toast(cx.text(Str::PlaytestCannotRecord));
        }
        self.overlay.time_frame(dt);
    }

    /// Sees each event before the game does; returns whether to keep it from the game.
    pub fn observe(&mut self, event: InputEvent, ui: &mut Ui, cx: &mut Cx) -> bool {
        if self.replay_controls.is_some() && event == InputEvent::Back {
            cx.request(Request::Leave);
            return true;
        }
        let Some(recorder) = &mut self.recorder else { return false };
        if let InputEvent::Pointer(pointer) = event {
            self.now = self.now.max(pointer.time);
        }
        let taken = self.buttons.take(event, ui);
        if !taken {
            let seen = ui.list();
            recorder.show(&self.screen);
            recorder.observe(event, seen, cx.content, cx.game(), cx.settings().capture_radius);
            self.overlay.observe(event, seen);
        }
        taken
    }

    /// Sees the commands that the rules have just accepted.
    pub fn accepted(&mut self, commands: &[Command], cx: &Cx) {
        if let Some(recorder) = &mut self.recorder {
            recorder.accepted(commands, cx.last_events(), cx.content);
            if commands.iter().any(|command| matches!(command, Command::Move(_) | Command::Abandon))
            {
                recorder.follow_replay(cx.replay_text());
                cx.replay_text().clone_into(&mut self.last_replay);
            }
        }
    }

    /// Draws over the top layer, and adds targets to it.
    pub fn overlay(&mut self, ui: &mut Ui, cx: &mut Cx, top: &dyn Scene) {
        if let Some(replay_controls) = &mut self.replay_controls {
            return self.requests.extend(replay_controls.frame(ui, cx, top.is_playing()));
        }
        let Some(recorder) = &mut self.recorder else { return };
        self.screen = top.name(cx).into();
        let in_panel = is_designers(&self.screen);
        let shown = self.shared.borrow().overlay;
        let used = (!in_panel).then(|| self.buttons.frame(ui, cx, &self.screen, shown)).flatten();
        if shown && !in_panel {
            self.overlay.draw(ui, cx);
        }
        match used {
            Some(Tool::Mark) => {
                if cx.in_run() {
                    recorder.follow_replay(cx.replay_text());
                }
                let radius = cx.settings().capture_radius;
                recorder.mark(ui.list(), cx.content, cx.game(), cx.in_run(), radius);
                cx.toast(cx.text(Str::PlaytestMarked));
            }
            Some(Tool::Menu) => {
                self.shared
                    .borrow_mut()
                    .next_name
                    .get_or_insert_with(|| ProfileOwner::next_name(&self.storage));
                cx.open(PlaytestPanel::new(self.shared.clone(), self.owner, &self.storage));
            }
            None => {}
        }
        let request = self.shared.borrow_mut().request.take();
        request.into_iter().for_each(|request| self.run(request, cx));
    }

    fn run(&mut self, request: PanelRequest, cx: &mut Cx) {
        match request {
            PanelRequest::HandTo(owner) => {
                let name = self.shared.borrow().next_name.clone().unwrap_or_default();
                self.requests.push(PlaytestRequest::HandTo(owner, name));
            }
            PanelRequest::ExportReplay => {
                let text =
                    if self.last_replay.is_empty() { cx.replay_text() } else { &self.last_replay };
                let bytes = text.into();
                export(cx, "wickbound-replay.jsonl", bytes);
            }
            PanelRequest::ExportTouches => {
                let bytes = self.recorder.as_mut().map(Recorder::export).unwrap_or_default();
                export(cx, "wickbound-touches.jsonl", bytes);
            }
            PanelRequest::ExportCrash => cx.file_request(files::FileRequest::ExportCrash),
            PanelRequest::Erase => self.recorder.take().into_iter().for_each(Recorder::erase),
        }
    }

    /// Finishes any write, before the game is parked or closed.
    pub fn flush(&mut self) {
        self.recorder.iter_mut().for_each(Recorder::flush);
    }
}

/// Whether a screen is one of the playtest's own, which only the designer touches.
pub fn is_designers(screen: &str) -> bool {
    [PlaytestPanel::NAME, name_pad::NamePad::NAME].contains(&screen)
}

/// Hands a file to the tester, or says that there is nothing in it.
pub fn export(cx: &mut Cx, name: &str, bytes: Vec<u8>) {
    if bytes.is_empty() {
        cx.toast(cx.text(Str::PlaytestNothingYet));
    } else {
        cx.request(Request::Export { name: name.into(), bytes });
    }
}
