//! What the screen shows of a pack's statuses, counts and uses.

use super::reading::Reading;
use super::*;
use crate::content::Lang;
use crate::rules::Move;
use crate::rules::tests::example_packs::{EXAMPLES, fill_board, jump};
use crate::scenes::common::card::{CornerMark, Face};
use crate::scenes::common::viewer::open_viewer;
use crate::ui::{Art, Picture};

fn fight(card: &str, relics: &[&str]) -> Driver {
    let screen = crate::host::Device::named("desktop").unwrap().screen;
    let mut driver = Driver::new(EXAMPLES.clone(), screen, Lang::ENGLISH);
    driver.with(|cx| Lesson::all().for_each(|lesson| cx.learn(lesson.key())));
    driver.jump(jump(card, relics));
    driver.edit(|_, game| fill_board(game.trial.as_mut().unwrap(), card));
    driver.run(1.0);
    driver
}

impl Driver {
    /// Makes a move, and shows what it leaves without its animation.
    fn skip_through(&mut self, made: Move) {
        self.with(|cx| cx.play(made)).unwrap();
        self.edit(|_, _| {});
        self.run(1.0);
    }
}

#[test]
fn a_packs_statuses_show_in_intents_previews_plates_and_explanations() {
    let mut driver = fight("saw", &[]);
    let bleed = Picture::find(&EXAMPLES.pack_art, "icons", "bleed").unwrap();
    assert_eq!(Reading::of(&driver).intent(0).label(Art::IconsStandIn), Some("50%"));
    let points = driver.points("a1 b1 c1");
    driver.hold(&points);
    assert_eq!(Reading::of(&driver).statuses(0).label(bleed), Some("4"));
    driver.touch(PointerPhase::Up, points[2]);
    driver.run(2.0);
    driver.tap("enemy-0");
    assert!(driver.shows("Will give you") && driver.shows("Bleed 4") && driver.shows("Halves"));

    driver.skip_through(Move::EndTurn);
    let shown = Reading::of(&driver);
    assert_eq!(shown.statuses(0).label(bleed), Some("2"));
    assert_eq!(shown.hero_statuses().label(Art::IconsStandIn), Some("50%"));
    driver.tap("hero");
    assert!(driver.shows("Dazed 50%") && driver.shows("Turns left"));
}

#[test]
fn a_count_and_the_uses_left_show_on_icons_faces_tooltips_and_in_the_viewer() {
    let relics = ["third-toll", "paper-shields"];
    let mut driver = fight("notched-blade", &relics);
    assert_eq!(Vec::from_iter(Reading::of(&driver).relics().texts()), ["0", "3"]);
    driver.skip_through(Move::Chain(cells("a1 b1 c1")));
    driver.skip_through(Move::EndTurn);
    assert_eq!(Vec::from_iter(Reading::of(&driver).relics().texts()), ["1", "2"]);
    driver.tap("relics");
    assert!(driver.shows("Uses left") && driver.shows("2/3"));

    driver.edit(|content, game| {
        game.trial
            .as_mut()
            .unwrap()
            .state
            .counters
            .set(content.counters.find("notches").unwrap(), 7);
    });
    let (blade, toll) = driver.with(|cx| {
        let (blade, toll) = (EXAMPLES.cards.find("notched-blade"), EXAMPLES.relics.find(relics[0]));
        (Face::card(cx, blade.unwrap(), 1), Face::held_relic(cx, cx.run().unwrap(), toll.unwrap()))
    });
    assert!(blade.body.ends_with("(now [+14])."), "{}", blade.body);
    assert!(toll.body.ends_with("so far: [1].") && toll.mark == CornerMark::Plain("1/3".into()));
    driver.with(open_viewer);
    driver.run(0.5);
    assert!(driver.shows("+14"));
}
