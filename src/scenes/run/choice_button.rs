//! The button for one thing that the player can do in a tale.

use crate::host::Haptic;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Note, Picture, Rect, Style, Ui, color, vec2};

const ICON: f32 = 44.0;
const GIFT_ICON: f32 = 34.0;
const GIFT_PAD: f32 = 3.0;
const NAME: Style = Style::body().size(17.0);
const DETAIL: Style = Style::body().size(14.0).color(Color::hex(0xE2DCFA));

#[derive(Default)]
pub struct ChoiceButton {
    pub icon: Option<Picture>,
    pub name: String,
    pub detail: String,
    /// The cards and relics that it names, and what they do.
    pub gifts: Vec<Note>,
    /// What it comes to as things stand, where the detail cannot say.
    pub figures: String,
    /// Why it cannot be done.
    pub barred: Option<String>,
}

impl ChoiceButton {
    pub fn new(icon: Art, name: &str, detail: String) -> ChoiceButton {
        ChoiceButton {
            icon: Some(icon.into()),
            name: name.into(),
            detail,
            ..ChoiceButton::default()
        }
    }

    fn lines(&self) -> impl Iterator<Item = (&str, Style)> {
        let (name, last) = match &self.barred {
            Some(reason) => {
                (NAME.color(color::LILAC), (reason, DETAIL.color(Color::hex(0xFFA094))))
            }
            None => (NAME, (&self.figures, DETAIL)),
        };
        let lines = [(&self.name, name), (&self.detail, DETAIL), last].into_iter();
        lines.filter(|(text, _)| !text.is_empty()).map(|(text, style)| (text.as_str(), style))
    }

    fn text_area(&self, rect: Rect) -> Rect {
        let mut area = rect.pad(16.0, 7.0).shift(0.0, -2.0);
        area.cut_left(if self.icon.is_some() { ICON } else { 0.0 });
        area.cut_right(14.0);
        area
    }

    fn text_height(&self, ui: &Ui, width: f32) -> f32 {
        let width = self.text_area(Rect::new(0.0, 0.0, width, 0.0)).w;
        let gifts: f32 =
            self.gifts.iter().map(|gift| gift_height(ui, gift, width) + GIFT_PAD).sum();
        gifts + self.lines().map(|(text, style)| ui.text_height(text, width, style)).sum::<f32>()
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.text_height(ui, width).max(40.0) + 20.0
    }

    /// Draws the target `choice-N`; returns whether it was chosen.
    pub fn frame(&self, ui: &mut Ui, index: usize, rect: Rect) -> bool {
        let (response, open) = (ui.target(("choice", index), rect), self.barred.is_none());
        let rect = rect.shift(0.0, if response.held && open { 2.0 } else { 0.0 });
        let ground = if open { Art::ChromeButtonPlain } else { Art::ChromeButtonOff };
        ui.nine(ground, rect, 18.0).flash(if response.hovered && open { 0.1 } else { 0.0 });
        if let Some(icon) = self.icon {
            ui.icon(icon, rect.at(0.0, 0.5) + vec2(34.0, -2.0), 38.0).grey(f32::from(!open));
        }
        let sign = if open { Art::ChromeChevron } else { Art::UiLock };
        ui.icon(sign, rect.at(1.0, 0.5) - vec2(21.0, 2.0), 20.0);
        let area = self.text_area(rect);
        let mut area = area.centered(area.w, self.text_height(ui, rect.w));
        for (text, style) in self.lines() {
            ui.flow(&mut area, text, style, 0.0);
        }
        for gift in &self.gifts {
            area.cut_top(GIFT_PAD);
            draw_gift(ui, gift, area.cut_top(gift_height(ui, gift, area.w)));
        }
        if response.clicked {
            ui.sound(if open { Sfx::Confirm } else { Sfx::Refuse });
            ui.haptic(Haptic::Confirm);
        }
        response.clicked && open
    }
}

fn gift_text(gift: &Note) -> String {
    format!("[{}] · {}", gift.title, gift.body)
}

fn gift_height(ui: &Ui, gift: &Note, width: f32) -> f32 {
    let text = ui.text_height(&gift_text(gift), width - GIFT_ICON - GIFT_PAD, DETAIL);
    text.max(GIFT_ICON - 6.0) + 2.0 * GIFT_PAD
}

fn draw_gift(ui: &mut Ui, gift: &Note, mut place: Rect) {
    ui.round(place, 8.0, color::PLATE.alpha(0.55));
    let icon = place.cut_left(GIFT_ICON).center();
    gift.icon.into_iter().for_each(|picture| _ = ui.icon(picture, icon, 28.0));
    place.cut_right(GIFT_PAD);
    ui.text(place, &gift_text(gift), DETAIL.middle());
}
