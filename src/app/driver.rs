//! Plays the app with made-up input and a fixed clock, for shots and tests.

#[cfg(test)]
mod double_tap_tests;

use super::{App, Tick};
use crate::content::{Content, Lang};
use crate::host::{InputEvent, Launch, Pointer, PointerId, PointerPhase, Request, Screen};
use crate::rules::{Command, Game, Jump};
use crate::save::{Memory, Settings, Storage};
use crate::scenes::Cx;
use crate::ui::{Vec2, audio::Sfx};
use std::sync::Arc;

/// The longest that anything is waited for.
const PATIENCE: f32 = 8.0;
/// A fixed day, so that the Daily looks the same in every shot.
const TODAY: u32 = 20_500;

pub struct Driver {
    pub app: App,
    pub screen: Screen,
    /// Seconds played so far.
    pub time: f64,
    /// Seconds to a frame.
    pub step: f32,
    /// All that the app has asked for, edge guards aside.
    pub requests: Vec<Request>,
    pub sounds: Vec<Sfx>,
}

impl Driver {
    /// A new profile in the village, on a touch screen.
    pub fn new(content: Content, screen: Screen, lang: Lang) -> Driver {
        let launch = Launch { system_lang: lang.tag().into(), touch: true, ..Launch::default() };
        Driver::launch(content, screen, Arc::new(Memory::default()), launch)
    }

    pub fn launch(
        content: Content,
        screen: Screen,
        storage: Arc<dyn Storage>,
        launch: Launch,
    ) -> Driver {
        let app = App::new(content, storage, launch);
        let (requests, sounds) = Default::default();
        let mut driver = Driver { app, screen, time: 0.0, step: 1.0 / 30.0, requests, sounds };
        driver.send(&[]);
        driver
    }

    pub fn content(&self) -> &Content {
        &self.app.content
    }

    pub fn game(&self) -> &Game {
        self.app.game()
    }

    /// One frame with these events.
    pub fn send(&mut self, events: &[InputEvent]) {
        self.time += f64::from(self.step);
        self.app.frame(Tick { events, screen: self.screen, dt: self.step, today: TODAY });
        let asked = self.app.take_requests().into_iter();
        self.requests.extend(asked.filter(|request| !matches!(request, Request::GuardEdges(_))));
        self.sounds.append(&mut self.app.sounds);
    }

    pub fn run(&mut self, seconds: f32) {
        (0..(seconds / self.step).ceil() as usize).for_each(|_| self.send(&[]));
    }

    /// Runs frames until `done`; returns whether that came within a few seconds.
    pub fn wait(&mut self, done: impl Fn(&Driver) -> bool) -> bool {
        let limit = self.time + f64::from(PATIENCE);
        while !done(self) && self.time < limit {
            self.send(&[]);
        }
        done(self)
    }

    /// Acts as a scene would, such as by opening a panel, and shows the result.
    pub fn with<R>(&mut self, act: impl FnOnce(&mut Cx) -> R) -> R {
        let result = act(&mut self.app.cx());
        self.app.obey();
        self.app.director.hurry();
        self.send(&[]);
        result
    }

    /// Changes the game behind the rules' back, and makes the scene anew.
    pub fn edit(&mut self, change: impl FnOnce(&Content, &mut Game)) {
        change(&self.app.content, &mut self.app.session.game);
        self.app.session.events.clear();
        self.with(|cx| cx.restart_scene());
    }

