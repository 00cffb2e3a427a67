//! Reroll and Skip, at the two ends of a pick's row of buttons.

use crate::content::Str;
use crate::rules::{Move, Pick, Run};
use crate::scenes::Cx;
use crate::scenes::run::bars;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Note, Rect, Style, Ui, color};

/// Cuts the two buttons off `row`. They do nothing unless the choice is still `open`.
pub fn frame(
    ui: &mut Ui,
    cx: &mut Cx,
    run: &Run,
    pick: &Pick,
    row: &mut Rect,
    open: bool,
) -> Option<Move> {
    let side = (row.w * 0.24).max(84.0);
    let (rerolls, gold) = (run.state.rerolls, cx.content.rules.skip_gold);
    let barred = bars::why(cx, run, &Move::Reroll, 0);
    let reroll = SideButton {
        id: "reroll",
        label: cx.text(Str::RunReroll),
        icon: Art::UiReroll,
        count: format!("×{rerolls}"),
        tip: barred.clone().unwrap_or_else(|| cx.format(Str::RunRerollTip, &[("count", &rerolls)])),
    };
    let skip = SideButton {
        id: "skip",
        label: cx.text(Str::CommonSkip),
        icon: Art::IconsCoin,
        count: format!("+{gold}"),
        tip: cx.format(Str::RunSkipTip, &[("amount", &gold)]),
    };
    let rerolled = reroll.frame(ui, row.cut_left(side), barred.is_none()) && open;
    let skipped = skip.frame(ui, row.cut_right(side), true) && open;
    match barred {
        Some(reason) if rerolled => cx.toast(reason),
        None if rerolled => return Some(Move::Reroll),
        _ if skipped && pick.level.is_some() => return Some(Move::Skip),
        // A pick that no level earned came from an event or a boon, at some price.
        _ if skipped => bars::ask_to_skip(cx, &cx.format(Str::RunSkipPick, &[("amount", &gold)])),
        _ => {}
    }
    None
}

/// A small button with a word over an icon and a number.
struct SideButton<'a> {
    id: &'static str,
    label: &'a str,
    icon: Art,
    count: String,
    tip: String,
}

impl SideButton<'_> {
    /// Returns whether it was tapped, even in vain.
    fn frame(self, ui: &mut Ui, rect: Rect, enabled: bool) -> bool {
        let response = ui.target(self.id, rect);
        let rect = rect.centered(rect.w, 50.0).shift(0.0, if response.held { 2.0 } else { 0.0 });
        let ground = if enabled { Art::ChromeButtonPlain } else { Art::ChromeButtonOff };
        ui.nine(ground, rect, 18.0).flash(if response.hovered { 0.1 } else { 0.0 });
        let mut face = rect.centered(rect.w - 12.0, 34.0).shift(0.0, -2.5);
        ui.text(face.cut_top(17.0), self.label, Style::new(14.0));
        let mut line = face.centered(46.0, face.h);
        ui.icon(self.icon, line.cut_left(17.0).center(), 16.0).grey(f32::from(!enabled));
        ui.text(line, &self.count, Style::new(14.0).color(color::GOLD));
        if response.explain {
            ui.tooltip(rect, &[Note::new("", self.tip)]);
        }
        if response.clicked {
            ui.sound(if enabled { Sfx::Button } else { Sfx::Refuse });
        }
        response.clicked
    }
}
