//! Explanations on paper, drawn over everything in their layer.

use crate::ui::{Picture, Rect, Style, Ui, color, vec2};

const WIDTH: f32 = 300.0;
pub(super) const PAD: f32 = 9.0;
const ICON: f32 = 34.0;
const GAP: f32 = 4.0;
pub(super) const TEXT: Style = Style::on_paper().size(14.0).middle();

/// One entry of a tooltip. Its body may hold `[numbers]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub icon: Option<Picture>,
    pub title: String,
    pub body: String,
}

impl Note {
    pub fn new(title: impl Into<String>, body: impl Into<String>) -> Note {
        Note { icon: None, title: title.into(), body: body.into() }
    }

    pub fn icon(self, icon: impl Into<Picture>) -> Note {
        Note { icon: Some(icon.into()), ..self }
    }

    /// The title runs into the body, which keeps several notes short enough for a small phone.
    pub(super) fn text(&self) -> String {
        match (self.title.as_str(), self.body.as_str()) {
            ("", body) => body.into(),
            (title, "") => format!("[{title}]"),
            (title, body) => format!("[{title}] · {body}"),
        }
    }

    pub(super) fn indent(&self) -> f32 {
        if self.icon.is_some() { ICON } else { 0.0 }
    }
}

impl Ui {
    /// Shows notes above `anchor`, or below it if there is no room.
    pub fn tooltip(&mut self, anchor: Rect, notes: &[Note]) {
        let bounds = self.safe.inset(4.0);
        let height = self.notes_height(notes, WIDTH);
        let above = anchor.y - height - 8.0;
        let y = if above >= bounds.y { above } else { anchor.bottom() + 8.0 };
        let rect = Rect::new(anchor.center().x - WIDTH / 2.0, y, WIDTH, height);
        self.notes(rect.kept_in(bounds), notes);
    }

    fn note_height(&self, note: &Note, width: f32) -> f32 {
        let text = self.text_height(&note.text(), width - 2.0 * PAD - note.indent(), TEXT);
        text.max(note.indent() - 8.0)
    }

    pub fn notes_height(&self, notes: &[Note], width: f32) -> f32 {
        let rows: f32 = notes.iter().map(|note| self.note_height(note, width) + GAP).sum();
        rows - GAP + 2.0 * PAD
    }

    /// Shows notes on a sheet that fills `rect`.
    pub fn notes(&mut self, rect: Rect, notes: &[Note]) {
        self.spend_long_press();
        // The layout lists only what shows.
        let sheet = self.group.place(rect);
        self.list.texts.retain(|text| text.rect.intersect(sheet).is_none());
        self.on_top(|ui| {
            ui.halo(rect.shift(0.0, 4.0), 8.0, 8.0, color::BLACK.alpha(0.5));
            ui.paper(rect);
            let mut area = rect.inset(PAD);
            for note in notes {
                let mut row = area.cut_top(ui.note_height(note, rect.w));
                area.cut_top(GAP);
                if let Some(icon) = note.icon {
                    ui.icon(icon, row.cut_left(ICON).center() - vec2(3.0, 0.0), 28.0);
                }
                ui.text(row, &note.text(), TEXT);
            }
        });
    }
}