    #[cfg(test)]
    pub fn settings(&self) -> Settings {
        self.app.settings()
    }

    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings();
        change(&mut settings);
        self.with(|cx| cx.set_settings(settings));
    }

    /// Starts a trial anywhere in a run.
    pub fn jump(&mut self, jump: Jump) {
        self.with(|cx| cx.apply(Command::Jump(jump.into())))
            .expect("the rules never refuse a jump");
    }

    /// The middle of a target that shows, in dp.
    pub fn find(&self, id: &str) -> Option<Vec2> {
        let list = self.app.list();
        Some(list.target(id)?.shown?.center() * list.canvas.scale)
    }

    pub fn pointer(&self, finger: u64, phase: PointerPhase, at: Vec2) -> InputEvent {
        InputEvent::Pointer(Pointer {
            id: PointerId(finger),
            phase,
            x: at.x,
            y: at.y,
            time: self.time,
        })
    }

    /// One frame with one sample of the first finger, in dp.
    pub fn touch(&mut self, phase: PointerPhase, at: Vec2) {
        self.send(&[self.pointer(0, phase, at)]);
    }

    /// Pauses as a player does before tapping the same spot on purpose.
    pub fn aim(&mut self, at: Vec2) {
        let at = at / self.app.list().canvas.scale;
        self.wait(|driver| !driver.app.ui.would_repeat(at, driver.time));
    }

    /// Waits for a target, scrolls to it and taps it; returns whether it came.
    pub fn try_tap(&mut self, id: &str) -> bool {
        self.wait(|driver| driver.app.list().target(id).is_some());
        self.app.ui.reveal(&id.to_owned().into());
        self.send(&[]);
        self.find(id).inspect(|&at| self.aim(at));
        let Some(at) = self.find(id) else { return false };
        self.touch(PointerPhase::Down, at);
        self.touch(PointerPhase::Up, self.find(id).unwrap_or(at));
        true
    }

    /// Presses the first point and moves through the rest, without lifting.
    pub fn hold(&mut self, points: &[Vec2]) {
        for (index, &at) in points.iter().enumerate() {
            self.touch(if index == 0 { PointerPhase::Down } else { PointerPhase::Move }, at);
        }
    }

    /// The middles of these cells of the board.
    pub fn cells(&self, path: &[crate::rules::Cell]) -> Vec<Vec2> {
        path.iter()
            .filter_map(|cell| self.find(&format!("cell-{}-{}", cell.col(), cell.row())))
            .collect()
    }
}

#[cfg(test)]
impl Driver {
    /// The shipped game in English on a named device.
    pub fn on(device: &str) -> Driver {
        let screen = crate::host::Device::named(device).unwrap().screen;
        Driver::new(Content::built_in().clone(), screen, Lang::ENGLISH)
    }

    #[track_caller]
    pub fn tap(&mut self, id: &str) {
        assert!(self.try_tap(id), "no target {id} among {:?}", self.ids());
    }

    pub fn drag(&mut self, points: &[Vec2]) {
        self.hold(points);
        self.touch(PointerPhase::Up, points[points.len() - 1]);
    }

    pub fn key(&mut self, key: crate::host::Key) {
        self.send(&[
            InputEvent::KeyDown { key, shift: false, repeat: false },
            InputEvent::KeyUp(key),
        ]);
    }

    pub fn back(&mut self) {
        self.send(&[InputEvent::Back]);
    }

    pub fn has(&self, id: &str) -> bool {
        self.app.list().target(id).is_some()
    }

    pub fn ids(&self) -> Vec<String> {
        self.app.list().targets.iter().map(|target| target.id.to_string()).collect()
    }

    /// Whether anything drawn has this in it: any layer, tooltips and toasts included.
    pub fn shows(&self, part: &str) -> bool {
        let list = self.app.list();
        let drawn = |item: &crate::ui::DrawItem| matches!(&item.shape, crate::ui::Shape::Text { text, .. } if text.contains(part));
        let mut texts = list.texts.iter().chain(self.app.toasts.texts());
        texts.any(|shown| shown.text.contains(part)) || list.items.iter().any(drawn)
    }

    /// The target that the keyboard is on.
    pub fn focus(&self) -> Option<&str> {
        self.app.ui.focus().map(|id| id.as_str())
    }

    /// How many panels are open.
    pub fn panels(&self) -> usize {
        self.app.director.depth()
    }

    /// Whether the run is on screen, and not the village.
    pub fn in_run(&self) -> bool {
        self.app.session.in_run && self.game().active().is_some()
    }

    /// Waits until the scene on screen is the one that the game calls for.
    #[track_caller]
    pub fn settle(&mut self) {
        assert!(self.wait(|d| !d.app.director.lingers() && !d.app.director.is_switching()));
    }
}
