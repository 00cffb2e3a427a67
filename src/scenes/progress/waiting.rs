//! What the player is told of a run that waits in the save.

use crate::content::Str;
use crate::content::describe::literal;
use crate::rules::Run;
use crate::save::Fault;
use crate::scenes::Cx;
use crate::scenes::common::{Confirm, art, words};
use crate::scenes::files::FileRequest;

/// Says why the run cannot be played.
pub fn away(cx: &Cx, fault: &Fault) -> Confirm {
    let body = match fault {
        Fault::Absent(key) => cx.format(Str::ProgressRunAway, &[("id", &literal(key))]),
        Fault::Damaged(cause) => cx.format(Str::ProgressRunUnfit, &[("cause", &literal(cause))]),
    };
    Confirm::notice(cx.text(Str::ProgressWaiting), &body)
}

pub fn returned(cx: &Cx, run: &Run) -> Confirm {
    let body = cx.format(Str::ProgressRunBack, &[("place", &words::place(cx, run))]);
    Confirm::notice(cx.text(Str::ProgressRunBackTitle), &body)
        .showing(art::hero(cx.content, run.setup.class))
}

/// Asks whether to play this run in place of the present one.
pub fn switch_to(cx: &Cx, run: &Run) -> Confirm {
    let body = cx.format(Str::ProgressSwitchAsk, &[("place", &words::place(cx, run))]);
    let switch = |cx: &mut Cx| cx.file_request(FileRequest::SwitchRuns);
    Confirm::new(cx.text(Str::ProgressWaiting), &body, cx.text(Str::ProgressSwitch), switch)
        .or(Str::ProgressLater)
        .showing(art::hero(cx.content, run.setup.class))
}
