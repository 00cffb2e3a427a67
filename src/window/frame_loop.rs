//! The frame loop: events in, the app's picture, sound and requests out.

use super::cut_out;
use super::events::Events;
use super::pace::Pace;
use super::placement::Placement;
use crate::app::{App, Tick};
use crate::content::Content;
use crate::host::{Device, Host, InputEvent, Launch, Request, Sound};
use crate::save::{Storage, crash};
use crate::ui::audio::Audio;
use crate::ui::render::{Renderer, Viewport};
use macroquad::input;
use macroquad::miniquad::{date, window};
use std::sync::Arc;

const SECONDS_A_DAY: f64 = 86_400.0;

/// Asked every frame, with the time, whether there is new content.
pub type Reload = Box<dyn FnMut(f64) -> Option<Result<Content, String>>>;

/// What to run in the window.
pub struct WindowSetup {
    pub app: App,
    /// The screen to stand in for.
    pub device: Option<Device>,
    pub reload: Option<Reload>,
}

impl WindowSetup {
    /// The player's own game. Call this on the thread that will run it, once the window is open.
    pub fn new(content: Content, storage: Arc<dyn Storage>, launch: Launch) -> Self {
        let launch = Launch { crash_report: crash::take_unseen(&storage), ..launch };
        crash::watch(storage.clone());
        Self::of(App::new(content, storage, launch))
    }

    /// An app that is already set up.
    pub fn of(app: App) -> Self {
        Self { app, device: None, reload: None }
    }
}

/// Runs a session until the player leaves.
pub async fn play(host: impl Host, session: WindowSetup) {
    let mut player = GameWindow::new(host, session);
    while player.frame(&[]).is_some() {
        macroquad::window::next_frame().await;
    }
}

/// What one frame took, not counting any wait.
pub struct Cost {
    pub seconds: f64,
    pub draw_calls: usize,
}

/// A session and everything that shows it.
pub struct GameWindow<H> {
    host: H,
    pub session: WindowSetup,
    renderer: Renderer,
    audio: Audio,
    subscriber: usize,
    events: Events,
    pace: Pace,
    /// `None` until sound is first allowed, which opens the device.
    audible: Option<bool>,
    parked: bool,
    published_layout: String,
}

impl<H: Host> GameWindow<H> {
    pub fn new(host: H, session: WindowSetup) -> Self {
        // Or every touch would arrive a second time, as the mouse.
        input::simulate_mouse_with_touch(false);
        Self {
            events: Events::new(view(&host, session.device)),
            subscriber: input::utils::register_input_subscriber(),
            renderer: Renderer::new(),
            audio: Audio::silent(),
            pace: Pace::new(host.has_vsync()),
            audible: None,
            parked: false,
            published_layout: String::new(),
            host,
            session,
        }
    }

    /// Runs one frame, with any scripted events after the real ones; `None` means it is over.
    pub fn frame(&mut self, scripted: &[InputEvent]) -> Option<Cost> {
        let view = view(&self.host, self.session.device);
        self.gather_events(view, scripted);
        let started = self.host.now();
        self.take_news(started);

        let app = &mut self.session.app;
        let (events, today) = (self.events.list(), (date::now() / SECONDS_A_DAY) as u32);
        let dt = self.pace.begin(started, events);
        app.frame(Tick { events, screen: view.screen, dt, today });
        let draw_calls = self.draw(view);
        self.play_sound(dt);
        let leave = self.serve_requests(view);
        let cost = Cost { seconds: self.host.now() - started, draw_calls };

        self.publish_layout();
        let busy = self.session.app.is_busy() || self.audio.needs_frames();
        self.pace.end(busy, self.events.focused);
        self.host.schedule(self.pace.time_left(self.host.now(), &[]));
        if leave {
            self.session.app.flush();
        }
        if self.host.must_park() {
            self.park();
        }
        (!(leave && self.host.leave())).then_some(cost)
    }

    /// Collects the frame's events, and waits here if it is early.
    ///
    /// The picture is shown only after the frame, so waiting at its end would delay that.
    fn gather_events(&mut self, view: Placement, scripted: &[InputEvent]) {
        self.events.begin(view, self.host.now());
        if std::mem::take(&mut self.parked) {
            self.host.unparked();
            self.events.interrupt();
            self.pace.skip_to(self.host.now());
        }
        self.events.read(&mut self.host, self.subscriber);
        self.events.add(&self.host.take_events());
        let time_left = self.pace.time_left(self.host.now(), self.events.list());
        if time_left > 0.0 {
            self.host.wait(time_left);
        }
        self.events.add(scripted);
    }

    fn park(&mut self) {
        self.set_audible(false);
        self.session.app.flush();
        self.host.park();
        self.parked = true;
    }

    /// Passes on what has changed outside the game.
    fn take_news(&mut self, now: f64) {
        let WindowSetup { app, reload, .. } = &mut self.session;
        if let Some(content) = reload.as_mut().and_then(|reload| reload(now)) {
            app.reload(content);
        }
        if let Some(lang) = self.host.take_system_lang() {
            app.set_system_lang(&lang);
        }
        if let Some(outcome) = self.host.take_exported() {
            app.notify_exported(outcome);
        }
        if let Some(file) = self.host.take_imported() {
            app.offer_import(file);
        }
        if input::is_quit_requested() {
            app.ask_to_leave();
        }
    }

    fn draw(&mut self, view: Placement) -> usize {
        let (app, [x, y]) = (&self.session.app, view.origin);
        let viewport = Viewport { x, y, scale: view.screen.density };
        let draw_calls = self.renderer.draw(app.list(), &app.content().pack_art, viewport);
        if self.session.device.is_some() {
            cut_out::paint(view);
        }
        draw_calls
    }

    fn play_sound(&mut self, dt: f32) {
        let sound = self.host.sound();
        self.set_audible(self.events.focused && sound != Sound::Off);
        self.audio.set_music_allowed(sound != Sound::EffectsOnly);
        self.session.app.play_audio(&mut self.audio);
        self.audio.update(dt);
    }

    fn set_audible(&mut self, audible: bool) {
        match (self.audible, audible) {
            (None, true) => self.audio = Audio::open(),
            (Some(true), false) => self.audio.pause(),
            (Some(false), true) => self.audio.resume(),
            _ => return,
        }
        self.audible = Some(audible);
    }

    /// Does what the app asks, and says whether it asked to leave.
    fn serve_requests(&mut self, view: Placement) -> bool {
        if std::mem::take(&mut self.events.toggle_full_screen) {
            self.host.toggle_full_screen();
        }
        let mut leave = false;
        for request in self.session.app.take_requests() {
            match request {
                Request::Haptic(haptic) => self.host.haptic(haptic),
                Request::Export { name, bytes } => self.host.export(&name, &bytes),
                Request::Import => self.host.import(),
                Request::Copy(text) => self.host.set_clipboard(&text),
                Request::GuardEdges(area) => self.host.guard_edges(area.map(|a| view.to_pixels(a))),
                Request::ToggleFullScreen => self.host.toggle_full_screen(),
                Request::Leave => leave = true,
            }
        }
        leave
    }

    fn publish_layout(&mut self) {
        if self.host.wants_layout() {
            let layout = self.session.app.layout_json();
            if layout != self.published_layout {
                self.host.publish_layout(&layout);
                self.published_layout = layout;
            }
        }
    }
}

fn view(host: &impl Host, device: Option<Device>) -> Placement {
    Placement::new(window::screen_size(), host.metrics(), device)
}
