//! Reads a fight's figures off the draw list, as a player reads them off the screen.

use super::super::layout::Layout;
use super::super::view::CombatView;
use crate::app::Driver;
use crate::content::MAX_AMOUNT;
use crate::scenes::common::art;
use crate::ui::{Art, DrawList, Picture, Rect, Shape, Vec2, vec2};
use std::ops::RangeInclusive;

/// An icon, a text, or an icon with the text that was drawn straight after it.
#[derive(Clone, Debug)]
pub struct Mark {
    icon: Option<Picture>,
    pub label: String,
    pub opacity: f32,
    icon_rect: Rect,
    label_at: Vec2,
}

#[derive(Debug)]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    pub fn has(&self, art: impl Into<Picture> + Copy) -> bool {
        self.beside(art).next().is_some()
    }

    /// The label of each such icon; empty where it has none.
    pub fn beside(&self, art: impl Into<Picture> + Copy) -> impl Iterator<Item = &str> {
        let icons = self.0.iter().filter(move |mark| mark.icon == Some(art.into()));
        icons.map(|mark| mark.label.as_str())
    }

    pub fn label(&self, art: impl Into<Picture> + Copy) -> Option<&str> {
        self.beside(art).next()
    }

    pub fn opacity(&self, art: Art) -> Option<f32> {
        self.0.iter().find(|mark| mark.icon == Some(art.into())).map(|mark| mark.opacity)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|mark| mark.label.as_str()).filter(|label| !label.is_empty())
    }
}

pub struct Reading {
    marks: Vec<Mark>,
    /// Only says where to look.
    pub places: CombatView,
}

impl Reading {
    /// The figures must stand still, as they do when the scene has just been made.
    pub fn of(driver: &Driver) -> Reading {
        let (list, content) = (driver.app.list(), driver.content());
        let mut places = CombatView::new(driver.fight_run());
        places.layout = Layout::new(list.canvas.safe, list.canvas.wide, false);
        if driver.find("pouch").is_some() {
            places.layout = places.layout.with_pouch();
        }
        places.place(content, 0.0);
        Reading { marks: marks(list), places }
    }

    fn within(&self, area: Rect, icon_sizes: RangeInclusive<f32>) -> Marks {
        let marks = self.marks.iter().filter_map(|mark| {
            let Rect { w, .. } = mark.icon_rect;
            if area.contains(mark.icon_rect.center()) && icon_sizes.contains(&w) {
                return Some(mark.clone());
            }
            area.contains(mark.label_at).then(|| Mark { icon: None, ..mark.clone() })
        });
        Marks(marks.collect())
    }

    pub fn bar(&self, enemy: usize) -> Marks {
        self.within(self.places.column(enemy).bar, 1.0..=32.0)
    }

    /// The target's mark, or a skull.
    pub fn badge(&self, enemy: usize) -> Marks {
        self.within(self.places.column(enemy).badge, 1.0..=32.0)
    }

    /// What the bar says of HP to be lost: a loss with no shield before it.
    pub fn hp_loss(&self, enemy: usize) -> Option<String> {
        let marks = self.bar(enemy).0.into_iter();
        let bare = marks.filter(|mark| mark.icon != Some(Art::UiIntentDefend.into()));
        bare.map(|mark| mark.label).find(|label| label.contains(['-', '~']))
    }

    pub fn intent(&self, enemy: usize) -> Marks {
        self.within(self.places.column(enemy).intent, 1.0..=32.0)
    }

    /// The count beside an enemy's sigil; empty if it has none, and nothing if there is no sigil.
    pub fn sigil(&self, enemy: usize) -> Option<String> {
        let place = self.places.column(enemy).sigil;
        let art = art::sigil(self.places.fight.enemies[enemy].place);
        self.within(place, 1.0..=32.0).label(art).map(String::from)
    }

    /// The oil that the lantern says it would gain.
    pub fn oil(&self) -> Option<String> {
        let layout = Layout { has_lantern: true, ..self.places.layout };
        let marks = self.within(layout.footer().lantern?.pad(-4.0, -6.0), 0.0..=0.0);
        marks.texts().find(|text| !text.contains('/')).map(String::from)
    }

    /// How many imps wear a skull.
    pub fn doomed_imps(&self) -> usize {
        self.within(self.places.layout.grid.0, 1.0..=48.0).beside(Art::UiSkull).count()
    }

    pub fn statuses(&self, enemy: usize) -> Marks {
        self.within(self.places.column(enemy).statuses, 1.0..=18.0)
    }

