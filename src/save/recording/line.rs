//! An entry as a line of the file: `[milliseconds, "kind", part, ...]`.

use super::{BoardSeen, Entry, Place, Sample, Surface};
use crate::host::PointerPhase;
use crate::save::record::{Parts, Word};
use crate::save::replay::{Ending, Spot};
use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};
use std::str::Chars;

/// Further than any screen reaches.
const FARTHEST: f64 = 20_000.0;
const PHASES: [(PointerPhase, &str); 4] = [
    (PointerPhase::Down, "down"),
    (PointerPhase::Move, "drag"),
    (PointerPhase::Up, "up"),
    (PointerPhase::Cancel, "cancel"),
];

impl Entry {
    pub fn line(&self, time: u32) -> String {
        let (word, parts): (&str, Vec<String>) = match self {
            Entry::Device(Surface { size, safe, density }) => (
                "device",
                json(&[&lengths(size), &lengths(safe), &Number::rounded(*density, 100.0)]),
            ),
            Entry::Screen(name) => ("screen", json(&[name])),
            Entry::Targets(areas) => {
                ("targets", areas.iter().map(|area| lengths(area).serialize_json()).collect())
            }
            Entry::Board(BoardSeen { area, capture_radius, energy, blocks, rings }) => {
                let mut parts = json(&[&lengths(area), capture_radius, energy, blocks]);
                parts.extend(rings.then(|| rings.serialize_json()));
                ("board", parts)
            }
            Entry::Touch(Sample { phase, finger, at: [x, y] }) => {
                let word =
                    PHASES.iter().find(|(known, _)| known == phase).map_or("", |pair| pair.1);
                (word, json(&[finger, &length(*x), &length(*y)]))
            }
            Entry::Aim(target, gap) => ("aim", json(&[target, &length(*gap)])),
            Entry::Interrupt => ("interrupt", Vec::new()),
            Entry::Play(made) => ("play", json(&[made])),
            Entry::Replay(text) => ("replay", json(&[text])),
            Entry::ReplayMore(text) => ("replay-more", json(&[text])),
            Entry::Mark(place) => ("mark", place.parts()),
            Entry::End(ending, place) => ("end", [json(&[&Word(*ending)]), place.parts()].concat()),
        };
        format!(
            "[{}]\n",
            [vec![time.serialize_json(), word.serialize_json()], parts].concat().join(",")
        )
    }
}

fn json(parts: &[&dyn SerJson]) -> Vec<String> {
    parts.iter().map(|part| part.serialize_json()).collect()
}

pub struct Line(pub u32, pub Entry);

impl DeJson for Line {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let mut parts = Parts::open(state, input)?;
        let (time, word): (u32, String) = (parts.next()?, parts.next()?);
        let entry = read_entry(&word, &mut parts)?;
        let is_flat = match &entry {
            Entry::Device(surface) => surface.size.iter().any(|&side| side < 1.0),
            Entry::Board(board) => board.area[2] < 1.0,
            _ => false,
        };
        if is_flat {
            return Err(parts.expected("a size of 1 or more"));
        }
        parts.close().map(|()| Line(time, entry))
    }
}

fn read_entry(word: &str, parts: &mut Parts) -> Result<Entry, DeJsonErr> {
    Ok(match word {
        "device" => Entry::Device(Surface {
            size: read_lengths(parts)?,
            safe: read_lengths(parts)?,
            density: read_length(parts)?,
        }),
        "screen" => Entry::Screen(parts.next()?),
        "targets" => {
            let areas = std::iter::from_fn(|| parts.has_more().then(|| read_lengths(parts)));
            Entry::Targets(areas.collect::<Result<_, _>>()?)
        }
        "board" => Entry::Board(BoardSeen {
            area: read_lengths(parts)?,
            capture_radius: parts.next()?,
            energy: parts.next()?,
            blocks: parts.next()?,
            rings: parts.has_more() && parts.next()?,
        }),
        "aim" => Entry::Aim(parts.next()?, read_length(parts)?),
        "interrupt" => Entry::Interrupt,
        "play" => Entry::Play(parts.next()?),
        "replay" => Entry::Replay(parts.next()?),
        "replay-more" => Entry::ReplayMore(parts.next()?),
        "mark" => Entry::Mark(Place::read(parts)?),
        "end" => Entry::End(parts.next::<Word<Ending>>()?.0, Place::read(parts)?),
        _ => {
            let known = PHASES.iter().find(|(_, known)| *known == word);
            Entry::Touch(Sample {
                phase: known.ok_or_else(|| parts.expected("a known kind"))?.0,
                finger: parts.next()?,
                at: [read_length(parts)?, read_length(parts)?],
            })
        }
    })
}

impl Place {
    fn parts(&self) -> Vec<String> {
        let Spot { act, floor, turn } = &self.spot;
        json(&[&self.seed, act, floor, turn, &self.encounter, &self.trial])
    }

    fn read(parts: &mut Parts) -> Result<Place, DeJsonErr> {
        Ok(Place {
            seed: parts.next()?,
            spot: Spot { act: parts.next()?, floor: parts.next()?, turn: parts.next()? },
            encounter: parts.next()?,
            trial: parts.next()?,
        })
    }
}

/// Within `FARTHEST`, and written with no fraction if it has none.
struct Number(f64);

impl Number {
    /// To the nearest `1 / steps`.
    fn rounded(number: f32, steps: f64) -> Self {
        let number = (f64::from(number).clamp(-FARTHEST, FARTHEST) * steps).round() / steps;
        // JSON has no NaN, and -0 is better written as 0.
        Self(if number.is_normal() { number } else { 0.0 })
    }
}

impl SerJson for Number {
    fn ser_json(&self, _: usize, state: &mut SerJsonState) {
        state.out += &self.0.to_string();
    }
}

impl DeJson for Number {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let number = f64::de_json(state, input)?;
        if number.abs() <= FARTHEST { Ok(Self(number)) } else { Err(state.err_range("")) }
    }
}

fn length(number: f32) -> Number {
    Number::rounded(number, 10.0)
}

fn lengths(numbers: &[f32]) -> Vec<Number> {
    numbers.iter().copied().map(length).collect()
}

fn read_length(parts: &mut Parts) -> Result<f32, DeJsonErr> {
    parts.next().map(|Number(number)| number as f32)
}

fn read_lengths<const N: usize>(parts: &mut Parts) -> Result<[f32; N], DeJsonErr> {
    let numbers = Vec::from_iter(parts.next::<Vec<Number>>()?.iter().map(|number| number.0 as f32));
    numbers.try_into().map_err(|_| parts.expected(&format!("{N} lengths")))
}

#[test]
fn the_released_recording_is_written_back_line_for_line() {
    let text = crate::save::released::text("touches.jsonl");
    let recording = super::Recording::decode(text.as_bytes()).unwrap();
    let [sitting] = &recording.sittings[..] else { panic!("it is one sitting") };
    let lines = sitting.entries.iter().map(|(time, entry)| entry.line(*time));
    assert_eq!(sitting.header() + &lines.collect::<String>(), text);
}
