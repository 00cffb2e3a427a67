//! The one immediate-mode loop: input, update, draw, switch scene, save.
//!
//! It knows no window or clock, so a test can play the whole game through it.

mod director;
mod driver;
#[cfg(test)]
mod failure_tests;
mod layout;
#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod monkey;
mod playtest_requests;
mod progress;
mod saving;
#[cfg(test)]
mod tests;
mod toasts;
mod waiting;
#[cfg(test)]
mod work_tests;

pub use driver::Driver;
#[cfg(test)]
pub use layout_tests::faults;

use crate::content::{Content, Id, Str, Tier};
use crate::host::{InputEvent, Launch, Request, Screen};
use crate::rules::{Enemy, Game, Phase};
use crate::save::{Journal, ProfileOwner, Settings, Storage};
use crate::scenes::common::Confirm;
use crate::scenes::menu::Pause;
use crate::scenes::playtest::Playtest;
use crate::scenes::progress::crash_notice;
use crate::scenes::{Cx, Order, Session};
use crate::ui::audio::{Audio, Music, Sfx};
use crate::ui::{Canvas, DrawList, Motion, Ui};
use director::Director;
use saving::Saving;
use std::sync::Arc;
use toasts::Toasts;

/// What the window hands over for one frame.
#[derive(Clone, Copy)]
pub struct Tick<'a> {
    pub events: &'a [InputEvent],
    pub screen: Screen,
    /// Real seconds since the last frame.
    pub dt: f32,
    /// Days since 1970, in UTC.
    pub today: u32,
}

pub struct App {
    content: Content,
    session: Session,
    saving: Saving,
    ui: Ui,
    director: Director,
    playtest: Playtest,
    toasts: Toasts,
    requests: Vec<Request>,
    sounds: Vec<Sfx>,
    music: Music,
    font_scale: f32,
    /// How many panels were open, itself included, when a failed reload's notice went up.
    reload_notice: Option<usize>,
}

impl App {
    pub fn new(content: Content, storage: Arc<dyn Storage>, launch: Launch) -> App {
        let owner = ProfileOwner::playing(&storage);
        let (saving, progress) = Saving::open(&content, storage.clone(), owner.slot());
        let crash_report = launch.crash_report.clone();
        let mut session =
            Session::new(Game::default(), launch, Journal::open(storage.clone(), owner));
        let director = Director::new(&mut Cx::new(&content, &mut session));
        let mut app = App {
            content,
            session,
            saving,
            ui: Ui::default(),
            director,
            playtest: Playtest::new(storage, owner),
            toasts: Toasts::default(),
            requests: Vec::new(),
            sounds: Vec::new(),
            music: Music::Village,
            font_scale: 1.0,
            reload_notice: None,
        };
        app.resume(progress, crash_report.is_some());
        // The first scene comes at once, with no other to fade from.
        app.session.orders.retain(|order| !matches!(order, Order::Restart));
        let cx = &mut Cx::new(&app.content, &mut app.session);
        app.director = Director::new(cx);
        if let Some(place) = crash_report {
            cx.open(crash_notice(cx, &place));
        }
        app
    }

    /// Handles the events and leaves the picture that follows from them in [`App::list`].
    pub fn frame(&mut self, tick: Tick) {
        (self.session.today, self.font_scale) = (tick.today, tick.screen.font_scale);
        self.ui.resize(Canvas::of(&tick.screen));
        self.watch_saving(tick.dt);
        self.playtest.begin(&tick.screen, tick.dt, &mut Cx::new(&self.content, &mut self.session));
        for (index, &event) in tick.events.iter().enumerate() {
            let cx = &mut Cx::new(&self.content, &mut self.session);
            if self.playtest.observe(event, &mut self.ui, cx) {
                self.ui.keep_awake();
                continue;
            }
            let acted = self.ui.feed(event);
            if event == InputEvent::Back {
                self.director.back(&mut self.ui, cx);
            }
            if acted {
                // Once to act, and once more so that the next event meets what came of it.
                self.director.hurry();
                self.pass(0.0);
                if index + 1 < tick.events.len() {
                    self.pass(0.0);
                }
            }
        }
        if self.pass(tick.dt) {
            self.pass(0.0);
        }
        self.save();
        self.finish_reopening();
        let (sounds, haptic) = self.ui.take_feedback();
        self.sounds = sounds;
        self.requests.extend(haptic.filter(|_| self.settings().haptics).map(Request::Haptic));
    }

    /// Runs every layer once; returns whether that changed which layers there are.
    fn pass(&mut self, elapsed: f32) -> bool {
        let settings = self.settings();
        let share = |percent: i32| percent as f32 / 100.0;
        let flash = if settings.reduced_motion { 0.0 } else { share(settings.flash) };
        let speed = share(settings.animation_speed);
        self.ui.motion = Motion { speed, flash, reduced: settings.reduced_motion };
        let most = share(*Settings::TEXT_SIZE.end());
        let text_scale = (share(settings.text_size) * self.font_scale).clamp(1.0, most);

        let cx = &mut Cx::new(&self.content, &mut self.session);
        self.ui.use_fonts(&cx.content.languages.get(cx.lang()).fonts);
        self.ui.begin(elapsed);
        self.director.frame(&mut self.ui, cx, text_scale);
        self.ui.text_scale = 1.0;
        self.playtest.overlay(&mut self.ui, cx, self.director.top());
        let warning = cx.files().failure.is_some().then(|| cx.text(Str::ProgressNotSaved));
        self.toasts.frame(&mut self.ui, warning);
        self.ui.end();
        self.obey() | self.serve_playtest_requests()
    }

