//! Choosing a held card to level, copy or thin out.

use super::Screen;
use super::card::{Face, alteration, level_text};
use super::shelf::{Answer, Shelf, Stock, Tile};
use crate::content::{Alteration, CardId, Str};
use crate::rules::{Move, Run};
use crate::scenes::Cx;
use crate::ui::{Art, Ui, color};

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
        let stock = Stock {
            picture: self.picture.into(),
            title: cx.text(title),
            prompt: cx.text(prompt),
            tiles: tiles.collect(),
            leave: Some(cx.text(self.leave)),
            confirm: self.shelf.selected.map(|_| confirm.into()).ok_or_else(unchosen),
        };
        match self.shelf.frame(ui, cx, run, &stock)? {
            Answer::Take(index) => cards.get(index).copied().map(Choice::Card),
            Answer::Leave => Some(Choice::Nothing),
        }
    }
}

impl Screen for Chooser {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let confirm = cx.text(Str::CommonConfirm);
        self.ask(ui, cx, run, confirm).map(|choice| match choice {
            Choice::Card(card) => Move::Card(card),
            Choice::Nothing => Move::Skip,
        })
    }
}
