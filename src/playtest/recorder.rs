//! Records raw touches, and what the game made of them, to a local file.

use crate::content::{Content, Lang, Mechanic};
use crate::host::{InputEvent, Pointer, PointerPhase, Screen};
use crate::rules::{self, Board, Command, Event, Game, SIDE, seed_code};
use crate::save::file_queue::FileQueue;
use crate::save::recording::{BoardSeen, Entry, Place, Sample, Sitting, Surface};
use crate::save::replay::{Ending, Spot};
use crate::save::{ProfileOwner, Storage};
use crate::ui::{Canvas, DrawList, Rect, Target, Vec2, vec2};
use std::collections::BTreeSet;
use std::env::consts::{ARCH, OS};
use std::sync::Arc;

/// The bytes in each of the two files on a disk, and in a browser.
const LONGEST: [usize; 2] = [4_000_000, 250_000];
/// A browser rewrites the whole file for each write, so writes wait for a pause this long.
const QUIET_SECONDS: f64 = 1.0;
/// With no pause, a write goes ahead at this many bytes.
const MOST_UNWRITTEN: usize = 16_000;

pub struct Recorder {
    queue: FileQueue,
    header: String,
    unwritten: String,
    file_size: usize,
    /// Whether the file has filled up since this was last asked.
    turned_over: bool,
    /// Seconds since the game started.
    now: f64,
    last_entry: f64,
    place: Option<Place>,
    told: LastRecorded,
}

/// What the file already says, so that only changes are written.
#[derive(Default)]
struct LastRecorded {
    device: Option<Surface>,
    screen: String,
    outlined: BTreeSet<String>,
    board: Option<(Rect, i32, i32, Board, bool)>,
    replay: String,
}

/// Where the board lies, if the top layer has one.
pub fn board_area(list: &DrawList) -> Option<Rect> {
    let last = list.target(&format!("cell-{0}-{0}", SIDE - 1))?;
    Some(list.target("cell-0-0")?.rect.union(last.rect))
}

impl Recorder {
    pub fn open(storage: Arc<dyn Storage>, owner: ProfileOwner, lang: Lang, now: f64) -> Recorder {
        let profile = owner.called(&storage);
        let queue = FileQueue::new(storage, "touches");
        let system = if OS.is_empty() { "the web" } else { OS };
        let sitting = Sitting {
            system: format!("Wickbound {} on {system} {ARCH}", env!("CARGO_PKG_VERSION")),
            lang: lang.tag().into(),
            profile,
            entries: Vec::new(),
        };
        Recorder {
            file_size: queue.read(&files(&queue)[1]).map_or(0, |bytes| bytes.len()),
            queue,
            header: sitting.header(),
            unwritten: sitting.header(),
            turned_over: false,
            now,
            last_entry: now,
            place: None,
            told: LastRecorded::default(),
        }
    }

    /// Starts a frame, and writes what has gathered if the tester has paused.
    pub fn begin(&mut self, now: f64, screen: &Screen, content: &Content, game: &Game) {
        self.now = self.now.max(now);
        if self.now - self.last_entry > QUIET_SECONDS || self.unwritten.len() > MOST_UNWRITTEN {
            self.write();
        }
        let canvas = Canvas::of(screen);
        let (size, safe) = ([screen.width, screen.height], canvas.safe.times(canvas.scale));
        let surface = Surface { size, safe: safe.to_array(), density: screen.density };
        if self.told.device != Some(surface) {
            let replay = std::mem::take(&mut self.told.replay);
            self.told = LastRecorded { device: Some(surface), replay, ..LastRecorded::default() };
            self.add(Entry::Device(surface));
        }
        self.place = place(content, game);
    }

    /// Names the scene or panel that is on top.
    pub fn show(&mut self, screen: &str) {
        if self.told.screen != screen {
            (self.told.screen, self.told.board) = (screen.into(), None);
            self.add(Entry::Screen(screen.into()));
        }
    }

    /// Records an event, with the frame that the tester aimed at.
    pub fn observe(
        &mut self,
        event: InputEvent,
        seen: &DrawList,
        content: &Content,
        game: &Game,
        capture_radius: i32,
    ) {
        match event {
            InputEvent::Pointer(Pointer { id, phase, x, y, time }) => {
                self.now = self.now.max(time);
                self.note_board(seen, content, game, phase, capture_radius);
                if phase == PointerPhase::Down {
                    self.note_aim(seen, vec2(x, y));
                }
                let sample = Sample { phase, finger: id.0 as i64, at: [x, y] };
                self.add_at(time, Entry::Touch(sample));
            }
            InputEvent::Back | InputEvent::FocusLost => self.add(Entry::Interrupt),
            _ => {}
        }
    }

