//! Nothing between fights takes payment and gives nothing.

mod bargains;
mod extremes;
mod growth;
mod pools;
mod wording;

use crate::content::{self, CardId, Content, RelicId};
use crate::rules::{Destination, EventLog, Jump, Move, Refusal, Run};

fn shipped() -> &'static Content {
    Content::built_in()
}

fn card(key: &str) -> CardId {
    shipped().cards.find(key).unwrap()
}

fn relic(key: &str) -> RelicId {
    shipped().relics.find(key).unwrap()
}

fn with_pack(files: &[(&str, &str)]) -> Content {
    let files = files.iter().map(|&(name, text)| (name.to_owned(), text.as_bytes().to_vec()));
    content::load(&files.collect::<Vec<_>>()).unwrap()
}

/// A run with room for everything: wounded, rich, and with two hearts.
fn roomy(content: &Content, to: Destination) -> Run {
    let mut run = Run::jump(content, &Jump { gold: 500, quarters: 4, ..Jump::new(1, to) });
    run.state.hero.hp = 90;
    run
}

fn play(content: &Content, run: &mut Run, made: Move) -> Result<(), Refusal> {
    run.play(content, &made, &mut EventLog::off())
}
