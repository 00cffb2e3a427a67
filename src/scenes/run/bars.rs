//! The words for why the rules bar a move, and the question before something is skipped.

use crate::content::Str;
use crate::rules::{MAX_HEARTS, Move, Refusal, Run};
use crate::scenes::Cx;
use crate::scenes::common::Confirm;

/// Why a move with this price in gold is barred, if it is.
pub fn why(cx: &Cx, run: &Run, made: &Move, price: i32) -> Option<String> {
    let short = price - run.state.hero.gold;
    let text = match cx.foresee(run, made).err()? {
        Refusal::NoGold if short > 0 => Str::RunNeedGold,
        Refusal::NoGold => Str::RunNoStake,
        Refusal::NoHp => Str::RunNoHp,
        Refusal::NoHeartToSpare => Str::RunNoHeart,
        Refusal::NoRerolls => Str::RunNoRerolls,
        Refusal::FullHp => Str::RunFullHealth,
        Refusal::FullHearts => Str::RunFullHearts,
        Refusal::NoRoom => Str::RunNoSlot,
        Refusal::PouchFull => Str::BuildPouchFull,
        Refusal::NoSealsLeft => Str::BuildNoSeals,
        Refusal::TopLevel => Str::RunTopLevel,
        Refusal::NoLevelsLeft => Str::RunNoLevels,
        Refusal::SmallestDeck => Str::RunSmallestDeck,
        Refusal::NoCardsLeft => Str::RunNoCards,
        Refusal::NoOtherCards => Str::RunNoOtherCards,
        Refusal::NoRelicsLeft => Str::RunNoRelicsLeft,
        Refusal::AlreadyHeld => Str::RunRelicHeld,
        Refusal::RelicsFull => Str::RunRelicsFull,
        Refusal::AlreadyOwned => Str::RunSoldOut,
        Refusal::AlreadyPaid => Str::RunAlreadyPaid,
        Refusal::NothingToGain => Str::RunNothingToGain,
        Refusal::NoSuchChoice => Str::RunNoCardFits,
        _ => Str::RunNotOpen,
    };
    Some(cx.format(text, &[("amount", &short), ("most", &MAX_HEARTS)]))
}

/// Whether the screen must offer a way to leave with nothing.
pub fn may_walk_away(cx: &Cx, run: &Run) -> bool {
    cx.foresee(run, &Move::Continue).is_ok()
}

/// Skips what the phase offers, once the player has said that they mean it.
pub fn ask_to_skip(cx: &mut Cx, loss: &str) {
    let (title, yes) = (cx.text(Str::RunSkipTitle), cx.text(Str::CommonSkip));
    cx.open(Confirm::new(title, loss, yes, |cx| {
        if cx.play(Move::Skip).is_ok() {
            cx.restart_scene();
        }
    }));
}
