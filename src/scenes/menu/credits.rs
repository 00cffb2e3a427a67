//! The credits: the game's licence, its font and the crates that it is built on.

use crate::content::Str;
use crate::scenes::common::parts::{self, NOTE, heading, page, paper_text};
use crate::scenes::{Cx, Scene};
use crate::ui::{Art, Style, Ui, color, vec2};
use std::sync::LazyLock;

/// Every crate that the game depends on directly, and its licence.
const CRATES: &[(&str, &str)] = &[
    ("macroquad", "MIT / Apache-2.0"),
    ("nanoserde", "MIT / Apache-2.0"),
    ("quad-rand", "MIT"),
    ("quad-snd", "MIT / Apache-2.0"),
    ("ab_glyph", "Apache-2.0"),
    ("intl_pluralrules", "MIT / Apache-2.0"),
    ("png", "MIT / Apache-2.0"),
    ("rustc-hash", "MIT / Apache-2.0"),
    ("smallvec", "MIT / Apache-2.0"),
    ("strsim", "MIT"),
    ("unic-langid", "MIT / Apache-2.0"),
    ("unicode-linebreak", "Apache-2.0"),
    ("unicode-normalization", "MIT / Apache-2.0"),
    ("clap", "MIT / Apache-2.0"),
    ("cpu-time", "MIT / Apache-2.0"),
    ("memory-stats", "MIT / Apache-2.0"),
    ("dirs", "MIT / Apache-2.0"),
    ("indicatif", "MIT"),
    ("sys-locale", "MIT / Apache-2.0"),
    ("log", "MIT / Apache-2.0"),
    ("rfd", "MIT"),
    ("windows-sys", "MIT / Apache-2.0"),
    ("dispatch2", "MIT / Apache-2.0 / Zlib"),
    ("objc2-app-kit", "MIT / Apache-2.0 / Zlib"),
    ("objc2-foundation", "MIT"),
    ("lewton", "MIT / Apache-2.0"),
    ("audir-sles", "MIT / Apache-2.0"),
    ("jni", "MIT / Apache-2.0"),
];

/// The full texts that must travel with the game, by paragraph.
static LICENCES: LazyLock<[(Str, Vec<String>); 2]> = LazyLock::new(|| {
    [
        (Str::VillageGameLicence, paragraphs(include_str!("../../../LICENSE"))),
        (Str::VillageFontLicence, paragraphs(include_str!("../../../assets/fonts/OFL.txt"))),
    ]
});

/// Undoes a text file's line breaks and rules, so that it can wrap to any width.
fn paragraphs(file: &str) -> Vec<String> {
    let lines: Vec<_> =
        file.lines().map(str::trim).filter(|line| !line.starts_with("--")).collect();
    let parts = lines.split(|line| line.is_empty()).filter(|part| !part.is_empty());
    parts.map(|part| part.join(" ")).collect()
}

pub struct Credits;

impl Scene for Credits {
    fn name(&self, _: &Cx) -> &'static str {
        "credits"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let modal = ui.modal(cx.text(Str::VillageCredits), vec2(460.0, 760.0));
        page(ui, "credits", modal.body, |ui, area| {
            let mut rect = area.cut_top(110.0);
            parts::framed(ui, rect, |ui| _ = ui.cover(Art::EventsVictory, rect));
            ui.title(rect.cut_bottom(52.0), cx.text(Str::GameTitle), 34.0);
            area.cut_top(8.0);
            let version = env!("CARGO_PKG_VERSION");
            paper_text(ui, area, &cx.format(Str::VillageLicence, &[("version", &version)]));
            heading(ui, area, cx.text(Str::VillageFont), "");
            ui.flow(area, cx.text(Str::VillageFontCredit), NOTE.color(color::PAPER), 10.0);
            heading(ui, area, cx.text(Str::VillageCrates), "");
            for &(name, licence) in CRATES {
                let mut row = area.cut_top(22.0 * ui.text_scale);
                let width = ui.text_width(name, NOTE) + 8.0;
                ui.text(row.cut_left(width), name, NOTE.color(color::PAPER));
                if ui.text_width(licence, NOTE) > row.w {
                    row = area.cut_top(row.h);
                }
                ui.text(row, licence, NOTE.right());
            }
            area.cut_top(8.0);
            for (title, paragraphs) in LICENCES.iter() {
                heading(ui, area, cx.text(*title), "");
                paragraphs
                    .iter()
                    .for_each(|text| _ = ui.flow(area, text, Style { accent: None, ..NOTE }, 8.0));
            }
        });
        if modal.closed {
            cx.close();
        }
    }
}

#[test]
fn every_dependency_is_credited() {
    let sections = include_str!("../../../Cargo.toml").split("\n[");
    let is_shipped = |head: &str| head == "dependencies]" || head.ends_with(".dependencies]");
    let shipped = sections.filter(|section| section.lines().next().is_some_and(is_shipped));
    let lines = shipped.flat_map(|section| section.lines().skip(1));
    let names =
        lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    let mut names: Vec<_> = names.map(|(name, _)| name).collect();
    let mut credited: Vec<_> = CRATES.iter().map(|(name, _)| *name).collect();
    names.sort_unstable();
    credited.sort_unstable();
    assert_eq!(names, credited);
}

#[test]
fn both_licences_are_carried_whole() {
    let [game, font] = LICENCES.each_ref().map(|(_, paragraphs)| paragraphs.join(" "));
    assert!(game.contains("Permission is hereby granted") && game.ends_with("SOFTWARE."));
    assert!(font.contains("Reserved Font Name") && font.ends_with("FONT SOFTWARE."));
}
