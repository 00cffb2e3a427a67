//! Taking up a power or a talisman, and using it or putting it away.

use super::aim::{Aim, Tool, Verdict};
use super::{Combat, fighting};
use crate::content::{PowerAction, Str};
use crate::host::Haptic;
use crate::rules::Cells;
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Note, Ui};

impl Combat {
    pub(super) fn holds(&self, tool: Tool) -> bool {
        self.controls.aim.as_ref().is_some_and(|aim| aim.tool == tool)
    }

    pub(super) fn take_up(&mut self, ui: &mut Ui, cx: &mut Cx, aim: Aim, by_key: bool) {
        self.controls.gesture.cancel();
        self.controls.gesture.take_strokes();
        if by_key && aim.action.is_some() {
            ui.set_focus("cell-3-3");
        }
        self.controls.aim = Some(aim);
        self.make_way(ui, cx);
        self.timeline.finish(ui, cx, &mut self.view);
        fighting(cx).inspect(|run| self.view.show(run));
        ui.sound(Sfx::Select);
        ui.haptic(Haptic::Tick);
    }

    /// Whether what is in the hand would change something, as it is aimed.
    pub(super) fn is_aimed(&self, cx: &Cx) -> bool {
        let aim = self.controls.aim.as_ref().filter(|aim| aim.is_whole());
        aim.zip(fighting(cx)).is_some_and(|(aim, run)| {
            let query = run.query(cx.content);
            match aim.tool {
                Tool::Power => query.power_area(&aim.cells).is_ok(),
                Tool::Talisman(pocket) => query.talisman_acts(pocket, &aim.cells),
            }
        })
    }

    /// What it would touch where it is pointed.
    pub(super) fn aimed_area(&self, cx: &Cx) -> Cells {
        let area = self.controls.aim.as_ref().zip(fighting(cx)).and_then(|(aim, run)| {
            run.query(cx.content).area_of(aim.action?, &aim.outlined()).ok()
        });
        area.unwrap_or_default()
    }

    pub(super) fn settle_aim(&mut self, ui: &mut Ui, cx: &mut Cx, verdict: Verdict) {
        if verdict == Verdict::Commit && !self.is_aimed(cx) {
            return ui.sound(Sfx::Refuse);
        }
        let Some(aim) = self.controls.aim.take() else { return };
        match verdict {
            Verdict::BackOut => ui.sound(Sfx::Cancel),
            Verdict::Commit => {
                aim.cells.last().inspect(|&&cell| self.explainer.hush(cell));
                ui.haptic(Haptic::Confirm);
                self.play(ui, cx, aim.made());
            }
        }
    }

    /// Says what to do next. A good aim needs no words, and they would hide its preview.
    pub(super) fn prompt(&mut self, cx: &Cx) {
        let Some(aim) = &self.controls.aim else { return };
        if let (Tool::Talisman(pocket), []) = (aim.tool, &aim.cells[..]) {
            return self.introduce_talisman(cx, pocket);
        }
        let Some(action) = aim.action.filter(|_| !self.is_aimed(cx)) else { return };
        let words = match action {
            _ if aim.is_astray() => Str::BoardLetGoBacksOut,
            _ if aim.is_whole() => Str::BoardBadAim,
            PowerAction::Fire(_) => Str::BoardAimFire,
            PowerAction::Paint(_) => Str::BoardAimPaint,
            PowerAction::Swap if aim.cells.is_empty() => Str::BoardAimSwap,
            PowerAction::Swap => Str::BoardAimSwapWith,
            PowerAction::Turn => Str::BoardAimTurn,
        };
        self.explainer.say(Note::new("", cx.text(words)));
    }
}
