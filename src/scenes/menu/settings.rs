//! The settings panel. Every change takes effect, and is saved, at once.

use super::credits::Credits;
use super::languages::LanguageList;
use crate::content::{Lang, Str};
use crate::host::{Haptic, Request};
use crate::save::Settings;
use crate::scenes::common::parts::{NOTE, heading, page, pair};
use crate::scenes::files::FileRequest;
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Button, Rect, Style, Ui, color, vec2};
use std::ops::RangeInclusive;

const ROW: f32 = 48.0;
const SPEEDS: [i32; 6] = [50, 75, 100, 150, 200, 300];

pub struct SettingsPanel;

impl Scene for SettingsPanel {
    fn name(&self, _: &Cx) -> &'static str {
        "settings-panel"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let size = if ui.wide { vec2(860.0, 520.0) } else { vec2(420.0, 800.0) };
        let modal = ui.modal(cx.text(Str::VillageSettings), size);
        let mut settings = cx.settings();
        page(ui, "settings", modal.body, |ui, area| {
            pair(ui, area, |ui, area, part| {
                let mut form = Form { ui, cx, area };
                match part {
                    0 => form.senses(&mut settings),
                    _ => form.play_and_more(&mut settings),
                }
            });
        });
        cx.set_settings(settings);
        if modal.closed {
            cx.close();
        }
    }
}

/// A column of settings being drawn.
struct Form<'a, 'cx> {
    ui: &'a mut Ui,
    cx: &'a mut Cx<'cx>,
    area: &'a mut Rect,
}

impl Form<'_, '_> {
    fn senses(&mut self, settings: &mut Settings) {
        self.heading(Str::VillageDisplay);
        self.language(&mut settings.lang);
        let sizes: Vec<_> = Settings::TEXT_SIZE.step_by(10).collect();
        self.percent("text-size", Str::VillageTextSize, &mut settings.text_size, &sizes);
        self.switch("hp-number", Str::VillageHpNumber, &mut settings.hp_number);
        self.switch("left-hand", Str::VillageLeftHand, &mut settings.left_hand);
        if self.cx.launch().can_full_screen
            && self.button("full-screen", Str::VillageFullScreen, Art::UiBoard)
        {
            self.cx.request(Request::ToggleFullScreen);
        }
        self.heading(Str::VillageSound);
        self.slider("music", Str::VillageMusic, &mut settings.music, Settings::VOLUME, 10);
        self.slider("effects", Str::VillageEffects, &mut settings.effects, Settings::VOLUME, 10);
        if self.switch("haptics", Str::VillageHaptics, &mut settings.haptics) {
            self.ui.haptic(Haptic::Confirm);
        }
        self.heading(Str::VillageMotion);
        self.percent("speed", Str::VillageSpeed, &mut settings.animation_speed, &SPEEDS);
        self.slider("flash", Str::VillageFlash, &mut settings.flash, Settings::FLASH, 25);
        self.switch("reduced-motion", Str::VillageReducedMotion, &mut settings.reduced_motion);
    }

    fn play_and_more(&mut self, settings: &mut Settings) {
        self.heading(Str::VillagePlay);
        self.switch("auto-end-turn", Str::VillageAutoEndTurn, &mut settings.auto_end_turn);
        self.switch("hints", Str::VillageHints, &mut settings.hints);
        let range = Settings::CAPTURE_RADIUS;
        self.slider("capture", Str::VillageCapture, &mut settings.capture_radius, range, 2);
        self.note(Str::VillageCaptureNote);
        if self.button("lessons", Str::VillageLessonsAgain, Art::UiHand) {
            self.cx.forget_lessons();
            self.cx.toast(self.cx.text(Str::VillageLessonsReset));
        }
        self.progress();
        self.heading(Str::VillageMore);
        if self.cx.files().must_record {
            self.switch("playtest", Str::VillagePlaytest, &mut true);
            self.note(Str::PlaytestStaysOn);
        } else {
            self.switch("playtest", Str::VillagePlaytest, &mut settings.playtest);
            self.note(Str::VillagePlaytestNote);
        }
        if self.button("credits", Str::VillageCredits, Art::UiBook) {
            self.cx.open(Credits);
        }
    }

