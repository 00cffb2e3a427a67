//! The panel that sets other progress beside the present one, and asks which to play.

use crate::content::Str;
use crate::content::describe::literal;
use crate::rules::{Game, Run};
use crate::save::Fault;
use crate::save::replay::Spot;
use crate::scenes::common::art;
use crate::scenes::files::{FileRequest, Offer, Origin};
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Button, Rect, Style, Ui, color, vec2};

const BUTTONS: f32 = 50.0;
const HEROES: f32 = 56.0;
const NOTE: Style = Style::body().size(14.0).color(color::LILAC);
/// From this width on, the words stand beside the table.
const TWO_COLUMNS: f32 = 540.0;

/// Has the targets `yes` and `no`, and `earlier-less` and `earlier-more` if there are several offers.
pub struct Comparison {
    offers: Vec<Offer>,
    shown: usize,
}

impl Comparison {
    pub fn of(offers: Vec<Offer>) -> Comparison {
        Comparison { offers, shown: 0 }
    }

    fn words(&mut self, ui: &mut Ui, cx: &Cx, area: &mut Rect) {
        let offer = &self.offers[self.shown];
        ui.flow(area, cx.text(wording(&offer.origin).ask), Style::body().size(15.0), 8.0);
        if let Some(fault) = &offer.run_fault {
            let warning = match fault {
                Fault::Absent(key) => cx.format(Str::ProgressRunWillWait, &[("id", &literal(key))]),
                Fault::Damaged(cause) => {
                    cx.format(Str::ProgressLostRun, &[("cause", &literal(cause))])
                }
            };
            ui.flow(area, &warning, NOTE.color(color::HURT), 8.0);
        }
        ui.flow(area, cx.text(Str::ProgressNothingLost), NOTE, 8.0);
        let count = self.offers.len();
        if count > 1 {
            let place = format!("{}/{count}", self.shown + 1);
            let step = ui.stepper("earlier", area.cut_top(48.0), "", &place);
            self.shown = (self.shown + count).saturating_add_signed(step as isize) % count;
        }
    }

    fn table(&self, ui: &mut Ui, cx: &Cx, area: &mut Rect) {
        let (offer, height) = (&self.offers[self.shown], 30.0 * ui.text_scale.sqrt());
        let cells = |mut row: Rect| {
            let width = row.w * 0.31;
            let (offered, present) = (row.cut_right(width), row.cut_right(width));
            (row, present, offered)
        };
        if !ui.wide {
            let (_, present, offered) = cells(area.cut_top(HEROES));
            [(present, cx.game()), (offered, &offer.progress.game)]
                .into_iter()
                .for_each(|(cell, game)| hero(ui, cx, cell, game));
        }
        let (_, present, offered) = cells(area.cut_top(height));
        ui.text(present, cx.text(Str::ProgressPresent), Style::new(15.0).color(color::LILAC));
        ui.text(
            offered,
            cx.text(wording(&offer.origin).column),
            Style::new(15.0).color(color::GOLD),
        );
        for ((icon, label, now), (.., then)) in
            figures(cx, cx.game()).into_iter().zip(figures(cx, &offer.progress.game))
        {
            let row = area.cut_top(if label == Str::ProgressRun { height * 1.5 } else { height });
            area.cut_top(3.0);
            ui.round(row, 9.0, color::VIOLET.alpha(0.16));
            let (mut name, present, offered) = cells(row);
            ui.icon(icon, name.cut_left(32.0).center(), 24.0);
            ui.text(name, cx.text(label), Style::new(14.0).color(color::LILAC).left().wrap());
            ui.text(present, &now, Style::new(15.0).wrap());
            let ink = if then == now { color::PAPER } else { color::GOLD };
            ui.text(offered, &then, Style::new(15.0).color(ink).wrap());
        }
        area.cut_top(8.0);
    }
}

fn hero(ui: &mut Ui, cx: &Cx, cell: Rect, game: &Game) {
    let class =
        game.run.as_ref().map_or(game.profile.chosen_class(cx.content), |run| run.setup.class);
    ui.shadow(cell.at(0.5, 1.0), cell.h * 0.7);
    ui.figure(art::hero(cx.content, class), cell.at(0.5, 1.0), cell.h);
}

