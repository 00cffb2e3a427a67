//! The card pick, and the boon and the boss's reward, which are chosen the same way.

use super::card::{Face, level_text, unscaled};
use super::hand::Hand;
use super::{Screen, backdrop, header};
use crate::content::{CardRole, Str};
use crate::rules::{Build, Item, Move, Phase, Pick, Run, SLOTS};
use crate::scenes::Cx;
use crate::scenes::common::{Cluster, draw_slot};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Button, Note, Rect, Style, Ui, color, vec2};

/// A screen this high has room for the title at full size, under its lanterns.
const GRAND_HEIGHT: f32 = 740.0;

#[derive(Default)]
pub struct PickScreen {
    hand: Hand,
    greeted: bool,
}

/// Where the parts of the screen lie.
struct Layout {
    title: Rect,
    /// The line under the title.
    caption: Rect,
    /// The row with the viewer's button at one end and pause at the other.
    corners: Rect,
    cards: Rect,
    /// The active slots, then the passive ones.
    slots: Vec<Rect>,
    buttons: Rect,
    grand: bool,
}

impl Layout {
    fn new(safe: Rect, wide: bool) -> Layout {
        let mut area =
            if wide { safe.centered(900.0, safe.h) } else { safe.centered(460.0, 860.0) };
        let (grand, roomy) = (!wide && area.h >= GRAND_HEIGHT, wide && area.h >= 460.0);
        let mut corners = Rect { h: 48.0, ..safe }.pad(6.0, 0.0);
        area.cut_top(if grand { 22.0 } else { 2.0 });
        let tall_title = grand || roomy;
        let mut title = area.cut_top(if tall_title { 52.0 } else { 34.0 }).pad(58.0, 0.0);
        let caption = if wide && !roomy {
            title = title.centered(440.0, title.h).shift(0.0, 5.0);
            area.cut_top(10.0);
            title.cut_right(180.0).pad(0.0, 3.0)
        } else {
            area.cut_top(if tall_title { 38.0 } else { 24.0 })
                .pad(56.0, if tall_title { 3.0 } else { 0.0 })
        };
        if grand {
            corners = Rect::around(caption.center(), area.w - 12.0, 48.0);
        }
        area.cut_bottom(if tall_title { 8.0 } else { 3.0 });
        let mut buttons = area.cut_bottom(if tall_title { 58.0 } else { 50.0 }).pad(8.0, 0.0);
        let slots = if wide {
            buttons = buttons.centered(750.0, buttons.h);
            let width = buttons.h * 1.5 + 12.0;
            let clusters = [buttons.cut_left(width), buttons.cut_right(width)];
            buttons = buttons.centered((buttons.w - 16.0).min(440.0), buttons.h);
            clusters.into_iter().flat_map(Cluster::places).collect()
        } else {
            let row = area.cut_bottom(if grand { 40.0 } else { 33.0 }).pad(8.0, 0.0);
            let row = Rect { h: (row.w / 13.0).clamp(28.0, 33.0), ..row };
            row.columns(2, 8.0).flat_map(|half| half.columns(SLOTS, 2.0)).collect()
        };
        let cards = area.pad(10.0, if tall_title { 14.0 } else { 7.0 });
        Layout { title, caption, corners, cards, slots, buttons, grand }
    }

    fn viewer_button(&self) -> Rect {
        Rect { w: 46.0, ..self.corners }
    }
}

impl Screen for PickScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let layout = Layout::new(ui.safe, ui.wide);
        let items = match &run.phase {
            Phase::Pick(Pick { offers: items, .. }) | Phase::BossReward(items) => items.as_slice(),
            _ => &[],
        };
        let faces: Vec<Face> = match &run.phase {
            Phase::Boon(boons) => boons.iter().map(|&boon| Face::boon(cx, boon)).collect(),
            _ => items.iter().map(|&item| Face::offer(cx, &run.build, item)).collect(),
        };
        if !std::mem::replace(&mut self.greeted, true) {
            ui.sound(Sfx::LevelUp);
        }
        draw_heading(ui, cx, run, &layout);

        let card = self.hand.selected().and_then(|index| match items.get(index) {
            Some(&Item::Card(card)) => Some(card),
            _ => None,
        });
        let after = card.map(|card| run.build.taking(cx.content, card));
        let slot = card.zip(after.as_ref()).and_then(|(card, after)| {
            let passive = cx.content.cards[card].role == CardRole::Passive;
            let (slots, first) =
                if passive { (&after.passives, SLOTS) } else { (&after.actives, 0) };
            layout.slots.get(first + slots.iter().position(|slot| slot.card == card)?).copied()
        });
        let build = after.as_ref().filter(|_| self.hand.landed().is_some()).unwrap_or(&run.build);
        draw_slots(ui, cx, build, &layout.slots, slot);

        let goal = slot.unwrap_or(layout.viewer_button().centered(30.0, 30.0));
        let chosen = self.hand.frame(ui, cx, &faces, layout.cards, goal);
        let other = self.buttons(ui, cx, run, layout.buttons);
        header::viewer_button(ui, cx, layout.viewer_button().center());
        let pause = layout.corners.at(1.0, 0.5) - vec2(23.0, 0.0);
        if ui.round_button("pause", pause, Art::ChromePause).clicked {
            cx.pause();
        }
        chosen.map(Move::Choose).or(other)
    }
}

impl PickScreen {
    /// New cards on the same screen, with no fanfare.
    pub fn rerolled() -> PickScreen {
        PickScreen { greeted: true, ..PickScreen::default() }
    }

