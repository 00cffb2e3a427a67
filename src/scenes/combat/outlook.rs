//! What the rules foresee for the chain being drawn, or else for ending the turn.

use super::{Combat, fighting};
use crate::rules::{Cell, Cells, Foresight, MIN_CHAIN, Preview, Wick};
use crate::scenes::Cx;

/// How many more ways for chance to fall each frame adds to the preview.
const WAYS_A_FRAME: usize = 8;

pub struct Outlook {
    pub path: Vec<Cell>,
    pub wick: Wick,
    /// The blocks that could still join it.
    pub suited: Cells,
    /// Whether letting go would play it.
    playable: bool,
    foresight: Option<Foresight>,
}

impl Outlook {
    /// Of the chain if it can be played, and otherwise of ending the turn.
    pub fn preview(&self) -> Option<&Preview> {
        Some(&self.foresight.as_ref()?.preview)
    }

    pub fn chain(&self) -> Option<&Preview> {
        self.preview().filter(|_| self.playable)
    }
}

impl Combat {
    pub(super) fn look_ahead(&mut self, cx: &Cx) {
        let (gesture, run) = (&self.controls.gesture, fighting(cx));
        let path = &gesture.path;
        let playable = path.len() >= MIN_CHAIN && !gesture.is_astray();
        let previewed = if playable { &path[..] } else { &[] };
        let holds = |outlook: &&mut Outlook| outlook.path == *path && outlook.playable == playable;
        if let Some(outlook) = self.outlook.as_mut().filter(holds) {
            if let (Some(run), Some(foresight)) = (run, &mut outlook.foresight) {
                run.sight(cx.content).refine(foresight, previewed, WAYS_A_FRAME);
            }
        } else {
            self.outlook = run.filter(|_| !self.script.ends_fight()).map(|run| {
                let sight = run.sight(cx.content);
                let links = sight.links();
                let wick = links.trace(path).unwrap_or(Wick::UNLIT);
                let (suited, foresight) = (links.suited(&wick), sight.foresee(previewed).ok());
                Outlook { path: path.clone(), wick, suited, playable, foresight }
            });
        }
        let preview = self.outlook.as_ref().and_then(Outlook::preview);
        let intents = preview.map_or(&[][..], |preview| &preview.intents);
        self.view.show_intents(cx.content, intents, self.script.is_playing());
    }
}
