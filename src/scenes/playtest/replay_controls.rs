//! The controls of a replay, over the real scenes.

use super::PlaytestRequest;
use crate::content::{Content, Str};
use crate::rules::{Item, Move, Outcome, Phase, Run};
use crate::save::Settings;
use crate::save::replay::{Replay, Spot};
use crate::scenes::Cx;
use crate::ui::{Action, Art, Button, Rect, Style, Ui, color};

/// Percentages of the usual pace.
const SPEEDS: [i32; 4] = [100, 200, 400, 50];
/// How long a still screen is shown before the next move, in a fight and out of one.
const DWELL: [f32; 2] = [0.5, 1.5];
/// How many moves Page Up and Page Down skip.
const PAGE: usize = 25;

pub struct ReplayControls {
    replay: Replay,
    /// How many moves have been made.
    made: usize,
    pub paused: bool,
    speed: usize,
    waited: f32,
    /// The move at which the run parts from the recording, or 0 for the start.
    split: Option<usize>,
    /// How many moves can be made before the rules refuse one.
    reach: usize,
}

impl ReplayControls {
    pub fn new(content: &Content, replay: Replay) -> ReplayControls {
        let (split, reach) =
            (replay.verify(content).err().map(|at| at.step), replay.reach(content));
        ReplayControls {
            replay,
            made: 0,
            paused: split == Some(0),
            speed: 0,
            waited: 0.0,
            split,
            reach,
        }
    }

    /// Goes to just after this many moves.
    pub fn seek(&mut self, content: &Content, moves: usize) -> PlaytestRequest {
        (self.made, self.waited) = (moves.min(self.reach), 0.0);
        // After the last move there may be no run left to show.
        if self.replay.run_after(content, self.made).outcome() != Outcome::Ongoing {
            self.made = self.made.saturating_sub(1);
        }
        PlaytestRequest::Stage(Box::new(self.replay.run_after(content, self.made)))
    }

