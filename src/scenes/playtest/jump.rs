//! Chooses where in a run to jump, and with which cards and relics.

use super::rows::{heading, note, row_height};
use crate::content::{ActId, CardRole, ClassId, Content, EncounterId, Id, MAX_LEVEL, Str};
use crate::rules::{Command, Destination, Jump, NodeKind, Setup};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::{Art, Button, Picture, Rect, Style, Ui, color};
use std::collections::{BTreeMap, BTreeSet};

/// Enough to try a shop with.
const GOLD: i32 = 200;
/// The least width of a choice, before the text size.
const CHOICE_WIDTH: f32 = 150.0;

const SCENES: [(Destination, Str, Art); 12] = [
    (Destination::Boon, Str::PlaytestBoon, Art::UiLantern),
    (Destination::Map, Str::PlaytestMap, Art::UiScroll),
    (Destination::Node(NodeKind::Fight), Str::PlaytestFight, Art::UiNodeFight),
    (Destination::Node(NodeKind::Elite), Str::PlaytestElite, Art::UiNodeElite),
    (Destination::Node(NodeKind::Boss), Str::PlaytestBoss, Art::UiNodeBoss),
    (Destination::Pick, Str::PlaytestPick, Art::UiStar),
    (Destination::Node(NodeKind::Shop), Str::PlaytestShop, Art::UiNodeShop),
    (Destination::Node(NodeKind::Rest), Str::PlaytestRest, Art::UiNodeRest),
    (Destination::Node(NodeKind::Chest), Str::PlaytestChest, Art::UiNodeChest),
    (Destination::Node(NodeKind::Event), Str::PlaytestEvent, Art::UiNodeEvent),
    (Destination::BossReward, Str::PlaytestBossReward, Art::UiTrophy),
    (Destination::Seal, Str::BuildKindSeal, Art::UiSeal),
];

/// The choices made so far. They name content by key, so that they outlive a reload.
#[derive(Default)]
pub struct Plan {
    act: usize,
    class: usize,
    cards: BTreeMap<String, u8>,
    relics: BTreeSet<String>,
    seals: BTreeSet<String>,
    talismans: BTreeSet<String>,
}

/// One cell of a grid of things to tap.
struct Choice {
    icon: Picture,
    label: String,
    chosen: bool,
}

impl Plan {
    /// The page of scenes, encounters and events; a tap on one goes there.
    pub fn places(&mut self, ui: &mut Ui, cx: &mut Cx, area: &mut Rect) {
        let content = cx.content;
        let act = self.act(content);
        let name = cx.say(&content.acts[act].perk.name);
        let label = format!("{}. {name}", act.index() + 1);
        self.act = step(ui, area, "act", &label, act.index(), content.acts.len());
        note(ui, area, cx.text(Str::PlaytestJumpNote));
        if cx.game().trial.is_some() {
            let leave = Button::plain(cx.text(Str::PlaytestLeaveTrial));
            if ui.button("leave-trial", area.cut_top(row_height(ui)), leave) {
                _ = cx.apply(Command::Abandon);
            }
        }

        let scenes = SCENES.map(|(to, name, icon)| (to, Choice::new(icon, cx.text(name))));
        let here = content.encounters.matching(|_, met| met.act.is_none_or(|own| own == act));
        let fights = here.into_iter().map(|id| (Destination::Encounter(id), encounter(cx, id)));
        let events = content.events.iter().map(|(id, event)| {
            (Destination::MapEvent(id), Choice::new(Art::UiNodeEvent, cx.say(&event.name)))
        });
        let tapped = [
            grid(ui, area, "scene", cx.text(Str::PlaytestScenes), CHOICE_WIDTH, scenes),
            grid(ui, area, "encounter", cx.text(Str::PlaytestEncounters), 280.0, fights),
            grid(ui, area, "event", cx.text(Str::PlaytestEvents), CHOICE_WIDTH, events),
        ];
        if let Some(to) = tapped.into_iter().flatten().next() {
            let jump = self.jump(content, cx.new_seed(), to);
            _ = cx.apply(Command::Jump(jump.into()));
        }
    }

    /// The page of the class, cards and relics that a jump starts with.
    pub fn build(&mut self, ui: &mut Ui, cx: &Cx, area: &mut Rect) {
        let content = cx.content;
        let class = self.class(content);
        let name = cx.say(&content.classes[class].perk.name);
        self.class = step(ui, area, "class", name, class.index(), content.classes.len());
        note(ui, area, cx.text(Str::PlaytestBuildNote));
        let clear = Button::plain(cx.text(Str::PlaytestClear));
        let any = !self.cards.is_empty()
            || [&self.relics, &self.seals, &self.talismans].iter().any(|set| !set.is_empty());
        if ui.button("clear", area.cut_top(row_height(ui)), clear.enabled(any)) {
            (self.cards, self.relics, self.seals, self.talismans) = Default::default();
        }
        self.cards_of(ui, cx, area, CardRole::Active, ("active", Str::PlaytestActives));
        self.cards_of(ui, cx, area, CardRole::Passive, ("passive", Str::PlaytestPassives));
        self.cards_of(ui, cx, area, CardRole::Awakening, ("awakening", Str::PlaytestAwakenings));

        let relics = content.relics.iter().map(|(id, relic)| {
            let choice = Choice::new(art::relic_icon(content, id), cx.say(&relic.perk.name));
            (content.relics.key(id), choice)
        });
        toggles(ui, area, ("relic", cx.text(Str::PlaytestRelics)), &mut self.relics, relics);
        let seals = content.seals.iter().map(|(id, seal)| {
            (content.seals.key(id), Choice::new(art::seal(content, id), cx.say(&seal.perk.name)))
        });
        toggles(ui, area, ("seal", cx.text(Str::BuildSeals)), &mut self.seals, seals);
        let talismans = content.talismans.iter().map(|(id, it)| {
            (content.talismans.key(id), Choice::new(art::talisman(content, id), cx.say(&it.name)))
        });
        toggles(
            ui,
            area,
            ("talisman", cx.text(Str::BuildTalismans)),
            &mut self.talismans,
            talismans,
        );
    }

