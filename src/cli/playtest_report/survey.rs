//! Gathers what the recordings say, ready to be laid out.

use super::drags::{Drag, rerun};
use super::replays::Replays;
use crate::content::{Content, Family};
use crate::host::PointerPhase;
use crate::rules::{Block, Board, Cell};
use crate::save::recording::{
    Area, BoardSeen, Entry, Place, Recording, Sample, Sitting, Surface, move_parts,
};
use crate::save::replay::Ending;
use crate::scenes::playtest::is_designers;
use crate::ui::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// A press that strays less than this many dp is a tap.
const SLOP: f32 = 10.0;
/// How many milliseconds before a mark are shown with it.
pub const BEFORE_MARK: u32 = 5_000;
/// Bounds the work that one mark can cause.
const MOST_MARKED_ENTRIES: usize = 1_500;

/// A screen's name, and its width and height.
pub type ScreenKey = (String, [u32; 2]);

#[derive(Default)]
pub struct Survey {
    /// The capture radius to compare the recorded ones with.
    pub other_radius: Option<u8>,
    pub sittings: Vec<Summary>,
    pub screens: BTreeMap<ScreenKey, ScreenStats>,
    pub drags: Vec<Seen>,
    pub recorded_chains: usize,
    pub reproduced_chains: usize,
    /// The milliseconds taken for each move, by screen and kind of move.
    pub move_times: BTreeMap<String, Vec<u32>>,
    pub marks: Vec<Mark>,
    pub endings: Vec<(usize, Ending, Place)>,
    pub warnings: Vec<String>,
    pub replays: Replays,
}

#[derive(Default)]
pub struct Summary {
    pub file: String,
    pub tester: String,
    pub about: String,
    /// When it began, by the clock of its entries.
    pub start: u32,
    pub devices: BTreeSet<String>,
    pub radii: BTreeSet<u8>,
    pub length: u32,
    pub moves: usize,
}

#[derive(Default)]
pub struct ScreenStats {
    pub safe: Area,
    pub targets: Vec<Area>,
    pub presses: Vec<Vec2>,
    pub misses: Vec<Miss>,
}

/// A tap that hit nothing.
pub struct Miss {
    pub at: Vec2,
    /// The nearest target, and the dp to it.
    pub nearest: Option<(String, f32)>,
}

/// A drag as it was, and as it would be with the other radius.
pub struct Seen {
    /// From 1.
    pub sitting: usize,
    pub drag: Drag,
    pub other: Option<Drag>,
    /// The colour of each cell; sparks and hazards have none.
    pub families: Vec<Option<Family>>,
}

pub struct Mark {
    pub sitting: usize,
    pub time: u32,
    pub screen: ScreenKey,
    pub place: Place,
    /// Each finger's way over the screen just before.
    pub strokes: Vec<Vec<Vec2>>,
    pub moves: Vec<String>,
    /// The colours of the board, if a fight was on screen.
    pub board: Option<Vec<Option<Family>>>,
    /// The command that reopens the moment.
    pub replay: Option<String>,
}

/// What is known at one point of a sitting.
#[derive(Default)]
struct Cursor {
    surface: Surface,
    screen: String,
    aim: Option<(String, f32)>,
    /// The presses on no target that have not strayed, by finger.
    stray: BTreeMap<i64, Miss>,
    last_move: Option<u32>,
    board: Option<BoardSeen>,
}

impl Cursor {
    fn key(&self) -> ScreenKey {
        (self.screen.clone(), self.surface.size.map(|side| side.round().max(1.0) as u32))
    }
}

impl Survey {
    pub fn new(other_radius: Option<u8>) -> Survey {
        Survey { other_radius, ..Survey::default() }
    }

    pub fn presses(&self) -> usize {
        self.screens.values().map(|screen| screen.presses.len()).sum()
    }

    pub fn add(&mut self, content: &Content, file: &str, recording: &Recording) {
        let skipped = recording.skipped.iter().map(|fault| format!("{file}, {fault} (left out)"));
        self.warnings.extend(skipped);
        for sitting in &recording.sittings {
            self.sittings.push(summary(file, sitting));
            self.add_drags(content, file, sitting);
            self.replays.begin_sitting();
            let mut cursor = Cursor::default();
            (0..sitting.entries.len())
                .for_each(|at| self.step(content, &mut cursor, &sitting.entries[..=at]));
        }
    }

    fn add_drags(&mut self, content: &Content, file: &str, sitting: &Sitting) {
        let found = rerun(content, sitting, None);
        self.recorded_chains += found.recorded;
        self.reproduced_chains += found.reproduced;
        if found.unknown_boards > 0 {
            let count = found.unknown_boards;
            self.warnings.push(format!(
                "{file}: {count} boards are damaged or hold unknown cards, so their drags are \
                 left out; name the pack that was played with --data"
            ));
        }
        let others = self.other_radius.map(|radius| rerun(content, sitting, Some(radius)).drags);
        let mut others = others.unwrap_or_default().into_iter();
        for drag in found.drags {
            let (sitting, families) = (self.sittings.len(), families(content, &drag.board));
            self.drags.push(Seen { sitting, drag, other: others.next(), families });
        }
    }

