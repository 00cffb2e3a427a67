//! The playtest panel: tools, places to jump to, and the build to jump with.

use super::name_pad::NamePad;
use super::rows::{heading, note, row_height};
use super::shared::{PanelRequest, Shared};
use crate::content::Str;
use crate::save::{ProfileOwner, Settings, Storage, crash};
use crate::scenes::common::Confirm;
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Button, Rect, Ui, vec2};
use std::sync::Arc;

pub struct PlaytestPanel {
    shared: Shared,
    owner: ProfileOwner,
    /// Whether there is a crash report to export.
    crashed: bool,
    /// Whether a tester's profile is there, which a fresh one would replace.
    has_tester: bool,
}

impl PlaytestPanel {
    pub const NAME: &str = "playtest-panel";

    pub fn new(shared: Shared, owner: ProfileOwner, storage: &Arc<dyn Storage>) -> PlaytestPanel {
        let has_tester = owner == ProfileOwner::Tester
            || storage.has(&format!("{}.json", ProfileOwner::Tester.slot()));
        PlaytestPanel { shared, owner, crashed: storage.has(crash::REPORT), has_tester }
    }

    fn tools(&self, ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
        let row = row_height(ui);
        let label = cx.text(Str::PlaytestOverlay);
        ui.toggle("overlay", area.cut_top(row), label, &mut self.shared.borrow_mut().overlay);
        capture_slider(ui, cx, area.cut_top(row * 1.15));
        note(ui, area, cx.text(Str::PlaytestButtonsNote));

        heading(ui, area, cx.text(Str::PlaytestProfile));
        self.fresh_tester(ui, cx, area);
        if self.owner == ProfileOwner::Tester {
            let back = Button::plain(cx.text(Str::PlaytestBackToOwner));
            self.request(
                ui,
                area,
                "back-to-owner",
                back,
                PanelRequest::HandTo(ProfileOwner::Owner),
            );
        }
        note(ui, area, cx.text(Str::PlaytestProfileNote));

        heading(ui, area, cx.text(Str::PlaytestFiles));
        let exports = [
            (
                "export-touches",
                Str::PlaytestExportTouches,
                Art::UiHand,
                PanelRequest::ExportTouches,
            ),
            ("export-replay", Str::PlaytestExportReplay, Art::UiScroll, PanelRequest::ExportReplay),
            ("export-crash", Str::PlaytestExportCrash, Art::UiWarning, PanelRequest::ExportCrash),
        ];
        for (id, label, icon, request) in exports.into_iter().take(2 + usize::from(self.crashed)) {
            self.request(ui, area, id, Button::plain(cx.text(label)).icon(icon), request);
        }
        let erase = cx.text(Str::PlaytestErase);
        if ui.button("erase", area.cut_top(row + 6.0).pad(0.0, 2.0), Button::danger(erase)) {
            let shared = self.shared.clone();
            let action = move |_: &mut Cx| shared.borrow_mut().request = Some(PanelRequest::Erase);
            let (body, yes) = (cx.text(Str::PlaytestEraseAsk), cx.text(Str::CommonConfirm));
            cx.open(Confirm::new(cx.text(Str::PlaytestTitle), body, yes, action));
        }
        note(ui, area, cx.text(Str::PlaytestFilesNote));
    }

    fn fresh_tester(&self, ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
        let (shared, height) = (self.shared.clone(), row_height(ui) + 6.0);
        let fresh = Button::gold(cx.text(Str::PlaytestFreshTester)).size(18.0).icon(Art::UiSeed);
        if ui.button("fresh-tester", area.cut_top(height).pad(0.0, 2.0), fresh) {
            let request = Some(PanelRequest::HandTo(ProfileOwner::Tester));
            let start = move |_: &mut Cx| shared.borrow_mut().request = request;
            if self.has_tester {
                let (title, body) =
                    (cx.text(Str::PlaytestFreshTester), cx.text(Str::PlaytestFreshAsk));
                cx.open(Confirm::new(title, body, cx.text(Str::CommonConfirm), start));
            } else {
                start(cx);
            }
        }
        let name = self.shared.borrow().next_name.clone().unwrap_or_default();
        let label = cx.format(Str::PlaytestNextName, &[("name", &name)]);
        if ui.button("tester-name", area.cut_top(height).pad(0.0, 2.0), Button::plain(&label)) {
            cx.open(NamePad::new(self.shared.clone()));
        }
    }

    fn request(
        &self,
        ui: &mut Ui,
        area: &mut Rect,
        id: &'static str,
        look: Button,
        request: PanelRequest,
    ) {
        if ui.button(id, area.cut_top(row_height(ui) + 6.0).pad(0.0, 2.0), look) {
            self.shared.borrow_mut().request = Some(request);
        }
    }
}

fn capture_slider(ui: &mut Ui, cx: &mut Cx, row: Rect) {
    let (settings, range) = (cx.settings(), Settings::CAPTURE_RADIUS);
    let label = cx.format(Str::PlaytestCapture, &[("percent", &settings.capture_radius)]);
    let mut step = settings.capture_radius.abs_diff(*range.start());
    if ui.slider("capture", row, &label, &mut step, range.end().abs_diff(*range.start())) {
        cx.set_settings(Settings { capture_radius: range.start() + step as i32, ..settings });
    }
}

impl Scene for PlaytestPanel {
    fn name(&self, _: &Cx) -> &'static str {
        Self::NAME
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let size = if ui.wide { vec2(620.0, 520.0) } else { vec2(420.0, 720.0) };
        let modal = ui.modal(cx.text(Str::PlaytestTitle), size);
        let (mut body, mut tab) = (modal.body, self.shared.borrow().tab);
        let labels = [Str::PlaytestTools, Str::PlaytestJump, Str::PlaytestBuild];
        ui.tabs("tab", body.cut_top(44.0), &labels.map(|label| cx.text(label)), &mut tab);
        self.shared.borrow_mut().tab = tab;
        ui.scroll(("playtest", tab), body.pad(2.0, 3.0), |ui, mut area| {
            let top = area.y;
            match tab {
                0 => self.tools(ui, cx, &mut area),
                1 => self.shared.borrow_mut().plan.places(ui, cx, &mut area),
                _ => self.shared.borrow_mut().plan.build(ui, cx, &mut area),
            }
            area.y - top
        });
        if modal.closed {
            cx.close();
        }
    }
}
