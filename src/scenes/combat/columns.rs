//! Gives each fighter a column of the stage, and each of its signs a place in that column.

use super::actor::Actor;
use super::layout::{CLOCK_HEIGHT, Depth};
use super::view::CombatView;
use crate::content::{Content, Tier};
use crate::ui::{Rect, vec2};

/// The height of a row of statuses.
pub const CHIP: f32 = 17.0;
/// The side of a sigil, a target's mark or a skull.
pub const MARK: f32 = 20.0;
/// A sigil with the count of its omens.
pub const COUNTED_MARK: f32 = MARK + 12.0;
const NAME: f32 = 17.0;
const LEAST_COLUMN: f32 = 46.0;
/// What the hero leaves to each normal enemy before taking any room to spare.
const FAIR_COLUMN: f32 = 80.0;
/// A boss with this much room at its side shows its intent there, and is the taller for it.
const SIDE_ROOM: f32 = 84.0;
/// Where a figure that looks left has its face, as shares of its size from its feet.
const FACE: Rect = Rect::new(-0.42, -0.84, 0.64, 0.62);
/// The share of a figure's size from its feet to its crown. A crest may reach a little higher.
const STATURE: f32 = 0.92;

/// Where the signs of one enemy go. None lies over another, or over a face.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// All the room for the intent, which stands at its foot.
    pub intent: Rect,
    /// Whether that is beside the head, and not over it.
    pub is_beside: bool,
    pub sigil: Rect,
    /// For the target's mark, or a skull.
    pub badge: Rect,
    pub bar: Rect,
    pub name: Option<Rect>,
    pub statuses: Rect,
}

/// An enemy's face. The hero's is its mirror image.
pub fn face(actor: &Actor) -> Rect {
    FACE.times(actor.size).shift(actor.feet().x, actor.ground)
}

/// Whether the marks fit between the back of a figure's head and the edge of its column.
fn has_gutter(width: f32, size: f32) -> bool {
    FACE.right() * size + MARK <= width / 2.0 && size * STATURE >= 2.0 * MARK + CHIP - 4.0
}

impl Depth {
    /// The height of a line of intent.
    pub fn line(self) -> f32 {
        match self {
            Depth::Short => 21.0,
            Depth::Middling | Depth::Deep => 23.0,
            Depth::Grand => 28.0,
        }
    }

    fn bar(self) -> f32 {
        if self == Depth::Grand { 22.0 } else { 18.0 }
    }

    /// The height of what lies under the front row's feet.
    fn underfoot(self) -> f32 {
        let below_bar = match self {
            Depth::Short => 0.0,
            Depth::Middling => CHIP,
            Depth::Deep => 2.0 * CHIP,
            Depth::Grand => 2.0 * CHIP + NAME,
        };
        6.0 + self.bar() + below_bar
    }
}

impl CombatView {
    /// The line that the front row stands on.
    pub fn ground(&self) -> f32 {
        self.layout.cast.bottom() - self.layout.depth.underfoot()
    }

