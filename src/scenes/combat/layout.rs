//! Where each part of a fight goes on a screen of any shape.

use super::gesture::{Grid, Surface};
use crate::scenes::common::TOP_ROW;
use crate::ui::{MIN_TARGET, Rect};

/// The band at the top of a roomy stage, for the turn, the relics and lessons.
const HEADER: f32 = 44.0;
/// What the turn and the relics take of it. The tallest figures reach into the rest.
const HEADER_ROW: f32 = 27.0;
/// The clock's two lines, on a stage without a header.
pub const CLOCK_HEIGHT: f32 = 31.0;
const ROOMY_STAGE: f32 = 196.0;
/// The narrowest that the stage can be beside the board.
const LEAST_SIDE: f32 = 284.0;
/// End Turn's width where it stands at the edge, beside a lesson.
const NARROW_END_TURN: f32 = 108.0;
const LEAST_END_TURN: f32 = 82.0;
/// How far past the board's edge a drag may still be let go.
const GRACE: f32 = 8.0;
/// The narrowest footer that has room for the pouch.
const POUCH_FOOTER: f32 = 356.0;
const LEAST_BOARD: f32 = 8.0 * MIN_TARGET;

/// How much height a stage has for what is written under its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Depth {
    /// Only the bars; statuses lie over the feet.
    #[default]
    Short,
    /// A row of statuses too.
    Middling,
    /// Two rows.
    Deep,
    /// Names as well, and larger numbers.
    Grand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub top: Rect,
    /// All between the top row and the strip.
    pub stage: Rect,
    /// The part of the stage where the hero and the enemies stand.
    pub cast: Rect,
    pub depth: Depth,
    /// The turn against par, the environment and the goal.
    pub clock: Rect,
    pub relics: Rect,
    /// Defense, energy and gold.
    pub strip: Rect,
    pub grid: Grid,
    /// The thickness of the board's frame.
    pub rim: f32,
    /// The slots, the lantern and End Turn.
    pub footer: Rect,
    /// Where explanations may go without covering the board.
    pub notes: Rect,
    /// Spare room under the stage, where a lesson hides nothing.
    pub caption: Option<Rect>,
    /// Whether the stage has a header. Without one, lessons go in the footer.
    pub roomy: bool,
    pub left_hand: bool,
    /// Whether the fight is played with oil.
    pub has_lantern: bool,
    pub pouch_place: Option<PouchPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PouchPlace {
    Footer,
    /// Where the footer is too narrow for it.
    Header(Rect),
}

/// The footer's parts.
pub struct Footer {
    pub end_turn: Rect,
    pub lantern: Option<Rect>,
    pub pouch: Option<Rect>,
    pub actives: Rect,
    pub passives: Rect,
}

impl Layout {
    pub fn new(safe: Rect, wide: bool, left_hand: bool) -> Layout {
        let mut layout = Layout { left_hand, ..Layout::default() };
        if wide {
            layout.side_by_side(safe)
        } else {
            layout.stacked(safe)
        }
        layout.roomy = layout.stage.h >= ROOMY_STAGE;
        layout.cast = layout.stage;
        if layout.roomy {
            let mut header = Rect { h: HEADER, ..layout.cast.cut_top(HEADER_ROW) }.pad(6.0, 0.0);
            layout.clock = header.cut_left(150.0);
            layout.relics = header;
        } else {
            layout.clock = Rect::new(layout.stage.x + 2.0, layout.stage.y, 57.0, HEADER);
            layout.relics = Rect::new(layout.top.right() - 95.0, layout.top.y + 2.0, 45.0, 44.0);
        }
        layout.depth = match layout.cast.h {
            280.0.. => Depth::Grand,
            205.0.. => Depth::Deep,
            165.0.. => Depth::Middling,
            _ => Depth::Short,
        };
        layout
    }

    pub fn with_pouch(mut self) -> Layout {
        self.pouch_place = Some(match self.footer.w < POUCH_FOOTER && self.roomy {
            true => {
                PouchPlace::Header(self.relics.cut_right(MIN_TARGET + 4.0).cut_right(MIN_TARGET))
            }
            false => PouchPlace::Footer,
        });
        self
    }

    /// The stage shrinks first; cells never go under the least target size.
    fn stacked(&mut self, safe: Rect) {
        let mut column = safe.centered(560.0, safe.h);
        let spare = safe.h - 616.0;
        let cell = ((column.w - 20.0) / 8.0)
            .min(MIN_TARGET + spare / 28.0)
            .floor()
            .clamp(MIN_TARGET, 60.0);
        self.rim = if column.w - cell * 8.0 >= 16.0 && spare >= 40.0 { 7.0 } else { 2.0 };
        let tall = spare >= 120.0;
        self.top = column.cut_top(TOP_ROW);
        self.footer = column.cut_bottom(if tall { 76.0 } else { 56.0 });
        self.grid =
            Grid(column.cut_bottom(cell * 8.0 + 2.0 * self.rim).centered(cell * 8.0, cell * 8.0));
        self.strip = column.cut_bottom(if tall { 36.0 } else { 28.0 });
        self.stage = column;
        self.notes = self.top.union(self.strip).inset(3.0);
    }

