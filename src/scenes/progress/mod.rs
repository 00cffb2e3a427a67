//! What the player sees of saving: export and import, other saves on offer, and a save that fails.

mod compare;
pub mod waiting;

pub use compare::Comparison;

use super::common::Confirm;
use super::files::FileRequest;
use super::{Cx, Scene};
use crate::content::Str;
use crate::ui::Ui;

/// Says why saving fails, and offers the way to keep the moves all the same.
pub fn not_saved(cx: &Cx) -> Confirm {
    with_export(
        cx,
        Confirm::notice(cx.text(Str::ProgressNotSaved), &failure(cx, Str::ProgressFailing)),
    )
}

fn failure(cx: &Cx, words: Str) -> String {
    cx.format(words, &[("cause", &cx.files().failure.as_deref().unwrap_or_default())])
}

fn with_export(cx: &Cx, dialog: Confirm) -> Confirm {
    dialog.also("export-progress", cx.text(Str::ProgressExport), |cx| {
        cx.file_request(FileRequest::Export)
    })
}

/// Asks before unsaved moves are left behind. A type of its own, so that the app can tell that it is open.
pub struct LeaveQuestion(Confirm);

impl LeaveQuestion {
    pub const NAME: &str = "leave-question";

    pub fn new(cx: &Cx) -> LeaveQuestion {
        let (title, yes) = (cx.text(Str::ProgressNotSaved), cx.text(Str::ProgressQuitAnyway));
        let leave = |cx: &mut Cx| cx.file_request(FileRequest::LeaveUnsaved);
        let body = failure(cx, Str::ProgressQuitUnsaved);
        LeaveQuestion(with_export(cx, Confirm::new(title, &body, yes, leave)))
    }
}

impl Scene for LeaveQuestion {
    fn name(&self, _: &Cx) -> &'static str {
        Self::NAME
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.0.frame(ui, cx);
    }
}

/// Tells of the last start's crash. A phone's files are out of the player's reach, so it names none.
pub fn crash_notice(cx: &Cx, place: &str) -> Confirm {
    let words =
        if cx.launch().is_phone_app() { Str::ProgressCrashed } else { Str::CommonCrashBody };
    let notice =
        Confirm::notice(cx.text(Str::CommonCrashTitle), &cx.format(words, &[("place", &place)]));
    notice.also("export-crash", cx.text(Str::ProgressExportCrash), |cx| {
        cx.file_request(FileRequest::ExportCrash)
    })
}