    /// Confirm, and in a pick Reroll and Skip beside it.
    fn buttons(&mut self, ui: &mut Ui, cx: &Cx, run: &Run, mut row: Rect) -> Option<Move> {
        let mut made = None;
        if matches!(run.phase, Phase::Pick(_)) {
            let side = (row.w * 0.24).max(84.0);
            let (rerolls, gold) = (run.field.rerolls, cx.content.rules.skip_gold);
            let reroll = SideButton {
                id: "reroll",
                label: cx.text(Str::RunReroll),
                icon: Art::UiReroll,
                count: format!("×{rerolls}"),
                tip: cx.format(Str::RunRerollTip, &[("count", &rerolls)]),
            };
            let skip = SideButton {
                id: "skip",
                label: cx.text(Str::CommonSkip),
                icon: Art::IconsCoin,
                count: format!("+{gold}"),
                tip: cx.format(Str::RunSkipTip, &[("amount", &gold)]),
            };
            if reroll.frame(ui, row.cut_left(side), rerolls > 0) {
                made = Some(Move::Reroll);
            }
            if skip.frame(ui, row.cut_right(side), true) {
                made = Some(Move::Skip);
            }
        }
        let ready = self.hand.selected().is_some();
        let label = cx.text(if ready { Str::CommonConfirm } else { Str::RunChooseOne });
        let confirm = Button::gold(label).size(if ready { 24.0 } else { 18.0 }).enabled(ready);
        if ui.button("confirm", row.centered((row.w - 12.0).min(220.0), row.h), confirm) {
            self.hand.confirm(ui);
        }
        made.filter(|_| self.hand.is_open())
    }
}

/// A small button with a word over an icon and a number.
struct SideButton<'a> {
    id: &'static str,
    label: &'a str,
    icon: Art,
    count: String,
    tip: String,
}

impl SideButton<'_> {
    fn frame(self, ui: &mut Ui, rect: Rect, enabled: bool) -> bool {
        let response = ui.target(self.id, rect);
        let rect = rect.centered(rect.w, 50.0).shift(0.0, if response.held { 2.0 } else { 0.0 });
        let ground = if enabled { Art::ChromeButtonPlain } else { Art::ChromeButtonOff };
        ui.nine(ground, rect, 18.0).flash(if response.hovered { 0.1 } else { 0.0 });
        let mut face = rect.centered(rect.w - 12.0, 34.0).shift(0.0, -2.5);
        ui.text(face.cut_top(17.0), self.label, Style::new(14.0));
        let mut line = face.centered(46.0, face.h);
        ui.icon(self.icon, line.cut_left(17.0).center(), 16.0).grey(f32::from(!enabled));
        ui.text(line, &self.count, Style::new(14.0).color(color::GOLD));
        if response.explain {
            ui.tooltip(rect, &[Note::new("", self.tip)]);
        }
        if response.clicked {
            ui.sound(if enabled { Sfx::Button } else { Sfx::Refuse });
        }
        response.clicked && enabled
    }
}

fn draw_heading(ui: &mut Ui, cx: &Cx, run: &Run, layout: &Layout) {
    let (title, caption, level) = match run.phase {
        Phase::Pick(Pick { level: Some(level), .. }) => (Str::RunLevelUp, None, Some(level)),
        Phase::Boon(_) => (Str::RunBoonTitle, Some(Str::RunBoonCaption), None),
        Phase::BossReward(_) => (Str::RunBossTitle, Some(Str::RunBossCaption), None),
        _ => (Str::RunPickTitle, Some(Str::RunPickCaption), None),
    };
    backdrop::night(ui);
    backdrop::rays(ui, layout.title.center(), 440.0, 0.8);
    backdrop::lanterns(ui, layout.grand || ui.wide && ui.safe.w > 900.0);
    ui.title(layout.title, cx.text(title), (layout.title.h * 0.9).min(44.0));
    unscaled(ui, |ui| {
        let caption = caption.map(|caption| cx.text(caption));
        let style = Style::new(15.0).color(color::LILAC);
        let width = caption.map_or(150.0, |text| ui.text_width(text, style) + 26.0);
        let mut plate = layout.caption.centered(width, layout.caption.h);
        if layout.caption.h > 30.0 {
            backdrop::clouds(ui, plate.center(), plate.w);
        }
        ui.plate(plate);
        ui.text(plate, caption.unwrap_or(""), style);
        if let Some(level) = level {
            let size = (plate.h * 0.7).min(20.0);
            ui.icon(Art::ChromeArrow, plate.center(), size).tint(color::GOLD);
            ui.text(plate.cut_left(70.0), &level_text(cx, level - 1), style.size(size));
            ui.text(
                plate.cut_right(70.0),
                &level_text(cx, level),
                style.size(size).color(color::GOLD),
            );
        }
    });
}

/// All twelve slots; the one that the selected card would go to is lit.
fn draw_slots(ui: &mut Ui, cx: &Cx, build: &Build, places: &[Rect], lit: Option<Rect>) {
    if let Some(rect) = lit {
        ui.halo(rect, 8.0, 6.0, color::LANTERN);
    }
    let clusters = [Cluster::Actives, Cluster::Passives];
    for (cluster, places) in clusters.into_iter().zip(places.chunks(SLOTS)) {
        for (index, &place) in places.iter().enumerate() {
            let radius = if cluster == Cluster::Passives { place.h } else { 6.0 };
            ui.round(place, radius, color::NIGHT.alpha(0.85));
            let slot = cluster.slots(build).get(index);
            unscaled(ui, |ui| draw_slot(ui, cx.content, build, slot, cluster, place));
        }
    }
}
