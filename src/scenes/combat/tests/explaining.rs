//! Finding out what things in a fight mean, by touch, mouse and keyboard.

use super::figures::against;
use super::reading::Reading;
use super::*;
use crate::app::faults;
use crate::content::{Content, Lang};
use crate::host::{InputEvent, Insets, Key, PointerId, Screen};
use crate::shots::Shot;
use crate::ui::{Art, Shape, color};

impl Driver {
    /// The words on the explanation's sheet, each followed by a space.
    pub fn explanation(&self) -> String {
        let words = self.on_sheet().filter_map(|item| match &item.shape {
            Shape::Text { text, .. } if item.colors[0] != color::BLUE => {
                Some(text.split_whitespace())
            }
            _ => None,
        });
        words.flatten().flat_map(|word| [word, " "]).collect()
    }

    /// All that is drawn after the sheet's shadow.
    fn on_sheet(&self) -> impl Iterator<Item = &crate::ui::DrawItem> {
        let items = &self.app.list().items;
        let is_shadow = |item: &crate::ui::DrawItem| {
            matches!(item.shape, Shape::Round { blur: 8.0, .. })
                && item.colors[0] == color::BLACK.alpha(0.5)
        };
        items[items.iter().rposition(is_shadow).unwrap_or(items.len())..].iter()
    }

    /// Turns the pages of the open explanation to the last, and looks at each.
    pub fn turn_pages(&mut self, mut look: impl FnMut(&Driver)) {
        look(self);
        for _ in 0..99 {
            if !self.has("next-page") {
                return;
            }
            self.tap("next-page");
            look(self);
        }
        panic!("the pages never end");
    }

    /// Taps something, and reads its explanation to the end.
    pub fn read_explanation(&mut self, id: &str) -> String {
        self.tap(id);
        let mut told = String::new();
        self.turn_pages(|driver| told += &driver.explanation());
        told
    }

    /// Holds something until it is explained, and returns where.
    fn press_long(&mut self, id: &str) -> Vec2 {
        let at = self.find(id).unwrap_or_else(|| panic!("no {id} among {:?}", self.ids()));
        self.touch(PointerPhase::Down, at);
        self.run(0.6);
        at
    }

    fn tab_to(&mut self, id: &str) {
        let reached = (0..30).any(|_| {
            self.key(Key::Tab);
            self.focus() == Some(id)
        });
        assert!(reached, "Tab never reaches {id}");
    }

    fn click(&mut self, at: Vec2) {
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            self.send(&[self.pointer(PointerId::MOUSE.0, phase, at)]);
        }
    }
}

/// Four enemies, of which the first has every status, and a hero with twelve relics.
fn crowd() -> Driver {
    against(&["palace-guard", "fire-hound", "ash-moth", "powder-imp"], |content, run| {
        let enemy = &mut run.fight.enemies[0];
        enemy.defense = 70;
        for (key, amount) in [
            ("burn", 25),
            ("poison", 9),
            ("exposed", 25),
            ("strength", 4),
            ("sapped", 2),
            ("wary", 1),
        ] {
            enemy.statuses.set_by_key(content, key, amount);
        }
        run.build.relics.extend(content.relics.ids().take(12));
    })
}

#[test]
fn hidden_statuses_are_not_counted_beside_the_defense() {
    assert_eq!(Vec::from_iter(Reading::of(&crowd()).statuses(0).texts()), ["70"]);
}

#[test]
fn a_crowded_explanation_tells_all_with_its_icons() {
    let (mut driver, mut icons) = (crowd(), Vec::new());
    driver.tap("enemy-0");
    assert!(driver.has("next-page"));
    driver.turn_pages(|driver| {
        icons.extend(driver.on_sheet().filter_map(|item| match item.shape {
            Shape::Sprite { picture, .. } => Some(picture),
            _ => None,
        }));
    });
    use Art::*;
    let statuses = [UiStatusCounter, UiStatusArmor, UiStatusWary, UiStatusBurn, UiStatusPoison];
    let more = [UiIntentAttack, UiIntentDefend, UiStatusStrength, UiStatusSapped, UiStatusExposed];
    for art in statuses.into_iter().chain(more) {
        assert!(icons.contains(&art.into()), "{art:?}");
    }
    driver.tap("close-explanation");
    driver.send(&[]);
    assert_eq!(driver.explanation(), "");
}

#[test]
fn pages_never_turn_by_themselves_and_outlast_a_long_press() {
    let mut driver = crowd();
    let at = driver.press_long("relics");
    let first = driver.explanation();
    driver.touch(PointerPhase::Up, at);
    for _ in 0..12 {
        driver.run(1.0);
        assert_eq!(driver.explanation(), first);
    }
    let (content, mut told) = (Content::built_in(), String::new());
    driver.turn_pages(|driver| told += &driver.explanation());
    for relic in content.relics.ids().take(12) {
        assert!(told.contains(content.relics[relic].perk.name.get(Lang::ENGLISH)), "{told}");
    }
    driver.chain("a1 b1 c1");
    assert_eq!((driver.explanation().as_str(), driver.played().len()), ("", 3));
}