    fn note_board(
        &mut self,
        seen: &DrawList,
        content: &Content,
        game: &Game,
        phase: PointerPhase,
        radius: i32,
    ) {
        let (Some(area), Some(run)) = (board_area(seen), game.active()) else { return };
        if run.phase != rules::Phase::Combat {
            // A won fight lingers with a board that takes no chain; naming a screen clears the board.
            if self.told.board.take().is_some() {
                self.add(Entry::Screen(self.told.screen.clone()));
            }
            return;
        }
        // The board may shake under a finger, which is not worth a line.
        let held = self.told.board.as_ref().filter(|_| phase != PointerPhase::Down);
        let area = held.map_or(area.times(seen.canvas.scale), |told| told.0);
        let energy = run.fight.player.energy;
        let rings = run.fight.mechanics.has(Mechanic::Rings);
        let board = Some((area, radius, energy, run.state.board, rings));
        if self.told.board != board {
            self.told.board = board;
            let (area, blocks) = (area.to_array(), BoardSeen::blocks_of(content, &run.state.board));
            self.add(Entry::Board(BoardSeen {
                area,
                capture_radius: radius as u8,
                energy,
                blocks,
                rings,
            }));
        }
    }

    fn note_aim(&mut self, seen: &DrawList, at: Vec2) {
        let in_dp = |target: &Target| Some(target.shown?.times(seen.canvas.scale));
        if self.told.outlined.insert(self.told.screen.clone()) {
            let areas = seen.targets.iter().filter_map(in_dp).map(Rect::to_array);
            self.add(Entry::Targets(areas.collect()));
        }
        let gap = |rect: Rect| at.distance(at.max(rect.at(0.0, 0.0)).min(rect.at(1.0, 1.0)));
        let gaps = seen.targets.iter().rev().filter_map(|t| Some((gap(in_dp(t)?), &t.id)));
        if let Some((gap, id)) = gaps.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.add(Entry::Aim(id.to_string(), gap));
        }
    }

    /// Records the commands that the rules have just accepted; `events` are those of the last.
    pub fn accepted(&mut self, commands: &[Command], events: &[Event], content: &Content) {
        for command in commands {
            if let Command::Move(made) = command {
                self.add(Entry::play(content, made));
            }
        }
        let ending = events.iter().find_map(|event| match event {
            Event::RunEnded(_) if commands.last()? == &Command::Abandon => Some(Ending::Abandoned),
            Event::RunEnded(outcome) => commands.last().and(Ending::of(*outcome)),
            _ => None,
        });
        if let Some(ending) = ending {
            self.add(Entry::End(ending, self.place.clone().unwrap_or_default()));
        }
    }

    /// Keeps the run's replay in the recording, which then holds every run whatever the tester does next.
    pub fn follow_replay(&mut self, text: &str) {
        match text.strip_prefix(&self.told.replay) {
            Some("") => return,
            Some(more) if !self.told.replay.is_empty() => self.add(Entry::ReplayMore(more.into())),
            _ => self.add(Entry::Replay(text.into())),
        }
        text.clone_into(&mut self.told.replay);
    }

    /// Notes the board as it stands, and writes at once, as a page may be closed in the next moment.
    pub fn mark(
        &mut self,
        seen: &DrawList,
        content: &Content,
        game: &Game,
        in_run: bool,
        radius: i32,
    ) {
        self.note_board(seen, content, game, PointerPhase::Down, radius);
        self.add(Entry::Mark(self.place.clone().filter(|_| in_run).unwrap_or_default()));
        self.write();
    }

    fn add(&mut self, entry: Entry) {
        self.add_at(self.now, entry);
    }

    fn add_at(&mut self, seconds: f64, entry: Entry) {
        self.unwritten += &entry.line((seconds * 1000.0).round() as u32);
        self.last_entry = self.now;
    }

    /// Appends to the newer file. Once that is full it replaces the older, and a new one begins.
    fn write(&mut self) {
        let text = std::mem::take(&mut self.unwritten);
        if text.is_empty() {
            return;
        }
        self.file_size += text.len();
        let full = self.file_size > LONGEST[usize::from(!self.queue.has_room())];
        let [older, newer] = files(&self.queue);
        self.queue.run(move |storage| {
            storage.append(&newer, &text)?;
            if full { storage.rename(&newer, &older) } else { Ok(()) }
        });
        if full {
            (self.file_size, self.turned_over, self.told) = (0, true, LastRecorded::default());
            self.unwritten.clone_from(&self.header);
        }
    }

    /// Whether the oldest touches will be the next to go.
    pub fn take_turnover(&mut self) -> bool {
        std::mem::take(&mut self.turned_over)
    }

    pub fn take_failure(&self) -> bool {
        self.queue.take_failure()
    }

    pub fn flush(&mut self) {
        self.write();
        self.queue.flush();
    }

    /// All that is kept, as one recording.
    pub fn export(&mut self) -> Vec<u8> {
        self.write();
        files(&self.queue).map(|file| self.queue.read(&file).unwrap_or_default()).concat()
    }

    /// Deletes what is kept. Nothing can be recorded after this.
    pub fn erase(mut self) {
        self.unwritten.clear();
        let files = files(&self.queue);
        self.queue.run(move |storage| files.iter().try_for_each(|file| storage.remove(file)));
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.write();
    }
}

/// The older and the newer.
fn files(queue: &FileQueue) -> [String; 2] {
    [".older", ""].map(|age| format!("{}{age}.jsonl", queue.stem))
}

fn place(content: &Content, game: &Game) -> Option<Place> {
    let run = game.active()?;
    let fought = run.fight.encounter.filter(|_| run.phase == rules::Phase::Combat);
    Some(Place {
        seed: seed_code(run.setup.seed),
        spot: Spot::of(run),
        encounter: fought.map_or("", |id| content.encounters.key(id)).into(),
        trial: game.trial.is_some(),
    })
}
