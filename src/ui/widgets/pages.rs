//! Notes that are too long for one sheet, laid out on several.

use super::Note;
use super::tooltip::{PAD, TEXT};
use crate::ui::{Art, Id, Rect, Response, Style, Ui, color};

const FOOT: Style = Style::new(14.0).color(color::BLUE).right();

impl Ui {
    /// The height that a page's foot adds to its notes.
    pub fn foot_height(&self) -> f32 {
        self.text_height("0", f32::MAX, FOOT) + 3.0
    }

    /// Splits notes into pages that fit `room`, each with its foot if there are several.
    /// Nothing is left out: a note that is longer than a page runs on to the next.
    pub fn pages_of_notes(&self, notes: Vec<Note>, room: Rect) -> Vec<Vec<Note>> {
        if self.notes_height(&notes, room.w) <= room.h {
            return vec![notes];
        }
        let page = Rect { h: room.h - self.foot_height(), ..room };
        let fits = |notes: &[Note]| self.notes_height(notes, page.w) <= page.h;
        let mut pages: Vec<Vec<Note>> = Vec::new();
        for note in notes.into_iter().flat_map(|note| self.pieces(note, page)) {
            match pages.last_mut() {
                Some(page) if fits(&[page, std::slice::from_ref(&note)].concat()) => {
                    page.push(note)
                }
                _ => pages.push(vec![note]),
            }
        }
        pages
    }

    /// Writes on the foot of a sheet of notes which page it is, and what a tap on it does.
    pub fn page_foot(&mut self, sheet: Rect, text: &str, icon: Art) {
        let height = self.foot_height();
        let mut foot = sheet.pad(PAD, PAD - 2.0).cut_bottom(height);
        self.on_top(|ui| {
            ui.icon(icon, foot.cut_right(height).at(0.6, 0.5), height - 3.0).silhouette(FOOT.color);
            ui.text(foot, text, FOOT);
        });
    }

    /// Makes a sheet a target in place of those that it hides. Quick taps all count if it `turns` a page.
    pub fn sheet_target(&mut self, id: impl Into<Id>, sheet: Rect, turns: bool) -> Response {
        let placed = self.group.place(sheet);
        self.list.targets.retain(|target| target.rect.intersect(placed).is_none());
        let target = |ui: &mut Ui| ui.pointer_target(id, sheet);
        if turns { self.repeating(target) } else { target(self) }
    }

    /// A note in as many pieces as it takes for each to fit a page. They all keep its icon.
    fn pieces(&self, note: Note, page: Rect) -> impl Iterator<Item = Note> + use<> {
        let mut place = page.inset(PAD);
        place.cut_left(note.indent());
        let pieces = self.paginate(&note.text(), place, TEXT).into_iter();
        pieces.map(move |piece| Note { icon: note.icon, ..Note::new("", piece) })
    }
}