/// What tells one player's progress from another's.
fn figures(cx: &Cx, game: &Game) -> [(Art, Str, String); 7] {
    let profile = &game.profile;
    let of_run = |figure: &dyn Fn(&Run) -> String| {
        game.run.as_ref().map_or(cx.text(Str::ProgressNoRun).into(), figure)
    };
    let bought = profile.classes.len() + profile.traits.len() + profile.equipment.len();
    [
        (Art::UiSoul, Str::VillageSouls, profile.souls.to_string()),
        (Art::UiScroll, Str::VillageRuns, profile.runs.to_string()),
        (Art::UiTrophy, Str::VillageWins, profile.wins.to_string()),
        (Art::UiPeak, Str::VillageAscension, profile.ascension.to_string()),
        (Art::UiBag, Str::ProgressBought, bought.to_string()),
        (Art::UiLantern, Str::ProgressRun, of_run(&|run| place(cx, run))),
        (Art::UiHeartFull, Str::VillageHp, of_run(&|run| run.state.hero.hp.to_string())),
    ]
}

fn place(cx: &Cx, run: &Run) -> String {
    let Spot { act, floor, turn } = Spot::of(run);
    let place = cx.format(Str::ProgressPlace, &[("act", &act), ("floor", &floor.max(1))]);
    if turn == 0 {
        place
    } else {
        cx.format(Str::ProgressTurn, &[("place", &place), ("turn", &turn)])
    }
}

struct Wording {
    title: Str,
    ask: Str,
    column: Str,
    no: Str,
}

fn wording(origin: &Origin) -> Wording {
    let found = |ask| Wording {
        title: Str::ProgressFoundTitle,
        ask,
        column: Str::ProgressFound,
        no: Str::ProgressKeepMine,
    };
    match origin {
        Origin::Import => Wording {
            title: Str::ProgressImport,
            ask: Str::ProgressImportAsk,
            column: Str::ProgressInFile,
            no: Str::CommonCancel,
        },
        Origin::Replaced => Wording {
            title: Str::ProgressEarlier,
            ask: Str::ProgressEarlierAsk,
            column: Str::ProgressBefore,
            no: Str::CommonCancel,
        },
        Origin::OtherCopy(_) => found(Str::ProgressCopyAsk),
        Origin::SetAside(_) => found(Str::ProgressSetAsideAsk),
    }
}

impl Scene for Comparison {
    fn name(&self, _: &Cx) -> &'static str {
        "comparison"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(Wording { title, no, .. }) =
            self.offers.get(self.shown).map(|offer| wording(&offer.origin))
        else {
            return;
        };
        let size = if ui.wide {
            vec2(680.0, 430.0 * ui.text_scale.sqrt())
        } else {
            vec2(400.0, 608.0 * ui.text_scale.sqrt())
        };
        let modal = ui.modal(cx.text(title), size);
        let mut body = modal.body;
        let mut buttons = body.cut_bottom(BUTTONS).centered(400.0, BUTTONS);
        ui.scroll("comparison", body.pad(0.0, 4.0), |ui, start| {
            let mut area = start.pad(2.0, 0.0);
            let mut beside =
                (area.w >= TWO_COLUMNS).then(|| area.cut_left(area.w * 0.42).pad(8.0, 6.0));
            self.words(ui, cx, beside.as_mut().unwrap_or(&mut area));
            self.table(ui, cx, &mut area);
            area.y.max(beside.map_or(0.0, |words| words.y)) - start.y - 8.0
        });
        let half = buttons.w / 2.0 - 4.0;
        let no = ui.button("no", buttons.cut_left(half), Button::plain(cx.text(no)));
        let replace = Button::gold(cx.text(Str::ProgressReplace)).size(18.0);
        let yes = ui.button("yes", buttons.cut_right(half), replace);
        ui.prefer_focus("no");
        if yes || no || modal.closed {
            cx.close();
        }
        if yes || no {
            let offer = Box::new(self.offers.remove(self.shown));
            cx.file_request(if yes {
                FileRequest::Accept(offer)
            } else {
                FileRequest::Decline(offer)
            });
        }
    }
}
