//! Every phase of a run but combat, and the viewer of the build, bag and board.

mod awakening;
mod bars;
mod change_pill;
mod chest;
mod choice_button;
mod choice_screen;
mod chooser;
mod clock;
mod crossroads;
mod hand;
mod header;
mod map;
mod map_event;
mod news;
mod pick;
mod primer;
mod rest;
mod reveal;
mod shelf;
mod shop;
#[cfg(test)]
mod tests;

use super::{Cx, Scene};
use crate::content::Str;
use crate::rules::{Event, Move, Phase, Run};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Ui};
use awakening::Awakening;
use news::News;
use primer::Primer;
use reveal::Reveal;
use std::collections::VecDeque;

/// The scene for the run's phase. It first shows what the move that led here gained.
pub fn scene(cx: &mut Cx) -> Box<dyn Scene> {
    let phase = cx.run().map_or(&Phase::Map, |run| &run.phase);
    let mut scene =
        RunScene { shows: VecDeque::new(), news: News::default(), screen: screen(phase) };
    // An aftermath tells what was gained in its own way.
    if !matches!(phase, Phase::Aftermath(_)) {
        scene.shows.extend(cx.last_events().iter().flat_map(shows));
        // On these, news would cover a card or the title, only to repeat the last screen.
        if phase.offers().is_none() && !matches!(phase, Phase::Chest(_)) {
            scene.news = News::of(cx);
        }
    }
    if let Some(primer) = cx.run().and_then(|run| Primer::due(cx, run)) {
        scene.shows.push_back(Box::new(primer));
    }
    Box::new(scene)
}

/// What is on screen for one phase.
trait PhaseScreen {
    /// Reacts and draws; returns the move that the player has settled on.
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move>;

    /// Returns whether Back closed something within the screen.
    fn back(&mut self) -> bool {
        false
    }
}

/// A full-screen moment before the phase's own screen.
trait Show {
    /// Returns whether it is over.
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool;
}

fn screen(phase: &Phase) -> Box<dyn PhaseScreen> {
    match *phase {
        Phase::Map | Phase::Combat | Phase::Over(_) => Box::<map::MapScreen>::default(),
        Phase::Boon(_) | Phase::Pick(_) | Phase::BossReward(_) | Phase::Seal(_) => {
            Box::<pick::PickScreen>::default()
        }
        Phase::Chest(_) => Box::<chest::ChestScreen>::default(),
        Phase::Alter(how) => {
            Box::new(chooser::Chooser::new(how, Art::EventsOldSmith, Str::CommonSkip))
        }
        Phase::Shop(_) => Box::<shop::ShopScreen>::default(),
        Phase::Rest => Box::<rest::RestScreen>::default(),
        Phase::MapEvent(_) | Phase::Aftermath(_) => Box::<map_event::MapEventScreen>::default(),
        Phase::Crossroads => Box::<crossroads::CrossroadsScreen>::default(),
    }
}

fn shows(event: &Event) -> Vec<Box<dyn Show>> {
    match *event {
        Event::Awakened { from, into } => {
            vec![Box::new(Awakening::new(from, into)), Box::new(Reveal::awakening(into))]
        }
        Event::TalismanGained(talisman) => vec![Box::new(Reveal::talisman(talisman))],
        Event::RelicGained(relic) => vec![Box::new(Reveal::relic(relic))],
        _ => Vec::new(),
    }
}

struct RunScene {
    shows: VecDeque<Box<dyn Show>>,
    news: News,
    screen: Box<dyn PhaseScreen>,
}

impl Scene for RunScene {
    fn name(&self, cx: &Cx) -> &'static str {
        cx.run().map_or("run-scene", |run| match run.phase {
            Phase::Boon(_) => "boon",
            Phase::Map => "map",
            Phase::Combat => "combat",
            Phase::Pick(_) => "pick",
            Phase::Chest(_) => "chest",
            Phase::Alter(_) => "alter",
            Phase::Shop(_) => "shop",
            Phase::Rest => "rest",
            Phase::MapEvent(_) => "story",
            Phase::Aftermath(_) => "aftermath",
            Phase::BossReward(_) => "boss-reward",
            Phase::Seal(_) => "seal",
            Phase::Crossroads => "crossroads",
            Phase::Over(_) => "over",
        })
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.text_scale = ui.preferred_text_scale;
        // Time stands still under a panel, so that no move is made and no show missed there.
        let dt = ui.dt;
        ui.dt *= f32::from(ui.is_active() || cx.is_watching());
        self.step(ui, cx);
        ui.dt = dt;
    }

    fn back(&mut self, _: &mut Cx) -> bool {
        self.screen.back()
    }

    fn is_playing(&self) -> bool {
        !self.shows.is_empty()
    }
}

impl RunScene {
    fn step(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(show) = self.shows.front_mut() {
            if show.frame(ui, cx) {
                self.shows.pop_front();
                ui.keep_awake();
            }
            return;
        }
        let Some(run) = cx.shared_run() else { return };
        let made = self.screen.frame(ui, cx, &run);
        self.news.frame(ui);
        if let Some(made) = made {
            self.play(ui, cx, made, &run.phase);
        }
    }

    fn play(&mut self, ui: &mut Ui, cx: &mut Cx, made: Move, phase: &Phase) {
        match (cx.play(made.clone()), made) {
            (Err(_), _) => {
                ui.sound(Sfx::Refuse);
                self.screen = screen(phase);
            }
            (Ok(_), Move::Buy(..)) => {
                ui.sound(Sfx::Buy);
                self.news = News::of(cx);
            }
            (Ok(_), Move::Reroll) => {
                ui.sound(Sfx::Shuffle);
                self.screen = Box::new(pick::PickScreen::rerolled());
            }
            // The next phase may be of the same kind, which the app would not notice.
            (Ok(_), _) => cx.restart_scene(),
        }
    }
}