    pub fn hero_statuses(&self) -> Marks {
        self.within(self.places.hero_statuses(), 1.0..=18.0)
    }

    pub fn relics(&self) -> Marks {
        self.within(self.places.layout.relics, 0.0..=40.0)
    }

    pub fn strip(&self) -> Marks {
        self.within(self.places.layout.strip, 23.5..=24.5)
    }

    pub fn board(&self) -> Marks {
        self.within(self.places.layout.grid.0, 0.0..=0.0)
    }

    /// How many imps wear a warning.
    pub fn warnings(&self) -> usize {
        let board = self.within(self.places.layout.grid.0, 1.0..=32.0);
        board.beside(Art::UiWarning).count()
    }

    /// The hearts' part of the top row.
    pub fn health(&self) -> Marks {
        let Layout { mut top, relics, roomy, .. } = self.places.layout;
        top.cut_left(64.0);
        top.cut_right(if roomy || self.places.build.relics.is_empty() {
            0.0
        } else {
            50.0 + relics.w
        });
        self.within(top, 1.0..=32.0)
    }

    /// The HP number, unless it gave way to the forecast.
    pub fn hp(&self) -> Option<String> {
        let is_number =
            |text: &&str| text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains('~');
        self.health().texts().find(is_number).map(String::from)
    }

    /// A worst case reads as a range that is open upward.
    pub fn forecast(&self) -> Option<String> {
        let is_change = |text: &&str| text.starts_with(['-', '+']) || text.contains('~');
        let health = self.health();
        let is_worst = health.texts().any(|text| ["up to", "may die"].contains(&text));
        let change = health.texts().find(is_change)?;
        Some(if is_worst { format!("{change}~+{MAX_AMOUNT}") } else { change.into() })
    }
}

fn marks(list: &DrawList) -> Vec<Mark> {
    let (mut marks, nowhere) = (Vec::<Mark>::new(), Vec2::splat(-99.0));
    for item in list.items.iter().filter(|item| item.is_visible()) {
        match &item.shape {
            // Its tiles are clipped, so they reach into the next bar unseen.
            Shape::Sprite { picture: Picture::Baked(Art::ChromeHatch), .. } => {}
            &Shape::Sprite { picture, .. } => {
                let (icon, label) = (Some(picture), String::new());
                marks.push(Mark {
                    icon,
                    label,
                    opacity: item.opacity,
                    icon_rect: item.rect,
                    label_at: nowhere,
                });
            }
            Shape::Text { text, spread: 0.0, size, .. } => {
                let label_at = item.rect.center() + vec2(4.0, -0.355 * size);
                let is_near = |mark: &&mut Mark| {
                    mark.label.is_empty() && mark.icon_rect.pad(-26.0, -12.0).contains(label_at)
                };
                match marks.last_mut().filter(is_near) {
                    Some(mark) => (mark.label, mark.label_at) = (text.clone(), label_at),
                    None => {
                        let icon_rect = Rect::square(nowhere, 0.0);
                        marks.push(Mark {
                            icon: None,
                            label: text.clone(),
                            opacity: item.opacity,
                            icon_rect,
                            label_at,
                        });
                    }
                }
            }
            _ => {}
        }
    }
    marks
}

/// What a figure promises: `7`, `3~9`, `~9` for at most, or `3+` for at least.
/// A leading minus covers the whole of a range whose end has no sign of its own, as in `-3~9`.
#[track_caller]
pub fn promise(label: &str) -> RangeInclusive<i32> {
    let number =
        |text: &str| text.parse::<i32>().unwrap_or_else(|_| panic!("{label:?} is no figure"));
    let label = label.trim_end_matches('%');
    match (label.split_once('~'), label.strip_suffix('+')) {
        (Some(("", most)), _) => 0..=number(most),
        (Some((near, far)), _) if near.starts_with('-') && !far.starts_with('+') => {
            -number(far)..=number(near)
        }
        (Some((least, most)), _) => number(least)..=number(most),
        (None, Some(least)) => number(least)..=i32::MAX,
        (None, None) => number(label)..=number(label),
    }
}

/// The same for a loss, which a range from nothing writes without its minus.
#[track_caller]
pub fn promised_change(label: Option<&str>) -> RangeInclusive<i32> {
    match label {
        None => 0..=0,
        Some(label) if label.starts_with(['-', '+']) => promise(label),
        Some(label) => -promise(label).end()..=-promise(label).start(),
    }
}
