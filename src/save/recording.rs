//! A playtest's raw touches and what they led to, one JSON line each. Lengths are in dp.

use super::persist::Persist;
use super::replay::{Ending, Spot, check_header, json_lines};
use crate::content::json::Value;
use crate::content::{Content, Named};
use crate::host::PointerPhase;
use crate::rules::{Board, Cell, Move};

pub const VERSION: i32 = 1;
/// Further than any screen reaches.
const FARTHEST: f64 = 20_000.0;
const PHASES: [(PointerPhase, &str); 4] = [
    (PointerPhase::Down, "down"),
    (PointerPhase::Move, "drag"),
    (PointerPhase::Up, "up"),
    (PointerPhase::Cancel, "cancel"),
];

/// `[x, y, w, h]`.
pub type Area = [f32; 4];

/// One tester's unbroken stretch of play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sitting {
    /// The game's version and the system that it ran on.
    pub system: String,
    pub lang: String,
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
    Play(Value),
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
    pub blocks: Value,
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
    pub fn blocks_of(content: &Content, board: &Board) -> Value {
        board.save(content)
    }

    /// Fails if the board holds a card that this content lacks.
    pub fn board(&self, content: &Content) -> Option<Board> {
        Board::load(&self.blocks, content).ok()
    }
}

/// The word for a saved move's kind, and its cells if it is a chain.
pub fn move_parts(made: &Value) -> (&str, Vec<Cell>) {
    let parts = made.as_list().unwrap_or(std::slice::from_ref(made));
    let cells = parts.get(1).and_then(Value::as_list).unwrap_or_default().iter();
    let word = parts.first().and_then(Value::as_str).unwrap_or_default();
    (word, cells.filter_map(|cell| cell.as_str()?.parse().ok()).collect())
}

impl Sitting {
    /// The first line. It follows a blank one, in case a crash cut the line before it short.
    pub fn header(&self) -> String {
        let header = Value::object([
            ("wickbound", "recording".into()),
            ("version", VERSION.into()),
            ("system", self.system.as_str().into()),
            ("lang", self.lang.as_str().into()),
            ("profile", self.profile.as_str().into()),
        ]);
        format!("\n{header}\n")
    }

    fn begin(header: &Value) -> Result<Sitting, String> {
        check_header(header, "recording", VERSION)?;
        let text = |key| header.get(key).and_then(Value::as_str).unwrap_or_default().to_owned();
        let (system, lang, profile) = (text("system"), text("lang"), text("profile"));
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
                    let unknown = || "this is no entry of a recording".to_owned();
                    match line.and_then(|line| Entry::read(&line).ok_or_else(unknown)) {
                        Ok(entry) => {
                            sitting.into_iter().for_each(|s| s.entries.push(entry.clone()))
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

    pub fn line(&self, time: u32) -> String {
        let (word, parts): (&str, Vec<Value>) = match self {
            Entry::Device(Surface { size, safe, density }) => {
                ("device", vec![lengths(size), lengths(safe), rounded(*density, 100.0)])
            }
            Entry::Screen(name) => ("screen", vec![name.as_str().into()]),
            Entry::Targets(areas) => ("targets", areas.iter().map(|area| lengths(area)).collect()),
            Entry::Board(BoardSeen { area, capture_radius, energy, blocks }) => {
                let (radius, energy) = ((*capture_radius).into(), (*energy).into());
                ("board", vec![lengths(area), radius, energy, blocks.clone()])
            }
            Entry::Touch(Sample { phase, finger, at: [x, y] }) => {
                let word =
                    PHASES.iter().find(|(known, _)| known == phase).map_or("", |pair| pair.1);
                (word, vec![(*finger).into(), rounded(*x, 10.0), rounded(*y, 10.0)])
            }
            Entry::Aim(target, gap) => ("aim", vec![target.as_str().into(), rounded(*gap, 10.0)]),
            Entry::Interrupt => ("interrupt", Vec::new()),
            Entry::Play(made) => ("play", vec![made.clone()]),
            Entry::Mark(place) => ("mark", place.parts()),
            Entry::End(ending, place) => {
                ("end", [vec![ending.name().into()], place.parts()].concat())
            }
        };
        format!("{}\n", Value::list([time.into(), word.into()].into_iter().chain(parts)))
    }

    fn read(line: &Value) -> Option<(u32, Entry)> {
        let [time, word, parts @ ..] = line.as_list()? else { return None };
        let entry = match (word.as_str()?, parts) {
            ("device", [size, safe, density]) => Entry::Device(Surface {
                size: read_lengths(size).filter(|size| size.iter().all(|&side| side >= 1.0))?,
                safe: read_lengths(safe)?,
                density: read_length(density)?,
            }),
            ("screen", [name]) => Entry::Screen(name.as_str()?.into()),
            ("targets", areas) => {
                Entry::Targets(areas.iter().map(read_lengths).collect::<Option<_>>()?)
            }
            ("board", [area, radius, energy, blocks]) => Entry::Board(BoardSeen {
                area: read_lengths(area).filter(|area: &Area| area[2] >= 1.0)?,
                capture_radius: radius.as_int()?,
                energy: energy.as_int()?,
                blocks: blocks.clone(),
            }),
            ("aim", [target, gap]) => Entry::Aim(target.as_str()?.into(), read_length(gap)?),
            ("interrupt", []) => Entry::Interrupt,
            ("play", [made]) => Entry::Play(made.clone()),
            ("mark", place) => Entry::Mark(Place::read(place)?),
            ("end", [ending, place @ ..]) => {
                Entry::End(Ending::from_name(ending.as_str()?)?, Place::read(place)?)
            }
            (word, [finger, x, y]) => Entry::Touch(Sample {
                phase: PHASES.iter().find(|(_, known)| *known == word)?.0,
                finger: finger.as_int()?,
                at: [read_length(x)?, read_length(y)?],
            }),
            _ => return None,
        };
        Some((time.as_int()?, entry))
    }
}

impl Place {
    fn parts(&self) -> Vec<Value> {
        let Spot { act, floor, turn } = self.spot;
        let (seed, encounter) = (self.seed.as_str().into(), self.encounter.as_str().into());
        vec![seed, act.into(), floor.into(), turn.into(), encounter, self.trial.into()]
    }

    fn read(parts: &[Value]) -> Option<Place> {
        let [seed, act, floor, turn, encounter, trial] = parts else { return None };
        Some(Place {
            seed: seed.as_str()?.into(),
            spot: Spot { act: act.as_int()?, floor: floor.as_int()?, turn: turn.as_int()? },
            encounter: encounter.as_str()?.into(),
            trial: trial.as_bool()?,
        })
    }
}

/// To the nearest `1 / steps`, and with no fraction if it has none.
fn rounded(number: f32, steps: f64) -> Value {
    let number = (f64::from(number).clamp(-FARTHEST, FARTHEST) * steps).round() / steps;
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

fn lengths(numbers: &[f32]) -> Value {
    Value::list(numbers.iter().map(|&number| rounded(number, 10.0)))
}

fn read_length(value: &Value) -> Option<f32> {
    value.as_f64().filter(|number| number.abs() <= FARTHEST).map(|number| number as f32)
}

fn read_lengths<const N: usize>(value: &Value) -> Option<[f32; N]> {
    value.as_list()?.iter().map(read_length).collect::<Option<Vec<_>>>()?.try_into().ok()
}
