//! What the rules foresee for the chain being drawn or the power being aimed, or else for ending the turn.

use super::{Combat, fighting};
use crate::rules::{Cell, Cells, MIN_CHAIN, Move, MovePreview, Preview, PreviewJob, Wick};
use crate::scenes::Cx;

/// How many more ways for chance to fall each frame adds to the preview.
const WAYS_A_FRAME: usize = 8;

pub struct LivePreview {
    pub path: Vec<Cell>,
    pub wick: Wick,
    /// The blocks that could still join it.
    pub suited: Cells,
    pub can_close: bool,
    made: Move,
    preview_job: Option<PreviewJob>,
}

impl LivePreview {
    /// Of the chain or the power if it can be played, and otherwise of ending the turn.
    pub fn preview(&self) -> Option<&Preview> {
        Some(&self.preview_job.as_ref()?.preview)
    }

    /// Of the chain or the power alone.
    pub fn chain(&self) -> Option<&Preview> {
        self.preview().filter(|_| self.made != Move::EndTurn)
    }
}

impl Combat {
    pub(super) fn look_ahead(&mut self, cx: &Cx) {
        let (gesture, run) = (&self.controls.gesture, fighting(cx));
        let path = &gesture.path;
        let made = match &self.controls.aim {
            Some(aim) if self.is_aimed(cx) => aim.made(),
            _ if path.len() >= MIN_CHAIN && !gesture.is_astray() => Move::Chain(path.clone()),
            _ => Move::EndTurn,
        };
        let holds = |live_preview: &&mut LivePreview| {
            live_preview.path == *path && live_preview.made == made
        };
        if let Some(live_preview) = self.live_preview.as_mut().filter(holds) {
            if let (Some(run), Some(preview_job)) = (run, &mut live_preview.preview_job) {
                preview_job.refine(run.query(cx.content), WAYS_A_FRAME);
            }
        } else {
            self.live_preview = run.filter(|_| !self.timeline.ends_fight()).map(|run| {
                let links = run.query(cx.content).links();
                let wick = links.trace(path).unwrap_or(Wick::UNLIT);
                let preview_job =
                    run.foresee(cx.content, &made).ok().and_then(MovePreview::in_fight);
                let is_open = wick.inside.is_empty();
                let suited = if is_open { links.suited(&wick) } else { Cells::NONE };
                let can_close = gesture.can_close(&links);
                LivePreview { path: path.clone(), wick, suited, can_close, made, preview_job }
            });
        }
        let preview = self.live_preview.as_ref().and_then(LivePreview::preview);
        let intents = preview.map_or(&[][..], |preview| &preview.intents);
        self.view.show_intents(cx.content, intents, self.timeline.is_playing());
    }
}