    /// Takes all input. `playing` says whether the scene is still showing the last move.
    pub fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, playing: bool) -> Option<PlaytestRequest> {
        ui.begin_layer(true, 1.0, 1.0);
        ui.own_keys();
        let mut bar = ui.safe.inset(2.0).cut_bottom(56.0);
        bar = if ui.wide { bar.cut_left(280.0) } else { bar.centered(420.0, bar.h) };
        let [back, pause, step, speed] = self.controls(ui, cx, bar);
        self.paused = (self.paused ^ (pause || ui.asked(Action::ReplayPause))) || back || step;
        if speed {
            self.speed = (self.speed + 1) % SPEEDS.len();
            cx.set_settings(Settings { animation_speed: SPEEDS[self.speed], ..cx.settings() });
        }
        let seeks = [
            (back, self.made.saturating_sub(1)),
            (ui.asked(Action::ReplayRestart), 0),
            (ui.asked(Action::ReplayLeapBack), self.made.saturating_sub(PAGE)),
            (ui.asked(Action::ReplayLeap), self.made + PAGE),
        ];
        if let Some((_, moves)) = seeks.into_iter().find(|(asked, _)| *asked) {
            return Some(self.seek(cx.content, moves));
        }
        if !self.paused && self.made < self.reach {
            ui.keep_awake();
            self.waited += if playing { 0.0 } else { ui.dt * SPEEDS[self.speed] as f32 / 100.0 };
        }
        let fighting = cx.run().is_some_and(|run| run.phase == Phase::Combat);
        (step || self.waited > DWELL[usize::from(!fighting)]).then(|| self.advance()).flatten()
    }

    fn advance(&mut self) -> Option<PlaytestRequest> {
        let step = self.replay.steps[..self.reach].get(self.made)?;
        (self.made, self.waited) = (self.made + 1, 0.0);
        self.paused |= self.split == Some(self.made);
        Some(PlaytestRequest::Perform(step.made.clone()))
    }

    /// Draws the bar; says which of back, pause, step and speed were asked for.
    fn controls(&self, ui: &mut Ui, cx: &Cx, bar: Rect) -> [bool; 4] {
        let parting = self.parting(cx);
        let ink = if parting.is_some() { color::HURT } else { color::PAPER };
        let (caption, style) =
            (parting.or_else(|| self.caption(cx)), Style::new(14.0).color(ink).wrap());
        let height =
            caption.as_ref().map_or(0.0, |text| ui.text_height(text, bar.w - 20.0, style) + 7.0);
        let line = Rect { h: height, ..bar }.shift(0.0, -height);
        ui.round(bar.union(line), 14.0, color::PLATE);
        ui.stroke(bar.union(line), 14.0, 1.5, color::GOLD.alpha(0.7));
        if let Some(caption) = caption {
            ui.text(line.pad(10.0, 0.0).shift(0.0, 2.0), &caption, style);
        }

        let mut row = bar.pad(4.0, 4.0);
        let mut next = || row.cut_left(47.0).center();
        let (back, pause, step) = (next(), next(), next());
        let back_tapped = ui.target("replay-back", Rect::square(back, 46.0)).clicked;
        ui.icon(Art::ChromeButtonRound, back, 48.0);
        ui.icon(Art::ChromeChevron, back, 28.0).flip(true);
        let icon = if self.paused { Art::ChromePlay } else { Art::ChromePause };
        let pause = ui.round_button("replay-pause", pause, icon).clicked;
        let step = ui.round_button("replay-step", step, Art::ChromeChevron).clicked;
        let times = SPEEDS[self.speed] as f32 / 100.0;
        let label = cx.format(Str::PlaytestSpeed, &[("times", &times)]);
        let speed =
            ui.button("replay-speed", row.cut_right(60.0), Button::plain(&label).size(16.0));

        let (mut gauge, total) = (row.pad(4.0, 2.0), self.replay.steps.len());
        ui.text(gauge.cut_top(26.0), &format!("{}/{total}", self.made), Style::new(14.0));
        ui.bar(
            gauge.centered(gauge.w - 8.0, 6.0),
            self.made as f32 / total.max(1) as f32,
            color::GOLD,
        );
        let (left, right) = (ui.asked(Action::ReplayStepBack), ui.asked(Action::ReplayStep));
        [back_tapped || left, pause, step || right, speed || ui.asked(Action::ReplaySpeed)]
    }

    /// Says so once the run is no longer the recorded one, and when it can go no further.
    fn parting(&self, cx: &Cx) -> Option<String> {
        let split = self.split?;
        if self.made == self.reach && self.reach < self.replay.steps.len() {
            return Some(
                cx.format(Str::PlaytestStuck, &[("split", &split), ("move", &(self.reach + 1))]),
            );
        }
        (self.made >= split)
            .then(|| cx.format(Str::PlaytestPartedAt, &[("split", &split)]))
            .map(|since| format!("{} {since}", cx.text(Str::PlaytestSplit)))
    }

    /// What comes next, or how the replay ended. A fight shows its own moves, and needs the room.
    fn caption(&self, cx: &Cx) -> Option<String> {
        Some(match (self.replay.steps.get(self.made), cx.run()) {
            (Some(_), Some(run)) if run.phase == Phase::Combat => return None,
            (Some(step), Some(run)) => {
                let Spot { act, floor, .. } = Spot::of(run);
                let next = describe(cx, run, &step.made);
                cx.format(Str::PlaytestNext, &[("act", &act), ("floor", &floor), ("move", &next)])
            }
            _ => cx.text(Str::PlaytestReplayOver).into(),
        })
    }
}

/// A move in a word or two: the name of what it chooses, where that has one.
fn describe(cx: &Cx, run: &Run, made: &Move) -> String {
    let content = cx.content;
    let item = |item: &Item| match *item {
        Item::Card(card) => Some(&content.cards[card].name),
        Item::Relic(relic) => Some(&content.relics[relic].perk.name),
        _ => None,
    };
    let name = match (made, &run.phase) {
        (Move::Card(card) | Move::Buy(_, Some(card)), _) => Some(&content.cards[*card].name),
        (Move::Choose(index), Phase::Pick(pick)) => pick.offers.get(*index).and_then(item),
        (Move::Choose(index), Phase::BossReward(prizes)) => prizes.get(*index).and_then(item),
        (Move::Choose(index), Phase::Boon(ids)) => {
            ids.get(*index).map(|&id| &content.boons[id].name)
        }
        (Move::Choose(index), Phase::MapEvent(id)) => {
            content.events[*id].choices.get(*index).map(|choice| &choice.name)
        }
        (Move::Buy(index, _), Phase::Shop(shop_items)) => {
            shop_items.get(*index).and_then(|w| item(&w.item))
        }
        _ => None,
    };
    let (words, number) = match made {
        Move::Choose(index) | Move::Buy(index, _) => (Str::PlaytestChoice, index + 1),
        Move::Go(_) => (Str::PlaytestGo, 0),
        Move::Heal => (Str::PlaytestRest, 0),
        Move::Reroll => (Str::PlaytestReroll, 0),
        Move::Skip => (Str::CommonSkip, 0),
        _ => (Str::CommonContinue, 0),
    };
    name.map_or_else(|| cx.format(words, &[("n", &number)]), |name| cx.say(name).into())
}