#[test]
fn the_mouse_and_the_keys_turn_pages_too() {
    let (mut driver, mut pages) = (crowd(), Vec::new());
    driver.tap("enemy-0");
    driver.turn_pages(|driver| pages.push(driver.explanation()));
    assert!(pages.len() > 2);

    let mut driver = crowd();
    let at = driver.find("enemy-0").unwrap();
    driver.send(&[InputEvent::Hover { x: at.x, y: at.y }]);
    driver.run(0.6);
    for page in &pages {
        assert_eq!(&driver.explanation(), page);
        driver.click(at);
        driver.run(0.5);
    }

    let mut driver = crowd();
    driver.tab_to("enemy-0");
    driver.run(0.6);
    for (key, page) in [(Key::Enter, 1), (Key::PageDown, 2), (Key::PageUp, 1)] {
        driver.key(key);
        driver.run(0.6);
        assert_eq!(driver.explanation(), pages[page], "{key:?}");
    }
    driver.key(Key::Tab);
    assert_eq!(driver.explanation(), "");
}

#[test]
fn a_question_shows_though_the_focus_rests_on_something_explained() {
    let mut driver = arena();
    driver.tab_to("gold");
    driver.run(0.6);
    driver.key(Key::Letter('e'));
    driver.send(&[]);
    assert!(driver.explanation().contains("again"), "{}", driver.explanation());
}

#[test]
fn holding_any_figure_explains_it() {
    for (id, words) in [
        ("defense", "Defense 0"),
        ("energy", "Energy 8"),
        ("bonus", "5 ×1.25"),
        ("gold", "Gold 0"),
        ("hearts", "would cost 8 HP"),
        ("hearts", "HP 300/300"),
        ("turn", "is no limit"),
    ] {
        let mut driver = against(&["goblin"], |_, _| {});
        let at = driver.press_long(id);
        assert!(driver.explanation().contains(words), "{id}: {}", driver.explanation());
        driver.touch(PointerPhase::Up, at);
        assert_eq!(driver.explanation(), "");
    }
}

#[test]
fn a_block_of_a_tapped_chain_can_be_held_and_read() {
    let mut driver = arena();
    driver.tap_cells("a1 b1 c1");
    driver.run(0.5);
    driver.press_long("cell-2-0");
    assert!(driver.explanation().contains("Sword"));
}

#[test]
fn the_turn_is_not_shown_as_a_share_of_par() {
    let driver = against(&["goblin"], |_, run| (run.fight.turn, run.fight.par) = (5, Some(6)));
    assert!(driver.shows("Turn 5") && driver.shows("Par 6") && !driver.shows("5/6"));
}

#[test]
fn stacked_relics_are_counted_and_summed() {
    let mut driver =
        against(&["goblin"], |content, run| run.build.relics = vec![content.rules.boss_relic; 4]);
    let told = driver.read_explanation("relics");
    assert!(told.contains("×4") && told.contains("+100"), "{told}");
}

#[test]
fn the_text_size_reaches_explanations_and_not_the_figures() {
    let sizes = |percent| {
        let mut driver = arena();
        driver.adjust(|settings| settings.text_size = percent);
        driver.tap("gold");
        let size = |item: &crate::ui::DrawItem| match item.shape {
            Shape::Text { size, .. } => Some(size),
            _ => None,
        };
        let bonus = driver.app.list().texts.iter().find(|text| text.text == "×1.0").unwrap().size;
        (driver.on_sheet().find_map(size).unwrap(), bonus)
    };
    let (usual, large) = (sizes(100), sizes(140));
    assert!(large.0 > usual.0 * 1.35 && large.1 == usual.1, "{usual:?} {large:?}");
}

/// A tall screen with small text needs few pages, and so is the measure of what there is to tell.
#[test]
fn the_smallest_screens_with_the_largest_text_lose_no_word_and_leave_the_board_clear() {
    let letters = |screen: Screen, lang, id| {
        let mut driver =
            Shot::named("boss-crowd").unwrap().take(Content::built_in().clone(), screen, lang);
        driver.touch(PointerPhase::Cancel, Vec2::ZERO);
        let mut told = String::new();
        let at = driver.press_long(id);
        told += &driver.explanation();
        driver.touch(PointerPhase::Up, at);
        if driver.has("next-page") {
            told.clear();
            driver.turn_pages(|driver| {
                assert_eq!(faults(driver.app.list()), [""; 0], "{id}");
                let cells = driver.ids().into_iter().filter(|id| id.starts_with("cell-"));
                assert_eq!(cells.count(), CELLS, "{id} covers the board");
                told += &driver.explanation();
            });
        }
        told.replace(' ', "")
    };
    let large = |screen| Screen { font_scale: 2.0, ..screen };
    let small = [
        Screen::new(360.0, 640.0, Insets::new(0.0, 24.0, 0.0, 0.0)),
        Screen::new(640.0, 360.0, Insets::NONE),
    ];
    for (screen, lang) in small.into_iter().zip(Content::built_in().languages.langs()) {
        for id in ["enemy-0", "hero", "actives", "passives", "relics", "hearts", "turn", "gold"] {
            let whole = letters(Screen::new(800.0, 1280.0, Insets::NONE), lang, id);
            assert!(!whole.is_empty() && !whole.contains('…'), "{id}");
            assert_eq!(letters(large(screen), lang, id), whole, "{id}");
        }
    }
}