    /// Takes in the last of these entries.
    fn step(&mut self, content: &Content, cursor: &mut Cursor, entries: &[(u32, Entry)]) {
        let Some((&(time, ref entry), earlier)) = entries.split_last() else {
            return;
        };
        let sitting = self.sittings.len();
        match entry {
            Entry::Device(surface) => cursor.surface = *surface,
            Entry::Screen(name) => {
                cursor.screen.clone_from(name);
                cursor.stray.clear();
                cursor.board = None;
            }
            Entry::Targets(_) | Entry::Touch(_) if is_designers(&cursor.screen) => {}
            Entry::Targets(targets) if targets.len() > self.screen(cursor).targets.len() => {
                self.screen(cursor).targets.clone_from(targets);
            }
            Entry::Aim(target, gap) => cursor.aim = Some((target.clone(), *gap)),
            Entry::Touch(sample) => self.touch(cursor, *sample),
            Entry::Interrupt => (cursor.last_move, cursor.stray) = Default::default(),
            Entry::Play(made) => {
                let taken = cursor.last_move.replace(time).map(|last| time.saturating_sub(last));
                if let Some(taken) = taken {
                    let kind = format!("{}: {}", cursor.screen, move_parts(made).0);
                    self.move_times.entry(kind).or_default().push(taken);
                }
            }
            Entry::Mark(place) => {
                let (strokes, moves) = lead_up(earlier, time);
                let (screen, place) = (cursor.key(), place.clone());
                let board = cursor.board.as_ref().and_then(|seen| seen.board(content));
                let (board, replay) =
                    (board.map(|it| families(content, &it)), self.replays.command());
                self.marks.push(Mark {
                    sitting,
                    time,
                    screen,
                    place,
                    strokes,
                    moves,
                    board,
                    replay,
                });
            }
            Entry::End(ending, place) => {
                cursor.last_move = None;
                self.endings.push((sitting, *ending, place.clone()));
            }
            Entry::Board(seen) => cursor.board = Some(seen.clone()),
            Entry::Replay(text) => self.replays.begin(&self.sittings[sitting - 1].tester, text),
            Entry::ReplayMore(text) => self.replays.extend(text),
            Entry::Targets(_) => {}
        }
    }

    fn touch(&mut self, cursor: &mut Cursor, Sample { phase, finger, at }: Sample) {
        let at = Vec2::from(at);
        let still = cursor.stray.remove(&finger).filter(|miss| miss.at.distance(at) <= SLOP);
        match (phase, still) {
            (PointerPhase::Down, _) => {
                self.screen(cursor).presses.push(at);
                let nearest = cursor.aim.take();
                if nearest.as_ref().is_none_or(|(_, gap)| *gap > 0.0) {
                    cursor.stray.insert(finger, Miss { at, nearest });
                }
            }
            (PointerPhase::Move, Some(miss)) => _ = cursor.stray.insert(finger, miss),
            (PointerPhase::Up, Some(miss)) => self.screen(cursor).misses.push(miss),
            _ => {}
        }
    }

    fn screen(&mut self, cursor: &Cursor) -> &mut ScreenStats {
        let blank = || ScreenStats { safe: cursor.surface.safe, ..ScreenStats::default() };
        self.screens.entry(cursor.key()).or_insert_with(blank)
    }
}

fn families(content: &Content, board: &Board) -> Vec<Option<Family>> {
    let family = |cell| match board[cell] {
        Block::Card(card, _) => Some(content.cards[card].family),
        _ => None,
    };
    Cell::all().map(family).collect()
}

fn summary(file: &str, sitting: &Sitting) -> Summary {
    let about = format!("{}, {}", sitting.system, sitting.lang);
    let mut summary =
        Summary { file: file.into(), tester: sitting.profile.clone(), about, ..Summary::default() };
    let times = || sitting.entries.iter().map(|(time, _)| *time);
    summary.start = times().min().unwrap_or(0);
    summary.length = times().max().unwrap_or(0) - summary.start;
    for (_, entry) in &sitting.entries {
        match entry {
            Entry::Device(Surface { size: [width, height], density, .. }) => {
                summary.devices.insert(format!("{width} × {height} at {density}x"));
            }
            Entry::Board(board) => _ = summary.radii.insert(board.capture_radius),
            Entry::Play(_) => summary.moves += 1,
            _ => {}
        }
    }
    summary
}

/// The strokes and the moves just before a mark.
fn lead_up(earlier: &[(u32, Entry)], time: u32) -> (Vec<Vec<Vec2>>, Vec<String>) {
    let recent = |(then, _): &&(u32, Entry)| time.saturating_sub(*then) <= BEFORE_MARK;
    let count = earlier.iter().rev().take(MOST_MARKED_ENTRIES).take_while(recent).count();
    let (mut strokes, mut moves, mut open) = (Vec::new(), Vec::new(), BTreeMap::new());
    for (_, entry) in &earlier[earlier.len() - count..] {
        match entry {
            Entry::Touch(sample) => {
                if sample.phase == PointerPhase::Down || !open.contains_key(&sample.finger) {
                    open.insert(sample.finger, strokes.len());
                    strokes.push(Vec::new());
                }
                strokes[open[&sample.finger]].push(sample.at.into());
            }
            Entry::Play(made) => {
                let (word, cells) = move_parts(made);
                moves.push(
                    cells.iter().fold(word.to_owned(), |text, cell| format!("{text} {cell}")),
                );
            }
            _ => {}
        }
    }
    (strokes, moves)
}