    /// Carries out the scenes' orders and follows the game to the scene that is due.
    fn obey(&mut self) -> bool {
        let accepted = std::mem::take(&mut self.session.accepted);
        let orders = std::mem::take(&mut self.session.orders);
        let cx = &mut Cx::new(&self.content, &mut self.session);
        self.playtest.accepted(&accepted, cx);
        let (ui, director) = (&mut self.ui, &mut self.director);
        let (mut changed, mut file_requests) = (false, Vec::new());
        for order in orders {
            changed |= !matches!(order, Order::System(_));
            match order {
                Order::Open(panel) => director.open(ui, panel),
                Order::Close => director.close(ui),
                Order::Pause => director.open(ui, Box::new(Pause)),
                Order::Restart => director.switch(ui, cx),
                Order::Toast(text) => self.toasts.push(text),
                Order::FileRequest(file_request) => file_requests.push(file_request),
                Order::System(request) if self.requests.contains(&request) => {}
                Order::System(request) => self.requests.push(request),
            }
        }
        changed |= director.follow(ui, cx);
        self.reload_notice.take_if(|depth| *depth > director.depth());
        if !director.lingers() {
            self.music = music(cx);
        }
        for file_request in file_requests {
            self.serve_file_request(file_request);
            self.obey();
        }
        changed
    }

    fn cx(&mut self) -> Cx<'_> {
        Cx::new(&self.content, &mut self.session)
    }

    /// The name of the scene or panel on top.
    fn screen_name(&mut self) -> &'static str {
        self.director.top().name(&Cx::new(&self.content, &mut self.session))
    }

    fn settings(&self) -> Settings {
        self.session.settings
    }

    pub fn list(&self) -> &DrawList {
        self.ui.list()
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// The top layer's safe area, targets and texts, and any toast, in dp.
    pub fn layout_json(&self) -> String {
        layout::json(self.list(), self.toasts.texts())
    }

    /// The top layer's targets that show, as `[x, y, w, h]` in dp.
    pub fn targets(&self) -> Vec<(String, [f32; 4])> {
        layout::targets(self.list()).collect()
    }

    /// False once the picture is still, and will stay so until the next input.
    pub fn is_busy(&self) -> bool {
        self.ui.is_awake()
    }

    /// What the system should do after this frame.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = std::mem::take(&mut self.requests);
        if !requests.iter().any(|request| matches!(request, Request::GuardEdges(_))) {
            requests.push(Request::GuardEdges(None));
        }
        requests
    }

    #[cfg(test)]
    pub fn music(&self) -> Music {
        self.music
    }

    /// Hands over the volumes, the music and this frame's effects.
    pub fn play_audio(&mut self, audio: &mut Audio) {
        let Settings { music, effects, .. } = self.settings();
        audio.set_volumes(music as f32 / 100.0, effects as f32 / 100.0);
        audio.set_music(Some(self.music));
        self.sounds.drain(..).for_each(|sfx| audio.play(sfx));
    }

    /// Returns once everything is written; call it before parking or exit.
    pub fn flush(&mut self) {
        self.playtest.flush();
        self.session.journal.flush();
        self.finish_reopening();
        self.save_now();
    }

    pub fn set_system_lang(&mut self, code: &str) {
        self.session.launch.system_lang = code.into();
        self.ui.keep_awake();
    }

    /// Carries the game over to changed content, or tells why it cannot be.
    pub fn reload(&mut self, content: Result<Content, String>) {
        let cx = self.cx();
        let carry = |to: &Content| {
            saving::carry_over(cx.game(), cx.content, to)
                .map_err(|cause| cx.format(Str::CommonReloadStrandsRun, &[("cause", &cause)]))
        };
        match content.and_then(|content| Ok((carry(&content)?, content))) {
            Ok((game, content)) => {
                (self.session.game, self.content) = (game, content);
                self.session.events.clear();
                self.session.fight_log.clear();
                self.session.practising = None;
                let cx = &mut Cx::new(&self.content, &mut self.session);
                // The old scenes hold ids of the old content, so they must not draw again.
                self.director = Director::new(cx);
                self.ui.forget_scene();
                cx.toast(cx.text(Str::CommonReloaded));
            }
            Err(cause) => {
                if self.reload_notice == Some(self.director.depth()) {
                    self.director.close(&mut self.ui);
                }
                self.reload_notice = Some(self.director.depth() + 1);
                let mut cx = self.cx();
                cx.open(Confirm::notice(cx.text(Str::CommonReloadFailed), &cause));
            }
        }
        self.obey();
    }

    /// The player has asked the system to close the window.
    pub fn ask_to_leave(&mut self) {
        self.cx().request(Request::Leave);
        self.ui.keep_awake();
    }

    /// Tells the player where an exported file went, or why it did not.
    pub fn notify_exported(&mut self, result: Result<String, String>) {
        let mut cx = self.cx();
        cx.toast(match result {
            Ok(place) => cx.format(Str::CommonExported, &[("place", &place)]),
            Err(cause) => cx.format(Str::CommonExportFailed, &[("cause", &cause)]),
        });
    }
}

fn music(cx: &Cx) -> Music {
    let Some(run) = cx.run().filter(|_| cx.in_run()) else { return Music::Village };
    let (fight, content) = (&run.fight, cx.content);
    let rages = |enemy: &Enemy| enemy.raging && content.enemies[enemy.kind].tier == Tier::Boss;
    match run.phase {
        Phase::Combat if fight.enemies.iter().any(rages) => Music::Rage,
        Phase::Combat if fight.is_night() => Music::Night,
        Phase::Combat if fight.tier == Tier::Boss => Music::Boss,
        _ if content.acts[run.act].is_secret() => Music::SecretAct,
        _ => Music::Act(run.act.index()),
    }
}
