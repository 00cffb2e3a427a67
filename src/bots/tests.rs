use super::*;
use crate::content::Named;
use crate::rules::{Log, Outcome, Setup, Streams};

/// Plays a run to its end, showing each position to `inspect` before the bot moves.
fn play(style: Style, seed: u64, mut inspect: impl FnMut(&Bot, &Run)) -> Run {
    let content = Content::built_in();
    let (mut run, mut bot) = (Run::new(content, Setup::plain(seed)), Bot::new(style, seed));
    loop {
        inspect(&bot, &run);
        let Some(made) = bot.choose(content, &run) else { return run };
        run.play(content, &made, &mut Log::off()).expect("bots make only legal moves");
    }
}

#[test]
fn every_bot_plays_a_run_to_its_end() {
    for &style in Style::ALL {
        assert_ne!(play(style, 1, |_, _| {}).outcome(), Outcome::Ongoing);
    }
}

#[test]
fn no_choice_depends_on_the_random_streams_or_the_order_of_the_bag() {
    let content = Content::built_in();
    let mut rng = Rng(9);
    for &style in Style::ALL {
        play(style, 2, |bot, run| {
            let mut other = run.clone();
            other.field.streams = Streams::new(rng.next());
            rng.shuffle(&mut other.field.bag);
            assert_eq!(bot.clone().choose(content, run), bot.clone().choose(content, &other));
            assert_eq!(hint(run.sight(content)), hint(other.sight(content)));
        });
    }
}

#[test]
fn there_is_a_legal_hint_exactly_when_there_is_a_chain() {
    let content = Content::built_in();
    for seed in 0..10 {
        play(Style::Random, seed, |_, run| {
            let (sight, links) = (run.sight(content), run.sight(content).links());
            let legal = hint(sight).map(|path| links.chain(&path).is_ok());
            assert_eq!(legal, (run.fight.is_on() && links.any_chain()).then_some(true));
        });
    }
}