    fn progress(&mut self) {
        self.heading(Str::ProgressHeading);
        if self.button("export-progress", Str::ProgressExport, Art::UiScroll) {
            self.cx.file_request(FileRequest::Export);
        }
        if self.button("import-progress", Str::ProgressImport, Art::UiChestOpen) {
            self.cx.request(Request::Import);
        }
        if self.cx.files().has_earlier
            && self.button("earlier-progress", Str::ProgressEarlier, Art::UiHourglass)
        {
            self.cx.file_request(FileRequest::OfferEarlier);
        }
        if self.cx.has_waiting_run()
            && self.button("waiting-run", Str::ProgressWaiting, Art::UiLantern)
        {
            self.cx.file_request(FileRequest::OfferWaiting);
        }
        self.note(Str::ProgressNote);
    }

    fn heading(&mut self, label: Str) {
        // At a fixed size, so that the text size's own buttons stay under the finger.
        let scale = std::mem::replace(&mut self.ui.text_scale, 1.0);
        heading(self.ui, self.area, self.cx.text(label), "");
        self.ui.text_scale = scale;
    }

    fn note(&mut self, text: Str) {
        self.ui.flow(self.area, self.cx.text(text), NOTE, 8.0);
    }

    fn row(&mut self) -> Rect {
        let mut row = self.area.cut_top(ROW);
        self.area.cut_top(4.0);
        self.ui.round(row, 10.0, color::VIOLET.alpha(0.16));
        row.cut_left(10.0);
        row.cut_right(2.0);
        row
    }

    fn switch(&mut self, id: &'static str, label: Str, on: &mut bool) -> bool {
        let row = self.row();
        self.ui.toggle(id, row, self.cx.text(label), on)
    }

    fn button(&mut self, id: &'static str, label: Str, icon: Art) -> bool {
        let row = self.area.cut_top(ROW);
        self.area.cut_top(6.0);
        self.ui.button(id, row, Button::plain(self.cx.text(label)).size(16.0).icon(icon))
    }

    fn slider(
        &mut self,
        id: &'static str,
        label: Str,
        value: &mut i32,
        range: RangeInclusive<i32>,
        step: i32,
    ) {
        let (row, least) = (self.row(), *range.start());
        let label = format!("{} {value}%", self.cx.text(label));
        let mut notch = ((*value - least) / step) as u32;
        if self.ui.slider(id, row, &label, &mut notch, ((range.end() - least) / step) as u32) {
            *value = least + notch as i32 * step;
        }
    }

    fn percent(&mut self, id: &str, label: Str, value: &mut i32, stops: &[i32]) {
        let row = self.row();
        let next = match self.ui.stepper(id, row, self.cx.text(label), &format!("{value}%")) {
            1 => stops.iter().find(|&&stop| stop > *value),
            -1 => stops.iter().rfind(|&&stop| stop < *value),
            _ => None,
        };
        *value = next.copied().unwrap_or(*value);
    }

    fn language(&mut self, lang: &mut Option<Lang>) {
        let (row, languages) = (self.row(), &self.cx.content.languages.0);
        let at = languages.iter().position(|language| language.lang == self.cx.lang()).unwrap_or(0);
        // With more than two, a name gets the whole row, and the label goes to the list's button.
        let is_many = languages.len() > 2;
        let label = if is_many { "" } else { self.cx.text(Str::VillageLanguage) };
        let name = self.ui.elided(row.pad(ROW, 0.0), &languages[at].name, Style::new(16.0));
        let step = self.ui.stepper("language", row, label, &name);
        if step != 0 {
            let next = (at as i32 + step).rem_euclid(languages.len() as i32);
            self.cx.choose_language(languages[next as usize].lang);
            *lang = self.cx.settings().lang;
        }
        if is_many && self.button("languages", Str::VillageLanguage, Art::UiBook) {
            self.cx.open(LanguageList);
        }
    }
}