    fn side_by_side(&mut self, safe: Rect) {
        let mut side = safe.centered(1120.0, 620.0);
        // A tall enough window keeps everything for the thumb in the board's column.
        let grouped = side.h >= 510.0 && side.w >= 800.0;
        let room = (side.h - if grouped { 118.0 } else { 0.0 }).min(side.w - LEAST_SIDE);
        self.rim = if room >= LEAST_BOARD + 16.0 { 7.0 } else { 2.0 };
        let board = ((room - 2.0 * self.rim - 2.0) / 8.0).floor().max(MIN_TARGET) * 8.0;
        let width = board + 2.0 * self.rim + if grouped { 24.0 } else { 0.0 };
        let mut column = if self.left_hand { side.cut_left(width) } else { side.cut_right(width) };
        self.notes = side.inset(3.0);
        self.top =
            side.cut_top(TOP_ROW + if grouped { 8.0 } else { 0.0 }).centered(side.w, TOP_ROW);
        if grouped {
            column = column.centered(width - 12.0, board + 2.0 * self.rim + 114.0);
            (self.strip, self.footer) = (column.cut_top(42.0), column.cut_bottom(72.0));
            self.caption = Some(side.cut_bottom(side.h * 0.17));
        } else {
            (self.footer, self.strip) = (side.cut_bottom(56.0), side.cut_bottom(30.0));
        }
        self.grid = Grid(column.centered(board, board));
        self.stage = side;
    }

    /// End Turn stands between the slots, or at the thumb's edge where lessons need the footer.
    pub fn footer(&self) -> Footer {
        let mut band = self.footer.pad(if self.footer.w > 370.0 { 8.0 } else { 3.0 }, 0.0);
        // The lantern takes its room from the button and from the slots.
        let middle = match self.has_lantern {
            true => MIN_TARGET + (band.w * 0.29).clamp(LEAST_END_TURN, NARROW_END_TURN + 16.0),
            false => NARROW_END_TURN,
        };
        let has_pouch = self.pouch_place == Some(PouchPlace::Footer);
        let pouch_room = if has_pouch { MIN_TARGET + 2.0 } else { 0.0 };
        let middle = match has_pouch && self.has_lantern {
            true => MIN_TARGET + LEAST_END_TURN + pouch_room + 2.0,
            false => middle + pouch_room,
        };
        let width = ((band.w - middle - 12.0) / 2.0).min(111.0);
        let (actives, passives) = match (self.left_hand, self.roomy) {
            (true, _) => {
                let passives = band.cut_right(width);
                (band.cut_right(width + 5.0).shift(-2.5, 0.0), passives)
            }
            (false, true) => (band.cut_left(width), band.cut_right(width)),
            (false, false) => (band.cut_left(width), band.cut_left(width + 5.0).shift(2.5, 0.0)),
        };
        let height = (band.h - 9.0).min(69.0);
        let room = if self.has_lantern { MIN_TARGET + 2.0 } else { 0.0 };
        let mut end_turn =
            band.pad(3.0, 0.0).centered(150.0 + room + pouch_room, (band.h - 5.0).min(60.0));
        let [pouch, lantern] = [pouch_room, room].map(|room| match self.left_hand {
            true => end_turn.cut_right(room),
            false => end_turn.cut_left(room),
        });
        Footer {
            end_turn,
            pouch: self.pouch_place.map(|place| match place {
                PouchPlace::Footer => pouch.pad(1.0, 0.0),
                PouchPlace::Header(rect) => rect,
            }),
            lantern: self.has_lantern.then_some(lantern.pad(1.0, 0.0)),
            actives: actives.centered(width, height),
            passives: passives.centered(width, height),
        }
    }

    /// Where a lesson goes: never over End Turn or the lantern, and not over the turn's count if it is about that.
    pub fn lesson(&self, about_clock: bool) -> Rect {
        let mut header = Rect::new(self.stage.x, self.stage.y, self.stage.w, HEADER).pad(6.0, 0.0);
        if let Some(PouchPlace::Header(pouch)) = self.pouch_place {
            header.cut_right(pouch.w + 2.0);
        }
        match self.caption {
            Some(caption) => caption.pad(6.0, 0.0).centered(520.0, 56.0),
            None if self.roomy && about_clock => {
                header.cut_left(self.clock.w + 2.0);
                header.centered(440.0, HEADER)
            }
            None if self.roomy => header.centered(440.0, HEADER),
            None => {
                let Footer { actives, passives, .. } = self.footer();
                Rect { y: self.footer.y + 0.5, h: 55.0, ..actives.union(passives) }
            }
        }
    }

    /// The board as a finger meets it, with the capture radius of the settings.
    pub fn surface(&self, screen: Rect, capture_radius: i32) -> Surface {
        let capture = capture_radius as f32 / 100.0;
        Surface { grid: self.grid, capture, release: self.release(screen) }
    }

    /// Where letting go of a drag lights the wick: the board with a little grace, but never
    /// End Turn, nor the rim of the `screen`, where a thumb that slides off is last felt.
    fn release(&self, screen: Rect) -> Rect {
        let (grid, end_turn) = (self.grid.0, self.footer().end_turn);
        let mut area = grid.inset(-GRACE).intersect(screen.inset(GRACE)).unwrap_or(grid);
        if end_turn.y >= grid.bottom() {
            area.h = area.h.min(end_turn.y - 1.0 - area.y);
        }
        area
    }
}
