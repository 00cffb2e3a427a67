//! Reads a `.rig` file: which shapes of a character move together, and about what joint.

use crate::Result;
use resvg::tiny_skia::Rect;

/// The game's `Role`s, by the names that rigs and clips use.
const ROLES: &str = "body ground leg head jaws eye plume weapon spear bow lamp arm wing tail mote";
pub const EYE: &str = "eye";
/// The part that takes every shape which no other claims.
pub const BODY: usize = 0;

/// Lengths are shares of the canvas.
pub struct Part {
    pub role: &'static str,
    pub joint: [f32; 2],
    boxes: Vec<Rect>,
}

pub struct Rig {
    pub parts: Vec<Part>,
}

impl Rig {
    /// A line is `ROLE X,Y`, then any number of boxes `LEFT,TOP,RIGHT,BOTTOM`, all in percent.
    pub fn parse(text: &str) -> Result<Rig> {
        let mut parts = vec![Part { role: "body", joint: [0.5, 0.92], boxes: Vec::new() }];
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match Part::parse(line).map_err(|error| format!("rig, line {number}: {error}"))? {
                body if body.role == parts[BODY].role => parts[BODY] = body,
                part => parts.push(part),
            }
        }
        Ok(Rig { parts })
    }

    /// The part with the smallest box that holds all of `shape`.
    pub fn part_around(&self, shape: Rect) -> usize {
        let boxes = (0..).zip(&self.parts).flat_map(|(i, p)| p.boxes.iter().map(move |b| (i, b)));
        let holding = boxes.filter(|(_, outer)| holds(**outer, shape));
        let area = |(_, rect): &(usize, &Rect)| rect.width() * rect.height();
        holding.min_by(|a, b| area(a).total_cmp(&area(b))).map_or(BODY, |(part, _)| part)
    }
}

pub fn holds(outer: Rect, inner: Rect) -> bool {
    (outer.left() <= inner.left() && inner.right() <= outer.right())
        && (outer.top() <= inner.top() && inner.bottom() <= outer.bottom())
}

impl Part {
    fn parse(line: &str) -> Result<Part> {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        let role = ROLES.split(' ').find(|role| *role == name);
        let role = role.ok_or_else(|| format!("`{name}` is not one of: {ROLES}"))?;
        let joint = shares(words.next().ok_or("the joint is missing")?)?;
        let boxes = words.map(|word| {
            let [left, top, right, bottom] = shares(word)?;
            Ok(Rect::from_ltrb(left, top, right, bottom)
                .ok_or(format!("`{word}` is inside out"))?)
        });
        Ok(Part { role, joint, boxes: boxes.collect::<Result<_>>()? })
    }
}

fn shares<const N: usize>(word: &str) -> Result<[f32; N]> {
    let percents: Option<Vec<f32>> = word.split(',').map(|number| number.parse().ok()).collect();
    let percents = percents.and_then(|numbers| <[f32; N]>::try_from(numbers).ok());
    let percents = percents.ok_or_else(|| format!("`{word}` should be {N} numbers with commas"))?;
    Ok(percents.map(|percent| percent / 100.0))
}
