//! Choosing a held card to level, copy or thin out.

use super::shelf::{Answer, Shelf, Stock, Tile};
use super::{PhaseScreen, bars};
use crate::content::{Alteration, CardId, Str};
use crate::rules::{Move, PendingReward, Phase, Run};
use crate::scenes::Cx;
use crate::scenes::common::card::{Face, alteration, level_text};
use crate::ui::{Art, Button, Ui, color};

pub struct Chooser {
    how: Alteration,
    picture: Art,
    /// The label of the way out.
    leave: Str,
    shelf: Shelf,
}

pub enum Choice {
    Card(CardId),
    Nothing,
}

impl Chooser {
    pub fn new(how: Alteration, picture: Art, leave: Str) -> Chooser {
        Chooser { how, picture, leave, shelf: Shelf::default() }
    }

    /// The tiles are in the order of `Build::alterable`.
    pub fn ask(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, confirm: &str) -> Option<Choice> {
        let cards = run.build.alterable(cx.content, self.how);
        let tiles = cards.iter().filter_map(|&card| run.build.slot(card)).map(|slot| Tile {
            face: Face::altering(cx, &run.build, slot, self.how),
            label: match self.how {
                Alteration::Level => level_text(cx, slot.level),
                _ => format!("×{}", slot.copies),
            },
            label_icon: None,
            label_color: color::PAPER,
            dull: false,
        });
        let (title, prompt, _) = alteration(self.how);
        let unchosen = || cx.text(Str::RunChooseOne).to_string();
        let pending = matches!(run.phase, Phase::Alter(_));
        let bound = bars::why(cx, run, &Move::Skip, 0).filter(|_| pending);
        let more = run
            .state
            .pending
            .iter()
            .filter(|&&next| pending && next == PendingReward::Alter(self.how))
            .count();
        let more = (more > 0).then(|| cx.format(Str::RunMoreToCome, &[("count", &more)]));
        let prompt = [Some(cx.text(prompt)), more.as_deref(), bound.as_deref()];
        let stock = Stock {
            picture: self.picture.into(),
            title: cx.text(title),
            prompt: &prompt.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            tiles: tiles.collect(),
            named: false,
            leave: Some(Button::plain(cx.text(self.leave)).enabled(bound.is_none())),
            confirm: self.shelf.selected.map(|_| confirm.into()).ok_or_else(unchosen),
        };
        match self.shelf.frame(ui, cx, run, &stock)? {
            Answer::Take(index) => cards.get(index).copied().map(Choice::Card),
            Answer::Leave => Some(Choice::Nothing),
        }
    }
}

impl PhaseScreen for Chooser {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let confirm = cx.text(Str::CommonConfirm);
        if let Choice::Card(card) = self.ask(ui, cx, run, confirm)? {
            return Some(Move::Card(card));
        }
        let change = cx.text(alteration(self.how).0);
        bars::ask_to_skip(cx, &cx.format(Str::RunSkipChange, &[("change", &change)]));
        None
    }
}

/// A card to ask the rules about: one that can be changed in this way, if any can.
pub fn any_card(cx: &Cx, run: &Run, how: Alteration) -> CardId {
    run.build.alterable(cx.content, how).first().copied().unwrap_or(run.build.actives[0].card)
}
