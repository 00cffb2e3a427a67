//! What a scene can see of the game, and the few ways that it can change it.

use super::Scene;
use super::files::{FileRequest, FileStatus};
use super::preview_cache::PreviewCache;
use crate::content::{ActId, Content, EnemyId, Lang, Str, Text, placeholder};
use crate::host::{Launch, Request};
use crate::rules::{
    Command, Event, Game, Item, Ledger, Mode, Move, MovePreview, Outcome, Phase, Profile, Refusal,
    Rng, Run, short_seed,
};
use crate::save::{Journal, Settings, WaitingRun};
use std::fmt::Display;
use std::rc::Rc;

/// Some fifteen turns of a busy fight.
const LOGGED_EVENTS: usize = 600;

/// Something for the app to do once the scene's frame is over.
pub enum Order {
    Open(Box<dyn Scene>),
    Close,
    Pause,
    Toast(String),
    /// Makes the scene that is due anew, with a transition.
    Restart,
    System(Request),
    FileRequest(FileRequest),
}

/// The run that the player is about to set out on.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub mode: Mode,
    pub stage: ActId,
    /// For a seeded run.
    pub seed: u64,
}

/// The game and what goes with it while the app is open.
pub struct Session {
    pub game: Game,
    pub settings: Settings,
    pub waiting: Vec<WaitingRun>,
    pub launch: Launch,
    /// Days since 1970, in UTC.
    pub today: u32,
    /// Whether the player is in the run, and not in the village with a run put aside.
    pub in_run: bool,
    /// Whether the game has changed since it was last saved.
    pub unsaved: bool,
    /// What the last accepted command did.
    pub events: Vec<Event>,
    /// The latest events of the current fight. They are not saved.
    pub fight_log: Vec<Event>,
    /// The commands accepted since the playtest recorder last looked.
    pub accepted: Vec<Command>,
    pub orders: Vec<Order>,
    /// The opponent of the latest Practice, until its result has been told.
    pub practising: Option<EnemyId>,
    /// The mode, seed and stage chosen at the Adventurer's, until a run departs.
    pub journey: Option<Journey>,
    pub journal: Journal,
    previews: PreviewCache,
    pub files: FileStatus,
    /// Whether a replay is on screen, so that scenes hear no input and can make no move.
    pub watching: bool,
}

impl Session {
    pub fn new(game: Game, launch: Launch, journal: Journal) -> Session {
        let (events, accepted, orders) = (Vec::new(), Vec::new(), Vec::new());
        Session {
            game,
            settings: Settings::default(),
            waiting: Vec::new(),
            launch,
            today: 0,
            in_run: false,
            unsaved: false,
            events,
            fight_log: Vec::new(),
            accepted,
            orders,
            practising: None,
            journey: None,
            journal,
            previews: PreviewCache::default(),
            files: FileStatus::default(),
            watching: false,
        }
    }

    fn log_fight(&mut self, events: &[Event]) {
        let start = events.iter().rposition(Event::begins_fight);
        if start.is_some() || self.game.active().is_none_or(|run| run.phase != Phase::Combat) {
            self.fight_log.clear();
        }
        self.fight_log.extend_from_slice(&events[start.unwrap_or(0)..]);
        self.fight_log.drain(..self.fight_log.len().saturating_sub(LOGGED_EVENTS));
    }

    /// The first that is loaded of the languages asked for at launch, in the settings and by the
    /// system. A setting whose pack is away is passed over, and kept.
    fn lang(&self, content: &Content) -> Lang {
        let saved = self.settings.lang;
        let (asked, system) = (self.launch.lang.as_deref(), self.launch.system_lang.as_str());
        let mut wishes = [asked, saved.as_ref().map(Lang::tag), Some(system)].into_iter().flatten();
        wishes.find_map(|tag| content.languages.closest(tag)).unwrap_or(Lang::ENGLISH)
    }
}

/// A scene's door to the game.
pub struct Cx<'a> {
    pub content: &'a Content,
    session: &'a mut Session,
    lang: Lang,
}

impl<'a> Cx<'a> {
    pub fn new(content: &'a Content, session: &'a mut Session) -> Cx<'a> {
        Cx { lang: session.lang(content), content, session }
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn profile(&self) -> &Profile {
        &self.session.game.profile
    }

    /// The run, or the trial, that moves go to.
    pub fn run(&self) -> Option<&Run> {
        self.session.game.active()
    }

    /// The same run, for a scene to hold while it acts. It is copied only when it has changed.
    pub fn shared_run(&self) -> Option<Rc<Run>> {
        Some(self.session.previews.share(self.content, self.run()?))
    }

    /// [`Run::foresee`], for a screen that asks at every frame.
    pub fn foresee(&self, run: &Run, made: &Move) -> Result<MovePreview, Refusal> {
        self.session.previews.foresee(self.content, run, made)
    }

    /// Likewise for [`Run::foresee_item`].
    pub fn foresee_item(&self, run: &Run, item: Item) -> Ledger {
        self.session.previews.foresee_item(self.content, run, item)
    }

    /// Whether the run is on screen, and not the village.
    pub fn in_run(&self) -> bool {
        self.session.in_run && self.run().is_some()
    }

    /// Whether a replay is on screen.
    pub fn is_watching(&self) -> bool {
        self.session.watching
    }

    pub fn launch(&self) -> &Launch {
        &self.session.launch
    }

