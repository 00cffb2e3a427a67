//! The Merchant's panel: classes, traits and equipment for souls.

use super::Villager;
use super::sheet::{Tab, footer, sheet};
use crate::content::{ActId, BodyPart, Id, Named, Str};
use crate::host::Haptic;
use crate::rules::{Command, Unlockable};
use crate::scenes::common::parts::{self, Entry, heading, page};
use crate::scenes::village::unlockables;
use crate::scenes::{Cx, Scene};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Button, Particles, Rect, Ui, color, vec2};

const TABS: [Tab; 3] = [
    (Art::UiTalisman, Str::VillageTraits),
    (Art::UiBag, Str::VillageEquipment),
    (Art::UiFlame, Str::VillageClass),
];

#[derive(Default)]
pub struct Merchant {
    tab: usize,
    chosen: Option<Unlockable>,
    sparkles: Particles,
}

impl Merchant {
    fn shelves(&mut self, ui: &mut Ui, cx: &Cx, area: &mut Rect) {
        let content = cx.content;
        match self.tab {
            0 => self.shelf(
                ui,
                cx,
                area,
                "trait",
                content.traits.ids().map(Unlockable::Trait).collect(),
            ),
            1 => {
                for &part in BodyPart::ALL {
                    let pieces = content.equipment.matching(|_, piece| piece.part == part);
                    heading(ui, area, cx.text(unlockables::part_name(part)), "");
                    let unlockables = pieces.into_iter().map(Unlockable::Equipment).collect();
                    self.shelf(ui, cx, area, part.name(), unlockables);
                }
            }
            _ => {
                self.shelf(
                    ui,
                    cx,
                    area,
                    "class",
                    content.classes.ids().map(Unlockable::Class).collect(),
                );
                if let Some(Unlockable::Class(class)) = self.chosen {
                    heading(ui, area, cx.text(Str::VillageDeck), "");
                    parts::deck(ui, cx, area, &content.classes[class].deck);
                    parts::hero_on_stage(
                        ui,
                        content,
                        class,
                        ActId::new(0),
                        area.cut_top(130.0),
                        0.5,
                    );
                    area.cut_top(8.0);
                }
            }
        }
    }

    /// The cheapest come first.
    fn shelf(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        area: &mut Rect,
        id: &str,
        mut unlockables: Vec<Unlockable>,
    ) {
        unlockables.sort_by_key(|unlockable| unlockable.price(cx.content));
        let entry = |&unlockable: &Unlockable| Entry {
            lit: self.chosen == Some(unlockable),
            ..unlockables::unlockable_entry(cx, unlockable)
        };
        let entries: Vec<_> = unlockables.iter().map(entry).collect();
        if let Some(index) = parts::pick_entry(ui, area, id, &entries) {
            self.chosen = Some(unlockables[index]);
            ui.set_focus("buy");
        }
    }

    /// The purse, and the button that buys the chosen good or, once it is owned, equips it.
    fn counter(&mut self, ui: &mut Ui, cx: &mut Cx, body: &mut Rect) {
        let (content, profile) = (cx.content, cx.profile());
        let owned = self.chosen.filter(|&unlockable| profile.owns(content, unlockable));
        let short = self.chosen.map_or(0, |unlockable| shortfall(cx, unlockable));
        let note = match (self.chosen, owned) {
            (None, _) => cx.text(Str::VillageChooseGood).into(),
            (_, Some(_)) => cx.text(Str::VillageYours).into(),
            _ if short > 0 => cx.format(Str::VillageShort, &[("souls", &short)]),
            (Some(unlockable), _) => {
                cx.format(Str::VillageCosts, &[("price", &unlockable.price(content))])
            }
        };
        let mut row = footer(ui, body, &note);
        let purse = parts::purse(ui, row.at(0.0, 0.5) - vec2(0.0, 17.0), profile.souls);
        row.cut_left(purse.w + 10.0);
        let (label, enabled) = match owned {
            None => (Str::VillageBuy, self.chosen.is_some() && short == 0),
            Some(unlockable) if !profile.is_equipped(content, unlockable) => {
                (Str::VillageEquip, true)
            }
            Some(Unlockable::Class(_)) => (Str::VillageChosen, false),
            Some(_) => (Str::VillageUnequip, true),
        };
        let tapped = ui.button("buy", row, Button::gold(cx.text(label)).enabled(enabled));
        match self.chosen.filter(|_| tapped) {
            Some(unlockable) if owned.is_some() => unlockables::equip(ui, cx, unlockable),
            Some(unlockable) if cx.apply(Command::Buy(unlockable)).is_ok() => {
                self.sparkles.burst(row.center(), Burst::sparkles(18, color::GOLD).speed(320.0));
                self.sparkles.burst(purse.center(), Burst::embers(12).color(color::TEAL));
                ui.sound(Sfx::Buy);
                ui.haptic(Haptic::Confirm);
            }
            _ => {}
        }
    }
}

/// The souls that the player lacks for a good not yet owned.
fn shortfall(cx: &Cx, unlockable: Unlockable) -> i32 {
    let owned = cx.profile().owns(cx.content, unlockable);
    if owned { 0 } else { (unlockable.price(cx.content) - cx.profile().souls).max(0) }
}

impl Scene for Merchant {
    fn name(&self, _: &Cx) -> &'static str {
        "merchant"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let before = self.tab;
        let mut body = sheet(ui, cx, Villager::Merchant, &TABS, &mut self.tab);
        self.chosen = self.chosen.filter(|_| self.tab == before);
        self.counter(ui, cx, &mut body);
        page(ui, ("page", self.tab), body, |ui, area| self.shelves(ui, cx, area));
        self.sparkles.frame(ui);
    }
}
