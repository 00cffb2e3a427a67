//! The choice of mode, ascension level, seed and stage.

use crate::content::{ActId, Id, Str, describe};
use crate::rules::{Mode, day_of_code, seed_code};
use crate::scenes::common::parts::{self, NOTE, grid, heading, pair, paper_text};
use crate::scenes::common::words;
use crate::scenes::{Cx, Journey};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Rect, Style, Ui, color};

impl Journey {
    /// Takes up the mode of the last run, a level higher if that was an ascension won.
    pub fn new(cx: &mut Cx) -> Journey {
        let top = cx.profile().ascension;
        let seed = cx.new_seed();
        let mode = match cx.profile().history.first().map(|last| (last.mode, last.won)) {
            // The game was started with a Daily's code.
            _ if day_of_code(seed).is_some() => Mode::Seeded,
            Some((Mode::Ascension(level), won)) if top > 0 => {
                Mode::Ascension(cx.profile().ascension_after(level, won))
            }
            Some((Mode::Hard, _)) => Mode::Hard,
            _ => Mode::Normal,
        };
        Journey { mode, stage: ActId::new(0), seed }
    }

    /// Returns whether the player asked to type a seed.
    pub fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, area: &mut Rect) -> bool {
        let (mut typing, picture) =
            (false, if area.h > 320.0 && ui.wide || area.h > 440.0 { 160.0 } else { 104.0 });
        pair(ui, area, |ui, area, part| match part {
            0 => {
                self.modes(ui, cx, area);
                typing = self.about_mode(ui, cx, area);
            }
            _ => {
                self.stages(ui, cx, area, picture);
                self.lower_levels(ui, cx, area);
            }
        });
        typing
    }

    fn modes(&mut self, ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
        heading(ui, area, cx.text(Str::VillageMode), "");
        let top = cx.profile().ascension;
        let level = Some(self.mode.ascension()).filter(|&level| level > 0).unwrap_or(top);
        let modes = [Mode::Normal, Mode::Hard, Mode::Ascension(level), Mode::Seeded];
        let places = grid(area, modes.len(), area.w / 2.0 - 4.0, 48.0);
        for (index, (mode, mut rect)) in modes.into_iter().zip(places).enumerate() {
            let locked = mode == Mode::Ascension(0);
            let response = ui.option(("mode", index), rect, mode == self.mode);
            let icon = if locked { Art::UiLock } else { words::mode_icon(mode) };
            ui.icon(icon, rect.cut_left(44.0).at(0.55, 0.5), 32.0);
            let name = match mode {
                Mode::Ascension(_) => cx.text(Str::VillageAscension).into(),
                _ => words::mode(cx, mode),
            };
            let ink = if locked { color::LILAC } else { color::PAPER };
            ui.text(rect.pad(3.0, 0.0), &name, Style::new(17.0).color(ink).left());
            if response.clicked && locked {
                ui.sound(Sfx::Refuse);
                cx.toast(cx.text(Str::VillageAscensionTip));
            } else if response.clicked {
                self.mode = mode;
            }
        }
    }

    fn about_mode(&mut self, ui: &mut Ui, cx: &Cx, area: &mut Rect) -> bool {
        let mut typing = false;
        let text = match self.mode {
            Mode::Hard => describe::text(&cx.content.modes.hard.desc, cx.lang()),
            Mode::Ascension(level) => {
                let step = ui.stepper("level", area.cut_top(44.0), "", &words::mode(cx, self.mode));
                area.cut_top(6.0);
                // Stepping past either end comes round to the other.
                let next = (level + step - 1).rem_euclid(cx.profile().ascension.max(1)) + 1;
                self.mode = Mode::Ascension(next);
                ascension_line(cx, level)
            }
            Mode::Seeded => {
                let code = seed_code(self.seed);
                typing =
                    ui.button("seed", area.cut_top(48.0), Button::plain(&code).icon(Art::UiSeed));
                area.cut_top(6.0);
                match day_of_code(self.seed) {
                    Some(day) => cx.format(Str::CareerDailyCode, &[("date", &words::date(day))]),
                    None => cx.text(Str::VillageSeededDesc).into(),
                }
            }
            _ => cx.format(Str::VillageNormalDesc, &[("acts", &cx.content.open_acts())]),
        };
        paper_text(ui, area, &text);
        typing
    }

    fn stages(&mut self, ui: &mut Ui, cx: &Cx, area: &mut Rect, picture: f32) {
        let (content, index) = (cx.content, self.stage.index());
        let open = (cx.profile().furthest_act.position(content) + 1).min(content.open_acts());
        heading(ui, area, cx.text(Str::VillageStage), &format!("{open}/{}", content.open_acts()));
        let (rect, name) = (area.cut_top(picture), words::act(cx, ActId::new(index)));
        parts::framed(ui, rect, |ui| _ = parts::stage(ui, content, self.stage, rect));
        let mut inner = rect.inset(4.0);
        let row = inner.cut_bottom(44.0);
        ui.title(
            inner.cut_bottom(48.0),
            &cx.format(Str::VillageAct, &[("act", &(index + 1))]),
            26.0,
        );
        if open > 1 {
            let step = ui.stepper("stage", row, "", &name);
            self.stage = ActId::new((index as i32 + step).rem_euclid(open as i32) as usize);
        } else {
            ui.plate(row.pad(30.0, 6.0));
            ui.text(row.pad(36.0, 6.0), &name, Style::new(16.0).color(color::GOLD));
        }
        area.cut_top(6.0);
        let note = match index {
            0 if open < content.open_acts() => cx.text(Str::VillageStageLocked).into(),
            0 => describe::text(&content.acts[self.stage].perk.desc, cx.lang()),
            _ => cx.format(
                Str::VillageHeadStart,
                &[("picks", &super::catch_up::picks(cx, self.stage))],
            ),
        };
        ui.flow(area, &note, NOTE, 10.0);
    }

    /// The levels under the chosen one, which all still hold.
    fn lower_levels(&self, ui: &mut Ui, cx: &Cx, area: &mut Rect) {
        let below = (self.mode.ascension() - 1).min(cx.content.modes.ascension.len() as i32);
        if below > 0 {
            heading(ui, area, cx.text(Str::VillageAlsoInForce), "");
        }
        for level in (1..=below).rev() {
            ui.flow(area, &ascension_line(cx, level), NOTE.color(color::PAPER), 8.0);
        }
    }
}

/// What one level adds; past the designed ones, the endless rule and how often it counts.
fn ascension_line(cx: &Cx, level: i32) -> String {
    let modes = &cx.content.modes;
    let designed = modes.ascension.get((level - 1).max(0) as usize);
    let perk = designed.unwrap_or(&modes.endless);
    let name = describe::literal(cx.say(&perk.name));
    let title = match designed {
        Some(_) => format!("{level}. {name}"),
        None => format!("{name} ×{}", level - modes.ascension.len() as i32),
    };
    format!("[{title}]  {}", describe::text(&perk.desc, cx.lang()))
}
