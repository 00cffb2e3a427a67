//! The pause panel, in a run or in the village.

use super::HowToPlay;
use super::catch_up::{self, is_catching_up};
use super::credits::Credits;
use super::run_summary::{confirm_abandon, run_banner};
use super::settings::SettingsPanel;
use crate::content::Str;
use crate::host::Request;
use crate::rules::{Command, Phase};
use crate::scenes::common::fight_log::FightLog;
use crate::scenes::common::parts::page;
use crate::scenes::common::viewer;
use crate::scenes::{Cx, Scene, progress};
use crate::ui::{Art, Button, Rect, Ui, vec2};

const ROW: f32 = 50.0;
const GAP: f32 = 6.0;
const BANNER: f32 = 104.0;
/// The room asked for the cards held, which follow the menu.
const CARDS: f32 = 260.0;

pub struct Pause;

/// One line of the menu.
#[derive(Clone, Copy)]
struct Choice {
    id: &'static str,
    label: Str,
    look: for<'a> fn(&'a str) -> Button<'a>,
    act: fn(&mut Cx),
}

fn choices(cx: &Cx) -> Vec<Choice> {
    let (in_run, trial) = (cx.in_run(), cx.in_run() && cx.game().trial.is_some());
    let line = |shown: bool, id, label, look, act| shown.then_some(Choice { id, label, look, act });
    let all = [
        line(true, "resume", Str::VillageResume, |text| Button::gold(text), |cx| cx.close()),
        line(
            cx.files().failure.is_some(),
            "not-saved",
            Str::ProgressNotSaved,
            |text| Button::danger(text).icon(Art::UiWarning),
            |cx| cx.open(progress::not_saved(cx)),
        ),
        line(
            is_catching_up(cx),
            "catch-up",
            Str::VillageCatchUpAuto,
            |text| Button::plain(text).icon(Art::UiStar),
            catch_up::offer,
        ),
        line(
            in_run,
            "build",
            Str::VillageBuild,
            |text| Button::plain(text).icon(Art::UiBag),
            viewer::open_viewer,
        ),
        line(
            in_run && cx.run().is_some_and(|run| run.phase == Phase::Combat),
            "log",
            Str::LogTitle,
            |text| Button::plain(text).icon(Art::UiHourglass),
            |cx| cx.open(FightLog),
        ),
        line(
            true,
            "rules",
            Str::VillageHowToPlay,
            |text| Button::plain(text).icon(Art::UiScroll),
            |cx| cx.open(HowToPlay),
        ),
        line(
            true,
            "settings",
            Str::VillageSettings,
            |text| Button::plain(text).icon(Art::UiGear),
            |cx| cx.open(SettingsPanel),
        ),
        line(
            !in_run,
            "credits",
            Str::VillageCredits,
            |text| Button::plain(text).icon(Art::UiBook),
            |cx| cx.open(Credits),
        ),
        line(
            in_run && !trial,
            "village",
            Str::VillageSaveAndVillage,
            |text| Button::plain(text).icon(Art::UiLantern),
            |cx| cx.visit_village(),
        ),
        line(
            in_run && !trial,
            "abandon",
            Str::VillageAbandonRun,
            |text| Button::danger(text),
            confirm_abandon,
        ),
        line(
            trial,
            "leave",
            Str::VillageEndPractice,
            |text| Button::danger(text),
            |cx| _ = cx.apply(Command::Abandon),
        ),
        line(
            cx.launch().can_leave && !cx.launch().is_phone_app(),
            "quit",
            Str::VillageQuit,
            |text| Button::plain(text),
            |cx| cx.request(Request::Leave),
        ),
    ];
    all.into_iter().flatten().collect()
}

impl Scene for Pause {
    fn name(&self, _: &Cx) -> &'static str {
        "pause"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let choices = choices(cx);
        let across = if ui.wide && cx.in_run() { 2 } else { 1 };
        let rows = choices.len().div_ceil(across);
        let menu = vec2(if across == 2 { 500.0 } else { 316.0 }, rows as f32 * (ROW + GAP) - GAP);
        let more = if cx.in_run() { BANNER + CARDS } else { 0.0 };
        let modal = ui.modal(cx.text(Str::VillagePaused), Ui::modal_size(menu + vec2(0.0, more)));
        let mut chosen = None;
        let mut buttons = |ui: &mut Ui, area: Rect| {
            let places = area.rows(rows, GAP).flat_map(|row| row.columns(across, GAP));
            for (choice, place) in choices.iter().zip(places) {
                if ui.button(choice.id, place, (choice.look)(cx.text(choice.label))) {
                    chosen = Some(choice.act);
                }
            }
        };
        match cx.run().filter(|_| cx.in_run()) {
            None => buttons(ui, modal.body),
            Some(run) => page(ui, "paused", modal.body, |ui, area| {
                if modal.body.h > menu.y + BANNER + 20.0 {
                    run_banner(ui, cx, run, area.cut_top(BANNER).pad(2.0, 0.0));
                    area.cut_top(GAP + 2.0);
                }
                buttons(ui, area.cut_top(menu.y));
                area.cut_top(2.0 * GAP);
                area.cut_top(viewer::list_cards(ui, cx, run, *area));
                area.cut_top(viewer::list_rules(ui, cx, run, *area));
            }),
        }
        if let Some(act) = chosen {
            act(cx);
        }
        ui.prefer_focus("resume");
        if modal.closed {
            cx.close();
        }
    }
}
