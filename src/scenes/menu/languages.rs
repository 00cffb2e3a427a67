//! The list of languages, for when packs have added too many to step through.

use crate::content::Str;
use crate::scenes::common::parts::{grid, page};
use crate::scenes::{Cx, Scene};
use crate::ui::{Style, Ui, vec2};

const ROW: f32 = 52.0;

pub struct LanguageList;

impl Scene for LanguageList {
    fn name(&self, _: &Cx) -> &'static str {
        "language-list"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let languages = &cx.content.languages.0;
        let body = vec2(388.0, (ROW + 6.0) * languages.len().div_ceil(2) as f32);
        let modal = ui.modal(cx.text(Str::VillageLanguage), Ui::modal_size(body));
        let mut chosen = None;
        page(ui, "languages", modal.body, |ui, area| {
            for (language, cell) in languages.iter().zip(grid(area, languages.len(), 140.0, ROW)) {
                let id = ("language", language.lang.tag());
                if ui.option(id, cell, language.lang == cx.lang()).clicked {
                    chosen = Some(language.lang);
                }
                let (place, style) = (cell.inset(5.0), Style::new(16.0).wrap());
                ui.text(place, &ui.elided(place, &language.name, style), style);
            }
        });
        if let Some(lang) = chosen {
            cx.choose_language(lang);
        }
        if modal.closed || chosen.is_some() {
            cx.close();
        }
    }
}
