//! The Guide's notice board: how to play, the Daily, challenges, past runs, records and tales.

mod daily;
mod history;
mod progress;
pub mod tales;

use super::Villager;
use super::sheet::{Tab, sheet};
use crate::content::Str;
use crate::scenes::common::parts::page;
use crate::scenes::menu::how_to_play;
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Ui};

const TABS: [Tab; 6] = [
    (Art::UiScroll, Str::VillageRules),
    (Art::UiCalendar, Str::VillageDaily),
    (Art::UiTrophy, Str::VillageChallenges),
    (Art::UiHourglass, Str::VillageHistory),
    (Art::UiStar, Str::VillageRecords),
    (Art::UiLantern, Str::TalesTab),
];

#[derive(Default)]
pub struct Guide {
    tab: usize,
}

impl Scene for Guide {
    fn name(&self, _: &Cx) -> &'static str {
        "guide"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let body = sheet(ui, cx, Villager::Guide, &TABS, &mut self.tab);
        let id = ("page", self.tab);
        ui.prefer_focus("tab-0");
        match self.tab {
            0 => page(ui, id, body, |ui, area| how_to_play::frame(ui, cx, area)),
            1 => daily::frame(ui, cx, body),
            2 => page(ui, id, body, |ui, area| progress::goals(ui, cx, area)),
            3 => page(ui, id, body, |ui, area| history::frame(ui, cx, area)),
            4 => page(ui, id, body, |ui, area| progress::records(ui, cx, area)),
            _ => page(ui, id, body, |ui, area| tales::frame(ui, cx, area)),
        }
    }
}
