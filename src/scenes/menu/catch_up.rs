//! A later start owes many picks, which the player may hand to the planner.

use crate::bots::{Bot, Style};
use crate::content::{ActId, Id, Str};
use crate::rules::Phase;
use crate::scenes::Cx;
use crate::scenes::common::{Confirm, art};

pub fn picks(cx: &Cx, stage: ActId) -> i32 {
    stage.index() as i32 * cx.content.rules.catch_up_picks
}

/// Whether the run on screen is still making the picks of a later start.
pub fn is_catching_up(cx: &Cx) -> bool {
    cx.run().filter(|_| cx.in_run() && cx.game().trial.is_none()).is_some_and(|run| {
        let at_start = run.act == run.setup.stage && run.map.trail.is_empty();
        at_start && picks(cx, run.act) > 0 && !matches!(run.phase, Phase::Map | Phase::Combat)
    })
}

/// Asks whether the planner should make the picks, as they cannot be taken back.
pub fn offer(cx: &mut Cx) {
    let Some((stage, class)) = cx.run().map(|run| (run.setup.stage, run.setup.class)) else {
        return;
    };
    let picks = picks(cx, stage);
    if picks > 0 {
        let body = cx.format(Str::VillageCatchUpBody, &[("picks", &picks)]);
        let (title, auto) = (cx.text(Str::VillageCatchUp), cx.text(Str::VillageCatchUpAuto));
        let hero = art::hero(cx.content, class);
        let ask = Confirm::new(title, &body, auto, pick_all);
        cx.open(ask.or(Str::VillageCatchUpSelf).showing(hero));
    }
}

fn pick_all(cx: &mut Cx) {
    let mut planner = Bot::new(Style::Planner, 0);
    while let Some(run) = cx.run().filter(|run| !matches!(run.phase, Phase::Map | Phase::Combat))
        && let Some(made) = planner.choose(cx.content, run)
        && cx.play(made).is_ok()
    {}
    cx.enter_run();
}
