//! The report's pictures, as inline SVG. Only numbers go into them.

use super::drags::{Drag, Fate, centre};
use super::survey::{Mark, ScreenStats};
use crate::cli::html::Escaped;
use crate::content::Family;
use crate::rules::Cell;
use crate::scenes::common::art::family_color;
use crate::ui::Vec2;
use std::collections::BTreeMap;

/// The side, in dp, of the squares in which a heat map counts presses.
const BIN: f32 = 12.0;
/// A longer trail is thinned to about this many points.
const MOST_POINTS: usize = 200;

/// The page's own styles, and the gradient that all heat maps share.
pub const PRELUDE: &str = "<style>
.gallery { display: flex; flex-wrap: wrap; gap: 16px; margin-bottom: 8px }
figure { margin: 0; width: min-content; max-width: 100% }
figure svg { border-radius: 10px; background: #100d30; outline: 1px solid var(--line);
  max-width: 100%; height: auto }
figure > div { display: flex; gap: 6px; width: max-content; max-width: 85vw }
figcaption { margin-top: 6px; color: var(--dim); font-size: 13px; overflow-wrap: anywhere }
figcaption b { color: #f4ecdc; font-size: 14px }
.box { fill: #6c60b0; fill-opacity: .16; stroke: #6c60b0 }
.pen { fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round }
.heat circle { fill: url(#heat); mix-blend-mode: screen }
</style><svg width='0' height='0' style='position:absolute'><radialGradient id='heat'>
<stop stop-color='#ffd27a'/><stop offset='.4' stop-color='#ff7a2f' stop-opacity='.6'/>
<stop offset='1' stop-color='#ff7a2f' stop-opacity='0'/></radialGradient></svg>\n";

/// Pictures over a caption whose `title` and `note` are text.
pub fn figure(pictures: &str, title: &str, note: &str) -> String {
    let (title, note) = (Escaped(title), Escaped(note));
    format!(
        "<figure><div>{pictures}</div><figcaption><b>{title}</b><br>{note}</figcaption></figure>\n"
    )
}

pub fn gallery(figures: impl IntoIterator<Item = String>) -> String {
    format!("<div class='gallery'>{}</div>", figures.into_iter().collect::<String>())
}

pub fn heat_map(size: [u32; 2], screen: &ScreenStats) -> String {
    let mut bins = BTreeMap::<_, (Vec2, f32)>::new();
    for &at in &screen.presses {
        let bin = bins.entry((at / BIN).floor().as_ivec2().to_array()).or_default();
        *bin = (bin.0 + at, bin.1 + 1.0);
    }
    let most = bins.values().map(|bin| bin.1).fold(2.0, f32::max);
    let blob = |&(sum, count): &(Vec2, f32)| {
        let (at, strength) = (sum / count, 0.25 + 0.75 * (count / most).sqrt());
        format!("<circle cx='{:.0}' cy='{:.0}' r='26' opacity='{strength:.2}'/>", at.x, at.y)
    };
    let blobs: String = bins.values().map(blob).collect();
    let cross = |at: Vec2| format!("M{:.0} {:.0}l14 14m0 -14l-14 14", at.x - 7.0, at.y - 7.0);
    let crosses: String = screen.misses.iter().map(|miss| cross(miss.at)).collect();
    let marks = format!(
        "<g class='heat'>{blobs}</g><path class='pen cool' stroke-width='4' d='{crosses}'/>"
    );
    on_screen(size, Some(screen), &marks)
}

pub fn moment(mark: &Mark, screen: Option<&ScreenStats>) -> String {
    let stroke = |points: &Vec<Vec2>| {
        let start = points.first().copied().unwrap_or_default();
        let dot = format!("<circle class='good' cx='{:.0}' cy='{:.0}' r='8'/>", start.x, start.y);
        line(points, "gold", 4.0) + &dot
    };
    on_screen(mark.screen.1, screen, &mark.strokes.iter().map(stroke).collect::<String>())
}

/// Draws over the outlines of a screen's safe area and targets.
fn on_screen([width, height]: [u32; 2], screen: Option<&ScreenStats>, marks: &str) -> String {
    let rect = |&[x, y, w, h]: &[f32; 4], look: &str| {
        format!("<rect x='{x}' y='{y}' width='{}' height='{}' rx='5' {look}/>", w.abs(), h.abs())
    };
    let outlines = screen.map_or(String::new(), |screen| {
        let targets = screen.targets.iter().map(|area| rect(area, "class='box'"));
        rect(&screen.safe, "class='pen dim' stroke-dasharray='4 8'") + &targets.collect::<String>()
    });
    let shown = if width > height { 470 } else { 176 };
    format!("<svg width='{shown}' viewBox='0 0 {width} {height}'>{outlines}{marks}</svg>")
}

/// The board as it stood at a mark.
pub fn bare_board(families: &[Option<Family>]) -> String {
    format!("<svg width='176' viewBox='-.3 -.3 8.6 8.6'>{}</svg>", tiles(families, |_| true))
}

fn tiles(families: &[Option<Family>], is_lit: impl Fn(Cell) -> bool) -> String {
    let tile = |(cell, family): (Cell, &Option<Family>)| {
        let color = family.map_or([128; 3], |family| {
            let color = family_color(family);
            [color.r, color.g, color.b].map(|part| (part * 255.0) as u8)
        });
        let ([r, g, b], lit) = (color, if is_lit(cell) { 0.95 } else { 0.28 });
        format!(
            "<rect x='{}.06' y='{}.06' width='.88' height='.88' rx='.16' \
             fill='#{r:02x}{g:02x}{b:02x}' opacity='{lit}'/>",
            cell.col(),
            cell.row()
        )
    };
    Cell::all().zip(families).map(tile).collect()
}

/// The board, the chain, the finger's trail over it, and rings round what went wrong.
pub fn board(drag: &Drag, families: &[Option<Family>]) -> String {
    let ring = |cell: &Cell, class: &str| {
        let Vec2 { x, y } = centre(*cell);
        format!("<circle class='pen {class}' stroke-width='.12' cx='{x}' cy='{y}' r='.42'/>")
    };
    let tiles = tiles(families, |cell| drag.path.contains(&cell));
    let wick = Vec::from_iter(drag.path.iter().copied().map(centre));
    let wick = line(&wick, if drag.fate == Fate::Played { "gold" } else { "dim" }, 0.2);
    let undone = drag.undone.iter().take(64).map(|cell| ring(cell, "cool"));
    let rings: String = undone.chain(drag.slips.iter().map(|cell| ring(cell, "good"))).collect();
    let trail = line(&drag.trail, "", 0.07);
    format!("<svg width='176' viewBox='-.3 -.3 8.6 8.6'>{tiles}{wick}{rings}{trail}</svg>")
}

fn line(points: &[Vec2], class: &str, width: f32) -> String {
    let thinned = points.iter().step_by(points.len() / MOST_POINTS + 1).chain(points.last());
    let points: String = thinned.map(|at| format!("{:.2},{:.2} ", at.x, at.y)).collect();
    format!("<polyline class='pen {class}' stroke-width='{width}' points='{points}'/>")
}

/// A bar for a table's cell, filled to `share`.
pub fn bar(share: f32, class: &str) -> String {
    let width = (share.clamp(0.0, 1.0) * 140.0).max(2.0);
    format!(
        "<svg width='140' height='10' class='{class}'><rect width='{width:.0}' height='10' rx='3'/></svg>"
    )
}
