//! What the codex and a card's face say about entries that not everyone finds.

use super::*;
use crate::content::{self, CardRole, Lang};
use crate::rules::{Destination, Jump, Setup};
use crate::scenes::common::card::Face;

fn with_examples() -> Driver {
    let folder = |name| format!("{}/tests/fixtures/packs/{name}", env!("CARGO_MANIFEST_DIR"));
    let packs = content::read_packs(&["monk-staff", "rare-finds"].map(folder)).unwrap();
    let screen = Device::named("desktop").unwrap().screen;
    Driver::new(content::load_packs(&packs).unwrap(), screen, Lang::ENGLISH)
}

#[test]
fn a_page_says_who_finds_a_card_and_what_is_left_to_unlock_it() {
    let mut driver = with_examples();
    driver.edit(|_, game| game.profile.runs = 2);
    let cards = &driver.content().cards;
    let actives = cards.matching(|_, card| card.role == CardRole::Active);
    let [staff, earned] = ["pole", "earned-club"]
        .map(|key| actives.iter().position(|&id| cards.key(id) == key).unwrap());
    stage(&mut driver, Life::New, &["librarian", &format!("entry-{staff}")]);
    assert!(driver.wait(|driver| driver.shows("Found only by: Monk")));
    (staff..earned).for_each(|_| driver.tap("next"));
    assert!(
        driver.wait(|driver| driver.shows("finish 1 more run") && driver.shows("win 1 more run"))
    );
}

#[test]
fn a_passive_names_only_an_awakening_that_this_run_can_reach() {
    let mut driver = with_examples();
    for (class, active) in [("huntress", "Sword"), ("monk", "Pole")] {
        let class = driver.content().classes.find(class).unwrap();
        driver.jump(Jump {
            setup: Setup { class, ..Setup::plain(1) },
            ..Jump::new(1, Destination::Map)
        });
        let line = driver.with(|cx| {
            cx.learn("awakening");
            Face::card(cx, cx.content.cards.find("might").unwrap(), 1).partner.unwrap().text
        });
        assert!(line.contains(active), "{line}");
    }
}
