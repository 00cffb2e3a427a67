//! Where the parts of the pick lie.

use crate::rules::SLOTS;
use crate::scenes::common::Cluster;
use crate::ui::Rect;

/// A screen this high has room for the title at full size, under its lanterns.
const GRAND_HEIGHT: f32 = 740.0;

pub struct Layout {
    pub title: Rect,
    /// The line under the title.
    pub caption: Rect,
    /// The row with the viewer's button at one end and pause at the other.
    pub corners: Rect,
    pub cards: Rect,
    /// The active slots, then the passive ones.
    pub slots: Vec<Rect>,
    pub buttons: Rect,
    pub grand: bool,
}

impl Layout {
    pub fn new(safe: Rect, wide: bool) -> Layout {
        let mut area =
            if wide { safe.centered(900.0, safe.h) } else { safe.centered(460.0, 860.0) };
        let (grand, roomy) = (!wide && area.h >= GRAND_HEIGHT, wide && area.h >= 460.0);
        let mut corners = Rect { h: 48.0, ..safe }.pad(6.0, 0.0);
        area.cut_top(if grand { 22.0 } else { 1.0 });
        let tall_title = grand || roomy;
        let mut title = area.cut_top(if tall_title { 52.0 } else { 33.0 }).pad(58.0, 0.0);
        let caption = if wide && !roomy {
            title = title.centered(190.0, title.h).shift(0.0, 4.0);
            area.cut_top(10.0);
            Rect::new(title.right() + 2.0, title.y + 3.0, 168.0, 28.0)
        } else {
            area.cut_top(if tall_title { 0.0 } else { 2.0 });
            area.cut_top(if tall_title { 38.0 } else { 23.0 })
                .pad(56.0, if tall_title { 3.0 } else { 0.0 })
        };
        if grand {
            corners = Rect::around(caption.center(), area.w - 12.0, 48.0);
        }
        area.cut_bottom(if tall_title { 8.0 } else { 3.0 });
        let mut buttons = area.cut_bottom(if tall_title { 58.0 } else { 50.0 }).pad(8.0, 0.0);
        let slots = if wide {
            buttons = buttons.centered(750.0, buttons.h);
            let width = buttons.h * 1.5 + 12.0;
            let clusters = [buttons.cut_left(width), buttons.cut_right(width)];
            buttons = buttons.centered((buttons.w - 16.0).min(440.0), buttons.h);
            clusters.into_iter().flat_map(Cluster::places).collect()
        } else {
            let row = area.cut_bottom(if grand { 40.0 } else { 33.0 }).pad(8.0, 0.0);
            let row = Rect { h: (row.w / 13.0).clamp(28.0, 33.0), ..row };
            row.columns(2, 8.0).flat_map(|half| half.columns(SLOTS, 2.0)).collect()
        };
        let cards = area.pad(
            10.0,
            if grand {
                14.0
            } else if roomy {
                11.0
            } else {
                7.0
            },
        );
        Layout { title, caption, corners, cards, slots, buttons, grand }
    }

    pub fn viewer_button(&self) -> Rect {
        Rect { w: 46.0, ..self.corners }
    }
}