    /// From left to right: the hero, the front row, then the back row on a terrace.
    pub fn place(&mut self, content: &Content, dt: f32) {
        let (mut area, depth, ground) = (self.layout.cast, self.layout.depth, self.ground());
        if let Some(lesson) = self.lesson.filter(|_| self.layout.roomy && self.lesson_takes_room())
        {
            area.cut_top(lesson.bottom() + 2.0 - area.y);
        }
        let present = self.present();
        let tier = |index: usize| content.enemies[self.fight.enemies[index].kind].tier;
        let weight = |index: usize| [1.0, 1.4, 2.05][tier(index) as usize];
        let total: f32 = present.iter().map(|&index| weight(index)).sum();
        let usual = (area.h * 0.62).min(area.w * 0.3).min(156.0);

        let least = if self.layout.roomy { LEAST_COLUMN } else { self.layout.clock.w + 2.0 };
        let width = (area.w - total * FAIR_COLUMN.max(usual * 0.7)).min(usual.max(88.0)).max(least);
        let hero = area.cut_left(width);
        // On a short stage the clock hangs over the hero, and the weather's icon under that.
        let headroom = match self.layout.roomy {
            true => 0.0,
            false => CLOCK_HEIGHT + if width < 86.0 { MARK - 2.0 } else { 0.0 },
        };
        let hero_size = usual.min(width * 1.04).min((ground - hero.y - headroom) / 0.96);

        let mut row = area.pad(1.0, 0.0).centered(usual.max(96.0) * (0.8 + 1.15 * total), area.h);
        let spare = row.w - LEAST_COLUMN * present.len() as f32;
        let shares = total - 0.8 * present.len() as f32;
        let rise = (area.h * 0.24 - 13.0).clamp(17.0, 60.0);
        let mut stands = Vec::from_iter(present.iter().map(|&index| {
            let column = row.cut_left(LEAST_COLUMN + spare * (weight(index) - 0.8) / shares);
            let is_front = self.fight.enemies[index].place.is_front();
            let feet = if is_front { ground } else { ground - rise };
            let (scale, girth) = match tier(index) {
                Tier::Boss => (2.0, 1.15),
                Tier::Elite => (1.3, 1.0),
                _ => (if is_front { 1.0 } else { 0.88 }, 0.96),
            };
            let size = (usual * scale).min(column.w * girth);
            let tallest = |overhead: f32| size.min((feet - area.y - overhead) / STATURE);
            let size = match tallest(depth.line() + 1.0) {
                _ if tier(index) == Tier::Boss && is_flanked(column, tallest(5.0)) => tallest(5.0),
                size if has_gutter(column.w, size) => size,
                _ => tallest(depth.line() + 1.0 + MARK),
            };
            (index, column, feet, size)
        }));

        let bosses = stands.iter().filter(|stand| tier(stand.0) == Tier::Boss);
        let minion = bosses.map(|stand| stand.3 / 2.0).fold(f32::MAX, f32::min);
        stands.iter_mut().filter(|stand| tier(stand.0) != Tier::Boss).for_each(|stand| {
            stand.3 = stand.3.min(minion);
        });
        // On a short stage statuses lie over the feet, so a small figure steps back from them.
        let clear_of_statuses = |feet: f32, size: f32| match depth {
            Depth::Short => feet.min(ground + 3.0 - CHIP - FACE.bottom() * size),
            _ => feet,
        };
        self.hero.aim(hero, clear_of_statuses(ground, hero_size), hero_size, dt);
        for (index, column, feet, size) in stands {
            self.enemies[index].aim(column, clear_of_statuses(feet, size), size, dt);
        }
    }

    /// The places of an enemy's signs, which follow it as it glides.
    pub fn column(&self, index: usize) -> Column {
        let (actor, depth) = (&self.enemies[index], self.layout.depth);
        let (lane, face) = (actor.column.pad(1.0, 0.0), face(actor));
        let crown = actor.ground - actor.size * STATURE;

        let floor = if depth == Depth::Short { self.ground() } else { actor.ground };
        let mut below = Rect { y: floor + 4.0, h: depth.underfoot() - 5.0, ..lane };
        let width = (actor.size * 2.2).clamp(110.0, 300.0).min(lane.w - 4.0);
        let bar = below.cut_top(depth.bar() + 1.0).centered(width, depth.bar() - 1.0);
        let name = (depth == Depth::Grand).then(|| below.cut_top(NAME));
        let over_feet = Rect { y: floor + 3.0 - CHIP, h: CHIP, ..lane };
        let statuses = if depth == Depth::Short { over_feet } else { below };

        let (sigil, badge, lowest) = if has_gutter(actor.column.w + 0.1, actor.size + 0.1) {
            let x = (face.right() + actor.size * 0.16).min(actor.column.right() - MARK);
            let width = COUNTED_MARK.min(actor.column.right() - x);
            let foot = statuses.y.min(actor.ground - 4.0);
            (Rect::new(x, crown + 1.0, width, MARK), Rect::new(x, foot - MARK, MARK, MARK), crown)
        } else {
            let mut perch = Rect { y: crown - MARK + 2.0, h: MARK, ..lane }.centered(54.0, MARK);
            let badge = perch.cut_left(MARK);
            (perch.pad(1.0, 0.0), badge, perch.y)
        };
        let is_beside = crown - lane.y < depth.line() && is_flanked(actor.home, actor.size - 0.5);
        let intent = match is_beside {
            true => Rect::new(lane.x, lane.y + 4.0, face.x - 4.0 - lane.x, 2.0 * depth.line()),
            false => {
                let height = (lowest - 1.0 - lane.y).clamp(depth.line(), 2.0 * depth.line());
                Rect { y: (lowest - 1.0 - height).max(lane.y), h: height, ..lane }
            }
        };
        Column { intent, is_beside, sigil, badge, bar, name, statuses }
    }

    /// Under the hero's face, and as far down as the stage goes.
    pub fn hero_statuses(&self) -> Rect {
        let top = self.ground() + if self.layout.depth == Depth::Short { 3.0 - CHIP } else { 4.0 };
        let corner = vec2(self.hero.column.x + 1.0, top);
        Rect::new(corner.x, top, self.hero.column.w - 2.0, self.layout.cast.bottom() - corner.y)
    }
}

fn is_flanked(column: Rect, size: f32) -> bool {
    column.w - size >= 2.0 * SIDE_ROOM
}
