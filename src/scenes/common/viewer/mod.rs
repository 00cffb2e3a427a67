//! The panel that shows a run's cards, relics, bag, board and rules.

mod blocks;
mod lists;
mod rules;

pub use lists::cards as list_cards;
pub use rules::rules as list_rules;

use crate::content::Str;
use crate::rules::Run;
use crate::scenes::{Cx, Scene};
use crate::ui::{Rect, Ui, vec2};

const TABS: [Str; 5] =
    [Str::RunTabCards, Str::RunTabRelics, Str::RunTabBag, Str::RunTabBoard, Str::RunTabRules];

#[derive(Default)]
pub struct BuildViewer {
    tab: usize,
}

impl BuildViewer {
    /// Draws the tabs `tab-N` and the chosen one's page.
    fn show(&mut self, ui: &mut Ui, cx: &Cx, mut area: Rect) {
        let Some(run) = cx.run() else { return };
        ui.tabs("tab", area.cut_top(44.0), &TABS.map(|tab| cx.text(tab)), &mut self.tab);
        ui.prefer_focus(("tab", self.tab));
        area.cut_top(8.0);
        let page: fn(&mut Ui, &Cx, &Run, Rect) -> f32 = match self.tab {
            0 => lists::cards,
            1 => lists::relics,
            2 => blocks::bag,
            3 => return blocks::board(ui, cx, run, area),
            _ => rules::rules,
        };
        ui.scroll(("page", self.tab), area, |ui, area| page(ui, cx, run, area));
    }
}

impl Scene for BuildViewer {
    fn name(&self, _: &Cx) -> &'static str {
        "viewer"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let size = if ui.wide { vec2(720.0, 520.0) } else { vec2(440.0, 700.0) };
        let modal = ui.modal(cx.text(Str::RunViewerTitle), size);
        self.show(ui, cx, modal.body);
        if modal.closed {
            cx.close();
        }
    }
}

pub fn open_viewer(cx: &mut Cx) {
    cx.open(BuildViewer::default());
}
