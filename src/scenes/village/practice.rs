//! Starting a Practice, and offering another once it has been fought out.

use crate::content::{EnemyId, Str};
use crate::rules::{Command, Outcome, Refusal};
use crate::scenes::Cx;
use crate::scenes::common::{Confirm, art};

pub fn start(cx: &mut Cx, enemy: EnemyId) -> Result<(), Refusal> {
    let seed = cx.new_seed();
    cx.apply(Command::Practice { enemy, seed }).map(drop)
}

pub fn offer_again(cx: &mut Cx, enemy: EnemyId, outcome: Outcome) {
    let said =
        if outcome == Outcome::Won { Str::VillagePracticeWon } else { Str::VillagePracticeLost };
    let body = cx.format(said, &[("enemy", &cx.say(&cx.content.enemies[enemy].name))]);
    let (title, again) = (cx.text(Str::VillagePractice), cx.text(Str::VillageAgain));
    let ask = Confirm::new(title, &body, again, move |cx| _ = start(cx, enemy));
    cx.open(ask.or(Str::VillageVillage).showing(art::enemy(cx.content, enemy, false)));
}
