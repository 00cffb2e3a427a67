//! A playtest's raw touches and what they led to, one JSON line each. Lengths are in dp.

mod line;

use super::record::{BlockRecord, MoveRecord, Saved, read};
use super::replay::{Ending, Spot, check_header, json_lines};
use crate::content::Content;
use crate::content::json::Value;
use crate::host::PointerPhase;
use crate::rules::{Board, Cell, Move};
use line::Line;
use nanoserde::{DeJson, SerJson};

pub const VERSION: i32 = 1;

/// `[x, y, w, h]`.
pub type Area = [f32; 4];

/// One tester's unbroken stretch of play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sitting {
    /// The game's version and the system that it ran on.
    pub system: String,
    pub lang: String,
    /// `owner`, or the tester's name.
    pub profile: String,
    /// Each with its milliseconds since the game started.
    pub entries: Vec<(u32, Entry)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Device(Surface),
    /// The scene or panel that the touches after this went to.
    Screen(String),
    /// That screen's targets, written once for each shape of window.
    Targets(Vec<Area>),
    Board(BoardSeen),
    Touch(Sample),
    /// The target nearest to the press that follows, and how far away; 0 is a hit.
    Aim(String, f32),
    /// Back, or a loss of focus, either of which drops every press.
    Interrupt,
    /// A move that the rules accepted, in its saved form.
    Play(MoveRecord),
    /// The replay of the run that is being played, as far as it has come. It takes the last one's place.
    Replay(String),
    /// Further lines of that replay.
    ReplayMore(String),
    Mark(Place),
    End(Ending, Place),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    pub size: [f32; 2],
    pub safe: Area,
    /// Pixels per dp.
    pub density: f32,
}

/// All that decides which chain a touch draws.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardSeen {
    pub area: Area,
    /// As in the settings.
    pub capture_radius: u8,
    pub energy: i32,
    /// In their saved form, since the reader may have other content.
    pub blocks: Vec<BlockRecord>,
    /// Whether a chain can close into a ring.
    pub rings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub phase: PointerPhase,
    /// -1 for the mouse.
    pub finger: i64,
    pub at: [f32; 2],
}

/// A point in a run; the default is the village.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub seed: String,
    pub spot: Spot,
    /// The key of the encounter being fought, if any.
    pub encounter: String,
    /// Whether it is Practice or a jump.
    pub trial: bool,
}

/// The sittings in a file, and what was wrong with each line that had to be left out.
#[derive(Debug, Default)]
pub struct Recording {
    pub sittings: Vec<Sitting>,
    pub skipped: Vec<String>,
}

impl BoardSeen {
    pub fn blocks_of(content: &Content, board: &Board) -> Vec<BlockRecord> {
        board.save(content)
    }

    /// Fails if the board holds a card that this content lacks.
    pub fn board(&self, content: &Content) -> Option<Board> {
        Board::load(&self.blocks, content).ok()
    }
}

/// The word for a saved move's kind, and its cells if it is a chain.
pub fn move_parts(made: &MoveRecord) -> (&str, Vec<Cell>) {
    let cells = if let MoveRecord::Chain(cells) = made { &cells[..] } else { &[] };
    (made.word(), cells.iter().map(|cell| cell.0).collect())
}

#[derive(SerJson, DeJson)]
#[nserde(default)]
struct Header {
    wickbound: String,
    version: i32,
    system: String,
    lang: String,
    profile: String,
}

impl Sitting {
    /// The first line. It follows a blank one, in case a crash cut the line before it short.
    pub fn header(&self) -> String {
        let [system, lang, profile] = [&self.system, &self.lang, &self.profile].map(String::clone);
        let header =
            Header { wickbound: "recording".into(), version: VERSION, system, lang, profile };
        format!("\n{}\n", header.serialize_json())
    }

    fn begin(header: &Value) -> Result<Sitting, String> {
        check_header(header, "recording", VERSION)?;
        let Header { system, lang, profile, .. } =
            read(header).map_err(|fault| fault.to_string())?;
        Ok(Sitting { system, lang, profile, entries: Vec::new() })
    }
}

impl Recording {
    pub fn decode(bytes: &[u8]) -> Result<Recording, String> {
        let mut recording = Recording::default();
        for (number, line) in json_lines(bytes) {
            let placed = |cause| format!("line {number}: {cause}");
            match (line, recording.sittings.last_mut()) {
                (Ok(line), sitting) if sitting.is_none() || line.get("wickbound").is_some() => {
                    recording.sittings.push(Sitting::begin(&line).map_err(placed)?);
                }
                (Err(cause), None) => {
                    return Err(placed(format!("this is not a recording: {cause}")));
                }
                (line, sitting) => {
                    let unknown = |fault| format!("this is no entry of a recording: {fault}");
                    match line.and_then(|line| read(&line).map_err(unknown)) {
                        Ok(Line(time, entry)) => {
                            sitting.into_iter().for_each(|s| s.entries.push((time, entry.clone())))
                        }
                        Err(cause) => recording.skipped.push(placed(cause)),
                    }
                }
            }
        }
        if recording.sittings.is_empty() { Err("the file is empty".into()) } else { Ok(recording) }
    }
}

impl Entry {
    pub fn play(content: &Content, made: &Move) -> Entry {
        Entry::Play(made.save(content))
    }
}
