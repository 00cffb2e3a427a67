//! Passes recorded touches through the game's own input code, and so through its tap guard.

use crate::host::{DEVICES, InputEvent, Insets, Pointer, PointerId, Screen};
use crate::rules::Cell;
use crate::save::recording::{self, Area, Sample};
use crate::scenes::combat::gesture::{Grid, Surface};
use crate::scenes::combat::layout::Layout;
use crate::ui::{Canvas, Rect, Touch, Ui};

/// Its only targets are the board's cells, as a recording names no others.
pub struct RecordedInput {
    ui: Ui,
    /// Milliseconds into the sitting.
    time: u32,
}

impl Default for RecordedInput {
    fn default() -> Self {
        let mut ui = Ui::default();
        // A recording names its device before any touch, unless that line is damaged.
        ui.resize(Canvas::of(&DEVICES[0].screen));
        Self { ui, time: 0 }
    }
}

impl RecordedInput {
    pub fn advance_to(&mut self, time: u32) {
        let elapsed = f64::from(time) - f64::from(std::mem::replace(&mut self.time, time));
        self.ui.begin((elapsed / 1000.0) as f32);
    }

    pub fn resize(&mut self, device: &recording::Surface) {
        let ([width, height], [x, y, w, h]) = (device.size, device.safe);
        let insets = Insets::new(x, y, width - x - w, height - y - h);
        self.ui.resize(Canvas::of(&Screen::new(width, height, insets)));
        self.ui.end();
    }

    pub fn interrupt(&mut self) {
        self.ui.drop_presses();
        self.ui.end();
    }

    /// Another scene or panel has come, with a board in this area if it has one.
    pub fn change_screen(&mut self, board: Option<Area>) {
        self.ui.forget_scene();
        self.ui.drop_presses();
        self.lay_out(board);
    }

    pub fn lay_out(&mut self, board: Option<Area>) {
        self.ui.begin_layer(true, 0.0, 1.0);
        if let Some(grid) = board.map(|area| self.grid(area)) {
            Cell::all().for_each(|cell| _ = self.ui.target(cell.to_string(), grid.rect(cell)));
        }
        self.ui.end();
    }

    /// The board in this area, as the fight's screen would hand it to a gesture.
    pub fn surface(&self, area: Area, capture_radius: u8) -> Surface {
        let grid = self.grid(area);
        // Which hand plays has no bearing on where a drag may be let go.
        let layout = Layout { grid, ..Layout::new(self.ui.safe, self.ui.wide, false) };
        layout.surface(self.ui.full, capture_radius.into())
    }

    fn grid(&self, [x, y, side, _]: Area) -> Grid {
        Grid(Rect::new(x, y, side, side).times(1.0 / self.ui.list().canvas.scale))
    }

    /// What a scene would hear of this sample.
    pub fn touches(&mut self, Sample { phase, finger, at: [x, y] }: Sample) -> Vec<Touch> {
        let (id, time) = (PointerId(finger as u64), f64::from(self.time) / 1000.0);
        self.ui.feed(InputEvent::Pointer(Pointer { id, phase, x, y, time }));
        let touches = self.ui.touches().to_vec();
        self.ui.end();
        touches
    }
}