    /// Days since 1970, in UTC.
    pub fn today(&self) -> i32 {
        self.session.today as i32
    }

    /// The seed for a new run: the one asked for at launch, or a fresh one.
    pub fn new_seed(&mut self) -> u64 {
        let launch = &mut self.session.launch;
        launch.entropy = Rng(launch.entropy).next();
        launch.seed.unwrap_or(short_seed(launch.entropy))
    }

    /// Passes a command to the rules and saves. Starting a run or a trial also goes to it.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.is_watching() {
            return Err(Refusal::NotNow);
        }
        let events = self.session.journal.apply(self.content, &mut self.session.game, &command)?;
        if matches!(
            command,
            Command::Depart { .. }
                | Command::Repeat(_)
                | Command::Practice { .. }
                | Command::Jump(_)
        ) {
            self.enter_run();
        }
        if events.iter().any(|event| matches!(event, Event::RunEnded(_))) {
            self.session.in_run = false;
        }
        if command == Command::Abandon {
            self.restart_scene();
        }
        match command {
            Command::Practice { enemy, .. } => self.session.practising = Some(enemy),
            Command::Move(_) => {}
            _ => self.session.practising = None,
        }
        self.session.accepted.push(command);
        self.session.log_fight(&events);
        self.session.events.clone_from(&events);
        self.session.unsaved = true;
        Ok(events)
    }

    pub fn play(&mut self, made: Move) -> Result<Vec<Event>, Refusal> {
        self.apply(Command::Move(made))
    }

    /// What the last accepted command did; a new scene can show what led to it.
    pub fn last_events(&self) -> &[Event] {
        &self.session.events
    }

    /// The replay of the run or trial played last.
    pub fn replay_text(&self) -> &str {
        self.session.journal.text()
    }

    pub fn fight_log(&self) -> &[Event] {
        &self.session.fight_log
    }

    /// The opponent and the outcome of a Practice that has just been fought out; given once.
    pub fn take_practice_result(&mut self) -> Option<(EnemyId, Outcome)> {
        let enemy = self.session.practising.take()?;
        self.last_events().iter().find_map(|event| match *event {
            Event::RunEnded(outcome) => Some((enemy, outcome)),
            _ => None,
        })
    }

    pub fn journey(&mut self) -> &mut Option<Journey> {
        &mut self.session.journey
    }

    /// Whether a run waits in the save, for its pack or for its turn.
    pub fn has_waiting_run(&self) -> bool {
        !self.session.waiting.is_empty()
    }

    pub fn settings(&self) -> Settings {
        self.session.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.session.unsaved |= settings != self.settings();
        self.session.settings = settings.clamped();
        self.lang = self.session.lang(self.content);
    }

    /// A choice made in the game outranks the one made at launch, even if it is the one saved.
    pub fn choose_language(&mut self, lang: Lang) {
        self.session.launch.lang = None;
        self.set_settings(Settings { lang: Some(lang), ..self.settings() });
    }

    /// Whether this lesson or one-time explanation has been given.
    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.is_watching() || self.profile().lessons.contains(lesson)
    }

    pub fn learn(&mut self, lesson: &str) {
        self.session.unsaved |= self.session.game.profile.lessons.insert(lesson.into());
    }

    /// Has every lesson given again.
    pub fn forget_lessons(&mut self) {
        self.session.game.profile.lessons.clear();
        self.session.unsaved = true;
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn text(&self, key: Str) -> &'a str {
        self.content.text(key, self.lang())
    }

    /// A string with its placeholders filled.
    pub fn format(&self, key: Str, values: &[(&str, &dyn Display)]) -> String {
        let (lang, words) = self.content.strings[key as usize].resolve(self.lang);
        placeholder::fill(words, lang, |name| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
        })
    }

    /// A name from the content, in the player's language.
    pub fn say<'t>(&self, text: &'t Text) -> &'t str {
        text.get(self.lang())
    }

    /// Opens a panel over everything else.
    pub fn open(&mut self, panel: impl Scene + 'static) {
        self.session.orders.push(Order::Open(Box::new(panel)));
    }

    /// Closes the top panel.
    pub fn close(&mut self) {
        self.session.orders.push(Order::Close);
    }

    pub fn pause(&mut self) {
        self.session.orders.push(Order::Pause);
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        self.session.orders.push(Order::Toast(text.into()));
    }

    pub fn request(&mut self, request: Request) {
        // Every way out of the game passes the question about unsaved moves.
        self.session.orders.push(match request {
            Request::Leave => Order::FileRequest(FileRequest::Leave),
            request => Order::System(request),
        });
    }

    pub fn file_request(&mut self, file_request: FileRequest) {
        self.session.orders.push(Order::FileRequest(file_request));
    }

    pub fn files(&self) -> &FileStatus {
        &self.session.files
    }

    pub fn files_mut(&mut self) -> &mut FileStatus {
        &mut self.session.files
    }

    /// Closes every panel and makes the scene that is due anew, as between two picks.
    pub fn restart_scene(&mut self) {
        self.session.orders.push(Order::Restart);
    }

    /// Goes from the village to the saved run.
    pub fn enter_run(&mut self) {
        self.session.journal.follow(self.content, &self.session.game);
        self.session.in_run = true;
        self.session.events.clear();
        self.session.fight_log.clear();
        self.restart_scene();
    }

    /// Goes to the village, leaving any run to be continued.
    pub fn visit_village(&mut self) {
        self.session.in_run = false;
        self.restart_scene();
    }
}