    fn cards_of(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        area: &mut Rect,
        role: CardRole,
        group: (&str, Str),
    ) {
        let cards = &cx.content.cards;
        let choices = cards.iter().filter(|(_, card)| card.role == role).map(|(id, card)| {
            let mut choice = Choice::new(art::card_icon(cx.content, id), cx.say(&card.name));
            if let Some(level) = self.cards.get(cards.key(id)) {
                let level = cx.format(Str::CommonLevel, &[("level", level)]);
                (choice.label, choice.chosen) = (format!("{} [{level}]", choice.label), true);
            }
            (cards.key(id), choice)
        });
        let Some(key) = grid(ui, area, group.0, cx.text(group.1), CHOICE_WIDTH, choices) else {
            return;
        };
        let first = if role == CardRole::Awakening { MAX_LEVEL } else { 1 };
        let level = self.cards.remove(key).map_or(first, |level| level + 1);
        self.cards.extend((level <= MAX_LEVEL).then(|| (key.into(), level)));
    }

    fn act(&self, content: &Content) -> ActId {
        ActId::new(self.act % content.acts.len())
    }

    fn class(&self, content: &Content) -> ClassId {
        ClassId::new(self.class % content.classes.len())
    }

    fn jump(&self, content: &Content, seed: u64, to: Destination) -> Jump {
        let cards = self.cards.iter();
        Jump {
            setup: Setup {
                class: self.class(content),
                stage: self.act(content),
                ..Setup::plain(seed)
            },
            cards: cards
                .filter_map(|(key, &level)| Some((content.cards.find(key)?, level)))
                .collect(),
            relics: self.relics.iter().filter_map(|key| content.relics.find(key)).collect(),
            seals: self.seals.iter().filter_map(|key| content.seals.find(key)).collect(),
            talismans: self
                .talismans
                .iter()
                .filter_map(|key| content.talismans.find(key))
                .collect(),
            gold: GOLD,
            ..Jump::new(seed, to)
        }
    }
}

impl Choice {
    fn new(icon: impl Into<Picture>, label: &str) -> Choice {
        Choice { icon: icon.into(), label: label.into(), chosen: false }
    }
}

/// An encounter by its key, which is what a designer knows it by, and its first enemy's picture.
fn encounter(cx: &Cx, id: EncounterId) -> Choice {
    let first = cx.content.encounters[id].enemies().next();
    let icon = first.map_or(Art::UiNodeFight.into(), |enemy| art::enemy(cx.content, enemy, false));
    Choice::new(icon, cx.content.encounters.key(id))
}

/// A row that steps round `count` values; gives the index chosen.
fn step(ui: &mut Ui, area: &mut Rect, id: &str, value: &str, index: usize, count: usize) -> usize {
    let change = ui.stepper(id, area.cut_top(row_height(ui)), "", value);
    (index + count).saturating_add_signed(change as isize) % count
}

/// A grid in which a tap adds an entry's key to those `held`, or takes it out.
fn toggles<'a>(
    ui: &mut Ui,
    area: &mut Rect,
    (id, title): (&str, &str),
    held: &mut BTreeSet<String>,
    choices: impl Iterator<Item = (&'a str, Choice)>,
) {
    let choices = choices.map(|(key, it)| (key, Choice { chosen: held.contains(key), ..it }));
    let tapped = grid(ui, area, id, title, CHOICE_WIDTH, choices);
    if let Some(key) = tapped.filter(|&key| !held.remove(key)) {
        held.insert(key.into());
    }
}

/// A heading, and under it the choices as targets `ID-0` and on; gives the one that was tapped.
fn grid<T>(
    ui: &mut Ui,
    area: &mut Rect,
    id: &str,
    title: &str,
    least_width: f32,
    choices: impl IntoIterator<Item = (T, Choice)>,
) -> Option<T> {
    heading(ui, area, title);
    let columns = ((area.w / (least_width * ui.text_scale)) as usize).max(1);
    let (mut tapped, mut row) = (None, *area);
    for (index, (value, choice)) in choices.into_iter().enumerate() {
        if index % columns == 0 {
            row = area.cut_top(row_height(ui) + 4.0).pad(0.0, 1.0);
        }
        let mut rect = row.cut_left(area.w / columns as f32).pad(1.0, 0.0);
        if ui.option((id, index), rect, choice.chosen).clicked {
            tapped = Some(value);
        }
        if ui.is_visible(rect) {
            ui.icon(choice.icon, rect.cut_left(40.0).center(), 32.0);
            let style = Style::new(15.0).left().wrap().accent(color::GOLD);
            ui.text(rect.pad(2.0, 2.0), &choice.label, style);
        }
    }
    tapped
}
