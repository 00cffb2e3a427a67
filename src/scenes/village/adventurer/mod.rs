//! The Adventurer's panel, from which every run departs.

mod class;
mod journey;
mod loadout;
mod saved;
mod seed_pad;

use super::Villager;
use super::sheet::{Tab, footer, sheet};
use crate::content::{ClassId, Str, describe};
use crate::host::Haptic;
use crate::rules::{Command, Mode, Refusal, Setup};
use crate::scenes::common::parts::page;
use crate::scenes::common::words;
use crate::scenes::menu::catch_up;
use crate::scenes::{Cx, Journey, Scene};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Rect, Ui};
use seed_pad::SeedPad;

const TABS: [Tab; 4] = [
    (Art::UiFlame, Str::VillageClass),
    (Art::UiPeak, Str::VillageJourney),
    (Art::UiTalisman, Str::VillageTraits),
    (Art::UiBag, Str::VillageEquipment),
];

pub struct Adventurer {
    tab: usize,
    /// The class on show, which may be one that is not yet owned.
    class: ClassId,
    journey: Journey,
    pad: Option<SeedPad>,
}

impl Adventurer {
    pub fn new(cx: &mut Cx) -> Adventurer {
        let class = cx.profile().chosen_class(cx.content);
        let journey = cx.journey().take().unwrap_or_else(|| Journey::new(cx));
        Adventurer { tab: 0, class, journey, pad: None }
    }

    fn depart_button(&self, ui: &mut Ui, cx: &mut Cx, body: &mut Rect) {
        let Journey { mode, stage, seed, .. } = self.journey;
        let note = match mode.with_code(seed) {
            Mode::Daily(day) => summary(cx, &Setup::daily(cx.content, day)),
            mode => {
                let class = cx.profile().chosen_class(cx.content);
                summary(cx, &Setup { mode, stage, class, ..Setup::plain(seed) })
            }
        };
        let place = footer(ui, body, &note);
        if ui.button("depart", place, Button::gold(cx.text(Str::VillageDepart)).size(23.0)) {
            let seed = if mode == Mode::Seeded { seed } else { cx.new_seed() };
            depart(ui, cx, Command::Depart { mode, seed, stage });
        }
        ui.prefer_focus("depart");
    }
}

fn summary(cx: &Cx, setup: &Setup) -> String {
    let class = describe::literal(cx.say(&cx.content.classes[setup.class].perk.name));
    [class, words::mode(cx, setup.mode), words::act(cx, setup.stage)].join(" · ")
}

/// Starts a run, or says why it cannot start.
pub fn depart(ui: &mut Ui, cx: &mut Cx, command: Command) {
    let Err(refusal) = cx.apply(command) else {
        *cx.journey() = None;
        catch_up::offer(cx);
        ui.haptic(Haptic::Confirm);
        return ui.sound(Sfx::Confirm);
    };
    let busy = refusal == Refusal::RunInProgress;
    cx.toast(cx.text(if busy { Str::VillageRunWaits } else { Str::VillageNotOpen }));
    ui.sound(Sfx::Refuse);
}

impl Scene for Adventurer {
    fn name(&self, _: &Cx) -> &'static str {
        "adventurer"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let choosing = cx.run().is_none() && self.pad.is_none();
        let tabs: &[Tab] = if choosing { &TABS } else { &[] };
        let mut body = sheet(ui, cx, Villager::Adventurer, tabs, &mut self.tab);
        if cx.run().is_some() {
            return saved::frame(ui, cx, body);
        }
        *cx.journey() = Some(self.journey);
        if let Some(pad) = &mut self.pad {
            let done = pad.frame(ui, cx, body);
            // A whole code counts at once, so that closing the panel cannot lose it.
            self.journey.seed = pad.seed().unwrap_or(self.journey.seed);
            self.pad.take_if(|_| done.is_some());
            return;
        }
        self.depart_button(ui, cx, &mut body);
        page(ui, ("page", self.tab), body, |ui, area| match self.tab {
            0 => class::frame(ui, cx, area, &mut self.class),
            1 => {
                self.pad = self.journey.frame(ui, cx, area).then(|| SeedPad::new(self.journey.seed))
            }
            2 => loadout::traits(ui, cx, area),
            _ => loadout::equipment(ui, cx, area),
        });
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        self.pad.take().is_some()
    }
}
